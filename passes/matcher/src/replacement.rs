//! Runs the actions of a rule that has matched.

use smallvec::SmallVec;
use tilec_match_table::{Action, Pass, TypeOf};
use tilec_mir::{
    Bank, Flags, Function, Inst, Opcode, Operand, OperandKind, Predicate, Spelled, Type, VReg, op,
};

use crate::hooks;
use crate::interpreter::{Interpreter, RULE_FLAGS};
use crate::slot::repeated;

/// What a rule put in place of the root.
#[derive(Clone, Copy)]
pub enum Replacement {
    /// The last instruction that it built, if the root was not simply erased.
    Built,
    /// A value, which the caller substitutes for the root's first result.
    Value(VReg),
}

impl Interpreter<'_> {
    /// Runs the actions from `first` on. Only a hook can decline, and then nothing has changed.
    pub fn replace(&mut self, func: &mut Function, first: u32, built: &mut Vec<Inst>) -> Option<Replacement> {
        let mut inputs = SmallVec::<[Operand; 4]>::new();
        let mut results = SmallVec::<[Operand; 2]>::new();
        let mut last = self.slots[0].inst;
        func.work_on(last);
        for &action in &self.table.actions[first as usize..] {
            match action {
                Action::Push(slot) => inputs.push(self.slot(slot).operand),
                Action::PushConstant(ty, expr) => {
                    let (ty, number) = (self.type_of(func, ty), self.evaluate(func, expr) as i64);
                    let value = if ty.is_vector() {
                        self.splat(func, ty, number, built)
                    } else {
                        func.int(ty, number)
                    };
                    inputs.push(value.into());
                }
                Action::PushAddress(slot, expr) => {
                    let offset = self.evaluate(func, expr) as i64;
                    let moved = func.offset_constant(self.slot(slot).operand.reg(), offset);
                    inputs.push(moved.expect("a test has made this constant already").into());
                }
                Action::PushImmediate(expr) => inputs.push(Operand::Imm(self.evaluate(func, expr) as i32)),
                Action::PushPredicate(expr) => {
                    inputs.push(Operand::Predicate(Predicate::ALL[self.evaluate(func, expr) as usize]));
                }
                Action::Temporary(slot, ty) => {
                    self.slots[slot as usize].operand = func.new_vreg(self.type_of(func, ty)).into();
                }
                Action::Define(slot) => results.push(self.slot(slot).operand),
                Action::Build(opcode) => {
                    if func.target.has_several_banks() {
                        give_banks(func, Opcode(opcode), &results, &mut inputs);
                    }
                    last = func.new_inst(Opcode(opcode), &results, &inputs);
                    results.clear();
                    inputs.iter().filter_map(|input| input.vreg()).for_each(|value| self.uses[value] += 1);
                    inputs.clear();
                    built.push(last);
                }
                Action::SetFlags(expr) => {
                    func[last].flags = Flags::from_bits_retain(self.evaluate(func, expr) as u32) & RULE_FLAGS
                }
                Action::CopyAccess(slot) => {
                    let access = func[self.slot(slot).inst].access();
                    func[last].set_access(access);
                }
                Action::NarrowAccess(offset, size) => {
                    let [offset, size] = [offset, size].map(|expr| self.evaluate(func, expr) as u32);
                    let part = func.access(last).map(|whole| whole.part(offset, size));
                    let part = part.map(|part| func.add_access(part));
                    func[last].set_access(part);
                }
                Action::Forward(slot) => {
                    self.substitute(func, self.slot(slot).operand.reg(), inputs[0].reg());
                    inputs.clear();
                }
                Action::Replace => {
                    let bank = func.bank(self.slots[0].operand.reg());
                    return Some(Replacement::Value(in_bank(func, inputs[0].reg(), bank)));
                }
                Action::Call(hook) => return hooks::run(hook, func, last).map(Replacement::Value),
                Action::Done => break,
            }
        }
        Some(Replacement::Built)
    }

    /// A constant vector. It is cast from its bits, until selection leaves only those.
    fn splat(&mut self, func: &mut Function, ty: Type, lane: i64, built: &mut Vec<Inst>) -> VReg {
        let bits = func.int(Type::scalar(ty.bits()), repeated(lane, ty));
        if self.pass == Pass::Select {
            return bits;
        }
        let vector = func.new_vreg(ty);
        built.push(func.new_inst(op::G_BITCAST, &[vector.into()], &[bits.into()]));
        self.uses[bits] += 1;
        vector
    }

    fn type_of(&self, func: &Function, ty: TypeOf) -> Type {
        match ty {
            TypeOf::Slot(slot) => self.slot(slot).ty(func),
            TypeOf::Class(class) => match class.shape() {
                (0, bits) => Type::scalar(bits),
                (lanes, bits) => Type::vector(lanes, bits),
            },
        }
    }

    /// Makes every use of `old` a use of `new`.
    #[inline]
    pub fn substitute(&mut self, func: &mut Function, old: VReg, new: VReg) {
        func.replace(old, new);
        self.uses[new] += std::mem::take(&mut self.uses[old]);
    }

    /// Whether `inst` can be dropped.
    #[inline]
    pub fn is_unused(&self, func: &Function, inst: Inst) -> bool {
        let is_unread = |def: &Operand| def.vreg().is_some_and(|value| self.uses[value] == 0);
        func.defs(inst).iter().all(is_unread) && !func.has_side_effects(inst)
    }
}

/// Puts the results and the constant inputs of a target instruction in the banks that it uses.
fn give_banks(func: &mut Function, opcode: Opcode, results: &[Operand], inputs: &mut [Operand]) {
    let desc = func.target.desc(opcode);
    for (result, kind) in results.iter().zip(desc.defs) {
        if let (&Operand::Reg(value), &OperandKind::Register(bank)) = (result, kind) {
            func.set_bank(value, bank);
        }
    }
    for (input, kind) in inputs.iter_mut().zip(desc.uses) {
        if let (Operand::Reg(value), &OperandKind::Register(bank)) = (input, kind) {
            *value = in_bank(func, *value, bank);
        }
    }
}

/// `value`, or the same constant in `bank`.
#[inline]
fn in_bank(func: &mut Function, value: VReg, bank: Bank) -> VReg {
    match func.constant(value) {
        Some(constant) if func.bank(value) != bank => func.make_constant_in(bank, func.ty(value), constant),
        _ => value,
    }
}
