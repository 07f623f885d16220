//! Finds the object that each pointer points into, and the stack objects whose addresses stay unseen.
//!
//! One walk follows address arithmetic. Phis and selects of pointers start out hopeful and are then
//! revisited a bounded number of times, which lets a pointer that steps through a loop keep its object.

use tilec_lir::{
    ConstantKind, Detail, Flags, Flow, Function, Global, GlobalKind, Instruction, Intrinsic, Local, Module,
    Opcode, Type, Value,
};
use tilec_mir::EntityRef;

use crate::values::constant_offset;

const ROUNDS: usize = 6;
/// Enough for most structures, and less than a buffer that may have a guard page inside.
const LONGEST_LEAD: i64 = 255;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Object {
    Unknown,
    /// A variable that is not an alias.
    Global(Global),
    Parameter(Local),
    /// The result of an `alloca`.
    Stack(Local),
    /// Whatever the phi or select at this index of the merges turns out to be.
    Merge(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct Origin {
    pub object: Object,
    pub offset: Option<i32>,
    /// How far `inbounds` steps have moved it up from a pointer that must be in the same object.
    pub lead: i16,
}

const UNKNOWN: Origin = Origin { object: Object::Unknown, offset: None, lead: 0 };

#[derive(Debug, Default)]
pub struct Origins {
    origins: Vec<Origin>,
    /// The instruction of each merge, and its object once it has one.
    merges: Vec<(usize, Option<Object>)>,
    is_unseen: Vec<bool>,
    /// Whether a merge may be a pointer that has been moved back. Linked lists do that to their heads, which takes
    /// it out of any object whatever its steps promise.
    has_moved_back: bool,
}

impl Origins {
    pub fn clear(&mut self) {
        self.origins.clear();
        self.merges.clear();
        self.is_unseen.clear();
    }

    pub fn analyze(&mut self, module: &Module, source: &Function, flow: &Flow) {
        self.origins.resize(source.locals.len(), UNKNOWN);
        let parameters =
            module.globals[source.global].signature().map_or(&[][..], |signature| &signature.parameters);
        for (index, (ty, attributes)) in parameters.iter().enumerate() {
            // ABI lowering may put the others in the frame, under a name of its own.
            if *ty == Type::POINTER && attributes.indirect.is_none() {
                self.origins[index] =
                    Origin { object: Object::Parameter(Local::new(index)), offset: Some(0), lead: 0 };
            }
        }
        for index in flow.order().iter().flat_map(|&block| source.blocks[block].range()) {
            let instruction = &source.instructions[index];
            if let (Some(result), Type::POINTER) = (instruction.result, instruction.ty) {
                self.origins[result.index()] = self.derive(module, source, index, result);
            }
        }
        let mut merged =
            self.merges.iter().flat_map(|&(index, _)| source.operands(&source.instructions[index]));
        self.has_moved_back = merged.any(|&value| self.unsettled(module, source, value).lead < 0);
        if !(0..ROUNDS).any(|_| self.settle_merges(module, source)) {
            self.merges.iter_mut().for_each(|merge| merge.1 = None);
        }
        if !self.is_unseen.is_empty() {
            source.instructions.iter().for_each(|instruction| self.note_escapes(module, source, instruction));
        }
    }

    /// Where a pointer points.
    #[inline]
    pub fn of(&self, module: &Module, source: &Function, pointer: Value) -> Origin {
        match self.unsettled(module, source, pointer) {
            origin @ Origin { object: Object::Merge(merge), .. } => Origin {
                object: self.merges[merge as usize].1.unwrap_or(Object::Unknown),
                offset: None,
                lead: if self.has_moved_back { 0 } else { origin.lead },
            },
            origin => origin,
        }
    }

    /// Whether every access to this `alloca` knows it as its object, and no callee can reach it.
    pub fn is_unseen(&self, alloca: Local) -> bool {
        self.is_unseen.get(alloca.index()).is_some_and(|&is_unseen| is_unseen)
    }

    #[inline]
    fn unsettled(&self, module: &Module, source: &Function, pointer: Value) -> Origin {
        match (pointer, source.pool.kind_of(pointer)) {
            (Value::Local(local), _) => self.origins.get(local.index()).copied().unwrap_or(UNKNOWN),
            (_, Some(ConstantKind::Address(global, offset)))
                if matches!(module.globals[global].kind, GlobalKind::Variable { .. }) =>
            {
                Origin { object: Object::Global(global), offset: Some(offset), lead: 0 }
            }
            _ => UNKNOWN,
        }
    }

    #[inline]
    fn derive(&mut self, module: &Module, source: &Function, index: usize, result: Local) -> Origin {
        let instruction = &source.instructions[index];
        let operands = source.operands(instruction);
        match (instruction.opcode, instruction.detail) {
            (_, Detail::Element(element)) => {
                let mut origin = self.unsettled(module, source, operands[0]);
                let (mut variables, mut starts_with_variable) = (0, false);
                let step = constant_offset(source, element, &operands[1..], |index, _| {
                    starts_with_variable |= index == operands[1];
                    variables += 1;
                });
                let lead = match (variables, starts_with_variable) {
                    _ if !instruction.flags.has(Flags::IN_BOUNDS) => step.min(0),
                    (0, _) => step.saturating_add(origin.lead.into()),
                    // The constant steps then start from an element of an array.
                    (1, true) => step,
                    _ => 0,
                };
                origin.lead = lead.clamp(i16::MIN.into(), LONGEST_LEAD) as i16;
                origin.offset = origin
                    .offset
                    .filter(|_| variables == 0)
                    .and_then(|start| start.checked_add(step.try_into().ok()?));
                origin
            }
            (Opcode::Bitcast, _) => self.unsettled(module, source, operands[0]),
            (Opcode::Alloca, _) => {
                self.is_unseen.resize(source.locals.len(), true);
                Origin { object: Object::Stack(result), offset: Some(0), lead: 0 }
            }
            (Opcode::Phi | Opcode::Select, _) => {
                self.merges.push((index, None));
                Origin { object: Object::Merge(self.merges.len() as u32 - 1), ..UNKNOWN }
            }
            _ => UNKNOWN,
        }
    }

    /// Revisits each merge. Returns whether none changed.
    fn settle_merges(&mut self, module: &Module, source: &Function) -> bool {
        let mut is_settled = true;
        for merge in 0..self.merges.len() {
            let (index, known) = self.merges[merge];
            if known == Some(Object::Unknown) {
                continue;
            }
            let pointers = source
                .operands(&source.instructions[index])
                .iter()
                .filter(|&&value| source.type_of(value) == Type::POINTER);
            let objects =
                pointers.filter_map(|&pointer| match self.unsettled(module, source, pointer).object {
                    Object::Merge(other) => self.merges[other as usize].1,
                    object => Some(object),
                });
            let met = objects.reduce(|first, second| if first == second { first } else { Object::Unknown });
            is_settled &= met == known;
            self.merges[merge].1 = met;
        }
        is_settled
    }

    #[inline]
    fn note_escapes(&mut self, module: &Module, source: &Function, instruction: &Instruction) {
        let operands = source.operands(instruction);
        let exposed = match instruction.opcode {
            Opcode::Load | Opcode::ICmp => return,
            Opcode::GetElementPtr | Opcode::Bitcast if instruction.ty == Type::POINTER => return,
            Opcode::Store => &operands[..1],
            Opcode::Call => {
                let callee =
                    source.global_of(operands[0]).and_then(|callee| module.globals[callee].signature());
                match callee.and_then(|callee| callee.intrinsic) {
                    Some(Intrinsic::LifetimeStart | Intrinsic::LifetimeEnd) => return,
                    _ => operands,
                }
            }
            _ => operands,
        };
        for operand in exposed {
            if let Value::Local(local) = operand
                && let Object::Stack(alloca) = self.origins[local.index()].object
            {
                self.is_unseen[alloca.index()] = false;
            }
        }
    }
}
