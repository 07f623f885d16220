//! A library user's own aggregate strategy, written with nothing but the `tilec` crate's public items.

use std::path::Path;
use std::process::Command;

use tilec::{AggregateMapping, Aggregates, Leaf, Options, Source};

/// The example of `docs/aggregates.md`: neighbouring bytes share a register.
struct JoinBytes;

impl AggregateMapping for JoinBytes {
    fn name(&self) -> &str {
        "join-bytes"
    }

    fn next_piece(&self, leaves: &[Leaf]) -> usize {
        leaves.iter().take(4).take_while(|leaf| leaf.ty.bytes() == 1).count()
    }
}

/// Cuts without regard to words, and may answer out of range.
struct Every(usize);

impl AggregateMapping for Every {
    fn name(&self) -> &str {
        "every"
    }

    fn next_piece(&self, _: &[Leaf]) -> usize {
        self.0
    }
}

fn compile(text: &str, aggregates: Aggregates) -> String {
    let mut options = Options::default();
    options.aggregates = aggregates;
    let output = tilec::compile(&Source::new("input.ll", text), &options).expect("the input is valid");
    String::from_utf8(output.text).expect("assembly is text")
}

#[test]
fn the_strategy_decides_the_cut() {
    let text = "define void @copy(ptr %from, ptr %to) {
        %value = load { i8, i8, i8, i8, i16, i16 }, ptr %from, align 4
        store { i8, i8, i8, i8, i16, i16 } %value, ptr %to, align 4
        ret void
    }";
    let assembly = compile(text, Aggregates::custom(JoinBytes));
    // No built-in strategy joins the bytes but not the halves.
    assert_eq!(["sb ", "sh ", "sw "].map(|store| assembly.matches(store).count()), [0, 2, 1], "{assembly}");
}

#[test]
fn no_cut_changes_what_a_program_does() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path: &str| std::fs::read_to_string(home.join(path)).expect("the file is in the project");
    let folder = tempfile::tempdir().expect("a temporary folder");
    let [harness, kernel] = ["harness.s", "kernel.s"].map(|name| folder.path().join(name));
    let write = |path: &Path, name: &str, aggregates| {
        let text = read(&format!("conformance/aggregates/{name}.ll"));
        std::fs::write(path, compile(&text, aggregates)).expect("the folder is writable");
    };
    write(&harness, "harness", Aggregates::default());
    for name in ["packets", "particles", "pixels", "records", "results", "statistics"] {
        let output = |aggregates| {
            write(&kernel, name, aggregates);
            let mut simulator = Command::new(tilec_lit_runner::tools_folder().join("tile-sim"));
            let done = simulator.args([&harness, &kernel]).output().expect("the simulator starts");
            assert!(done.status.success() && !done.stdout.is_empty(), "{name}: {done:?}");
            done.stdout
        };
        let expected = output(Aggregates::default());
        for count in [0, 2, 3, usize::MAX] {
            assert_eq!(output(Aggregates::custom(Every(count))), expected, "{name}, cut every {count}");
        }
    }
}
