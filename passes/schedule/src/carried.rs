//! Keeps copies off the back edges of loops.
//!
//! If the code after a loop reads a variable's old value, the new one cannot go in its register, and
//! the back edge needs a block of its own for the copy. Setting the old value aside at the top of the
//! loop takes the same copy, but one that fits any empty slot.

use tilec_mir::{Block, Def, EntityRef, Function, Loop, Operand, VReg, op};

use crate::Shape;

/// Returns the number of copies added.
pub(super) fn set_old_values_aside(func: &mut Function, shape: &Shape) -> usize {
    if shape.loops.is_empty() {
        return 0;
    }
    // For each variable that a latch with an exit changes: its loop, that latch, and its copy.
    let mut carried: Vec<(Loop, Block, Option<VReg>)> = Vec::new();
    let mut numbers = vec![u32::MAX; func.vreg_count()];
    for this in shape.loops.iter() {
        let header = shape.loops.header(this);
        let back =
            shape.cfg.incoming(header).iter().filter(|&&(source, _)| shape.loops.contains(this, source));
        let Some(&(latch, index)) =
            back.max_by(|a, b| shape.frequencies[a.0].total_cmp(&shape.frequencies[b.0]))
        else {
            continue;
        };
        if func.successors(latch).all(|next| shape.loops.contains(this, next)) {
            continue;
        }
        for (_, &param) in func
            .edge_args(latch, index as usize)
            .zip(&func[header].params)
            .filter(|(arg, param)| arg != *param)
        {
            numbers[param.index()] = carried.len() as u32;
            carried.push((this, latch, None));
        }
    }
    let mut follows_latch = vec![false; func.block_count()];
    carried.iter().for_each(|&(_, latch, _)| follows_latch[latch.index()] = true);
    let is_carried = |value: VReg| numbers.get(value.index()).is_some_and(|&number| number != u32::MAX);
    let mut added: Vec<(Block, VReg, VReg)> = Vec::new();
    // `block` reads the value on its way to `next`, which is itself unless the read is by an edge.
    let mut redirect = |func: &mut Function, value: VReg, block: Block, next: Block| {
        let (this, latch, copy) = carried.get_mut(*numbers.get(value.index())? as usize)?;
        let Def::Param(header) = func.def(value) else { return None };
        if shape.loops.contains(*this, next) || !shape.dominators.dominates(*latch, block) {
            return None;
        }
        Some(*copy.get_or_insert_with(|| {
            let copy = func.new_vreg_like(value);
            added.push((header, copy, value));
            copy
        }))
    };
    for &block in shape.cfg.order() {
        let is_below = shape.dominators.parent(block).is_some_and(|parent| follows_latch[parent.index()]);
        follows_latch[block.index()] |= is_below;
        if !follows_latch[block.index()] {
            continue;
        }
        for position in 0..func[block].insts.len() {
            let inst = func[block].insts[position];
            if !func.inputs(inst).any(is_carried) {
                continue;
            }
            for index in 0..func.uses(inst).len() {
                let copy =
                    func.uses(inst)[index].vreg().and_then(|value| redirect(func, value, block, block));
                if let (Some(copy), Some(input)) = (copy, func.uses_mut(inst)[index].vreg_mut()) {
                    *input = copy;
                }
            }
        }
        for number in 0..func[block].edges.len() {
            let edge = func[block].edges[number];
            for index in 0..edge.args.len() {
                if let Some(copy) = redirect(func, func[edge.args][index].reg(), block, edge.target) {
                    func[edge.args][index] = Operand::Reg(copy);
                }
            }
        }
    }
    added.sort_by_key(|&(header, ..)| header);
    let mut body = Vec::new();
    for copies in added.chunk_by(|a, b| a.0 == b.0) {
        let header = copies[0].0;
        func.take_insts(header, &mut body);
        for &(_, copy, value) in copies {
            let inst = func.new_inst(op::COPY, &[copy.into()], &[value.into()]);
            func.append(header, inst);
        }
        body.iter().for_each(|&inst| func.append(header, inst));
    }
    added.len()
}
