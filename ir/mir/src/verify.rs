//! Checks that a function keeps the promises of its [`Stage`].

use crate::*;

type Verdict = Result<(), String>;

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(format!($($message)*));
        }
    };
}

/// Returns the first thing that is wrong with `func`, in words.
pub fn verify(func: &Function, module: &Module) -> Verdict {
    require!(!func.layout.is_empty(), "the function has no blocks");
    let mut placed = vec![false; func.block_count()];
    for &block in &func.layout {
        require!(!std::mem::replace(&mut placed[block.index()], true), "{block} is in the layout twice");
    }
    let mut positions = vec![u32::MAX; func.inst_count()];
    for (index, &block) in func.layout.iter().enumerate() {
        let next = func.layout.get(index + 1).copied();
        check_block(func, block, next, &placed).map_err(|problem| format!("{block}: {problem}"))?;
        for (position, &inst) in func[block].insts.iter().enumerate() {
            let is_new = std::mem::replace(&mut positions[inst.index()], position as u32) == u32::MAX;
            let verdict =
                if is_new { check_inst(func, block, inst) } else { Err("it is placed twice".to_owned()) };
            verdict
                .map_err(|problem| format!("{block}: `{}`: {problem}", func.display_inst(inst, module)))?;
        }
    }
    crate::exceptions::check(func)?;
    if func.stage < Stage::Allocated { check_dominance(func, module, &positions) } else { Ok(()) }
}

fn check_block(func: &Function, block: Block, next: Option<Block>, placed: &[bool]) -> Verdict {
    let data = &func[block];
    let is_terminator = |inst: &Inst| func.desc(*inst).traits.intersects(Traits::TERMINATOR);
    let Some((last, body)) = data.insts.split_last().filter(|(last, _)| is_terminator(last)) else {
        return Err("it does not end with a terminator".to_owned());
    };
    require!(!body.iter().any(is_terminator), "it has a terminator before its end");
    require!(
        data.params.is_empty() || func.stage < Stage::Allocated && block != func.entry(),
        "it has parameters"
    );
    for &param in &data.params {
        require!(func.def(param) == Def::Param(block), "{param} is defined elsewhere too");
    }
    let (desc, opcode) = (func.desc(*last), func[*last].opcode);
    let expected = match opcode {
        _ if desc.branch.is_some() => Some(2),
        _ if desc.traits.intersects(Traits::RETURN) => Some(0),
        _ if opcode == func.target.jump => Some(1),
        op::UNREACHABLE => Some(0),
        op::BR => Some(1),
        _ if func.is_invoke(*last) => Some(2),
        op::G_BRCOND | op::G_INVOKED => Some(2),
        op::G_SWITCH => Some(func.uses(*last).len()),
        _ => None,
    };
    require!(
        expected.is_none_or(|count| count == data.edges.len()),
        "{} has the wrong number of edges",
        desc.name
    );
    require!(opcode != op::INLINE_ASM_BR || !data.edges.is_empty(), "assembly has no edge to fall into");
    if let Some(&Operand::Table(table)) = func.uses(*last).last() {
        require!(
            func.tables[table].iter().all(|&edge| (edge as usize) < data.edges.len()),
            "{table} names a missing edge"
        );
    }
    for edge in &data.edges {
        let (target, params) = (edge.target, &func[edge.target].params);
        require!(placed[target.index()], "{target} is not in the layout");
        require!(target != func.entry(), "an edge goes to the entry");
        require!(edge.args.len() == params.len(), "{target} takes {} arguments", params.len());
        for (arg, &param) in func[edge.args].iter().zip(params) {
            require!(
                matches!(*arg, Operand::Reg(arg) if func.ty(arg) == func.ty(param) && func.bank(arg) == func.bank(param)),
                "wrong argument for {param}"
            );
        }
        require!(
            (0.0..=1.001).contains(&edge.probability),
            "the edge to {target} has an impossible probability"
        );
    }
    if func.stage == Stage::LaidOut {
        check_bundles(func, block)?;
    }
    if func.stage == Stage::LaidOut && (desc.branch.is_some() || opcode == op::BR) {
        require!(func.successors(block).next_back() == next, "it does not fall into the next block");
    }
    if func.is_invoke(*last) || opcode == op::G_INVOKED {
        require!(func.handler_of(block).is_some(), "its last input is not the number of a handler");
        require!(
            func.stage < Stage::LaidOut || func.successors(block).next() == next,
            "it does not return to the next block"
        );
    }
    Ok(())
}

fn check_bundles(func: &Function, block: Block) -> Verdict {
    let is_bundled = |inst: Inst| func[inst].flags.intersects(Flags::BUNDLED);
    require!(!is_bundled(func[block].insts[0]), "it starts in the middle of a bundle");
    for bundle in func[block].insts.chunk_by(|_, &next| is_bundled(next)).filter(|bundle| bundle.len() > 1) {
        let Some(automaton) = &func.target.bundles else {
            return Err("the target has no bundles".to_owned());
        };
        let state =
            bundle.iter().try_fold(0, |state, &inst| automaton.step(state, func.desc(inst).slot_class));
        let is_solo = |&inst: &Inst| func.desc(inst).traits.intersects(Traits::SOLO);
        require!(
            state.is_some_and(|state| automaton.complete[usize::from(state)]) && !bundle.iter().any(is_solo),
            "the bundle that starts with {} does not fit the slots",
            func.desc(bundle[0]).name
        );
        let mut written = RegSet::EMPTY;
        // The results of a call come later.
        let others = bundle.iter().filter(|&&inst| !func.desc(inst).traits.intersects(Traits::CALL));
        for register in others.flat_map(|&inst| func.defs(inst)).filter_map(|def| def.phys()) {
            let is_twice = written.contains(register) && register != func.target.convention.zero;
            require!(!is_twice, "a bundle writes ${} twice", func.target.register_name(register));
            written.insert(register);
        }
    }
    Ok(())
}

fn check_inst(func: &Function, block: Block, inst: Inst) -> Verdict {
    let (desc, opcode) = (func.desc(inst), func[inst].opcode);
    require!(func.block_of(inst) == Some(block), "it was not added with `append` or `insert`");
    let is_generic = desc.name.starts_with("G_");
    require!(!is_generic || func.stage < Stage::Selected, "it is not selected");
    require!(
        !matches!(opcode, op::ENTRY | op::G_ENTRY)
            || func[func.entry()].insts[0] == inst
            || func.stage >= Stage::Allocated,
        "it does not start the function"
    );
    let mut types = [None; 3];
    let lists = [
        (func.defs(inst), desc.defs, Traits::VARIADIC_DEFS),
        (func.uses(inst), desc.uses, Traits::VARIADIC_USES),
    ];
    for (operands, kinds, variadic) in lists {
        let fits =
            operands.len() == kinds.len() || operands.len() > kinds.len() && desc.traits.intersects(variadic);
        require!(fits, "it has the wrong number of operands");
        for (&operand, &kind) in operands.iter().zip(kinds) {
            let fits = match (kind, operand) {
                (OperandKind::Typed(index), Operand::Reg(value)) => {
                    *types[index as usize].get_or_insert(func.ty(value)) == func.ty(value)
                }
                (OperandKind::Immediate(least, most), Operand::Imm(number)) => {
                    (least..=most).contains(&number)
                }
                (OperandKind::Immediate(..), Operand::Relocation(_)) => opcode.is_target(),
                (OperandKind::Register(bank), Operand::Reg(value) | Operand::Fixed(value, _)) => {
                    func.target.fits_register(func.ty(value))
                        && (!func.is_banked() || func.bank(value) == bank)
                }
                (OperandKind::Register(bank), Operand::Phys(register)) => {
                    func.target.bank_of(register) == bank || func.target.volatile.contains(register)
                }
                // Until the frame is laid out, an address may count from a stack object.
                (OperandKind::Register(_), Operand::Slot(_)) => desc.address.is_some(),
                (OperandKind::Predicate, Operand::Predicate(_)) => true,
                (kind, _) => kind == OperandKind::Any,
            };
            require!(fits, "an operand has the wrong kind, type or range");
        }
    }
    if is_generic && desc.traits.intersects(Traits::LOAD | Traits::STORE) {
        require!(
            func.access(inst).is_some_and(|access| access.align.is_power_of_two()),
            "it has no valid access"
        );
    }
    require!(opcode != op::G_CALL || func[inst].signature().is_some(), "it has no signature");
    require!(
        !matches!(opcode, op::INLINE_ASM | op::INLINE_ASM_BR) || func[inst].asm().is_some(),
        "it has no text"
    );
    if let [Some(to), Some(from), _] = types {
        check_conversion(opcode, to, from)?;
    }
    if func.stage >= Stage::Allocated {
        return check_allocated(func, inst);
    }
    for value in func.results(inst) {
        require!(func.def(value) == Def::Inst(inst), "{value} is defined elsewhere too");
    }
    if func.stage >= Stage::Legal {
        // Legalization itself makes these, between words and the other types that registers hold.
        let only_retypes = matches!(opcode, op::G_BITCAST | op::G_TRUNC | op::G_SEXT);
        require!(desc.can_be_legal || only_retypes, "the target has no such operation");
        let mut values = func.results(inst).chain(func.inputs(inst));
        require!(
            values.all(|value| func.target.fits_register(func.ty(value))),
            "it has a type that is not legal"
        );
    }
    if func.is_banked() { check_banks(func, inst, is_generic) } else { Ok(()) }
}

fn check_banks(func: &Function, inst: Inst, is_generic: bool) -> Verdict {
    let (target, desc) = (func.target, func.desc(inst));
    for operand in func.operands(inst) {
        if let Operand::Fixed(value, register) = *operand {
            require!(
                func.bank(value) == target.bank_of(register),
                "{value} is not in the bank of its register"
            );
        }
    }
    let typed = || func.operands(inst).iter().zip(desc.defs.iter().chain(desc.uses));
    let fits = |banks: &[Bank]| {
        typed().all(|(operand, kind)| match (operand.vreg(), *kind) {
            (Some(value), OperandKind::Typed(index)) => {
                func.bank(value) == banks.get(usize::from(index)).copied().unwrap_or_default()
            }
            _ => true,
        })
    };
    let mut mappings = target.mappings(func[inst].opcode);
    let is_mapped =
        if desc.bank_mappings == 0 { fits(&[]) } else { mappings.any(|mapping| fits(mapping.banks)) };
    require!(!is_generic || is_mapped, "no mapping has its operands in these banks");
    Ok(())
}

fn check_conversion(opcode: Opcode, to: Type, from: Type) -> Verdict {
    let same_shape = to.lanes() == from.lanes();
    let fits = match opcode {
        op::G_TRUNC | op::G_FPTRUNC => same_shape && to.bits() < from.bits(),
        op::G_ZEXT | op::G_SEXT | op::G_ANYEXT | op::G_FPEXT => same_shape && to.bits() > from.bits(),
        op::G_BITCAST => to.bits() == from.bits(),
        op::G_ICMP | op::G_FCMP | op::G_FPTOSI | op::G_FPTOUI | op::G_SITOFP | op::G_UITOFP => same_shape,
        _ => true,
    };
    require!(fits, "it cannot make {to} from {from}");
    Ok(())
}

fn check_allocated(func: &Function, inst: Inst) -> Verdict {
    require!(func.results(inst).next().is_none(), "it writes a virtual register");
    let reads_constant = |value| func[inst].opcode == op::COPY && func.is_constant(value);
    require!(func.inputs(inst).all(reads_constant), "it reads a virtual register");
    if let Some((output, input)) = func.desc(inst).tie {
        require!(
            func.defs(inst)[output as usize] == func.uses(inst)[input as usize],
            "its tied operands differ"
        );
    }
    Ok(())
}

fn check_dominance(func: &Function, module: &Module, positions: &[u32]) -> Verdict {
    let cfg = Cfg::compute(func);
    let dominators = Dominators::compute(func, &cfg);
    let is_available = |value: VReg, block: Block, position: usize| {
        let value = func.resolve(value);
        match (func.def(value), func.def_block(value)) {
            (Def::Constant(_), _) => true,
            (Def::Inst(def), _) if positions[def.index()] == u32::MAX => false,
            (Def::Inst(def), Some(home)) if home == block => (positions[def.index()] as usize) < position,
            (Def::Param(home), _) if func[home].params.len() < 64 && !func[home].params.contains(&value) => {
                false
            }
            (_, home) => home.is_some_and(|home| cfg.is_reachable(home) && dominators.dominates(home, block)),
        }
    };
    for &block in cfg.order() {
        for (position, &inst) in func[block].insts.iter().enumerate() {
            for value in func.inputs(inst) {
                let text = func.display_inst(inst, module);
                require!(
                    is_available(value, block, position),
                    "{block}: `{text}`: {value} is not defined on every path"
                );
            }
        }
        for value in (0..func[block].edges.len()).flat_map(|index| func.edge_args(block, index)) {
            require!(
                is_available(value, block, usize::MAX),
                "{block}: the argument {value} is not defined on every path"
            );
        }
    }
    Ok(())
}
