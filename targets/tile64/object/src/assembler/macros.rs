//! Macros and repetition, which work on text.

use std::rc::Rc;

use tilec_diagnostics::{Result, Span};

use super::cursor::{Cursor, is_name_byte};
use super::{Assembler, refuse};

const DEPTH_LIMIT: usize = 100;
/// All the text that one file may expand to. Each expansion also counts as a line.
const EXPANDED_BYTES_LIMIT: usize = 32 << 20;
const EXPANSION_COST: usize = 16;

const REPETITIONS: [&str; 3] = [".rept", ".irp", ".irpc"];

#[derive(Clone)]
pub(super) struct Macro {
    parameters: Rc<[Parameter]>,
    body: Rc<str>,
}

struct Parameter {
    name: String,
    default: String,
    is_required: bool,
    /// Whether it takes all the remaining arguments.
    is_variadic: bool,
}

/// How much expansion has been done, which must stop even when a macro calls itself.
#[derive(Default)]
pub(super) struct Budget {
    depth: usize,
    bytes: usize,
    /// The macros invoked so far, which is what `\@` gives.
    invocations: usize,
    /// The macros that are being expanded.
    open_macros: usize,
    /// Whether `.exitm` has ended the innermost expansion.
    pub is_leaving: bool,
}

impl Assembler {
    /// Handles `directive` if it is one of this kind.
    pub(super) fn control_directive(
        &mut self,
        directive: &str,
        cursor: &mut Cursor<'_>,
        span: Span,
    ) -> Option<Result<()>> {
        Some(match directive {
            "macro" => self.define_macro(cursor, span),
            "purgem" => cursor.name().map(|name| {
                if self.macros.remove(name.as_ref()).is_none() {
                    self.warn(span, format!("there is no macro `{}`", name.escape_debug()));
                }
            }),
            "exitm" if self.expansion.open_macros == 0 => refuse(span, "no macro is being expanded"),
            "exitm" => {
                self.expansion.is_leaving = true;
                Ok(())
            }
            "rept" => self.count(cursor).and_then(|count| {
                let body = body(cursor, &REPETITIONS, ".endr", span)?;
                (0..count).try_for_each(|_| self.expand(body, span))
            }),
            "irp" | "irpc" => self.iterate(cursor, directive == "irpc", span),
            "else" | "elseif" | "endif" => self.end_branch(directive, cursor, span),
            "endm" | "endr" => refuse(span, format!("nothing is open for `.{directive}` to end")),
            "end" => {
                cursor.skip_to_end();
                Ok(())
            }
            _ if directive.starts_with("if") => self.choose_branch(directive, cursor, span),
            _ => return None,
        })
    }

    pub(super) fn expand(&mut self, text: &str, span: Span) -> Result<()> {
        self.expansion.bytes += text.len() + EXPANSION_COST;
        if self.expansion.depth == DEPTH_LIMIT {
            return refuse(span, format!("macros are nested more than {DEPTH_LIMIT} deep"));
        }
        if self.expansion.bytes > EXPANDED_BYTES_LIMIT {
            return refuse(span, format!("macros expand to more than {} MiB", EXPANDED_BYTES_LIMIT >> 20));
        }
        let conditions = self.open_conditions.len();
        self.expansion.depth += 1;
        self.read(Cursor::new(text, Some(span)))?;
        self.expansion.depth -= 1;
        if std::mem::take(&mut self.expansion.is_leaving) {
            self.open_conditions.truncate(conditions);
        }
        Ok(())
    }

    fn define_macro(&mut self, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let name = cursor.name()?.into_owned();
        let mut parameters = Vec::new();
        while !cursor.at_statement_end() {
            cursor.eat(b',');
            let name = cursor.name()?.into_owned();
            let qualifier = if cursor.eat(b':') { cursor.word() } else { "" };
            if !matches!(qualifier, "" | "req" | "vararg") {
                return refuse(span, format!("a parameter can be `req` or `vararg`, but not `{qualifier}`"));
            }
            let default = if cursor.eat(b'=') { cursor.argument()?.to_owned() } else { String::new() };
            parameters.push(Parameter {
                name,
                default,
                is_required: qualifier == "req",
                is_variadic: qualifier == "vararg",
            });
        }
        let body = body(cursor, &[".macro"], ".endm", span)?.into();
        match self.macros.insert(name, Macro { parameters: parameters.into(), body }) {
            Some(_) => refuse(span, "a macro of this name is already defined"),
            None => Ok(()),
        }
    }

    pub(super) fn invoke_macro(
        &mut self,
        definition: &Macro,
        cursor: &mut Cursor<'_>,
        span: Span,
    ) -> Result<()> {
        let parameters = &definition.parameters;
        self.expansion.bytes += parameters.len();
        let mut values: Vec<_> =
            parameters.iter().map(|each| (each.name.as_str(), each.default.as_str())).collect();
        let mut next = 0;
        while !cursor.at_statement_end() {
            let mut ahead = cursor.clone();
            let keyword = ahead.word();
            if ahead.eat(b'=')
                && let Some(named) = values.iter().position(|(name, _)| *name == keyword)
            {
                (*cursor, next) = (ahead, named);
            }
            let Some(parameter) = parameters.get(next) else {
                return refuse(span, "too many arguments for the macro");
            };
            let value =
                if parameter.is_variadic { cursor.rest_of_statement()? } else { cursor.argument()? };
            if !value.is_empty() {
                values[next].1 = value;
            }
            next += 1;
            cursor.eat(b',');
        }
        let mut pairs = parameters.iter().zip(&values);
        if let Some((missing, _)) =
            pairs.find(|(parameter, (_, value))| parameter.is_required && value.is_empty())
        {
            return refuse(span, format!("the macro needs a value for `{}`", missing.name));
        }
        let text = self.substitute(&definition.body, &values);
        self.expansion.invocations += 1;
        self.expansion.open_macros += 1;
        self.expand(&text, span)?;
        self.expansion.open_macros -= 1;
        Ok(())
    }

    /// Repeats a body for each of some arguments, or for each character of them.
    fn iterate(&mut self, cursor: &mut Cursor<'_>, by_character: bool, span: Span) -> Result<()> {
        let name = cursor.name()?;
        let mut values = Vec::new();
        cursor.eat(b',');
        while !cursor.at_statement_end() {
            let value = cursor.argument()?;
            if by_character {
                values.extend(value.split_inclusive(|_| true))
            } else {
                values.push(value)
            }
            cursor.eat(b',');
        }
        if values.is_empty() {
            values.push("");
        }
        let body = body(cursor, &REPETITIONS, ".endr", span)?;
        values.into_iter().try_for_each(|value| {
            let text = self.substitute(body, &[(&name, value)]);
            self.expand(&text, span)
        })
    }

    /// Replaces each `\name` in `body`. It stops early once the text is too long to be expanded.
    fn substitute(&mut self, body: &str, values: &[(&str, &str)]) -> String {
        let mut text = String::new();
        let mut rest = body;
        self.expansion.bytes += body.len();
        while let Some((before, after)) = rest.split_once('\\').filter(|_| text.len() <= EXPANDED_BYTES_LIMIT)
        {
            text += before;
            let length = after.bytes().take_while(|&byte| is_name_byte(byte)).count();
            let used = if let Some((_, value)) = values.iter().find(|(name, _)| *name == &after[..length]) {
                text += value;
                length
            } else if after.starts_with('@') {
                text += &self.expansion.invocations.to_string();
                1
            } else if after.starts_with("()") {
                2
            } else {
                text.push('\\');
                0
            };
            rest = &after[used..];
        }
        text + rest
    }
}

/// Skips the rest of this statement, and reads the first word of the next, after any labels.
///
/// Also returns a cursor at that word.
pub(super) fn next_keyword<'text>(
    cursor: &mut Cursor<'text>,
    wanted: &str,
    span: Span,
) -> Result<(String, Cursor<'text>)> {
    cursor.rest_of_statement()?;
    cursor.eat(b'}');
    if !cursor.next_statement()? {
        return refuse(span, format!("this has no `{wanted}`"));
    }
    loop {
        let before = cursor.clone();
        let word = cursor.word();
        if !(cursor.eat(b':') || word.is_empty() && cursor.eat(b'{')) {
            return Ok((word.to_ascii_lowercase(), before));
        }
    }
}

/// Returns the text up to the `closer` that matches, and moves past it.
fn body<'text>(cursor: &mut Cursor<'text>, openers: &[&str], closer: &str, span: Span) -> Result<&'text str> {
    if !cursor.at_statement_end() {
        return Err(cursor.expected("the end of the statement"));
    }
    let start = cursor.clone();
    let mut depth = 0;
    loop {
        let (keyword, before) = next_keyword(cursor, closer, span)?;
        if keyword == closer && depth == 0 {
            return Ok(before.text_since(&start));
        }
        depth += i32::from(openers.contains(&&*keyword)) - i32::from(keyword == closer);
    }
}
