//! Builds newlib, with its own `configure` and `make` and with `tile-cc` as the compiler.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use tilec_diagnostics::Diagnostic;

use crate::files;
use crate::workshop::Workshop;

const DEBIAN_SOURCES: &str = "/usr/src/newlib";
const SYSTEM_CALLS: &str = include_str!("../newlib/system.c");
/// About how many files newlib 3.3 compiles. It only scales the progress bar.
const EXPECTED_FILES: usize = 957;
const HOST: &str = "tilepro-elf";
/// newlib predates the versions of C in which these became errors, and takes `__linux__` to mean its x86 port.
const OLD_C: &str = "-std=gnu17 -Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion \
    -Wno-incompatible-pointer-types -U__linux__";
/// The three things that newlib must know of a new processor: a file, a place in it, and what goes there.
const MACHINE: [(&str, &str, &str); 3] = [
    ("configure.host", "\n  xstormy16)", "\n  tilepro) ;;"),
    ("libc/include/machine/ieeefp.h", "", "#define __IEEE_LITTLE_ENDIAN\n"),
    ("libc/include/machine/setjmp.h", "", "#define _JBLEN 28\n"),
];

/// The source that the user named, or else the one that Debian installs.
pub fn source(named: &[PathBuf]) -> Result<PathBuf, Diagnostic> {
    let installed = || files::list(Path::new(DEBIAN_SOURCES)).ok()?.into_iter().rfind(|path| path.is_file());
    named.first().cloned().or_else(installed).ok_or_else(|| {
        Diagnostic::error("newlib's source is missing")
            .with_help("install Debian's 'newlib-source', or name an archive or a folder")
    })
}

pub fn build(workshop: &Workshop<'_>, source: &Path) -> io::Result<()> {
    let source = workshop.unpack(source, "newlib", &[])?.join("newlib");
    for (name, anchor, addition) in MACHINE {
        files::insert_before(&source.join(name), anchor, addition)?;
    }
    let folder = workshop.scratch.join("build");
    fs::create_dir(&folder)?;
    let headers = format!("-I{}/targ-include -I{}/libc/include", folder.display(), source.display());
    let mut configure = Command::new(source.join("configure"));
    configure.args([&format!("--host={HOST}"), "--disable-multilib", "AR=ar", "RANLIB=ranlib"]);
    configure.args(["--enable-newlib-io-long-long", "--enable-newlib-io-c99-formats"]);
    configure.arg(format!("--prefix={}/out", folder.display()));
    configure.arg(format!("CFLAGS={OLD_C} {}", workshop.flags_for_make()?));
    configure.arg(format!("CC={} {headers}", workshop.compiler.display()));
    workshop.step("configuring newlib", configure.current_dir(&folder))?;
    workshop.make(
        "newlib",
        EXPECTED_FILES,
        Command::new("make").arg("MAKEINFO=true").current_dir(&folder),
    )?;
    workshop.run(Command::new("make").args(["install", "MAKEINFO=true"]).current_dir(&folder))?;
    workshop.copy_folder(&folder.join("out").join(HOST), &workshop.stage)?;
    // newlib's does not compile alone, and clang has a complete one.
    fs::remove_file(workshop.stage.join("include/stdatomic.h"))?;

    files::write(&folder.join("tile-system.c"), SYSTEM_CALLS)?;
    workshop.run(workshop.cc().args(OLD_C.split(' ')).args(["-c", "tile-system.c"]).current_dir(&folder))?;
    let library = workshop.stage.join("lib/libc.a");
    workshop.run(Command::new("ar").arg("r").arg(library).arg(folder.join("tile-system.o")))?;
    workshop.install()
}
