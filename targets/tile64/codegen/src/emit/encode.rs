//! Turns bundles into their words.

use std::sync::OnceLock;

use tile64_isa::{Bundle, Encoding, Instruction, MAX_OPERANDS, Opcode, Slot, SlotSet, assign_slots};
use tilec_emit::{Argument, Base, Code, Encoder, Part, Symbolic};
use tilec_mir::Inst;

use crate::TARGET;

const SLOTS: [Slot; 5] = [Slot::X0, Slot::X1, Slot::Y0, Slot::Y1, Slot::Y2];

/// All the ways to encode one opcode.
struct Forms {
    opcode: Opcode,
    slots: SlotSet,
    /// For each slot.
    encodings: [Option<&'static Encoding>; SLOTS.len()],
    /// Its slot when it is alone, and the word with the padding.
    alone: (Slot, u64),
}

impl Forms {
    fn of(opcode: Opcode) -> Self {
        let slot = assign_slots(&[opcode]).expect("any instruction can stand alone")[0];
        let word = Bundle::encode(&[Instruction { opcode, slot, operands: [0; MAX_OPERANDS] }]);
        Self {
            opcode,
            slots: opcode.slots(),
            encodings: SLOTS.map(|slot| opcode.encoding(slot)),
            alone: (slot, word),
        }
    }

    #[inline]
    fn encoding(&self, slot: Slot) -> &'static Encoding {
        self.encodings[slot as usize].expect("an instruction is in a slot that allows it")
    }
}

pub(super) struct TileEncoder {
    /// For each opcode of the machine IR, once it has been needed.
    forms: Vec<OnceLock<Forms>>,
    padding: Forms,
}

impl TileEncoder {
    pub fn new() -> Self {
        Self {
            forms: TARGET.instructions.iter().map(|_| OnceLock::new()).collect(),
            padding: Forms::of(Opcode::FNOP),
        }
    }

    #[inline]
    fn forms(&self, code: &Code<'_>, inst: Inst) -> &Forms {
        self.forms[code.func[inst].opcode.index()].get_or_init(|| {
            let desc = code.func.desc(inst);
            Forms::of(
                Opcode::from_mnemonic(desc.mnemonic)
                    .unwrap_or_else(|| panic!("{} has no encoding", desc.name)),
            )
        })
    }

    /// The instruction, slot and operand that an open field stands for.
    #[inline]
    pub fn field(field: u32) -> (Opcode, Slot, usize) {
        (Opcode::ALL[field as usize >> 16], SLOTS[field as usize >> 8 & 0xff], field as usize & 0xff)
    }
}

impl Encoder for TileEncoder {
    #[inline]
    fn encode(&self, code: &Code<'_>, bundle: &[Inst], out: &mut Part) {
        let forms = |inst| self.forms(code, inst);
        let word = match *bundle {
            [only] => {
                let forms = forms(only);
                forms.alone.1 | instruction(code, only, forms, forms.alone.0, out)
            }
            [first, second] => {
                let (word, slots) = several(code, [(first, forms(first)), (second, forms(second))], out);
                // Two instructions fill the X form. In the Y form one is in Y2, and the other leaves a slot.
                match slots {
                    [Slot::Y0, _] | [_, Slot::Y0] => word | self.padding.encoding(Slot::Y1).value,
                    [Slot::Y1, _] | [_, Slot::Y1] => word | self.padding.encoding(Slot::Y0).value,
                    _ => word,
                }
            }
            [first, second, third] => {
                several(code, [first, second, third].map(|inst| (inst, forms(inst))), out).0
            }
            _ => panic!("a bundle has {} instructions", bundle.len()),
        };
        out.bytes.extend_from_slice(&word.to_le_bytes());
    }
}

#[inline]
fn several<const N: usize>(
    code: &Code<'_>,
    bundle: [(Inst, &Forms); N],
    out: &mut Part,
) -> (u64, &'static [Slot]) {
    let slots =
        SlotSet::assign(&bundle.map(|(_, forms)| forms.slots)).expect("the instructions fit one bundle");
    let parts =
        bundle.iter().zip(slots).map(|(&(inst, forms), &slot)| instruction(code, inst, forms, slot, out));
    (parts.fold(0, |word, part| word | part), slots)
}

/// The bits of `inst` in `slot`.
#[inline]
fn instruction(code: &Code<'_>, inst: Inst, forms: &Forms, slot: Slot, out: &mut Part) -> u64 {
    let encoding = forms.encoding(slot);
    let mut word = encoding.value;
    for (index, (argument, field)) in code.arguments(inst).zip(encoding.fields).enumerate() {
        let open = match argument {
            Argument::Register(register) => {
                word |= field.insert(register.0.into());
                continue;
            }
            Argument::Number(number) if forms.opcode.info().operands[index].range().contains(&number) => {
                word |= field.insert(number as u32);
                continue;
            }
            // The assembler says what is wrong with it.
            Argument::Number(offset) => Symbolic { modifier: 0, base: Base::Zero, offset, minus: None },
            Argument::Symbolic(symbolic) => symbolic,
        };
        out.leave_open((forms.opcode as u32) << 16 | (slot as u32) << 8 | index as u32, open);
    }
    word
}
