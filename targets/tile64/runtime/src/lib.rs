//! The sources of a small C library and of the compiler's helpers.
//!
//! The library is Tile code like any other: the driver compiles and assembles a source when a link first
//! needs it. The IR is generated from the C files beside it, by the script `regenerate`.

/// What a source is for. A link has some of the parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// What compiled code calls, and GCC has in `libgcc.a` and `libatomic.a`.
    Helpers,
    /// String functions that are tuned for Tile, and so replace a C library's.
    Tuned,
    /// The rest of the C library.
    Library,
    /// The entry point for the built-in linker.
    Start,
    /// The entry point for any linker.
    PortableStart,
}

impl Part {
    /// For a program with nothing else.
    pub const ALONE: &[Self] = &[Self::Helpers, Self::Tuned, Self::Library, Self::Start];
    /// The same for a linker that is not ours.
    pub const FOR_OTHER_LINKERS: &[Self] = &[Self::Helpers, Self::Tuned, Self::Library, Self::PortableStart];
    /// For a program with a whole C library.
    pub const WITH_C_LIBRARY: &[Self] = &[Self::Helpers, Self::Tuned];
    /// For a shared object, which takes the C library from its program.
    pub const FOR_SHARED_OBJECTS: &[Self] = &[Self::Helpers];
}

/// A file of assembly or of LLVM IR.
#[derive(Debug)]
pub struct Member {
    /// Its path in this crate.
    pub name: &'static str,
    /// Its contents.
    pub text: &'static str,
    /// What it is for.
    pub part: Part,
}

impl Member {
    /// The names that it shares with other files.
    pub fn definitions(&self) -> impl Iterator<Item = &'static str> {
        let is_assembly = self.name.ends_with(".s");
        let name_at = |text: &'static str| text.split(['(', ' ', '"']).find(|name| !name.is_empty());
        self.text.lines().filter_map(move |line| match line.as_bytes().first()? {
            b'\t' if is_assembly => {
                let (directive, name) = line[1..].split_once(' ')?;
                (matches!(directive, "function" | ".global" | ".weak") && !name.starts_with('\\'))
                    .then_some(name)
            }
            b'd' | b'@' if line.contains(" internal ") || line.contains(" private ") => None,
            b'd' => name_at(line.strip_prefix("define ")?.split_once(" @")?.1),
            b'@' if !line.contains(" = extern") => {
                name_at(&line[1..]).filter(|name| !name.starts_with("llvm."))
            }
            b'm' => name_at(line.strip_prefix("module asm \".global ")?),
            _ => None,
        })
    }
}

macro_rules! members {
    ($($part:ident: $($path:literal)*;)*) => {
        &[$($(Member { name: $path, text: include_str!(concat!("../", $path)), part: Part::$part },)*)*]
    };
}

/// Every source.
pub const MEMBERS: &[Member] = members![
    Helpers: "asm/handle.s" "asm/system.s" "ir/atomic.ll" "ir/atomic_objects.ll" "ir/complex.ll" "ir/divide.ll"
        "ir/double.ll" "ir/float.ll" "ir/integer.ll" "ir/profile.ll" "ir/sanitizer.ll" "ir/single.ll";
    Tuned: "asm/copy.s" "ir/memory.ll";
    Library: "asm/setjmp.s" "ir/convert.ll" "ir/format_double.ll" "ir/malloc.ll" "ir/math_elementary.ll"
        "ir/math_exact.ll" "ir/process.ll" "ir/protector.ll" "ir/stdio.ll" "ir/string.ll";
    Start: "asm/start.s";
    PortableStart: "ir/portable_start.ll";
];
