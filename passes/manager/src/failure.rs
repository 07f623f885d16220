//! How a step fails.

use std::panic::{AssertUnwindSafe, catch_unwind};

use tilec_diagnostics::Refusal;

use crate::timed;

/// Why a function was not compiled.
#[derive(Debug)]
pub enum Failure {
    /// The input is at fault.
    Refused(Box<Refusal>),
    /// The compiler is: a pass panicked, or left the function malformed.
    Internal {
        /// The pass.
        pass: &'static str,
        /// What went wrong.
        message: String,
    },
}

impl From<Box<Refusal>> for Failure {
    fn from(refusal: Box<Refusal>) -> Self {
        Self::Refused(refusal)
    }
}

impl Failure {
    /// Runs the step called `pass`, timing it and turning a panic into a failure.
    pub fn guard<T>(
        pass: &'static str,
        step: impl FnOnce() -> tilec_diagnostics::Result<T>,
    ) -> Result<T, Self> {
        match catch_unwind(AssertUnwindSafe(|| timed(pass, step))) {
            Ok(result) => Ok(result?),
            Err(panic) => {
                let text = panic
                    .downcast_ref::<String>()
                    .map(String::as_str)
                    .or(panic.downcast_ref::<&str>().copied());
                Err(Self::Internal { pass, message: text.unwrap_or("a panic").to_owned() })
            }
        }
    }
}
