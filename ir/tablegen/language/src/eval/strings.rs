//! Computes the operators on strings.

use tilec_diagnostics::Span;

use super::fold::{Folded, known};
use super::{Context, Evaluator, Result};
use crate::model::{Expr, Kind, Operator, STRING, Type, bit};

fn is_code(value: Expr<'_>) -> bool {
    matches!(value.kind, Kind::Code(_))
}

impl<'a> Evaluator<'a> {
    /// `!strconcat`, which is common enough to skip the general path.
    pub fn join_strings(&self, left: Expr<'a>, right: Expr<'a>, position: u32) -> Expr<'a> {
        match (left.as_str(), right.as_str()) {
            (Some(first), Some(second)) => {
                self.builder.text(self.builder.concatenate(first, second), is_code(left) || is_code(right))
            }
            _ => self.builder.operation(Operator::StrConcat, &[left, right], STRING, position),
        }
    }

    pub(super) fn fold_string(
        &mut self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        span: Span,
        context: Context,
    ) -> Folded<'a> {
        let (builder, first) = (self.builder, operands[0]);
        Ok(Some(match operator {
            Operator::StrConcat => self.join_strings(first, operands[1], span.start),
            Operator::ToLower => builder.string(&known!(first.as_str()).to_ascii_lowercase()),
            Operator::ToUpper => builder.string(&known!(first.as_str()).to_ascii_uppercase()),
            Operator::Repr => match first.kind {
                Kind::Def(def) => builder.string(&self.database.show_record(def)),
                _ => builder.string(&self.database.show(known!(first.concrete.then_some(first)))),
            },
            Operator::Interleave => {
                return self.interleave(known!(first.as_list()), known!(operands[1].as_str()), span);
            }
            Operator::Subst => return self.substitute(first, operands[1], operands[2], span),
            Operator::Substr => {
                let (text, start, length) =
                    (known!(first.as_str()), known!(operands[1].as_int()), known!(operands[2].as_int()));
                let rest = self.bytes_from(text, start, span)?;
                let Ok(length) = usize::try_from(length) else {
                    return self.fail(span, format!("the length {length} is negative"));
                };
                let part = String::from_utf8_lossy(&rest[..length.min(rest.len())]);
                builder.text(builder.arena.alloc_str(&part), is_code(first))
            }
            Operator::Find => {
                let (text, wanted, start) =
                    (known!(first.as_str()), known!(operands[1].as_str()), known!(operands[2].as_int()));
                let found = memchr::memmem::find(self.bytes_from(text, start, span)?, wanted.as_bytes());
                builder.int(found.map_or(-1, |offset| start + offset as i64))
            }
            Operator::Match => {
                let text = known!(first.as_str());
                bit(self.regex(known!(operands[1].as_str()), span)?.is_match(text))
            }
            _ => {
                // Inside a record, `!instances` waits so as to see every def that comes before the def.
                let pattern =
                    known!(operands[1].as_str().filter(|_| context.is_final || context.record.is_none()));
                let regex = self.regex(pattern, span)?.clone();
                let database = &self.database;
                let mut defs: Vec<_> =
                    database.defs.iter().filter(|&&def| regex.is_match(database.name(def))).collect();
                defs.sort_by_key(|&&def| database.name(def));
                let references = defs.into_iter().filter_map(|&def| database[def].reference);
                builder
                    .list(&references.filter(|def| database.is_a(def.ty, first.ty)).collect::<Vec<_>>(), ty)
            }
        }))
    }

    fn bytes_from(&self, text: &'a str, start: i64, span: Span) -> Result<&'a [u8]> {
        match usize::try_from(start).ok().and_then(|start| text.as_bytes().get(start..)) {
            Some(rest) => Ok(rest),
            None => self.fail(span, format!("the position {start} is outside 0...{}", text.len())),
        }
    }

    fn regex(&mut self, pattern: &'a str, span: Span) -> Result<&regex_lite::Regex> {
        if !self.regexes.contains_key(pattern) {
            let regex = regex_lite::Regex::new(pattern)
                .or_else(|error| self.fail(span, format!("invalid regular expression: {error}")))?;
            self.regexes.insert(pattern, regex);
        }
        Ok(&self.regexes[pattern])
    }

    fn interleave(&self, elements: &[Expr<'a>], separator: &str, span: Span) -> Folded<'a> {
        self.check_size(elements.len() as u64 * separator.len() as u64, span)?;
        let mut text = String::new();
        for (index, element) in elements.iter().enumerate() {
            if index > 0 {
                text.push_str(separator);
            }
            match element.as_str() {
                Some(part) => text.push_str(part),
                None => text.push_str(&known!(element.as_int()).to_string()),
            }
        }
        // As in llvm-tblgen, the first element does not make the result code.
        let code = elements.iter().skip(1).any(|element| is_code(element));
        Ok(Some(self.builder.text(self.builder.arena.alloc_str(&text), code)))
    }

    fn substitute(&self, target: Expr<'a>, replacement: Expr<'a>, value: Expr<'a>, span: Span) -> Folded<'a> {
        if let (Kind::Def(_), Kind::Def(_), Kind::Def(_))
        | (Kind::Variable(_), Kind::Variable(_), Kind::Variable(_)) =
            (target.kind, replacement.kind, value.kind)
            && !matches!(value.kind, Kind::Variable(_) if value.kind != target.kind)
        {
            return Ok(Some(if target.kind == value.kind { replacement } else { value }));
        }
        let (target, replacement, text) =
            (known!(target.as_str()), known!(replacement.as_str()), known!(value.as_str()));
        if target.is_empty() {
            return self.fail(span, "'!subst' cannot replace the empty string");
        }
        self.check_size(text.matches(target).count() as u64 * replacement.len() as u64, span)?;
        Ok(Some(self.builder.string(&text.replace(target, replacement))))
    }
}
