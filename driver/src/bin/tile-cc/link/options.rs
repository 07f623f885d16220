//! Reads the linker's options, as GNU ld spells them.

use std::path::PathBuf;

use tile64_object::{LinkOptions, Strip};

use crate::arguments::{Arguments, Input, is_among};
use crate::{Result, usage};

/// Options whose value may be the next word. A long one has no dashes here, since it may have one or two.
const WITH_VALUE: &str = "e u z T l L O m h y entry undefined require-defined Map wrap defsym library library-path \
    script rpath rpath-link soname version-script dynamic-linker dynamic-list exclude-libs hash-style \
    elf-machine Ttext Tdata Tbss Ttext-segment section-start sort-section";
/// Options that change nothing in a static executable, or ask for what the built-in linker always does.
const NO_CHANGE: &str = "as-needed no-as-needed start-group end-group ( ) no-undefined allow-shlib-undefined \
    no-allow-shlib-undefined export-dynamic no-export-dynamic E Bstatic Bdynamic static dn dy Bsymbolic \
    Bsymbolic-functions sort-common warn-common fatal-warnings no-fatal-warnings eh-frame-hdr no-pie relax \
    no-relax enable-new-dtags disable-new-dtags no-copy-dt-needed-entries no-undefined-version EL O v rpath \
    rpath-link exclude-libs hash-style version-script dynamic-list color-diagnostics no-warn-mismatch \
    no-warn-execstack no-warn-rwx-segments";
/// The same for the keywords of `-z`.
const NO_CHANGE_KEYWORDS: &str = "relro norelro now lazy defs undefs text notext combreloc nodelete origin \
    noseparate-code pack-relative-relocs";
/// A TILE64's kernel loads the first, and a TILEPro's the second.
const MACHINES: [u16; 2] = [187, 188];

pub enum Item {
    /// Messages call it `name`.
    File { path: PathBuf, language: Option<String>, name: String },
    /// `-lNAME`.
    Library(String),
    /// Whether the archives that follow are linked whole.
    WholeArchives(bool),
    /// An option as it was written, for GNU ld.
    Words(Vec<String>),
}

impl Item {
    pub fn file(path: PathBuf) -> Self {
        Self::File { name: path.display().to_string(), path, language: None }
    }
}

#[derive(Clone, Copy)]
pub enum BuildId {
    Md5,
    Sha1,
}

#[derive(Default)]
pub struct Line {
    pub items: Vec<Item>,
    pub folders: Vec<PathBuf>,
    pub options: LinkOptions,
    pub map: Option<PathBuf>,
    /// Whether to print the name of each file that is read.
    pub names_files: bool,
    pub build_id: Option<BuildId>,
    /// The names that `--defsym` gives a number.
    pub constants: Vec<(String, u32)>,
    /// Whether the C library starts the program.
    pub has_start_files: bool,
    /// The first option that hands the link to GNU ld.
    pub for_gnu: Option<String>,
    /// The first option that the built-in linker does not have.
    pub unknown: Option<String>,
}

impl Line {
    pub fn read(arguments: &Arguments) -> Result<Self> {
        let mut line = Self::default();
        let mut inputs = arguments.inputs.iter();
        while let Some(input) = inputs.next() {
            match input {
                Input::File(path, language) => {
                    let (language, name) = (language.clone(), path.display().to_string());
                    line.items.push(Item::File { path: path.clone(), language, name });
                }
                Input::Linker(word) if !word.starts_with('-') => line.items.push(Item::file(word.into())),
                Input::Linker(word) => line.option(word, &mut inputs)?,
            }
        }
        line.folders.splice(..0, arguments.library_folders.iter().cloned());
        line.folders.extend(super::folders(arguments).split_off(arguments.library_folders.len()));
        Ok(line)
    }

    /// Makes the link take `name` from the libraries.
    pub fn require(&mut self, name: &str) {
        self.options.required.push(name.to_owned());
        self.items.insert(0, Item::Words(vec!["-u".to_owned(), name.to_owned()]));
    }

    /// Adds libraries that may need each other.
    pub fn add_group<'a>(&mut self, libraries: impl Iterator<Item = &'a str>) {
        self.items.extend([Item::WholeArchives(false), Item::Words(vec!["--start-group".to_owned()])]);
        self.items.extend(libraries.map(|name| Item::Library(name.to_owned())));
        self.items.push(Item::Words(vec!["--end-group".to_owned()]));
    }

    fn option<'a>(&mut self, word: &'a str, rest: &mut impl Iterator<Item = &'a Input>) -> Result<()> {
        let bare = word.trim_start_matches('-');
        let mut words = vec![word.to_owned()];
        let (name, value) = match bare.split_once('=') {
            Some((name, value)) if is_among(WITH_VALUE, name) || word.starts_with("--") => (name, value),
            _ if is_among(WITH_VALUE, bare) => {
                let Some(Input::Linker(value)) = rest.next() else {
                    return Err(usage(format!("the linker's option '{word}' needs a value")));
                };
                words.push(value.clone());
                (bare, value.as_str())
            }
            _ if !word.starts_with("--")
                && !is_among(NO_CHANGE, bare)
                && bare.starts_with(['e', 'u', 'z', 'T', 'l', 'L', 'O']) =>
            {
                bare.split_at(1)
            }
            _ => (bare, ""),
        };
        match name {
            "l" | "library" => self.items.push(Item::Library(value.to_owned())),
            "L" | "library-path" => self.folders.push(value.into()),
            "whole-archive" | "no-whole-archive" => {
                self.items.push(Item::WholeArchives(name == "whole-archive"))
            }
            "elf-machine" => {
                let machine = value.parse().ok().filter(|machine| MACHINES.contains(machine));
                self.options.machine = Some(
                    machine.ok_or_else(|| usage("--elf-machine is 187 for TILE64, or 188 for TILEPro"))?,
                );
            }
            _ => {
                if name.starts_with('T') || is_among("script shared pie", name) {
                    self.for_gnu.get_or_insert_with(|| words.join(" "));
                } else if self.set(name, value).is_none() {
                    self.unknown.get_or_insert_with(|| words.join(" "));
                }
                self.items.push(Item::Words(words));
            }
        }
        Ok(())
    }

    /// Notes an option for the built-in linker, if it has it.
    fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let options = &mut self.options;
        match (name, value) {
            ("e" | "entry", _) => options.entry = Some(value.to_owned()),
            ("u" | "undefined", _) => options.required.push(value.to_owned()),
            ("gc-sections" | "no-gc-sections", _) => options.gc_sections = name == "gc-sections",
            ("s" | "strip-all", _) => options.strip = Strip::All,
            ("S" | "strip-debug", _) => options.strip = options.strip.max(Strip::Debug),
            ("z", "execstack" | "noexecstack") => options.executable_stack = Some(value == "execstack"),
            ("verbose" | "t" | "trace", _) => self.names_files = true,
            // It would only save padding.
            ("sort-section", "alignment") => {}
            ("Map", _) => self.map = Some(value.into()),
            ("M" | "print-map", _) => self.map = Some("-".into()),
            ("build-id", "" | "sha1" | "tree") => self.build_id = Some(BuildId::Sha1),
            ("build-id", "md5" | "fast") => self.build_id = Some(BuildId::Md5),
            ("build-id", "none") => self.build_id = None,
            ("wrap", _) => {
                options.redirected.push((value.to_owned(), format!("__wrap_{value}")));
                options.redirected.push((format!("__real_{value}"), value.to_owned()));
            }
            ("defsym", _) => {
                let (name, meaning) = value.split_once('=')?;
                let is_name =
                    |text: &str| text.chars().all(|c| c.is_ascii_alphanumeric() || "_.$".contains(c));
                match meaning
                    .strip_prefix("0x")
                    .map_or(meaning.parse(), |digits| u32::from_str_radix(digits, 16))
                {
                    _ if !is_name(name) || !is_name(meaning) => return None,
                    Ok(number) => self.constants.push((name.to_owned(), number)),
                    Err(_) => options.redirected.push((name.to_owned(), meaning.to_owned())),
                }
            }
            ("z", _) => is_among(NO_CHANGE_KEYWORDS, value).then_some(())?,
            _ => is_among(NO_CHANGE, name).then_some(())?,
        }
        options.map = self.map.is_some();
        Some(())
    }
}
