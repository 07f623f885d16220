//! The headers that `tile-cc` carries: what GCC for Tile has built in, and those of the built-in library.

use std::fmt::Write;

use memchr::memmem;
use tile64_codegen::TARGET;
use tilec_mir::Traits;

macro_rules! headers {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../include/", $name)))),*] };
}

/// The name and the text of each header but the [`prelude`].
pub const FILES: &[(&str, &str)] = headers![
    "stdarg.h",
    "tile_builtins.h",
    "tile_va_list.h",
    "freestanding/stdint.h",
    "runtime/assert.h",
    "runtime/math.h",
    "runtime/setjmp.h",
    "runtime/stdio.h",
    "runtime/stdlib.h",
    "runtime/string.h"
];
/// The name of the [`prelude`].
pub const PRELUDE: &str = "tile_intrinsics.h";
/// The folder of the headers that a C library would otherwise have.
pub const FREESTANDING: &str = "freestanding";
/// The folder of those that declare the built-in library.
pub const RUNTIME: &str = "runtime";

const LAST_LINE: &str = "typedef int __tile_end_of_prelude;\n";

/// The header that every source file starts with. It has an `__insn_*` for each instruction that is an intrinsic.
pub fn prelude() -> String {
    let mut text = "#pragma once\n#pragma clang system_header\n".to_owned();
    text += "#include \"tile_va_list.h\"\n#include \"tile_builtins.h\"\n";
    for desc in TARGET.instructions.iter().filter(|desc| desc.traits.intersects(Traits::INTRINSIC)) {
        let name = desc.mnemonic;
        if name.contains('.') || desc.defs.len() > 1 {
            continue;
        }
        let each = |item: fn(usize) -> String| (0..desc.uses.len()).map(item).collect::<Vec<_>>().join(", ");
        let result = if desc.defs.is_empty() { "void" } else { "unsigned long" };
        let types =
            if desc.uses.is_empty() { "void".to_owned() } else { each(|_| "unsigned long".to_owned()) };
        let purity = if desc.traits.intersects(Traits::IMPURE) { "" } else { ", __const__" };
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
    text + LAST_LINE
}

/// `preprocessed` without the prelude, unless the rest needs it. It may well be no C at all, but a linker script.
pub fn without_unused_prelude(preprocessed: &[u8]) -> &[u8] {
    let end = memmem::find(preprocessed, LAST_LINE.as_bytes()).map_or(0, |at| at + LAST_LINE.len());
    let is_used = |prefix: &&str| memmem::find(&preprocessed[end..], prefix.as_bytes()).is_some();
    &preprocessed[if ["__tile_", "__insn_"].iter().any(is_used) { 0 } else { end }..]
}
