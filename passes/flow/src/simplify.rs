//! Removes the blocks, branches and parameters that do nothing.
//!
//! Needs SSA form and keeps it. It reads only terminators and edges, so it is cheap enough to run
//! after any pass that reshapes the graph. Folding a branch can expose more to do, and so earns
//! another round, up to a fixed number.

use smallvec::SmallVec;
use tilec_mir::{Block, Cfg, Constant, Context, Edge, EntityRef, Function, Operand, VReg, op};

const MOST_ROUNDS: usize = 4;

/// Folds branches with a known outcome, and merges, bypasses or drops blocks.
pub fn simplify_cfg(func: &mut Function, cx: &Context<'_>) {
    let before = func.layout.len();
    if before == 1 {
        return;
    }
    func.resolve_all();
    fold_branches(func);
    for round in 1.. {
        let cfg = Cfg::compute(func);
        let mut has_changed = false;
        cfg.order().iter().for_each(|&block| has_changed |= remove_trivial_params(func, &cfg, block));
        func.resolve_all();
        let mut is_gone = vec![false; func.block_count()];
        merge_chains(func, &cfg, &mut is_gone);
        bypass_empty_blocks(func, &cfg, &mut is_gone);
        func.layout.retain(|&block| cfg.is_reachable(block) && !is_gone[block.index()]);
        has_changed |= is_gone.contains(&true);
        if round == MOST_ROUNDS || !has_changed || !fold_branches(func) {
            break;
        }
    }
    cx.count("simplify-cfg.blocks", before - func.layout.len());
}

/// Turns each branch that can go only one way into a jump. Returns whether there was any.
fn fold_branches(func: &mut Function) -> bool {
    let mut folded = false;
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if func[block].edges.len() > 1
            && let Some(index) =
                known_edge(func, block, |value| func.as_int(value)).or_else(|| only_choice(func, block))
        {
            keep_edge(func, block, index);
            folded = true;
        }
    }
    folded
}

/// The edge by which `block` is left, given the numbers that some values hold.
pub(super) fn known_edge(
    func: &Function,
    block: Block,
    number: impl Fn(VReg) -> Option<i64>,
) -> Option<usize> {
    let terminator = func.terminator(block);
    match func[terminator].opcode {
        op::G_BRCOND => {
            let test = func.input(terminator, 0);
            let compare = || {
                let [test, a, b] = *func.uses(func.def_with(test, op::G_ICMP)?) else { return None };
                Some(test.predicate().holds(number(a.reg())?, number(b.reg())?))
            };
            number(test).map(|test| test != 0).or_else(compare).map(|holds| usize::from(!holds))
        }
        op::G_SWITCH => {
            let value = number(func.input(terminator, 0))?;
            let keys: Option<Vec<i64>> =
                func.inputs(terminator).skip(1).map(|key| func.as_int(key)).collect();
            Some(keys?.iter().position(|&key| key == value).map_or(0, |case| case + 1))
        }
        _ => None,
    }
}

/// An edge of a two-way branch whose other edge is the same, or is never taken.
fn only_choice(func: &Function, block: Block) -> Option<usize> {
    let [first, second] = func[block].edges[..] else { return None };
    let is_impossible = |edge: Edge| func[func[edge.target].insts[0]].opcode == op::UNREACHABLE;
    if func[func.terminator(block)].opcode != op::G_BRCOND {
        None
    } else if is_impossible(second) || first.target == second.target && func[first.args] == func[second.args]
    {
        Some(0)
    } else {
        is_impossible(first).then_some(1)
    }
}

/// Makes `block` end in a jump along its edge `index`.
pub(super) fn keep_edge(func: &mut Function, block: Block, index: usize) {
    func.rewrite(func.terminator(block), op::BR, &[], &[]);
    let edges = &mut func[block].edges;
    edges[0] = Edge { probability: 1.0, ..edges[index] };
    edges.truncate(1);
}

/// Replaces each parameter of `block` that only ever gets one value. Returns whether there was any.
fn remove_trivial_params(func: &mut Function, cfg: &Cfg, block: Block) -> bool {
    let mut keep = SmallVec::<[bool; 16]>::new();
    for position in 0..func[block].params.len() {
        let param = func[block].params[position];
        let argument = |&(source, index): &(Block, u32)| {
            func.resolve(func[func[source].edges[index as usize].args][position].reg())
        };
        let mut others = cfg.incoming(block).iter().map(argument).filter(|&value| value != param);
        let only = others.next().filter(|&first| others.all(|value| value == first));
        let value = only.and_then(|value| readable(func, value));
        value.inspect(|&value| func.replace(param, value));
        keep.push(value.is_none());
    }
    let has_trivial = keep.contains(&false);
    if has_trivial {
        retain_params(func, cfg, block, &keep);
    }
    has_trivial
}

/// `value` in a form that any instruction may read, which an undefined constant is not.
pub fn readable(func: &mut Function, value: VReg) -> Option<VReg> {
    let ty = func.ty(value);
    match func.constant(value) {
        Some(Constant::Undef) => (!ty.is_vector()).then(|| func.int(ty, 0)),
        _ => Some(value),
    }
}

/// Keeps the parameters of `block`, and their arguments, at the positions where `keep` is set.
pub(super) fn retain_params(func: &mut Function, cfg: &Cfg, block: Block, keep: &[bool]) {
    let mut verdicts = keep.iter();
    func[block].params.retain(|_| verdicts.next() == Some(&true));
    for &(source, index) in cfg.incoming(block) {
        func.retain_edge_args(source, index as usize, |position| keep[position]);
    }
}

fn merge_chains(func: &mut Function, cfg: &Cfg, is_gone: &mut [bool]) {
    for &block in cfg.order() {
        while !is_gone[block.index()]
            && let Some(next) = jump_target(func, block)
            && cfg.incoming(next).len() == 1
            && func[next].params.is_empty()
            && func[next].label.is_none()
        {
            absorb(func, block, next);
            is_gone[next.index()] = true;
        }
    }
}

/// Where `block` goes, if it ends in a jump.
pub(super) fn jump_target(func: &Function, block: Block) -> Option<Block> {
    (func[func.terminator(block)].opcode == op::BR).then(|| func[block].edges[0].target)
}

/// Puts the instructions and edges of `next` in place of the terminator of `block`.
pub(super) fn absorb(func: &mut Function, block: Block, next: Block) {
    func.insts_mut(block).pop();
    std::mem::take(func.insts_mut(next)).into_iter().for_each(|inst| func.append(block, inst));
    func[block].edges = std::mem::take(&mut func[next].edges);
    func[block].weighted = func[next].weighted;
    func[block].hints = func[block].hints.or(func[next].hints);
}

/// Works backwards, so that an empty block's own edge is final before any is sent along it.
fn bypass_empty_blocks(func: &mut Function, cfg: &Cfg, is_gone: &mut [bool]) {
    // Inline assembly needs blocks of its own on its edges, to take its results.
    let jumps_in_assembly =
        |&block: &Block| !is_gone[block.index()] && func[func.terminator(block)].opcode == op::INLINE_ASM_BR;
    if !func.asms.is_empty() && cfg.order().iter().any(jumps_in_assembly) {
        return;
    }
    // So does a call that may unwind, which is too common for all other blocks to stay as well.
    let unwinds = |block: &&Block| !is_gone[block.index()] && func.can_unwind(**block);
    let mut kept: Vec<Block> = match func.exceptions.handlers.is_empty() {
        true => Vec::new(),
        false => cfg.order().iter().filter(unwinds).flat_map(|&block| func.successors(block)).collect(),
    };
    kept.sort_unstable();
    for &block in cfg.order().iter().rev() {
        if is_gone[block.index()] {
            continue;
        }
        for index in 0..func[block].edges.len() {
            if is_gone[func[block].edges[index].target.index()] {
                func[block].edges[index] = extend_edge(func, func[block].edges[index]);
            }
        }
        is_gone[block.index()] = can_bypass(func, cfg, block) && kept.binary_search(&block).is_err();
    }
}

fn can_bypass(func: &Function, cfg: &Cfg, block: Block) -> bool {
    let data = &func[block];
    let comes_before = |a: Block, b: Block| cfg.position(a) < cfg.position(b);
    if func[data.insts[0]].opcode != op::BR
        || data.label.is_some()
        || !cfg.predecessors(block).next_back().is_some_and(|source| comes_before(source, block))
    {
        return false;
    }
    let Edge { target, args, .. } = data.edges[0];
    if data.params.is_empty() {
        // Each edge would need its own copies of the arguments.
        return args.is_empty() || cfg.incoming(block).len() == 1;
    }
    // With another way into the target, nothing but this edge can be reading the parameters.
    comes_before(block, target)
        && cfg.predecessors(target).nth(1).is_some_and(|source| comes_before(source, target))
        && args.len() <= 8
        && func[args].iter().all(|arg| data.params.contains(&arg.reg()))
}

/// `edge` followed by the jump of the empty block that it goes to.
fn extend_edge(func: &mut Function, edge: Edge) -> Edge {
    let onward = func[edge.target].edges[0];
    let args = func.copy_list(onward.args);
    for index in 0..args.len() {
        let param =
            func[edge.target].params.iter().position(|&param| Operand::Reg(param) == func[args][index]);
        if let Some(position) = param {
            func[args][index] = func[edge.args][position];
        }
    }
    Edge { target: onward.target, args, ..edge }
}
