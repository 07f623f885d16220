//! The headers that `tile-cc` carries, and the folder where clang reads them.

use std::fmt::Write;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use tile64_codegen::TARGET;
use tilec_mir::Traits;

macro_rules! headers {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../../include/", $name)))),*] };
}

/// Those in `runtime` declare the built-in library, and are used when there is no sysroot.
const HEADERS: [(&str, &str); 8] = headers![
    "stdarg.h",
    "tile_builtins.h",
    "runtime/assert.h",
    "runtime/math.h",
    "runtime/setjmp.h",
    "runtime/stdio.h",
    "runtime/stdlib.h",
    "runtime/string.h"
];

/// Writes the headers out, unless they are there already, and returns their folder.
///
/// It is in the user's cache, since make rules name the headers. Without a cache it is in `scratch`.
pub fn install(scratch: &Path) -> io::Result<PathBuf> {
    let intrinsics = intrinsics();
    let mut hasher = DefaultHasher::new();
    (HEADERS, &intrinsics).hash(&mut hasher);
    let install_in = |parent: &Path| {
        let folder = parent.join(format!("include-{:016x}", hasher.finish()));
        if !folder.is_dir() {
            fs::create_dir_all(parent)?;
            let draft = tempfile::tempdir_in(parent)?;
            fs::create_dir(draft.path().join("runtime"))?;
            for (name, text) in HEADERS.into_iter().chain([("tile_intrinsics.h", intrinsics.as_str())]) {
                fs::write(draft.path().join(name), text)?;
            }
            // Under `make -j`, another run may get there first.
            fs::rename(draft.path(), &folder)
                .or_else(|error| if folder.is_dir() { Ok(()) } else { Err(error) })?;
        }
        Ok(folder)
    };
    let variable = |name| std::env::var_os(name).map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = variable("XDG_CACHE_HOME").or_else(|| Some(variable("HOME")?.join(".cache")));
    cache.and_then(|cache| install_in(&cache.join("tilec")).ok()).map_or_else(|| install_in(scratch), Ok)
}

/// The header that every C file starts with. It has an `__insn_*` for each instruction that is an intrinsic.
fn intrinsics() -> String {
    let mut text =
        "#pragma clang system_header\n#include \"stdarg.h\"\n#include \"tile_builtins.h\"\n".to_owned();
    for desc in TARGET.instructions.iter().filter(|desc| desc.traits.has(Traits::INTRINSIC)) {
        let name = desc.mnemonic;
        if name.contains('.') || desc.defs.len() > 1 {
            continue;
        }
        let each = |item: fn(usize) -> String| (0..desc.uses.len()).map(item).collect::<Vec<_>>().join(", ");
        let result = if desc.defs.is_empty() { "void" } else { "unsigned long" };
        let types =
            if desc.uses.is_empty() { "void".to_owned() } else { each(|_| "unsigned long".to_owned()) };
        let purity = if desc.traits.has(Traits::IMPURE) { "" } else { ", __const__" };
        let _ = writeln!(
            text,
            "{result} __insn_{name}({types}) __asm__(\"llvm.{}.{name}\") __attribute__((__nothrow__{purity}));",
            TARGET.name
        );
        // The casts let an address be a pointer of any type, as it can in GCC.
        let (parameters, casts) =
            (each(|index| format!("a{index}")), each(|index| format!("(unsigned long)(a{index})")));
        let _ = writeln!(text, "#define __insn_{name}({parameters}) __insn_{name}({casts})");
    }
    text
}
