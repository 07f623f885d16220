//! Makes the back end's messages point at the user's source, and not at a temporary file.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use tilec_diagnostics::{Diagnostic, Location, Source, Span};

use crate::dialect::unescape;

/// Scopes do not nest more deeply before one names its file.
const DEEPEST_SCOPE: usize = 1000;

pub struct Located {
    pub text: String,
    /// Whether a message is about IR that does not say where it came from.
    pub needs_debug_information: bool,
}

/// Rewrites `messages` about the file `ir`, which was made from `source`.
pub fn point_at_source(messages: &[u8], ir: &Path, source: &Path) -> Located {
    let mut located = Located { text: String::new(), needs_debug_information: false };
    if messages.is_empty() {
        return located;
    }
    let (messages, name) = (String::from_utf8_lossy(messages), ir.to_string_lossy());
    let text = crate::compile::read_text(ir).unwrap_or_default();
    let (module, source) = (Module::new(&text), source.to_string_lossy());
    let mut lines = messages.lines().filter(|line| !line.starts_with("note: compiled from ")).peekable();
    while let Some(line) = lines.next() {
        let Some((number, message)) = line.strip_prefix(&*name).and_then(split_position) else {
            _ = writeln!(located.text, "{}", line.replace(&*name, &source));
            continue;
        };
        let is_excerpt =
            |line: &&str| line.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ').starts_with('|');
        while lines.next_if(is_excerpt).is_some() {}
        match module.origin(number) {
            Some((file, line, column)) => {
                _ = writeln!(located.text, "{file}:{line}:{column}: {message}");
                let shown =
                    place(&file, line, column).map(|at| with_location(Diagnostic::error(""), at).to_string());
                shown
                    .iter()
                    .flat_map(|it| it.lines().skip(1))
                    .for_each(|it| _ = writeln!(located.text, "{it}"));
            }
            None => {
                located.needs_debug_information = true;
                _ = writeln!(located.text, "{source}: {message}");
            }
        }
    }
    located
}

/// Moves an error in preprocessed assembly to the place that the markers in `source` give.
pub fn follow_line_markers(mut error: Diagnostic, source: &Source) -> Diagnostic {
    error.children = error.children.into_iter().map(|child| follow_line_markers(child, source)).collect();
    let Some(at) = error.location.as_mut().filter(|at| at.file == source.name()) else { return error };
    let markers = source.text().lines().take(at.line - 1).enumerate().filter_map(|(index, line)| {
        let (number, rest) = line.strip_prefix("# ")?.split_once(" \"")?;
        Some((index, number.parse::<usize>().ok()?, rest.rsplit_once('"')?.0))
    });
    if let Some((index, number, file)) = markers.last() {
        (at.file, at.line) = (file.to_owned(), number.saturating_add(at.line - index - 2));
    }
    error
}

/// Splits `:LINE:COLUMN: MESSAGE`.
fn split_position(text: &str) -> Option<(usize, &str)> {
    let (line, rest) = text.strip_prefix(':')?.split_once(':')?;
    Some((line.parse().ok()?, rest.split_once(": ")?.1))
}

fn with_location(diagnostic: Diagnostic, location: Location) -> Diagnostic {
    Diagnostic { location: Some(Box::new(location)), ..diagnostic }
}

fn place(file: &str, line: usize, column: usize) -> Option<Location> {
    let bytes = std::fs::read(Some(file).filter(|file| Path::new(file).is_file())?).ok()?;
    let source = Source::new(file, String::from_utf8_lossy(&bytes));
    let start: usize = source.text().split_inclusive('\n').take(line - 1).map(str::len).sum();
    Some(source.locate(Span::at(u32::try_from(start + column - 1).ok()?)))
}

/// The lines of clang's IR, and its metadata by name.
struct Module<'a> {
    lines: Vec<&'a str>,
    nodes: HashMap<&'a str, &'a str>,
}

impl<'a> Module<'a> {
    fn new(text: &'a str) -> Self {
        let nodes =
            text.lines().filter(|line| line.starts_with('!')).filter_map(|line| line.split_once(" = "));
        Self { lines: text.lines().collect(), nodes: nodes.collect() }
    }

    /// The file, line and column of the source for a line of IR. One without its own has those of an earlier line.
    fn origin(&self, number: usize) -> Option<(String, usize, usize)> {
        let earlier = self.lines.get(..number)?.iter().rev();
        let inside = earlier.clone().take_while(|line| !line.starts_with(['d', '@', '!', '}'])).count();
        earlier.take(inside + 1).find_map(|line| {
            let node = self.node_after(line, "!dbg ")?;
            self.position(self.node_after(node, "(var: ").unwrap_or(node))
        })
    }

    fn position(&self, node: &'a str) -> Option<(String, usize, usize)> {
        let number = |key| Some(word_after(node, key)?.parse::<usize>().ok()?).filter(|&value| value != 0);
        let mut scopes =
            std::iter::successors(Some(node), |node| self.node_after(node, "scope: ")).take(DEEPEST_SCOPE);
        let file = scopes.find_map(|scope| self.node_after(scope, "file: "))?;
        let [name, folder] = [1, 3].map(|index| unescape(file.split('"').nth(index).unwrap_or_default()));
        // clang moves whatever a path has in common with the working folder into `folder`.
        let is_here = std::env::current_dir().is_ok_and(|here| here == Path::new(&folder));
        let name = if is_here { name } else { Path::new(&folder).join(name).display().to_string() };
        Some((name, number("line: ")?, number("column: ").unwrap_or(1)))
    }

    fn node_after(&self, text: &str, key: &str) -> Option<&'a str> {
        self.nodes.get(word_after(text, key)?).copied()
    }
}

fn word_after<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    text.rsplit_once(key)?.1.split([',', ' ', ')']).next()
}
