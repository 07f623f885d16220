//! The command line that makes clang see Tile's types, macros and headers.
//!
//! clang has no Tile target. Of those that it has, only little-endian SPARC has the same types and passes
//! aggregates whole, so its IR serves. What options and headers cannot change is mended in [`crate::dialect`].

use std::io::IsTerminal;
use std::path::PathBuf;
use std::process::Command;

use tilec_diagnostics::Diagnostic;

use crate::arguments::{Arguments, Profile};
use crate::compile::Compiler;
use crate::language::{Language, Unit};
use crate::{Result, cache, failure};

const NEWEST: u32 = 30;
const OLDEST: u32 = 14;

/// Folding a checked `vsnprintf` to the plain one would lose the `byval` of our `va_list`.
const DONOR: &str = "--target=sparcel-unknown-elf -Xclang -mlong-double-64 -fomit-frame-pointer -nostdlibinc \
    -fno-builtin-vsnprintf -fno-builtin-vsprintf";
const DONOR_MACROS: &str = "sparc __sparc __sparc__ __sparcv8 __sparcv8__ __LONG_DOUBLE_128__";
/// What GCC defines for Tile and clang does not, or defines otherwise.
const MACROS: [(&str, &str); 28] = [
    ("__tile__", "1"),
    ("__tilepro__", "1"),
    ("__tile_chip_rev__", "0"),
    ("__ELF__", "1"),
    ("__linux", "1"),
    ("__linux__", "1"),
    ("__gnu_linux__", "1"),
    ("__unix", "1"),
    ("__unix__", "1"),
    ("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_1", "1"),
    ("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_2", "1"),
    ("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4", "1"),
    ("__GCC_HAVE_SYNC_COMPARE_AND_SWAP_8", "1"),
    ("__FLOAT_WORD_ORDER__", "__ORDER_LITTLE_ENDIAN__"),
    ("__WCHAR_MIN__", "(-__WCHAR_MAX__ - 1)"),
    ("__SIG_ATOMIC_TYPE__", "int"),
    ("__SIG_ATOMIC_MIN__", "(-__SIG_ATOMIC_MAX__ - 1)"),
    ("__WINT_TYPE__", "unsigned int"),
    ("__WINT_MIN__", "0U"),
    ("__WINT_MAX__", "0xffffffffU"),
    ("__WINT_UNSIGNED__", "1"),
    ("__INT_FAST16_TYPE__", "int"),
    ("__INT_FAST16_MAX__", "0x7fffffff"),
    ("__INT_FAST16_WIDTH__", "32"),
    ("__UINT_FAST16_TYPE__", "unsigned int"),
    ("__UINT_FAST16_MAX__", "0xffffffffU"),
    ("__INT_FAST16_FMTd__", "\"d\""),
    ("__UINT_FAST16_FMTu__", "\"u\""),
];
/// The run-time library keeps the targets of calls in a table of its own, and `tile-cc` reads the names itself.
const PLAIN_PROFILE: &str = "-mllvm -vp-static-alloc=false -mllvm -enable-name-compression=false";

/// With `-flto`, clang reads its own IR again, and cannot refer back to another function's block by a number.
pub const NAMED_BLOCKS: &str = "-fno-discard-value-names";

/// clang for Tile, with none of the user's options.
pub fn bare() -> Result<Command> {
    let mut clang = Command::new(find()?);
    clang.arg("--start-no-unused-arguments").args(DONOR.split(' ')).arg("--end-no-unused-arguments");
    if std::io::stderr().is_terminal() {
        clang.arg("-fcolor-diagnostics");
    }
    Ok(clang)
}

/// Lets clang inline more than it would for SPARC, whose calls save no registers.
pub fn inlining(level: &str) -> impl Iterator<Item = &'static str> {
    let options: &[&str] = match level {
        "2" => &["-inlinedefault-threshold=500"],
        // The first would also hold for cold functions, without the second.
        "3" => &["-inline-threshold=750", "-inlinecold-threshold=45"],
        _ => &[],
    };
    options.iter().flat_map(|&option| ["-mllvm", option])
}

/// clang with all the options for `unit`, but no input, output or goal.
pub fn command(compiler: &Compiler<'_>, unit: Unit<'_>) -> Result<Command> {
    let arguments = compiler.arguments;
    let mut clang = bare()?;
    clang.arg("--start-no-unused-arguments");
    if !["-ffast-math", "-Ofast"].iter().any(|option| arguments.has(option)) {
        clang.arg("-ffp-contract=off");
    }
    clang.args(inlining(arguments.tilec_value("-O").unwrap_or_default()));
    clang.args(arguments.is_lto.then_some(NAMED_BLOCKS));
    if unit.is_cxx() && !arguments.has("-ansi") {
        clang.arg("-std=gnu++17");
    }
    // On Linux, an exception may pass through C, as it can through GCC's code. A distcc server has no sysroot.
    if arguments.sysroot.iter().any(|root| root.join("lib/crt1.o").exists() || !root.exists()) {
        clang.arg("-fasynchronous-unwind-tables");
    }
    let headers = headers(compiler)?;
    if unit.language == Language::Preprocessed {
        // clang expands its own macros even in preprocessed text.
        clang.args(["-Xclang", "-undef", "-Qunused-arguments"]);
    } else if !arguments.has("-undef") {
        define_macros(&mut clang, arguments, unit);
    }
    match unit.language {
        Language::Source | Language::Header => {
            _ = clang.arg("-include").arg(headers.join(tile64_headers::PRELUDE))
        }
        _ => _ = clang.arg("-Qunused-arguments"),
    }
    clang.arg("--end-no-unused-arguments").args(&arguments.for_clang).arg("--start-no-unused-arguments");
    search_path(&mut clang, arguments, unit, &headers);
    if arguments.for_clang.iter().any(|word| word.starts_with("-fsanitize=")) {
        clang.args(["-fsanitize-minimal-runtime", "-fno-sanitize=function,vptr"]);
    }
    match &arguments.profile {
        Some(Profile::Generate(folder)) => {
            clang.arg(format!("-fprofile-generate={folder}")).args(PLAIN_PROFILE.split(' '));
        }
        Some(Profile::Use(folder)) => {
            let mut option = std::ffi::OsString::from("-fprofile-use=");
            option.push(compiler.merged_profile(folder)?);
            clang.arg(option);
        }
        None => {}
    }
    clang.arg("--end-no-unused-arguments");
    Ok(clang)
}

fn define_macros(clang: &mut Command, arguments: &Arguments, unit: Unit<'_>) {
    clang.args(DONOR_MACROS.split(' ').map(|name| format!("-U{name}")));
    let chip = if arguments.tilec_value("-mcpu=") == Some("tilepro") { "1" } else { "0" };
    let standard = arguments.for_clang.iter().rfind(|word| word.starts_with("-std=") || *word == "-ansi");
    let is_gnu = standard.is_none_or(|word| word.starts_with("-std=gnu"));
    let wanted = [("linux", is_gnu), ("unix", is_gnu), ("_GNU_SOURCE", unit.is_cxx())];
    let wanted = wanted.into_iter().filter(|&(_, is_wanted)| is_wanted).map(|(name, _)| (name, "1"));
    for (name, value) in MACROS.into_iter().chain([("__tile_chip__", chip)]).chain(wanted) {
        clang.arg(format!("-U{name}")).arg(format!("-D{name}={value}"));
    }
}

/// The C++ library's headers come first and the C library's last, with the compiler's between them.
fn search_path(clang: &mut Command, arguments: &Arguments, unit: Unit<'_>, headers: &std::path::Path) {
    let is_standard = !arguments.has("-nostdinc");
    let folders = arguments.sysroot.iter().flat_map(|root| [root.join("include"), root.join("usr/include")]);
    for folder in folders.filter(|_| is_standard) {
        if unit.is_cxx() && !arguments.has("-nostdinc++") {
            clang.arg("-isystem").arg(folder.join("c++/v1"));
        }
        // clang may have the `omp.h` of the host's library among its own headers.
        clang.arg("-isystem").arg(folder.join("openmp"));
        clang.arg("-idirafter").arg(folder);
    }
    clang.arg("-isystem").arg(headers);
    if is_standard && (arguments.sysroot.is_none() || arguments.is_on("-ffreestanding", "-fhosted")) {
        clang.arg("-isystem").arg(headers.join(tile64_headers::FREESTANDING));
    }
    if is_standard && arguments.sysroot.is_none() {
        clang.arg("-idirafter").arg(headers.join(tile64_headers::RUNTIME));
    }
}

/// The folder of our headers. Without a cache it is temporary.
fn headers(compiler: &Compiler<'_>) -> Result<PathBuf> {
    let prelude = tile64_headers::prelude();
    let all = tile64_headers::FILES.iter().copied().chain([(tile64_headers::PRELUDE, prelude.as_str())]);
    let files: Vec<_> = all.map(|(name, text)| (name, text.as_bytes())).collect();
    cache::install("include", &files)
        .or_else(|_| cache::install_in(compiler.scratch.path(), "include", &files))
        .map_err(|error| failure(format!("cannot write the headers: {error}")))
}

/// `$TILE_CLANG`, or `clang`, or the newest `clang-N`.
pub fn find() -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("TILE_CLANG") {
        return Ok(path.into());
    }
    let numbered = (OLDEST..=NEWEST).rev().map(|version| format!("clang-{version}"));
    let found = ["clang".to_owned()].into_iter().chain(numbered).find_map(|name| on_path(&name));
    found.ok_or_else(|| {
        Diagnostic::error(format!("tile-cc needs clang {OLDEST} or later, and there is none on the PATH"))
            .with_help("install it, as with 'apt install clang' or 'brew install llvm', or set TILE_CLANG to its path")
            .into()
    })
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    std::env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file())
}
