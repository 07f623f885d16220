//! Orders instructions by latency and packs them into bundles, within and across blocks.
//!
//! Blocks are taken in reverse post-order, likelier successors first. The instructions that start
//! a block are offered to the empty slots of the blocks before it ([`hoist`]), and the rest are
//! list-scheduled against the target's automaton ([`list`]). Filling an empty slot costs nothing on
//! any path, so no trace has to be guessed. Loop headers get a second turn once their latches have
//! schedules, which overlaps the start of one iteration with the end of the one before.
//!
//! Needs allocated registers and a layout. Every search is bounded by a window, so time is linear.

mod copies;
mod graph;
mod hoist;
mod list;
mod liveness;
mod operation;
mod timetable;

use tilec_mir::{
    Block, Cfg, Context, Dominators, EntityRef, Flags, Frequencies, Function, Inst, Loops, OptLevel, PhysReg,
    RegSet, op,
};

use graph::Graph;
use operation::Operation;
use timetable::Timetable;

/// The most turns that a loop header gets after its first.
const LOOP_ROUNDS: usize = 3;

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

/// What the scheduler asks of a target, to tell addresses apart. The address of a load or store is
/// taken to be its first input.
pub type FindSum = fn(&Function, Inst) -> Option<Sum>;

struct Packetizer<'a> {
    func: &'a mut Function,
    cx: &'a Context<'a>,
    find_sum: FindSum,
    /// The instructions of the block at hand, in an order that is right when run one by one.
    operations: Vec<Operation>,
    graph: Graph,
    ready: Vec<u32>,
    timetables: Vec<Timetable>,
}

/// What moving instructions between blocks needs to know.
struct Surroundings {
    cfg: Cfg,
    frequencies: Frequencies,
    live_in: Vec<RegSet>,
}

/// Runs the pass.
pub fn packetize(func: &mut Function, cx: &Context<'_>, find_sum: FindSum) {
    if !cx.options.packetize {
        return;
    }
    if cx.options.level == OptLevel::O0 {
        return list::pack_in_order(func);
    }
    let cfg = Cfg::compute(func);
    let loops = Loops::compute(func, &cfg, &Dominators::compute(func, &cfg));
    let frequencies = Frequencies::compute(func, &cfg, &loops);
    let mut around = Surroundings { live_in: liveness::live_in(func, &cfg), cfg, frequencies };
    let order = likeliest_first(func, &around.cfg);
    let timetables = vec![Timetable::default(); func.block_count()];
    let mut packetizer = Packetizer {
        func,
        cx,
        find_sum,
        operations: Vec::new(),
        graph: Graph::default(),
        ready: Vec::new(),
        timetables,
    };

    for &block in &order {
        packetizer.gather(block, &around);
        packetizer.place(block, &mut around);
        // A loop gets its latch's empty slots before the code after it does.
        for index in 0..packetizer.func[block].edges.len().min(2) {
            let header = packetizer.func[block].edges[index].target;
            if packetizer.timetables[header.index()].is_made() && loops.headed_by(header).is_some() {
                _ = (0..LOOP_ROUNDS).all(|_| packetizer.overlap_iterations(header, &mut around));
            }
        }
    }
    for &block in &order {
        packetizer.write_back(block);
    }
    skip_emptied_blocks(func, &around.cfg);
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
        if !timetable.is_sequential() || timetable.len() < 2 || !self.can_hoist(header, around) {
            return false;
        }
        self.operations.clear();
        self.operations.extend(timetable.operations());
        self.build_graph();
        let hoisted = self.hoist(header, around);
        if hoisted == 0 {
            return false;
        }
        self.cx.count("packetize.overlapped", hoisted);
        // The header may be its own latch, so its timetable has gained as well as lost.
        self.operations.clear();
        self.operations.extend(self.timetables[header.index()].operations());
        self.build_graph();
        let fresh = self.schedule(self.late_on_entry(header, around));
        if fresh.len() <= self.timetables[header.index()].len() {
            self.timetables[header.index()] = fresh;
        }
        true
    }

    /// The registers that are not yet ready when `block` is entered along its likeliest known edge.
    fn late_on_entry(&self, block: Block, around: &Surroundings) -> RegSet {
        let known =
            around.cfg.incoming(block).iter().filter(|(source, _)| self.timetables[source.index()].is_made());
        let weight =
            |&&(source, index): &&(Block, u32)| around.frequencies.of_edge(self.func, source, index as usize);
        let likeliest = known.max_by(|a, b| weight(a).total_cmp(&weight(b)));
        likeliest.map_or(RegSet::EMPTY, |(source, _)| self.timetables[source.index()].late_on_exit())
    }

    fn write_back(&mut self, block: Block) {
        let terminator = self.func.terminator(block);
        self.func[block].insts.clear();
        for bundle in &self.timetables[block.index()].bundles {
            // A branch reads its register before anything in its bundle writes it, so it can stand last.
            let (last, others) = (
                bundle.insts().filter(|&inst| inst == terminator),
                bundle.insts().filter(|&inst| inst != terminator),
            );
            for (position, inst) in others.chain(last).enumerate() {
                let flags = &mut self.func[inst].flags;
                *flags =
                    if position == 0 { flags.without(Flags::BUNDLED) } else { flags.with(Flags::BUNDLED) };
                self.func.append(block, inst);
            }
        }
        if self.func[block].insts.last() != Some(&terminator) {
            self.func.append(block, terminator);
        }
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

/// Branches straight past a block of which only a jump is left, and drops it if nothing falls into it.
fn skip_emptied_blocks(func: &mut Function, cfg: &Cfg) {
    let mut previous = func.entry();
    let mut layout = std::mem::take(&mut func.layout);
    layout.retain(|&block| {
        let is_jump = |inst: Inst| func[inst].opcode == func.target.jump;
        let falls_in = func[func.terminator(previous)].opcode == op::BR
            || func.desc(func.terminator(previous)).branch.is_some();
        let is_idle = matches!(func[block].insts[..], [only] if is_jump(only)) && func[block].label.is_none();
        if let (true, false, &[(source, index)]) =
            (is_idle && block != previous, falls_in, cfg.incoming(block))
            && func[source].edges[index as usize].target == block
            && func[source].insts.len() + func[source].edges.len() > 2
            && func[block].edges[0].target != block
            && cfg.incoming(func[block].edges[0].target).len() > 1
        {
            func[source].edges[index as usize].target = func[block].edges[0].target;
            return false;
        }
        previous = block;
        true
    });
    func.layout = layout;
}
