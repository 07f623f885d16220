//! Names for addresses: functions from the symbol table, and files, lines and inlined calls from DWARF.
//!
//! A table that is missing or damaged gives no names, and is no error.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::fmt;
use std::sync::Arc;

use object::elf::{self, FileHeader32};
use object::read::elf::{FileHeader, SectionHeader, Sym};
use object::{LittleEndian, SectionIndex};

use crate::executable::Executable;

pub(crate) type Reader<'file> = gimli::EndianSlice<'file, gimli::LittleEndian>;
pub(crate) type Dwarf<'file> = gimli::Dwarf<Reader<'file>>;

pub(crate) struct Function<'file> {
    pub start: u32,
    section_end: u32,
    pub symbol: Cow<'file, str>,
    demangled: OnceCell<String>,
}

impl Function<'_> {
    /// As its language writes it.
    pub fn name(&self) -> &str {
        self.demangled.get_or_init(|| demangled(&self.symbol))
    }

    /// Whether a user means it by `name`, which may lack the parameters and the scopes.
    pub fn answers_to(&self, name: &str) -> bool {
        let bare = self.name().split('(').next().unwrap_or_default();
        let is_ending =
            bare.strip_suffix(name).is_some_and(|rest| rest.is_empty() || rest.ends_with([':', ' ']));
        self.symbol == name || self.name() == name || is_ending
    }
}

fn demangled(symbol: &str) -> String {
    // The demangler takes types too, and would turn a function `f` into `float`.
    let is_mangled = symbol.starts_with("_Z") || symbol.starts_with("_R");
    printable(&if is_mangled { addr2line::demangle_auto(symbol.into(), None) } else { symbol.into() })
}

/// Escapes what could disturb a terminal or a line of a report.
pub(crate) fn printable(text: &str) -> String {
    text.chars()
        .map(|letter| if letter.is_control() { letter.escape_debug().to_string() } else { letter.into() })
        .collect()
}

/// A line of source.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Line {
    pub file: String,
    pub number: u32,
}

impl fmt::Display for Line {
    /// A file under the current directory is shown from there.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (path, here) = (std::path::Path::new(&self.file), std::env::current_dir().unwrap_or_default());
        let shown = path.strip_prefix(&here).ok().filter(|_| here.parent().is_some()).unwrap_or(path);
        write!(out, "{}:{}", printable(&shown.to_string_lossy()), self.number)
    }
}

/// One of the functions that an address lies in, once inlining is undone.
pub(crate) struct Scope {
    /// Only an inlined function has one. The outermost is in the symbol table.
    pub inlined: Option<String>,
    pub line: Option<Line>,
}

/// Finds the function and the line that hold an address.
pub(crate) struct Symbols<'file> {
    pub executable: &'file Executable,
    pub functions: Vec<Function<'file>>,
    pub dwarf: Arc<Dwarf<'file>>,
    pub sources: Option<addr2line::Context<Reader<'file>>>,
}

impl<'file> Symbols<'file> {
    pub fn new(executable: &'file Executable) -> Self {
        let file = &executable.file[..];
        let mut functions = code_symbols(file).unwrap_or_default();
        // Of several names for one address, the shortest is usually the one that people know.
        functions
            .sort_by(|a, b| (a.start, a.symbol.len(), &a.symbol).cmp(&(b.start, b.symbol.len(), &b.symbol)));
        functions.dedup_by_key(|function| function.start);
        let load = |id: gimli::SectionId| {
            Ok(Reader::new(section(file, id.name()).unwrap_or_default(), gimli::LittleEndian))
        };
        let Ok::<_, std::convert::Infallible>(dwarf) = Dwarf::load(load).map(Arc::new);
        Self {
            executable,
            functions,
            sources: addr2line::Context::from_arc_dwarf(Arc::clone(&dwarf)).ok(),
            dwarf,
        }
    }

    pub fn function_at(&self, address: u32) -> Option<&Function<'file>> {
        let function =
            self.functions[..self.functions.partition_point(|function| function.start <= address)].last()?;
        (address < function.section_end).then_some(function)
    }

    pub fn name_at(&self, address: u32) -> &str {
        self.function_at(address).map_or("?", Function::name)
    }

    /// Writes `address` as `name+offset`, or in hexadecimal if no function holds it.
    pub fn describe(&self, address: u32) -> String {
        match self.function_at(address) {
            Some(function) if function.start == address => function.name().to_owned(),
            Some(function) => format!("{}+{:#x}", function.name(), address - function.start),
            None => format!("{address:#x}"),
        }
    }

    pub fn line_at(&self, address: u32) -> Option<Line> {
        line_of(self.sources.as_ref()?.find_location(address.into()).ok()?)
    }

    /// The innermost first. There is always one.
    pub fn scopes_at(&self, address: u32) -> Vec<Scope> {
        let mut scopes = Vec::new();
        let mut frames = self
            .sources
            .as_ref()
            .and_then(|sources| sources.find_frames(address.into()).skip_all_loads().ok());
        while let Some(frame) = frames.as_mut().and_then(|frames| frames.next().ok()?) {
            let name =
                frame.function.and_then(|function| function.raw_name().ok().map(|name| demangled(&name)));
            scopes.push(Scope { inlined: name.or(Some("?".to_owned())), line: line_of(frame.location) });
        }
        let line = scopes.pop().and_then(|outermost| outermost.line);
        scopes.push(Scope { inlined: None, line });
        scopes
    }
}

fn line_of(location: Option<addr2line::Location<'_>>) -> Option<Line> {
    let location = location?;
    Some(Line { file: location.file?.to_owned(), number: location.line.filter(|&number| number != 0)? })
}

fn section<'file>(file: &'file [u8], name: &str) -> Option<&'file [u8]> {
    let sections = FileHeader32::<LittleEndian>::parse(file).ok()?.sections(LittleEndian, file).ok()?;
    sections.section_by_name(LittleEndian, name.as_bytes())?.1.data(LittleEndian, file).ok()
}

fn code_symbols(file: &[u8]) -> object::Result<Vec<Function<'_>>> {
    let sections = FileHeader32::<LittleEndian>::parse(file)?.sections(LittleEndian, file)?;
    let table = sections.symbols(LittleEndian, file, elf::SHT_SYMTAB)?;
    let mut functions = Vec::new();
    for symbol in table.iter().filter(|symbol| matches!(symbol.st_type(), elf::STT_FUNC | elf::STT_NOTYPE)) {
        let Ok(section) = sections.section(SectionIndex(symbol.st_shndx(LittleEndian).into())) else {
            continue;
        };
        let name = symbol.name(LittleEndian, table.strings())?;
        if section.sh_flags(LittleEndian) & elf::SHF_EXECINSTR != 0 && !name.starts_with(b".L") {
            functions.push(Function {
                start: symbol.st_value(LittleEndian),
                section_end: section.sh_addr(LittleEndian).saturating_add(section.sh_size(LittleEndian)),
                symbol: String::from_utf8_lossy(name),
                demangled: OnceCell::new(),
            });
        }
    }
    Ok(functions)
}
