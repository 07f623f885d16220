//! Encoding and decoding agree for every instruction in every slot.

use tile64_isa::{Bundle, Instruction, MAX_OPERANDS, Opcode, Slot, assign_slots};

/// Each opcode in each of its slots, with operands at both ends of their ranges and in between.
fn instructions() -> impl Iterator<Item = Instruction> {
    let placed = Opcode::ALL
        .iter()
        .flat_map(|&opcode| opcode.info().encodings.iter().map(move |each| (opcode, each.slot)));
    placed.flat_map(|(opcode, slot)| {
        (0..=7).map(move |step| {
            let mut operands = [0; MAX_OPERANDS];
            for (position, (operand, kind)) in (0..).zip(operands.iter_mut().zip(opcode.info().operands)) {
                let (low, high) = kind.range().into_inner();
                *operand = (low + (high - low) * ((step + position) % 8) / 7) as i32;
            }
            Instruction { opcode, slot, operands }
        })
    })
}

#[test]
fn decoding_gives_back_what_was_encoded() {
    for instruction in instructions() {
        let word = instruction.encode();
        let decoded = Instruction::decode(word, instruction.slot).expect("an encoding decodes");
        assert!(
            instruction.opcode.info().is_alias || decoded == instruction,
            "{instruction:?} became {decoded:?}"
        );
        assert!(!decoded.opcode.info().is_alias);
    }
}

#[test]
fn the_slots_of_a_form_do_not_overlap() {
    let bits = |slot: Slot| {
        let encodings = Opcode::ALL.iter().filter_map(|opcode| opcode.encoding(slot));
        let used = encodings
            .map(|each| each.fields.iter().fold(each.mask, |bits, field| bits | field.insert(u32::MAX)));
        used.fold(0, |all, bits| all | bits) & !(1 << 63)
    };
    for form in [&[Slot::X0, Slot::X1][..], &[Slot::Y0, Slot::Y1, Slot::Y2]] {
        assert_eq!(form.iter().map(|&slot| bits(slot).count_ones()).sum::<u32>(), 63);
        assert_eq!(form.iter().fold(0, |all, &slot| all | bits(slot)), u64::MAX >> 1);
    }
}

#[test]
fn a_lone_instruction_makes_a_valid_bundle() {
    for instruction in instructions().filter(|instruction| !instruction.opcode.info().is_alias) {
        let slot = assign_slots(&[instruction.opcode]).expect("it fits alone")[0];
        let placed = Instruction { slot, ..instruction };
        let bundle = Bundle::decode(Bundle::encode(&[placed])).expect("the bundle decodes");
        assert!(bundle.instructions().contains(&placed));
        assert!(bundle.instructions().iter().all(|other| *other == placed || other.is_padding()));
    }
}

#[test]
fn slots_follow_the_order_of_the_gnu_assembler() {
    use {Opcode::*, Slot::*};
    assert_eq!(assign_slots(&[ADD]), Some(&[X1][..]));
    assert_eq!(assign_slots(&[CLZ]), Some(&[X0][..]));
    assert_eq!(assign_slots(&[LW, ADD]), Some(&[Y2, Y0][..]));
    assert_eq!(assign_slots(&[LW, ADDLI]), Some(&[X1, X0][..]));
    assert_eq!(assign_slots(&[ADD, SW, CLZ]), Some(&[Y1, Y2, Y0][..]));
    assert_eq!(assign_slots(&[ADD, ADD, ADD]), None);
    assert_eq!(assign_slots(&[ADD, SWINT1]), None);
}
