//! The files of a run. Their offsets follow one another, so that a span also names its file.

use tilec_diagnostics::{Diagnostic, Source, Span};

#[derive(Default)]
pub(crate) struct Sources {
    files: Vec<File>,
    end: u32,
}

struct File {
    start: u32,
    source: Source,
    line_starts: std::sync::OnceLock<Vec<u32>>,
}

impl Sources {
    /// Returns the offset of the file's first byte, unless the offsets have run out.
    pub fn add(&mut self, source: Source) -> Option<u32> {
        let start = self.end;
        self.end = start.checked_add(u32::try_from(source.text().len() + 1).ok()?)?;
        self.files.push(File { start, source, line_starts: std::sync::OnceLock::new() });
        Some(start)
    }

    /// Points `diagnostic` at `span`.
    pub fn locate(&self, diagnostic: Diagnostic, span: Span) -> Diagnostic {
        let file = self.file(span);
        diagnostic.at(
            &file.source,
            Span { start: span.start - file.start, end: span.end.max(span.start) - file.start },
        )
    }

    pub fn file_and_line(&self, span: Span) -> (&str, usize) {
        let file = self.file(span);
        let line_starts = file.line_starts.get_or_init(|| {
            memchr::memchr_iter(b'\n', file.source.text().as_bytes())
                .map(|at| file.start + at as u32 + 1)
                .collect()
        });
        (file.source.name(), line_starts.partition_point(|&start| start <= span.start) + 1)
    }

    fn file(&self, span: Span) -> &File {
        &self.files[self.files.partition_point(|file| file.start <= span.start) - 1]
    }
}
