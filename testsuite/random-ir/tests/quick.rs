//! A short run of the random programs. `random-ir --count N` does a long one.

use tilec_random_ir::{Architecture, Configuration, Dialect, Program, Tools};

#[test]
fn programs_agree_with_the_interpreter_under_every_configuration() {
    let configurations = Configuration::all(Architecture::Tile);
    for (seed, configuration) in (0..5 * configurations.len() as u64).zip(configurations.iter().cycle()) {
        let (program, mut configuration) =
            (Program::generate(seed, Dialect::default()).unwrap(), configuration.clone());
        configuration.verify_each = true;
        if let Err(failure) = Tools::default().check(&program, &configuration) {
            panic!("seed {seed}, {configuration}: {failure}");
        }
    }
}

#[test]
fn programs_have_no_undefined_behaviour_once_false_flags_are_gone() {
    for (seed, machine) in (0..200).zip([Architecture::Tile, Architecture::Riscv64].into_iter().cycle()) {
        let program = Program::generate(seed, Dialect { machine, throws: seed % 3 == 0 }).unwrap();
        let strict = Program::from_text(&program.text).unwrap().expected;
        let is_deliberate =
            |&opcode: &u32| program.text[..opcode as usize].lines().last().unwrap().contains("%poison");
        assert!(strict.broken_promises.iter().all(is_deliberate), "seed {seed}");
        assert_eq!(strict.output, program.expected.output, "seed {seed}");
    }
}

#[test]
fn a_wrong_output_is_noticed() {
    let mut program = Program::generate(0, Dialect::default()).unwrap();
    program.expected.output[2] ^= 1;
    let failure = Tools::default().check(&program, &Configuration::all(Architecture::Tile)[0]).unwrap_err();
    assert_eq!(failure.to_string(), "run: the output differs at byte 2");
}
