//! Installs the `<linux/*.h>` headers, which are the same for every processor, and the `<asm/*.h>` they include.

use std::io;
use std::path::Path;
use std::process::Command;

use crate::files::{self, Files};
use crate::workshop::Workshop;

const SHARED_FOLDERS: [&str; 3] = ["linux", "asm-generic", "mtd"];

/// Those that are not just the generic header of the same name.
const PARTICULAR: Files = &[
    ("byteorder.h", "#include <linux/byteorder/little_endian.h>\n"),
    ("mman.h", "#include <sys/mman.h>\n"),
    ("ptrace.h", "#include <sys/user.h>\n"),
    ("sigcontext.h", "#include <signal.h>\n"),
    ("unistd.h", "#include <bits/syscall.h>\n"),
];

/// `source` is Debian's package for any processor, or the folder that it unpacks to.
pub fn install(workshop: &Workshop<'_>, source: &Path) -> io::Result<()> {
    let unpacked = if source.is_dir() { source.to_owned() } else { workshop.scratch.join("linux") };
    if !source.is_dir() {
        workshop.run(Command::new("dpkg-deb").arg("--extract").arg(source).arg(&unpacked))?;
    }
    let include = workshop.stage.join("include");
    for folder in SHARED_FOLDERS {
        workshop.copy_folder(&unpacked.join("usr/include").join(folder), &include.join(folder))?;
    }
    for generic in files::list(&include.join("asm-generic"))? {
        let name = generic.file_name().unwrap_or_default();
        files::write(
            &include.join("asm").join(name),
            &format!("#include <asm-generic/{}>\n", name.display()),
        )?;
    }
    files::write_all(&include.join("asm"), PARTICULAR)
}
