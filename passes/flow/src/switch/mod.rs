//! Lowers each `G_SWITCH` to branches and tables.
//!
//! The sorted cases are grouped into clusters. A search tree, balanced by probability, narrows
//! them to a few, which are tested in turn with the likeliest first. Such a chain is cheap, since
//! every test but the last goes the way of its hint.

mod clusters;
mod dispatch;

use std::ops::Range;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_mir::{Block, Builder, Context, Edge, Function, OptLevel, Predicate, Type, VReg, op};

use clusters::{Case, Cluster, Limits, MASK_BITS, MOST_CLASS_ENTRIES, Method};

/// The index of the default among a switch's destinations.
const DEFAULT: usize = 0;
/// The most clusters that are tested one after another.
const LONGEST_CHAIN: usize = 5;
/// Keeps a case that is never expected from making the tree a list.
const LEAST_PROBABILITY: f32 = 1e-6;

/// Replaces every `G_SWITCH`. It must run before legalization.
pub fn lower_switch(func: &mut Function, cx: &Context<'_>) {
    let limits = match cx.level(func) {
        OptLevel::O0 | OptLevel::O1 => Limits { least_cases: 5, entries_per_case: 4, spare_entries: 4 },
        OptLevel::O2 | OptLevel::O3 => Limits { least_cases: 7, entries_per_case: 16, spare_entries: 224 },
    };
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if func[func.terminator(block)].opcode == op::G_SWITCH {
            lower(func, block, limits, cx.options.pic);
            cx.count("lower-switch.switches", 1);
        }
    }
}

/// A block with its arguments.
type Destination = (Block, SmallVec<[VReg; 2]>);

/// A switch that has been taken out of its block.
struct Switch {
    /// The value, in 32 or 64 bits.
    value: VReg,
    /// The distinct destinations.
    destinations: Vec<Destination>,
    cases: Vec<Case>,
    /// False if a value that matches no case is undefined behaviour.
    has_default: bool,
    weighted: bool,
    pic: bool,
    limits: Limits,
}

/// A part of the search that still needs its code.
struct Search {
    block: Block,
    clusters: Range<usize>,
    /// The least and greatest value that can get here.
    bounds: (i64, i64),
    /// The probability of getting here and going to the default.
    stray: f32,
}

fn lower(func: &mut Function, block: Block, limits: Limits, pic: bool) {
    let inst = func.terminator(block);
    let (value, keys): (VReg, Vec<VReg>) = (func.input(inst, 0), func.inputs(inst).skip(1).collect());
    let (destinations, exits) = distinct_destinations(func, block);
    let has_default = func[func[destinations[DEFAULT].0].insts[0]].opcode != op::UNREACHABLE;
    let weighted = func[block].weighted;
    func.insts_mut(block).pop();
    func[block].edges.clear();
    let mut switch = Switch { value, destinations, cases: Vec::new(), has_default, weighted, pic, limits };
    let builder = &mut Builder::new(func, block);
    if builder.ty(value).bits() > 64 {
        return switch.compare_each(builder, &keys, &exits);
    }
    let (numbers, bounds) = switch.widen(builder, &keys);
    let bounds = greatest(func, value).map_or(bounds, |greatest| (0, greatest));
    let stray = switch.collect_cases(&numbers, &exits, bounds);
    let clusters = clusters::find(&switch.cases, limits, |cases| switch.can_look_up(func, cases));
    let mut pending = vec![Search { block, clusters: 0..clusters.len(), bounds, stray }];
    while let Some(search) = pending.pop() {
        if search.clusters.len() <= LONGEST_CHAIN {
            switch.test_in_turn(func, &search, &clusters[search.clusters.clone()]);
        } else {
            // The lower half goes first, so that blocks lie in memory in the order that passes visit them.
            pending.extend(switch.bisect(func, &search, &clusters).into_iter().rev());
        }
    }
}

/// The destinations of `block`, and for each edge the index of its own with its probability.
fn distinct_destinations(func: &Function, block: Block) -> (Vec<Destination>, Vec<(usize, f32)>) {
    let (mut destinations, mut known) = (Vec::new(), FxHashMap::default());
    let exit = |edge: &Edge| {
        // A case that only supplies arguments is a block with nothing but a jump.
        let data = &func[edge.target];
        let is_empty = data.params.is_empty() && func[data.insts[0]].opcode == op::BR;
        let last = if is_empty { &data.edges[0] } else { edge };
        let destination: Destination = (last.target, func[last.args].iter().map(|arg| arg.reg()).collect());
        let index = *known.entry(destination).or_insert_with_key(|destination| {
            destinations.push(destination.clone());
            destinations.len() - 1
        });
        (index, edge.probability.max(LEAST_PROBABILITY))
    };
    let exits = func[block].edges.iter().map(exit).collect();
    (destinations, exits)
}

/// An upper bound of `value`, if the instruction that makes it keeps it from being negative.
fn greatest(func: &Function, value: VReg) -> Option<i64> {
    let inst = func.def_inst(value)?;
    let number = || func.as_int(func.input(inst, 1));
    let mask = |bits: i64| (0..63).contains(&bits).then(|| (1 << bits) - 1);
    match func[inst].opcode {
        op::G_AND => number().filter(|&mask| mask >= 0),
        op::G_LSHR => mask(i64::from(func.ty(value).bits()) - number().filter(|&count| count > 0)?),
        op::G_ZEXT => mask(func.ty(func.input(inst, 0)).bits().into()),
        _ => None,
    }
}

/// A small distance as a word. It is not negative, so its sign will do.
fn as_index(builder: &mut Builder<'_>, distance: VReg) -> VReg {
    builder.resize(op::G_SEXT, builder.word_type(), distance)
}

/// `part` of `whole` as a probability, whatever rounding has done to them.
fn share(part: f32, whole: f32) -> f32 {
    part / whole.max(part + LEAST_PROBABILITY)
}

impl Switch {
    /// Extends the value to 32 or 64 bits. Returns the keys in that form, and the value's bounds.
    fn widen(&mut self, builder: &mut Builder<'_>, keys: &[VReg]) -> (Vec<i64>, (i64, i64)) {
        let bits = builder.ty(self.value).bits();
        let ty = if bits <= 32 { Type::S32 } else { Type::S64 };
        let numbers = keys.iter().map(|&key| builder.as_int(key).expect("the key of a case is an integer"));
        if bits == ty.bits() {
            return (numbers.collect(), (i64::MIN >> (64 - bits), i64::MAX >> (64 - bits)));
        }
        let mask = i64::MAX >> (63 - bits);
        let numbers = numbers.map(|number| number & mask).collect();
        self.value = builder.unary(op::G_ZEXT, ty, self.value);
        (numbers, (0, mask))
    }

    /// Sorts the cases and joins neighbours. Returns the probability of the default.
    fn collect_cases(&mut self, keys: &[i64], exits: &[(usize, f32)], bounds: (i64, i64)) -> f32 {
        let case =
            |(&key, &(destination, probability))| Case { low: key, high: key, destination, probability };
        self.cases =
            keys.iter().zip(&exits[1..]).map(case).filter(|case| case.destination != DEFAULT).collect();
        self.cases.retain(|case| (bounds.0..=bounds.1).contains(&case.low));
        self.cases.sort_by_key(|case| case.low);
        self.cases.dedup_by(|next, case| {
            let is_repeat = next.low == case.high;
            let touches = !self.has_default || case.high.checked_add(1) == Some(next.low);
            let joins = is_repeat || touches && next.destination == case.destination;
            if joins {
                (case.high, case.probability) = (next.high, case.probability + next.probability);
            }
            joins
        });
        let defaults = exits.iter().filter(|exit| exit.0 == DEFAULT && self.has_default);
        defaults.map(|exit| exit.1).sum()
    }

    /// Handles a value too wide for its keys to be sorted.
    fn compare_each(&self, builder: &mut Builder<'_>, keys: &[VReg], exits: &[(usize, f32)]) {
        let mut remaining = 1.0;
        for (&key, &(destination, probability)) in keys.iter().zip(&exits[1..]) {
            let test = builder.compare(Predicate::Eq, self.value, key);
            self.leave_if(builder, test, share(probability, remaining), destination);
            remaining -= probability;
        }
        self.jump(builder, DEFAULT);
    }

    /// Splits a search in two of about equal probability.
    fn bisect(&self, func: &mut Function, search: &Search, clusters: &[Cluster]) -> [Search; 2] {
        let Range { start, end } = search.clusters;
        let weight =
            |range: Range<usize>| clusters[range].iter().map(|cluster| cluster.probability).sum::<f32>();
        let total = weight(start..end);
        let (mut middle, mut below) = (start + 1, clusters[start].probability);
        while middle + 1 < end && below + clusters[middle].probability / 2.0 < total / 2.0 {
            below += clusters[middle].probability;
            middle += 1;
        }
        let (pivot, stray) = (clusters[middle].low, search.stray / 2.0);
        let halves = [(start..middle, (search.bounds.0, pivot - 1)), (middle..end, (pivot, search.bounds.1))]
            .map(|(clusters, bounds)| Search { block: func.new_block(), clusters, bounds, stray });
        let builder = &mut Builder::new(func, search.block);
        let test = self.compare(builder, Predicate::Slt, self.value, pivot);
        let probability = share(below + stray, total + search.stray);
        self.branch(builder, test, probability, (halves[0].block, &[]), halves[1].block);
        halves
    }

    fn test_in_turn(&self, func: &mut Function, search: &Search, clusters: &[Cluster]) {
        let mut order: SmallVec<[Cluster; LONGEST_CHAIN]> = clusters.iter().cloned().collect();
        // A branch can test for zero by itself, in the cycle in which the other cases are compared.
        let is_free =
            |cluster: &Cluster| !func.target.costs.branches_compare && (cluster.low, cluster.high) == (0, 0);
        order.sort_by(|a, b| is_free(b).cmp(&is_free(a)).then(b.probability.total_cmp(&a.probability)));
        let mut remaining = search.stray + clusters.iter().map(|cluster| cluster.probability).sum::<f32>();
        let (mut bounds, mut stray) = (search.bounds, search.stray);
        let builder = &mut Builder::new(func, search.block);
        for (position, cluster) in order.iter_mut().enumerate() {
            self.stretch(cluster, clusters, bounds);
            let is_whole = (cluster.low, cluster.high) == bounds;
            let within = if is_whole {
                stray
            } else if self.has_gaps(cluster) {
                stray / 2.0
            } else {
                0.0
            };
            let is_last = position + 1 == clusters.len();
            if is_last && !self.has_default || is_whole {
                let index = self.distance(builder, cluster);
                let index = as_index(builder, index);
                return self.dispatch(builder.func, builder.block, cluster, index, within);
            }
            self.test_cluster(
                builder,
                cluster,
                bounds,
                share(cluster.probability + within, remaining),
                within,
            );
            remaining -= cluster.probability + within;
            stray -= within;
            if cluster.low == bounds.0 {
                bounds.0 = cluster.high + 1;
            } else if cluster.high == bounds.1 {
                bounds.1 = cluster.low - 1;
            }
        }
        self.jump(builder, DEFAULT);
    }

    /// Gives a table more entries, where that saves the check of its range or the subtraction of its
    /// start. It must not cover another of `all`.
    fn stretch(&self, cluster: &mut Cluster, all: &[Cluster], (least, greatest): (i64, i64)) {
        let entries = i128::from(cluster.high) - i128::from(cluster.low) + 1;
        let room = match cluster.method {
            Method::Bits if self.has_gaps(cluster) => MASK_BITS.into(),
            Method::Classes if self.has_gaps(cluster) => MOST_CLASS_ENTRIES,
            Method::Jump => entries + self.limits.spare_entries,
            _ => return,
        };
        if all.len() == 1 && i128::from(greatest) - i128::from(least) < room {
            (cluster.low, cluster.high) = (least, greatest);
        } else if cluster.cases == all[0].cases
            && least <= 0
            && cluster.low > 0
            && i128::from(cluster.high) < room
        {
            cluster.low = 0;
        }
    }

    /// Dispatches the values in `cluster`, and leaves `builder` in a block for the others.
    fn test_cluster(
        &self,
        builder: &mut Builder<'_>,
        cluster: &Cluster,
        bounds: (i64, i64),
        hit: f32,
        stray: f32,
    ) {
        let mut distance = None;
        let test = if cluster.low == cluster.high {
            self.compare(builder, Predicate::Eq, self.value, cluster.low)
        } else if cluster.low == bounds.0 {
            self.compare(builder, Predicate::Slt, self.value, cluster.high + 1)
        } else if cluster.high == bounds.1 {
            self.compare(builder, Predicate::Sge, self.value, cluster.low)
        } else {
            let distance = *distance.insert(self.distance(builder, cluster));
            self.compare(
                builder,
                Predicate::Ult,
                distance,
                cluster.high.wrapping_sub(cluster.low).wrapping_add(1),
            )
        };
        if cluster.method == Method::Direct {
            return self.leave_if(builder, test, hit, self.cases[cluster.cases.start].destination);
        }
        let (inside, outside) = (builder.new_block(), builder.new_block());
        self.branch(builder, test, hit, (inside, &[]), outside);
        builder.block = inside;
        let distance = distance.unwrap_or_else(|| self.distance(builder, cluster));
        let index = as_index(builder, distance);
        self.dispatch(builder.func, inside, cluster, index, stray);
        builder.block = outside;
    }

    /// The distance of the value from the start of `cluster`.
    fn distance(&self, builder: &mut Builder<'_>, cluster: &Cluster) -> VReg {
        match cluster.low {
            0 => self.value,
            low => builder.binary_int(op::G_ADD, self.value, low.wrapping_neg()),
        }
    }

    fn compare(&self, builder: &mut Builder<'_>, test: Predicate, value: VReg, number: i64) -> VReg {
        let ty = builder.ty(self.value);
        let number = builder.int(ty, number);
        builder.compare(test, value, number)
    }

    /// Goes to `destination` if `test` holds, and leaves `builder` in a block for when it does not.
    fn leave_if(&self, builder: &mut Builder<'_>, test: VReg, probability: f32, destination: usize) {
        let ((target, args), next) = (&self.destinations[destination], builder.new_block());
        self.branch(builder, test, probability, (*target, args), next);
        builder.block = next;
    }

    fn branch(
        &self,
        builder: &mut Builder<'_>,
        test: VReg,
        probability: f32,
        taken: (Block, &[VReg]),
        other: Block,
    ) {
        builder.branch(test, probability, taken, (other, &[]));
        builder.func[builder.block].weighted = self.weighted;
    }

    fn jump(&self, builder: &mut Builder<'_>, destination: usize) {
        let (target, args) = &self.destinations[destination];
        builder.jump(*target, args);
    }
}
