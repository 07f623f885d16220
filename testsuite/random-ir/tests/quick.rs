//! A short run of the random programs. `random-ir --count N` does a long one.

use tilec_random_ir::{Configuration, Program, check};

#[test]
fn programs_agree_with_the_interpreter_under_every_configuration() {
    let configurations = Configuration::all();
    for (seed, configuration) in (0..5 * configurations.len() as u64).zip(configurations.iter().cycle()) {
        let (program, mut configuration) = (Program::generate(seed).unwrap(), configuration.clone());
        configuration.verify_each = true;
        if let Err(failure) = check(&program, &configuration) {
            panic!("seed {seed}, {configuration}: {failure}");
        }
    }
}

#[test]
fn programs_have_no_undefined_behaviour_once_false_flags_are_gone() {
    for seed in 0..200 {
        let program = Program::generate(seed).unwrap();
        let strict = Program::from_text(&program.text).unwrap().expected;
        assert!(strict.broken_promises.is_empty() && strict.output == program.expected.output, "seed {seed}");
    }
}

#[test]
fn a_wrong_output_is_noticed() {
    let mut program = Program::generate(0).unwrap();
    program.expected.output[2] ^= 1;
    let failure = check(&program, &Configuration::all()[0]).unwrap_err();
    assert_eq!(failure.to_string(), "run: the output differs at byte 2");
}
