//! Runs simple loops over bytes or half words a whole word at a time.
//!
//! ```text
//! preheader:  if the loop is short or its arrays overlap, go to scalar
//! aligning:   single iterations, until the first store's address is that of a word
//! vector:     one word of each array
//! scalar:     the loop as it was, which always runs the last iteration
//! ```
//!
//! Other arrays are read as aligned words, and each pair of those is shifted into place. The word
//! that is read ahead holds an element of a later iteration, so no page is touched in vain.

mod bytes;
mod lanes;
mod plan;
mod sums;
mod unaligned;

use tilec_mir::*;

use self::lanes::Lanes;
use self::plan::{NOT_NARROW, Plan, WINDOW};
pub use self::unaligned::widen_loads;
use super::PackedUnit;
use super::body::{Args, Body, Copier};
use super::induction::Induction;
use super::linear::Linear;
use super::nest::{Nest, Placement};
use super::remarks::{FORBIDDEN, Verb, may_grow, require};
use super::unroll::{MAIN_PROBABILITY, remainder_probability};

const VECTORIZED: Verb = Verb("vectorized");
/// The words that a loop must cover to be worth the checks.
const LEAST_WORDS: i32 = 4;
/// Below a half, because a long loop can afford a mispredicted branch and a short one cannot.
const LONG_PROBABILITY: f32 = 0.48;
/// The chance of repeating for a scalar loop that may have to do all the work: enough to be pipelined.
const FALLBACK_PROBABILITY: f32 = 0.78;

/// Vectorizes counted loops of one block whose accesses all have one size and move up by it.
pub fn vectorize(func: &mut Function, cx: &Context<'_>, unit: &PackedUnit) {
    let is_narrow = |access: &Access| matches!(access.size, 1 | 2);
    let is_candidate = |&block: &Block| {
        func.successors(block).any(|next| next == block)
            && func[block].insts.iter().any(|&inst| func.access(inst).is_some_and(is_narrow))
    };
    let has_narrow = || require(func.layout.iter().any(is_candidate), NOT_NARROW);
    if let Err(reason) = may_grow(func, cx).and_then(|()| Body::may_be_in(func)).and_then(|()| has_narrow()) {
        return VECTORIZED.explain_all(func, reason);
    }
    let Some(nest) = Nest::with_preheaders(func) else { return };
    let (mut induction, mut placement, mut vectorized) = (Induction::default(), Placement::default(), 0);
    for body in Body::all(func, &nest, VECTORIZED) {
        let plan = require(!func[body.block].hints.no_vectorize, FORBIDDEN)
            .and_then(|()| Plan::of(func, &body, &mut induction));
        let built = plan.and_then(|plan| {
            Ok((
                Kernel::build(func, unit, &body, &plan)
                    .ok_or("some of its arithmetic cannot be done in lanes")?,
                plan,
            ))
        });
        if let Some((kernel, plan)) = VECTORIZED.or_explain(func, body.block, built) {
            VECTORIZED.done(func, body.block, format_args!(", {} elements at a time", plan.ty.lanes()));
            kernel.install(func, &body, &plan, &induction, &mut placement);
            vectorized += 1;
        }
    }
    placement.apply(func);
    cx.count("vectorize.loops", vectorized);
}

/// The vector loop, before anything leads to it.
///
/// Its parameters are each stream's pointer, followed for a shifted stream by its true address and the
/// word read ahead; then each reduction's accumulator; then the count.
struct Kernel {
    block: Block,
    /// What it passes to itself, but for the count.
    next: Args,
}

impl Kernel {
    fn build(func: &mut Function, unit: &PackedUnit, body: &Body, plan: &Plan) -> Option<Self> {
        let block = func.new_detached_block();
        func[block].hints = func[body.block].hints;
        let mut lanes = Lanes::new(Builder::new(func, block), unit, body, plan.ty);
        let (mut next, mut pointers) = (Args::new(), Args::new());
        for stream in &plan.streams {
            let builder = &mut lanes.builder;
            let pointer = builder.add_param(block, Type::S32);
            pointers.push(pointer);
            next.push(pointer);
            if stream.is_store {
                continue;
            }
            let mut word = builder.load(op::G_LOAD, Type::S32, pointer, stream.access);
            if stream.is_shifted {
                let [address, earlier] = [(); 2].map(|()| builder.add_param(block, Type::S32));
                next.extend([address, word]);
                word = unit.funnel(builder, earlier, word, address);
            }
            let vector = builder.unary(op::G_BITCAST, plan.ty, word);
            lanes.define(lanes.builder.result(stream.inst), vector);
        }
        for reduction in &plan.reductions {
            let accumulator = lanes.builder.add_param(block, Type::S32);
            next.push(lanes.accumulate(reduction, accumulator)?);
        }
        for (stream, &pointer) in plan.streams.iter().zip(&pointers).filter(|(stream, _)| stream.is_store) {
            let vector = lanes.low(lanes.builder.input(stream.inst, 0))?;
            let word = lanes.builder.unary(op::G_BITCAST, Type::S32, vector);
            lanes.builder.store(word, pointer, stream.access);
        }
        for value in next.iter_mut().filter(|value| pointers.contains(value)) {
            *value = lanes.builder.offset(*value, 4);
        }
        Some(Self { block, next })
    }

    fn install(
        mut self,
        func: &mut Function,
        body: &Body,
        plan: &Plan,
        induction: &Induction,
        placement: &mut Placement,
    ) {
        let [checking, aligning, single, setup] = [(); 4].map(|()| placement.new_block(func, body.block));
        placement.before(body.block, self.block);
        let finish = placement.new_block(func, body.block);
        let (lanes, stride) = (plan.ty.lanes() as i32, plan.count.stride());
        let builder = &mut body.open(func);
        let zero = builder.word(0);

        // Negative unless there are iterations for the alignment, a few words and the scalar loop.
        let surplus = plan.count.surplus(builder, LEAST_WORDS * lanes).emit(builder);
        let is_long = builder.compare(Predicate::Sge, surplus, zero);
        builder.branch(is_long, LONG_PROBABILITY, (checking, &[]), (body.block, &body.first));

        builder.block = checking;
        let mut verdict = None;
        for check in &plan.checks {
            let failure = check.emit(builder);
            verdict = Some(verdict.map_or(failure, |verdict| builder.binary(op::G_OR, verdict, failure)));
        }
        let args: Args = body.first.iter().copied().chain([surplus]).collect();
        match verdict.map(|verdict| builder.compare(Predicate::Sge, verdict, zero)) {
            Some(passes) => {
                builder.branch(passes, MAIN_PROBABILITY, (aligning, &args), (body.block, &body.first))
            }
            None => builder.jump(aligning, &args),
        }

        builder.block = aligning;
        let mut copier = Copier::default();
        copier.bind_params(builder, &body.params, aligning);
        let surplus = builder.add_param(aligning, Type::S32);
        let entered = copier.all(&body.params);
        let address = |builder: &mut Builder<'_>, form: &Linear| {
            let terms = form.terms.iter().map(|&(term, factor)| {
                (
                    body.params
                        .iter()
                        .position(|&param| param == term)
                        .map_or(term, |position| entered[position]),
                    factor,
                )
            });
            form.with_terms(terms.collect()).emit(builder)
        };
        let anchor = address(builder, &plan.streams[plan.anchor].address);
        let misalignment = builder.binary_int(op::G_AND, anchor, 3);
        let is_aligned = builder.compare(Predicate::Eq, misalignment, zero);
        builder.branch(is_aligned, 0.7, (setup, &[]), (single, &[]));

        builder.block = single;
        copier.copy(builder, &body.insts);
        let args: Args =
            copier.all(&body.next).into_iter().chain([builder.offset(surplus, -stride)]).collect();
        builder.jump(aligning, &args);

        builder.block = setup;
        let mut args = Args::new();
        for (index, stream) in plan.streams.iter().enumerate() {
            let start = if index == plan.anchor { anchor } else { address(builder, &stream.address) };
            if stream.is_shifted {
                let aligned = builder.binary_int(op::G_AND, start, -4);
                args.extend([
                    builder.offset(aligned, 4),
                    start,
                    builder.load(op::G_LOAD, Type::S32, aligned, stream.access),
                ]);
            } else {
                args.push(start);
            }
        }
        args.extend(
            plan.reductions
                .iter()
                .map(|reduction| reduction.start(builder, plan.ty, entered[reduction.position])),
        );
        // The iterations that are known to follow the next one, in whole words.
        let distance = builder.offset(surplus, (LEAST_WORDS * lanes - 1) * stride);
        let words = builder.binary_int(op::G_LSHR, distance, (stride * lanes).ilog2().into());
        args.push(words);
        builder.jump(self.block, &args);

        builder.block = self.block;
        let accumulators: Args = self.next[self.next.len() - plan.reductions.len()..].into();
        let left = builder.add_param(self.block, Type::S32);
        let left = builder.offset(left, -1);
        self.next.push(left);
        let goes_on = builder.compare(Predicate::Ne, left, zero);
        builder.branch(goes_on, body.repeat_probability.min(0.9), (self.block, &self.next), (finish, &[]));
        pass_on_unchanged(builder, self.block, setup);

        builder.block = finish;
        let mut args = entered.clone();
        for (arg, &param) in args.iter_mut().zip(&body.params) {
            if let Some(variable) = induction.variable(param) {
                let moved =
                    Linear::of(builder, words).times(variable.step.constant.wrapping_mul(lanes.into()));
                *arg = moved.plus(&Linear::of(builder, *arg), 1).emit(builder);
            }
        }
        for (reduction, accumulator) in plan.reductions.iter().zip(accumulators) {
            args[reduction.position] = reduction.finish(builder, plan.ty, accumulator);
        }
        builder.jump(body.block, &args);

        let repeat =
            if plan.checks.is_empty() { remainder_probability(lanes + 1) } else { FALLBACK_PROBABILITY };
        func[body.block].edges[body.staying].probability = repeat;
        func[body.block].edges[1 - body.staying].probability = 1.0 - repeat;
        func[body.block].weighted = true;
    }
}

/// Replaces each parameter that the loop `block` never changes by its first value.
fn pass_on_unchanged(func: &mut Function, block: Block, preheader: Block) {
    let params = func[block].params.clone();
    let changes: Vec<bool> =
        func.edge_args(block, 0).zip(&params).map(|(next, &param)| next != param).collect();
    let first: Args = func.edge_args(preheader, 0).collect();
    for position in (0..params.len()).rev().filter(|&position| !changes[position]) {
        func.replace(params[position], first[position]);
        func[block].params.remove(position);
    }
    for source in [block, preheader] {
        func.retain_edge_args(source, 0, |position| changes[position]);
    }
}

/// A condition on two arrays that is only known at run time.
enum Check {
    /// The distance must not be from `low` to [`WINDOW`], exclusive.
    Apart { distance: Linear, low: i32 },
    /// The distance must be a multiple of a word.
    EquallyAligned(Linear),
}

impl Check {
    /// Whether it holds, if that is known now.
    fn outcome(&self) -> Option<bool> {
        match self {
            Self::Apart { distance, low } => {
                Some(!(i64::from(*low)..WINDOW.into()).contains(&distance.as_number()?))
            }
            Self::EquallyAligned(distance) => Some(distance.as_number()? % 4 == 0),
        }
    }

    /// A word that is negative if it fails.
    fn emit(&self, builder: &mut Builder<'_>) -> VReg {
        match self {
            Self::Apart { distance, low } => {
                let (distance, limit) =
                    (distance.clone().offset(-low).emit(builder), builder.word(WINDOW - low));
                let fails = builder.compare(Predicate::Ult, distance, limit);
                builder.unary(op::G_SEXT, Type::S32, fails)
            }
            Self::EquallyAligned(distance) => {
                let distance = distance.emit(builder);
                let (zero, rest) = (builder.word(0), builder.binary_int(op::G_AND, distance, 3));
                builder.binary(op::G_SUB, zero, rest)
            }
        }
    }
}
