//! Moves an instruction down into the branch that needs its result, so that other paths skip it.
//!
//! The walk is backwards, so the readers of a value have found their blocks before its definition
//! is seen, and a whole expression sinks in one sweep.

use std::cell::OnceCell;

use tilec_mir::{AccessFlags, Block, Def, EntityRef, Function, Inst, Operand, Traits, VReg, op};

use crate::Shape;

/// An instruction sinks if it then runs at most this share of the times.
const SHARE: f32 = 0.5;
/// The same for a load, which cannot be lifted over the branch again to hide its latency.
const LOAD_SHARE: f32 = 0.3;
/// How far up the dominators a block outside the readers' loops is sought.
const MOST_STEPS: usize = 16;

/// Returns the number of instructions moved.
pub(super) fn sink(func: &mut Function, shape: &Shape) -> usize {
    // The deepest block that dominates all the readers of each value.
    let mut needed_in: Vec<Option<Block>> = vec![None; func.vreg_count()];
    let note = |needed_in: &mut [Option<Block>], value: VReg, block: Block| {
        let known = &mut needed_in[value.index()];
        *known = Some(match *known {
            Some(other) if other == block || shape.dominators.dominates(other, block) => other,
            Some(other) if !shape.dominators.dominates(block, other) => shape.dominators.common(block, other),
            _ => block,
        });
    };
    let calls = OnceCell::new();
    let (mut moved, mut kept) = (Vec::new(), Vec::new());
    for &block in shape.cfg.order().iter().rev() {
        for arg in func[block].edges.iter().flat_map(|edge| &func[edge.args]) {
            note(&mut needed_in, arg.reg(), block);
        }
        let (mut memory_changes, count) = (false, moved.len());
        let mut calls_follow = false;
        for &inst in func[block].insts.iter().rev() {
            let below = match *func.defs(inst) {
                [Operand::Reg(result)] => needed_in[result.index()].filter(|&needed| needed != block),
                _ => None,
            };
            let target = below.and_then(|needed| outside_new_loops(shape, block, needed)).filter(|&target| {
                let passes_call = || {
                    let calls = calls.get_or_init(|| calls_before(func, shape));
                    calls_follow || calls[target.index()].0 != calls[block.index()].1
                };
                pays(func, shape, inst, [block, target], memory_changes, passes_call)
            });
            moved.extend(target.map(|target| (target, inst)));
            for input in func.inputs(inst).filter(|&input| func.def_inst(input).is_some()) {
                note(&mut needed_in, input, target.unwrap_or(block));
            }
            memory_changes |= func.may_write(inst);
            calls_follow |= func.desc(inst).traits.intersects(Traits::CALL);
        }
        if moved.len() > count {
            let mut gone = moved[count..].iter().rev().map(|&(_, inst)| inst).peekable();
            func.insts_mut(block).retain(|&inst| gone.next_if_eq(&inst).is_none());
        }
    }
    moved.reverse();
    moved.sort_by_key(|&(target, _)| target);
    for arrivals in moved.chunk_by(|a, b| a.0 == b.0) {
        let target = arrivals[0].0;
        func.take_insts(target, &mut kept);
        arrivals
            .iter()
            .map(|&(_, inst)| inst)
            .chain(kept.iter().copied())
            .for_each(|inst| func.append(target, inst));
    }
    moved.len()
}

/// For each block, the calls that come before its start and before its end in reverse post-order.
fn calls_before(func: &Function, shape: &Shape) -> Vec<(u32, u32)> {
    let (mut calls, mut count) = (vec![(0, 0); func.block_count()], 0);
    for &block in shape.cfg.order() {
        // A block with one way in comes right after it, whatever lies between them in the order.
        let start = shape.cfg.sole_predecessor(block).map_or(count, |source| calls[source.index()].1);
        let own =
            func[block].insts.iter().filter(|&&inst| func.desc(inst).traits.intersects(Traits::CALL)).count()
                as u32;
        count += own;
        calls[block.index()] = (start, if own == 0 { start } else { count });
    }
    calls
}

/// The nearest dominator of `needed` below `block` that is in no loop which `block` is not in.
fn outside_new_loops(shape: &Shape, block: Block, mut needed: Block) -> Option<Block> {
    for _ in 0..MOST_STEPS {
        match shape.loops.innermost(needed) {
            Some(this) if !shape.loops.contains(this, block) => {
                needed = shape.dominators.parent(shape.loops.header(this))?
            }
            _ => return Some(needed).filter(|&found| found != block),
        }
    }
    None
}

fn pays(
    func: &Function,
    shape: &Shape,
    inst: Inst,
    [from, to]: [Block; 2],
    memory_changes: bool,
    passes_call: impl FnOnce() -> bool,
) -> bool {
    let share = if func.is_pure(inst) {
        SHARE
    } else if !func.has_side_effects(inst)
        && let Some(access) = func.access(inst)
        && (access.flags.intersects(AccessFlags::INVARIANT)
            || !memory_changes && shape.cfg.sole_predecessor(to) == Some(from))
    {
        LOAD_SHARE
    } else {
        return false;
    };
    let variables = || func.inputs(inst).filter(|&input| !func.is_constant(input));
    // A loop variable that is read after its loop needs a copy in every iteration.
    let leaves_loop = shape.loops.innermost(from) != shape.loops.innermost(to);
    shape.frequencies[to] <= shape.frequencies[from] * share
        && func[inst].opcode != op::COPY
        && func
            .uses(inst)
            .iter()
            .all(|input| input.phys().is_none_or(|register| register == func.target.convention.zero))
        && !(variables().count() > 1 && passes_call())
        && !(leaves_loop && variables().any(|input| matches!(func.def(input), Def::Param(_))))
}
