//! What the driver asks of a target's output.

use tilec_diagnostics::{Diagnostic, Refusal, Result, Source};
use tilec_mir::{Context, Function};

use crate::{Debug, Description, Step};

/// Writes one module. Its functions may be written in parallel, each thread to a [`Part`] of its own.
pub trait Emitter: Sync {
    /// Appends what comes before the functions.
    fn begin(&self, debug: Option<&Debug<'_>>, out: &mut Part);

    /// Appends a function that has been through every pass.
    fn function(&self, func: &Function, debug: Option<&Debug<'_>>, out: &mut Part);

    /// Makes the file from all the parts, with the data and all else that comes after the functions.
    fn end(&self, whole: Part, debug: Option<&Debug<'_>>, warnings: &mut Vec<Refusal>) -> Result<Vec<u8>>;
}

/// Makes a target's object files.
pub trait ObjectTools: Sync {
    /// Prepares to write a module as an object, or refuses what an object cannot express.
    fn emitter<'a>(&self, cx: Context<'a>) -> Result<Box<dyn Emitter + 'a>>;

    /// The object for a file of assembly, with any warnings.
    fn assemble(&self, source: &Source) -> std::result::Result<(Vec<u8>, Vec<Diagnostic>), Diagnostic>;
}

/// A stretch of a module's output.
#[derive(Default)]
pub struct Part {
    /// Its text, or the encoded instructions of an object.
    pub bytes: Vec<u8>,
    /// What else an object holds, each after so many of the bytes.
    pub steps: Vec<(usize, Step)>,
    /// Its functions that have debug information.
    pub descriptions: Vec<Description>,
}

impl Part {
    /// Appends the part that comes next.
    pub fn append(&mut self, next: Self) {
        let start = self.bytes.len();
        self.bytes.extend_from_slice(&next.bytes);
        self.descriptions.extend(next.descriptions);
        self.steps.extend(next.steps.into_iter().map(|(position, step)| (start + position, step)));
    }
}
