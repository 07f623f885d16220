//! Shows a table to a person.

use std::collections::BTreeSet;
use std::fmt::Write;

use crate::{Action, Expr, Hook, NONE, Query, Step, Table, Test, TypeOf, kind};

/// The spellings of what a table knows only by number.
#[derive(Clone, Copy)]
pub struct Names<'a> {
    /// The name of an opcode.
    pub opcode: &'a dyn Fn(u16) -> &'a str,
    /// The name of a comparison's test.
    pub predicate: &'a dyn Fn(u16) -> &'a str,
}

impl Names<'_> {
    fn kind(&self, kind: u16) -> &str {
        match kind {
            kind::INTEGER => "an integer",
            kind::ADDRESS => "an address",
            kind::UNDEF => "undef",
            kind::PREDICATE.. => (self.predicate)(kind - kind::PREDICATE),
            opcode => (self.opcode)(opcode),
        }
    }
}

impl Table {
    /// Every step under its root opcode, and every replacement under the step that applies it.
    pub fn listing(&self, names: Names<'_>) -> String {
        let mut text = String::new();
        for (index, &Step(test, failure)) in self.steps.iter().enumerate() {
            if let Some(opcode) = self.roots.iter().position(|&root| root as usize == index) {
                let _ = writeln!(text, "{}:", names.kind(opcode as u16));
            }
            let otherwise = match (test, failure) {
                (Test::Enter(..) | Test::Results(..), _) | (_, NONE) => String::new(),
                _ => format!(", else {failure}"),
            };
            let _ = writeln!(text, "{index:6}  {}{otherwise}", self.describe(test, names));
            if let Test::Apply(_, first) = test {
                self.list_actions(first, names, &mut text);
            }
        }
        text
    }

    /// One test in words. Slot `n` is written `$n`.
    pub fn describe(&self, test: Test, names: Names<'_>) -> String {
        match test {
            Test::Is(slot, kind) => format!("${slot} is {}", names.kind(kind)),
            Test::Switch(slot, first, end) => {
                let cases = self.cases[first as usize..end as usize].iter();
                let cases: Vec<_> =
                    cases.map(|&(kind, step)| format!("{} {step}", names.kind(kind))).collect();
                format!("switch on ${slot}: {}", cases.join(", "))
            }
            Test::Enter(slot, first) => format!("take the inputs of ${slot} from ${first} on"),
            Test::Counts(slot, results, inputs) => {
                format!("${slot} has {results} results and {inputs} inputs")
            }
            Test::Results(slot, first) => format!("take the results of ${slot} from ${first} on"),
            Test::Splat(slot) => format!("${slot} is one integer in every lane"),
            Test::AlsoComputed(opcode) => {
                format!("the block has a {} of the same inputs", names.kind(opcode))
            }
            Test::CanOffset(slot, expr) => format!("${slot} can be moved by {}", self.expression(expr)),
            Test::Equals(slot, number) => format!("${slot} equals {number}"),
            Test::Same(a, b) => format!("${a} is the same value as ${b}"),
            Test::Type(slot, types) => format!("${slot} has type {types}"),
            Test::SameType(a, b) => format!("${a} has the type of ${b}"),
            Test::SafeToFold(slot) => format!("${slot} is safe to fold"),
            Test::Within(query, slot, least, most) => {
                let subject = if query == Query::Value {
                    format!("${slot}")
                } else {
                    format!("({} ${slot})", query.name())
                };
                match (least, most) {
                    (1, 1) if matches!(query, Query::HasOneUse | Query::InSameBlock) => {
                        format!("{subject} holds")
                    }
                    _ if least == most => format!("{subject} is {least}"),
                    (i32::MIN, _) => format!("{subject} is at most {most}"),
                    (_, i32::MAX) => format!("{subject} is at least {least}"),
                    _ => format!("{subject} is from {least} to {most}"),
                }
            }
            Test::Holds(expr) => format!("{} holds", self.expression(expr)),
            Test::Apply(rule, _) => format!("apply {}", self.rules[rule as usize].name),
        }
    }

    /// The rules that a search can still apply at step `from`, and no longer at step `to`.
    pub fn rules_lost(&self, from: u32, to: u32) -> Vec<&str> {
        let kept = self.rules_ahead(to);
        self.rules_ahead(from).difference(&kept).map(|&rule| &*self.rules[rule as usize].name).collect()
    }

    fn rules_ahead(&self, first: u32) -> BTreeSet<u32> {
        let (mut rules, mut seen, mut waiting) = (BTreeSet::new(), BTreeSet::new(), vec![first]);
        while let Some(at) = waiting.pop() {
            let Some(&Step(test, failure)) = self.steps.get(at as usize).filter(|_| seen.insert(at)) else {
                continue;
            };
            waiting.push(failure);
            match test {
                Test::Apply(rule, _) => _ = rules.insert(rule),
                Test::Switch(_, first, end) => {
                    waiting.extend(self.cases[first as usize..end as usize].iter().map(|case| case.1));
                }
                _ => waiting.push(at + 1),
            }
        }
        rules
    }

    fn list_actions(&self, first: u32, names: Names<'_>, text: &mut String) {
        let (mut results, mut inputs) = (Vec::new(), Vec::new());
        let type_name = |ty| match ty {
            TypeOf::Slot(slot) => format!("type of ${slot}"),
            TypeOf::Class(class) => class.to_string(),
        };
        for &action in &self.actions[first as usize..] {
            let line = match action {
                Action::Push(slot) => {
                    inputs.push(format!("${slot}"));
                    continue;
                }
                Action::Define(slot) => {
                    results.push(format!("${slot}"));
                    continue;
                }
                Action::PushAddress(slot, expr) => {
                    inputs.push(format!("${slot} + {}", self.expression(expr)));
                    continue;
                }
                Action::PushConstant(_, expr) | Action::PushImmediate(expr) | Action::PushPredicate(expr) => {
                    inputs.push(match (action, self.exprs[expr as usize]) {
                        (Action::PushPredicate(_), Expr::Number(test)) => {
                            (names.predicate)(test as u16).into()
                        }
                        _ => self.expression(expr),
                    });
                    continue;
                }
                Action::Temporary(slot, ty) => format!("new ${slot}: {}", type_name(ty)),
                Action::Build(opcode) => {
                    let results = std::mem::take(&mut results).join(", ");
                    let equals = if results.is_empty() { "" } else { " = " };
                    format!("{results}{equals}{} {}", names.kind(opcode), inputs.join(", "))
                }
                Action::NarrowAccess(offset, size) => {
                    format!("  cut to {} bytes at {}", self.expression(size), self.expression(offset))
                }
                Action::Forward(slot) => format!("replace ${slot} with {}", inputs.join(", ")),
                Action::SetFlags(expr) => format!("  with flags {}", self.expression(expr)),
                Action::CopyAccess(slot) => format!("  with the access of ${slot}"),
                Action::Replace => format!("replace $0 with {}", inputs.join(", ")),
                Action::Call(hook) => {
                    let name = Hook::ALL.iter().find(|each| each.1 == hook).map_or("", |each| each.0);
                    format!("replace $0 by the hook {name}")
                }
                Action::Done => return,
            };
            inputs.clear();
            let _ = writeln!(text, "          {line}");
        }
    }

    fn expression(&self, index: u32) -> String {
        let show = |index| self.expression(index);
        match self.exprs[index as usize] {
            Expr::Number(number) => number.to_string(),
            Expr::Ask(Query::Value, slot) => format!("${slot}"),
            Expr::Ask(query, slot) => format!("({} ${slot})", query.name()),
            Expr::Binary(operator, a, b) => format!("({} {}, {})", operator.name(), show(a), show(b)),
            Expr::IfElse(test, a, b) => format!("(if_else {}, {}, {})", show(test), show(a), show(b)),
        }
    }
}
