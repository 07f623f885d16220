//! What a link takes from a library, and what it leaves.

use tile64_object::{Library, ObjectFile, assemble, disassemble, link};
use tilec_diagnostics::Source;

/// An object with a section for each function. Each entry is a name and a body.
fn object(functions: &[(&str, &str)]) -> ObjectFile {
    let function =
        |(name, body): &(&str, &str)| format!(".section .text.{name}\n.global {name}\n{name}: {body}\n");
    assemble(&Source::new("test.s", functions.iter().map(function).collect::<String>())).unwrap()
}

/// The library that an archive of `members` gives.
fn archive(members: &[ObjectFile]) -> Library {
    let mut file = b"!<arch>\n".to_vec();
    for bytes in members.iter().map(ObjectFile::to_bytes) {
        file.extend(format!("{:<48}{:<10}`\n", "member.o/", bytes.len()).bytes());
        file.extend(&bytes);
        file.extend(&b"\n"[..bytes.len() % 2]);
    }
    Library::parse("test.a", &file).unwrap()
}

fn listing(program: &ObjectFile, libraries: &[&Library]) -> String {
    disassemble("program", &link(&[program], libraries).unwrap()).unwrap()
}

#[test]
fn only_reached_sections_are_taken() {
    let library =
        archive(&[object(&[("inner", "nop")]), object(&[("outer", "j inner"), ("unused", "j missing")])]);
    let listing = listing(&object(&[("_start", "j outer")]), &[&library]);
    assert!(listing.contains("{ j inner }") && !listing.contains("unused"), "{listing}");
}

#[test]
fn the_program_replaces_part_of_a_member() {
    let library = archive(&[object(&[("outer", "j inner"), ("inner", "movei r0, 1")])]);
    let listing = listing(&object(&[("_start", "j outer"), ("inner", "movei r0, 2")]), &[&library]);
    assert!(listing.contains("movei r0, 2") && !listing.contains("movei r0, 1"), "{listing}");
}

#[test]
fn an_earlier_library_wins_even_for_a_later_one() {
    let first = archive(&[object(&[("inner", "movei r0, 1")])]);
    let second = archive(&[object(&[("outer", "j inner")]), object(&[("inner", "movei r0, 2")])]);
    let listing = listing(&object(&[("_start", "j outer")]), &[&first, &second]);
    assert!(listing.contains("movei r0, 1") && !listing.contains("movei r0, 2"), "{listing}");
}

#[test]
fn a_weak_reference_sees_only_members_that_something_else_needs() {
    let library = archive(&[object(&[("optional", "nop"), ("needed", "nop")])]);
    let alone = listing(&object(&[("_start", "j optional ; .weak optional")]), &[&library]);
    assert!(alone.contains("{ j 0x0 }"), "{alone}");
    let beside = listing(&object(&[("_start", "j optional ; .weak optional ; j needed")]), &[&library]);
    assert!(beside.contains("{ j optional }"), "{beside}");
}
