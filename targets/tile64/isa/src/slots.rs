//! Chooses the slots of a bundle as the GNU assembler does, so that both give the same bits.

use crate::tables::{Opcode, Slot, Slot::*};

/// The orders to try, for two instructions and for three. The last slot of a short Y order is padded.
const ORDERS_OF_TWO: [[Slot; 2]; 6] = [[Y0, Y2], [Y1, Y2], [Y2, Y0], [Y2, Y1], [X0, X1], [X1, X0]];
const ORDERS_OF_THREE: [[Slot; 3]; 6] =
    [[Y0, Y1, Y2], [Y0, Y2, Y1], [Y1, Y0, Y2], [Y1, Y2, Y0], [Y2, Y0, Y1], [Y2, Y1, Y0]];

/// Some of the slots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SlotSet(u8);

impl SlotSet {
    /// Whether `slot` is one of them.
    #[inline]
    pub fn contains(self, slot: Slot) -> bool {
        self.0 & 1 << slot as u8 != 0
    }

    /// A slot from each of two or three sets, as [`assign_slots`] would choose them.
    #[inline]
    pub fn assign(sets: &[Self]) -> Option<&'static [Slot]> {
        let fits = |order: &&[Slot]| order.iter().zip(sets).all(|(&slot, set)| set.contains(slot));
        match sets.len() {
            2 => ORDERS_OF_TWO.iter().map(|order| &order[..]).find(fits),
            3 => ORDERS_OF_THREE.iter().map(|order| &order[..]).find(fits),
            _ => None,
        }
    }
}

impl FromIterator<Slot> for SlotSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Slot>>(slots: I) -> Self {
        Self(slots.into_iter().fold(0, |set, slot| set | 1 << slot as u8))
    }
}

/// The slot of each of `opcodes`, in the order written, or `None` if they cannot share a bundle.
pub fn assign_slots(opcodes: &[Opcode]) -> Option<&'static [Slot]> {
    let is_padding = |opcode: &&Opcode| matches!(opcode, Opcode::NOP | Opcode::FNOP);
    if opcodes.iter().any(|opcode| opcode.info().is_solo)
        && opcodes.iter().filter(|o| !is_padding(o)).count() > 1
    {
        return None;
    }
    match *opcodes {
        [only] => SlotSet::assign(&[padding_for(opcodes), only].map(Opcode::slots)).map(|order| &order[1..]),
        [first, second] => SlotSet::assign(&[first, second].map(Opcode::slots)),
        [first, second, third] => SlotSet::assign(&[first, second, third].map(Opcode::slots)),
        _ => None,
    }
}

/// What fills the slots that `opcodes` leave empty.
pub(crate) fn padding_for<'a>(opcodes: impl IntoIterator<Item = &'a Opcode>) -> Opcode {
    if opcodes.into_iter().any(|opcode| opcode.info().is_solo) { Opcode::NOP } else { Opcode::FNOP }
}
