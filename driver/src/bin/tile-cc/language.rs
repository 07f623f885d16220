//! What kind of file an input is.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// C or C++.
    Source,
    /// The same after preprocessing.
    Preprocessed,
    /// A header to precompile.
    Header,
    Ir,
    Assembly,
    AssemblyWithMacros,
    /// Anything else is for the linker.
    Linked,
}

/// The name that `-x` gives each language, and the endings of its files.
const LANGUAGES: [(&str, &[&str], Language); 9] = [
    ("c", &["c"], Language::Source),
    ("c++", &["cc", "cp", "cpp", "cxx", "c++", "C", "CC", "CPP"], Language::Source),
    ("cpp-output", &["i"], Language::Preprocessed),
    ("c++-cpp-output", &["ii"], Language::Preprocessed),
    ("c-header", &["h"], Language::Header),
    ("c++-header", &["hh", "hpp", "hxx", "H"], Language::Header),
    ("ir", &["ll", "bc"], Language::Ir),
    ("assembler", &["s"], Language::Assembly),
    ("assembler-with-cpp", &["S", "sx"], Language::AssemblyWithMacros),
];

pub fn is_known(name: &str) -> bool {
    LANGUAGES.iter().any(|&(known, ..)| known == name)
}

/// An input file.
#[derive(Clone, Copy)]
pub struct Unit<'a> {
    pub path: &'a Path,
    pub language: Language,
    /// What `-x` calls the language.
    pub name: &'static str,
}

impl<'a> Unit<'a> {
    /// The driver of C++ takes C files for C++, as `g++` does.
    pub fn new(path: &'a Path, given: Option<&str>, is_cxx_driver: bool) -> Self {
        let ending = match path.extension().and_then(OsStr::to_str).unwrap_or_default() {
            "c" if is_cxx_driver => "cc",
            "i" if is_cxx_driver => "ii",
            "h" if is_cxx_driver => "hh",
            _ if path == "-" => "c",
            ending => ending,
        };
        let mut known = LANGUAGES.into_iter();
        let found =
            known.find(|(name, endings, _)| given.map_or(endings.contains(&ending), |it| it == *name));
        let (name, _, language) = found.unwrap_or(("none", &[], Language::Linked));
        Self { path, language, name }
    }

    pub fn is_cxx(self) -> bool {
        self.name.starts_with("c++")
    }

    /// The same unit after preprocessing, in the file `path`.
    pub fn preprocessed(self, path: &Path) -> Unit<'_> {
        let name = if self.is_cxx() { "c++-cpp-output" } else { "cpp-output" };
        Unit { path, language: Language::Preprocessed, name }
    }

    /// As in every C compiler, it is in the working folder, whatever the input's.
    pub fn default_output(self, extension: &str) -> PathBuf {
        Path::new(self.path.file_name().unwrap_or_default()).with_extension(extension)
    }
}
