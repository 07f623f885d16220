//! `--reduce`: shrinks an input for as long as it stays interesting.
//!
//! Each kind of [`Edit`] is tried on all its places at once, then on halves of them, and so on down to single places.
//! A candidate must still be valid IR before the user's command sees it.

mod edits;
mod judge;
mod listing;

use self::edits::Edit;
use self::judge::Judge;
use self::listing::Listing;
use crate::command_line::report;
use crate::machine_ir::is_machine_ir;
use crate::{Diagnostic, Options, Source};

/// The smallest text found for which `command` succeeds, or for which compiling fails as it does for `source`.
pub(crate) fn reduce(
    source: &Source,
    command: Option<&str>,
    options: &Options,
) -> Result<Vec<u8>, Diagnostic> {
    let (mut judge, text) = Judge::new(source, command, options)?;
    let mut best = Listing::parse(&text, is_machine_ir(source));
    if !judge.accepts(&best.to_string())? {
        return Err(Diagnostic::error(format!(
            "{} is no longer interesting with one instruction to a line",
            source.name()
        )));
    }
    loop {
        let before = best.size();
        for edit in Edit::all() {
            let mut chunk = edit.places(&best);
            while chunk > 0 {
                // From the end, so that readers go before what they read, and the places yet to try keep their numbers.
                let mut end = edit.places(&best);
                while end > 0 {
                    let start = end.saturating_sub(chunk);
                    let candidate = edit.apply(&best, start..end);
                    if candidate.size() < best.size() && judge.accepts(&candidate.to_string())? {
                        best = candidate;
                    }
                    end = start.min(edit.places(&best));
                }
                chunk = if chunk == 1 { 0 } else { chunk.div_ceil(2) };
            }
        }
        report(format_args!(
            "{} lines of {} are left, after {} tests",
            best.size().0,
            text.lines().count(),
            judge.tests
        ));
        if best.size() == before {
            return Ok(best.to_string().into_bytes());
        }
    }
}
