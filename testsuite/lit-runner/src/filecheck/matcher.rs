//! Matches the checks against the input, in order.

use std::ops::Range;

use super::Options;
use super::directive::{Directive, Kind};
use super::pattern::{self, Variables};

struct Matcher<'a> {
    options: &'a Options,
    input: &'a str,
    variables: Variables,
    implicit: &'a [Directive],
}

pub(super) fn run(options: &Options, directives: &[Directive], input: &str) -> Result<(), String> {
    let forbid =
        |text: &String| Directive { kind: Kind::Not, text: text.clone(), line: 0, is_literal: false };
    let implicit: Vec<_> = options.implicit_check_not.iter().map(forbid).collect();
    let definitions = options.definitions.iter().filter_map(|definition| definition.split_once('='));
    let variables = definitions.map(|(name, value)| (name.to_owned(), value.to_owned())).collect();
    let mut matcher = Matcher { options, input, variables, implicit: &implicit };

    // Labels are found first, and the checks between two of them see only the input between.
    let mut start = 0;
    for group in directives.split_inclusive(|directive| directive.kind == Kind::Label) {
        let label = group.last().filter(|last| last.kind == Kind::Label);
        let end = label.map_or(Ok(input.len()), |label| {
            matcher.require(label, start..input.len()).map(|found| found.end)
        })?;
        matcher.region(group, start..end)?;
        start = end;
    }
    if directives.last().is_none_or(|last| last.kind == Kind::Label) {
        matcher.region(&[], start..input.len())
    } else {
        Ok(())
    }
}

impl<'a> Matcher<'a> {
    fn region(
        &mut self,
        directives: &'a [Directive],
        Range { start: mut at, end }: Range<usize>,
    ) -> Result<(), String> {
        let mut forbidden: Vec<_> = self.implicit.iter().collect();
        for group in directives.chunk_by(|first, second| first.kind == Kind::Dag && second.kind == Kind::Dag)
        {
            let directive = &group[0];
            let found = match directive.kind {
                Kind::Not => {
                    forbidden.push(directive);
                    continue;
                }
                Kind::Dag => self.in_any_order(group, at..end)?,
                _ => self.require(directive, at..end)?,
            };
            match (directive.kind, self.input[at..found.start].matches('\n').count()) {
                (Kind::Next | Kind::Empty, 0 | 2..) => {
                    return Err(self.failure(directive, "is not on the next line", at));
                }
                (Kind::Same, 1..) => return Err(self.failure(directive, "is not on the same line", at)),
                _ => self.exclude(&forbidden, at..found.start)?,
            }
            forbidden.truncate(self.implicit.len());
            at = found.end;
        }
        self.exclude(&forbidden, at..end)
    }

    /// Finds matches that do not overlap, and returns the range that holds them all.
    fn in_any_order(&mut self, group: &[Directive], range: Range<usize>) -> Result<Range<usize>, String> {
        let mut matches: Vec<Range<usize>> = Vec::new();
        for directive in group {
            let mut found = self.require(directive, range.clone())?;
            while let Some(taken) =
                matches.iter().find(|taken| taken.start < found.end && found.start < taken.end)
            {
                found = self.require(directive, taken.end..range.end)?;
            }
            matches.push(found);
        }
        Ok(matches
            .into_iter()
            .reduce(|all, one| all.start.min(one.start)..all.end.max(one.end))
            .unwrap_or(range))
    }

    fn exclude(&mut self, forbidden: &[&Directive], range: Range<usize>) -> Result<(), String> {
        forbidden.iter().try_for_each(|directive| match self.find(directive, range.clone())? {
            Some(found) => Err(self.failure(directive, "must not be here", found.start)),
            None => Ok(()),
        })
    }

    fn require(&mut self, directive: &Directive, range: Range<usize>) -> Result<Range<usize>, String> {
        self.find(directive, range.clone())?
            .ok_or_else(|| self.failure(directive, "was not found", range.start))
    }

    fn find(&mut self, directive: &Directive, range: Range<usize>) -> Result<Option<Range<usize>>, String> {
        let found = pattern::find(self.options, directive, &mut self.variables, &self.input[range.clone()]);
        let found = found.map_err(|error| format!("{}: {error}", directive.line))?;
        Ok(found.map(|found| range.start + found.start..range.start + found.end))
    }

    fn failure(&self, directive: &Directive, problem: &str, at: usize) -> String {
        let line = self.input[..at].matches('\n').count();
        let nearby = self.input.lines().enumerate().skip(line.saturating_sub(5)).take(50);
        let shown: Vec<_> = nearby
            .map(|(index, text)| format!("{}{:5} | {text}", if index == line { '>' } else { ' ' }, index + 1))
            .collect();
        format!("{}: '{}' {problem}\n{}", directive.line, directive.text, shown.join("\n"))
    }
}
