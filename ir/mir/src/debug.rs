//! What a debugger should be told of a function.
//!
//! It lies beside the code, and no pass decides anything by it, so it cannot change the code. It ties
//! variables to [origins](crate::Origin) and to virtual registers, whose meaning passes keep. The few
//! passes that do not keep it say so here. Debug nodes go by the numbers that the input gave them.

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::{Constant, Def, Function, Inst, Origin, SecondaryMap, Slot, VReg, op};

/// The debug information of one function. It is not in the text form.
#[derive(Clone, Debug, Default)]
pub struct DebugInfo {
    /// The node that describes the function.
    pub subprogram: u32,
    /// The place in the source of each origin.
    pub locations: SecondaryMap<Origin, Option<SourceLocation>>,
    /// Its variables, with each inlined copy apart.
    pub variables: Vec<DebugVariable>,
    /// The values that those hold at one time or another.
    pub values: Vec<DebugValue>,
    /// The DWARF operations of each [`Binding::expression`].
    pub expressions: Vec<Box<[u64]>>,
    /// The origins whose code has copies, which may work on several turns of a loop at once.
    pub copied: FxHashSet<Origin>,
    /// The origins whose code also stands for that of others.
    pub shared: FxHashSet<Origin>,
}

/// A place in the program's source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SourceLocation {
    /// The line, from 1.
    pub line: u32,
    /// The column from 1, or 0.
    pub column: u32,
    /// The node of the innermost function or block.
    pub scope: u32,
    /// The node of the call that was replaced by that function.
    pub inlined_at: Option<u32>,
}

/// A variable of the source.
#[derive(Clone, Debug)]
pub struct DebugVariable {
    /// The node that describes it.
    pub node: u32,
    /// As [`SourceLocation::inlined_at`].
    pub inlined_at: Option<u32>,
    /// Its parts, by their first bit. Two that overlap are never known at once.
    pub parts: Vec<VariablePart>,
}

/// Some bits of a variable, and what they hold.
#[derive(Clone, Debug)]
pub struct VariablePart {
    /// The first bit and the number of bits, unless it is the whole variable.
    pub fragment: Option<(u64, u64)>,
    /// What holds from each of these origins until the next, in ascending order.
    pub bindings: Vec<(Origin, Option<Binding>)>,
}

/// How a variable follows from a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    /// An index into [`DebugInfo::values`].
    pub value: usize,
    /// An index into [`DebugInfo::expressions`].
    pub expression: usize,
    /// Whether the expression gives the variable's address.
    pub is_address: bool,
}

/// A value of the input.
#[derive(Clone, Debug)]
pub struct DebugValue {
    /// Its width.
    pub bits: u32,
    /// What has all of it, or each of its words from the lowest up.
    pub holders: SmallVec<[Holder; 2]>,
    /// The address of a slot must be rounded up to this, if the stack is not aligned enough. Otherwise 1.
    pub align: u32,
}

/// What has the bits of a [`DebugValue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Holder {
    /// Nothing any more.
    Nothing,
    /// A virtual register.
    Register(VReg),
    /// The output with this index of an instruction, once there are no virtual registers.
    Output(Inst, usize),
    /// A constant.
    Constant(Constant),
}

impl DebugInfo {
    /// Says which words now hold the registers for which `words` gives any.
    pub fn split_values(&mut self, word_bits: u32, words: impl Fn(VReg) -> Option<SmallVec<[VReg; 4]>>) {
        for value in &mut self.values {
            if let [Holder::Register(register)] = value.holders[..]
                && let Some(words) = words(register)
            {
                let count = value.bits.div_ceil(word_bits) as usize;
                let holders =
                    words.into_iter().map(Holder::Register).chain(std::iter::repeat(Holder::Nothing));
                value.holders = holders.take(count).collect();
            }
        }
    }
}

impl Function {
    /// Changes each holder of a debug value. `change` is told how many of its bits matter.
    #[inline]
    fn change_holders(&mut self, mut change: impl FnMut(&Self, Holder, u32) -> Holder) {
        let Some(mut debug) = self.debug.take() else { return };
        for value in &mut debug.values {
            let width = if value.holders.len() > 1 { self.word_type().bits() } else { value.bits };
            for (holder, start) in value.holders.iter_mut().zip((0..).step_by(width.max(1) as usize)) {
                *holder = change(self, *holder, width.min(value.bits - start));
            }
        }
        self.debug = Some(debug);
    }

    /// Lets debug values name the registers that really compute them, and not mere copies.
    pub fn resolve_debug_values(&mut self) {
        self.change_holders(|func, holder, _| {
            let Holder::Register(mut value) = holder else { return holder };
            // Code that nothing reaches may copy in a circle.
            for _ in 0..64 {
                value = func.resolve(value);
                let keeps_low_bits = |&inst: &Inst| match func[inst].opcode {
                    op::G_TRUNC => !func.ty(value).is_vector(),
                    opcode => {
                        matches!(opcode, op::COPY | op::G_FREEZE | op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT)
                    }
                };
                match func.def_inst(value).filter(keeps_low_bits).and_then(|inst| func.uses(inst)[0].vreg()) {
                    Some(source) => value = source,
                    None => break,
                }
            }
            func.constant(value).map_or(Holder::Register(value), Holder::Constant)
        });
    }

    /// Forgets the debug values of which some bits are not among those that are `right` in their register.
    pub fn forget_partial_debug_values(&mut self, right: impl Fn(VReg) -> u64) {
        self.change_holders(|func, holder, bits| match holder {
            Holder::Register(value) if right(value).trailing_ones() < bits => {
                // What comes from another function is whole, however little of it is read.
                let arrives = |inst: Inst| {
                    func.defs(inst)
                        .iter()
                        .any(|def| matches!(*def, crate::Operand::Fixed(own, _) if own == value))
                };
                if func.def_inst(value).is_some_and(arrives) { holder } else { Holder::Nothing }
            }
            _ => holder,
        });
    }

    /// Ties debug values to instructions, before the virtual registers go.
    pub fn pin_debug_values(&mut self) {
        self.resolve_debug_values();
        self.change_holders(|func, holder, _| {
            let Holder::Register(value) = holder else { return holder };
            let Def::Inst(inst) = func.def(value) else { return Holder::Nothing };
            let index = func.defs(inst).iter().position(|def| def.vreg() == Some(value));
            index.map_or(Holder::Nothing, |index| Holder::Output(inst, index))
        });
    }

    /// Forgets the addresses of the slots that have no place in the frame.
    pub fn forget_debug_slots(&mut self, has_place: impl Fn(&Self, Slot) -> bool) {
        self.change_holders(|func, holder, _| match holder {
            Holder::Constant(Constant::Slot(slot, _)) if !has_place(func, slot) => Holder::Nothing,
            _ => holder,
        });
    }

    /// Says that `kept` now does the work of `spare` too.
    #[inline]
    pub fn share_origin(&mut self, kept: Inst, spare: Inst) {
        let (origin, other) = (self[kept].origin, self[spare].origin);
        if let Some(debug) = self.debug.as_mut().filter(|_| origin != other) {
            debug.shared.extend(origin.expand());
        }
    }
}
