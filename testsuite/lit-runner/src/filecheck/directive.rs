//! Finds the `CHECK` lines of a file.

use fancy_regex::Regex;

use super::Options;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Plain,
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
}

#[derive(Clone)]
pub(super) struct Directive {
    pub kind: Kind,
    pub text: String,
    pub line: usize,
    pub is_literal: bool,
}

pub(super) fn parse(options: &Options, checks: &str) -> Result<Vec<Directive>, String> {
    let prefixes = if options.check_prefixes.is_empty() {
        &["CHECK".to_owned()]
    } else {
        options.check_prefixes.as_slice()
    };
    let suffixes =
        r"NEXT|SAME|EMPTY|DAG|LABEL|COUNT-\d+|NOT|NOT-(?:NEXT|SAME|EMPTY|DAG)|(?:NEXT|SAME|EMPTY|DAG)-NOT";
    let finder =
        format!(r"(?:^|[^\w-])(?:COM:|RUN:|({})(?:-({suffixes}))?(\{{LITERAL\}})?:(.*))", prefixes.join("|"));
    let finder = Regex::new(&finder).map_err(|error| format!(" invalid prefix: {error}"))?;
    let mut unused: Vec<_> = prefixes.iter().collect();
    let mut directives: Vec<Directive> = Vec::new();
    for (line, text) in (1..).zip(checks.lines()) {
        let Ok(Some(found)) = finder.captures(text) else { continue };
        let Some(prefix) = found.get(1) else { continue };
        unused.retain(|other| *other != prefix.as_str());
        let suffix = found.get(2).map_or("", |suffix| suffix.as_str());
        let count = suffix.strip_prefix("COUNT-").and_then(|count| count.parse().ok());
        let kind = match suffix {
            "" => Kind::Plain,
            "NEXT" => Kind::Next,
            "SAME" => Kind::Same,
            "EMPTY" => Kind::Empty,
            "NOT" => Kind::Not,
            "DAG" => Kind::Dag,
            "LABEL" => Kind::Label,
            _ if count > Some(0) => Kind::Plain,
            _ => return Err(format!("{line}: '-{suffix}' is not a kind of check")),
        };
        let text =
            if options.strict_whitespace && options.match_full_lines { &found[4] } else { found[4].trim() };
        if text.is_empty() != (kind == Kind::Empty) {
            return Err(format!("{line}: '-EMPTY' takes no pattern, and every other check needs one"));
        }
        if matches!(kind, Kind::Next | Kind::Same | Kind::Empty)
            && directives.iter().all(|earlier| matches!(earlier.kind, Kind::Not | Kind::Dag))
        {
            return Err(format!("{line}: '-{suffix}' needs a check before it"));
        }
        let directive = Directive { kind, text: text.to_owned(), line, is_literal: found.get(3).is_some() };
        directives.extend(std::iter::repeat_n(directive, count.unwrap_or(1)));
    }
    let is_excused = options.allow_unused_prefixes && !directives.is_empty();
    let is_implicit = options.check_prefixes.is_empty() && !options.implicit_check_not.is_empty();
    match unused.first() {
        Some(prefix) if !is_excused && !is_implicit => Err(format!(" there is no '{prefix}:' line")),
        _ => Ok(directives),
    }
}
