//! Reads the `apply` half of a rule.

use tilec_match_table::{Hook, Operator, Query};
use tilec_tablegen::Record;

use super::operands::{Flag, Operands};
use super::{Reader, Reading, is_type, mistake};
use crate::machine::{Opcode, Role};
use crate::rule::{Kind, Outcome, Pattern};
use crate::syntax::{Head, Node};
use crate::term::{Id, Term, is_expression};

/// The most instructions that a rule may build.
const MAX_BUILT: usize = 20;

impl<'a> Reader<'a> {
    pub(super) fn read_apply(&mut self, statements: &[Node<'a>]) -> Reading<()> {
        let root = self.rule.root();
        // A constant may be written after the instruction that reads it.
        let (constants, others): (Vec<_>, Vec<_>) = statements
            .iter()
            .partition(|node| node.operator().is_some_and(|operator| operator.is_a("ConstantOpcode")));
        for node in constants.into_iter().chain(others) {
            self.look_at(node);
            let Some(operator) = node.operator() else { return mistake("expected an instruction") };
            match operator.name() {
                "define" | "G_CONSTANT" | "G_FCONSTANT" => {
                    let [name, operand] = node.exactly()?;
                    self.define(name, operand)?;
                }
                "G_IMPLICIT_DEF" => {
                    self.define(&node.exactly::<1>()?[0], &Node::call(operator, Vec::new()))?
                }
                _ if operator.is_a("Spelling") => {
                    let Some((name, inputs)) = node.args.split_first() else {
                        return mistake(format!("'{operator}' needs a result"));
                    };
                    self.define(name, &Node { place: node.place, ..Node::call(operator, inputs.to_vec()) })?;
                }
                "GIReplaceReg" => {
                    let [old, new] = node.exactly()?;
                    let old = self.apply_operand(old, None)?;
                    if !self.is_root_result(old) {
                        return mistake("'GIReplaceReg' can only replace the result of the root");
                    }
                    let new = self.apply_operand(new, None)?;
                    self.replace(old, new)?;
                }
                "GIEraseRoot" if self.rule.values[root].kind != Kind::Effect => {
                    return mistake("'GIEraseRoot' can only erase a root that has no result");
                }
                "GIEraseRoot" => self.conclude(Outcome::Erase)?,
                name if operator.is_a("Hook") => match Hook::ALL.iter().find(|(known, _)| *known == name) {
                    Some(&(_, hook)) => self.conclude(Outcome::Hook(hook))?,
                    None => return mistake(format!("the compiler has no hook called '{name}'")),
                },
                _ if operator.is_a("Instruction") => _ = self.build(node, None)?,
                _ => return mistake(format!("'{operator}' cannot be used in an apply pattern")),
            }
        }
        self.order_built()
    }

    fn is_root_result(&self, id: Id) -> bool {
        self.rule.matched[0].results.contains(&id)
    }

    fn replace(&mut self, result: Id, new: Id) -> Reading<()> {
        if result == self.rule.root() {
            return self.conclude(Outcome::Replace(new));
        }
        if self.rule.replacement(result) != result {
            return mistake("the root is replaced more than once");
        }
        self.rule.forwarded.push((result, new));
        Ok(())
    }

    fn conclude(&mut self, outcome: Outcome) -> Reading<()> {
        match std::mem::replace(&mut self.rule.outcome, outcome) {
            Outcome::Rebuild => Ok(()),
            _ => mistake("the root is replaced more than once"),
        }
    }

    fn define(&mut self, name: &Node<'a>, operand: &Node<'a>) -> Reading<()> {
        let result = self.apply_operand(name, None)?;
        match self.apply_operand(operand, Some(result))? {
            id if id == result && !matches!(operand.head, Head::Nothing) => Ok(()),
            id if self.is_root_result(result) => self.replace(result, id),
            _ if self.rule.binds(result) => mistake(format!("{} is already defined", self.describe(result))),
            id => {
                // The name now stands for `id`, and so does any type that was given to it.
                self.scope.insert(self.rule.values[result].name.clone(), id);
                let typed = self.marks.iter_mut().map(|mark| &mut mark.0);
                let alike = self.alike.iter_mut().flat_map(|(a, b)| [a, b]);
                typed.chain(alike).filter(|each| **each == result).for_each(|each| *each = id);
                Ok(())
            }
        }
    }

    /// Reads an operand. If it is an instruction, `result` is the value for it to define.
    fn apply_operand(&mut self, node: &Node<'a>, result: Option<Id>) -> Reading<Id> {
        self.look_at(node);
        let id = self.read_built_operand(node, result)?;
        Ok(self.mention(id, node))
    }

    fn read_built_operand(&mut self, node: &Node<'a>, result: Option<Id>) -> Reading<Id> {
        let (kind, term) = match node.head {
            // Any bits will do, and zero is the cheapest.
            Head::Def(operator) | Head::Call(operator)
                if matches!(operator.name(), "undef" | "G_IMPLICIT_DEF") =>
            {
                node.exactly::<0>()?;
                (Kind::Undef, Term::Number(0))
            }
            Head::Call(operator) if operator.is_a("ConstantOpcode") => {
                return self.apply_operand(&node.exactly::<1>()?[0], None);
            }
            Head::Call(operator) if operator.name() == "moved_address" => return self.moved_address(node),
            Head::Call(operator) if operator.is_a("Spelling") => {
                let result = result.unwrap_or_else(|| self.value(node.name));
                return self.apply_operand(&self.spell_out(operator, node)?, Some(result));
            }
            Head::Def(def) if def.is_a("ComparisonTest") => (Kind::Predicate, self.term(node)?),
            Head::Def(def) if is_type(def) && node.name.is_some() => {
                let id = self.value(node.name);
                return self.mark_type(id, def).map(|()| id);
            }
            Head::Nothing | Head::Def(_) if node.name.is_some() => return Ok(self.value(node.name)),
            Head::Call(operator) if is_type(operator) => {
                let id = self.apply_operand(&node.exactly::<1>()?[0], result)?;
                self.scope.extend(node.name.map(|name| (name.into(), id)));
                return self.mark_type(id, operator).map(|()| id);
            }
            Head::Call(operator) if operator.is_a("Instruction") => {
                let result = result.unwrap_or_else(|| self.value(node.name));
                return self.build(node, Some(result));
            }
            Head::Call(operator) if !is_expression(operator) => {
                return mistake(format!("'{operator}' cannot be used in an apply pattern"));
            }
            _ => (Kind::Integer, self.term(node)?),
        };
        match term {
            // `(value $x)` of a register is the register.
            Term::Ask(Query::Value, id) if !self.rule.values[id].kind.is_number() => Ok(id),
            _ => Ok(self.computed(kind, term)),
        }
    }

    /// The instructions that a `Spelling` stands for, with the inputs of `node` in them.
    fn spell_out(&self, spelling: Record<'a>, node: &Node<'a>) -> Reading<Node<'a>> {
        let parameters = self.statements(spelling, "InOperands", "ins")?;
        if parameters.len() != node.args.len() {
            return mistake(node.wrong_count(parameters.len()));
        }
        let bound: Vec<_> = parameters.iter().map(|parameter| parameter.name).zip(&node.args).collect();
        Ok(Node::from_dag(spelling.dag("Builds").map_err(|error| error.message)?)?.substitute(&bound))
    }

    fn moved_address(&mut self, node: &Node<'a>) -> Reading<Id> {
        let [base, offset] = node.exactly()?;
        let (base, offset) = (self.apply_operand(base, None)?, self.term(offset)?);
        if self.rule.values[base].kind != Kind::Address || !self.rule.binds(base) {
            return mistake(format!(
                "{} is not a constant address; match it with 'address:'",
                self.describe(base)
            ));
        }
        let id = self.computed(Kind::Address, offset);
        self.rule.values[id].base = Some(base);
        Ok(id)
    }

    fn computed(&mut self, kind: Kind, term: Term) -> Id {
        let id = self.new_value("", kind);
        self.rule.values[id].computed = Some(term);
        id
    }

    fn build(&mut self, node: &Node<'a>, result: Option<Id>) -> Reading<Id> {
        let Some(record) = node.operator() else { return mistake("expected an instruction") };
        let (number, opcode) = self.opcode(record)?;
        let operands = Operands::split(node, opcode, result.is_some())?;
        let mut results = Vec::from_iter(result);
        for operand in operands.results {
            results.push(self.apply_operand(operand, None)?);
        }
        if results.is_empty() {
            results.push(self.rule.root());
        }
        let expected = if opcode.has_result() { Kind::Register } else { Kind::Effect };
        if let Some(&id) = results.iter().find(|&&id| self.rule.values[id].kind != expected) {
            return mistake(format!("'{record}' cannot define {}", self.describe(id)));
        }
        let mut inputs = Vec::new();
        for (operand, role) in operands.inputs.iter().zip(opcode.inputs.iter()) {
            let id = self.apply_operand(operand, None)?;
            inputs.push(self.adapt(id, role, opcode)?);
        }
        let flags = self.built_flags(operands.flags)?;
        let part = operands.access.map(|access| self.access_part(access, opcode)).transpose()?;
        let is_defined = |&(at, &id): &(usize, &Id)| {
            self.rule.builder(id).is_some()
                || self.rule.binds(id) && !self.is_root_result(id)
                || results[..at].contains(&id)
        };
        if let Some((_, &id)) = results.iter().enumerate().find(is_defined) {
            return mistake(format!("{} is already defined", self.describe(id)));
        }
        if self.rule.built.len() == MAX_BUILT {
            return mistake(format!("a rule can build at most {MAX_BUILT} instructions"));
        }
        let result = results[0];
        self.rule.built.push(Pattern { opcode: number, results, inputs, flags, part });
        Ok(result)
    }

    fn built_flags(&mut self, flags: &[Node<'a>]) -> Reading<Option<Term>> {
        let mut all = Term::Number(0);
        for flag in flags {
            let (operator, bits) = match flag.head {
                Head::Nothing => (Operator::BitOr, Term::Ask(Query::Flags, self.apply_operand(flag, None)?)),
                _ => match Flag::read(flag)? {
                    Flag { bit, is_negated: false, .. } => (Operator::BitOr, Term::Number(bit)),
                    Flag { bit, .. } => (Operator::BitAnd, Term::Number(!bit)),
                },
            };
            all = Term::binary(operator, all, bits);
        }
        Ok((!flags.is_empty()).then_some(all))
    }

    fn access_part(&mut self, access: &Node<'a>, opcode: &Opcode) -> Reading<[Term; 2]> {
        self.look_at(access);
        if !opcode.touches_memory || opcode.has_effects {
            return mistake("only a load can have an 'MIAccess'");
        }
        let [offset, size] = access.exactly()?;
        Ok([self.term(offset)?, self.term(size)?])
    }

    /// The form of `id` that an operand with this role needs.
    fn adapt(&mut self, id: Id, role: Role, opcode: &Opcode) -> Reading<Id> {
        let value = &self.rule.values[id];
        let kind = match role {
            Role::Typed(_) | Role::Register(_) if value.kind.is_typed() || !value.kind.is_number() => {
                return Ok(id);
            }
            _ if !value.kind.is_number() => {
                return mistake(format!("{} is not a constant", self.describe(id)));
            }
            Role::Typed(_) | Role::Register(_) => Kind::Integer,
            Role::Literal(..) => Kind::Literal,
            Role::Predicate => Kind::Predicate,
        };
        let term = value.computed.clone().unwrap_or(Term::Ask(Query::Value, id));
        // A number that does not fit its field keeps the rule from matching.
        let limits = match role {
            Role::Literal(least, most) => Some((least, most)),
            Role::Predicate => Some((opcode.tests().start, opcode.tests().end - 1)),
            _ => None,
        };
        if let Some((least, most)) = limits {
            let above = Term::binary(Operator::AtMost, Term::Number(least), term.clone());
            let below = Term::binary(Operator::AtMost, term.clone(), Term::Number(most));
            match Term::if_else(above, below, Term::Number(0)) {
                Term::Number(0) => return mistake(format!("{} does not fit its operand", self.describe(id))),
                Term::Number(_) => {}
                fits => self.rule.conditions.push(fits),
            }
        }
        // The computed value that this one stands in for is no longer part of the rule.
        if value.computed.is_some() && !self.scope.values().any(|&named| named == id) {
            self.rule.values[id].kind = kind;
            return Ok(id);
        }
        Ok(self.computed(kind, term))
    }

    /// Puts each built instruction after those that feed it, and checks that all operands exist.
    fn order_built(&mut self) -> Reading<()> {
        self.focus.set(None);
        let rule = &self.rule;
        for id in rule.read_by_replacement() {
            if self.is_root_result(id) {
                return mistake(format!("{} is being replaced, so it cannot be read", self.describe(id)));
            } else if rule.builder(id).is_none() && !rule.binds(id) && rule.values[id].computed.is_none() {
                return mistake(format!(
                    "invalid output operand {}: operand is not a live-in of the match pattern, and it has no definition",
                    self.describe(id)
                ));
            }
        }
        let is_read = |&id: &Id| self.is_root_result(id) || rule.read_by_replacement().any(|read| read == id);
        if let Some(unused) = rule.built.iter().find(|each| !each.results.iter().any(is_read)) {
            return mistake(format!("{} is built but never read", self.describe(unused.result())));
        }
        for &result in &rule.matched[0].results {
            let is_first = result == rule.root();
            let is_replaced =
                if is_first { rule.outcome != Outcome::Rebuild } else { rule.replacement(result) != result };
            match (rule.builder(result).is_some(), is_replaced) {
                (false, false) if is_first => {
                    return mistake("the apply pattern does not replace or erase the root");
                }
                (false, false) => {
                    return mistake(format!("the apply pattern does not replace {}", self.describe(result)));
                }
                (true, true) => return mistake("the root is replaced more than once"),
                _ => {}
            }
        }
        let mut waiting = std::mem::take(&mut self.rule.built);
        while !waiting.is_empty() {
            let is_ready = |each: &Pattern| {
                !waiting.iter().flat_map(|other| &other.results).any(|id| each.inputs.contains(id))
            };
            let Some(ready) = waiting.iter().position(is_ready) else {
                return mistake("an instruction of the apply pattern depends on itself");
            };
            self.rule.built.push(waiting.remove(ready));
        }
        Ok(())
    }
}
