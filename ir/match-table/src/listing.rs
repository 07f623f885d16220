//! Shows a table to a person.

use std::fmt::Write;

use crate::{Action, Expr, Hook, NO_SLOT, NONE, Query, Step, Table, Test, TypeOf, kind};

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
                (Test::Enter(..), _) | (_, NONE) => String::new(),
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

    /// The names of the rules that step `at` leads to, given the step that its `failure` goes to.
    pub fn rules_under(&self, at: u32, failure: u32) -> Vec<&str> {
        let later_cases = self.steps[..at as usize].iter().flat_map(|step| match step.0 {
            Test::Switch(_, first, end) => &self.cases[first as usize..end as usize],
            _ => &[],
        });
        // Its subtree ends where its failure, another case or another root starts.
        let starts = later_cases.map(|case| case.1).chain(self.roots.iter().copied()).chain([failure]);
        let end = starts.filter(|&start| start > at).fold(self.steps.len() as u32, u32::min);
        let mut names = Vec::new();
        for step in &self.steps[at as usize..end as usize] {
            if let Test::Apply(rule, _) = step.0
                && !names.contains(&&*self.rules[rule as usize].name)
            {
                names.push(&*self.rules[rule as usize].name);
            }
        }
        names
    }

    fn list_actions(&self, first: u32, names: Names<'_>, text: &mut String) {
        let mut inputs = Vec::new();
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
                Action::Build(opcode, NO_SLOT) => format!("{} {}", names.kind(opcode), inputs.join(", ")),
                Action::Build(opcode, slot) => {
                    format!("${slot} = {} {}", names.kind(opcode), inputs.join(", "))
                }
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
