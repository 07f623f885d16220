//! The instruction selector: replaces each generic instruction with the target's own.
//!
//! Needs legal SSA form. A forward walk learns the known bits. The backward walk that selects
//! meets every reader before the definition that it reads, so an instruction that was folded into
//! all its readers dies unvisited, and the bits that its readers need are known.
//!
//! A pattern may leave the other bits wrong. That is sound because each pattern is proved on the
//! original values of its inputs, and what it needs of them is taken from what it built.

mod address;

use tilec_diagnostics::{Refusal, Result};
use tilec_match_table::{NONE, Pass};
use tilec_matcher::{Interpreter, Replacement, Rules, order_operands, plain_copy};
use tilec_mir::{Cfg, Context, Function, Inst, Operand, OperandKind, OptLevel, SecondaryMap, Type, VReg, op};

/// Selects every instruction. It fails only if a needed rule is disabled, or the input is not legal.
pub fn select(func: &mut Function, cx: &Context<'_>, rules: &Rules) -> Result<()> {
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    func.resolve_debug_values();
    let analyzes = cx.options.level > OptLevel::O0;
    let all = u64::MAX >> (u64::BITS - func.word_type().bits());
    let mut demanded = SecondaryMap::with_default(if analyzes { 0 } else { all });
    // Patterns add few registers, so the map rarely has to grow.
    demanded.resize(func.vreg_count() + func.vreg_count() / 4);
    let mut selector = Selector {
        interpreter: Interpreter::new(func, cx, rules, Pass::Select),
        demanded,
        all,
        is_passed_on: SecondaryMap::new(),
    };
    selector.prepare(func, &cfg, analyzes);
    let mut built = Vec::new();
    for &block in cfg.order().iter().rev() {
        for edge in &func[block].edges {
            func[edge.args].iter().for_each(|arg| selector.demanded[arg.reg()] = all);
        }
        selector.interpreter.take_block(func, block);
        for index in (0..selector.interpreter.block_insts.len()).rev() {
            let inst = selector.interpreter.block_insts[index];
            if !selector.visit(func, inst, &mut built) {
                selector.interpreter.finish();
                let text = func.display_inst(inst, cx.module);
                return Err(Refusal::new(func.span_of(inst), format!("no rule selects '{text}'")));
            }
            while let Some(inst) = built.pop() {
                selector.fold_address(func, inst);
                if analyzes {
                    selector.demand_inputs(func, inst);
                }
                finish(func, inst);
                func.append(block, inst);
            }
        }
        func.insts_mut(block).reverse();
    }
    // A vector that a loop carries is a scalar from here on, like every result.
    for &block in cfg.order() {
        for position in 0..func[block].params.len() {
            make_scalar(func, func[block].params[position]);
        }
    }
    func.forget_partial_debug_values(|value| selector.demanded[value]);
    selector.interpreter.finish();
    Ok(())
}

struct Selector<'a> {
    interpreter: Interpreter<'a>,
    /// The bits of each value that the instructions selected so far read.
    demanded: SecondaryMap<VReg, u64>,
    /// Every bit of a word.
    all: u64,
    /// The arguments of edges, on a target whose accesses take offsets.
    is_passed_on: SecondaryMap<VReg, bool>,
}

impl Selector<'_> {
    fn prepare(&mut self, func: &mut Function, cfg: &Cfg, analyzes: bool) {
        let (mut memory_state, mut has_copies) = (0, false);
        for &block in cfg.order() {
            if analyzes {
                self.interpreter.facts.visit_params(func, cfg, block);
            }
            memory_state += 1;
            for index in 0..func[block].insts.len() {
                let inst = func[block].insts[index];
                if has_copies {
                    func.resolve_inst(inst);
                }
                if let Some((result, source)) = plain_copy(func, inst) {
                    self.interpreter.substitute(func, result, source);
                    has_copies = true;
                }
                order_operands(func, inst);
                if analyzes {
                    self.interpreter.facts.visit(func, inst);
                }
                self.interpreter.memory_states[inst] = memory_state;
                memory_state += u32::from(func.may_write(inst));
            }
            if has_copies {
                func.resolve_edges(block);
            }
            for edge in func[block].edges.iter().filter(|_| func.target.costs.offset_width > 0) {
                func[edge.args].iter().for_each(|arg| self.is_passed_on[arg.reg()] = true);
            }
        }
    }

    /// Puts what takes the place of `inst` in `built`. Returns whether it could be selected.
    fn visit(&mut self, func: &mut Function, inst: Inst, built: &mut Vec<Inst>) -> bool {
        if !self.interpreter.is_unused(func, inst) {
            let result = func.results(inst).next();
            let mut replacement = None;
            if self.interpreter.has_rules_for(func, inst) {
                self.interpreter.demanded = result.map_or(self.all, |result| self.demanded[result]);
                self.interpreter.load_root(func, inst);
                replacement = self.interpreter.rewrite(func, built);
            }
            match (replacement, result) {
                (None, _) => {
                    built.push(inst);
                    return func[inst].opcode.is_target() || !func.desc(inst).name.starts_with("G_");
                }
                (Some(Replacement::Value(value)), Some(result)) => {
                    self.interpreter.substitute(func, result, value);
                    self.demanded[value] |= self.demanded[result];
                }
                _ => {}
            }
        }
        func.inputs(inst).for_each(|value| self.interpreter.uses[value] -= 1);
        true
    }

    /// Notes which bits `inst` needs of its inputs.
    fn demand_inputs(&mut self, func: &Function, inst: Inst) {
        let result = func.defs(inst).first().and_then(|def| def.vreg());
        let wanted = result.map_or(self.all, |result| self.demanded[result]);
        let demands =
            &self.interpreter.table.demands[func[inst].opcode.index()][usize::from(wanted == self.all)];
        if *demands == [NONE; 3] {
            return func.inputs(inst).for_each(|value| self.demanded[value] = self.all);
        }
        for (index, input) in func.uses(inst).iter().enumerate() {
            let Some(value) = input.vreg().filter(|&value| !func.is_constant(value)) else { continue };
            match demands.get(index) {
                Some(&expr) if expr != NONE && self.demanded[value] != self.all => {
                    self.interpreter.demanded = wanted;
                    self.interpreter.load_root(func, inst);
                    self.demanded[value] |= self.interpreter.evaluate(func, expr) as u64 & self.all;
                }
                _ => self.demanded[value] = self.all,
            }
        }
    }
}

/// Gives `inst` the zero register where it can take that, and makes its result a scalar.
#[inline]
fn finish(func: &mut Function, inst: Inst) {
    if let (op::COPY, &[Operand::Reg(to), Operand::Reg(from)]) = (func[inst].opcode, func.operands(inst))
        && func.bank(to) != func.bank(from)
        && let Some(opcode) = func.target.bank_copy(func.bank(from), func.bank(to), func.ty(to).bits())
    {
        func[inst].opcode = opcode;
    }
    if func.inputs(inst).any(|value| func.is_zero_or_undef(value)) {
        let desc = func.desc(inst);
        for (index, kind) in desc.uses.iter().enumerate() {
            if *kind == OperandKind::Register(tilec_mir::Bank::DEFAULT)
                && func.uses(inst)[index].vreg().is_some_and(|value| func.is_zero_or_undef(value))
                && desc.tie.is_none_or(|(_, input)| usize::from(input) != index)
            {
                func.uses_mut(inst)[index] = Operand::Phys(func.target.convention.zero);
            }
        }
    }
    if let Some(&Operand::Reg(result)) = func.defs(inst).first() {
        make_scalar(func, result);
    }
}

#[inline]
fn make_scalar(func: &mut Function, value: VReg) {
    if func.ty(value).is_vector() {
        func.set_type(value, Type::scalar(func.ty(value).bits()));
    }
}
