//! Sends an edge straight on where its constant arguments decide the branch that it leads to.
//!
//! Needs SSA form and keeps it. The edge gets a copy of the block, which ends in a jump.

use tilec_mir::{Block, Cfg, Context, Def, Edge, EntityRef, Function, OptLevel, VReg};

use crate::clone::Cloner;
use crate::simplify::{keep_edge, known_edge, simplify_cfg};

/// Bounds the work of one copy, since all the edges of a switch are copied before one is kept.
const MOST_EDGES: usize = 32;
const MOST_PARAMS: usize = 16;
/// A copied value that other blocks read may need a parameter in each block on the way. The copies
/// may risk this many, and so many more for each instruction of the function.
const PARAMETERS: usize = 50_000;
const PARAMETERS_PER_INST: usize = 32;

/// Threads edges through short blocks that are not the headers of loops.
pub fn thread_jumps(func: &mut Function, cx: &Context<'_>) {
    let longest = if cx.level(func) < OptLevel::O2 { 2 } else { 6 };
    let is_short_fork = |block: Block| {
        let data = &func[block];
        (1..=MOST_PARAMS).contains(&data.params.len())
            && (2..=MOST_EDGES).contains(&data.edges.len())
            && data.insts.len() <= longest
    };
    let mut threads = Vec::new();
    for &source in &func.layout {
        for (index, edge) in
            func[source].edges.iter().enumerate().filter(|(_, edge)| is_short_fork(edge.target))
        {
            let exit = known_edge(func, edge.target, |value| func.as_int(argument(func, edge, value)));
            threads
                .extend(exit.filter(|_| func.can_duplicate(edge.target)).map(|exit| (source, index, exit)));
        }
    }
    if threads.is_empty() {
        return;
    }
    // Going through a header would give its loop a second way in.
    let cfg = Cfg::compute(func);
    threads.retain(|&(source, index, _)| {
        let fork = func[source].edges[index].target;
        let last_source = cfg.predecessors(fork).next_back();
        cfg.is_reachable(source) && last_source.is_some_and(|last| cfg.position(last) < cfg.position(fork))
    });
    keep_affordable(func, &mut threads);
    // A later thread goes first, so that the copy of its source takes the shorter way too.
    threads.sort_by_key(|&(source, ..)| std::cmp::Reverse(cfg.position(source)));
    let mut cloner = Cloner::default();
    for &(source, index, exit) in &threads {
        let copy = cloner.copy_blocks(func, &[func[source].edges[index].target]);
        keep_edge(func, copy, exit);
        func[source].edges[index].target = copy;
    }
    if !threads.is_empty() {
        cloner.repair(func);
        simplify_cfg(func, cx);
    }
    cx.count("thread-jumps.edges", threads.len());
}

/// Drops the threads whose repair could take more than linear time.
fn keep_affordable(func: &Function, threads: &mut Vec<(Block, usize, usize)>) {
    let mut values_left = (PARAMETERS + PARAMETERS_PER_INST * func.inst_count()) / func.layout.len();
    let fork = |source: Block, index: usize| func[source].edges[index].target;
    let values_of = |block: Block| {
        let results = func[block].insts.iter().flat_map(|&inst| func.results(inst));
        func[block].params.iter().copied().chain(results)
    };
    if threads.iter().map(|&(source, index, _)| values_of(fork(source, index)).count()).sum::<usize>()
        <= values_left
    {
        return;
    }
    let mut is_distant = vec![false; func.vreg_count()];
    for &block in &func.layout {
        let inputs = func[block].insts.iter().flat_map(|&inst| func.inputs(inst));
        let arguments = (0..func[block].edges.len()).flat_map(|index| func.edge_args(block, index));
        for value in inputs.chain(arguments) {
            let is_near = |home: Block| {
                home == block || func.successors(home).take(MOST_EDGES).any(|next| next == block)
            };
            is_distant[value.index()] |= !func.def_block(value).is_none_or(is_near);
        }
    }
    threads.retain(|&(source, index, _)| {
        let cost = values_of(fork(source, index)).filter(|value| is_distant[value.index()]).count();
        values_left.checked_sub(cost).inspect(|&left| values_left = left).is_some()
    });
}

/// What `value` is in the target of `edge`, when control comes along that edge.
fn argument(func: &Function, edge: &Edge, value: VReg) -> VReg {
    if func.def(value) != Def::Param(edge.target) {
        return value;
    }
    let position = func[edge.target].params.iter().position(|&param| param == value);
    position.map_or(value, |position| func[edge.args][position].reg())
}
