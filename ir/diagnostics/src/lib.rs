//! Source files and located error messages.
//!
//! A [`Diagnostic`] copies the line that it points at, so it can outlive its [`Source`] and travel
//! between threads. Code that has no source at hand returns a [`Refusal`], which its caller locates.

mod render;
mod source;
mod suggest;

pub use render::{Diagnostic, Location, Severity};
pub use source::{Source, Span};
pub use suggest::closest_name;

/// A reason to refuse the input, at a span of a source that the caller knows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// What the message is about.
    pub span: Span,
    /// A lower-case sentence without a full stop.
    pub message: String,
    /// What the user can do instead.
    pub help: Option<String>,
}

impl Refusal {
    /// Makes a refusal. It is boxed so that a `Result` stays small on the hot path.
    #[cold]
    pub fn new(span: Span, message: impl Into<String>) -> Box<Self> {
        Box::new(Self { span, message: message.into(), help: None })
    }

    /// Adds what the user can do instead.
    #[must_use]
    pub fn with_help(mut self: Box<Self>, help: impl Into<String>) -> Box<Self> {
        self.help = Some(help.into());
        self
    }

    /// Finds the line and column in `source`.
    pub fn locate(self, source: &Source) -> Diagnostic {
        let diagnostic = Diagnostic::error(self.message).at(source, self.span);
        match self.help {
            Some(help) => diagnostic.with_help(help),
            None => diagnostic,
        }
    }
}

/// The result of a step that may refuse its input.
pub type Result<T> = std::result::Result<T, Box<Refusal>>;
