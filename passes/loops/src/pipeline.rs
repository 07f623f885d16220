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

use tilec_mir::*;

use crate::advance::advance_address;
use crate::body::{Body, Budget, Copier};
use crate::cut::Cutter;
use crate::estimate::Timeline;
use crate::induction::{Count, Induction};
use crate::nest::{Nest, Placement};
use crate::overlap::Separation;
use crate::remarks::{FORBIDDEN, Verb, may_grow, require};
use crate::unroll::USUAL_ITERATIONS;

use tilec_flow::remove_dead;

/// No more than [`Cutter`] can take.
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
    if placement.apply(func) {
        remove_dead(func, cx);
    }
    cx.count("pipeline-loops.loops", pipelined);
    cx.count("pipeline-loops.addresses", advanced);
}

/// A loop's instructions in parts, each in its old order.
pub(super) struct Stages {
    pub early: Vec<Inst>,
    pub late: Vec<Inst>,
    /// The late stores, if they wait for the next early stage.
    pub last: Vec<Inst>,
    pub separation: Option<Separation>,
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
        let plain = Cutter::new(func, body, false).best(induction, timeline);
        let separate = Separation::of(func, body, induction, count).and_then(|separation| {
            let stages = Cutter::new(func, body, true).best(induction, timeline)?;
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
