//! Checks, before a loop starts, that its loads may pass the stores just before them.
//!
//! A store through a `char *` may change anything, so without this each iteration of a typical image
//! loop waits for the one before. The check is only about neighbouring iterations: a filter that reads
//! what it wrote three pixels ago passes.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::address_of;
use crate::body::Body;
use crate::induction::{Count, Induction};
use crate::linear::Linear;
use tilec_flow::own_address;

const MOST_PAIRS: usize = 64;
const MOST_WINDOWS: usize = 4;
/// A count and a drift within this many bits have a product that cannot overflow.
const COUNT_BITS: u32 = 18;
const DRIFT_BITS: u32 = 12;

/// Values that the distance from a load to a store must not take.
struct Window {
    /// The distance in the first iteration, without its constant part.
    distance: Linear,
    /// What each iteration adds to it.
    drift: Linear,
    least: i64,
    most: i64,
}

/// The conditions under which no load meets a store earlier in its iteration, or in the one before.
pub(super) struct Separation {
    windows: SmallVec<[Window; MOST_WINDOWS]>,
    /// The distance that the loop's counter covers and its stride, if any window drifts.
    span: Option<(Linear, i32)>,
}

impl Separation {
    /// None if there is nothing to gain, or the conditions are too many or cannot hold.
    pub fn of(func: &Function, body: &Body, induction: &Induction, count: Option<&Count>) -> Option<Self> {
        let accesses = || body.insts.iter().copied().enumerate().filter(|&(_, inst)| !func.is_pure(inst));
        let (stores, loads): (Vec<_>, Vec<_>) = accesses().partition(|&(_, inst)| func.may_write(inst));
        if stores.len() * loads.len() > MOST_PAIRS
            || accesses().any(|(_, inst)| func.access(inst).is_none_or(Access::is_ordered))
        {
            return None;
        }
        let mut separation = Self { windows: SmallVec::new(), span: None };
        let mut has_conflict = false;
        for (&(store_position, store), &(load_position, load)) in
            stores.iter().flat_map(|store| loads.iter().map(move |load| (store, load)))
        {
            let (written, read) = (func.access(store)?, func.access(load)?);
            if !func.may_alias(written, read) {
                continue;
            }
            has_conflict = true;
            let form = |inst, access| induction.form(own_address(func, address_of(func, inst)?, access));
            let (to, from) = (form(store, written)?, form(load, read)?);
            let (gap, step) = (to.clone().plus(from, -1), induction.step(from));
            let mut distance = induction.start(&gap);
            if store_position < load_position {
                separation.forbid(distance.clone(), induction.step(&gap), written.size, read.size)?;
            }
            distance = distance.plus(&step, -1);
            separation.forbid(distance, induction.step(&gap), written.size, read.size)?;
        }
        if separation.windows.iter().any(|window| window.drift.as_number() != Some(0)) {
            // Only a test for equality bounds the iterations from above.
            let count =
                count.filter(|count| count.test == Predicate::Ne && count.stride().count_ones() == 1)?;
            separation.span = Some((count.distance.clone(), count.stride()));
        }
        has_conflict.then_some(separation)
    }

    fn forbid(&mut self, mut distance: Linear, drift: Linear, store_size: u32, load_size: u32) -> Option<()> {
        let constant = std::mem::take(&mut distance.constant);
        let is_small = |number: i64| number.unsigned_abs() < 1 << DRIFT_BITS;
        let (least, most) = (
            (1 - i64::from(store_size)).checked_sub(constant)?,
            (i64::from(load_size) - 1).checked_sub(constant)?,
        );
        if distance.terms.is_empty() && drift.as_number() == Some(0) {
            return (!(least..=most).contains(&0)).then_some(());
        }
        if !drift.as_number().is_none_or(is_small) || least.unsigned_abs() >= 1 << COUNT_BITS {
            return None;
        }
        match self.windows.iter_mut().find(|window| window.distance == distance && window.drift == drift) {
            Some(window) => (window.least, window.most) = (window.least.min(least), window.most.max(most)),
            None => self.windows.push(Window { distance, drift, least, most }),
        }
        (self.windows.len() <= MOST_WINDOWS).then_some(())
    }

    /// Roughly the operations that [`Self::emit`] makes; 0 if the conditions always hold.
    pub fn cost(&self) -> usize {
        4 * self.windows.len() + if self.span.is_some() { 8 } else { 0 }
    }

    /// A word that is zero if the conditions hold.
    pub fn emit(&self, builder: &mut Builder<'_>) -> VReg {
        let mut failures = SmallVec::<[VReg; 8]>::new();
        let repeats = self.span.as_ref().map(|(distance, stride)| {
            let distance = distance.emit(builder);
            // A counter that steps over its bound goes on, so that fails too.
            let allowed = ((1i64 << COUNT_BITS) - 1) & !i64::from(stride - 1);
            failures.push(builder.binary_int(op::G_AND, distance, !allowed));
            if *stride == 1 {
                distance
            } else {
                builder.binary_int(op::G_LSHR, distance, stride.ilog2().into())
            }
        });
        // For each drift: how far it takes a distance up, and how far in all.
        let mut sweeps = SmallVec::<[(&Linear, Linear, Linear); 2]>::new();
        for window in &self.windows {
            if !sweeps.iter().any(|sweep| *sweep.0 == window.drift) {
                let (up, all) = repeats.map_or_else(Default::default, |repeats| {
                    sweep(builder, &window.drift, repeats, &mut failures)
                });
                sweeps.push((&window.drift, up, all));
            }
            let (_, up, all) =
                sweeps.iter().find(|sweep| *sweep.0 == window.drift).expect("it was just added");
            let highest = window.distance.clone().plus(up, 1).offset(-window.least).emit(builder);
            let width = all.clone().offset(window.most - window.least + 1).emit(builder);
            failures.push(builder.compare(Predicate::Ult, highest, width));
        }
        let any = failures.into_iter().reduce(|a, b| builder.binary(op::G_OR, a, b));
        any.unwrap_or_else(|| builder.word(0))
    }
}

/// The positive part and the magnitude of `drift × repeats`.
fn sweep(
    builder: &mut Builder<'_>,
    drift: &Linear,
    repeats: VReg,
    failures: &mut SmallVec<[VReg; 8]>,
) -> (Linear, Linear) {
    if let Some(drift) = drift.as_number() {
        let repeats = Linear::of(builder, repeats);
        return (repeats.times(drift.max(0)), repeats.times(drift.abs()));
    }
    let drift = drift.emit(builder);
    let magnitude = builder.unary(op::G_ABS, builder.word_type(), drift);
    failures.push(builder.binary_int(op::G_LSHR, magnitude, DRIFT_BITS.into()));
    let (total, zero) = (builder.binary(op::G_MUL, drift, repeats), builder.word(0));
    let [up, all] =
        [builder.binary(op::G_SMAX, total, zero), builder.unary(op::G_ABS, builder.word_type(), total)];
    (Linear::of(builder, up), Linear::of(builder, all))
}
