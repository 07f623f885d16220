//! Coalescing: joins values that are copied to each other and never live at once into *webs*, the
//! most frequent copy first. A web has one home, so the copies inside it vanish.

use petgraph::unionfind::UnionFind;
use smallvec::SmallVec;

use crate::values::{Home, LiveValue, Segment, ValueData, Values};

/// Joining takes time in proportion to this. Larger webs rely on getting the same register by a hint.
const MOST_SEGMENTS: usize = 2048;

/// A copy between two values, and its cost.
#[derive(Clone, Copy)]
pub(crate) struct Affinity {
    pub ends: [LiveValue; 2],
    pub weight: f32,
}

/// Forms the webs if `may_join`, and makes every record name leaders. Returns the copies that are left.
pub(crate) fn coalesce(values: &mut Values, may_join: bool) -> Vec<Affinity> {
    let mention = |index: u32| values.mentions[index as usize];
    let copies = values.copies.iter().map(|copy| ([mention(copy.mention), copy.partner], copy.weight));
    let transfers = values.transfers.iter().map(|transfer| ([transfer.from, transfer.to], transfer.weight));
    let mut affinities: Vec<Affinity> = copies
        .chain(transfers)
        .filter(|(ends, _)| ends.iter().all(|&end| values.data[end].home == Home::Undecided))
        .map(|(ends, weight)| Affinity { ends, weight })
        .collect();
    if !may_join || affinities.is_empty() {
        return affinities;
    }
    affinities.sort_by_key(|affinity| !affinity.weight.to_bits());
    // The representative of each web knows its leader, which is the member that has the segments.
    let mut webs = UnionFind::<u32>::new(values.data.len());
    let leader = |webs: &mut UnionFind<u32>, values: &Values, value: LiveValue| {
        values.data[LiveValue::from_u32(webs.find_mut(value.as_u32()))].leader
    };
    for affinity in &affinities {
        let [mut large, mut small] = affinity.ends.map(|end| leader(&mut webs, values, end));
        if values.data[large].segments.len() < values.data[small].segments.len() {
            std::mem::swap(&mut large, &mut small);
        }
        if large != small && should_join(&values.data[large], &values.data[small], affinity.weight) {
            join(values, large, small);
            webs.union(large.as_u32(), small.as_u32());
            values.data[LiveValue::from_u32(webs.find_mut(large.as_u32()))].leader = large;
        }
    }
    for value in values.data.keys() {
        values.data[value].leader = leader(&mut webs, values, value);
    }
    let data = &mut values.data;
    values.mentions.iter_mut().for_each(|value| *value = data[*value].leader);
    values.transfers.retain_mut(|transfer| {
        (transfer.from, transfer.to) = (data[transfer.from].leader, data[transfer.to].leader);
        transfer.from != transfer.to
    });
    affinities.retain_mut(|affinity| {
        affinity.ends = affinity.ends.map(|end| data[end].leader);
        affinity.ends[0] != affinity.ends[1]
    });
    affinities
}

fn should_join(large: &ValueData, small: &ValueData, weight: f32) -> bool {
    // In a web, a constant could not be made again in place of being spilled.
    if large.backing != small.backing || large.segments.len() > MOST_SEGMENTS {
        return false;
    }
    for (crossing, other) in [(large, small), (small, large)] {
        // The web would want a callee-saved register, which is no good to `other`.
        if crossing.call_weight > 0.0
            && other.call_weight == 0.0
            && (other.is_frameless || other.fixed_weight > weight * 1.01)
        {
            return false;
        }
    }
    let mut rest = &large.segments[..];
    small.segments.iter().all(|segment| {
        rest = &rest[rest.partition_point(|earlier| earlier.end <= segment.start)..];
        rest.first().is_none_or(|next| segment.end <= next.start)
    })
}

fn join(values: &mut Values, large: LiveValue, small: LiveValue) {
    let absorbed = &mut values.data[small];
    (absorbed.leader, absorbed.home) = (large, Home::Unused);
    let added = std::mem::take(&mut absorbed.segments);
    let ValueData { weight, call_weight, fixed_weight, is_frameless, .. } = *absorbed;
    let web = &mut values.data[large];
    web.weight += weight;
    web.call_weight += call_weight;
    web.fixed_weight += fixed_weight;
    web.is_frameless |= is_frameless;
    web.def_weight = f32::INFINITY;
    if added.len() > 8 {
        web.segments.extend_from_slice(&added);
        web.segments.sort_by_key(|segment| segment.start);
    } else {
        added.into_iter().for_each(|segment| insert(&mut web.segments, segment));
    }
}

fn insert(segments: &mut SmallVec<[Segment; 2]>, new: Segment) {
    let index = segments.partition_point(|earlier| earlier.start < new.start);
    let follows = index > 0 && segments[index - 1].end == new.start;
    let precedes = segments.get(index).is_some_and(|next| next.start == new.end);
    match (follows, precedes) {
        (true, true) => segments[index - 1].end = segments.remove(index).end,
        (true, false) => segments[index - 1].end = new.end,
        (false, true) => segments[index].start = new.start,
        (false, false) => segments.insert(index, new),
    }
}
