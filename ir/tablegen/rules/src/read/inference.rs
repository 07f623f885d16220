//! Infers the type of every operand from the opcodes that read and write it.

use petgraph::unionfind::UnionFind;
use tilec_match_table::{TypeClass, TypeSet};

use super::{Reader, Reading, mistake};
use crate::machine::Role;
use crate::rule::{Outcome, Pattern};
use crate::term::Id;

impl Reader<'_> {
    pub(super) fn infer_types(&mut self) -> Reading<()> {
        let count = self.rule.values.len();
        let (mut classes, mut words) = (UnionFind::new(count), Vec::new());
        self.join_operands(&self.rule.matched, &mut classes, &mut words);
        let given = classes.clone().into_labeling();
        self.join_operands(&self.rule.built, &mut classes, &mut words);
        match self.rule.outcome {
            // A register of the target holds any type.
            Outcome::Replace(id) if self.selects() => words.extend([id, self.rule.root()]),
            Outcome::Replace(id) => self.alike.push((id, self.rule.root())),
            _ => {}
        }
        for &(a, b) in &self.alike {
            let exists = |id: Id| {
                let value = &self.rule.values[id];
                let is_built = self.rule.built.iter().any(|each| each.result == id);
                value.kind.is_typed() && (self.rule.binds(id) || is_built || value.computed.is_some())
            };
            if let Some(id) = [a, b].into_iter().find(|&id| !exists(id)) {
                return mistake(format!("{} has no type", self.describe(id)));
            }
            classes.union(a, b);
        }
        let classes = classes.into_labeling();
        // A vector is allowed only where the rule names its type.
        let mut types = vec![TypeSet::SCALARS; count];
        self.marks.iter().for_each(|&(id, ..)| types[classes[id]] = TypeSet::ALL);
        let integers = (0..count).filter(|&id| self.rule.values[id].kind == crate::rule::Kind::Integer);
        let addresses = (0..count).filter(|&id| self.rule.values[id].kind == crate::rule::Kind::Address);
        let limits = (self.marks.iter().map(|&(id, types, _)| (id, types)))
            .chain(words.iter().map(|&id| (id, TypeSet::WORDS)))
            .chain(addresses.map(|id| (id, TypeSet::only(TypeClass::S32))))
            .chain(integers.map(|id| (id, TypeSet::SCALARS)));
        for (id, limit) in limits {
            let known = types[classes[id]];
            let Some(both) = known.meet(limit) else {
                return mistake(format!(
                    "conflicting types for {}: '{known}' and '{limit}'",
                    self.describe(id)
                ));
            };
            types[classes[id]] = both;
        }
        for (id, value) in self.rule.values.iter_mut().enumerate() {
            (value.class, value.given_class) = (classes[id], given[id]);
        }
        self.rule.types = types;
        self.settle_new_types()
    }

    fn join_operands(&self, patterns: &[Pattern], classes: &mut UnionFind<Id>, words: &mut Vec<Id>) {
        for pattern in patterns {
            let opcode = &self.machine.opcodes[pattern.opcode];
            let inputs = opcode.inputs.iter().copied().zip(pattern.inputs.iter().copied());
            let operands: Vec<_> =
                opcode.result.map(|role| (role, pattern.result)).into_iter().chain(inputs).collect();
            for &(role, id) in &operands {
                match role {
                    Role::Word => words.push(id),
                    Role::Typed(_) => {
                        operands
                            .iter()
                            .filter(|other| other.0 == role)
                            .for_each(|other| _ = classes.union(id, other.1));
                    }
                    Role::Literal(..) | Role::Predicate => {}
                }
            }
        }
    }

    /// Checks that each new value can take its type from a matched one, or from the rule.
    fn settle_new_types(&mut self) -> Reading<()> {
        let rule = &self.rule;
        let is_given =
            |class: usize| (0..rule.values.len()).any(|id| rule.values[id].class == class && rule.binds(id));
        let mut booleans = Vec::new();
        for pattern in &rule.built {
            let class = rule.values[pattern.result].class;
            if self.machine.opcodes[pattern.opcode].inputs.first() == Some(&Role::Predicate)
                && !is_given(class)
                && rule.types[class] == TypeSet::SCALARS
            {
                booleans.push(class);
            }
        }
        for id in rule.built.iter().flat_map(|each| each.inputs.iter().copied()) {
            let class = rule.values[id].class;
            let is_known =
                is_given(class) || booleans.contains(&class) || rule.types[class].single().is_some();
            if rule.values[id].kind.is_typed() && !is_known {
                let subject = self.describe(id);
                return mistake(format!(
                    "cannot infer the type of {subject}; give it one, or use 'GITypeOf'"
                ));
            }
        }
        // The pass decides between the two types that a comparison's result can have.
        for class in booleans {
            self.rule.types[class] =
                TypeSet(TypeSet::only(TypeClass::S1).0 | TypeSet::only(TypeClass::S32).0);
        }
        Ok(())
    }
}
