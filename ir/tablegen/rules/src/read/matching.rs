//! Reads the `match` half of a rule.

use tilec_match_table::{Operator, Query};

use super::operands::{Flag, Operands};
use super::{Reader, Reading, is_type, mistake};
use crate::machine::Role;
use crate::rule::{Kind, Pattern};
use crate::syntax::{Head, Node};
use crate::term::{Id, Term, is_expression, number_of};

/// The most instructions that a rule may match. Each one that commutes doubles its forms.
const MAX_MATCHED: usize = 12;

impl<'a> Reader<'a> {
    pub(super) fn read_match(&mut self, statements: &[Node<'a>]) -> Reading<()> {
        // Conditions come last, since they may use the name of an instruction.
        let is_condition = |node: &&Node<'a>| node.operator().is_some_and(is_expression);
        for node in statements.iter().filter(|node| !is_condition(node)) {
            self.match_statement(node)?;
        }
        for node in statements.iter().filter(is_condition) {
            let condition = self.term(node)?;
            self.rule.conditions.push(condition);
        }
        Ok(())
    }

    fn match_statement(&mut self, node: &Node<'a>) -> Reading<()> {
        self.look_at(node);
        let Some(operator) = node.operator() else {
            return mistake("expected an instruction or a condition");
        };
        let result = match operator.name() {
            "also_computed" => {
                let Head::Def(other) = node.exactly::<1>()?[0].head else {
                    return mistake("the operand of 'also_computed' must be an opcode");
                };
                let opcode = self.opcode(other)?.0;
                self.rule.companions.push(opcode);
                return Ok(());
            }
            "derive_constant" => {
                let [name, expression] = node.exactly()?;
                let (id, term) = (self.match_operand(name, None)?, self.term(expression)?);
                self.restrict(id, Kind::Integer)?;
                self.derived.push((id, term));
                id
            }
            "G_IMPLICIT_DEF" => {
                let result = self.match_operand(&node.exactly::<1>()?[0], None)?;
                self.restrict(result, Kind::Undef).map(|()| result)?
            }
            "define" | "G_CONSTANT" | "G_FCONSTANT" => {
                let [name, operand] = node.exactly()?;
                let result = self.match_operand(name, None)?;
                if !node.calls("define") {
                    self.restrict(result, Kind::Integer)?;
                }
                self.match_operand(operand, Some(result))?
            }
            "wip_match_opcode" if node.args.is_empty() => {
                return mistake("'wip_match_opcode' needs an opcode");
            }
            "wip_match_opcode" => {
                let Head::Def(chosen) = node.args[self.choose(node.args.len())].head else {
                    return mistake("the operands of 'wip_match_opcode' must be opcodes");
                };
                let opcode = self.opcode(chosen)?.1;
                let args =
                    vec![Node::leaf(Head::Nothing, None); opcode.results.least() + opcode.inputs.least()];
                self.match_instruction(&Node { name: node.name, ..Node::call(chosen, args) }, None)?
            }
            _ if operator.is_a("Instruction") => self.match_instruction(node, None)?,
            _ => self.match_fragment(node, None)?,
        };
        match node.name {
            Some(name) if self.scope.insert(name.into(), result).is_some() => {
                mistake(format!("'{name}' names more than one thing"))
            }
            _ => Ok(()),
        }
    }

    /// Reads an instruction. A nested one is given its first `result`; any other lists them all first.
    fn match_instruction(&mut self, node: &Node<'a>, result: Option<Id>) -> Reading<Id> {
        let Some(record) = node.operator() else { return mistake("expected an instruction") };
        let (number, opcode) = self.opcode(record)?;
        let operands = Operands::split(node, opcode, result.is_some())?;
        if operands.access.is_some() {
            return mistake("'MIAccess' can only be used in an apply pattern; test 'access_size' instead");
        }
        let mut results = Vec::from_iter(result);
        for operand in operands.results {
            results.push(self.match_operand(operand, None)?);
        }
        if results.is_empty() {
            results.push(self.value(None));
        }
        if let Some(&id) = results.iter().find(|&&id| self.rule.values[id].kind != Kind::Register) {
            return mistake(format!("{} cannot be the result of '{record}'", self.describe(id)));
        }
        let result = results[0];
        if !opcode.has_result() {
            self.rule.values[result].kind = Kind::Effect;
        }
        let mut inputs = Vec::new();
        for (operand, role) in operands.inputs.iter().zip(opcode.inputs.iter()) {
            let id = self.match_operand(operand, None)?;
            match role {
                Role::Literal(..) => self.restrict(id, Kind::Literal)?,
                Role::Predicate => self.restrict(id, Kind::Predicate)?,
                Role::Typed(_) | Role::Register(_) => {}
            }
            if role == Role::Predicate
                && self.rule.values[id].exact.is_some_and(|test| !opcode.tests().contains(&test))
            {
                return mistake(format!("'{record}' has no such test"));
            }
            inputs.push(id);
        }
        for flag in operands.flags {
            let Flag { bit, is_negated, is_approximate } = Flag::read(flag)?;
            self.rule
                .conditions
                .push(Term::Ask(Query::Flags, result).has_bits(bit, if is_negated { 0 } else { bit }));
            self.rule.is_approximate |= is_approximate && !is_negated;
        }
        let is_defined =
            |&(at, id): &(usize, &Id)| self.rule.definition(*id).is_some() || results[..at].contains(id);
        if let Some((_, &id)) = results.iter().enumerate().find(is_defined) {
            return mistake(format!("{} is defined more than once in the match pattern", self.describe(id)));
        }
        if self.rule.matched.len() == MAX_MATCHED {
            return mistake(format!("a rule can match at most {MAX_MATCHED} instructions"));
        }
        self.rule.matched.push(Pattern { opcode: number, results, inputs, flags: None, part: None });
        self.labels.push(node.name);
        Ok(result)
    }

    /// A derived constant is what its expression says, and is tested if something else gives it a value too.
    pub(super) fn settle_derived(&mut self) {
        for (id, term) in std::mem::take(&mut self.derived) {
            let value = &self.rule.values[id];
            let known =
                if self.rule.binds(id) { Some(Term::Ask(Query::Value, id)) } else { value.computed.clone() };
            let given = known.clone().or(value.exact.map(Term::Number));
            self.rule.conditions.extend(given.map(|given| given.equals(term.clone())));
            if known.is_none() {
                self.rule.substitute(id, &term);
                (self.rule.values[id].exact, self.rule.values[id].computed) = (None, Some(term));
            }
        }
    }

    /// Reads an operand, as a constraint on `given` if that is set.
    pub(super) fn match_operand(&mut self, node: &Node<'a>, given: Option<Id>) -> Reading<Id> {
        self.look_at(node);
        let id = given.unwrap_or_else(|| self.value(name_within(node)));
        self.mention(id, node);
        if let Some(name) = node.name
            && *self.scope.entry(name.into()).or_insert(id) != id
        {
            return mistake(format!("'{name}' names more than one thing"));
        }
        match node.head {
            Head::Nothing => {}
            Head::Number(number) => self.require_exactly(id, Kind::Integer, number)?,
            Head::Def(def) if def.is_a("ComparisonTest") => {
                self.require_exactly(id, Kind::Predicate, number_of(def)?)?;
            }
            Head::Def(def) if is_type(def) => self.mark_type(id, def)?,
            Head::Def(def) if matches!(def.name(), "imm" | "gi_imm") => self.restrict(id, Kind::Integer)?,
            Head::Def(def) if def.name() == "address" => self.restrict(id, Kind::Address)?,
            Head::Def(def) if def.name() == "undef" => self.restrict(id, Kind::Undef)?,
            Head::Def(def) => return mistake(format!("'{def}' cannot be an operand")),
            Head::Text(_) => return mistake("a string cannot be an operand"),
            Head::Call(operator) if is_type(operator) => {
                self.mark_type(id, operator)?;
                self.match_operand(&node.exactly::<1>()?[0], Some(id))?;
            }
            Head::Call(operator) if operator.name() == "once" => {
                let inner = &node.exactly::<1>()?[0];
                self.match_operand(inner, Some(id))?;
                self.rule
                    .conditions
                    .extend([Query::HasOneUse, Query::InSameBlock].map(|ask| Term::Ask(ask, id)));
            }
            Head::Call(operator) if operator.name() == "G_IMPLICIT_DEF" => {
                node.exactly::<0>()?;
                self.restrict(id, Kind::Undef)?;
            }
            Head::Call(operator) if matches!(operator.name(), "G_CONSTANT" | "G_FCONSTANT") => {
                self.restrict(id, Kind::Integer)?;
                self.match_operand(&node.exactly::<1>()?[0], Some(id))?;
            }
            Head::Call(operator) if operator.is_a("Instruction") => {
                _ = self.match_instruction(node, Some(id))?
            }
            Head::Call(operator) if is_expression(operator) => {
                self.restrict(id, Kind::Integer)?;
                let cut =
                    Term::binary(Operator::SignExtend, self.term(node)?, Term::Ask(Query::LaneWidth, id));
                self.rule.conditions.push(Term::binary(Operator::Equal, Term::Ask(Query::Value, id), cut));
            }
            Head::Call(_) => _ = self.match_fragment(node, Some(id))?,
        }
        Ok(id)
    }

    fn require_exactly(&mut self, id: Id, kind: Kind, number: i64) -> Reading<()> {
        self.restrict(id, kind)?;
        match self.rule.values[id].exact.replace(number) {
            Some(other) if other != number => {
                mistake(format!("{} cannot be both {other} and {number}", self.describe(id)))
            }
            _ => Ok(()),
        }
    }

    pub(super) fn restrict(&mut self, id: Id, kind: Kind) -> Reading<()> {
        self.rule.values[id].kind = match (self.rule.values[id].kind, kind) {
            (Kind::Literal, Kind::Integer) | (Kind::Integer, Kind::Literal) => Kind::Literal,
            (old, _) if (old == kind || old == Kind::Register) && self.rule.definition(id).is_none() => kind,
            _ => return mistake(format!("{} is used as two different kinds of operand", self.describe(id))),
        };
        Ok(())
    }

    /// Puts the root first and every instruction before those that feed it.
    pub(super) fn order_match(&mut self, root: &str) -> Reading<()> {
        let matched = &self.rule.matched;
        let position = |id: Id| matched.iter().position(|pattern| pattern.results.contains(&id));
        let Some(first) = self.scope.get(root).and_then(|&id| position(id)) else {
            return mistake(format!("cannot find root '{root}' in the match pattern"));
        };
        let feeds =
            |from: usize, to: usize| matched[from].results.iter().any(|id| matched[to].inputs.contains(id));
        let (mut reached, mut next) = (vec![first], 0);
        while let Some(&user) = reached.get(next) {
            next += 1;
            let more: Vec<_> =
                (0..matched.len()).filter(|at| feeds(*at, user) && !reached.contains(at)).collect();
            reached.extend(more);
        }
        if let Some(stray) = (0..matched.len()).find(|at| !reached.contains(at)) {
            let name = self.labels[stray].unwrap_or(&self.rule.values[matched[stray].result()].name);
            self.focus.set(self.places[matched[stray].result()]);
            let opcode = &self.machine.opcodes[matched[stray].opcode].name;
            return mistake(format!("pattern '{name}' ('{opcode}') is unreachable from the pattern root!"));
        }
        let mut ordered = Vec::new();
        while !reached.is_empty() {
            let free = reached.iter().position(|&at| !reached.iter().any(|&user| feeds(at, user)));
            let Some(free) = free else {
                return mistake("an instruction of the match pattern depends on itself");
            };
            ordered.push(matched[reached.remove(free)].clone());
        }
        self.rule.matched = ordered;
        Ok(())
    }
}

/// The name of an operand, which may be inside a type or a `once`.
fn name_within<'a>(node: &Node<'a>) -> Option<&'a str> {
    let wraps = node.calls("once") || node.operator().is_some_and(is_type);
    node.name.or_else(|| node.args.first().filter(|_| wraps).and_then(name_within))
}
