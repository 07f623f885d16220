//! Orders instructions by latency and packs them into bundles, within and across blocks.
//!
//! Blocks are taken in reverse post-order, likelier successors first. The instructions that start
//! a block are offered to the empty slots of the blocks before it (`hoist`), and the rest are
//! list-scheduled against the target's automaton (`list`). Filling an empty slot costs nothing on
//! any path, so no trace has to be guessed. Loop headers get a second turn once their latches have
//! schedules, which overlaps the start of one iteration with the end of the one before.
//!
//! Needs allocated registers and a layout. Every search is bounded by a window, so time is linear.

mod copies;
mod emptied;
mod graph;
mod hoist;
mod holes;
mod list;
mod nodes;
mod operation;
mod rename;
mod timetable;
mod witnesses;

use tilec_mir::{
    Block, Builder, Cfg, Context, EntityRef, Flags, Frequencies, Function, Inst, LiveRegisters, Loops,
    Opcode, OptLevel, PassOption, PhysReg, RegSet,
};

use graph::Graph;
use nodes::MOST_NODES;
use operation::Schedulable;
use timetable::{Bundle, Timetable};
use witnesses::Witnesses;

const HOIST: PassOption =
    PassOption::switch("hoist", true, "Move instructions into empty slots of earlier blocks");
const LOOP_ROUNDS: PassOption =
    PassOption::number("loop-rounds", 3, (0, 16), "The most turns that a loop's header gets after its first");
/// The options of [`packetize`].
pub const OPTIONS: &[PassOption] = &[HOIST, LOOP_ROUNDS];
/// An instruction's effect `to = from + amount`.
#[derive(Clone, Copy, Debug)]
pub struct Sum {
    /// The register written.
    pub to: PhysReg,
    /// The register read.
    pub from: PhysReg,
    /// The constant.
    pub amount: i32,
}

/// What the scheduler asks of a target.
#[derive(Clone, Copy)]
pub struct Arithmetic {
    /// Lets it tell addresses apart. The address of a load or store is taken to be its first input.
    pub find_sum: fn(&Function, Inst) -> Option<Sum>,
    /// The instruction that copies a register. It fits wherever any other that only computes does.
    pub copy: Opcode,
}

struct Packetizer<'a> {
    func: &'a mut Function,
    cx: &'a Context<'a>,
    arithmetic: Arithmetic,
    /// The instructions of the block at hand, in an order that is right when run one by one.
    operations: Vec<Schedulable>,
    graph: Graph,
    witnesses: Witnesses,
    /// The timetable that is being made.
    bundles: Vec<Bundle>,
    timetables: Vec<Timetable>,
}

/// What moving instructions between blocks needs to know.
struct Surroundings {
    cfg: Cfg,
    frequencies: Frequencies,
    live_in: LiveRegisters,
}

/// Runs the pass.
pub fn packetize(func: &mut Function, cx: &Context<'_>, arithmetic: Arithmetic) {
    if !cx.options.packetize || func.target.bundles.is_none() {
        return;
    }
    if cx.options.level == OptLevel::O0
        || !cx.may_take(func, "move", format_args!("packetize: reorder each block"))
    {
        return list::pack_in_order(func);
    }
    cut_long_blocks(func);
    let cfg = Cfg::compute(func);
    let loops = Loops::compute(func, &cfg);
    let frequencies = Frequencies::compute(func, &cfg, &loops);
    let order = likeliest_first(func, &cfg);
    // The layout is nearer to the order in memory than `order` is.
    let mut described = Vec::with_capacity(func.layout.iter().map(|&block| func[block].insts.len()).sum());
    let mut ranges = vec![(0, 0); func.block_count()];
    for &block in &func.layout {
        let start = described.len() as u32;
        described.extend(func[block].insts.iter().map(|&inst| Schedulable::new(func, inst)));
        ranges[block.index()] = (start, described.len() as u32);
    }
    let operations_of = |block: Block| {
        let (start, end) = ranges[block.index()];
        &described[start as usize..end as usize]
    };
    let live_in = LiveRegisters::solve(func, &cfg, |block| {
        let step = |(live, ended), each: &Schedulable| (each.live_before(live), ended | each.outputs());
        operations_of(block).iter().rev().fold(Default::default(), step)
    });
    let mut around = Surroundings { live_in, cfg, frequencies };
    let timetables = vec![Timetable::default(); func.block_count()];
    let mut packetizer = Packetizer {
        witnesses: Witnesses::new(func),
        func,
        cx,
        arithmetic,
        operations: Vec::new(),
        graph: Graph::default(),
        bundles: Vec::new(),
        timetables,
    };

    for &block in &order {
        packetizer.gather(block, operations_of(block), &around);
        packetizer.place(block, &mut around);
        // A loop gets its latch's empty slots before the code after it does.
        for index in 0..packetizer.func[block].edges.len().min(2) {
            let header = packetizer.func[block].edges[index].target;
            if packetizer.timetables[header.index()].is_made() && loops.headed_by(header).is_some() {
                _ = (0..LOOP_ROUNDS.get(cx)).all(|_| packetizer.overlap_iterations(header, &mut around));
            }
        }
    }
    for position in 0..packetizer.func.layout.len() {
        packetizer.write_back(packetizer.func.layout[position]);
    }
    emptied::skip_emptied_blocks(func, &around.cfg);
}

impl Packetizer<'_> {
    /// Moves what it can of the operations into earlier blocks, and schedules the rest.
    fn place(&mut self, block: Block, around: &mut Surroundings) {
        self.build_graph();
        let hoisted = self.hoist(block, around);
        self.cx.count("packetize.hoisted", hoisted);
        let late = self.late_on_entry(block, around);
        self.timetables[block.index()] = self.schedule(late);
    }

    /// Gives a loop header another turn, and keeps the result unless it is slower.
    fn overlap_iterations(&mut self, header: Block, around: &mut Surroundings) -> bool {
        let timetable = &self.timetables[header.index()];
        let is_suitable = timetable.is_sequential() && timetable.len() > 1 && timetable.fits_graph();
        if !is_suitable || !self.can_hoist(header, around) {
            return false;
        }
        self.reopen(header);
        let hoisted = self.hoist(header, around);
        if hoisted == 0 {
            return false;
        }
        self.cx.count("packetize.overlapped", hoisted);
        // The header may be its own latch, so its timetable has gained as well as lost.
        if !self.timetables[header.index()].fits_graph() {
            return false;
        }
        self.reopen(header);
        let fresh = self.schedule(self.late_on_entry(header, around));
        if fresh.len() <= self.timetables[header.index()].len() {
            self.timetables[header.index()] = fresh;
        }
        true
    }

    /// Makes a block that has a timetable the one at hand.
    fn reopen(&mut self, block: Block) {
        let timetable = &mut self.timetables[block.index()];
        timetable.put_terminator_last();
        let actions = timetable.bundles.iter().flat_map(|bundle| &bundle.actions);
        self.operations.clear();
        self.operations.extend(actions.map(|action| Schedulable::new(self.func, action.inst)));
        self.build_graph();
    }

    /// The registers that are not yet ready when `block` is entered along its likeliest known edge.
    fn late_on_entry(&self, block: Block, around: &Surroundings) -> RegSet {
        if let Some(source) = around.cfg.sole_predecessor(block) {
            return self.timetables[source.index()].late_on_exit();
        }
        let known =
            around.cfg.incoming(block).iter().filter(|(source, _)| self.timetables[source.index()].is_made());
        let weight =
            |&&(source, index): &&(Block, u32)| around.frequencies.of_edge(self.func, source, index as usize);
        let likeliest = known.max_by(|a, b| weight(a).total_cmp(&weight(b)));
        likeliest.map_or(RegSet::EMPTY, |(source, _)| self.timetables[source.index()].late_on_exit())
    }

    fn write_back(&mut self, block: Block) {
        let timetable = &mut self.timetables[block.index()];
        if !timetable.is_made() {
            return;
        }
        let terminator = self.func.terminator(block);
        self.func.insts_mut(block).clear();
        timetable.put_terminator_last();
        for bundle in &timetable.bundles {
            for (position, inst) in bundle.actions.iter().map(|action| action.inst).enumerate() {
                let flags = &mut self.func[inst].flags;
                *flags = if position == 0 {
                    flags.difference(Flags::BUNDLED)
                } else {
                    flags.union(Flags::BUNDLED)
                };
                self.func.append(block, inst);
            }
        }
        if self.func[block].insts.last() != Some(&terminator) {
            self.func.append(block, terminator);
        }
    }
}

/// Cuts each long block into pieces that fall into one another.
fn cut_long_blocks(func: &mut Function) {
    if func.layout.iter().all(|&block| func[block].insts.len() <= MOST_NODES) {
        return;
    }
    for block in std::mem::take(&mut func.layout) {
        func.layout.push(block);
        if func[block].insts.len() <= MOST_NODES {
            continue;
        }
        let (insts, edges) = (std::mem::take(func.insts_mut(block)), std::mem::take(&mut func[block].edges));
        // Each piece needs room for its jump. The short one comes first, where hoisting can fill its bundles.
        let mut builder = Builder::new(func, block);
        for (index, piece) in insts.rchunks(MOST_NODES - 1).rev().enumerate() {
            if index > 0 {
                let next = builder.new_block();
                builder.jump(next, &[]);
                builder.block = next;
            }
            piece.iter().for_each(|&inst| builder.func.append(builder.block, inst));
        }
        builder.func[builder.block].edges = edges;
    }
}

/// A reverse post-order in which the likelier side of a branch comes first, and so gets the empty slots.
fn likeliest_first(func: &Function, cfg: &Cfg) -> Vec<Block> {
    let mut order = Vec::with_capacity(cfg.order().len());
    let mut is_seen = vec![false; func.block_count()];
    let mut stack = vec![(func.entry(), 0)];
    while let Some((block, taken)) = stack.last_mut() {
        let edges = &func[*block].edges;
        let is_reversed = edges.len() == 2 && edges[0].probability > edges[1].probability;
        let Some(edge) = edges.get(*taken ^ usize::from(is_reversed)) else {
            order.push(*block);
            stack.pop();
            continue;
        };
        *taken += 1;
        if !std::mem::replace(&mut is_seen[edge.target.index()], true) {
            stack.push((edge.target, 0));
        }
    }
    order.reverse();
    order
}
