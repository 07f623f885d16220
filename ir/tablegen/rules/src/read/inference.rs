//! Infers the type of every operand from the opcodes that read and write it.

use petgraph::unionfind::UnionFind;
use tilec_match_table::{TypeClass, TypeSet};

use super::{Reader, Reading, mistake};
use crate::machine::Role;
use crate::rule::{Kind, Pattern};
use crate::term::Id;

impl Reader<'_> {
    pub(super) fn infer_types(&mut self) -> Reading<()> {
        let count = self.rule.values.len();
        let mut limits: Vec<(Id, TypeSet)> = self.marks.iter().map(|&(id, types, _)| (id, types)).collect();
        let mut classes = UnionFind::new(count);
        self.join_operands(&self.rule.matched, &mut classes, &mut limits);
        let given = classes.clone().into_labeling();
        self.join_operands(&self.rule.built, &mut classes, &mut limits);
        for &result in self.rule.matched[0].results.iter().filter(|&&id| self.rule.replacement(id) != id) {
            let pair = [self.rule.replacement(result), result];
            // A register of the target holds any type, but a new constant needs one.
            if self.selects() {
                limits.extend(pair.map(|id| (id, self.machine.register_types())));
            }
            if !self.selects() || !self.rule.binds(pair[0]) {
                self.alike.push(pair.into());
            }
        }
        for &(a, b) in &self.alike {
            let exists = |id: Id| {
                let value = &self.rule.values[id];
                value.kind.is_typed()
                    && (self.rule.binds(id) || self.rule.builder(id).is_some() || value.computed.is_some())
            };
            if let Some(id) = [a, b].into_iter().find(|&id| !exists(id)) {
                return mistake(format!("{} has no type", self.describe(id)));
            }
            classes.union(a, b);
        }
        let classes = classes.into_labeling();
        // A vector is allowed only where the rule names its type, or an opcode takes nothing else.
        let mut types = vec![TypeSet::SCALARS; count];
        let needs_vector = limits.iter().filter(|limit| limit.1.meet(TypeSet::SCALARS).is_none());
        for id in self.marks.iter().map(|mark| mark.0).chain(needs_vector.map(|limit| limit.0)) {
            types[classes[id]] = TypeSet::ALL;
        }
        for pattern in self.rule.matched.iter().chain(&self.rule.built) {
            for (id, role) in pattern.operands(&self.machine.opcodes[pattern.opcode]) {
                if let Role::Register(bank) = role
                    && types[classes[id]] == TypeSet::SCALARS
                {
                    limits.push((id, self.machine.banks[bank].usual));
                }
            }
        }
        let addresses = (0..count).filter(|&id| self.rule.values[id].kind == Kind::Address);
        for (id, limit) in
            limits.into_iter().chain(addresses.map(|id| (id, TypeSet::only(self.machine.pointer))))
        {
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

    fn join_operands(
        &self,
        patterns: &[Pattern],
        classes: &mut UnionFind<Id>,
        limits: &mut Vec<(Id, TypeSet)>,
    ) {
        for pattern in patterns {
            let opcode = &self.machine.opcodes[pattern.opcode];
            for (id, role) in pattern.operands(opcode) {
                match role {
                    Role::Register(bank) => limits.push((id, self.machine.banks[bank].types)),
                    Role::Typed(index) => {
                        limits.push((id, opcode.type_limits[index]));
                        let alike = pattern.operands(opcode).filter(|other| other.1 == role);
                        alike.for_each(|other| _ = classes.union(id, other.0));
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
        let mut settled = Vec::new();
        for pattern in &rule.built {
            let opcode = &self.machine.opcodes[pattern.opcode];
            let class = rule.values[pattern.result()].class;
            // The pass decides between the two types that a comparison's result can have.
            if opcode.compares() && rule.types[class] == TypeSet::SCALARS {
                settled.push((class, TypeSet::only(TypeClass::S1).join(TypeSet::only(self.machine.word))));
            }
            for (id, role) in pattern.operands(opcode) {
                if let Role::Register(bank) = role
                    && rule.types_of(id).contains(self.machine.banks[bank].whole())
                {
                    settled.push((rule.values[id].class, TypeSet::only(self.machine.banks[bank].whole())));
                }
            }
        }
        settled.retain(|&(class, _)| !is_given(class));
        for &id in rule.built.iter().flat_map(|each| each.inputs.iter().chain(&each.results)) {
            let class = rule.values[id].class;
            let is_known = is_given(class)
                || settled.iter().any(|each| each.0 == class)
                || rule.types[class].single().is_some();
            if rule.values[id].kind.is_typed() && !is_known {
                let subject = self.describe(id);
                return mistake(format!(
                    "cannot infer the type of {subject}; give it one, or use 'GITypeOf'"
                ));
            }
        }
        settled.into_iter().for_each(|(class, types)| self.rule.types[class] = types);
        Ok(())
    }
}
