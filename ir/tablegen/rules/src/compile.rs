//! Merges the tests of all forms into one decision tree for each opcode, and lays those out.

use std::collections::{BTreeMap, BTreeSet};

use tilec_match_table::{Action, NONE, Operator, Pass, Query, RuleInfo, SLOTS, Step, Table, Test, kind};
use tilec_tablegen::Diagnostic;

use crate::RuleSet;
use crate::forms::Form;
use crate::lower::{Expressions, lower};
use crate::machine::Opcode;
use crate::overlap::overlap;
use crate::term::Term;

struct Branch<'a> {
    test: Test,
    children: Vec<Branch<'a>>,
    /// Every form that passes through it.
    forms: Vec<&'a Form>,
}

impl Branch<'_> {
    fn kind(&self) -> Option<u16> {
        if let Test::Is(_, kind) = self.test { Some(kind) } else { None }
    }
}

/// Adds a form that is no better than any already in `siblings`.
fn insert<'a>(siblings: &mut Vec<Branch<'a>>, tests: &[Test], form: &'a Form) {
    let Some((&test, rest)) = tests.split_first() else { return };
    // It may go ahead of better forms only if no instruction can match both.
    let blocks = |sibling: &Branch<'_>| sibling.forms.iter().any(|other| overlap(&other.shape, &form.shape));
    let earliest = siblings.iter().rposition(blocks).unwrap_or(0);
    let find =
        |wanted: &dyn Fn(Test) -> bool| (earliest..siblings.len()).rfind(|&at| wanted(siblings[at].test));
    let position = find(&|other| other == test).unwrap_or_else(|| {
        let neighbour = find(&|other| matches!((other, test), (Test::Is(a, _), Test::Is(b, _)) if a == b));
        neighbour.map_or(siblings.len(), |at| at + 1)
    });
    if siblings.get(position).is_none_or(|sibling| sibling.test != test) {
        siblings.insert(position, Branch { test, children: Vec::new(), forms: Vec::new() });
    }
    siblings[position].forms.push(form);
    insert(&mut siblings[position].children, rest, form);
}

/// Rules that commute look for an opcode in one slot and then in the other, and cannot share those tests
/// without changing their order. So a guard skips a run of them when no slot holds what they look for.
#[derive(Clone, Copy)]
enum Guard {
    None,
    /// The siblings are a run that looks for any opcodes.
    AnyOpcode,
    /// They all look for the same one.
    OneOpcode,
}

impl Guard {
    /// The first `siblings`, as far as they could share a guard inside this one.
    fn next_group<'s, 'a>(self, siblings: &'s [Branch<'a>]) -> &'s [Branch<'a>] {
        let belongs = |sibling: &&Branch<'_>| match self {
            Self::None => sibling.kind().is_some_and(|kind| kind < kind::INTEGER),
            Self::AnyOpcode => sibling.kind() == siblings[0].kind(),
            Self::OneOpcode => false,
        };
        &siblings[..siblings.iter().take_while(belongs).count()]
    }

    fn inner(self) -> Self {
        if matches!(self, Self::None) { Self::AnyOpcode } else { Self::OneOpcode }
    }
}

#[derive(Default)]
struct Layout {
    steps: Vec<Step>,
    cases: Vec<(u16, u32)>,
}

impl Layout {
    /// Lays out `siblings`, and returns the steps whose failure leaves them all.
    fn place(&mut self, mut siblings: &[Branch<'_>], within: Guard) -> Vec<usize> {
        let mut failing: Vec<usize> = Vec::new();
        while !siblings.is_empty() {
            let here = self.steps.len();
            failing.drain(..).for_each(|step| self.steps[step].1 = here as u32);
            let group = within.next_group(siblings);
            if let Some(last) = self.place_guard(group) {
                failing.push(last);
                failing.extend(self.place(group, within.inner()));
                siblings = &siblings[group.len()..];
                continue;
            }
            let (cases, rest) = siblings.split_at(count_cases(siblings));
            failing.push(here);
            if let (Test::Is(slot, _), 2..) = (cases[0].test, cases.len()) {
                let start = self.cases.len();
                self.add_switch(slot, cases.iter().filter_map(Branch::kind).map(|kind| (kind, NONE)), NONE);
                for (index, case) in cases.iter().enumerate() {
                    self.cases[start + index].1 = self.steps.len() as u32;
                    failing.extend(self.place(&case.children, Guard::None));
                }
            } else {
                self.steps.push(Step(cases[0].test, NONE));
                failing.extend(self.place(&cases[0].children, Guard::None));
            }
            siblings = rest;
        }
        failing
    }

    /// Asks of each slot whether it lets any of `group` match, if that saves steps. Returns the last question.
    fn place_guard(&mut self, group: &[Branch<'_>]) -> Option<usize> {
        let mut kinds = BTreeMap::<u8, BTreeSet<u16>>::new();
        for sibling in group {
            if let Test::Is(slot, kind) = sibling.test {
                kinds.entry(slot).or_default().insert(kind);
            }
        }
        let rests = std::iter::successors(Some(group), |rest| rest.get(count_cases(rest)..));
        if rests.take_while(|rest| !rest.is_empty()).count() <= 2 * kinds.len() {
            return None;
        }
        let body = (self.steps.len() + kinds.len()) as u32;
        for (slot, kinds) in kinds {
            let next = self.steps.len() as u32 + 1;
            let cases = kinds.into_iter().map(|kind| (kind, body));
            self.add_switch(slot, cases, if next == body { NONE } else { next });
        }
        Some(body as usize - 1)
    }

    fn add_switch(&mut self, slot: u8, cases: impl Iterator<Item = (u16, u32)>, failure: u32) {
        let start = self.cases.len() as u32;
        self.cases.extend(cases);
        self.steps.push(Step(Test::Switch(slot, start, self.cases.len() as u32), failure));
    }
}

/// How many of the first `siblings` one step chooses among: a single test, or different kinds of one slot.
fn count_cases(siblings: &[Branch<'_>]) -> usize {
    let is_new_case = |&at: &usize| {
        matches!((siblings[at].test, siblings[0].test), (Test::Is(a, _), Test::Is(b, _)) if a == b)
            && siblings[..at].iter().all(|earlier| earlier.test != siblings[at].test)
    };
    1 + (1..siblings.len()).take_while(is_new_case).count()
}

impl RuleSet {
    pub(crate) fn compile_pass(&self, pass: Pass, errors: &mut Vec<Diagnostic>) -> Table {
        let forms = self.forms(pass);
        self.find_overlaps(&forms, errors);
        if pass != Pass::Select {
            self.find_loops(&forms, errors);
        }
        let opcodes = &self.machine.opcodes;
        let mut trees: Vec<Vec<Branch<'_>>> = opcodes.iter().map(|_| Vec::new()).collect();
        let (mut expressions, mut all_actions) = (Expressions::default(), Vec::<Action>::new());
        let (mut rules, mut numbered) = (Vec::<RuleInfo>::new(), Vec::new());
        let mut seen = std::collections::HashSet::new();
        for form in &forms {
            let (rule, root) = (&self.rules[form.rule], form.shape.matched[0].opcode);
            let Some((mut tests, actions)) = lower(&self.machine, &form.shape, &mut expressions) else {
                errors.push(rule.error(format!("the rule needs more than {SLOTS} operands")));
                continue;
            };
            // Commuting a symmetric pattern gives the same tests again.
            if !seen.insert((form.rule, root, tests.clone())) {
                continue;
            }
            let number = numbered.iter().position(|&each| each == form.rule).unwrap_or_else(|| {
                let (name, groups) = (rule.name.clone().into(), rule.groups.join(" ").into());
                rules.push(RuleInfo { name, groups, features: form.shape.features(&self.machine) });
                numbered.push(form.rule);
                numbered.len() - 1
            });
            tests.push(Test::Apply(number as u32, all_actions.len() as u32));
            all_actions.extend(actions);
            insert(&mut trees[root], &tests, form);
        }
        let mut layout = Layout::default();
        let mut place = |tree: &Vec<Branch<'_>>| {
            let first = layout.steps.len() as u32;
            if layout.place(tree, Guard::None).is_empty() { NONE } else { first }
        };
        let roots: Vec<u32> = trees.iter().map(&mut place).collect();
        let (mut folds, mut demands) = (Vec::new(), Vec::new());
        if pass == Pass::Select {
            demands.extend(
                opcodes.iter().map(|opcode| demands_of(opcode, self.machine.word.bits(), &mut expressions)),
            );
        } else {
            let generic = opcodes.iter().take_while(|opcode| opcode.is_generic);
            folds.extend(generic.map(|opcode| fold_of(opcode).map_or(NONE, |term| expressions.add(term))));
        }
        Table {
            roots: roots.into(),
            steps: layout.steps.into(),
            cases: layout.cases.into(),
            actions: all_actions.into(),
            exprs: expressions.nodes.into(),
            folds: folds.into(),
            demands: demands.into(),
            rules: rules.into(),
        }
    }
}

/// What `opcode` makes of scalar constants, unless it takes float arithmetic to say.
fn fold_of(opcode: &Opcode) -> Option<&Term> {
    let computes = opcode.results.least() == 1 && !opcode.is_variadic() && !opcode.touches_memory;
    let value = &opcode.semantics.as_ref().filter(|_| computes && opcode.name.starts_with("G_"))?.values[0];
    (!value.has_leaf(|leaf| matches!(leaf, Term::Float(..)))).then_some(value)
}

fn demands_of(opcode: &Opcode, word: u32, expressions: &mut Expressions) -> [[u32; 3]; 2] {
    let demands = opcode.semantics.as_ref().map_or(&[][..], |semantics| &semantics.demands);
    let all = Term::binary(Operator::ZeroExtend, Term::Number(-1), Term::Number(word.into()));
    [Term::Ask(Query::Demanded, 0), all].map(|wanted| {
        let leaf =
            |leaf: &Term| if *leaf == Term::Ask(Query::Demanded, 0) { wanted.clone() } else { leaf.clone() };
        std::array::from_fn(|input| match demands.get(input).map(|term| term.map(&leaf)) {
            Some(Term::Number(bits)) if bits.trailing_ones() >= word => NONE,
            term => term.map_or(NONE, |term| expressions.add(&term)),
        })
    })
}
