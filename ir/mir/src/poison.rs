//! Keeps poison from spreading when values share a register. `docs/mir.md` states the model.

use crate::{Builder, Flags, Function, MemoryBase, Traits, VReg, op};

/// The most instructions that are examined to show that one value is never poison.
const MOST_STEPS: u32 = 24;

impl Function {
    /// Whether `value` is sure not to be poison, in any lane.
    pub fn is_never_poison(&self, value: VReg) -> bool {
        let mut steps = MOST_STEPS;
        self.is_defined_within(value, &mut steps)
    }

    fn is_defined_within(&self, value: VReg, steps: &mut u32) -> bool {
        let value = self.resolve(value);
        let Some(inst) = self.def_inst(value).filter(|_| *steps > 0) else { return self.is_constant(value) };
        *steps -= 1;
        let only_passes_poison_on = match self[inst].opcode {
            op::G_FREEZE | op::ENTRY | op::CALL | op::INVOKE | op::G_ZEXTLOAD | op::G_SEXTLOAD => {
                return true;
            }
            op::G_LOAD => {
                return self.access(inst).is_some_and(|access| !matches!(access.base, MemoryBase::Slot(_)));
            }
            op::G_SHL | op::G_LSHR | op::G_ASHR => self
                .as_unsigned(self.resolve(self.input(inst, 1)))
                .is_some_and(|count| count < self.ty(value).lane_bits().into()),
            op::G_ADD | op::G_SUB | op::G_MUL | op::G_AND | op::G_OR | op::G_XOR | op::G_ROTL => true,
            op::G_ICMP | op::G_SELECT | op::G_SMIN | op::G_SMAX | op::G_UMIN | op::G_UMAX => true,
            op::G_TRUNC | op::G_ZEXT | op::G_SEXT | op::G_ANYEXT | op::G_SEXT_INREG | op::G_BITCAST => true,
            opcode if opcode.is_target() && self.desc(inst).traits.intersects(Traits::LOAD) => return true,
            opcode => opcode.is_target(),
        };
        only_passes_poison_on
            && !self[inst].flags.intersects(Flags::POISON)
            && self.inputs(inst).all(|input| self.is_defined_within(input, steps))
    }
}

impl Builder<'_> {
    /// `value`, or some fixed bits if it is poison. A value needs this before it is packed with others.
    pub fn freeze(&mut self, value: VReg) -> VReg {
        if self.is_never_poison(value) { value } else { self.unary(op::G_FREEZE, self.ty(value), value) }
    }
}
