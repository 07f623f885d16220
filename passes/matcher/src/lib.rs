//! The interpreter of match tables. Both combiners and the selector use it, each on its own table.

mod canonical;
mod hooks;
mod interpreter;
mod probe;
mod replacement;
mod rules;
mod slot;

pub use canonical::{order_operands, plain_copy};
pub use interpreter::{Interpreter, RULE_FLAGS};
#[doc(hidden)]
pub use probe::{Applied, probe};
pub use replacement::Replacement;
pub use rules::{Library, Rules};
pub use slot::Slot;
pub use tilec_match_table::{Pass as RulePass, Tables};
