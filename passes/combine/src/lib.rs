//! The combiner: one forward walk that folds constants, applies rules, shares equal values and
//! removes dead code.
//!
//! Needs SSA form and keeps it. Blocks go in reverse post-order, so the inputs of an instruction
//! are final when it is visited, and only what a rule builds has to be visited again. That is
//! limited by `MAX_REWRITES`, so the walk is linear. Dead cycles through block parameters stay.

mod numbering;

use tilec_match_table::{NONE, Pass, TypeClass, kind};
use tilec_matcher::{Interpreter, RULE_FLAGS, Replacement, Rules, order_operands, plain_copy};
use tilec_mir::{Cfg, Context, Dominators, Function, Inst, PassOption, SecondaryMap, VReg, side_table};

use crate::numbering::{UNSHARED, ValueNumbers};

/// The most rules applied to one instruction and all that comes of it. Building a table rejects
/// the loops that patterns show; this stops any other.
const MAX_REWRITES: PassOption = PassOption::number(
    "max-rewrites",
    48,
    (0, 1000),
    "The most rules to apply to one instruction and all that comes of it",
);
const SHARE_VALUES: PassOption =
    PassOption::switch("share-values", true, "Replace an instruction with an equal one before it");

/// The options of both combiners.
pub const OPTIONS: &[PassOption] = &[MAX_REWRITES, SHARE_VALUES];

/// Combines instructions of any type, before legalization.
pub fn pre_combine(func: &mut Function, cx: &Context<'_>, rules: &Rules) {
    combine(func, cx, rules, Pass::PreCombine);
}

/// Combines legal instructions into legal ones.
pub fn post_combine(func: &mut Function, cx: &Context<'_>, rules: &Rules) {
    combine(func, cx, rules, Pass::PostCombine);
}

fn combine(func: &mut Function, cx: &Context<'_>, rules: &Rules, pass: Pass) {
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    let mut combiner = Combiner {
        interpreter: Interpreter::new(func, cx, rules, pass),
        dominators: Dominators::compute(func, &cfg),
        numbers: ValueNumbers::new(func.layout.iter().map(|&block| func[block].insts.len()).sum()),
        dead: side_table(func.inst_count()),
        dying: Vec::new(),
        pending: Vec::new(),
        memory_state: 0,
        has_dead_listed: false,
        unfinished: 0,
        max_rewrites: MAX_REWRITES.get(cx),
        shares_values: SHARE_VALUES.is_on(cx),
    };
    for &block in cfg.order() {
        combiner.interpreter.facts.visit_params(func, &cfg, block);
        combiner.memory_state += 1;
        combiner.interpreter.take_block(func, block);
        for index in 0..combiner.interpreter.block_insts.len() {
            combiner.visit(func, combiner.interpreter.block_insts[index]);
        }
        func.resolve_edges(block);
    }
    func.mark_resolved();
    if combiner.has_dead_listed {
        cfg.order().iter().for_each(|&block| func.insts_mut(block).retain(|&inst| !combiner.dead[inst]));
    }
    cx.count("combine.stopped-at-limit", combiner.unfinished);
    combiner.interpreter.finish();
}

struct Combiner<'a> {
    interpreter: Interpreter<'a>,
    dominators: Dominators,
    numbers: ValueNumbers,
    dead: SecondaryMap<Inst, bool>,
    /// Dead instructions whose inputs are still counted.
    dying: Vec<Inst>,
    /// What rules have built and the walk has not visited, last first.
    pending: Vec<Inst>,
    memory_state: u32,
    /// Whether an instruction died after it was put back in its block.
    has_dead_listed: bool,
    /// How many instructions reached [`MAX_REWRITES`].
    unfinished: usize,
    max_rewrites: i64,
    shares_values: bool,
}

impl Combiner<'_> {
    /// Appends `inst`, or whatever replaces it, to the current block.
    fn visit(&mut self, func: &mut Function, inst: Inst) {
        let (mut next, mut rewrites) = (Some(inst), 0);
        while let Some(inst) = next {
            if !self.dead[inst] && self.step(func, inst, rewrites < self.max_rewrites) {
                rewrites += 1;
            }
            next = self.pending.pop();
        }
        self.unfinished += usize::from(rewrites == self.max_rewrites);
    }

    /// Keeps, drops or replaces one instruction. Returns whether a rule applied.
    fn step(&mut self, func: &mut Function, inst: Inst, may_rewrite: bool) -> bool {
        func.resolve_inst(inst);
        if self.interpreter.is_unused(func, inst) {
            self.erase(func, inst);
            return false;
        }
        if let Some((_, source)) = plain_copy(func, inst) {
            self.replace(func, inst, source);
            return false;
        }
        self.interpreter.memory_states[inst] = self.memory_state;
        let fold = self.interpreter.table.folds.get(func[inst].opcode.index()).copied().unwrap_or(NONE);
        let has_rules = may_rewrite && self.interpreter.has_rules_for(func, inst);
        // About half of all instructions are accesses, calls and branches, which no rule is about.
        if fold == NONE && !has_rules && func.desc(inst).traits.intersects(UNSHARED) {
            self.interpreter.facts.visit(func, inst);
            self.keep(func, inst);
            return false;
        }
        order_operands(func, inst);
        self.interpreter.facts.visit(func, inst);
        if fold != NONE || has_rules {
            self.interpreter.load_root(func, inst);
        }
        if fold != NONE
            && let Some(constant) = self.fold(func, inst, fold)
        {
            self.replace(func, inst, constant);
            return false;
        }
        let waiting = self.pending.len();
        if has_rules && let Some(replacement) = self.interpreter.rewrite(func, &mut self.pending) {
            self.pending[waiting..].reverse();
            match replacement {
                Replacement::Value(value) => self.replace(func, inst, value),
                Replacement::Built => self.erase(func, inst),
            }
            return true;
        }
        self.share_or_keep(func, inst);
        false
    }

    /// The constant that `inst` computes, if its inputs or its known bits decide that.
    fn fold(&mut self, func: &mut Function, inst: Inst, expr: u32) -> Option<VReg> {
        let slots = &self.interpreter.slots[..=func.uses(inst).len()];
        let (result, ty) = (slots[0].operand.vreg()?, slots[0].ty(func));
        if ty.is_vector() || ty.bits() > 64 {
            return None;
        }
        let is_number = |kind: u16| kind == kind::INTEGER || kind >= kind::PREDICATE;
        if slots[1..].iter().all(|slot| is_number(slot.kind))
            && slots.iter().all(|slot| slot.operand.vreg().is_none() || slot.class(func) != TypeClass::OTHER)
        {
            return Some(func.int(ty, self.interpreter.evaluate(func, expr) as i64));
        }
        let known = self.interpreter.facts.of(func, result);
        (known.max(ty.bits()) == known.ones).then(|| func.int(ty, known.ones as i64))
    }

    fn share_or_keep(&mut self, func: &mut Function, inst: Inst) {
        let block = self.interpreter.block();
        let is_available = |earlier: Inst| {
            !self.dead[earlier]
                && func.block_of(earlier).is_some_and(|home| self.dominators.dominates(home, block))
        };
        if self.shares_values
            && let Some(earlier) = self.numbers.find(func, inst, is_available)
        {
            // The shared instruction may promise only what both did.
            let unpromised = RULE_FLAGS.difference(func[inst].flags);
            func[earlier].flags = func[earlier].flags.difference(unpromised);
            return self.replace(func, inst, func.result(earlier));
        }
        self.keep(func, inst);
    }

    #[inline]
    fn keep(&mut self, func: &mut Function, inst: Inst) {
        self.memory_state += u32::from(func.may_write(inst));
        func.append(self.interpreter.block(), inst);
    }

    fn replace(&mut self, func: &mut Function, inst: Inst, value: VReg) {
        self.interpreter.substitute(func, func.result(inst), value);
        self.erase(func, inst);
    }

    /// Drops `inst`, which is in no block, and then all that only it needed.
    fn erase(&mut self, func: &Function, inst: Inst) {
        let mut next = Some(inst);
        while let Some(inst) = next {
            for value in func.inputs(inst).map(|value| func.resolve(value)) {
                self.interpreter.uses[value] -= 1;
                if self.interpreter.uses[value] == 0
                    && let Some(source) = func.def_inst(value)
                    && !self.dead[source]
                    && self.interpreter.is_unused(func, source)
                {
                    (self.dead[source], self.has_dead_listed) = (true, true);
                    self.dying.push(source);
                }
            }
            next = self.dying.pop();
        }
    }
}
