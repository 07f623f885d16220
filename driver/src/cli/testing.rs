//! What lit tests need: several inputs in one file, and errors that the input itself predicts.

use crate::{Diagnostic, Source};
use tilec_diagnostics::Span;

const EXPECTATION: &str = "expected-error";

/// The parts between lines of `; -----`. Each starts with empty lines, so that its lines keep their numbers.
pub fn split(source: &Source) -> impl Iterator<Item = Source> {
    let lines: Vec<_> = source.text().split_inclusive('\n').collect();
    let is_divider = |line: &&str| matches!(line.trim(), "; -----" | "// -----");
    let parts: Vec<_> = lines.split(is_divider).map(|part| (part.len(), part.concat())).collect();
    parts.into_iter().scan(0, |before, (count, text)| {
        let part = Source::new(source.name(), "\n".repeat(*before) + &text);
        *before += count + 1;
        Some(part)
    })
}

/// Succeeds if `error` is just what the comments in `source` expect.
///
/// `; expected-error {{text}}` expects an error with that text on its own line. After `expected-error`,
/// `@+N`, `@-N`, `@below` or `@above` names another line.
pub fn verify(source: &Source, mut error: Option<Diagnostic>) -> Result<(), Diagnostic> {
    for (offset, _) in source.text().match_indices(EXPECTATION) {
        let span = Span::new(offset, offset + EXPECTATION.len());
        let rest = source.text()[span.end as usize..].lines().next().unwrap_or_default();
        let Some((distance, text)) = expectation(rest) else {
            return Err(Diagnostic::error("expected the form 'expected-error@+1 {{text}}'").at(source, span));
        };
        let line = source.locate(span).line.checked_add_signed(distance);
        let is_it = |error: &mut Diagnostic| {
            error.location.as_ref().map(|at| at.line) == line && error.message.contains(text)
        };
        if error.take_if(is_it).is_none() {
            let missing = Diagnostic::error("this error did not happen").at(source, span);
            return Err(error.into_iter().fold(missing, Diagnostic::with));
        }
    }
    error.map_or(Ok(()), |error| {
        Err(error.with(Diagnostic::note(format!("no '{EXPECTATION}' comment predicts this"))))
    })
}

fn expectation(text: &str) -> Option<(isize, &str)> {
    let (place, rest) = text.split_once("{{")?;
    let distance = match place.trim() {
        "" => 0,
        "@below" => 1,
        "@above" => -1,
        other => other.strip_prefix('@').filter(|number| number.starts_with(['+', '-']))?.parse().ok()?,
    };
    Some((distance, rest.rsplit_once("}}")?.0))
}
