//! Turns files into one list of tokens. Includes and the preprocessor do not depend on the parser.

mod include;
mod lexer;
mod token;

pub(crate) use include::Reader;
pub(crate) use token::{Token, TokenKind};
