//! The first line, which says what the rest was made for and how far it has come.

use std::fmt;

use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{FORMAT_VERSION, Name, Target};

use crate::cursor::Cursor;

/// `mir 1 TARGET processor NAME after PASS`, of which the last two parts may be missing.
#[derive(Clone, Debug, Default)]
pub struct Header {
    /// The name of the target.
    pub target: String,
    /// The processor, unless that was the target's default.
    pub processor: Option<String>,
    /// The last pass of the usual pipeline that the functions have been through.
    pub after: Option<String>,
}

impl Header {
    /// The header of `text`, if it has a right one. This reads no further.
    pub fn of(text: &str) -> Option<Self> {
        let line = text.split(['\n', '\r']).find(|line| line.trim_start().starts_with("mir"))?;
        let mut cursor = Cursor::new(line).ok()?;
        version(&mut cursor, "").ok()?;
        Self::read(cursor.advance(), &mut cursor).ok()
    }

    fn read(target: &str, cursor: &mut Cursor<'_>) -> Result<Self> {
        let mut part = |keyword| {
            cursor.eat(keyword).then(|| Ok(String::from_utf8_lossy(&cursor.name()?).into_owned())).transpose()
        };
        let (processor, after): (Result<_>, Result<_>) = (part("processor"), part("after"));
        Ok(Self { target: target.into(), processor: processor?, after: after? })
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mir {FORMAT_VERSION} {}", self.target)?;
        let parts = [("processor", &self.processor), ("after", &self.after)];
        parts
            .iter()
            .filter_map(|(keyword, name)| Some((keyword, name.as_ref()?)))
            .try_for_each(|(keyword, name)| write!(f, " {keyword} {}", Name(name.as_bytes())))
    }
}

/// Reads past the header of a file for `target`.
pub(crate) fn skip(cursor: &mut Cursor<'_>, target: &Target) -> Result<()> {
    version(cursor, target.name)?;
    cursor.expect(target.name)?;
    let start = cursor.span();
    let header = Header::read(target.name, cursor)?;
    if let Some(name) =
        header.processor.filter(|name| target.processors.iter().all(|known| known.name != name))
    {
        return Err(Refusal::new(
            cursor.span_from(start),
            format!("{} has no processor `{name}`", target.name),
        ));
    }
    cursor.expect("\n")
}

fn version(cursor: &mut Cursor<'_>, target: &str) -> Result<()> {
    if !cursor.eat("mir") {
        return Err(cursor.expected(&format!("the line 'mir {FORMAT_VERSION} {target}'")));
    }
    let span = cursor.span();
    let version: u32 = cursor.number()?;
    if version == FORMAT_VERSION {
        return Ok(());
    }
    let message = format!("this file has format version {version}, and only {FORMAT_VERSION} can be read");
    Err(Refusal::new(span, message).with_help("make it again from its source with --stop-after"))
}
