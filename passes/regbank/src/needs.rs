//! Which banks the operands of an instruction can be in.

use tilec_mir::{Bank, Function, Inst, Operand, OperandKind, Target, Type, VReg, op};

/// What an instruction asks of one operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    In(Bank),
    /// The bank that a mapping gives this type index, where the mappings differ.
    Chosen(u8),
}

/// Each virtual register of `inst`, with its position among the operands and what is asked of it.
pub(crate) fn needs(func: &Function, inst: Inst) -> impl Iterator<Item = (usize, VReg, Need)> {
    let (target, desc, opcode) = (func.target, func.desc(inst), func[inst].opcode);
    let (operands, def_count) = (func.operands(inst), func.defs(inst).len());
    operands.iter().enumerate().filter_map(move |(position, &operand)| {
        let kind =
            if position < def_count { desc.defs.get(position) } else { desc.uses.get(position - def_count) };
        let need = match (operand, kind) {
            (Operand::Fixed(_, register), _) => Need::In(target.bank_of(register)),
            _ if opcode == op::COPY => match operands[1 - position].phys() {
                Some(register) => Need::In(target.bank_of(register)),
                None => Need::Chosen(0),
            },
            // Only general registers are stored in part.
            _ if opcode == op::G_STORE && is_partial(func, inst) => Need::In(Bank::DEFAULT),
            (_, Some(&OperandKind::Register(bank))) => Need::In(bank),
            (_, Some(&OperandKind::Typed(index))) => {
                let mut banks = target.mappings(opcode).map(|mapping| bank_at(mapping.banks, index));
                let first = banks.next().unwrap_or_default();
                if banks.all(|other| other == first) { Need::In(first) } else { Need::Chosen(index) }
            }
            _ => Need::In(Bank::DEFAULT),
        };
        Some((position, operand.vreg()?, need))
    })
}

fn is_partial(func: &Function, store: Inst) -> bool {
    func.access(store).is_some_and(|access| access.size != func.ty(func.input(store, 0)).bytes())
}

pub(crate) fn bank_at(banks: &[Bank], index: u8) -> Bank {
    banks.get(usize::from(index)).copied().unwrap_or_default()
}

/// The one bank that holds values of type `ty`, unless that is a word.
pub(crate) fn only_bank(target: &Target, ty: Type) -> Option<Bank> {
    let holds = |&bank: &Bank| target.bank_copy(bank, bank, ty.bits()).is_some();
    if ty.bits() == target.word.bits() { None } else { target.value_banks().find(holds) }
}

/// The cost of having a value of type `ty` in `to` when it is in `from`.
pub(crate) fn copy_cost(target: &Target, ty: Type, from: Bank, to: Bank) -> f32 {
    match target.banks[from.index()].copy_costs[to.index()] {
        _ if from == to => 0.0,
        Some(cost) if target.bank_copy(from, to, ty.bits()).is_some() => cost as f32,
        _ => f32::INFINITY,
    }
}
