//! Computes the address of a loop's first load at the end of the iteration before.
//!
//! At the top of a loop of several blocks, nothing can issue beside that arithmetic, and everything
//! waits for it. At the bottom it fills the slots beside the exit tests. It is pure, so it does no
//! harm after the last iteration.

use smallvec::SmallVec;
use tilec_mir::*;

use crate::body::{Args, Copier};
use crate::is_plain_load;
use crate::nest::Nest;

const MOST_INSTS: usize = 4;
const MOST_LATCHES: usize = 2;
/// How far into the header the first load is looked for.
const MOST_POSITIONS: usize = 12;

/// Moves the leading arithmetic of the loop's header to its predecessors.
pub(super) fn advance_address(func: &mut Function, nest: &Nest, this: Loop) -> Option<()> {
    let (header, back_edges) = (nest.loops.header(this), nest.back_edges(this));
    let preheader = nest.preheader(func, this)?;
    // A value that an unusual terminator defines is not there yet for instructions put before it.
    let is_usual =
        |&(latch, _): &(Block, u32)| matches!(func[func.terminator(latch)].opcode, op::BR | op::G_BRCOND);
    if nest.loops.blocks(this).len() == 1
        || back_edges.len() > MOST_LATCHES
        || !back_edges.iter().all(is_usual)
    {
        return None;
    }
    let slice = leading_address(func, header)?;
    // A step that other instructions read too stays where it is for them, so only the address needs a register.
    let (params, address): (Args, _) =
        (func[header].params.iter().copied().collect(), func.result(slice[slice.len() - 1]));
    for &(source, index) in back_edges.iter().chain(&[(preheader, 0)]) {
        let mut copier = Copier::default();
        copier.bind(&params, &func.edge_args(source, index as usize).collect::<Args>());
        Builder::before_terminator(func, source, |builder| copier.copy(builder, &slice));
        func.push_edge_arg(source, index as usize, copier.get(address));
    }
    let last = slice[slice.len() - 1];
    func.insts_mut(header).retain(|&inst| inst != last);
    func.attach_param(header, address);
    Some(())
}

/// The few instructions that compute the address of the load with which `block` starts its accesses.
pub(super) fn leading_address(func: &Function, block: Block) -> Option<SmallVec<[Inst; MOST_INSTS]>> {
    let leading = &func[block].insts[..func[block].insts.len().min(MOST_POSITIONS)];
    let first = leading
        .iter()
        .position(|&inst| !func.is_pure(inst))
        .filter(|&first| is_plain_load(func, leading[first]))?;
    let mut needed: Args = func.inputs(leading[first]).collect();
    let mut slice = SmallVec::<[Inst; MOST_INSTS]>::new();
    for &inst in leading[..first].iter().rev() {
        if func.results(inst).any(|result| needed.contains(&result)) {
            needed.extend(func.inputs(inst));
            slice.insert(0, inst);
        }
    }
    let is_plain = |&inst: &Inst| {
        func.defs(inst).len() == 1 && func.operands(inst).iter().all(|operand| operand.phys().is_none())
    };
    (!slice.is_empty() && slice.len() <= MOST_INSTS && slice.iter().all(is_plain)).then_some(slice)
}
