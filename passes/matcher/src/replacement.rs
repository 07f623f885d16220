//! Runs the actions of a rule that has matched.

use smallvec::SmallVec;
use tilec_match_table::{Action, NO_SLOT, TypeOf};
use tilec_mir::{Flags, Function, Inst, Opcode, Operand, Predicate, Type, VReg};

use crate::hooks;
use crate::interpreter::Interpreter;

/// What a rule put in place of the root.
#[derive(Clone, Copy)]
pub enum Replacement {
    /// The last instruction that it built, if the root was not simply erased.
    Built,
    /// A value, which the caller substitutes for the root's result.
    Value(VReg),
}

impl Interpreter<'_> {
    /// Runs the actions from `first` on. Only a hook can decline, and then nothing has changed.
    pub fn replace(&mut self, func: &mut Function, first: u32, built: &mut Vec<Inst>) -> Option<Replacement> {
        let mut inputs = SmallVec::<[Operand; 4]>::new();
        let mut last = self.slots[0].inst;
        func.work_on(last);
        for &action in &self.table.actions[first as usize..] {
            match action {
                Action::Push(slot) => inputs.push(self.slot(slot).operand),
                Action::PushConstant(ty, expr) => {
                    inputs.push(func.int(self.type_of(func, ty), self.evaluate(func, expr) as i64).into());
                }
                Action::PushImmediate(expr) => inputs.push(Operand::Imm(self.evaluate(func, expr) as i32)),
                Action::PushPredicate(expr) => {
                    inputs.push(Operand::Predicate(Predicate::ALL[self.evaluate(func, expr) as usize]));
                }
                Action::Temporary(slot, ty) => {
                    self.slots[slot as usize].operand = func.new_vreg(self.type_of(func, ty)).into();
                }
                Action::Build(opcode, result) => {
                    let defs = if result == NO_SLOT { &[][..] } else { &[self.slot(result).operand] };
                    last = func.new_inst(Opcode(opcode), defs, &inputs);
                    inputs.iter().filter_map(|input| input.vreg()).for_each(|value| self.uses[value] += 1);
                    inputs.clear();
                    built.push(last);
                }
                Action::SetFlags(expr) => {
                    func[last].flags = Flags(self.evaluate(func, expr) as u32) & Flags::POISON
                }
                Action::CopyAccess(slot) => {
                    let access = func[self.slot(slot).inst].access();
                    func[last].set_access(access);
                }
                Action::Replace => return Some(Replacement::Value(inputs[0].reg())),
                Action::Call(hook) => return hooks::run(hook, func, last).map(Replacement::Value),
                Action::Done => break,
            }
        }
        Some(Replacement::Built)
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
