//! The prover against the reference interpreter, on random rules over integers small enough to try them all.
//!
//! Only rules that are right for plain numbers are kept, so that poison, flags and undefined behaviour decide.

use std::collections::HashMap;

use tilec::Source;
use tilec_interpreter::{Promises, interpret};
use tilec_rules::{Prover, RuleSet, Sampler, Verdict};

const RULES: usize = 150;
/// Few wholly random rules are right for plain numbers, so the kinds that always are must be drawn seldom.
const KINDS: usize = 50;
const WRAPS: &[(&str, &str)] = &[("nsw", "NoSWrap"), ("nuw", "NoUWrap")];
const EXACT: &[(&str, &str)] = &[("exact", "IsExact")];
/// Each operation, with its flags as LLVM IR and as rules spell them. `select` chooses by `ult`, on four operands.
const OPERATIONS: [(&str, &[(&str, &str)]); 15] = [
    ("add", WRAPS),
    ("sub", WRAPS),
    ("mul", WRAPS),
    ("shl", WRAPS),
    ("lshr", EXACT),
    ("ashr", EXACT),
    ("udiv", EXACT),
    ("sdiv", EXACT),
    ("urem", &[]),
    ("srem", &[]),
    ("and", &[]),
    ("or", &[("disjoint", "Disjoint")]),
    ("xor", &[]),
    ("select", &[]),
    ("select", &[]),
];

/// A number, or poison.
type Value = Option<u8>;
#[derive(Clone, Copy, Debug, PartialEq)]
struct Undefined;

#[derive(Clone)]
enum Operand {
    Input(usize),
    Number(u8),
    Node(usize),
}

struct Node {
    operation: usize,
    operands: Vec<Operand>,
}

struct RandomRule {
    width: u32,
    /// The matched instructions, with the root last among them, and then any that is built.
    nodes: Vec<Node>,
    root: usize,
    built_flags: usize,
    replacement: Operand,
}

type Question = (u32, usize, usize, Vec<Value>);

/// Asks the interpreter about single instructions, each only once.
#[derive(Default)]
struct Oracle(HashMap<Question, Result<Value, Undefined>>);

impl Oracle {
    fn run(
        &mut self,
        width: u32,
        operation: usize,
        flags: usize,
        inputs: Vec<Value>,
    ) -> Result<Value, Undefined> {
        let (name, known) = OPERATIONS[operation];
        if let [a, b, chosen, other] = inputs[..] {
            let test = self.ask(width, operation, 0, vec![a, b], |x| {
                format!("%t = icmp ult i{width} {}, {}\n%r = zext i1 %t to i{width}", x[0], x[1])
            })?;
            let select = |x: &[String]| {
                format!(
                    "%t = trunc i{width} {} to i1\n%r = select i1 %t, i{width} {}, i{width} {}",
                    x[0], x[1], x[2]
                )
            };
            return self.ask(width, operation, 0, vec![test, chosen, other], select);
        }
        let words = chosen_flags(known, flags).map(|flag| flag.0).collect::<Vec<_>>().join(" ");
        self.ask(width, operation, flags, inputs, |x| {
            format!("%r = {name} {words} i{width} {}, {}", x[0], x[1])
        })
    }

    fn ask(
        &mut self,
        width: u32,
        operation: usize,
        flags: usize,
        inputs: Vec<Value>,
        body: impl Fn(&[String]) -> String,
    ) -> Result<Value, Undefined> {
        *self.0.entry((width, operation, flags, inputs)).or_insert_with_key(|(.., inputs)| {
            let spelled: Vec<_> = inputs
                .iter()
                .map(|input| input.map_or("poison".into(), |number| number.to_string()))
                .collect();
            let text = format!(
                "define i32 @main() {{\n{}\n%s = zext i{width} %r to i32\nret i32 %s\n}}",
                body(&spelled)
            );
            match interpret(&text, Promises::Enforce, 10) {
                Ok(run) => Ok(Some(run.status)),
                Err(stop) if stop.message == "`@main` returns poison" => Ok(None),
                Err(_) if text.contains("div ") || text.contains("rem ") => Err(Undefined),
                Err(stop) => panic!("{}, in {text}", stop.message),
            }
        })
    }
}

fn chosen_flags<T>(known: &[T], flags: usize) -> impl Iterator<Item = &T> {
    known.iter().enumerate().filter(move |(bit, _)| flags >> bit & 1 == 1).map(|(_, flag)| flag)
}

impl RandomRule {
    fn draw(sampler: &mut Sampler) -> Self {
        let width = [2, 2, 2, 4][sampler.below(4)];
        let mut rule =
            Self { width, nodes: Vec::new(), root: 0, built_flags: 0, replacement: Operand::Number(0) };
        let kind = sampler.below(KINDS);
        let first = rule.grow(&mut if kind == 0 { 0 } else { 2 }, sampler);
        rule.root = rule.nodes.len() - 1;
        let (operation, operands) = (rule.nodes[rule.root].operation, rule.nodes[rule.root].operands.clone());
        if kind == 0 {
            // A choice between two equal instructions becomes one of them.
            let choices = vec![Operand::Input(0), Operand::Input(1), first.clone(), Operand::Node(1)];
            rule.nodes.extend([
                Node { operation, operands },
                Node { operation: OPERATIONS.len() - 1, operands: choices },
            ]);
            return Self { root: 2, replacement: first, ..rule };
        }
        if kind == 1 {
            // The root is built again, with any flags.
            rule.nodes.push(Node { operation, operands });
            let built_flags = sampler.below(1 << OPERATIONS[operation].1.len());
            return Self { built_flags, replacement: Operand::Node(rule.root + 1), ..rule };
        }
        let seen: Vec<_> = rule.nodes.iter().flat_map(|node| node.operands.clone()).collect();
        let pick = |sampler: &mut Sampler| seen[sampler.below(seen.len())].clone();
        rule.replacement = pick(sampler);
        if sampler.below(3) > 0 {
            let operation = sampler.below(OPERATIONS.len() - 2);
            rule.built_flags = sampler.below(1 << OPERATIONS[operation].1.len()) * sampler.below(2);
            rule.nodes.push(Node { operation, operands: vec![pick(sampler), pick(sampler)] });
            rule.replacement = Operand::Node(rule.root + 1);
        }
        rule
    }

    /// Adds an instruction, and up to `spare` more that feed it.
    fn grow(&mut self, spare: &mut usize, sampler: &mut Sampler) -> Operand {
        let operation = sampler.below(OPERATIONS.len());
        let mut operands = Vec::new();
        for _ in 0..if OPERATIONS[operation].0 == "select" { 4 } else { 2 } {
            operands.push(match sampler.below(6) {
                0..3 if *spare > 0 => {
                    *spare -= 1;
                    self.grow(spare, sampler)
                }
                5 => Operand::Number([0, 1, 2, (1 << self.width) - 1][sampler.below(4)]),
                _ => Operand::Input(sampler.below(3) / 2),
            });
        }
        self.nodes.push(Node { operation, operands });
        Operand::Node(self.nodes.len() - 1)
    }

    /// Whether the replacement refines the match, unless the match is undefined. `flags` has two bits for each node.
    fn refines(&self, inputs: [Value; 2], flags: usize, oracle: &mut Oracle) -> Option<bool> {
        let mut values = Vec::new();
        let read = |operand: &Operand, values: &[Value]| match *operand {
            Operand::Input(index) => inputs[index],
            Operand::Number(number) => Some(number),
            Operand::Node(index) => values[index],
        };
        for (index, node) in self.nodes.iter().enumerate() {
            let own = flags >> (2 * index) & !(!0 << OPERATIONS[node.operation].1.len());
            match oracle.run(
                self.width,
                node.operation,
                own,
                node.operands.iter().map(|each| read(each, &values)).collect(),
            ) {
                Ok(value) => values.push(value),
                Err(Undefined) => return (index > self.root).then_some(false),
            }
        }
        Some(values[self.root].is_none() || values[self.root] == read(&self.replacement, &values))
    }

    /// Whether it refines for all inputs, where the match is defined for any.
    fn holds(&self, with_poison: bool, flags: usize, oracle: &mut Oracle) -> Option<bool> {
        let values = || (0..1 << self.width).rev().map(Some).chain(with_poison.then_some(None));
        let mut verdicts = values()
            .flat_map(|a| values().map(move |b| [a, b]))
            .filter_map(|inputs| self.refines(inputs, flags, oracle));
        Some(verdicts.next()? && verdicts.all(|refines| refines))
    }

    fn holds_with(&self, matched_flags: usize, oracle: &mut Oracle) -> bool {
        self.holds(true, matched_flags | self.built_flags << (2 * (self.root + 1)), oracle) != Some(false)
    }

    fn spell(&self, operand: &Operand, is_matched: bool) -> String {
        let ty = format!("narrow{}", self.width);
        let index = match *operand {
            Operand::Input(index) => return format!("{ty}:$x{index}"),
            Operand::Number(number) => return format!("({ty} {number})"),
            Operand::Node(index) if !is_matched && index <= self.root => return format!("{ty}:$n{index}"),
            Operand::Node(index) => index,
        };
        let (name, known) = OPERATIONS[self.nodes[index].operation];
        let mut operands: Vec<_> =
            self.nodes[index].operands.iter().map(|each| self.spell(each, is_matched)).collect();
        if name == "select" {
            let test = format!("(s1 (G_ICMP ult, {}, {}))", operands[0], operands[1]);
            operands.splice(..2, [test]);
        }
        if !is_matched && self.built_flags != 0 {
            operands.push(format!(
                "(MIFlags {})",
                chosen_flags(known, self.built_flags).map(|flag| flag.1).collect::<Vec<_>>().join(", ")
            ));
        }
        let label = if index < self.root { format!(":$n{index}") } else { String::new() };
        format!("(G_{}{label} {})", name.to_uppercase(), operands.join(", "))
    }

    fn text(&self) -> String {
        let to = self.spell(&self.replacement, false);
        let to = if to.starts_with('(') { to } else { format!("(value {to})") };
        format!("Rewrite<{}, {to}>", self.spell(&Operand::Node(self.root), true))
    }
}

#[test]
fn the_prover_agrees() {
    let (mut sampler, mut oracle, mut drawn) = (Sampler(11), Oracle::default(), Vec::new());
    let (mut right, mut wrong_by_flags) = (0, 0);
    while drawn.len() < RULES {
        let rule = RandomRule::draw(&mut sampler);
        if rule.holds(false, 0, &mut oracle) == Some(true) {
            let holds_plainly = rule.holds_with(0, &mut oracle);
            let counts =
                || rule.nodes[..=rule.root].iter().map(|node| OPERATIONS[node.operation].1.len()).enumerate();
            let possible: usize = counts().map(|(index, count)| !(!0 << count) << (2 * index)).sum();
            let is_right = holds_plainly
                && (1..=possible)
                    .filter(|flags| flags & !possible == 0)
                    .all(|flags| rule.holds_with(flags, &mut oracle));
            right += usize::from(is_right);
            wrong_by_flags += usize::from(holds_plainly && !is_right);
            drawn.push((rule.text(), is_right));
        }
    }
    assert!(
        right >= 20 && RULES - right >= 10 && wrong_by_flags >= 4,
        "{right} are right, and {wrong_by_flags} wrong by flags alone"
    );

    let mut text = String::from("def narrow2 : ValueTypes<[\"s2\"]>;\ndef narrow4 : ValueTypes<[\"s4\"]>;\n");
    text.extend(
        drawn.iter().enumerate().map(|(index, (rule, _))| format!("def random{index:03} : {rule};\n")),
    );
    let library = tilec::backend("tile64").unwrap().rules();
    let set = RuleSet::read_well_formed(library.files, library.definitions, Source::new("random.td", text))
        .unwrap();
    assert_eq!(set.rules.len(), RULES);
    let mut prover = Prover::new(true);
    for (rule, (text, is_right)) in set.rules.iter().zip(&drawn) {
        match prover.check(&set, rule) {
            Verdict::Proved => assert!(is_right, "a false proof of {text}"),
            Verdict::Refuted(error) => assert!(!is_right, "a false refutation of {text}\n{error}"),
            Verdict::Tested if !prover.has_solver() => {}
            other => panic!("{text} is {other:?}"),
        }
    }
}
