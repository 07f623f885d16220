//! Finds the project's programs. Cargo builds a test only the programs of its own package.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

/// The folder with `tilec` and the other programs.
///
/// It is `$TILEC_TOOLS` if that is set. Otherwise the programs are built, in the test's own profile.
///
/// # Panics
/// If the programs do not build.
pub fn tools_folder() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        if let Some(folder) = std::env::var_os("TILEC_TOOLS") {
            return workspace.join(folder);
        }
        // A test program is `TARGET/PROFILE/deps/NAME`.
        let test = std::env::current_exe().expect("the path of the test program");
        let folder = test.ancestors().nth(2).expect("a test inside Cargo's target folder");
        let profile = folder.file_name().filter(|&name| name != "debug").unwrap_or("dev".as_ref());
        let mut cargo = Command::new(env!("CARGO"));
        // Naming a test keeps the features that `cargo test` chose, so that no library is built twice.
        cargo
            .current_dir(workspace)
            .args(["build", "--quiet", "--workspace", "--bins", "--test=lit", "--profile"])
            .arg(profile);
        cargo.arg("--target-dir").arg(folder.parent().unwrap_or(folder));
        assert!(cargo.status().is_ok_and(|status| status.success()), "cannot build the programs to test");
        folder.to_owned()
    })
}
