//! Writes a find as rules, from the most general to the one that says only what was seen.

use std::collections::HashMap;

use tilec_mir::{Predicate, Spelled};
use tilec_rules::{InstructionSet, Role};

use crate::constants::{self, derived, numbers_in};
use crate::harvest::{Fact, Shape};
use crate::search::Find;
use crate::tree::Tree;

const INPUTS: [&str; 3] = ["$a", "$b", "$c"];
/// The most ways to compute the new constants from the old that are tried.
const MOST_FORMULAS: usize = 4;

/// Such as `add_shl_to_s2a`.
pub fn name(shape: &Shape, find: &Find, machine: &InstructionSet) -> String {
    let spell = |tree: &Tree| {
        let mut names = Vec::new();
        tree.walk(Role::Typed(0), machine, &mut |each, _| {
            if let Tree::Node { opcode, .. } = each {
                names.push(machine.opcodes[*opcode].name.trim_start_matches("G_").to_lowercase());
            }
        });
        if names.is_empty() { "value".into() } else { names.join("_") }
    };
    format!("{}_to_{}", spell(&shape.tree), spell(&find.tree))
}

pub fn variants(shape: &Shape, find: &Find, machine: &InstructionSet) -> Vec<String> {
    let (old, new) = (numbers_in(&shape.tree, machine), numbers_in(&find.tree, machine));
    let is_special = |number: &i64| number.unsigned_abs() <= 1;
    let mut choices: Vec<Vec<i64>> =
        vec![old.clone(), old.iter().copied().filter(|number| !is_special(number)).collect(), Vec::new()];
    choices.dedup();
    let mut texts = Vec::new();
    for free in choices {
        let matched: HashMap<i64, String> =
            free.iter().enumerate().map(|(index, &number)| (number, constants::name(index))).collect();
        for built in formulas(&new, &free, shape.width) {
            for conditions in guards(&free, shape.width) {
                let any_type = (!shape.is_selected).then_some(None);
                for width in any_type.into_iter().chain([Some(shape.width)]) {
                    texts.push(Writer { machine, shape, find, width, seen: Vec::new() }.rule(
                        &matched,
                        &built,
                        &conditions,
                    ));
                }
            }
        }
    }
    texts
}

/// Ways to write each of the `new` numbers, as a function of the `free` ones or else as itself.
fn formulas(new: &[i64], free: &[i64], width: u32) -> Vec<HashMap<i64, String>> {
    let (known, mut ways) = (derived(free, width), vec![HashMap::new()]);
    for &number in new {
        let functions = known.iter().filter(|each| each.0 == number).map(|each| Some(&each.1)).take(2);
        let mut options: Vec<Option<&String>> = functions.collect();
        options.insert(if number == 0 { 0 } else { options.len() }, None);
        let with = |way: &HashMap<i64, String>, text: &Option<&String>| {
            way.clone().into_iter().chain(text.map(|text| (number, text.clone()))).collect()
        };
        ways = ways
            .iter()
            .flat_map(|way| options.iter().map(move |text| with(way, text)))
            .take(MOST_FORMULAS)
            .collect();
    }
    ways
}

/// No condition on the `free` numbers, and then the usual ones that they meet.
fn guards(free: &[i64], width: u32) -> Vec<Vec<String>> {
    let those = |holds: &dyn Fn(i64) -> bool, text: &dyn Fn(String) -> String| {
        free.iter()
            .enumerate()
            .filter(|(_, number)| holds(**number))
            .map(|(index, _)| text(constants::name(index)))
            .collect::<Vec<_>>()
    };
    let powers = those(&|number| number > 1 && number.count_ones() == 1, &|name| {
        format!("(less 1, {name}), (is_power_of_two {name})")
    });
    let counts =
        those(&|number| (0..width.into()).contains(&number), &|name| format!("(is_shift_of {name}, $a)"));
    [Vec::new()].into_iter().chain([powers, counts].into_iter().filter(|list| !list.is_empty())).collect()
}

struct Writer<'a> {
    machine: &'a InstructionSet,
    shape: &'a Shape,
    find: &'a Find,
    /// The type that the rule is for, until that has been written.
    width: Option<u32>,
    /// The constants that have been named.
    seen: Vec<i64>,
}

impl Writer<'_> {
    fn rule(
        &mut self,
        matched: &HashMap<i64, String>,
        built: &HashMap<i64, String>,
        guards: &[String],
    ) -> String {
        self.width = self.width.filter(|_| !self.shape.is_selected || self.find.tree.size() == 0);
        let from = self.operand(&self.shape.tree, Role::Typed(0), matched, true);
        let from = from.strip_prefix("(once ").and_then(|inner| inner.strip_suffix(')')).unwrap_or(&from);
        let to = self.operand(&self.find.tree, Role::Typed(0), built, false);
        let to = if self.find.tree.size() == 0 { format!("(value {to})") } else { to };
        let facts = self.find.facts.iter().zip(INPUTS).filter_map(|(fact, input)| match fact {
            Fact::Nothing => None,
            Fact::FitsUnsigned(bits) => Some(format!("(fits_unsigned {input}, {bits})")),
            Fact::FitsSigned(bits) => Some(format!("(fits_signed {input}, {bits})")),
        });
        let conditions: Vec<String> = guards.iter().cloned().chain(facts).collect();
        let when =
            if conditions.is_empty() { String::new() } else { format!(", (when {})", conditions.join(", ")) };
        format!("{}<{from}, {to}{when}>", if self.shape.is_selected { "Pat" } else { "Rewrite" })
    }

    fn operand(&mut self, tree: &Tree, role: Role, names: &HashMap<i64, String>, is_matched: bool) -> String {
        match *tree {
            Tree::Input(index) => {
                self.width.take().map_or(String::new(), |width| format!("s{width}:")) + INPUTS[index]
            }
            Tree::Number(test) if role == Role::Predicate => Predicate::ALL[test as usize].name().into(),
            Tree::Number(number) => match names.get(&number) {
                Some(name) if is_matched && !self.seen.contains(&number) => {
                    self.seen.push(number);
                    format!("imm:{name}")
                }
                Some(text) => text.clone(),
                None if number > 255 => format!("{number:#x}"),
                None => number.to_string(),
            },
            Tree::Node { opcode, ref inputs, dies } => {
                let opcode = &self.machine.opcodes[opcode];
                let operands = inputs
                    .iter()
                    .zip(opcode.inputs.iter())
                    .map(|(input, role)| self.operand(input, role, names, is_matched));
                let text = format!("({} {})", opcode.name, operands.collect::<Vec<_>>().join(", "));
                // A replacement with no instruction gains even if all else stays.
                if dies && self.find.tree.size() > 0 { format!("(once {text})") } else { text }
            }
        }
    }
}
