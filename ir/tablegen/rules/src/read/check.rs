//! Checks that need the whole rule: of its expressions, and of what it does to effects.

use tilec_match_table::{Operator, Pass, Query};

use super::{Reader, Reading, mistake};
use crate::machine::{Opcode, Role};
use crate::rule::{Outcome, Pattern};
use crate::term::Term;

impl Reader<'_> {
    pub(super) fn check(&self) -> Reading<()> {
        if self.rule.conditions.contains(&Term::Number(0)) {
            return mistake("a condition of the rule is never true");
        }
        for pattern in self.rule.matched.iter().chain(&self.rule.built) {
            for (&id, role) in pattern.inputs.iter().zip(self.machine.opcodes[pattern.opcode].inputs.iter()) {
                if matches!(role, Role::Typed(_) | Role::Register(_)) && !self.rule.values[id].kind.is_typed()
                {
                    return mistake(format!("{} is not a register", self.describe(id)));
                }
            }
        }
        if self.rule.matched.iter().any(|pattern| self.machine.opcodes[pattern.opcode].name == "COPY") {
            return mistake("patterns look through copies, so 'COPY' would never match; leave it out");
        }
        let mut problem = None;
        for term in self.rule.terms() {
            term.leaves(&mut |leaf| problem = problem.take().or_else(|| self.problem_with(leaf)));
        }
        problem.map_or_else(|| self.check_effects(), mistake)
    }

    /// A rule that drops or narrows an access must leave a volatile or atomic one alone.
    pub(super) fn keep_ordered_access(&mut self) {
        let touches_memory = |each: &Pattern| self.machine.opcodes[each.opcode].touches_memory;
        let keeps_access = self.rule.built.iter().any(|each| touches_memory(each) && each.part.is_none());
        if touches_memory(&self.rule.matched[0]) && !keeps_access {
            self.rule.conditions.push(Term::Ask(Query::AccessIsPlain, self.rule.root()));
        }
        // Only the legalizer can take a misaligned access apart.
        let part = self
            .rule
            .built
            .iter()
            .find_map(|each| each.part.clone())
            .filter(|_| !self.runs_only_in(Pass::PreCombine));
        if let Some(([offset, size], load)) =
            part.zip(self.rule.matched.iter().find(|each| touches_memory(each)))
        {
            let places = Term::binary(Operator::BitOr, offset, Term::Ask(Query::AccessAlign, load.result()));
            self.rule
                .conditions
                .push(Term::binary(Operator::Remainder, places, size).equals(Term::Number(0)));
        }
    }

    pub(super) fn selects(&self) -> bool {
        self.runs_only_in(Pass::Select)
    }

    fn runs_only_in(&self, only: Pass) -> bool {
        let passes = self.record.records("Passes").unwrap_or_default();
        !passes.is_empty() && passes.iter().all(|pass| pass.string("Name") == Ok(only.name()))
    }

    fn problem_with(&self, leaf: &Term) -> Option<String> {
        let (query, id) = match *leaf {
            Term::Number(_) => return None,
            Term::Ask(query, id) => (query, id),
            _ => {
                return Some(
                    "'is_poison', 'arbitrary' and float arithmetic can only be used in semantics".into(),
                );
            }
        };
        let kind = self.rule.values[id].kind;
        let opcode = self.rule.definition(id).map(|pattern| &self.machine.opcodes[pattern.opcode]);
        let complaint = match query {
            _ if !self.rule.binds(id) => "is not bound by the match pattern",
            Query::Value if !kind.is_number() => "is not a constant; match it with 'imm:'",
            Query::Demanded if id != self.rule.root() || !self.selects() || !kind.is_typed() => {
                "has no demanded bits; only the result of a selection rule's root does"
            }
            Query::Flags if opcode.is_none() => "is not a matched instruction, so it has no flags",
            Query::AccessSize | Query::AccessAlign | Query::AccessIsPlain
                if !opcode.is_some_and(|opcode| opcode.touches_memory) =>
            {
                "is not a matched load or store"
            }
            Query::KnownZeros | Query::KnownOnes | Query::SignBits | Query::HasOneUse | Query::Bank
                if !kind.is_typed() =>
            {
                "is not a register"
            }
            _ => return None,
        };
        Some(format!("{} {complaint}", self.describe(id)))
    }

    fn check_effects(&self) -> Reading<()> {
        let opcode = |pattern: &Pattern| &self.machine.opcodes[pattern.opcode];
        let (root, rule) = (opcode(&self.rule.matched[0]), &self.rule);
        if let Some(inner) = rule.matched[1..].iter().map(opcode).find(|inner| inner.has_effects) {
            return mistake(format!("'{}' has side effects, so it can only be the root", inner.name));
        }
        if root.is_terminator != rule.built.last().is_some_and(|last| opcode(last).is_terminator) {
            return mistake("a terminator can only be replaced by a terminator");
        }
        // The block keeps its two edges, and only a conditional branch has semantics.
        let is_other_terminator = |each: &&Opcode| each.is_terminator && each.semantics.is_none();
        if let Some(other) = rule.matched.iter().chain(&rule.built).map(opcode).find(is_other_terminator) {
            return mistake(format!("'{}' is not a conditional branch, so a rule cannot use it", other.name));
        }
        let accesses =
            |patterns: &[Pattern]| patterns.iter().filter(|each| opcode(each).touches_memory).count();
        let is_extra_effect = |each: &Pattern| opcode(each).has_effects && each.result() != rule.root();
        if !root.has_effects && rule.built.iter().any(|each| opcode(each).has_effects)
            || rule.built.iter().any(is_extra_effect)
        {
            return mistake("an instruction with side effects can only replace a root that has them");
        }
        if accesses(&rule.built) > 1 || accesses(&rule.built) > accesses(&rule.matched) && !root.has_effects {
            return mistake("a rule can build one load or store, in place of one that it matches");
        }
        let is_generic = |each: &&Pattern| opcode(each).name.starts_with("G_");
        match rule.built.iter().find(is_generic) {
            Some(left) if self.selects() => {
                mistake(format!("a selection rule cannot build '{}'", opcode(left).name))
            }
            _ if self.selects() && !rule.forwarded.is_empty() => {
                mistake("a selection rule must build every result of its root but the first")
            }
            _ if self.selects() && matches!(rule.outcome, Outcome::Hook(_)) => {
                mistake("a selection rule cannot call a hook")
            }
            _ => Ok(()),
        }
    }
}
