//! Links objects and libraries into a static executable, or into one larger object.
//!
//! A link has four steps: `resolve` chooses the members of libraries and the meaning of each name, `reach`
//! chooses the sections, `layout` gives them addresses, and `relocate` fills them in.

mod combine;
mod frames;
mod layout;
mod library;
mod map;
mod provided;
mod reach;
mod relocate;
mod resolve;

use tilec_diagnostics::Diagnostic;

pub use self::combine::combine;
use self::layout::Layout;
pub use self::layout::set_machine;
pub use self::library::Library;
use self::resolve::Program;
use crate::model::ObjectFile;

/// What can be chosen about a link.
#[derive(Clone, Debug, Default)]
pub struct LinkOptions {
    /// Where the program starts, if not at `_start`.
    pub entry: Option<String>,
    /// Names to take from the libraries, and to keep, although nothing refers to them.
    pub required: Vec<String>,
    /// Pairs of names. A reference to the first, from an object that does not define it, is to the second.
    pub redirected: Vec<(String, String)>,
    /// Whether objects lose the sections that nothing reaches, as the members of libraries always do.
    pub gc_sections: bool,
    /// What to leave out of the executable.
    pub strip: Strip,
    /// Whether code may run on the stack. By default it may unless every object says that it need not.
    pub executable_stack: Option<bool>,
    /// The number of the machine in the ELF header, if not TILEPro's.
    pub machine: Option<u16>,
    /// Whether to make [`Linked::map`].
    pub map: bool,
}

impl LinkOptions {
    /// The name at which the program starts.
    pub fn entry(&self) -> &str {
        self.entry.as_deref().unwrap_or("_start")
    }
}

/// What an executable can do without.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strip {
    /// It has everything.
    #[default]
    Nothing,
    /// It has no debug sections.
    Debug,
    /// It has no symbols either.
    All,
}

/// The result of [`link_with`].
#[derive(Clone, Debug)]
pub struct Linked {
    /// The ELF executable.
    pub file: Vec<u8>,
    /// Where each section and symbol went, and why each member was taken. It is empty unless asked for.
    pub map: String,
}

/// Returns the ELF executable that starts at `_start`.
pub fn link(objects: &[&ObjectFile], libraries: &[&Library]) -> Result<Vec<u8>, Diagnostic> {
    link_with(objects, libraries, &LinkOptions::default()).map(|linked| linked.file)
}

/// Makes a static executable.
pub fn link_with(
    objects: &[&ObjectFile],
    libraries: &[&Library],
    options: &LinkOptions,
) -> Result<Linked, Diagnostic> {
    let mut program = Program::resolve(objects, libraries, options, Some(options.entry()))?;
    reach::choose_sections(&mut program, options)?;
    let mut layout = Layout::plan(&program)?;
    relocate::fill(&program, &mut layout)?;
    let map = if options.map { map::describe(&program, &layout) } else { String::new() };
    Ok(Linked { file: layout.into_executable(&program, options), map })
}

/// The members of `libraries` that a link would take.
pub fn members_needed<'a>(
    objects: &[&'a ObjectFile],
    libraries: &[&'a Library],
    options: &'a LinkOptions,
) -> Result<Vec<&'a ObjectFile>, Diagnostic> {
    let program = Program::resolve(objects, libraries, options, Some(options.entry()))?;
    Ok(program.units[objects.len()..].iter().map(|unit| unit.object).collect())
}
