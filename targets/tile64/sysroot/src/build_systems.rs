//! Writes the files that tell CMake and Meson how to compile for Tile and how to run the result.

use std::os::unix::fs::symlink;
use std::path::Path;
use std::{fs, io};

use crate::files;
use crate::workshop::Workshop;

/// Each file's name and text, and the characters that need a backslash inside its strings.
const TEMPLATES: [(&str, &str, &str); 2] = [
    ("toolchain.cmake", include_str!("../build-systems/toolchain.cmake"), "\\\"$"),
    ("meson.ini", include_str!("../build-systems/meson.ini"), "\\'"),
];

pub fn describe(workshop: &Workshop<'_>) -> io::Result<()> {
    let compiler = workshop.request.compiler.canonicalize()?;
    let tools = compiler.parent().unwrap_or(&compiler);
    // The driver knows by its name that it is to compile and link C++.
    fs::create_dir(workshop.stage.join("bin"))?;
    symlink(&compiler, workshop.stage.join("bin/tile-c++"))?;
    TEMPLATES.into_iter().try_for_each(|(name, template, special)| {
        let text = template.replace("@TOOLS@", &escape(tools, special));
        files::write(
            &workshop.stage.join(name),
            &text.replace("@SYSROOT@", &escape(&workshop.sysroot, special)),
        )
    })
}

fn escape(path: &Path, special: &str) -> String {
    let path = path.to_string_lossy();
    path.chars()
        .flat_map(|letter| special.contains(letter).then_some('\\').into_iter().chain([letter]))
        .collect()
}
