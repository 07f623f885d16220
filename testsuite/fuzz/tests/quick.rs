//! A short run on each reader.

use tilec_fuzz::{Corpus, Format, try_case};

fn survives(format: Format, cases: u64) {
    let corpus = Corpus::new(format);
    let outcomes = (0..cases).map(|number| {
        try_case(format, &corpus.case(number)).unwrap_or_else(|message| panic!("case {number} {message}"))
    });
    let accepted = outcomes.filter(|&is_accepted| is_accepted).count() as u64;
    // If all or none got through, the cases would not be testing much.
    assert!((cases / 50..cases * 49 / 50).contains(&accepted), "{accepted} of {cases} were accepted");
}

#[test]
fn llvm_ir() {
    survives(Format::Ll, 3000);
}

#[test]
fn llvm_bitcode() {
    survives(Format::Bc, 1500);
}

#[test]
fn machine_ir() {
    survives(Format::Mir, 3000);
}

#[test]
fn tablegen() {
    survives(Format::Td, 500);
}

#[test]
fn assembly() {
    survives(Format::S, 1000);
}

#[test]
fn elf() {
    survives(Format::Elf, 1000);
}
