//! The functions of real programs, as the passes before the allocator leave them.

use std::path::{Path, PathBuf};

use tile64_codegen::TARGET;
use tilec::Source;
use tilec_mir::{Function, Module, OptLevel};

/// The `.ll` files in `testsuite/programs`, or in the folder that `REGALLOC_PROGRAMS` names.
pub fn programs() -> Vec<PathBuf> {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testsuite/programs");
    let folder = std::env::var_os("REGALLOC_PROGRAMS").map_or(own, PathBuf::from);
    let entries = std::fs::read_dir(folder).expect("the folder of programs can be read");
    let paths = entries.map(|entry| entry.expect("the folder of programs can be read").path());
    paths.filter(|path| path.extension().is_some_and(|extension| extension == "ll")).collect()
}

/// Compiles a program up to allocation.
pub fn selected(path: &Path) -> (Module, Vec<Function>) {
    let text = std::fs::read_to_string(path).expect("the program can be read");
    let mut options = tilec::Options::default();
    (options.level, options.cpu) = (OptLevel::O2, "tilepro".to_owned());
    options.controls.stop_after = Some("schedule".to_owned());
    let output =
        tilec::compile(&Source::new(path.to_string_lossy(), text), &options).expect("the program compiles");
    let machine_ir = Source::from_bytes("selected.mir", output.text).expect("machine IR is text");
    tilec_mir_text::parse(&machine_ir, &TARGET).expect("printed machine IR can be read")
}
