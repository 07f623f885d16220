//! Traces instructions back to the input, and to the source that the input was made from.

use std::io::Read;
use std::path::Path;

use tilec_diagnostics::{Diagnostic, Source};
use tilec_lir::{self as lir, Attachment, Field, Item, Node};
use tilec_mir::Function;

use crate::Error;

/// clang's `!srcloc` counts the bytes of the main file from this number.
const FIRST_COOKIE: u64 = 2;

/// Adds to `error` the place in the source of the instruction that it is about, if one of the `bodies` says.
pub(crate) fn note_source(
    mut error: Error,
    module: &lir::Module,
    mut bodies: impl Iterator<Item = lir::Function>,
) -> Error {
    let Some(span) = error.span else { return error };
    let found = bodies
        .find_map(|body| Some((body.instructions.iter().position(|it| it.position == span.start)?, body)));
    let place = found.and_then(|(index, body)| match body.debug.location(index).filter(|at| at.line != 0) {
        Some(at) => Some(source_place(module, at.scope, at.line, at.column)),
        None => {
            assembly_place(module, body.attachment(&body.instructions[index], Attachment::SourceLocation)?)
        }
    });
    error.diagnostic.children.extend(place.map(|place| Diagnostic::note(format!("compiled from {place}"))));
    error
}

fn source_place(module: &lir::Module, scope: Node, line: u32, column: u32) -> String {
    let file = module.metadata.debug(scope).and_then(|scope| scope.child(Field::File));
    let name = String::from_utf8_lossy(file.map_or(b"?", |file| file.text(Field::Filename)));
    format!("{}:{line}:{column}", name.replace(char::is_control, "?"))
}

/// The place that a `!srcloc` stands for, if it is a string of the main file. One in a header or a macro is not.
fn assembly_place(module: &lir::Module, cookies: Node) -> Option<String> {
    let &Item::Integer(cookie) = module.metadata.tuple(cookies).first()? else { return None };
    let offset = u64::from(u32::try_from(cookie).ok()?).checked_sub(FIRST_COOKIE)?;
    let name =
        str::from_utf8(module.source_filename.as_deref()?).ok().filter(|name| Path::new(name).is_file())?;
    let mut start = Vec::new();
    std::fs::File::open(name).ok()?.take(offset + 1).read_to_end(&mut start).ok()?;
    (start.get(offset as usize) == Some(&b'"')).then(|| Lines::new(&start).place(name, offset as usize))
}

/// Where the lines of a text start.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub fn new(text: &[u8]) -> Self {
        Self(
            [0].into_iter()
                .chain((1..).zip(text).filter(|&(_, &byte)| byte == b'\n').map(|(next, _)| next))
                .collect(),
        )
    }

    fn place(&self, name: &str, offset: usize) -> String {
        let line = self.0.partition_point(|&start| start <= offset);
        format!("{}:{line}:{}", name.replace(char::is_control, "?"), offset - self.0[line - 1] + 1)
    }

    /// Has the text form of `func` say where each instruction came from. These are the lines of `source`.
    pub fn name_origins(&self, func: &mut Function, source: &Source, module: &lir::Module) {
        let names = func.origins.iter().map(|(origin, data)| {
            let input = self.place(source.name(), data.span.start as usize);
            match func.debug.as_ref().and_then(|debug| debug.locations[origin]) {
                Some(at) => {
                    format!("{input}, from {}", source_place(module, Node(at.scope), at.line, at.column))
                }
                None => input,
            }
        });
        func.origin_names = names.collect();
    }
}
