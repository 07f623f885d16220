//! Folds constant offsets and stack objects into the instructions whose description has an `Address`.

use tilec_mir::{Constant, Function, Inst, Operand, OperandKind, VReg, op};

use crate::Selector;

impl Selector<'_> {
    /// Moves what it can of the address of the selected `inst` into its immediate.
    #[inline]
    pub(crate) fn fold_address(&mut self, func: &mut Function, inst: Inst) {
        let desc = func.desc(inst);
        let Some((base_at, offset_at)) =
            desc.address.map(|(base, offset)| (usize::from(base), usize::from(offset)))
        else {
            return;
        };
        let (Operand::Reg(address), Operand::Imm(offset), OperandKind::Immediate(least, most)) =
            (func.uses(inst)[base_at], func.uses(inst)[offset_at], desc.uses[offset_at])
        else {
            return;
        };
        let moved = |offset: i32, by: i64| {
            i32::try_from(by.checked_add(offset.into())?).ok().filter(|sum| (least..=most).contains(sum))
        };
        let (mut base, mut offset) = (address, offset);
        while let Some((inner, sum)) =
            self.as_sum(func, base).and_then(|(inner, by)| Some((inner, moved(offset, by)?)))
        {
            (base, offset) = (inner, sum);
        }
        let mut operand = Operand::Reg(base);
        match func.constant(base) {
            Some(Constant::Slot(slot, by)) if let Some(sum) = moved(offset, by.into()) => {
                (operand, offset) = (Operand::Slot(slot), sum);
            }
            // All the fields of a variable then share one register.
            Some(Constant::Symbol(symbol, by)) if let Some(sum) = moved(offset, by.into()) => {
                (operand, offset) = (func.address(Constant::Symbol(symbol, 0)).into(), sum);
            }
            _ => {}
        }
        self.interpreter.uses[address] -= 1;
        operand.vreg().into_iter().for_each(|base| self.interpreter.uses[base] += 1);
        (func.uses_mut(inst)[base_at], func.uses_mut(inst)[offset_at]) = (operand, Operand::Imm(offset));
    }

    /// `value` as another plus a number. A sum that an edge passes on stays, so that the other can die.
    fn as_sum(&self, func: &Function, value: VReg) -> Option<(VReg, i64)> {
        let inst = func.def_inst(value).filter(|&inst| matches!(func[inst].opcode, op::G_ADD | op::G_OR))?;
        let (base, number) = (func.input(inst, 0), func.as_int(func.input(inst, 1))?);
        let is_sum = func[inst].opcode == op::G_ADD
            || number as u64 & !self.interpreter.facts.of(func, base).zeros == 0;
        (is_sum && !self.is_passed_on[value]).then_some((base, number))
    }
}
