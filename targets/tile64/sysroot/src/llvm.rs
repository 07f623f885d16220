//! Builds LLVM's unwinder and C++ libraries. Their CMake files need a working C++ toolchain, so this lists the work.

use std::path::{Path, PathBuf};
use std::{fs, io};

use crate::files::{self, Files};
use crate::workshop::{Unit, Workshop, say};

/// libc++ 19 refuses an older compiler.
const OLDEST_CLANG: u32 = 17;
const PARTS: [&str; 6] =
    ["libunwind", "libcxxabi/include", "libcxxabi/src", "libcxx/include", "libcxx/src", "libcxx/vendor"];

const PORT: Files = embed!("llvm":
    "libcxx/include/__config_site",
    "libunwind/src/Registers_tile.hpp",
    "libunwind/src/UnwindRegistersTile.S",
);

/// Where the unwinder lists its processors: a file, a place in it, and what goes before that.
const LISTS: [(&str, &str, &str); 5] = [
    (
        "libunwind/include/__libunwind_config.h",
        "#elif defined(__wasm__)",
        "#elif defined(__tile__)\n#define _LIBUNWIND_CONTEXT_SIZE 29\n#define _LIBUNWIND_CURSOR_SIZE 35\n\
         #define _LIBUNWIND_HIGHEST_DWARF_REGISTER 56\n",
    ),
    ("libunwind/src/Registers.hpp", "  REGISTERS_X86,", "  REGISTERS_TILE,\n"),
    ("libunwind/src/Registers.hpp", "} // namespace libunwind", "#include \"Registers_tile.hpp\"\n"),
    (
        "libunwind/src/UnwindCursor.hpp",
        "  compact_unwind_encoding_t dwarfEncoding() const {",
        "  compact_unwind_encoding_t dwarfEncoding(Registers_tile &) const { return 0; }\n",
    ),
    (
        "libunwind/src/libunwind.cpp",
        "#else\n# error Architecture not supported",
        "#elif defined(__tile__)\n#define REGISTER_KIND Registers_tile\n",
    ),
];

const UNWINDER_FLAGS: &str =
    "-DNDEBUG -D_LIBUNWIND_IS_NATIVE_ONLY -D_LIBUNWIND_BUILD_ZERO_COST_APIS -Ilibunwind/include";
const UNWINDER: [(&str, &str); 4] = [
    ("libunwind.cpp", "-nostdinc++ -fno-exceptions -fno-rtti"),
    ("UnwindLevel1.c", "-fexceptions"),
    ("UnwindLevel1-gcc-ext.c", "-fexceptions"),
    ("UnwindRegistersTile.S", ""),
];

const CXX_FLAGS: &str = "-std=c++2b -DNDEBUG -nostdinc++ -fsized-deallocation -D_LIBCPP_BUILDING_LIBRARY \
    -Ilibcxx/include -Ilibcxx/src -Ilibcxxabi/include -Ilibunwind/include";
/// clang would answer with the donor target's registers. And `throw;` must carry on a forced unwinding, as in GCC.
const ABI_FLAGS: &str = "-D_LIBCXXABI_BUILDING_LIBRARY -D__builtin_eh_return_data_regno(n)=(12+(n)) \
    -D_Unwind_RaiseException=_Unwind_Resume_or_Rethrow";
const LIBRARY_FLAGS: &str = "-DLIBCXX_BUILDING_LIBCXXABI -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";
/// Alternatives to other files.
const UNUSED: [&str; 3] = ["cxa_noexception.cpp", "new.cpp", "int128_builtins.cpp"];

pub fn build(workshop: &Workshop<'_>, source: &Path) -> io::Result<()> {
    let source = workshop.unpack(source, "llvm", &PARTS)?;
    add_port(&source)?;
    let unwinder = UNWINDER
        .map(|(name, flags)| (Path::new("libunwind/src").join(name), format!("{UNWINDER_FLAGS} {flags}")));
    workshop.library("libunwind.a", &source, &unwinder)?;

    let clang = clang_version(workshop)?;
    if clang < OLDEST_CLANG {
        say(&format!("leaving out the C++ library, which needs clang {OLDEST_CLANG} or later, not {clang}"));
        return Ok(());
    }
    workshop.library("libc++abi.a", &source, &units(&source, &["libcxxabi/src"], ABI_FLAGS)?)?;
    let folders = ["libcxx/src", "libcxx/src/filesystem", "libcxx/src/ryu"];
    workshop.library("libc++.a", &source, &units(&source, &folders, LIBRARY_FLAGS)?)?;
    let headers = workshop.stage.join("include/c++/v1");
    for folder in ["libcxx/include", "libcxxabi/include"] {
        workshop.copy_folder(&source.join(folder), &headers)?;
    }
    fs::remove_file(headers.join("CMakeLists.txt"))
}

fn add_port(source: &Path) -> io::Result<()> {
    files::require(&source.join("libcxx/include/__config"), "_LIBCPP_VERSION 19")?;
    files::write_all(source, PORT)?;
    for (name, anchor, addition) in LISTS {
        files::insert_before(&source.join(name), anchor, addition)?;
    }
    // In GCC, an empty exception specification stops a forced unwinding too.
    let personality = source.join("libcxxabi/src/cxa_personality.cpp");
    files::insert_before(
        &personality,
        "actions & _UA_FORCE_UNWIND) {",
        "classInfo[-ttypeIndex - 1] != 0 && ",
    )?;
    let handler = files::read(&source.join("libcxx/vendor/llvm/default_assertion_handler.in"))?;
    files::write(&source.join("libcxx/include/__assertion_handler"), &handler)
}

fn units(source: &Path, folders: &[&str], flags: &str) -> io::Result<Vec<Unit>> {
    let is_used = |path: &PathBuf| {
        path.extension().is_some_and(|extension| extension == "cpp")
            && !UNUSED.iter().any(|name| path.ends_with(name))
    };
    let mut units = Vec::new();
    for folder in folders {
        for path in files::list(&source.join(folder))?.into_iter().filter(is_used) {
            units.push((
                Path::new(folder).join(path.file_name().unwrap_or_default()),
                format!("{CXX_FLAGS} {flags}"),
            ));
        }
    }
    Ok(units)
}

fn clang_version(workshop: &Workshop<'_>) -> io::Result<u32> {
    let probe = workshop.scratch.join("version.c");
    files::write(&probe, "__clang_major__\n")?;
    let lines = workshop.ask(workshop.cc().args(["-E", "-P"]).arg(probe))?;
    let version = lines.iter().rev().find_map(|line| line.trim().parse().ok());
    version.ok_or_else(|| io::Error::other("clang does not say which version it is"))
}
