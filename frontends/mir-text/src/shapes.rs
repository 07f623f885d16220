//! Checks the operands that an opcode's description leaves open, such as those of calls and merges.
//!
//! The translator and the passes get these right by construction, but a person's text may not.

use tilec_mir::*;

type Verdict = Result<(), &'static str>;

fn require(condition: bool, problem: &'static str) -> Verdict {
    if condition { Ok(()) } else { Err(problem) }
}

/// `inst` has passed the verifier, so its described operands are there.
pub(crate) fn check(func: &Function, inst: Inst) -> Verdict {
    let (opcode, defs, uses) = (func[inst].opcode, func.defs(inst), func.uses(inst));
    let is_word = |operand: &Operand| match *operand {
        Operand::Reg(value) | Operand::Fixed(value, _) => func.target.fits_register(func.ty(value)),
        other => other.phys().is_some(),
    };
    let is_placed = |operand: &Operand| is_word(operand) && !matches!(operand, Operand::Reg(_));
    let is_callee =
        |operand: &Operand| is_word(operand) || matches!(operand, Operand::Symbol(_) | Operand::Helper(_));
    let is_table = |operand: &Operand| matches!(operand, Operand::Table(_));
    let has_result = matches!(opcode, op::G_INVOKED | op::INLINE_ASM_BR) || func.is_invoke(inst);
    if func.desc(inst).traits.intersects(Traits::TERMINATOR) && !has_result {
        require(defs.is_empty(), "it cannot have outputs")?;
    }
    if func.stage == Stage::LaidOut {
        require(has_assembly(func, inst), "it has no assembly, so it must be gone by this stage")?;
    }
    if let Some(asm) = func[inst].asm() {
        require(
            has_valid_references(func, inst, &func.asms[asm].template),
            "its text refers to a missing operand or edge",
        )?;
    }
    let fits = match opcode {
        op::G_ENTRY => uses.is_empty() && holds(func, &func.signature.params, defs),
        op::G_RETURN => holds(func, std::slice::from_ref(&func.signature.result), uses),
        op::G_CALL => func[inst].signature().map(|id| &func.signatures[id]).is_some_and(|signature| {
            uses.first().is_some_and(is_callee)
                && holds(func, &signature.params, &uses[1..])
                && holds(func, std::slice::from_ref(&signature.result), defs)
        }),
        op::ENTRY => uses.is_empty() && defs.iter().all(is_placed),
        op::RETURN => uses.iter().all(is_placed),
        op::CALL | op::TAIL_CALL => {
            uses.first().is_some_and(is_callee) && defs.iter().chain(&uses[1..]).all(is_placed)
        }
        op::INVOKE => match uses {
            [callee, arguments @ .., _] => is_callee(callee) && defs.iter().chain(arguments).all(is_placed),
            _ => false,
        },
        op::G_INVOKED => func.ty(func.result(inst)) == func.word_type(),
        op::INLINE_ASM | op::INLINE_ASM_BR => {
            let is_constant = |operand: &Operand| {
                matches!(operand, Operand::Imm(_) | Operand::Symbol(_) | Operand::Relocation(_))
            };
            defs.iter().all(is_word) && uses.iter().all(|operand| is_word(operand) || is_constant(operand))
        }
        op::SPILL => is_word(&uses[0]) && matches!(uses[1], Operand::Slot(_)),
        op::RELOAD => is_word(&defs[0]) && matches!(uses[0], Operand::Slot(_)),
        op::STACK_ALLOCATE | op::STACK_RESTORE => defs.iter().chain(uses).all(is_word),
        op::BR_INDIRECT => is_word(&uses[0]) && uses.len() <= 2 && uses[1..].iter().all(is_table),
        op::COPY => match (defs[0], uses[0]) {
            (Operand::Reg(to), Operand::Reg(from)) => func.ty(to).bits() == func.ty(from).bits(),
            (to, from) => is_word(&to) && is_word(&from),
        },
        op::G_THREAD_LOCAL => matches!(uses[0], Operand::Symbol(_)) && is_word(&defs[0]),
        _ if opcode.is_target() => true,
        _ => return check_types(func, inst),
    };
    require(fits, "its operands do not fit its opcode or its signature")
}

fn has_assembly(func: &Function, inst: Inst) -> bool {
    let opcode = func[inst].opcode;
    let is_unresolved = |operand: &Operand| match *operand {
        Operand::Relocation(id) => matches!(func.relocations[id].value, Constant::Undef | Constant::Slot(..)),
        other => matches!(other, Operand::Slot(_)),
    };
    (opcode.is_target() || matches!(opcode, op::BR | op::UNREACHABLE | op::INLINE_ASM | op::INLINE_ASM_BR))
        && !func.operands(inst).iter().any(is_unresolved)
}

fn has_valid_references(func: &Function, inst: Inst, template: &str) -> bool {
    let edges = func
        .block_of(inst)
        .filter(|_| func[inst].opcode == op::INLINE_ASM_BR)
        .map_or(0, |block| func[block].edges.len());
    let is_below = |number: &str, count| number.parse::<usize>().is_ok_and(|number| number < count);
    let mut references = template.split("$$").flat_map(|piece| piece.split("${").skip(1));
    references.all(|rest| match rest.split_once('}') {
        Some(("unique", _)) => true,
        Some((reference, _)) => match reference.strip_prefix("edge ") {
            Some(edge) => is_below(edge, edges),
            None => is_below(reference, func.operands(inst).len()),
        },
        None => false,
    })
}

/// Whether `operands` are the pieces of `values`: in order, apart, and inside each value.
fn holds(func: &Function, values: &[AbiValue], operands: &[Operand]) -> bool {
    let mut operands = operands.iter();
    let fits = values.iter().all(|value| {
        let is_direct = value.passing == Passing::Direct;
        let end = value.pieces.iter().try_fold(0, |end, &offset| match operands.next() {
            Some(&Operand::Reg(piece))
                if offset >= end && (is_direct || func.ty(piece) == func.pointer_type()) =>
            {
                Some(offset + func.ty(piece).bytes())
            }
            _ => None,
        });
        if is_direct {
            end.is_some_and(|end| end <= value.size)
        } else {
            end == Some(func.pointer_type().bytes())
        }
    });
    fits && operands.next().is_none()
}

fn check_types(func: &Function, inst: Inst) -> Verdict {
    let (opcode, defs, uses) = (func[inst].opcode, func.defs(inst), func.uses(inst));
    let type_of =
        |operand: &Operand| if let Operand::Reg(value) = *operand { Some(func.ty(value)) } else { None };
    let ty = |operand: &Operand| type_of(operand).unwrap_or(func.word_type());
    let is_made_of = |whole: Type, parts: &[Operand]| {
        let part = parts.first().and_then(type_of).filter(|part| !part.is_vector());
        part.is_some_and(|part| {
            parts.iter().all(|other| type_of(other) == Some(part))
                && u64::from(part.bits()) * parts.len() as u64 == whole.bits().into()
        })
    };
    let is_inside = |part: Type, whole: Type, offset: i32| {
        !part.is_vector()
            && !whole.is_vector()
            && u32::try_from(offset).is_ok_and(|offset| offset + part.bits() <= whole.bits())
    };
    let size = func.access(inst).map_or(0, |access| access.size);
    let fits = match opcode {
        op::G_MERGE_VALUES => !ty(&defs[0]).is_vector() && is_made_of(ty(&defs[0]), uses),
        op::G_UNMERGE_VALUES => !ty(&uses[0]).is_vector() && is_made_of(ty(&uses[0]), defs),
        op::G_BUILD_VECTOR => {
            ty(&defs[0]).is_vector()
                && ty(&defs[0]).lanes() as usize == uses.len()
                && is_made_of(ty(&defs[0]), uses)
        }
        op::G_EXTRACT => is_inside(ty(&defs[0]), ty(&uses[0]), uses[1].imm()),
        op::G_INSERT => is_inside(ty(&uses[1]), ty(&uses[0]), uses[2].imm()),
        op::G_EXTRACT_VECTOR_ELT => {
            ty(&uses[0]).is_vector() && !ty(&defs[0]).is_vector() && !ty(&uses[1]).is_vector()
        }
        op::G_INSERT_VECTOR_ELT => {
            ty(&uses[0]).is_vector() && !ty(&uses[1]).is_vector() && !ty(&uses[2]).is_vector()
        }
        op::G_SHUFFLE_VECTOR => {
            let (to, from) = (ty(&defs[0]), ty(&uses[0]));
            let is_lane = |lane: &Operand| matches!(*lane, Operand::Imm(lane) if (-1..2 * from.lanes() as i32).contains(&lane));
            to.is_vector()
                && from.is_vector()
                && to.lane() == from.lane()
                && uses.len() == 2 + to.lanes() as usize
                && uses[2..].iter().all(is_lane)
        }
        op::G_SEXT_INREG | op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT => {
            (1..=ty(&uses[0]).lane_bits() as i32).contains(&uses[1].imm())
        }
        op::G_ICMP | op::G_FCMP => uses[0].predicate().is_float() == (opcode == op::G_FCMP),
        op::G_SELECT => !ty(&uses[0]).is_vector() || ty(&uses[0]).lanes() == ty(&defs[0]).lanes(),
        op::G_BRCOND => !ty(&uses[0]).is_vector(),
        op::G_SWITCH => {
            let is_case =
                |case: &Operand| type_of(case) == type_of(&uses[0]) && func.as_int(case.reg()).is_some();
            !ty(&uses[0]).is_vector() && uses[1..].iter().all(is_case)
        }
        op::G_LOAD => ty(&uses[0]) == func.pointer_type() && size == ty(&defs[0]).bytes(),
        op::G_ZEXTLOAD | op::G_SEXTLOAD => {
            ty(&uses[0]) == func.pointer_type() && (1..=ty(&defs[0]).bytes()).contains(&size)
        }
        op::G_STORE => ty(&uses[1]) == func.pointer_type() && (1..=ty(&uses[0]).bytes()).contains(&size),
        op::G_MEMSET | op::G_PREFETCH | op::G_CLEAR_CACHE => ty(&uses[0]) == func.pointer_type(),
        op::G_MEMCPY | op::G_MEMMOVE | op::G_DYN_STACKALLOC => {
            ty(&uses[0]) == func.pointer_type()
                && u32::try_from(uses[uses.len() - 1].imm()).is_ok_and(u32::is_power_of_two)
        }
        _ => true,
    };
    require(fits, "its types, sizes or numbers do not agree")
}
