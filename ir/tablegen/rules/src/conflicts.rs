//! Rejects rules that overlap with nothing to choose between them, and rules that could loop.
//!
//! Both checks look at shapes and types, and assume that any condition may hold.

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use tilec_tablegen::Diagnostic;

use crate::RuleSet;
use crate::forms::Form;
use crate::rule::{Alternative, Kind, Pattern};
use crate::term::{Id, Term};

/// Whether one instruction could match both.
pub fn overlap(a: &Alternative, b: &Alternative) -> bool {
    unify(a, a.root(), b, b.root())
}

fn unify(a: &Alternative, left: Id, b: &Alternative, right: Id) -> bool {
    let (first, second) = (&a.values[left], &b.values[right]);
    let Some(types) = a.types_of(left).meet(b.types_of(right)) else { return false };
    match (a.definition(left), b.definition(right)) {
        (Some(x), Some(y)) => {
            x.opcode == y.opcode && x.inputs.iter().zip(&y.inputs).all(|(&x, &y)| unify(a, x, b, y))
        }
        (Some(_), None) => second.kind == Kind::Register,
        (None, Some(_)) => first.kind == Kind::Register,
        _ if first.kind != second.kind => first.kind == Kind::Register || second.kind == Kind::Register,
        // An integer matches as signed or as unsigned, so 255 and -1 are the same byte.
        _ => first.exact.zip(second.exact).is_none_or(|(x, y)| {
            let apart = |bits: u32| u128::from(x.abs_diff(y)) == 1 << bits && x.min(y) < 0 && x.max(y) > 0;
            x == y || first.kind == Kind::Integer && types.iter().any(|class| apart(class.bits()))
        }),
    }
}

/// Decides whether `later` could match what `earlier` builds, whatever `earlier`'s inputs are.
struct Successor<'a> {
    earlier: &'a Alternative,
    later: &'a Alternative,
    /// The value of `earlier` that each value of `later` stands for.
    bound: Vec<Option<Id>>,
}

impl Successor<'_> {
    fn matches(&mut self, made: &Pattern, wanted: &Pattern) -> bool {
        made.opcode == wanted.opcode
            && self.earlier.types_of(made.result).meet(self.later.types_of(wanted.result)).is_some()
            && made.inputs.iter().zip(&wanted.inputs).all(|(&made, &wanted)| self.accepts(made, wanted))
    }

    fn accepts(&mut self, made: Id, wanted: Id) -> bool {
        let (earlier, later) = (self.earlier, self.later);
        if let Some(first) = self.bound[wanted].replace(made) {
            return first == made;
        }
        let (have, want) = (&earlier.values[made], &later.values[wanted]);
        let number = if let Some(Term::Number(number)) = have.computed { Some(number) } else { have.exact };
        let source = earlier.built.iter().find(|each| each.result == made).or(earlier.definition(made));
        earlier.types_of(made).meet(later.types_of(wanted)).is_some()
            && match later.definition(wanted) {
                Some(pattern) => source.is_some_and(|source| self.matches(source, pattern)),
                None if want.kind == Kind::Register => true,
                None => have.kind == want.kind && number.zip(want.exact).is_none_or(|(x, y)| x == y),
            }
    }
}

impl RuleSet {
    pub(crate) fn find_overlaps(&self, forms: &[Form], errors: &mut Vec<Diagnostic>) {
        let mut reported = Vec::new();
        for peers in forms.chunk_by(|a, b| a.rank == b.rank) {
            for (index, second) in peers.iter().enumerate() {
                let rule = &self.rules[second.rule];
                let rival = peers[..index].iter().find(|first| {
                    first.rule != second.rule
                        && !(rule.in_order && self.rules[first.rule].in_order)
                        && overlap(&first.shape, &second.shape)
                });
                if let Some(first) = rival.filter(|_| !reported.contains(&second.rule)) {
                    reported.push(second.rule);
                    let other = &self.rules[first.rule];
                    let message = format!(
                        "rules '{}' and '{}' overlap and have the same priority",
                        rule.name, other.name
                    );
                    let error =
                        rule.error(message).with(other.note(format!("'{}' is defined here", other.name)));
                    errors.push(error.with_help("give one a higher 'Priority', or set 'InOrder' on both"));
                }
            }
        }
    }

    pub(crate) fn find_loops(&self, forms: &[Form], errors: &mut Vec<Diagnostic>) {
        let mut by_opcode = vec![Vec::new(); self.machine.opcodes.len()];
        forms.iter().for_each(|form| by_opcode[form.shape.matched[0].opcode].push(form));
        let mut graph = DiGraphMap::<usize, ()>::new();
        for first in forms {
            for made in &first.shape.built {
                for second in &by_opcode[made.opcode] {
                    let (earlier, later) = (&first.shape, &second.shape);
                    let mut successor = Successor { earlier, later, bound: vec![None; later.values.len()] };
                    if successor.matches(made, &later.matched[0]) {
                        graph.add_edge(first.rule, second.rule, ());
                    }
                }
            }
        }
        for mut cycle in tarjan_scc(&graph) {
            // The last rule to be defined is the likeliest mistake.
            cycle.sort_by_key(|&rule| std::cmp::Reverse(rule));
            if cycle.len() > 1 || graph.contains_edge(cycle[0], cycle[0]) {
                let rule = &self.rules[cycle[0]];
                let error =
                    rule.error(format!("rule '{}' could loop: what it builds leads back to it", rule.name));
                let others = cycle[1..].iter().map(|&other| &self.rules[other]);
                let notes = others.map(|other| other.note(format!("'{}' is part of the loop", other.name)));
                errors.push(notes.fold(error, Diagnostic::with));
            }
        }
    }
}
