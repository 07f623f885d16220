//! Lets selected instructions name the registers of a bank that holds no values, such as ports.
//!
//! Every value starts in the default bank, with a `COPY` wherever it comes from or goes to a
//! register of another. Where that copy has a cost and one instruction is the value's only other
//! user, the value moves to the other bank: the instruction names the register, and the copy goes.
//!
//! This follows the selector, since a pattern may read an input twice and a port must be read once.
//! No event may lie between the copy and the instruction, so one walk with one candidate is enough.

use tilec_mir::{Context, Flags, Function, Inst, Operand, PhysReg, Traits, UseCounts, VReg, op};

/// Moves values into the banks of the registers that they are copied from or to.
pub(crate) fn name_ports(func: &mut Function, cx: &Context<'_>) {
    if !func.all_insts().any(|inst| crossing(func, inst).is_some()) {
        return;
    }
    let (uses, mut insts, mut folded) = (UseCounts::compute(func), Vec::new(), 0);
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        func.take_insts(block, &mut insts);
        // The position of the last event, which a read or a write must not pass.
        let mut last_event = None::<usize>;
        let mut kept: Vec<Option<Inst>> = Vec::with_capacity(insts.len());
        for &inst in &insts {
            let mut inst = inst;
            if let Some(event) = last_event
                && let Some((value, register, true)) = kept[event].and_then(|copy| crossing(func, copy))
                && uses[value] == 1
                && rename(func, inst, value, register)
            {
                (kept[event], folded) = (None, folded + 1);
            } else if let Some((value, register, false)) = crossing(func, inst)
                && uses[value] == 1
                && let Some(source) = func.def_inst(value)
                && let Some(at) =
                    (last_event.unwrap_or(0)..kept.len()).rev().find(|&at| kept[at] == Some(source))
                && rename(func, source, value, register)
            {
                (kept[at], inst, folded) = (None, source, folded + 1);
            }
            if func.has_side_effects(inst) {
                last_event = Some(kept.len());
            }
            kept.push(Some(inst));
        }
        kept.into_iter().flatten().for_each(|inst| func.append(block, inst));
    }
    cx.count("regbank.copies-removed", folded);
}

/// For a costly copy between banks: the value, the register, and whether it reads the register.
fn crossing(func: &Function, inst: Inst) -> Option<(VReg, PhysReg, bool)> {
    let (value, register, reads) = match (func[inst].opcode, func.operands(inst)) {
        (op::COPY, &[Operand::Reg(value), Operand::Phys(register)]) => (value, register, true),
        (op::COPY, &[Operand::Phys(register), Operand::Reg(value)]) => (value, register, false),
        _ => return None,
    };
    let banks = func.target.banks;
    let bank = banks.iter().position(|bank| bank.members.contains(register)).filter(|&bank| bank != 0)?;
    let (from, to) = if reads { (bank, 0) } else { (0, bank) };
    banks[from].copy_costs[to].is_none_or(|cost| cost > 0).then_some((value, register, reads))
}

/// Puts `register` in place of `value` in `inst`, if that is an operand which can name any register.
fn rename(func: &mut Function, inst: Inst, value: VReg, register: PhysReg) -> bool {
    let desc = func.desc(inst);
    let position = func.operands(inst).iter().position(|&operand| operand == Operand::Reg(value));
    let can_name = func[inst].opcode.is_target()
        && desc.tie.is_none()
        && !desc.traits.intersects(Traits::TERMINATOR | Traits::CALL | Traits::SIDE_EFFECTS);
    let Some(position) = position.filter(|_| can_name) else { return false };
    func.operands_mut(inst)[position] = Operand::Phys(register);
    func[inst].flags |= Flags::SIDE_EFFECTS;
    true
}
