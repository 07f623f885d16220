//! Conditional assembly.

use tilec_diagnostics::{Result, Span};

use super::cursor::{Cursor, is_name_byte};
use super::macros::next_keyword;
use super::{Assembler, refuse};

impl Assembler {
    /// Goes to the first branch of an `.if` whose condition holds, or past its `.endif`.
    pub(super) fn choose_branch(
        &mut self,
        directive: &str,
        cursor: &mut Cursor<'_>,
        span: Span,
    ) -> Result<()> {
        let mut holds = self.condition(directive, cursor, span)?;
        while !holds {
            match &*skip_branch(cursor, span)? {
                ".else" => break,
                ".elseif" => holds = self.constant(cursor)? != 0,
                _ => return Ok(()),
            }
        }
        self.open_conditions.push(span);
        Ok(())
    }

    /// Ends the branch that was chosen, skipping the others.
    pub(super) fn end_branch(&mut self, directive: &str, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let Some(start) = self.open_conditions.pop() else { return refuse(span, "no `.if` is open") };
        while directive != "endif" && skip_branch(cursor, start)? != ".endif" {}
        Ok(())
    }

    fn condition(&mut self, directive: &str, cursor: &mut Cursor<'_>, span: Span) -> Result<bool> {
        Ok(match directive {
            "if" | "ifne" => self.constant(cursor)? != 0,
            "ifeq" => self.constant(cursor)? == 0,
            "ifgt" => self.constant(cursor)? > 0,
            "ifge" => self.constant(cursor)? >= 0,
            "iflt" => self.constant(cursor)? < 0,
            "ifle" => self.constant(cursor)? <= 0,
            "ifdef" | "ifndef" | "ifnotdef" => {
                let is_defined = self
                    .symbols
                    .find(&cursor.name()?)
                    .is_some_and(|id| self.symbols.entries[id].is_defined());
                is_defined == (directive == "ifdef")
            }
            "ifb" | "ifnb" => cursor.rest_of_statement()?.is_empty() == (directive == "ifb"),
            "ifc" | "ifnc" => {
                let Some((first, second)) = cursor.rest_of_statement()?.split_once(',') else {
                    return Err(cursor.expected("`,`"));
                };
                (without_blanks(first) == without_blanks(second)) == (directive == "ifc")
            }
            "ifeqs" | "ifnes" => {
                let first = cursor.string()?;
                cursor.expect(b',')?;
                (first == cursor.string()?) == (directive == "ifeqs")
            }
            _ => return refuse(span, format!("unknown directive `.{}`", directive.escape_debug())),
        })
    }
}

/// `text` as `.ifc` compares it: only a blank between two words counts.
fn without_blanks(text: &str) -> String {
    text.split_ascii_whitespace().fold(String::new(), |joined, word| {
        let separates = joined.bytes().last().is_some_and(is_name_byte) && is_name_byte(word.as_bytes()[0]);
        joined + if separates { " " } else { "" } + word
    })
}

/// Moves past the `.else`, `.elseif` or `.endif` that ends this branch, and returns it.
fn skip_branch(cursor: &mut Cursor<'_>, span: Span) -> Result<String> {
    let mut depth = 0;
    loop {
        let (keyword, _) = next_keyword(cursor, ".endif", span)?;
        if depth == 0 && matches!(&*keyword, ".else" | ".elseif" | ".endif") {
            return Ok(keyword);
        }
        depth += i32::from(keyword.starts_with(".if")) - i32::from(keyword == ".endif");
    }
}
