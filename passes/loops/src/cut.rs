//! Chooses where to cut the body of a loop into the two stages of a pipeline.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::body::Body;
use crate::estimate::{Cost, Timeline, is_folded};
use crate::induction::Induction;
use crate::pipeline::Stages;
use crate::{address_of, is_plain_load};

/// The registers that may carry early results into the late stage.
const MOST_CROSSING: u32 = 14;

/// Instructions of the body, one bit for each position.
type Positions = u128;

/// Tries cuts of one loop.
pub(super) struct Cutter<'a> {
    func: &'a Function,
    body: &'a Body,
    /// Whether any load may pass the stores of its own iteration and of the one before.
    is_separate: bool,
    /// For each instruction, those whose results it reads.
    sources: Vec<Positions>,
    /// The instructions that may pass everything before them that they do not read.
    mobile: Positions,
}

impl<'a> Cutter<'a> {
    /// `body` must have no more instructions than [`Positions`] has bits.
    pub fn new(func: &'a Function, body: &'a Body, is_separate: bool) -> Self {
        let mut this =
            Self { func, body, is_separate, sources: Vec::with_capacity(body.insts.len()), mobile: 0 };
        let mut effects = SmallVec::<[Inst; 16]>::new();
        for (position, &inst) in body.insts.iter().enumerate() {
            this.sources.push(func.inputs(inst).fold(0, |all, input| all | this.source_of(input, position)));
            let is_mobile = match func.access(inst).filter(|_| is_plain_load(func, inst)) {
                Some(access) => {
                    let may_pass = |&earlier: &Inst| {
                        func.access(earlier)
                            .is_some_and(|other| !other.is_ordered() && !func.may_alias(access, other))
                    };
                    is_separate || effects.iter().all(may_pass)
                }
                None => func.is_pure(inst),
            };
            this.mobile |= Positions::from(is_mobile) << position;
            if func.may_write(inst) || func.access(inst).is_some_and(Access::is_ordered) {
                effects.push(inst);
            }
        }
        this
    }

    /// The instruction before `end` that defines `value`, if any does.
    fn source_of(&self, value: VReg, end: usize) -> Positions {
        let inst = self.func.def_inst(value).filter(|_| self.body.defines(self.func, value));
        inst.and_then(|inst| self.body.insts[..end].iter().rposition(|&other| other == inst))
            .map_or(0, |position| 1 << position)
    }

    pub fn best(&self, induction: &Induction, timeline: &mut Timeline<'_>) -> Option<Stages> {
        let streamed = self.streamed(induction);
        let deepest = streamed.iter().map(|&(_, depth)| depth).max()?;
        let test = self.source_of(self.body.condition, self.body.insts.len());
        let wanted =
            |cut: u32| streamed.iter().filter(|each| each.1 <= cut).fold(test, |all, each| all | 1 << each.0);
        let mut cuts: SmallVec<[Positions; 4]> = [0, deepest / 3, deepest / 2, 2 * deepest / 3]
            .into_iter()
            .filter_map(|cut| self.early_stage(wanted(cut)))
            .collect();
        cuts.dedup();
        let stages = cuts.into_iter().map(|chosen| {
            let (mut early, mut late, mut last) = (Vec::new(), Vec::new(), Vec::new());
            for (position, &inst) in self.body.insts.iter().enumerate() {
                match chosen >> position & 1 != 0 {
                    true => early.push(inst),
                    false if self.is_separate && self.func.may_write(inst) => last.push(inst),
                    false => late.push(inst),
                }
            }
            let cycles = timeline.pipelined(self.func, self.body, &early, &late, &last) as f32
                + self.copies(&early, &late, &last) as f32
                    / f32::from(self.func.target.costs.operations_per_cycle);
            Stages { early, late, last, separation: None, cycles }
        });
        stages.min_by(|a, b| a.cycles.total_cmp(&b.cycles))
    }

    /// The positions of what comes from memory and depends on no earlier iteration, each with the cycles from the
    /// loads to its start.
    fn streamed(&self, induction: &Induction) -> Vec<(usize, u32)> {
        let Self { func, body, .. } = *self;
        // A parameter that only remembers the last iteration's load is as good as that load.
        let is_loaded = |next: VReg| {
            func.def_inst(next).is_some_and(|inst| {
                is_plain_load(func, inst)
                    && address_of(func, inst).and_then(|address| induction.form(address)).is_some()
            })
        };
        let variables = body.params.iter().zip(&body.next);
        let carried =
            variables.filter(|&(&param, &next)| induction.variable(param).is_none() && !is_loaded(next));
        let carried: SmallVec<[VReg; 8]> = carried.map(|(&param, _)| param).collect();
        let (mut recurrent, mut ready, mut found) = (!self.mobile, vec![None; body.insts.len()], Vec::new());
        for (position, &inst) in body.insts.iter().enumerate() {
            if (self.sources[position] | 1 << position) & recurrent != 0
                || func.inputs(inst).any(|input| carried.contains(&input))
            {
                recurrent |= 1 << position;
                continue;
            }
            let depth = members(self.sources[position]).filter_map(|source| ready[source]).max();
            if let Some(depth) = depth.or(is_plain_load(func, inst).then_some(0)) {
                ready[position] = Some(depth + Cost::of(func, inst).latency);
                found.extend((!is_folded(func, inst)).then_some((position, depth)));
            }
        }
        found
    }

    /// The operations lost to copying values that are still needed when the early stage makes the next ones.
    fn copies(&self, early: &[Inst], late: &[Inst], last: &[Inst]) -> usize {
        let Self { func, body, .. } = *self;
        let is_early = |value| func.def_inst(value).is_some_and(|inst| early.contains(&inst));
        let is_doubled = |&(&param, &next): &(&VReg, &VReg)| {
            is_early(next) && late.iter().any(|&inst| func.inputs(inst).any(|input| input == param))
        };
        let overtaken = last.iter().flat_map(|&store| func.inputs(store)).filter(|&input| is_early(input));
        2 * body.params.iter().zip(&body.next).filter(is_doubled).count() + overtaken.count()
    }

    /// `wanted` and all that it needs, if that can go early and leaves something to do later.
    fn early_stage(&self, wanted: Positions) -> Option<Positions> {
        let Self { func, body, .. } = *self;
        let (mut early, mut read_late) = (wanted, 0);
        for (position, &sources) in self.sources.iter().enumerate().rev() {
            *if early >> position & 1 != 0 { &mut early } else { &mut read_late } |= sources;
        }
        if early & !self.mobile != 0 {
            return None;
        }
        // A pointer that only the early stage reads moves on there, so that the next loads need not wait for it.
        let needed = early;
        for (&param, &next) in body.params.iter().zip(&body.next) {
            let Some(sum) = func.def_with(next, op::G_ADD) else { continue };
            let reads = |&position: &usize| func.inputs(body.insts[position]).any(|input| input == param);
            let own = self.source_of(next, body.insts.len());
            if func.inputs(sum).all(|input| input == param || !body.defines(func, input)) {
                let readers = (0..body.insts.len())
                    .filter(reads)
                    .fold(0, |all: Positions, position| all | 1 << position);
                if readers & needed != 0 && readers & !needed == own {
                    early |= own;
                }
            }
        }
        (early.count_ones() < body.insts.len() as u32 && (early & read_late).count_ones() <= MOST_CROSSING)
            .then_some(early)
    }
}

fn members(positions: Positions) -> impl Iterator<Item = usize> {
    let rest = std::iter::successors(Some(positions), |rest| Some(rest & rest.wrapping_sub(1)));
    rest.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}
