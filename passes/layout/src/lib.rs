//! Puts the blocks in their final order, and makes the branches fit it.
//!
//! Runs after register allocation. A branch that goes the way of its hint costs nothing, whether it
//! is taken or not, so the order matters for two things: it saves jumps, and it gives the
//! packetizer runs of blocks that it can schedule as one.

mod chains;
mod duplicate;
mod landings;
mod merge;
mod relax;

pub use relax::relax;

use tilec_mir::{
    Block, Cfg, Context, EntityRef, Frequencies, Function, Loops, OptLevel, PassOption, Stage, op,
};

const SHARE_TAILS: PassOption =
    PassOption::switch("share-tails", true, "Let cold blocks that end alike share that code");
const COPY_JOINS: PassOption =
    PassOption::switch("copy-joins", true, "Copy short joins into the blocks that lead to them");
/// The options of [`layout`].
pub const OPTIONS: &[PassOption] = &[SHARE_TAILS, COPY_JOINS];

/// Orders the blocks, sets the sense and hint of each branch, and adds the jumps that are needed.
pub fn layout(func: &mut Function, cx: &Context<'_>) {
    if func.layout.len() > 1 {
        bypass_empty_blocks(func);
        if !func.exceptions.handlers.is_empty() {
            let shared = landings::share_landings(func);
            cx.count("layout.shared-landings", shared);
        }
        let mut cfg = Cfg::compute(func);
        func.layout = if cx.level(func) == OptLevel::O0 {
            cfg.order().to_vec()
        } else {
            let loops = Loops::compute(func, &cfg);
            let mut frequencies = Frequencies::compute(func, &cfg, &loops);
            let merges =
                if SHARE_TAILS.is_on(cx) { merge::share_tails(func, &cfg, &mut frequencies, cx) } else { 0 };
            if merges > 0 {
                bypass_empty_blocks(func);
                cfg = Cfg::compute(func);
            }
            cx.count("layout.shared-tails", merges);
            let copies = if COPY_JOINS.is_on(cx) {
                duplicate::copy_joins(func, &cfg, &mut frequencies, cx)
            } else {
                0
            };
            if copies > 0 {
                cfg = Cfg::compute(func);
            }
            cx.count("layout.copies", copies);
            match cx.may_take(func, "move", format_args!("layout: order the blocks by frequency")) {
                true => chains::order(func, &cfg, &frequencies),
                false => cfg.order().to_vec(),
            }
        };
        fit_terminators(func);
    }
    func.stage = Stage::LaidOut;
}

/// Points each edge past the blocks that hold nothing but a jump.
fn bypass_empty_blocks(func: &mut Function) {
    let mut destinations: Vec<Option<Block>> = vec![None; func.block_count()];
    let mut path = Vec::new();
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        for index in 0..func[block].edges.len() {
            let mut target = func[block].edges[index].target;
            // Marking the path as it is walked ends a cycle of empty blocks.
            while destinations[target.index()].is_none() && is_empty(func, target) {
                destinations[target.index()] = Some(target);
                path.push(target);
                target = func[target].edges[0].target;
            }
            target = destinations[target.index()].unwrap_or(target);
            path.drain(..).for_each(|passed| destinations[passed.index()] = Some(target));
            func[block].edges[index].target = target;
        }
        let terminator = func.terminator(block);
        if is_conditional(func, block)
            && func[block].edges[0].target == func[block].edges[1].target
            && !func
                .uses(terminator)
                .iter()
                .filter_map(|input| input.phys())
                .any(|r| func.target.volatile.contains(r))
        {
            func.rewrite(terminator, op::BR, &[], &[]);
            func[block].edges.truncate(1);
            func[block].edges[0].probability = 1.0;
        }
    }
}

fn is_empty(func: &Function, block: Block) -> bool {
    func[func[block].insts[0]].opcode == op::BR && func[block].label.is_none()
}

fn is_conditional(func: &Function, block: Block) -> bool {
    func.desc(func.terminator(block)).branch.is_some()
}

fn fit_terminators(func: &mut Function) {
    let order = std::mem::take(&mut func.layout);
    for (position, &block) in order.iter().enumerate() {
        func.layout.push(block);
        let next = order.get(position + 1).copied();
        let terminator = func.terminator(block);
        let falling_edge = match func[terminator].opcode {
            op::BR | op::INLINE_ASM_BR => 0,
            _ if func.can_unwind(block) => 0,
            _ if is_conditional(func, block) => {
                orient_branch(func, block, next);
                1
            }
            _ => continue,
        };
        if Some(func[block].edges[falling_edge].target) != next {
            let jumping =
                if func[terminator].opcode == op::BR { block } else { func.split_edge(block, falling_edge) };
            let jump = func.terminator(jumping);
            func[jump].opcode = func.target.jump;
        }
    }
}

/// Makes edge 1 the one to `next`, or else the rarer one, and hints at the likelier edge.
fn orient_branch(func: &mut Function, block: Block, next: Option<Block>) {
    let (target, terminator) = (func.target, func.terminator(block));
    let relatives = |opcode| target.desc(opcode).branch.expect("a branch's relatives are branches");
    let mut opcode = func[terminator].opcode;
    let edges = &mut func[block].edges;
    if Some(edges[1].target) != next
        && (Some(edges[0].target) == next || edges[0].probability < edges[1].probability)
    {
        edges.swap(0, 1);
        opcode = relatives(opcode).inverse;
    }
    if relatives(opcode).predicted_taken != (edges[0].probability > edges[1].probability) {
        opcode = relatives(opcode).other_hint;
    }
    func[terminator].opcode = opcode;
}
