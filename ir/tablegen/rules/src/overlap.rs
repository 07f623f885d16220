//! Rejects two rules of which only their order would say which applies, if that matters.
//!
//! It matters when they have one shape, build different things, and some input meets the conditions of
//! both. Rules that meet only in a corner of each, as `x * 1` and `x * -1` do for `s1`, give the same
//! value there if both are right, and the first is taken.

use tilec_tablegen::Diagnostic;

use crate::RuleSet;
use crate::forms::Form;
use crate::prove::example_of;
use crate::rule::{Alternative, Kind, Outcome, Pattern};
use crate::term::{Id, Term};

/// Whether one instruction could match both, if any condition may hold.
pub fn overlap(a: &Alternative, b: &Alternative) -> bool {
    unify(a, a.root(), b, b.root())
}

fn has_same_form(a: &Pattern, b: &Pattern) -> bool {
    (a.opcode, a.results.len(), a.inputs.len()) == (b.opcode, b.results.len(), b.inputs.len())
}

fn unify(a: &Alternative, left: Id, b: &Alternative, right: Id) -> bool {
    let (first, second) = (&a.values[left], &b.values[right]);
    let Some(types) = a.types_of(left).meet(b.types_of(right)) else { return false };
    // An instruction makes a constant vector.
    let may_be_computed = |kind| kind == Kind::Register || kind == Kind::Integer && types.has_vectors();
    match (a.definition(left), b.definition(right)) {
        (Some(x), Some(y)) => {
            has_same_form(x, y) && x.inputs.iter().zip(&y.inputs).all(|(&x, &y)| unify(a, x, b, y))
        }
        (Some(_), None) => may_be_computed(second.kind),
        (None, Some(_)) => may_be_computed(first.kind),
        _ if first.kind != second.kind => first.kind == Kind::Register || second.kind == Kind::Register,
        // An integer matches as signed or as unsigned, so 255 and -1 are the same byte.
        _ => first.exact.zip(second.exact).is_none_or(|(x, y)| {
            let apart = |bits: u32| u128::from(x.abs_diff(y)) == 1 << bits && x.min(y) < 0 && x.max(y) > 0;
            x == y || first.kind == Kind::Integer && types.iter().any(|class| apart(class.lane_bits()))
        }),
    }
}

/// Two alternatives that match the same shape.
struct Twins<'a> {
    first: &'a Alternative,
    second: &'a Alternative,
    /// For each matched value of the second, that of the first.
    same: Vec<Option<Id>>,
}

impl<'a> Twins<'a> {
    fn find(first: &'a Alternative, second: &'a Alternative) -> Option<Self> {
        let mut twins = Self { first, second, same: vec![None; second.values.len()] };
        twins.pair(first.root(), second.root()).then_some(twins)
    }

    fn pair(&mut self, left: Id, right: Id) -> bool {
        if self.same[right].is_some() || self.same.contains(&Some(left)) {
            return self.same[right] == Some(left);
        }
        self.same[right] = Some(left);
        let (a, b) = (&self.first.values[left], &self.second.values[right]);
        (a.kind, a.exact) == (b.kind, b.exact)
            && match (self.first.definition(left), self.second.definition(right)) {
                (Some(x), Some(y)) => {
                    let mut operands = x.results.iter().zip(&y.results).chain(x.inputs.iter().zip(&y.inputs));
                    has_same_form(x, y) && operands.all(|(&x, &y)| self.pair(x, y))
                }
                (x, y) => x.is_none() && y.is_none(),
            }
    }

    /// An expression of the second, about the values of the first.
    fn translate(&self, term: &Term) -> Term {
        term.map(&|leaf| match *leaf {
            Term::Ask(query, id) => Term::Ask(query, self.same[id].unwrap_or(id)),
            _ => leaf.clone(),
        })
    }

    fn build_the_same(&self) -> bool {
        let results = self.first.matched[0].results.iter().zip(&self.second.matched[0].results);
        match (self.first.outcome, self.second.outcome) {
            (a @ (Outcome::Erase | Outcome::Hook(_)), b) | (a, b @ (Outcome::Erase | Outcome::Hook(_))) => {
                a == b
            }
            _ => results
                .into_iter()
                .all(|(&a, &b)| self.are_equal(self.first.replacement(a), self.second.replacement(b))),
        }
    }

    fn are_equal(&self, left: Id, right: Id) -> bool {
        let translated = |term: &Option<Term>| term.as_ref().map(|term| self.translate(term));
        match (self.first.builder(left), self.second.builder(right), &self.second.values[right].computed) {
            (Some(x), Some(y), _) => {
                has_same_form(x, y)
                    && x.flags == translated(&y.flags)
                    && x.inputs.iter().zip(&y.inputs).all(|(&x, &y)| self.are_equal(x, y))
            }
            (None, None, None) => self.same[right] == Some(left),
            (None, None, computed) => self.first.values[left].computed == translated(computed),
            _ => false,
        }
    }

    /// The first, with the types and conditions of both.
    fn intersection(&self) -> Option<Alternative> {
        let mut both = self.first.clone();
        both.conditions.extend(self.second.conditions.iter().map(|term| self.translate(term)));
        for (right, left) in self.same.iter().enumerate().filter_map(|(right, left)| Some((right, (*left)?)))
        {
            let types = &mut both.types[self.first.values[left].class];
            *types = types.meet(self.second.types_of(right))?;
        }
        Some(both)
    }
}

impl RuleSet {
    /// A note that shows an input on which the order of the two decides what is built.
    fn conflict(&self, first: &Form, second: &Form) -> Option<Diagnostic> {
        if first.rule == second.rule
            || self.rules[first.rule].in_order && self.rules[second.rule].in_order
            || !overlap(&first.shape, &second.shape)
        {
            return None;
        }
        let twins = Twins::find(&first.shape, &second.shape).filter(|twins| !twins.build_the_same())?;
        let example = example_of(&self.machine, &twins.intersection()?)?;
        Some(Diagnostic::note(format!("both match {}{example}", first.shape.matched_text(&self.machine))))
    }

    pub(crate) fn find_overlaps(&self, forms: &[Form], errors: &mut Vec<Diagnostic>) {
        let mut reported = Vec::new();
        for peers in forms.chunk_by(|a, b| a.rank == b.rank) {
            for (index, second) in peers.iter().enumerate() {
                let mut rivals = peers[..index].iter().filter(|_| !reported.contains(&second.rule));
                let Some((first, input)) =
                    rivals.find_map(|first| Some((first, self.conflict(first, second)?)))
                else {
                    continue;
                };
                reported.push(second.rule);
                let (rule, other) = (&self.rules[second.rule], &self.rules[first.rule]);
                let message =
                    format!("rules '{}' and '{}' overlap and have the same priority", rule.name, other.name);
                let error = rule.error(message).with(other.note(format!("'{}' is defined here", other.name)));
                errors.push(
                    error.with(input).with_help("give one a higher 'Priority', or set 'InOrder' on both"),
                );
            }
        }
    }
}
