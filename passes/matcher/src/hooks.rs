//! The rules' way out, for what a pattern cannot say. The prover cannot check these.

use tilec_match_table::Hook;
use tilec_mir::{Function, Inst, VReg};

/// The value that replaces the result of `root`, if the hook applies.
pub fn run(hook: Hook, func: &mut Function, root: Inst) -> Option<VReg> {
    match hook {
        Hook::OffsetAddress => offset_address(func, root),
    }
}

fn offset_address(func: &mut Function, root: Inst) -> Option<VReg> {
    let (tilec_mir::op::G_ADD, &[base, offset]) = (func[root].opcode, func.uses(root)) else { return None };
    func.offset_constant(base.vreg()?, func.as_int(offset.vreg()?)?)
}
