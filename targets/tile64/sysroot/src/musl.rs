//! Builds musl with its own makefile, and adds the compiler's helpers so that any linker can use the result.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use crate::files::{self, Files};
use crate::workshop::{Workshop, is_compilation};

const PORT: Files = embed!("musl":
    "arch/tile/assembly.h",
    "arch/tile/atomic_arch.h",
    "arch/tile/bits/alltypes.h.in",
    "arch/tile/bits/ctype.h",
    "arch/tile/bits/mman.h",
    "arch/tile/bits/setjmp.h",
    "arch/tile/bits/signal.h",
    "arch/tile/bits/user.h",
    "arch/tile/crt_arch.h",
    "arch/tile/fp_arch.h",
    "arch/tile/pthread_arch.h",
    "arch/tile/reloc.h",
    "arch/tile/syscall_arch.h",
    "src/fcntl/tile/posix_fadvise.c",
    "src/linux/tile/readahead.c",
    "src/malloc/mallocng/tile/malloc_usable_size.c",
    "src/malloc/tile/calloc.c",
    "src/malloc/tile/free.c",
    "src/malloc/tile/lite_malloc.c",
    "src/malloc/tile/realloc.c",
    "src/malloc/tile/spans.h",
    "src/math/tile/ceil.c",
    "src/math/tile/floor.c",
    "src/math/tile/rint.c",
    "src/math/tile/round.c",
    "src/math/tile/rounding.h",
    "src/misc/tile/syscall.c",
    "src/setjmp/tile/setjmp.S",
    "src/signal/tile/restore.S",
    "src/signal/tile/sigsetjmp.S",
    "src/stdlib/tile/qsort.c",
    "src/stdlib/tile/qsort_nr.c",
    "src/stdlib/tile/strtod.c",
    "src/stdlib/tile/strtol.c",
    "src/thread/tile/__set_thread_area.S",
    "src/thread/tile/__unmapself.S",
    "src/thread/tile/clone.S",
    "src/thread/tile/syscall_cp.S",
);

/// Tile has the kernel's generic interface, which musl already describes for other processors. OpenRISC has it
/// with 32 bits and the old time, Arm has its little-endian form, and RISC-V's `stat` has no fields for old programs.
const BORROWED: [(&str, &[&str]); 3] = [
    (
        "or1k",
        &["kstat.h", "bits/float.h", "bits/posix.h", "bits/reg.h", "bits/stdint.h", "bits/syscall.h.in"],
    ),
    ("arm", &["bits/ipcstat.h", "bits/msg.h", "bits/sem.h", "bits/shm.h"]),
    ("riscv64", &["bits/stat.h"]),
];

/// Where Tile differs from those: a file, its text, and ours.
const DIFFERENCES: [(&str, &str, &str); 3] = [
    ("bits/syscall.h.in", "__NR_sync_file_range ", "__NR_sync_file_range2 "),
    ("bits/syscall.h.in", "__NR_or1k_atomic 244", "__NR_cacheflush 245"),
    ("bits/shm.h", "SHMLBA 4096", "SHMLBA 65536"),
];

/// In place of `configure`, which knows only musl's own ports. There is no dynamic linker.
const SETTINGS: [&str; 8] = [
    "ARCH=tile",
    "CC=../tile-cc",
    "prefix=../stage",
    "CFLAGS_AUTO=",
    "SHARED_LIBS=",
    "TOOL_LIBS=",
    "CRT_OBJS=obj/crt/crt1.o obj/crt/crti.o obj/crt/crtn.o",
    "EMPTY_LIB_NAMES=atomic crypt dl m pthread resolv rt util xnet",
];

pub fn build(workshop: &Workshop<'_>, source: &Path) -> io::Result<()> {
    let source = workshop.unpack(source, "musl", &[])?;
    add_port(&source)?;
    let flags = format!("CFLAGS={}", workshop.flags_for_make()?);
    let make = || {
        let mut make = Command::new("make");
        make.args(SETTINGS).args([&flags, "install-libs", "install-headers"]).current_dir(&source);
        make
    };
    let planned = workshop.ask(make().arg("--dry-run"))?;
    workshop.make("musl", planned.iter().filter(|line| is_compilation(line)).count(), &mut make())?;

    let helpers = workshop
        .ask(Command::new(&workshop.compiler).args(workshop.flags()).arg("-print-libgcc-file-name"))?;
    let helpers = helpers.concat();
    fs::copy(&helpers, workshop.stage.join("lib/libgcc.a")).map(drop).map_err(files::about(helpers.as_ref()))
}

fn add_port(source: &Path) -> io::Result<()> {
    let (processors, tile) = (source.join("arch"), source.join("arch/tile"));
    for (processor, names) in BORROWED {
        for name in names {
            files::write(&tile.join(name), &files::read(&processors.join(processor).join(name))?)?;
        }
    }
    for (name, theirs, ours) in DIFFERENCES {
        files::replace(&tile.join(name), theirs, ours)?;
    }
    files::insert_before(
        &source.join("include/ctype.h"),
        "#ifndef __cplusplus",
        "#include <bits/ctype.h>\n",
    )?;
    files::write_all(source, PORT)
}
