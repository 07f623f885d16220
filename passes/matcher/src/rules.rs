//! The match tables of a run, with the user's switches.

use std::borrow::Cow;
use std::sync::Arc;

use tilec_match_table::{Names, Pass, RuleInfo, Table, Tables};
use tilec_mir::{Context, Function, Predicate, Spelled, Target};

/// The rules that a target comes with.
#[derive(Debug)]
pub struct Library {
    /// The rules, compiled.
    pub tables: &'static Tables,
    /// The name and text of the target's TableGen files, for compiling them again with more.
    pub files: &'static [&'static [(&'static str, &'static str)]],
    /// The file that includes all the rules.
    pub root: &'static str,
    /// The file that defines what rules are written with, and holds none.
    pub definitions: &'static str,
}

/// The rules that a run uses.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    tables: Cow<'static, Tables>,
    /// For each pass, the numbers of the rules that are switched off.
    disabled: [Vec<u32>; 3],
    /// The functions in which every test is reported on standard error. An empty list means all.
    pub traced: Option<Vec<String>>,
}

impl Rules {
    /// Makes an ordinary pass of one that takes rules.
    pub fn given_to<T>(
        self: &Arc<Self>,
        pass: fn(&mut Function, &Context<'_>, &Self) -> T,
    ) -> impl Fn(&mut Function, &Context<'_>) -> T + use<T> {
        let rules = Arc::clone(self);
        move |func, cx| pass(func, cx, &rules)
    }

    /// All the rules of `tables`.
    pub const fn new(tables: Cow<'static, Tables>) -> Self {
        Self { tables, disabled: [const { Vec::new() }; 3], traced: None }
    }

    /// Switches off the rule or group called `name`. Returns whether there is one.
    pub fn disable(&mut self, name: &str) -> bool {
        let mut found = false;
        for (table, disabled) in self.tables.iter().zip(&mut self.disabled) {
            for (number, _) in
                (0..).zip(table.rules.iter()).filter(|(_, rule)| names_of(rule).any(|each| each == name))
            {
                disabled.push(number);
                found = true;
            }
        }
        found
    }

    /// The name of every rule and group, with repeats.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.tables.iter().flat_map(|table| table.rules.iter().flat_map(names_of))
    }

    /// The table of `pass`, for a person to read.
    pub fn listing(&self, pass: Pass, target: &'static Target) -> String {
        with_names(target, |names| self.table(pass).listing(names))
    }

    pub(crate) fn table(&self, pass: Pass) -> &Table {
        &self.tables[pass as usize]
    }

    pub(crate) fn disabled(&self, pass: Pass) -> &[u32] {
        &self.disabled[pass as usize]
    }
}

fn names_of(rule: &RuleInfo) -> impl Iterator<Item = &str> {
    [&*rule.name].into_iter().chain(rule.groups.split_whitespace())
}

pub(crate) fn with_names<T>(target: &'static Target, body: impl FnOnce(Names<'_>) -> T) -> T {
    body(Names {
        opcode: &|opcode| target.instructions[opcode as usize].name,
        predicate: &|test| Predicate::ALL[test as usize].name(),
    })
}
