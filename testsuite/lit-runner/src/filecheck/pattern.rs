//! Turns the text of a check into a regular expression, and searches with it.

use std::collections::HashMap;
use std::ops::Range;

use fancy_regex::{Regex, escape};

use super::Options;
use super::directive::{Directive, Kind};

pub(super) type Variables = HashMap<String, String>;

/// The first match in `input`. It also sets the variables that the check defines.
pub(super) fn find(
    options: &Options,
    directive: &Directive,
    variables: &mut Variables,
    input: &str,
) -> Result<Option<Range<usize>>, String> {
    if directive.kind == Kind::Empty {
        return Ok(input.find("\n\n").or(input.strip_suffix('\n').map(str::len)).map(|at| at + 1..at + 1));
    }
    let mut translator = Translator { variables, line: directive.line, defined: Vec::new() };
    let mut regex = if directive.is_literal {
        escape(&directive.text).into()
    } else {
        translator.translate(&directive.text)?
    };
    if options.match_full_lines && directive.kind != Kind::Not {
        regex = if options.strict_whitespace { format!("^{regex}$") } else { format!("^ *{regex} *$") };
    }
    let defined = translator.defined;
    let regex = Regex::new(&format!("(?m){regex}")).map_err(|error| error.to_string())?;
    let Some(found) = regex.captures(input).map_err(|error| error.to_string())? else { return Ok(None) };
    for (index, name) in defined.into_iter().enumerate() {
        variables.insert(name, found[format!("v{index}").as_str()].to_owned());
    }
    Ok(found.get(0).map(|whole| whole.range()))
}

struct Translator<'a> {
    variables: &'a Variables,
    line: usize,
    /// The variable of each named group so far.
    defined: Vec<String>,
}

impl Translator<'_> {
    fn translate(&mut self, mut text: &str) -> Result<String, String> {
        let mut regex = String::new();
        while let Some(first) = text.chars().next() {
            if let Some(rest) = text.strip_prefix("{{") {
                let end = rest.find("}}").ok_or("'{{' has no '}}'")?;
                regex += &format!("(?:{})", from_posix(&rest[..end]));
                text = &rest[end + 2..];
            } else if let Some(rest) = text.strip_prefix("[[").filter(|rest| !rest.starts_with('[')) {
                let end = closing_brackets(rest).ok_or("'[[' has no ']]'")?;
                regex += &self.substitution(&rest[..end])?;
                text = &rest[end + 2..];
            } else {
                regex += &escape(&text[..first.len_utf8()]);
                text = &text[first.len_utf8()..];
            }
        }
        Ok(regex)
    }

    /// The expression for what stands between `[[` and `]]`.
    fn substitution(&mut self, text: &str) -> Result<String, String> {
        let numeric = text.strip_prefix('#').or(text.starts_with('@').then_some(text));
        let (name, regex) = match (numeric, numeric.unwrap_or(text).split_once(':')) {
            (Some(""), _) => return Ok("[0-9]+".to_owned()),
            (Some(sum), None) => return self.sum(sum).map(|number| number.to_string()),
            (Some(_), Some((name, ""))) if !name.contains('%') => (name, "[0-9]+".to_owned()),
            (Some(_), Some(_)) => return Err(format!("'[[{text}]]' is not supported by this FileCheck")),
            (None, Some((name, regex))) => (name, from_posix(regex)),
            (None, None) => {
                return match self.defined.iter().rposition(|name| name == text) {
                    Some(index) => Ok(format!(r"\k<v{index}>")),
                    None => self.value(text).map(|value| escape(value).into()),
                };
            }
        };
        self.defined.push(name.to_owned());
        Ok(format!("(?<v{}>{regex})", self.defined.len() - 1))
    }

    fn value(&self, name: &str) -> Result<&String, String> {
        self.variables.get(name).ok_or_else(|| format!("the variable '{name}' is not defined"))
    }

    fn sum(&self, text: &str) -> Result<i64, String> {
        let term = |term: &str| {
            let (sign, name) = term.strip_prefix('-').map_or((1, term), |name| (-1, name));
            let number = if name == "@LINE" { Ok(self.line as i64) } else { name.parse() };
            let number = number
                .or_else(|_| self.value(name)?.parse().map_err(|_| format!("'{name}' is not a number")));
            number.map(|number| sign * number)
        };
        text.replace(' ', "").replace('-', "+-").split('+').map(term).sum()
    }
}

/// The offset of the `]]` that is outside every pair of brackets.
fn closing_brackets(text: &str) -> Option<usize> {
    let (mut depth, mut characters) = (0, text.char_indices());
    while let Some((at, character)) = characters.next() {
        match character {
            ']' if depth == 0 && text[at..].starts_with("]]") => return Some(at),
            '[' => depth += 1,
            ']' => depth -= 1,
            '\\' => drop(characters.next()),
            _ => {}
        }
    }
    None
}

/// In POSIX syntax a backslash only quotes, brackets quote everything, and `[^x]` stops at a line's end.
fn from_posix(mut text: &str) -> String {
    let mut regex = String::new();
    // The length of `regex` where the current bracket's members start.
    let mut members = None;
    while let Some(character) = text.chars().next() {
        let mut taken = character.len_utf8();
        match (members, character) {
            (None, '\\') => {
                taken += text[1..].chars().next().map_or(0, char::len_utf8);
                regex += &escape(&text[1..taken]);
            }
            (None, '[') => {
                taken += usize::from(text.starts_with("[^"));
                regex += if taken == 2 { r"[^\n" } else { "[" };
                members = Some(regex.len());
            }
            (None, '{') if !text[1..].starts_with(|next: char| next.is_ascii_digit()) => regex += r"\{",
            (Some(_), '[') if text.starts_with("[:") => {
                taken = text.find(":]").map_or(1, |end| end + 2);
                regex += &text[..taken];
            }
            (Some(start), ']') if regex.len() > start => {
                members = None;
                regex.push(']');
            }
            (Some(start), '-') if regex.len() == start => regex += r"\-",
            (Some(_), '[' | ']' | '\\' | '&' | '~') => regex.extend(['\\', character]),
            _ => regex.push(character),
        }
        text = &text[taken..];
    }
    regex
}
