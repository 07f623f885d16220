//! Software pipelining in two stages, for loops of one block.
//!
//! The body is cut into an early stage, which holds the loads and the exit test, and a late one.
//! The new loop runs the late stage of one iteration and then the early stage of the next, so each
//! fills the other's stalls. Because the test is early, nothing runs for an iteration that does not
//! happen, and the loop need not be counted.
//!
//! ```text
//! preheader:  early;       if last, go to exit
//! kernel:     late; early; repeat unless last
//! exit:       late
//! ```
//!
//! Where a [`Separation`] holds, the late stores come after the early loads, and the loop as it was
//! remains for when it does not.

use rustc_hash::{FxHashMap, FxHashSet};
use tilec_mir::*;

use crate::advance::advance_address;
use crate::body::{Body, Budget, Copier};
use crate::estimate::{Cost, Timeline, is_folded};
use crate::induction::{Count, Induction};
use crate::nest::{Nest, Placement};
use crate::overlap::Separation;
use crate::remarks::{FORBIDDEN, Verb, may_grow, require};
use crate::unroll::USUAL_ITERATIONS;
use crate::{address_of, is_plain_load};
use tilec_flow::remove_dead;

/// The registers that may carry early results into the late stage.
const MOST_CROSSING: usize = 14;
const MOST_INSTS: usize = 96;
/// The estimate is rough, and errs in favour of the plain loop.
const LEAST_GAIN: f32 = 0.96;
const SEPARATE_PROBABILITY: f32 = 0.9;
const PIPELINED: Verb = Verb("pipelined");
const GROWN_ENOUGH: &str = "the function has grown enough";

/// Overlaps consecutive iterations where that makes a loop clearly shorter.
pub fn pipeline_loops(func: &mut Function, cx: &Context<'_>) {
    let level = cx.level(func);
    if let Err(reason) = may_grow(func, cx) {
        return PIPELINED.explain_all(func, reason);
    }
    let Some(nest) = Nest::with_preheaders(func) else { return };
    let (mut timeline, mut budget) = (Timeline::new(&func.target.costs), Budget::new(func, level));
    let (mut induction, mut placement, mut pipelined) = (Induction::default(), Placement::default(), 0);

    let advanced = nest.loops.iter().filter_map(|this| advance_address(func, &nest, this)).count();
    for body in Body::all(func, &nest, PIPELINED) {
        let mut plan = || {
            require(!func[body.block].hints.no_pipeline, FORBIDDEN)?;
            require(budget.allows(body.insts.len()), GROWN_ENOUGH)?;
            require(body.insts.len() <= MOST_INSTS, "its body is too long")?;
            let count = body.analyze(func, &mut induction);
            let stages = Stages::choose(func, &body, &induction, count.as_ref(), &mut timeline);
            let stages = stages.ok_or("no work can move ahead into the iteration before")?;
            let plain = timeline.unrolled(func, &body, 1) as f32;
            require(stages.cycles <= LEAST_GAIN * plain, "it would save too few cycles")?;
            require(budget.allows(stages.growth()), GROWN_ENOUGH).map(|()| (stages, plain))
        };
        let decision = plan();
        if let Some((stages, plain)) = PIPELINED.or_explain(func, body.block, decision) {
            PIPELINED.done(
                func,
                body.block,
                format_args!(", from about {plain} cycles an iteration to {:.1}", stages.cycles),
            );
            budget.spend(stages.growth());
            stages.rewrite(func, &body, &mut placement);
            pipelined += 1;
        }
    }
    if placement.apply(func) || advanced > 0 {
        remove_dead(func, cx);
    }
    cx.count("pipeline-loops.loops", pipelined);
    cx.count("pipeline-loops.addresses", advanced);
}

/// A loop's instructions in parts, each in its old order.
pub(super) struct Stages {
    early: Vec<Inst>,
    late: Vec<Inst>,
    /// The late stores, if they wait for the next early stage.
    last: Vec<Inst>,
    separation: Option<Separation>,
    /// The estimate for an iteration.
    pub cycles: f32,
}

impl Stages {
    /// The best of a few cuts, if the loop allows any.
    pub fn choose(
        func: &Function,
        body: &Body,
        induction: &Induction,
        count: Option<&Count>,
        timeline: &mut Timeline<'_>,
    ) -> Option<Self> {
        if body.insts.len() > MOST_INSTS {
            return None;
        }
        let plain = Cutter { func, body, is_separate: false }.best(induction, timeline);
        let separate = Separation::of(func, body, induction, count).and_then(|separation| {
            let stages = Cutter { func, body, is_separate: true }.best(induction, timeline)?;
            // The check runs once, but it also takes room.
            let overhead = separation.cost() as f32 / USUAL_ITERATIONS;
            Some(Self {
                cycles: stages.cycles + overhead,
                separation: Some(separation).filter(|_| overhead > 0.0),
                ..stages
            })
        });
        plain.into_iter().chain(separate).min_by(|a, b| a.cycles.total_cmp(&b.cycles))
    }

    fn growth(&self) -> usize {
        let size = self.early.len() + self.late.len() + self.last.len();
        size + self.separation.as_ref().map_or(0, |separation| size + separation.cost())
    }

    fn rewrite(&self, func: &mut Function, body: &Body, placement: &mut Placement) {
        let values = body.values(func);
        let mut crossing = body.params.to_vec();
        crossing.extend(self.early.iter().flat_map(|&inst| func.results(inst)));
        let mut copier = Copier::default();
        let [prologue, kernel, epilogue] = [(); 3].map(|()| placement.new_block(func, body.block));
        let builder = &mut body.open(func);
        if let Some(separation) = &self.separation {
            let (fallback, failure) = (placement.new_block(builder, body.block), separation.emit(builder));
            builder.branch(failure, 1.0 - SEPARATE_PROBABILITY, (fallback, &body.first), (prologue, &[]));
            copier.copy_loop(builder, body, fallback, body.repeat_probability, &values);
        } else {
            builder.jump(prologue, &[]);
        }
        let branch = |builder: &mut Builder<'_>, copier: &Copier| {
            let args = copier.all(&crossing);
            body.branch(
                builder,
                copier.get(body.condition),
                body.repeat_probability,
                (kernel, &args),
                (epilogue, &args),
            );
        };

        builder.block = prologue;
        copier.bind(&body.params, &body.first);
        copier.copy(builder, &self.early);
        branch(builder, &copier);

        builder.block = kernel;
        copier.bind_params(builder, &crossing, kernel);
        copier.copy(builder, &self.late);
        let mut next = copier.clone();
        next.advance(body);
        next.copy(builder, &self.early);
        copier.copy(builder, &self.last);
        branch(builder, &next);

        builder.block = epilogue;
        copier.bind_params(builder, &crossing, epilogue);
        copier.copy(builder, &self.late);
        copier.copy(builder, &self.last);
        builder.jump(body.block, &copier.all(&values));
        body.close(func, &values);
    }
}

/// Tries cuts of one loop.
struct Cutter<'a> {
    func: &'a Function,
    body: &'a Body,
    /// Whether any load may pass the stores of its own iteration and of the one before.
    is_separate: bool,
}

impl Cutter<'_> {
    fn best(&self, induction: &Induction, timeline: &mut Timeline<'_>) -> Option<Stages> {
        let streamed = self.streamed(induction);
        let deepest = streamed.iter().map(|&(_, depth)| depth).max()?;
        let mut cuts = vec![0, deepest / 3, deepest / 2, 2 * deepest / 3];
        // Cuts that want the same values give the same stages.
        cuts.dedup_by_key(|cut| streamed.iter().filter(|&&(_, depth)| depth <= *cut).count());
        let stages = cuts.into_iter().filter_map(|cut| {
            let wanted = streamed.iter().filter(|&&(_, depth)| depth <= cut).map(|&(value, _)| value);
            let (early, rest) = self.split(wanted.chain([self.body.condition]).collect())?;
            let (last, late): (Vec<_>, Vec<_>) =
                rest.into_iter().partition(|&inst| self.is_separate && self.func.may_write(inst));
            let cycles = timeline.pipelined(self.func, self.body, &early, &late, &last) as f32
                + self.copies(&early, &late, &last) as f32
                    / f32::from(self.func.target.costs.operations_per_cycle);
            Some(Stages { early, late, last, separation: None, cycles })
        });
        stages.min_by(|a, b| a.cycles.total_cmp(&b.cycles))
    }

    /// The values that come from memory and depend on no earlier iteration, each with the cycles from the
    /// loads to its start.
    fn streamed(&self, induction: &Induction) -> Vec<(VReg, u32)> {
        let Self { func, body, .. } = *self;
        // A parameter that only remembers the last iteration's load is as good as that load.
        let is_loaded = |next: VReg| {
            func.def_inst(next).is_some_and(|inst| {
                is_plain_load(func, inst)
                    && address_of(func, inst).and_then(|address| induction.form(address)).is_some()
            })
        };
        let carried = body
            .params
            .iter()
            .zip(&body.next)
            .filter(|&(&param, &next)| induction.variable(param).is_none() && !is_loaded(next));
        let mut recurrent: FxHashSet<VReg> = carried.map(|(&param, _)| param).collect();
        let mut ready = FxHashMap::default();
        let mut found = Vec::new();
        for (position, &inst) in body.insts.iter().enumerate() {
            if func.inputs(inst).any(|input| recurrent.contains(&input)) || !self.can_go_early(position) {
                recurrent.extend(func.results(inst));
                continue;
            }
            let depth = func.inputs(inst).filter_map(|input| ready.get(&input).copied()).max();
            if let Some(depth) = depth.or(is_plain_load(func, inst).then_some(0)) {
                for result in func.results(inst) {
                    ready.insert(result, depth + Cost::of(func, inst).latency);
                    if !is_folded(func, inst) {
                        found.push((result, depth));
                    }
                }
            }
        }
        found
    }

    /// The operations lost to copying values that are still needed when the early stage makes the next ones.
    fn copies(&self, early: &[Inst], late: &[Inst], last: &[Inst]) -> usize {
        let Self { func, body, .. } = *self;
        let is_doubled = |&(&param, &next): &(&VReg, &VReg)| {
            func.def_inst(next).is_some_and(|inst| early.contains(&inst))
                && late.iter().any(|&inst| func.inputs(inst).any(|input| input == param))
        };
        let is_early = |value| func.def_inst(value).is_some_and(|inst| early.contains(&inst));
        let overtaken = last.iter().flat_map(|&store| func.inputs(store)).filter(|&input| is_early(input));
        2 * body.params.iter().zip(&body.next).filter(is_doubled).count() + overtaken.count()
    }

    /// Whether an instruction may pass everything before it that it does not read.
    fn can_go_early(&self, position: usize) -> bool {
        let (func, inst) = (self.func, self.body.insts[position]);
        let Some(access) = func.access(inst).filter(|_| is_plain_load(func, inst)) else {
            return func.is_pure(inst);
        };
        self.is_separate
            || self.body.insts[..position].iter().all(|&earlier| match func.access(earlier) {
                Some(other) if other.is_ordered() => false,
                other => {
                    !func.may_write(earlier) || other.is_some_and(|other| !func.may_alias(access, other))
                }
            })
    }

    /// Puts `wanted` and all that it needs in the early stage.
    fn split(&self, mut wanted: FxHashSet<VReg>) -> Option<(Vec<Inst>, Vec<Inst>)> {
        let Self { func, body, .. } = *self;
        let mut is_early = vec![false; body.insts.len()];
        let mut read_late = FxHashMap::<VReg, u32>::default();
        for (position, &inst) in body.insts.iter().enumerate().rev() {
            is_early[position] = func.results(inst).any(|result| wanted.contains(&result));
            if !is_early[position] {
                func.inputs(inst).for_each(|input| *read_late.entry(input).or_default() += 1);
            } else if self.can_go_early(position) {
                wanted.extend(func.inputs(inst));
            } else {
                return None;
            }
        }
        // A pointer that only the early stage reads moves on there, so that the next loads need not wait for it.
        for (position, &inst) in body.insts.iter().enumerate() {
            if func[inst].opcode == op::G_ADD
                && let Some(index) = body.next.iter().position(|&next| next == func.result(inst))
                && wanted.contains(&body.params[index])
                && read_late.get(&body.params[index]) == Some(&1)
                && func.inputs(inst).all(|input| input == body.params[index] || !body.defines(func, input))
            {
                is_early[position] = true;
            }
        }
        let part = |early: bool| -> Vec<Inst> {
            body.insts.iter().zip(&is_early).filter(|&(_, &is)| is == early).map(|(&inst, _)| inst).collect()
        };
        let (early, late) = (part(true), part(false));
        let crossing =
            early.iter().flat_map(|&inst| func.results(inst)).filter(|result| read_late.contains_key(result));
        (!late.is_empty() && crossing.count() <= MOST_CROSSING).then_some((early, late))
    }
}
