//! Strength reduction and exit-test replacement.
//!
//! An address such as `base + 4 × i` costs an operation and a cycle before each access. A pointer
//! that moves with the loop costs the same operation, but off the critical path, and often leaves
//! `i` with nothing to do but count. Such a counter is turned to run down to zero, which a branch
//! tests without a comparison. Where branches compare, the pointer is tested and the counter goes.
//!
//! Inner loops go first, so the starting values that they leave in a preheader are reduced in turn.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::induction::{Count, Induction, Outline};
use crate::linear::Linear;
use crate::nest::Nest;
use tilec_flow::remove_dead;

/// The variables that a loop may gain, and that one may where each costs a saved register.
const REGISTERS: usize = 10;
const REGISTERS_ACROSS_CALLS: usize = 3;
const MOST_FAMILIES: usize = 32;
const MOST_LATCHES: usize = 4;
/// The operations that an iteration must save to pay for one more increment.
const LEAST_SAVING: f32 = 0.7;
const MULTIPLY_COST: f32 = 3.0;
/// A pointer that takes steps no longer than this cannot pass the unmapped page at address 0.
const PAGE_BYTES: u64 = 4096;

/// Replaces multiples of induction variables by variables of their own.
pub fn strength_reduce(func: &mut Function, cx: &Context<'_>) {
    if func.stage != Stage::Legal {
        return;
    }
    let Some(nest) = Nest::with_preheaders(func) else { return };
    let mut induction = Induction::default();
    let (mut reduced, mut has_variables) = (0, false);
    for_each_loop(func, &nest, |func, this, outline| {
        induction.analyze(func, outline);
        if !induction.variables.is_empty() {
            has_variables = true;
            let reducer = Reducer { nest: &nest, this, outline };
            let products = reducer.reduce_products(func, &induction);
            if products > 0 {
                induction.analyze(func, outline);
            }
            reduced += products + reducer.reduce_sums(func, &induction);
        }
    });
    if !has_variables {
        return;
    }
    if reduced > 0 {
        remove_dead(func, cx);
    }
    let uses = UseCounts::compute(func);
    let mut reversed = 0;
    for_each_loop(func, &nest, |func, this, outline| {
        let reducer = Reducer { nest: &nest, this, outline };
        reversed += usize::from(reducer.count_down(func, &mut induction, &uses).is_some());
    });
    if reversed > 0 {
        remove_dead(func, cx);
    }
    cx.count("strength-reduce.variables", reduced);
    cx.count("strength-reduce.exit-tests", reversed);
}

fn for_each_loop(func: &mut Function, nest: &Nest, mut visit: impl FnMut(&mut Function, Loop, &Outline<'_>)) {
    let mut blocks = Vec::new();
    for this in nest.loops.iter() {
        let back_edges = nest.back_edges(this);
        // An increment goes at the end of each latch, which must not run again before the header does.
        let is_own = |&(latch, _): &(Block, u32)| nest.loops.innermost(latch) == Some(this);
        if let Some(preheader) = nest.preheader(func, this)
            && back_edges.len() <= MOST_LATCHES
            && back_edges.iter().all(is_own)
        {
            blocks.clear();
            blocks.extend(nest.own_blocks(this));
            let is_invariant = &|func: &Function, value| nest.is_invariant(func, this, value);
            visit(func, this, &Outline { preheader, blocks: &blocks, back_edges, is_invariant });
        }
    }
}

/// Values whose forms differ only by a number, so that one variable serves them all.
struct Family {
    /// The form of the first member.
    form: Linear,
    /// Each value, and its distance from the first.
    members: SmallVec<[(VReg, i64); 4]>,
    /// The operations that an iteration would be spared.
    saving: f32,
}

struct Reducer<'a> {
    nest: &'a Nest,
    this: Loop,
    outline: &'a Outline<'a>,
}

impl Reducer<'_> {
    fn insts(&self, func: &Function) -> impl Iterator<Item = Inst> {
        self.outline.blocks.iter().flat_map(move |&block| func[block].insts.iter().copied())
    }

    fn share(&self, func: &Function, inst: Inst) -> f32 {
        func.block_of(inst).map_or(0.0, |block| self.nest.share(self.this, block))
    }

    /// Adds a parameter to the header, and an increment to each latch.
    fn add_variable(&self, func: &mut Function, start: &Linear, step: &Linear) -> VReg {
        let preheader = self.outline.preheader;
        let (first, amount) =
            Builder::before_terminator(func, preheader, |builder| (start.emit(builder), step.emit(builder)));
        let param = func.add_param(self.outline.blocks[0], func.word_type());
        func.push_edge_arg(preheader, 0, first);
        for &(latch, index) in self.outline.back_edges {
            let next =
                Builder::before_terminator(func, latch, |builder| builder.binary(op::G_ADD, param, amount));
            func.push_edge_arg(latch, index as usize, next);
        }
        param
    }

    /// Gives each product of an induction variable and an invariant a variable of its own.
    fn reduce_products(&self, func: &mut Function, induction: &Induction) -> usize {
        let is_costly =
            |&inst: &Inst| func[inst].opcode == op::G_MUL && self.share(func, inst) * MULTIPLY_COST > 1.0;
        let products: SmallVec<[Inst; 4]> = self.insts(func).filter(is_costly).take(REGISTERS).collect();
        let mut reduced = 0;
        for inst in products {
            let (mut varying, mut factor) = (func.input(inst, 0), func.input(inst, 1));
            if (self.outline.is_invariant)(func, varying) {
                (varying, factor) = (factor, varying);
            }
            let Some(form) = induction.form(varying) else { continue };
            if !(self.outline.is_invariant)(func, factor) || func.as_int(factor).is_some() {
                continue;
            }
            let [start, step] = [induction.start(form), induction.step(form)].map(|form| {
                Builder::before_terminator(func, self.outline.preheader, |builder| match form.as_number() {
                    Some(number) => Linear::of(builder, factor).times(number),
                    None => {
                        let value = form.emit(builder);
                        let product = builder.binary(op::G_MUL, value, factor);
                        Linear::of(builder, product)
                    }
                })
            });
            let param = self.add_variable(func, &start, &step);
            redefine(func, inst, param, 0);
            reduced += 1;
        }
        reduced
    }

    fn reduce_sums(&self, func: &mut Function, induction: &Induction) -> usize {
        let mut families = self.families(func, induction);
        families.retain(|family| family.saving >= LEAST_SAVING);
        families.sort_by(|a, b| b.saving.total_cmp(&a.saving));
        let has_call = self.insts(func).any(|inst| func.desc(inst).traits.intersects(Traits::CALL));
        let is_crowded = has_call || !self.nest.loops.is_innermost(self.this);
        families.truncate(if is_crowded { REGISTERS_ACROSS_CALLS } else { REGISTERS });
        for family in &families {
            let param =
                self.add_variable(func, &induction.start(&family.form), &induction.step(&family.form));
            for &(member, offset) in &family.members {
                let inst = func.def_inst(member).expect("a member is computed in the loop");
                redefine(func, inst, param, offset);
            }
        }
        families.len()
    }

    /// The linear values that something other than linear arithmetic reads.
    fn families(&self, func: &Function, induction: &Induction) -> Vec<Family> {
        let mut families: Vec<Family> = Vec::new();
        let mut note = |value: VReg, is_address: bool| {
            let Some((form, inst)) = induction.form(value).zip(func.def_inst(value)) else { return };
            let is_variable = matches!(form.terms[..], [(_, 1)]);
            if is_variable || form.terms.iter().all(|&(term, _)| induction.variable(term).is_none()) {
                return;
            }
            let share = self.share(func, inst);
            let room = families.len() < MOST_FAMILIES;
            match families.iter_mut().find(|family| family.form.terms == form.terms) {
                Some(family)
                    if family.members.iter().rev().take(MOST_FAMILIES).any(|member| member.0 == value) => {}
                Some(family) => {
                    family.members.push((value, form.constant.wrapping_sub(family.form.constant)));
                    family.saving = family.saving.max(share);
                }
                None if room => {
                    // One operation for another gains only where a load or store waits for it.
                    let cost = cost_of(form, &func.target.costs) - if is_address { 0.0 } else { 0.5 };
                    let members = smallvec::smallvec![(value, 0)];
                    families.push(Family { form: form.clone(), members, saving: share * cost });
                }
                None => {}
            }
        };
        for &block in self.outline.blocks {
            for &inst in &func[block].insts {
                if func.results(inst).next().is_none_or(|result| induction.form(result).is_none()) {
                    let address = super::address_of(func, inst);
                    func.inputs(inst).for_each(|input| note(input, Some(input) == address));
                }
            }
            for edge in &func[block].edges {
                if edge.target != self.outline.blocks[0] && self.nest.loops.contains(self.this, edge.target) {
                    func[edge.args].iter().for_each(|arg| note(arg.reg(), false));
                }
            }
        }
        families
    }

    /// Makes a variable that only an exit test reads count down to zero.
    fn count_down(&self, func: &mut Function, induction: &mut Induction, uses: &UseCounts) -> Option<()> {
        let outline = self.outline;
        let exit = outline.blocks.iter().find_map(|&block| {
            let leaves = |target| !self.nest.loops.contains(self.this, target);
            let staying = match func[block].edges[..] {
                [first, second] if leaves(first.target) != leaves(second.target) => {
                    usize::from(leaves(first.target))
                }
                _ => return None,
            };
            let compare = func.def_with(func.inputs(func.terminator(block)).next()?, op::G_ICMP)?;
            [1, 2].into_iter().find_map(|index| self.lone_counter(func, func.input(compare, index), uses))?;
            let always_runs =
                outline.back_edges.iter().all(|&(latch, _)| self.nest.dominators.dominates(block, latch));
            (always_runs && uses[func.result(compare)] == 1).then_some((block, staying))
        });
        let (block, staying) = exit?;
        induction.analyze(func, outline);
        let count = induction.count(func, outline, block, staying)?;
        let iterations = count.iterations(func);
        let test = if staying == 0 { Predicate::Ne } else { Predicate::Eq };
        if count.test != Predicate::Ne && iterations.is_none() {
            return None;
        } else if func.target.costs.branches_compare {
            return self.test_pointer(func, induction, &count, block, test);
        } else if func.as_int(count.bound) == Some(0) {
            return None;
        }
        let (start, stride) = match iterations {
            Some(iterations) => (Linear::number(iterations), 1),
            None => (count.distance.clone().offset(count.stride()), count.stride()),
        };
        let start = Builder::before_terminator(func, outline.preheader, |builder| start.emit(builder));
        let param = func.add_param(outline.blocks[0], func.word_type());
        func.push_edge_arg(outline.preheader, 0, start);
        let (next, condition) = Builder::before_terminator(func, block, |builder| {
            let (next, zero) = (builder.offset(param, -stride), builder.word(0));
            (next, builder.compare(test, next, zero))
        });
        outline.back_edges.iter().for_each(|&(latch, index)| func.push_edge_arg(latch, index as usize, next));
        let branch = func.terminator(block);
        func.uses_mut(branch)[0] = condition.into();
        Some(())
    }

    /// Makes the branch that ends `block` compare a pointer with its last value, in place of `count`.
    fn test_pointer(
        &self,
        func: &mut Function,
        induction: &Induction,
        count: &Count,
        block: Block,
        test: Predicate,
    ) -> Option<()> {
        let outline = self.outline;
        let (counter, stride) = (induction.form(count.value)?.terms.first()?.0, i64::from(count.stride()));
        let leaves =
            |&inside: &Block| func.successors(inside).any(|next| !self.nest.loops.contains(self.this, next));
        // A loop that must finish its count cannot take a pointer all round memory and back to its last value.
        let must_finish = self.nest.loops.is_innermost(self.this)
            && outline.blocks.iter().filter(|inside| leaves(inside)).count() == 1
            && self
                .insts(func)
                .all(|inst| !func.desc(inst).traits.intersects(Traits::CALL | Traits::SIDE_EFFECTS));
        let always_runs = |&inst: &Inst| {
            func.block_of(inst).is_some_and(|home| self.nest.dominators.dominates(home, block))
        };
        let addresses = self.insts(func).filter(always_runs).filter_map(|inst| super::address_of(func, inst));
        let (pointer, step) = addresses.filter_map(|address| induction.form(address)).find_map(|form| {
            let [(term, 1)] = form.terms[..] else { return None };
            let pointer = induction.variable(term).filter(|_| term != counter)?;
            let step =
                pointer.step.as_number().filter(|step| (1..=PAGE_BYTES).contains(&step.unsigned_abs()))?;
            let is_exact = step % stride == 0 && (must_finish || step / stride % 2 != 0);
            (is_exact || count.iterations(func).is_some()).then_some((pointer, step))
        })?;
        let mut last = match count.iterations(func) {
            Some(iterations) => pointer.start.clone().offset(step * i64::from(iterations - 1)),
            None => pointer.start.clone().plus(&count.distance, step / stride),
        };
        let mut tested = pointer.param;
        if let Some(&(latch, index)) = outline.back_edges.iter().find(|edge| edge.0 == block) {
            let position = func[outline.blocks[0]].params.iter().position(|&param| param == tested)?;
            (tested, last) = (func.edge_args(latch, index as usize).nth(position)?, last.offset(step));
        }
        let last = Builder::before_terminator(func, outline.preheader, |builder| last.emit(builder));
        let condition =
            Builder::before_terminator(func, block, |builder| builder.compare(test, tested, last));
        func.uses_mut(func.terminator(block))[0] = condition.into();
        Some(())
    }

    /// The parameter of the header that `value` is or increments, if only one comparison needs it.
    fn lone_counter(&self, func: &Function, value: VReg, uses: &UseCounts) -> Option<VReg> {
        let header = self.outline.blocks[0];
        let base = func.def_inst(value).and_then(|inst| super::linear::as_increment(func, inst));
        let param = Some(base.map_or(value, |(base, _)| base))
            .filter(|&param| func.def(param) == Def::Param(header))?;
        let position = func[header].params.iter().position(|&known| known == param)?;
        let (latch, index) = self.outline.back_edges[0];
        let next = func.edge_args(latch, index as usize).nth(position)?;
        let needed = self.outline.back_edges.len() as u32 + 2;
        let extra = if value == param || value == next { 0 } else { uses[value] };
        (extra <= 1 && uses[param] + uses[next] == needed).then_some(param)
    }
}

/// Makes `inst` compute `base + offset`.
fn redefine(func: &mut Function, inst: Inst, base: VReg, offset: i64) {
    let (result, offset) = (func.result(inst), func.word(offset));
    func.rewrite(inst, op::G_ADD, &[result.into()], &[base.into(), offset.into()]);
    func[inst].flags = Flags::empty();
    if func.as_int(offset) == Some(0) {
        func.replace(result, base);
    }
}

/// The operations that it takes to compute `form` afresh.
fn cost_of(form: &Linear, costs: &CostModel) -> f32 {
    let scaling = |&(_, factor): &(VReg, i64)| match factor.unsigned_abs() {
        factor if !factor.is_power_of_two() => 1.5,
        factor => f32::from(factor > 1 && !costs.is_free_shift(factor.ilog2().into())),
    };
    (form.terms.iter().map(scaling).sum::<f32>() + form.terms.len() as f32 - 1.0).max(1.0)
}
