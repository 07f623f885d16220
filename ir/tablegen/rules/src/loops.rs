//! Rejects rules that could loop. It looks at shapes and types, and assumes that any condition may hold.

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;
use tilec_tablegen::Diagnostic;

use crate::RuleSet;
use crate::forms::Form;
use crate::rule::{Alternative, Kind, Pattern};
use crate::term::{Id, Term};

/// Decides whether `later` could match what `earlier` builds, whatever `earlier`'s inputs are.
struct Successor<'a> {
    earlier: &'a Alternative,
    later: &'a Alternative,
    /// The value of `earlier` that each value of `later` stands for.
    bound: Vec<Option<Id>>,
}

impl Successor<'_> {
    fn matches(&mut self, made: &Pattern, wanted: &Pattern) -> bool {
        (made.opcode, made.inputs.len()) == (wanted.opcode, wanted.inputs.len())
            && self.earlier.types_of(made.result()).meet(self.later.types_of(wanted.result())).is_some()
            // A load cannot go on getting narrower.
            && made.part.is_none()
            && made.inputs.iter().zip(&wanted.inputs).all(|(&made, &wanted)| self.accepts(made, wanted))
    }

    fn accepts(&mut self, made: Id, wanted: Id) -> bool {
        let (earlier, later) = (self.earlier, self.later);
        if let Some(first) = self.bound[wanted].replace(made) {
            return first == made;
        }
        let (have, want) = (&earlier.values[made], &later.values[wanted]);
        let number = if let Some(Term::Number(number)) = have.computed { Some(number) } else { have.exact };
        let source = earlier.builder(made).or(earlier.definition(made));
        earlier.types_of(made).meet(later.types_of(wanted)).is_some()
            && match later.definition(wanted) {
                Some(pattern) => source.is_some_and(|source| self.matches(source, pattern)),
                None if want.kind == Kind::Register => true,
                None => have.kind == want.kind && number.zip(want.exact).is_none_or(|(x, y)| x == y),
            }
    }
}

impl RuleSet {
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
