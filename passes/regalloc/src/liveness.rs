//! Finds where each value is live, by walking back from its reads to its definition.
//!
//! A value that is live anywhere in a loop which does not define it is live in all of it, so the
//! walk steps over loops. It has a budget in proportion to the function, which only runs out if
//! far more values are live than there are registers; the values left over stay in memory.
//!
//! A value that is live on both sides of the frame's border is split in two there, so that it can
//! have a callee-saved register inside and leave the other paths without a frame.

use tilec_mir::{Block, EntityRef, Function};

use crate::flow::Flow;
use crate::values::{Home, LiveValue, NONE, Segment, Site, Transfer, ValueData, Values};

const STEPS_PER_POINT: usize = 32;

/// Completes the segments and weights of all values.
pub(crate) fn compute(func: &Function, flow: &Flow, values: &mut Values) {
    if !values.far_uses.is_empty() {
        let mut walk = Walk {
            func,
            flow,
            budget: values.end() as usize * STEPS_PER_POINT,
            live_in: vec![NONE; flow.order.len()],
            covered: vec![NONE; flow.loops.iter().len()],
            pending: Vec::new(),
            found: [Vec::new(), Vec::new()],
            crossings: Vec::new(),
        };
        let transfers = values.transfers.len();
        for value in values.data.keys() {
            if values.data[value].far_uses != NONE {
                walk.extend(values, value);
            }
        }
        if values.transfers.len() > transfers {
            values.transfers.sort_by_key(|transfer| transfer.edge);
        }
    }
    weigh(values);
}

fn weigh(values: &mut Values) {
    for wish in &values.fixed {
        values.data[values.mentions[wish.mention as usize]].fixed_weight += wish.weight;
    }
    // For each pair of points, the number of calls before it. A call's point is odd.
    let mut calls_before = Vec::new();
    if values.calls.len() > 1 {
        calls_before.reserve(values.end() as usize / 2 + 1);
        for (number, call) in values.calls.iter().enumerate() {
            calls_before.resize(call.point.min(values.end()) as usize / 2 + 1, number as u32);
        }
    }
    let weight_before = |point: u32| values.calls[calls_before[point as usize / 2] as usize].weight_before;
    for data in values.data.values_mut() {
        if !data.is_read {
            data.home = Home::Unused;
        } else if !calls_before.is_empty() {
            let weights =
                data.segments.iter().map(|segment| weight_before(segment.end) - weight_before(segment.start));
            data.call_weight = weights.sum::<f64>() as f32;
        }
    }
}

struct Walk<'a> {
    func: &'a Function,
    flow: &'a Flow,
    budget: usize,
    /// For each position and each loop, the last value that was found live into it.
    live_in: Vec<u32>,
    covered: Vec<u32>,
    pending: Vec<Block>,
    /// The segments on the definition's side of the border, and those on the other.
    found: [Vec<Segment>; 2],
    /// The edges across the border on which the value is live.
    crossings: Vec<(Block, u32)>,
}

impl Walk<'_> {
    fn extend(&mut self, values: &mut Values, value: LiveValue) {
        if !self.explore(values, value) {
            let whole = Segment { start: 0, end: values.end() };
            let data = &mut values.data[value];
            (data.segments[0], data.home) = (whole, Home::Backing);
            return;
        }
        let is_frameless = values.data[value].is_frameless;
        let mut twin = value;
        if !self.found[1].is_empty() {
            twin = values.data.next_key();
            let data = &mut values.data[value];
            let fresh = ValueData::new(twin, data.block, !is_frameless, data.class);
            let other =
                ValueData { backing: data.backing, fetch_cost: data.fetch_cost, is_read: true, ..fresh };
            data.def_weight = f32::INFINITY;
            values.data.push(other);
            store(&mut self.found[1], &mut values.data[twin]);
        }
        store(&mut self.found[0], &mut values.data[value]);
        let part_in = |block| if self.flow.is_frameless(block) == is_frameless { value } else { twin };
        let mut next = values.data[value].far_uses;
        while let Some(far) = values.far_uses.get(next as usize) {
            let part = part_in(far.block);
            match far.site {
                Site::Mention(index) => {
                    values.mentions[index as usize] = part;
                    values.data[part].weight += self.flow.cost(far.block, 1.0);
                }
                Site::Transfer(index) => values.transfers[index as usize].from = part,
            }
            next = far.next;
        }
        for &(source, index) in &self.crossings {
            let edge = self.func[source].edges[index as usize];
            values.transfers.push(Transfer {
                edge: (self.flow.position(source) as u32, index),
                from: part_in(source),
                to: part_in(edge.target),
                weight: self.flow.cost(source, edge.probability),
            });
        }
    }

    /// Fills `found` and `crossings`. Returns false if the budget ran out.
    fn explore(&mut self, values: &Values, value: LiveValue) -> bool {
        let (flow, data, stamp) = (self.flow, &values.data[value], value.as_u32());
        let side = |block| usize::from(flow.is_frameless(block) != data.is_frameless);
        self.found.iter_mut().for_each(Vec::clear);
        self.crossings.clear();
        self.pending.clear();
        let mut first = data.segments[0];
        let mut next = data.far_uses;
        while let Some(far) = values.far_uses.get(next as usize) {
            let position = flow.position(far.block);
            self.found[side(far.block)].push(Segment { start: values.starts[position], end: far.end });
            if std::mem::replace(&mut self.live_in[position], stamp) != stamp {
                self.pending.push(far.block);
            }
            next = far.next;
        }
        'blocks: while let Some(mut block) = self.pending.pop() {
            let (loops, mut skipped) = (&flow.loops, 0..0);
            let mut around = loops.innermost(block);
            while let Some(this) = around.filter(|&this| !loops.contains(this, data.block)) {
                if std::mem::replace(&mut self.covered[this.index()], stamp) == stamp {
                    continue 'blocks;
                }
                (block, skipped, around) = (loops.header(this), flow.extent(this), loops.parent(this));
                self.budget = self.budget.saturating_sub(1);
            }
            if !skipped.is_empty() {
                self.found[side(block)].push(values.span(skipped.clone()));
            }
            let incoming = flow.cfg.incoming(block);
            let Some(left) = self.budget.checked_sub(incoming.len()) else { return false };
            self.budget = left;
            for &(source, index) in incoming {
                let position = flow.position(source);
                if side(source) != side(block) {
                    self.crossings.push((source, index));
                }
                if source == data.block {
                    first.end = values.starts[position + 1];
                } else if !skipped.contains(&position) {
                    let (found, whole) = (&mut self.found[side(source)], values.span(position..position + 1));
                    // Most steps lead to the block just before, so most segments are joined without sorting.
                    match found.last_mut() {
                        Some(last) if last.start == whole.end => last.start = whole.start,
                        _ => found.push(whole),
                    }
                    if std::mem::replace(&mut self.live_in[position], stamp) != stamp {
                        self.pending.push(source);
                    }
                }
            }
        }
        self.found[0].push(first);
        true
    }
}

/// Gives `data` the union of `found`.
fn store(found: &mut [Segment], data: &mut ValueData) {
    // The walk goes backwards, so this leaves little to sort.
    found.reverse();
    found.sort_unstable_by_key(|segment| segment.start);
    data.segments.clear();
    for &segment in &*found {
        match data.segments.last_mut() {
            Some(last) if segment.start <= last.end => last.end = last.end.max(segment.end),
            _ => data.segments.push(segment),
        }
    }
}
