//! Unrolls counted loops of one block, to give the scheduler independent work.
//!
//! ```text
//! preheader:  if too few iterations, go to remainder
//! main:       several iterations with no tests; repeat while as many are left
//! check:      if the last of them would have left the loop, go to exit
//! remainder:  the loop as it was
//! ```
//!
//! The count only has to be a lower bound, because the loop's own test decides when it ends.

use tilec_mir::*;

use crate::body::{Args, Body, Budget, Copier};
use crate::estimate::Timeline;
use crate::induction::{Count, Induction};
use crate::linear::Linear;
use crate::nest::{Nest, Placement};
use crate::pipeline::Stages;
use crate::remarks::{Decision, FORBIDDEN, UNCOUNTED, Verb, may_grow, require};
use tilec_flow::remove_dead;

/// The iterations assumed of a loop whose count is not constant.
pub(super) const USUAL_ITERATIONS: f32 = 32.0;
/// The cycles that the extra branches cost each time that the loop is entered.
const ENTRY_CYCLES: f32 = 6.0;
/// A loop that repeats less often than this would seldom get past the remainder.
const LEAST_REPEAT_PROBABILITY: f32 = 0.87;
/// From this many moves between its variables on, a loop is charged for only half of its size.
const MANY_MOVES: usize = 4;
/// The chance that the main loop is entered.
pub(super) const MAIN_PROBABILITY: f32 = 0.85;

const TOO_SHORT: &str = "it is expected to run only a few times";
const UNROLLED: Verb = Verb("unrolled");
const FACTOR: PassOption = PassOption::number(
    "factor",
    0,
    (0, 64),
    "The copies of each counted loop without a pragma, or 0 for the best",
);
/// The options of [`unroll`].
pub const UNROLL_OPTIONS: &[PassOption] = &[FACTOR];

/// Unrolls the loops where that saves enough cycles for the code that it adds.
pub fn unroll(func: &mut Function, cx: &Context<'_>) {
    let level = cx.level(func);
    let factor = FACTOR.get(cx) as i32;
    if let Err(reason) =
        if factor > 0 { Ok(()) } else { may_grow(func, cx) }.and_then(|()| Body::may_be_in(func))
    {
        return UNROLLED.explain_all(func, reason);
    }
    let Some(nest) = Nest::with_preheaders(func) else { return };
    let mut planner = Planner {
        level,
        factor,
        timeline: Timeline::new(&func.target.costs),
        budget: Budget::new(func, level),
    };
    let (mut induction, mut placement, mut unrolled) = (Induction::default(), Placement::default(), 0);
    for body in Body::all(func, &nest, UNROLLED) {
        let count = body.analyze(func, &mut induction).ok_or(UNCOUNTED);
        let choice = count.and_then(|count| Ok((planner.choose(func, &body, &induction, &count)?, count)));
        let Some((copies, count)) = UNROLLED.or_explain(func, body.block, choice) else { continue };
        UNROLLED.done(func, body.block, format_args!(" by a factor of {copies}"));
        let unroller = Unroller { body: &body, count: &count, induction: &induction, copies };
        unroller.rewrite(func, &mut placement);
        unrolled += 1;
    }
    if placement.apply(func) {
        remove_dead(func, cx);
    }
    cx.count("unroll.loops", unrolled);
}

struct Planner<'a> {
    level: OptLevel,
    factor: i32,
    timeline: Timeline<'a>,
    budget: Budget,
}

impl Planner<'_> {
    /// The number of copies, if any number beats both the plain and the pipelined loop.
    fn choose(
        &mut self,
        func: &Function,
        body: &Body,
        induction: &Induction,
        count: &Count,
    ) -> Decision<i32> {
        let longest = func.target.costs.longest_unrolled_loop;
        let (longest, least_gain) =
            if self.level >= OptLevel::O3 { (2 * longest, 0.97) } else { (longest, 0.86) };
        let size = if body.moves(1) >= MANY_MOVES { body.insts.len() / 2 } else { body.insts.len() };
        let known = count.iterations(func);
        let pragma = i32::from(func[body.block].hints.unroll);
        require(pragma != 1, FORBIDDEN)?;
        if let asked @ 1.. = if pragma > 0 { pragma } else { self.factor } {
            require(asked > 1, "the factor is 1")?;
            return Some(known.map_or(asked, |known| asked.min(known / 2)))
                .filter(|&copies| copies > 1)
                .ok_or(TOO_SHORT);
        }
        require(2 * size <= longest, "its body is too long")?;
        require(body.repeat_probability >= LEAST_REPEAT_PROBABILITY, TOO_SHORT)?;
        require(self.budget.allows(2 * size), "the function has grown enough")?;
        let plain = self.timeline.unrolled(func, body, 1) as f32;
        let iterations = known.map_or(USUAL_ITERATIONS, |known| known as f32);
        let mut choices = smallvec::SmallVec::<[(i32, f32); 4]>::new();
        for copies in [2, 3, 4, 8] {
            let (left_over, entry) = match known {
                Some(known) if known < 2 * copies => break,
                Some(known) => ((known % copies) as f32, 0.0),
                None => ((copies - 1) as f32 / 2.0, ENTRY_CYCLES),
            };
            let growth = size * copies as usize;
            if growth > longest || !self.budget.allows(growth) {
                break;
            }
            if copies == 3 && left_over > 0.0 {
                continue;
            }
            let each = self.timeline.unrolled(func, body, copies as usize) as f32 / copies as f32;
            let cycles = (iterations - left_over) * each + left_over * plain + entry;
            choices.push((copies, cycles));
        }
        // More copies must gain as much again.
        let best_against = |each: f32| {
            let better = |best: (Option<i32>, f32), &(copies, cycles): &(i32, f32)| {
                if cycles < best.1 * least_gain { (Some(copies), cycles) } else { best }
            };
            choices.iter().fold((None, iterations * each), better).0
        };
        best_against(plain).ok_or("it would save too few cycles")?;
        let pipelined = Stages::choose(func, body, induction, Some(count), &mut self.timeline);
        let copies = best_against(pipelined.map_or(plain, |stages| stages.cycles))
            .ok_or("pipelining gains as much")?;
        self.budget.spend(size * copies as usize);
        Ok(copies)
    }
}

struct Unroller<'a> {
    body: &'a Body,
    count: &'a Count,
    induction: &'a Induction,
    copies: i32,
}

impl Unroller<'_> {
    fn rewrite(&self, func: &mut Function, placement: &mut Placement) {
        let Self { body, count, copies, .. } = *self;
        let known = count.iterations(func);
        let values = body.values(func);
        let [main, check] = [(); 2].map(|()| placement.new_block(func, body.block));
        let remainder = known.is_none().then(|| placement.new_block(func, body.block));
        let mut copier = Copier::default();

        let builder = &mut body.open(func);
        let surplus = count.surplus(builder, copies);
        let mut args = body.first.clone();
        args.push(surplus.emit(builder));
        let zero = builder.word(0);
        match remainder {
            Some(remainder) => {
                let is_enough = builder.compare(Predicate::Sge, args[body.first.len()], zero);
                builder.branch(is_enough, MAIN_PROBABILITY, (main, &args), (remainder, &body.first));
            }
            None => builder.jump(main, &args),
        }

        builder.block = main;
        copier.bind_params(builder, &body.params, main);
        let before = builder.func.add_param(main, builder.func.word_type());
        let after = builder.offset(before, -copies * count.stride());
        let shared = self.share_counter(builder, &mut copier, after);
        for copy in 0..copies {
            if copy > 0 {
                copier.advance(body);
            }
            copier.copy(builder, &body.insts);
        }
        let mut args = copier.all(&body.next);
        if let Some(position) = shared {
            args[position] = zero;
        }
        args.push(after);
        let is_enough = builder.compare(Predicate::Sge, after, zero);
        let repeat = known
            .map_or(body.repeat_probability.min(0.88), |known| 1.0 - 1.0 / (known / copies).max(3) as f32);
        builder.branch(is_enough, repeat, (main, &args), (check, &[]));
        sink_unneeded(builder, main, check);

        builder.block = check;
        if let Some(remainder) = remainder {
            let again: Args = copier.all(&body.next);
            let left_over = if copies == 2 { 0.45 } else { 0.55 };
            body.branch(
                builder,
                copier.get(body.condition),
                left_over,
                (remainder, &again),
                (body.block, &copier.all(&values)),
            );
            copier.copy_loop(builder, body, remainder, remainder_probability(copies), &values);
        } else {
            for _ in 0..known.unwrap_or(0) % copies {
                copier.advance(body);
                copier.copy(builder, &body.insts);
            }
            builder.jump(body.block, &copier.all(&values));
        }
        body.close(func, &values);
    }

    /// Derives a variable that counts down to a constant from the main loop's own counter, and gives
    /// the position of the parameter that is then unread.
    fn share_counter(&self, builder: &mut Builder<'_>, copier: &mut Copier, after: VReg) -> Option<usize> {
        let count = self.count;
        let Linear { terms, constant, .. } = self.induction.form(count.value)?;
        let [(param, 1)] = terms[..] else { return None };
        let bound = builder.as_int(count.bound).filter(|_| count.step < 0 && count.test == Predicate::Ne)?;
        let offset =
            i64::from((2 * self.copies - 1) * count.stride()).wrapping_add(bound).wrapping_sub(*constant);
        copier.bind(&[param], &[builder.offset(after, offset)]);
        self.body.params.iter().position(|&known| known == param)
    }
}

/// The chance that a loop which runs fewer than `limit` times goes round again.
pub(super) fn remainder_probability(limit: i32) -> f32 {
    match limit {
        ..=2 => 0.05,
        3..=4 => 0.55,
        _ => 0.7,
    }
}

/// Moves the computations that only the code after the loop `block` needs into its empty `exit`.
pub(super) fn sink_unneeded(func: &mut Function, block: Block, exit: Block) {
    let mut needed = rustc_hash::FxHashSet::default();
    let mut pending: Vec<VReg> = func.edge_args(block, 0).collect();
    let fixed = func[block].insts.iter().filter(|&&inst| !func.is_pure(inst));
    pending.extend(fixed.flat_map(|&inst| func.inputs(inst)));
    while let Some(value) = pending.pop() {
        if func.def_block(value) == Some(block) && needed.insert(value) {
            pending.extend(func.def_inst(value).into_iter().flat_map(|inst| func.inputs(inst)));
        }
    }
    for inst in std::mem::take(func.insts_mut(block)) {
        let stays = !func.is_pure(inst) || func.results(inst).any(|result| needed.contains(&result));
        func.append(if stays { block } else { exit }, inst);
    }
}
