//! Links objects and libraries into a static executable.
//!
//! Every section of the given objects is kept. From a library come only the sections that are reached,
//! so the cost of a link does not depend on the size of its libraries. A definition in an object always
//! beats one in a library, and an earlier library beats a later one; neither case is an error.

mod layout;
mod library;
mod relocate;
mod resolve;

use tilec_diagnostics::Diagnostic;

use self::layout::Layout;
pub use self::library::Library;
use self::resolve::Program;
use crate::model::ObjectFile;

/// Returns the ELF executable that starts at `_start`.
pub fn link(objects: &[&ObjectFile], libraries: &[&Library]) -> Result<Vec<u8>, Diagnostic> {
    let program = Program::gather(objects, libraries)?;
    let mut layout = Layout::plan(&program)?;
    relocate::fill(&program, &mut layout)?;
    Ok(layout.into_executable(&program))
}
