//! A whole bundle, to and from bits, and as text.

use std::fmt::Write;

use crate::BUNDLE_BYTES;
use crate::instruction::{Instruction, MAX_OPERANDS};
use crate::register::Register;
use crate::slots::{assign_slots, padding_for};
use crate::tables::{Opcode, OperandKind, Slot};

const X_FORM: &[Slot] = &[Slot::X0, Slot::X1];
const Y_FORM: &[Slot] = &[Slot::Y0, Slot::Y1, Slot::Y2];

/// The two or three instructions of one word, in the order of their slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bundle {
    word: u64,
    instructions: [Instruction; 3],
    length: usize,
}

impl Bundle {
    /// Decodes `word`, unless one of its slots holds no valid instruction.
    pub fn decode(word: u64) -> Option<Self> {
        // Every encoding fixes the bit that tells the forms apart, so only one form can match.
        let (first, slots) = [X_FORM, Y_FORM]
            .into_iter()
            .find_map(|slots| Some((Instruction::decode(word, slots[0])?, slots)))?;
        let mut instructions = [first; 3];
        for (instruction, &slot) in instructions.iter_mut().zip(slots).skip(1) {
            *instruction = Instruction::decode(word, slot)?;
        }
        Some(Self { word, instructions, length: slots.len() })
    }

    /// The word that holds `instructions`, whose slots came from [`assign_slots`], and padding.
    pub fn encode(instructions: &[Instruction]) -> u64 {
        let is_y_form = instructions.iter().any(|instruction| Y_FORM.contains(&instruction.slot));
        let opcode = padding_for(instructions.iter().map(|instruction| &instruction.opcode));
        let form = if is_y_form { Y_FORM } else { X_FORM };
        form.iter().fold(0, |word, &slot| {
            let written = instructions.iter().find(|instruction| instruction.slot == slot);
            word | written.unwrap_or(&Instruction { opcode, slot, operands: [0; MAX_OPERANDS] }).encode()
        })
    }

    /// The word that fills the gaps between pieces of code.
    pub fn filler() -> u64 {
        let nop = |slot| Instruction { opcode: Opcode::NOP, slot, operands: [0; MAX_OPERANDS] };
        Self::encode(&[nop(Slot::X0), nop(Slot::X1)])
    }

    /// Its instructions, padding included.
    pub fn instructions(&self) -> &[Instruction] {
        &self.instructions[..self.length]
    }

    /// The same bundle as people write it: `move r1, r2` for `or r1, r2, zero`.
    #[must_use]
    pub fn with_aliases(self) -> Self {
        Self { instructions: self.instructions.map(|instruction| instruction.with_alias(self.word)), ..self }
    }

    /// Its assembly text, if it lies at `address`. `describe` names the targets of branches.
    pub fn to_text(&self, address: u32, describe: &dyn Fn(u32) -> String) -> String {
        let mut text = String::from("{ ");
        for (index, instruction) in self.instructions_to_print().iter().enumerate() {
            let info = instruction.opcode.info();
            text.push_str(if index == 0 { "" } else { " ; " });
            text.push_str(info.mnemonic);
            for (position, (kind, operand)) in info.operands.iter().zip(instruction.operands).enumerate() {
                text.push_str(if position == 0 { " " } else { ", " });
                match kind {
                    OperandKind::Relative(_) => {
                        text.push_str(&describe(
                            address.wrapping_add((operand as u32).wrapping_mul(BUNDLE_BYTES)),
                        ));
                    }
                    _ if kind.is_register() => text.push_str(Register(operand as u8).name()),
                    _ => write!(text, "{operand}").expect("writing to a string succeeds"),
                }
            }
        }
        text + " }"
    }

    /// Leaves out the padding if the assembler would put it back in the same slots.
    fn instructions_to_print(&self) -> Vec<Instruction> {
        let all = self.instructions();
        let padding = padding_for(all.iter().map(|instruction| &instruction.opcode));
        let written: Vec<_> =
            all.iter().filter(|instruction| instruction.opcode != padding).copied().collect();
        let opcodes: Vec<_> = written.iter().map(|instruction| instruction.opcode).collect();
        let same_slots =
            |slots: &[Slot]| slots.iter().eq(written.iter().map(|instruction| &instruction.slot));
        if assign_slots(&opcodes).is_some_and(same_slots) { written } else { all.to_vec() }
    }
}
