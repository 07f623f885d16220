//! The directives that read other files, whose names count from the working directory.

use std::io::Read;
use std::path::Path;

use tilec_diagnostics::{Refusal, Result, Span};

use super::cursor::Cursor;
use super::sections::STORED_BYTES_LIMIT;
use super::{Assembler, escaped, refuse};

impl Assembler {
    /// Reads `"FILE"`. Its mistakes are blamed on this directive, as a macro's are on its use.
    pub(super) fn include_text(&mut self, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        self.expand(&escaped(&read(cursor, span)?), span)
    }

    /// Reads `"FILE"[, SKIP[, COUNT]]`.
    pub(super) fn include_bytes(&mut self, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let bytes = read(cursor, span)?;
        let (skip, count) = (self.optional_argument(cursor)?.unwrap_or(0), self.optional_argument(cursor)?);
        let rest = usize::try_from(skip).ok().and_then(|skip| bytes.get(skip..));
        match rest.and_then(|rest| count.map_or(Some(rest), |count| rest.get(..count.try_into().ok()?))) {
            Some(chosen) => self.sections.append(chosen, span),
            None => refuse(span, format!("the file has only {} bytes", bytes.len())),
        }
    }
}

fn read(cursor: &mut Cursor<'_>, span: Span) -> Result<Vec<u8>> {
    let name = String::from_utf8_lossy(&cursor.string()?).into_owned();
    let failed = |why: String| Refusal::new(span, format!("cannot read `{}`: {why}", name.escape_debug()));
    // A device or a pipe might never end.
    match Path::new(&name).metadata().map_err(|error| failed(error.to_string()))? {
        about if !about.is_file() => Err(failed("it is not a regular file".into())),
        about if about.len() > STORED_BYTES_LIMIT => Err(failed("it is larger than 1 GiB".into())),
        about => {
            let mut bytes = Vec::new();
            let done =
                std::fs::File::open(&name).and_then(|file| file.take(about.len()).read_to_end(&mut bytes));
            done.map(|_| bytes).map_err(|error| failed(error.to_string()))
        }
    }
}
