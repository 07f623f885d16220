//! How values, types and records are stored. Values live in one arena and never change.

mod database;
mod expr;
mod operator;
mod sources;
mod symbols;
mod types;

pub(crate) use database::*;
pub(crate) use expr::*;
pub(crate) use operator::Operator;
pub(crate) use sources::Sources;
pub(crate) use symbols::{Symbol, Symbols};
pub(crate) use types::*;
