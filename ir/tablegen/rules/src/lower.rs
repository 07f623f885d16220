//! Turns one form of a rule into a straight line of tests, and the actions that follow them.
//!
//! Slots are numbered in the order that tests fill them, so two forms whose tests start alike agree
//! on what those slots hold, and the decision tree can share that start.

use std::collections::HashMap;

use tilec_match_table::{Action, Expr, Operator, Query, SLOTS, Test, TypeClass, TypeOf, kind};

use crate::machine::InstructionSet;
use crate::rule::{Alternative, Kind, Outcome, Pattern};
use crate::term::{Id, Term};

/// The expressions of a table, each stored once.
#[derive(Default)]
pub struct Expressions {
    pub nodes: Vec<Expr>,
    known: HashMap<Expr, u32>,
}

impl Expressions {
    /// Stores `term`, whose values are slots.
    pub fn add(&mut self, term: &Term) -> u32 {
        let node = match term {
            Term::Number(number) => Expr::Number(*number),
            Term::Ask(query, slot) => Expr::Ask(*query, *slot as u8),
            Term::Binary(operator, both) => Expr::Binary(*operator, self.add(&both[0]), self.add(&both[1])),
            Term::IfElse(all) => Expr::IfElse(self.add(&all[0]), self.add(&all[1]), self.add(&all[2])),
            // Only scalar constants are folded, and those are not poison.
            Term::IsPoison(_) | Term::Arbitrary => Expr::Number(0),
            Term::Float(..) => unreachable!("neither rules nor folds have float arithmetic"),
        };
        *self.known.entry(node).or_insert_with(|| {
            self.nodes.push(node);
            self.nodes.len() as u32 - 1
        })
    }
}

struct Lowering<'a> {
    machine: &'a InstructionSet,
    shape: &'a Alternative,
    expressions: &'a mut Expressions,
    slots: Vec<Option<u8>>,
    next_slot: usize,
    tests: Vec<Test>,
}

/// The tests and actions of `shape`, unless it needs more slots than there are.
pub fn lower(
    machine: &InstructionSet,
    shape: &Alternative,
    expressions: &mut Expressions,
) -> Option<(Vec<Test>, Vec<Action>)> {
    let matched = shape.matched.iter().map(|each| each.inputs.len() + each.results.len());
    if matched.chain(shape.built.iter().map(|each| each.results.len())).sum::<usize>() >= SLOTS {
        return None;
    }
    let slots = vec![None; shape.values.len()];
    let mut lowering = Lowering { machine, shape, expressions, slots, next_slot: 1, tests: Vec::new() };
    lowering.slots[shape.root()] = Some(0);
    // The interpreter puts the root's inputs straight after it.
    lowering.next_slot += shape.matched[0].inputs.len();
    lowering.test_results(0, &shape.matched[0]);
    lowering.test_inputs(1, &shape.matched[0]);
    lowering.test_types();
    lowering.test_conditions();
    let actions = lowering.actions();
    Some((lowering.tests, actions))
}

impl Lowering<'_> {
    fn slot(&self, id: Id) -> u8 {
        self.slots[id].expect("reading has checked that every value is bound before it is used")
    }

    /// Puts `id` in `slot`, or tests that it is there too. Returns whether it is new.
    fn bind(&mut self, id: Id, slot: u8) -> bool {
        let earlier = *self.slots[id].get_or_insert(slot);
        self.tests.extend((earlier != slot).then_some(Test::Same(earlier, slot)));
        earlier == slot
    }

    /// Tests how many operands the instruction of `slot` has, and which of its results is which.
    fn test_results(&mut self, slot: u8, pattern: &Pattern) {
        let (opcode, count) = (&self.machine.opcodes[pattern.opcode], pattern.results.len());
        if opcode.is_variadic() {
            self.tests.push(Test::Counts(slot, count as u8, pattern.inputs.len() as u8));
        }
        if count > 1 {
            let first = self.next_slot as u8;
            self.next_slot += count;
            self.tests.push(Test::Results(slot, first));
            for (&id, place) in pattern.results.iter().zip(first..).skip(usize::from(slot == 0)) {
                self.bind(id, place);
            }
        }
    }

    fn test_inputs(&mut self, first: usize, pattern: &Pattern) {
        // A comparison's test and the constants on the right rule out the most.
        let mut order: Vec<usize> = (0..pattern.inputs.len()).rev().collect();
        order.sort_by_key(|&at| self.shape.values[pattern.inputs[at]].kind != Kind::Predicate);
        let mut nested = Vec::new();
        for at in order {
            let (id, slot) = (pattern.inputs[at], (first + at) as u8);
            if !self.bind(id, slot) {
                continue;
            }
            let value = &self.shape.values[id];
            match (value.kind, value.exact) {
                (Kind::Predicate, Some(test)) => {
                    self.tests.push(Test::Is(slot, kind::PREDICATE + test as u16))
                }
                (Kind::Address, _) => self.tests.push(Test::Is(slot, kind::ADDRESS)),
                (Kind::Undef, _) => self.tests.push(Test::Is(slot, kind::UNDEF)),
                (Kind::Integer | Kind::Literal, exact) => {
                    let is_splat = value.kind == Kind::Integer && self.shape.types_of(id).has_vectors();
                    self.tests.push(if is_splat { Test::Splat(slot) } else { Test::Is(slot, kind::INTEGER) });
                    self.tests.extend(exact.map(|number| Test::Equals(slot, number)));
                }
                _ => {}
            }
            if let Some(definition) = self.shape.definition(id) {
                self.tests.push(Test::Is(slot, definition.opcode as u16));
                self.test_results(slot, definition);
                nested.push((slot, definition));
            }
        }
        for (slot, definition) in nested {
            let first = self.next_slot;
            self.next_slot += definition.inputs.len();
            self.tests.push(Test::Enter(slot, first as u8));
            self.test_inputs(first, definition);
        }
    }

    /// The matched registers, in the order of their slots.
    fn typed_values(&self) -> Vec<Id> {
        let is_typed = |&id: &Id| self.slots[id].is_some() && self.shape.values[id].kind.is_typed();
        let mut ids: Vec<Id> = (0..self.slots.len()).filter(is_typed).collect();
        ids.sort_by_key(|&id| self.slots[id]);
        ids
    }

    fn test_types(&mut self) {
        let (ids, values) = (self.typed_values(), &self.shape.values);
        for (index, &id) in ids.iter().enumerate() {
            if ids[..index].iter().any(|&other| values[other].given_class == values[id].given_class) {
                continue;
            }
            self.tests.push(
                match ids[..index].iter().find(|&&other| values[other].class == values[id].class) {
                    Some(&other) => Test::SameType(self.slot(other), self.slot(id)),
                    None => Test::Type(self.slot(id), self.shape.types_of(id)),
                },
            );
        }
    }

    fn test_conditions(&mut self) {
        for condition in &self.shape.conditions {
            self.test_condition(&self.on_slots(condition));
        }
        self.tests.extend(self.shape.companions.iter().map(|&opcode| Test::AlsoComputed(opcode as u16)));
        for value in &self.shape.values {
            if let (Some(base), Some(offset)) = (value.base, &value.computed) {
                let test = Test::CanOffset(self.slot(base), self.expression(offset));
                self.tests.push(test);
            }
        }
        // Otherwise a matched load stays where it is, and is only a value.
        if self.shape.built.iter().chain(&self.shape.matched[..1]).any(|each| self.touches_memory(each)) {
            let loads = self.shape.matched[1..].iter().filter(|each| self.touches_memory(each));
            let tests: Vec<_> = loads.map(|load| Test::SafeToFold(self.slot(load.result()))).collect();
            self.tests.extend(tests);
        }
    }

    fn test_condition(&mut self, term: &Term) {
        let test = match term {
            Term::Number(1) => return,
            Term::IfElse(all) if all[2] == Term::Number(0) => {
                return all[..2].iter().for_each(|each| self.test_condition(each));
            }
            _ => as_bounds(term).unwrap_or_else(|| Test::Holds(self.expressions.add(term))),
        };
        let is_new = !self.tests.contains(&test);
        match (self.tests.last_mut(), test) {
            (
                Some(Test::Within(query, slot, least, most)),
                Test::Within(same_query, same_slot, low, high),
            ) if (*query, *slot) == (same_query, same_slot) => {
                (*least, *most) = (low.max(*least), high.min(*most))
            }
            _ if is_new => self.tests.push(test),
            _ => {}
        }
    }

    fn touches_memory(&self, pattern: &Pattern) -> bool {
        self.machine.opcodes[pattern.opcode].touches_memory
    }

    fn expression(&mut self, term: &Term) -> u32 {
        self.expressions.add(&self.on_slots(term))
    }

    /// `term` with slots in place of values, and numbers in place of the widths that are fixed.
    fn on_slots(&self, term: &Term) -> Term {
        let width = |query: Query, id: Id| {
            let of = if query == Query::Width { TypeClass::bits } else { TypeClass::lane_bits };
            let mut widths = self.shape.types_of(id).iter().map(|class| i64::from(of(class)));
            widths
                .next()
                .filter(|&first| self.shape.values[id].kind.is_typed() && widths.all(|each| each == first))
        };
        term.map(&|leaf| match *leaf {
            Term::Ask(query @ (Query::Width | Query::LaneWidth), id) if let Some(bits) = width(query, id) => {
                Term::Number(bits)
            }
            Term::Ask(query, id) => Term::Ask(query, self.slot(id).into()),
            _ => leaf.clone(),
        })
    }

    fn type_of(&self, id: Id) -> TypeOf {
        let class = self.shape.values[id].class;
        let like = self.typed_values().into_iter().find(|&other| self.shape.values[other].class == class);
        match (like, self.shape.types[class].iter().next()) {
            (Some(other), _) => TypeOf::Slot(self.slot(other)),
            (None, class) => TypeOf::Class(class.expect("no set of types is empty")),
        }
    }

    fn push(&mut self, id: Id) -> Action {
        let value = &self.shape.values[id];
        let Some(term) = &value.computed else { return Action::Push(self.slot(id)) };
        let expression = self.expression(term);
        match value.kind {
            _ if let Some(base) = value.base => Action::PushAddress(self.slot(base), expression),
            Kind::Literal => Action::PushImmediate(expression),
            Kind::Predicate => Action::PushPredicate(expression),
            _ => Action::PushConstant(self.type_of(id), expression),
        }
    }

    fn actions(&mut self) -> Vec<Action> {
        let (shape, mut actions) = (self.shape, Vec::new());
        for pattern in &shape.built {
            for &result in pattern.results.iter().filter(|&&id| !shape.binds(id)) {
                actions.push(Action::Temporary(self.next_slot as u8, self.type_of(result)));
                self.slots[result] = Some(self.next_slot as u8);
                self.next_slot += 1;
            }
            actions.extend(pattern.inputs.iter().map(|&id| self.push(id)).collect::<Vec<_>>());
            if self.machine.opcodes[pattern.opcode].has_result() {
                actions.extend(pattern.results.iter().map(|&id| Action::Define(self.slot(id))));
            }
            actions.push(Action::Build(pattern.opcode as u16));
            actions.extend(pattern.flags.as_ref().map(|flags| Action::SetFlags(self.expression(flags))));
            if self.touches_memory(pattern) {
                let source = shape.matched.iter().find(|each| self.touches_memory(each));
                actions.extend(source.map(|source| Action::CopyAccess(self.slot(source.result()))));
            }
            if let Some([offset, size]) = &pattern.part {
                actions.push(Action::NarrowAccess(self.expression(offset), self.expression(size)));
            }
        }
        for &(result, id) in &shape.forwarded {
            actions.extend([self.push(id), Action::Forward(self.slot(result))]);
        }
        match shape.outcome {
            Outcome::Replace(id) => actions.extend([self.push(id), Action::Replace]),
            Outcome::Hook(hook) => actions.insert(0, Action::Call(hook)),
            Outcome::Rebuild | Outcome::Erase => {}
        }
        actions.push(Action::Done);
        actions
    }
}

/// The [`Test::Within`] that says what `term` does. Its bound of `i32::MIN` or `i32::MAX` is no bound.
fn as_bounds(term: &Term) -> Option<Test> {
    let bound =
        |number: i64| i32::try_from(number).ok().filter(|&number| number != i32::MIN && number != i32::MAX);
    let (query, slot, least, most) = match *term {
        Term::Ask(query @ (Query::HasOneUse | Query::InSameBlock), slot) => (query, slot, 1, 1),
        Term::Binary(operator, ref both) => match (operator, &**both) {
            (Operator::Equal, &[Term::Ask(query, slot), Term::Number(n)]) => {
                (query, slot, bound(n)?, bound(n)?)
            }
            (Operator::AtMost, &[Term::Ask(query, slot), Term::Number(n)]) => {
                (query, slot, i32::MIN, bound(n)?)
            }
            (Operator::AtMost, &[Term::Number(n), Term::Ask(query, slot)]) => {
                (query, slot, bound(n)?, i32::MAX)
            }
            _ => return None,
        },
        _ => return None,
    };
    Some(Test::Within(query, slot as u8, least, most))
}
