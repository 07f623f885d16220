//! The added pass is a part of the command line like any other.

use std::process::Command;

/// Standard output, and then standard error.
fn run(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_guarded"));
    let output = command.current_dir(env!("CARGO_MANIFEST_DIR")).args(arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(output.status.success(), "{text}");
    text
}

#[test]
fn it_is_listed_with_its_option() {
    let listing = run(&["--list-passes"]);
    assert!(listing.contains("guard-division") && listing.contains("{instead=1}"), "{listing}");
}

#[test]
fn it_runs_in_the_usual_pipeline_and_makes_remarks() {
    let text = run(&["divide.ll", "-pass-remarks=guard", "-verify-machineinstrs", "-o", "-"]);
    assert!(
        text.contains("__udivsi3") && text.contains("remark: guarded a division [guard-division]"),
        "{text}"
    );
}

#[test]
fn a_pipeline_sets_its_option() {
    let text = run(&["divide.ll", "--pass-pipeline=guard-division{instead=7}"]);
    assert!(text.contains("G_SELECT") && text.contains(", 7, "), "{text}");
}
