//! Turns `Rule` records into [`Rule`]s, or says what is wrong with them.
//!
//! A rule is read once for each way to choose among the alternatives of its fragments.

mod apply;
mod check;
mod fragment;
mod inference;
mod matching;
mod mir_text;

use std::collections::{HashMap, HashSet};

use tilec_match_table::{Pass, Query, TypeClass, TypeSet};
use tilec_tablegen::{Diagnostic, Record, Records};

use crate::machine::{Machine, Opcode};
use crate::rule::{Alternative, Kind, Rule, Value};
use crate::syntax::{Node, Problem};
use crate::term::{Id, Term};

/// The most ways to choose among a rule's fragments.
const MAX_ALTERNATIVES: usize = 512;
/// The most forms of those, once operands are exchanged. Each is compared with all the others.
const MAX_FORMS: usize = 1024;

/// Why a choice of alternatives gave no rule.
enum Failure {
    Mistake(String),
    /// A fragment went past its depth, which is no mistake.
    TooDeep,
    /// This choice can never match, though others may.
    Impossible(Diagnostic),
}

impl From<String> for Failure {
    fn from(message: String) -> Self {
        Self::Mistake(message)
    }
}

type Reading<T> = Result<T, Failure>;

fn mistake<T>(message: impl Into<String>) -> Reading<T> {
    Err(Failure::Mistake(message.into()))
}

struct Reader<'a> {
    records: &'a Records,
    machine: &'a Machine,
    record: Record<'a>,
    rule: Alternative,
    /// The names of the rule, or of the fragment that is being read.
    scope: HashMap<String, Id>,
    /// The fragments that are being read, outermost first.
    calls: Vec<fragment::Call<'a>>,
    /// For each fragment in the order met, the alternative to take and how many there are.
    choices: Vec<(usize, usize)>,
    choices_made: usize,
    /// Types that the text gave to values.
    marks: Vec<(Id, TypeSet, Record<'a>)>,
    /// Values that the text, or a replacement, gave the same type.
    alike: Vec<(Id, Id)>,
    /// What the text called each matched instruction.
    labels: Vec<Option<&'a str>>,
}

/// Reads every rule. Errors and warnings go to `messages`.
pub fn read_rules(records: &Records, machine: &Machine, messages: &mut Vec<Diagnostic>) -> Vec<Rule> {
    let mut rules = Vec::new();
    let mut names: HashSet<String> =
        records.derived_from("GICombine").map(|each| each.name().into()).collect();
    let groups: Vec<_> = records.derived_from("GICombineGroup").collect();
    for record in records.derived_from("Rule") {
        match read_rule(records, machine, record, &groups, messages) {
            Ok(mut rule) => {
                if record.is_anonymous() {
                    rule.name = invent_name(machine, &rule.alternatives[0], &mut names);
                }
                rules.push(rule);
            }
            Err(error) => messages.push(error),
        }
    }
    rules
}

fn read_rule<'a>(
    records: &'a Records,
    machine: &'a Machine,
    record: Record<'a>,
    groups: &[Record<'a>],
    warnings: &mut Vec<Diagnostic>,
) -> Result<Rule, Diagnostic> {
    let (mut alternatives, mut choices, mut forms) = (Vec::new(), Vec::new(), 0);
    for attempt in 0.. {
        if attempt == MAX_ALTERNATIVES {
            return Err(record.error(format!("the rule has more than {MAX_ALTERNATIVES} alternatives")));
        }
        let mut reader = Reader {
            records,
            machine,
            record,
            rule: Alternative::default(),
            scope: HashMap::new(),
            calls: Vec::new(),
            choices,
            choices_made: 0,
            marks: Vec::new(),
            alike: Vec::new(),
            labels: Vec::new(),
        };
        match reader.read() {
            Ok(()) => {
                forms += reader.rule.commuted(machine).len();
                if forms > MAX_FORMS {
                    return Err(record.error(format!("the rule has more than {MAX_FORMS} commuted forms")));
                }
                alternatives.push(reader.rule);
            }
            Err(Failure::Mistake(message)) => {
                let notes = reader.calls.iter().map(|call| call.fragment.note("in this fragment"));
                return Err(notes.take(1).fold(record.error(message), Diagnostic::with));
            }
            Err(Failure::Impossible(warning)) if !warnings.contains(&warning) => warnings.push(warning),
            Err(_) => {}
        }
        // Count like an odometer: the last choice that has another alternative moves on.
        choices = reader.choices;
        while choices.pop_if(|(taken, count)| *taken + 1 == *count).is_some() {}
        let Some((taken, _)) = choices.last_mut() else { break };
        *taken += 1;
    }
    if alternatives.is_empty() {
        return Err(record.error("no alternative of the rule can match"));
    }
    let passes = record.records("Passes")?;
    let has_pass = |pass: &Pass| passes.iter().any(|each| each.string("Name") == Ok(pass.name()));
    Ok(Rule {
        name: record.name().to_owned(),
        alternatives,
        is_loaded: false,
        passes: Pass::ALL.into_iter().filter(has_pass).collect(),
        groups: groups_of(record, groups)?,
        priority: record.int("Priority")?,
        in_order: record.bit("InOrder")?,
        place: record.error(""),
    })
}

/// The names of the groups that hold `rule`, directly or not.
fn groups_of<'a>(rule: Record<'a>, groups: &[Record<'a>]) -> Result<Vec<String>, Diagnostic> {
    let (mut found, mut next) = (vec![rule], 0);
    while let Some(&member) = found.get(next) {
        next += 1;
        let named = member.records("Groups")?;
        for &group in groups {
            if !found.contains(&group)
                && (named.contains(&group) || group.records("Rules")?.contains(&member))
            {
                found.push(group);
            }
        }
    }
    Ok(found[1..].iter().map(|group| group.name().to_owned()).collect())
}

/// A name such as `add_shl_to_s2a`, with a number after it if that is taken.
fn invent_name(machine: &Machine, rule: &Alternative, taken: &mut HashSet<String>) -> String {
    let spell = |patterns: &[crate::rule::Pattern]| {
        let names = patterns.iter().map(|each| machine.opcodes[each.opcode].name.trim_start_matches("G_"));
        names.take(3).collect::<Vec<_>>().join("_").to_lowercase()
    };
    let result = if rule.built.is_empty() { "value".into() } else { spell(&rule.built) };
    let stem = format!("{}_to_{result}", spell(&rule.matched));
    let mut candidates = (1..).map(|count| if count == 1 { stem.clone() } else { format!("{stem}.{count}") });
    candidates.find(|name| taken.insert(name.clone())).unwrap_or_default()
}

impl<'a> Reader<'a> {
    fn read(&mut self) -> Reading<()> {
        let defs = self.statements(self.record, "Defs", "defs")?;
        let is_root =
            |node: &&Node<'_>| matches!(node.head, crate::syntax::Head::Def(def) if def.name() == "root");
        let [Some(root)] = defs.iter().filter(is_root).map(|node| node.name).collect::<Vec<_>>()[..] else {
            return mistake("'defs' must name exactly one root, as in '(defs root:$dst)'");
        };
        self.read_match(&self.statements(self.record, "Match", "match")?)?;
        self.order_match(root)?;
        self.read_apply(&self.statements(self.record, "Apply", "apply")?)?;
        self.keep_ordered_access();
        self.check()?;
        self.infer_types()
    }

    /// The arguments of a dag field, whose operator must be `operator`.
    fn statements(&self, record: Record<'a>, field: &str, operator: &str) -> Problem<Vec<Node<'a>>> {
        self.arguments(record.dag(field).map_err(|error| error.message)?, operator)
    }

    fn arguments(&self, dag: tilec_tablegen::Dag<'a>, operator: &str) -> Problem<Vec<Node<'a>>> {
        let node = Node::from_dag(dag)?;
        if !node.calls(operator) {
            return Err(format!("expected '({operator} ...)', found '{dag}'"));
        }
        let mut statements = Vec::new();
        for arg in node.args {
            match arg.head {
                crate::syntax::Head::Text(_) => {
                    return Err(
                        "a rule cannot hold code; use a condition, a hook or '(mir [{ ... }])'".into()
                    );
                }
                _ if arg.calls("mir") => statements.extend(mir_text::parse(self.records, &arg)?),
                _ => statements.push(arg),
            }
        }
        Ok(statements)
    }

    fn new_value(&mut self, name: &str, kind: Kind) -> Id {
        let value = Value { name: name.into(), kind, exact: None, computed: None, class: 0, given_class: 0 };
        self.rule.values.push(value);
        self.rule.values.len() - 1
    }

    /// The value of this name, which is new if the name is, or if there is none.
    fn value(&mut self, name: Option<&str>) -> Id {
        let Some(name) = name else { return self.new_value("", Kind::Register) };
        self.scope.get(name).copied().unwrap_or_else(|| {
            let id = self.new_value(name, Kind::Register);
            self.scope.insert(name.into(), id);
            id
        })
    }

    fn term(&mut self, node: &Node<'a>) -> Problem<Term> {
        Term::read(node, &mut |name| {
            let id = self.value(Some(name));
            Ok(self.rule.values[id].computed.clone().unwrap_or(Term::Ask(Query::Value, id)))
        })
    }

    fn opcode(&self, record: Record<'a>) -> Problem<(usize, &'a Opcode)> {
        let number =
            *self.machine.numbers.get(record.name()).ok_or_else(|| format!("'{record}' is no opcode"))?;
        let opcode = &self.machine.opcodes[number];
        if !opcode.is_simple {
            return Err(format!("patterns cannot use '{record}', whose operands are not fixed or typed"));
        }
        Ok((number, opcode))
    }

    /// Applies a `ValueTypes` or `GITypeOf` record to `id`.
    fn mark_type(&mut self, id: Id, mark: Record<'a>) -> Reading<()> {
        if mark.is_a("GITypeOf") {
            let name = mark.string("Name").ok().and_then(|name| name.strip_prefix('$'));
            let Some(name) = name else { return mistake("the operand of 'GITypeOf' must start with '$'") };
            let other = self.value(Some(name));
            self.alike.push((id, other));
            return Ok(());
        }
        let names = mark.strings("Names").map_err(|error| error.message)?;
        let mut types = TypeSet(0);
        for name in names {
            let class = TypeSet::ALL.iter().find(|class: &TypeClass| class.to_string() == name);
            types.0 |= TypeSet::only(class.ok_or_else(|| format!("rules cannot use the type '{name}'"))?).0;
        }
        self.check_argument_type(id, types, mark)?;
        self.marks.push((id, types, mark));
        Ok(())
    }

    /// How messages name `id`.
    fn describe(&self, id: Id) -> String {
        match &self.rule.values[id] {
            Value { name, .. } if !name.is_empty() => format!("'{name}'"),
            Value { exact: Some(number), .. } | Value { computed: Some(Term::Number(number)), .. } => {
                format!("the constant {number}")
            }
            _ => match self.rule.matched.iter().chain(&self.rule.built).find(|each| each.result == id) {
                Some(pattern) => format!("the result of '{}'", self.machine.opcodes[pattern.opcode].name),
                None => "a constant".into(),
            },
        }
    }
}

fn is_type(record: Record<'_>) -> bool {
    record.is_a("ValueTypes") || record.is_a("GITypeOf")
}

/// The operands of an instruction, and the arguments of its `MIFlags`.
fn split_flags<'n, 'a>(node: &'n Node<'a>) -> (&'n [Node<'a>], &'n [Node<'a>]) {
    match node.args.split_last() {
        Some((last, rest)) if last.calls("MIFlags") => (rest, &last.args),
        _ => (&node.args, &[]),
    }
}

/// The bit of a flag, and whether it is written as `(not FLAG)`.
fn read_flag(node: &Node<'_>) -> Problem<(i64, bool)> {
    let negated = node.calls("not");
    match (if negated { &node.exactly::<1>()?[0] } else { node }).head {
        crate::syntax::Head::Def(flag) if flag.is_a("MIFlag") => Ok((crate::term::number_of(flag)?, negated)),
        _ => Err("expected a flag such as 'NoSWrap' or '(not NoSWrap)'".into()),
    }
}

/// Checks that `node` has `expected` operands besides its flags.
fn expect_operands(node: &Node<'_>, expected: usize) -> Problem<()> {
    let args = split_flags(node).0.to_vec();
    if args.len() == expected { Ok(()) } else { Err(Node { args, ..node.clone() }.wrong_count(expected)) }
}
