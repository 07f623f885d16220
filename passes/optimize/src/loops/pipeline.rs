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

use rustc_hash::{FxHashMap, FxHashSet};
use tilec_mir::*;

use super::advance::advance_address;
use super::body::{Body, Budget, Copier};
use super::estimate::{Cost, Timeline};
use super::induction::Induction;
use super::nest::{Nest, Placement};
use super::{Machine, is_plain_load};
use crate::remove_dead;

/// The registers that may carry early results into the late stage.
const MOST_CROSSING: usize = 14;
const MOST_INSTS: usize = 96;

/// Overlaps consecutive iterations where that makes a loop clearly shorter.
pub fn pipeline_loops(func: &mut Function, cx: &Context<'_>, machine: &Machine) {
    let level = cx.level(func);
    if level < OptLevel::O2 {
        return;
    }
    let Some(nest) = Nest::with_preheaders(func) else { return };
    let (mut timeline, mut budget) = (Timeline::new(machine), Budget::new(func, level));
    let (mut induction, mut placement, mut pipelined) = (Induction::default(), Placement::default(), 0);
    let least_gain = if level >= OptLevel::O3 { 0.95 } else { 0.87 };
    let advanced = nest.loops.iter().filter_map(|this| advance_address(func, &nest, this)).count();
    for body in Body::all(func, &nest) {
        if !budget.allows(body.insts.len()) {
            continue;
        }
        body.analyze(func, &mut induction);
        let Some(stages) = Stages::choose(func, machine, &body, &induction, &mut timeline) else { continue };
        if stages.cycles as f32 <= least_gain * timeline.unrolled(func, &body, 1) as f32 {
            budget.spend(body.insts.len());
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

/// A loop's instructions in two parts, each in its old order.
pub(super) struct Stages {
    early: Vec<Inst>,
    late: Vec<Inst>,
    /// The estimate for an iteration.
    pub cycles: u32,
}

impl Stages {
    /// The best of a few cuts, if the loop allows any.
    pub fn choose(
        func: &Function,
        machine: &Machine,
        body: &Body,
        induction: &Induction,
        timeline: &mut Timeline<'_>,
    ) -> Option<Self> {
        if body.insts.len() > MOST_INSTS {
            return None;
        }
        let streamed = streamed(func, machine, body, induction);
        let deepest = streamed.iter().map(|&(_, depth)| depth).max()?;
        let mut cuts = vec![0, deepest / 3, deepest / 2, 2 * deepest / 3];
        cuts.dedup();
        let stages = cuts.into_iter().filter_map(|cut| {
            let wanted = streamed.iter().filter(|&&(_, depth)| depth <= cut).map(|&(value, _)| value);
            let (early, late) = split(func, body, wanted.chain([body.condition]).collect())?;
            let cycles = timeline.pipelined(func, body, &early, &late);
            Some(Self { early, late, cycles })
        });
        stages.min_by_key(|stages| stages.cycles)
    }

    fn rewrite(&self, func: &mut Function, body: &Body, placement: &mut Placement) {
        let kernel = placement.new_block(func, body.block);
        let mut crossing = body.params.to_vec();
        crossing.extend(self.early.iter().flat_map(|&inst| func.results(inst)));
        let mut copier = Copier::default();
        let builder = &mut body.open(func);
        copier.bind(&body.params, &body.first);
        for is_kernel in [false, true] {
            if is_kernel {
                builder.block = kernel;
                copier.bind_params(builder, &crossing, kernel);
                copier.copy(builder, &self.late);
                copier.advance(body);
            }
            copier.copy(builder, &self.early);
            let args = copier.all(&crossing);
            body.branch(builder, copier.get(body.condition), body.repeat_probability, (kernel, &args), &args);
        }
        body.close(func, &crossing, &self.late);
    }
}

/// The values that come from memory and depend on no earlier iteration, each with the cycles from the
/// loads to its start.
fn streamed(func: &Function, machine: &Machine, body: &Body, induction: &Induction) -> Vec<(VReg, u32)> {
    let mut recurrent: FxHashSet<VReg> =
        body.params.iter().copied().filter(|&param| induction.variable(param).is_none()).collect();
    let mut ready = FxHashMap::default();
    let mut found = Vec::new();
    for (position, &inst) in body.insts.iter().enumerate() {
        if func.inputs(inst).any(|input| recurrent.contains(&input)) || !can_go_early(func, body, position) {
            recurrent.extend(func.results(inst));
            continue;
        }
        let depth = func.inputs(inst).filter_map(|input| ready.get(&input).copied()).max();
        if let Some(depth) = depth.or(is_plain_load(func, inst).then_some(0)) {
            for result in func.results(inst) {
                ready.insert(result, depth + Cost::of(func, machine, inst).latency);
                found.push((result, depth));
            }
        }
    }
    found
}

/// Whether an instruction may pass everything before it that it does not read.
fn can_go_early(func: &Function, body: &Body, position: usize) -> bool {
    let inst = body.insts[position];
    let Some(access) = func.access(inst).filter(|_| is_plain_load(func, inst)) else {
        return func.is_pure(inst);
    };
    body.insts[..position].iter().all(|&earlier| match func.access(earlier) {
        Some(other) if other.is_ordered() => false,
        other => !func.may_write(earlier) || other.is_some_and(|other| !func.may_alias(access, other)),
    })
}

/// Puts `wanted` and all that it needs in the early stage.
fn split(func: &Function, body: &Body, mut wanted: FxHashSet<VReg>) -> Option<(Vec<Inst>, Vec<Inst>)> {
    let mut is_early = vec![false; body.insts.len()];
    let mut read_late = FxHashMap::<VReg, u32>::default();
    for (position, &inst) in body.insts.iter().enumerate().rev() {
        is_early[position] = func.results(inst).any(|result| wanted.contains(&result));
        if !is_early[position] {
            func.inputs(inst).for_each(|input| *read_late.entry(input).or_default() += 1);
        } else if can_go_early(func, body, position) {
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
