//! The passes that run rules: both combiners and the instruction selector, with bank selection.
//!
//! All three use one interpreter, each on its own match table.

mod banks;
mod canonical;
mod combine;
mod hooks;
mod interpreter;
mod numbering;
mod probe;
mod replacement;
mod rules;
mod select;
mod slot;

pub use banks::select_banks;
pub use combine::{post_combine, pre_combine};
#[doc(hidden)]
pub use probe::{Applied, probe};
pub use rules::{Library, Rules};
pub use select::select;
pub use tilec_match_table::{Pass as RulePass, Tables};
