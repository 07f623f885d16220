//! Names a mistyped long option that has one dash, which the parser would take for a row of short ones.

use std::ffi::OsString;

use clap::Command;
use tilec_diagnostics::{Diagnostic, closest_name};

/// The error for the first such option among `words`.
pub fn find(command: fn() -> Command, words: impl Iterator<Item = OsString>) -> Option<Diagnostic> {
    let words: Vec<_> =
        words.map(|word| word.to_string_lossy().into_owned()).take_while(|word| word != "--").collect();
    let mut suspects = words
        .iter()
        .filter_map(|word| {
            let name = word.strip_prefix('-')?.split('=').next()?;
            (name.len() > 2 && name.starts_with(|first: char| first.is_ascii_alphabetic()))
                .then_some((word, name))
        })
        .peekable();
    suspects.peek()?;
    let command = command();
    let spellings = command
        .get_arguments()
        .flat_map(|each| each.get_long().into_iter().chain(each.get_all_aliases().unwrap_or_default()));
    let known: Vec<_> = spellings.chain(["help", "version", "completions"]).collect();
    suspects.filter(|(_, name)| !known.contains(name)).find_map(|(word, name)| {
        let close = closest_name(name, known.iter().copied());
        // `-oout.s` and `-j16` are short options with their values.
        let has_value =
            command.get_arguments().any(|each| each.get_short().is_some_and(|short| name.starts_with(short)));
        let looks_long = !has_value
            || !name.contains(['.', '/']) && (word.contains('=') || name.contains('-') && close.is_some());
        let error = Diagnostic::error(format!("unknown option `-{name}`"));
        looks_long.then(|| {
            error.with_help(
                close.map_or("--help lists the options".into(), |close| format!("did you mean `-{close}`?")),
            )
        })
    })
}
