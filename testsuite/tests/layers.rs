//! Each crate depends only on the layers below it, so that a second target needs no change above.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;

/// Each top-level folder, and those whose crates it may depend on.
const LAYERS: [(&str, &[&str]); 7] = [
    ("ir", &["ir"]),
    ("frontends", &["ir"]),
    ("passes", &["ir", "passes"]),
    ("targets", &["ir", "passes", "targets"]),
    ("driver", &["ir", "frontends", "passes", "targets"]),
    ("examples", &["driver"]),
    ("testsuite", &["ir", "frontends", "passes", "targets", "driver", "testsuite"]),
];

fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folders of both ends of each dependency inside the workspace, leaving out those of tests.
fn edges() -> Vec<(PathBuf, PathBuf)> {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(workspace()).output().unwrap();
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    let root = metadata["workspace_root"].as_str().unwrap();
    let relative = |path: &Value| Some(Path::new(path.as_str()?).strip_prefix(root).ok()?.to_owned());
    let mut edges = Vec::new();
    for package in metadata["packages"].as_array().unwrap() {
        let from = relative(&package["manifest_path"]).unwrap().parent().unwrap().to_owned();
        let dependencies =
            package["dependencies"].as_array().unwrap().iter().filter(|edge| edge["kind"] != "dev");
        edges.extend(dependencies.filter_map(|edge| Some((from.clone(), relative(&edge["path"])?))));
    }
    assert!(!edges.is_empty());
    edges
}

#[test]
fn dependencies_point_down() {
    let is_allowed = |from: &Path, to: &Path| {
        LAYERS
            .iter()
            .any(|(layer, below)| from.starts_with(layer) && below.iter().any(|lower| to.starts_with(lower)))
    };
    let forbidden: Vec<_> = edges().into_iter().filter(|(from, to)| !is_allowed(from, to)).collect();
    assert_eq!(forbidden, []);
}

#[test]
fn no_target_depends_on_another() {
    let crosses = |from: &Path, to: &Path| {
        from.starts_with("targets") && to.starts_with("targets") && from.parent() != to.parent()
    };
    let forbidden: Vec<_> = edges().into_iter().filter(|(from, to)| crosses(from, to)).collect();
    assert_eq!(forbidden, []);
}

/// Only translation sees the input's IR, and the emitter its debug information.
#[test]
fn passes_know_only_the_machine_ir() {
    let is_forbidden = |from: &Path, to: &Path| {
        to.ends_with("lir") && !from.ends_with("translate") && !from.ends_with("emit")
    };
    let forbidden: Vec<_> = edges()
        .into_iter()
        .filter(|(from, to)| from.starts_with("passes") && is_forbidden(from, to))
        .collect();
    assert_eq!(forbidden, []);
}

/// The simulator judges the compiler, so it may share nothing with it but the decoder.
#[test]
fn the_simulator_is_independent_of_the_compiler() {
    let is_shared = |to: &Path| to.ends_with("isa") || to.ends_with("diagnostics");
    let forbidden: Vec<_> =
        edges().into_iter().filter(|(from, to)| from.ends_with("sim") && !is_shared(to)).collect();
    assert_eq!(forbidden, []);
}

#[test]
fn shared_code_names_no_target() {
    let mut pending: Vec<_> = ["ir", "frontends", "passes"].map(|layer| workspace().join(layer)).into();
    let mut offenders = Vec::new();
    while let Some(path) = pending.pop() {
        if path.is_dir() && !path.ends_with("tests") {
            pending.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "td") {
            let text = std::fs::read_to_string(&path).unwrap().to_lowercase();
            offenders.extend(
                ["tile64", "tilepro", "riscv", "risc-v", "rv64"]
                    .iter()
                    .any(|name| text.contains(name))
                    .then_some(path),
            );
        }
    }
    assert_eq!(offenders, Vec::<PathBuf>::new());
}
