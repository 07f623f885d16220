//! The first columns of the view: the function in the input, and the source that that was made from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tilec_diagnostics::{Source, Span};

use crate::Places;

/// The lines of source that are shown on each side of one that has code.
const CONTEXT: usize = 3;
const LARGEST_SOURCE: u64 = 64 << 20;

/// A line to show, with the lines of the input that belong to it.
type Row = (String, Vec<usize>);

/// The lines of one function of the input, each with its offset. A binary input has none.
pub(super) struct Listing<'a>(Vec<(u32, &'a [u8])>);

impl<'a> Listing<'a> {
    pub fn new(input: &'a Source, position: u32) -> Self {
        let is_binary = input.locate(Span::default()).line == 0;
        let (text, mut lines) = (if is_binary { &[] } else { input.bytes() }, Vec::new());
        let before = text.get(..position as usize).unwrap_or_default();
        let mut offset = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |at| at + 1);
        for line in text[offset..].split_inclusive(|&byte| byte == b'\n') {
            lines.push((offset as u32, line));
            offset += line.len();
            if line.trim_ascii_start().starts_with(b"}")
                || lines.len() == 1 && line.trim_ascii_end().ends_with(b"}")
            {
                break;
            }
        }
        Self(lines)
    }

    /// The number that stands for the instruction at `offset`: its line, if there are lines.
    pub fn line_of(&self, offset: u32) -> usize {
        if self.0.is_empty() { offset as usize } else { self.0.partition_point(|line| line.0 <= offset) }
    }

    pub fn lines(&self) -> Vec<Row> {
        let row = |(&(_, line), number): (&(u32, &[u8]), usize)| {
            (String::from_utf8_lossy(line).trim_end().into(), vec![number])
        };
        self.0.iter().zip(1..).map(row).collect()
    }

    /// The parts of each source file that the function's debug locations name.
    pub fn source_lines(&self, places: &Places<'_>) -> Vec<Row> {
        let mut files = Vec::<(PathBuf, BTreeMap<usize, Vec<usize>>)>::new();
        for (offset, place) in places.all() {
            let path = place.directory.join(&place.file);
            let index = files.iter().position(|file| file.0 == path).unwrap_or(files.len());
            files.extend((index == files.len()).then(|| (path, BTreeMap::new())));
            files[index].1.entry(place.line).or_default().push(self.line_of(offset));
        }
        files.iter().flat_map(|(path, used)| rows_of(path, used)).collect()
    }
}

fn rows_of(path: &Path, used: &BTreeMap<usize, Vec<usize>>) -> Vec<Row> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let is_readable = path.metadata().is_ok_and(|file| file.is_file() && file.len() <= LARGEST_SOURCE);
    let Some(bytes) = is_readable.then(|| std::fs::read(path).ok()).flatten() else {
        return used.iter().map(|(line, origins)| (format!("{name}:{line}"), origins.clone())).collect();
    };
    let mut rows = vec![(name.into_owned(), Vec::new())];
    for (line, number) in String::from_utf8_lossy(&bytes).lines().zip(1_usize..) {
        if used.range(number.saturating_sub(CONTEXT)..=number + CONTEXT).next().is_some() {
            rows.push((format!("{number:4}  {line}"), used.get(&number).cloned().unwrap_or_default()));
        }
    }
    rows
}
