//! Reads the `apply` half of a rule.

use tilec_match_table::{Hook, Operator, Query};

use super::{Reader, Reading, expect_operands, is_type, mistake, read_flag, split_flags};
use crate::machine::Role;
use crate::rule::{Kind, Outcome, Pattern};
use crate::syntax::{Head, Node};
use crate::term::{Id, Term, is_expression};

/// The most instructions that a rule may build.
const MAX_BUILT: usize = 20;

impl<'a> Reader<'a> {
    pub(super) fn read_apply(&mut self, statements: &[Node<'a>]) -> Reading<()> {
        let root = self.rule.root();
        for node in statements {
            let Some(operator) = node.operator() else { return mistake("expected an instruction") };
            match operator.name() {
                "define" | "G_CONSTANT" => {
                    let [name, operand] = node.exactly()?;
                    self.define(name, operand)?;
                }
                "GIReplaceReg" => {
                    let [old, new] = node.exactly()?;
                    if self.value(old.name) != root {
                        return mistake("'GIReplaceReg' can only replace the result of the root");
                    }
                    let new = self.apply_operand(new, None)?;
                    self.conclude(Outcome::Replace(new))?;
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
            id if result == self.rule.root() => self.conclude(Outcome::Replace(id)),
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
        let (kind, term) = match node.head {
            Head::Def(def) if def.is_a("IntPredicate") => (Kind::Predicate, self.term(node)?),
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

    fn computed(&mut self, kind: Kind, term: Term) -> Id {
        let id = self.new_value("", kind);
        self.rule.values[id].computed = Some(term);
        id
    }

    fn build(&mut self, node: &Node<'a>, result: Option<Id>) -> Reading<Id> {
        let Some(record) = node.operator() else { return mistake("expected an instruction") };
        let (number, opcode) = self.opcode(record)?;
        if opcode.name == "G_FCMP" {
            return mistake("a rule cannot build 'G_FCMP', since it can only name the tests of integers");
        }
        let (operands, flags) = split_flags(node);
        let listed = usize::from(result.is_none() && opcode.result.is_some());
        expect_operands(node, listed + opcode.inputs.len())?;
        let result = match result {
            Some(result) => result,
            None if listed == 1 => self.apply_operand(&operands[0], None)?,
            None => self.rule.root(),
        };
        let expected = if opcode.result.is_some() { Kind::Register } else { Kind::Effect };
        if self.rule.values[result].kind != expected {
            return mistake(format!("'{record}' cannot define {}", self.describe(result)));
        }
        let mut inputs = Vec::new();
        for (operand, &role) in operands[listed..].iter().zip(&opcode.inputs) {
            let id = self.apply_operand(operand, None)?;
            inputs.push(self.adapt(id, role)?);
        }
        let mut all_flags = Term::Number(0);
        for flag in flags {
            let (operator, bits) = match flag.head {
                Head::Nothing => (Operator::BitOr, Term::Ask(Query::Flags, self.value(flag.name))),
                _ => match read_flag(flag)? {
                    (bit, false) => (Operator::BitOr, Term::Number(bit)),
                    (bit, true) => (Operator::BitAnd, Term::Number(!bit)),
                },
            };
            all_flags = Term::binary(operator, all_flags, bits);
        }
        if self.rule.built.iter().any(|each| each.result == result)
            || self.rule.binds(result) && result != self.rule.root()
        {
            return mistake(format!("{} is already defined", self.describe(result)));
        }
        if self.rule.built.len() == MAX_BUILT {
            return mistake(format!("a rule can build at most {MAX_BUILT} instructions"));
        }
        let flags = (!flags.is_empty()).then_some(all_flags);
        self.rule.built.push(Pattern { opcode: number, result, inputs, flags });
        Ok(result)
    }

    /// The form of `id` that an operand with this role needs.
    fn adapt(&mut self, id: Id, role: Role) -> Reading<Id> {
        let value = &self.rule.values[id];
        let kind = match role {
            Role::Typed(_) | Role::Word if value.kind.is_typed() || !value.kind.is_number() => return Ok(id),
            _ if !value.kind.is_number() => {
                return mistake(format!("{} is not a constant", self.describe(id)));
            }
            Role::Typed(_) | Role::Word => Kind::Integer,
            Role::Literal(..) => Kind::Literal,
            Role::Predicate => Kind::Predicate,
        };
        let term = value.computed.clone().unwrap_or(Term::Ask(Query::Value, id));
        // A number that does not fit its field keeps the rule from matching.
        let limits = match role {
            Role::Literal(least, most) => Some((least, most)),
            Role::Predicate => Some((0, 9)),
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
        let root = self.rule.root();
        let mut waiting = std::mem::take(&mut self.rule.built);
        let replacement = if let Outcome::Replace(id) = self.rule.outcome { Some(id) } else { None };
        let read: Vec<Id> = waiting.iter().flat_map(|each| each.inputs.clone()).chain(replacement).collect();
        for &id in &read {
            let is_built = waiting.iter().any(|each| each.result == id);
            if id == root {
                return mistake(format!("{} is being replaced, so it cannot be read", self.describe(id)));
            } else if !is_built && !self.rule.binds(id) && self.rule.values[id].computed.is_none() {
                return mistake(format!(
                    "invalid output operand {}: operand is not a live-in of the match pattern, and it has no definition",
                    self.describe(id)
                ));
            }
        }
        if let Some(unused) = waiting.iter().find(|each| each.result != root && !read.contains(&each.result))
        {
            return mistake(format!("{} is built but never read", self.describe(unused.result)));
        }
        match (waiting.iter().any(|each| each.result == root), self.rule.outcome) {
            (false, Outcome::Rebuild) => {
                return mistake("the apply pattern does not replace or erase the root");
            }
            (true, Outcome::Rebuild) | (false, _) => {}
            (true, _) => return mistake("the root is replaced more than once"),
        }
        while !waiting.is_empty() {
            let is_ready = |each: &Pattern| !waiting.iter().any(|other| each.inputs.contains(&other.result));
            let Some(ready) = waiting.iter().position(is_ready) else {
                return mistake("an instruction of the apply pattern depends on itself");
            };
            self.rule.built.push(waiting.remove(ready));
        }
        Ok(())
    }
}
