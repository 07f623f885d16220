//! Decides which webs live in memory because too many are live at once, and gives out stack slots.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use tilec_mir::{Bank, Function, Slot, VReg};

use crate::values::{Home, LiveValue, Place, Point, Values};

/// In cycles, with bundles: a reload is often waited for, and a constant often finds empty slots.
pub(crate) const RELOAD_COST: f32 = 1.5;
const REMAKE_COST: f32 = 0.5;

/// The cost of making `constant` again.
pub(crate) fn remake_cost(func: &Function, constant: VReg) -> f32 {
    match func.as_int(constant) {
        _ if func.target.bundles.is_some() => REMAKE_COST,
        Some(number) if func.target.costs.fits_add(number) => 1.0,
        _ => 2.0,
    }
}

/// Sends webs of `bank` to memory until at most `limit` are live anywhere, and returns the most that then are.
///
/// One sweep evicts, wherever the limit is passed, the web that gains least for each point that it
/// covers. Afterwards the segments add up to at most `limit` times the function, which is what keeps
/// the assignment linear.
pub(crate) fn relieve_pressure(values: &mut Values, bank: Bank, limit: usize) -> usize {
    let mut changes = vec![0i32; values.end() as usize + 1];
    let undecided =
        || values.data.iter().filter(|(_, web)| web.home == Home::Undecided && web.class.bank == bank);
    for segment in undecided().flat_map(|(_, web)| &web.segments) {
        changes[segment.start as usize] += 1;
        changes[segment.end as usize] -= 1;
    }
    let (_, peak) =
        changes.iter().fold((0, 0), |(live, peak), change| (live + change, peak.max(live + change)));
    if peak as usize <= limit {
        return peak as usize;
    }
    let mut segments = Vec::new();
    for (value, web) in undecided() {
        let length: Point = web.segments.iter().map(|segment| segment.end - segment.start).sum();
        // Around its own instruction a spilled value still needs a register.
        let density = if length <= 3 { f32::INFINITY } else { web.weight * web.fetch_cost / length as f32 };
        segments.extend(web.segments.iter().map(|&segment| (segment, density.to_bits(), value)));
    }
    segments.sort_unstable();
    let mut live: Vec<(u32, Point, LiveValue)> = Vec::with_capacity(limit + 1);
    for (segment, density, value) in segments {
        if values.data[value].home != Home::Undecided {
            continue;
        }
        if live.len() >= limit {
            live.retain(|&(_, end, web)| end > segment.start && values.data[web].home == Home::Undecided);
        }
        live.push((density, segment.end, value));
        if live.len() > limit
            && let Some(cheapest) = (0..live.len()).min_by_key(|&index| live[index].0)
        {
            values.data[live.swap_remove(cheapest).2].home = Home::Backing;
        }
    }
    limit
}

/// Gives a slot to each web that needs one, and returns their number. Webs that lie wholly apart share.
pub(crate) fn assign_slots(func: &mut Function, values: &mut Values) -> usize {
    let mut webs: Vec<(Point, Point, LiveValue)> = (values.data.iter())
        .filter(|(_, web)| matches!(web.home, Home::Backing | Home::Saved(_)) && web.backing.is_none())
        .map(|(value, web)| (web.segments[0].start, web.segments[web.segments.len() - 1].end, value))
        .collect();
    webs.sort_unstable();
    let mut pool = SlotPool::default();
    for &(start, end, value) in &webs {
        let slot = pool.take(func, values.data[value].class.bytes, start, end);
        values.data[value].backing = Some(Place::Slot(slot));
    }
    webs.len()
}

/// Spill slots by their size, each with the last point that needs it.
#[derive(Default)]
pub(crate) struct SlotPool(BTreeMap<u8, BinaryHeap<Reverse<(Point, Slot)>>>);

impl SlotPool {
    /// A slot that is free from `start` to `end`. Requests must come in the order of their starts.
    pub fn take(&mut self, func: &mut Function, bytes: u8, start: Point, end: Point) -> Slot {
        // A second return finds the slots as the code after the first one left them.
        let may_share = !func.attributes.calls_returns_twice();
        let in_use = self.0.entry(bytes).or_default();
        let is_free = in_use.peek().is_some_and(|Reverse((until, _))| may_share && *until < start);
        let reused = if is_free { in_use.pop() } else { None };
        let slot = reused.map_or_else(|| func.frame.add_spill(bytes.into()), |Reverse((_, slot))| slot);
        in_use.push(Reverse((end, slot)));
        slot
    }
}
