//! Turns `Rule` records into [`Rule`]s, or says what is wrong with them.
//!
//! A rule is read once for each way to choose among the alternatives of its fragments.

mod apply;
mod banks;
mod check;
mod fragment;
mod inference;
mod matching;
mod mir_text;
mod operands;

use std::cell::Cell;
use std::collections::{HashMap, HashSet};

use tilec_match_table::{Pass, Query, TypeSet};
use tilec_tablegen::{Diagnostic, Place, Record, Records};

use crate::machine::{InstructionSet, Opcode, bank_number, named_types};
use crate::rule::{Alternative, Kind, Rule, RuleOperand};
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
    machine: &'a InstructionSet,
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
    /// Constants that a fragment works out from those that it matches.
    derived: Vec<(Id, Term)>,
    /// Where each value was last mentioned.
    places: Vec<Option<Place<'a>>>,
    /// What a mistake would be about: the node being read, or the value that its message names.
    focus: Cell<Option<Place<'a>>>,
}

/// Reads every rule. Errors and warnings go to `messages`.
pub fn read_rules(records: &Records, machine: &InstructionSet, messages: &mut Vec<Diagnostic>) -> Vec<Rule> {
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
    machine: &'a InstructionSet,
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
            derived: Vec::new(),
            places: Vec::new(),
            focus: Cell::new(None),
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
                return Err(notes.take(1).fold(reader.error(message), Diagnostic::with));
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
        is_beyond_solver: record.bit("BeyondSolver")?,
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
fn invent_name(machine: &InstructionSet, rule: &Alternative, taken: &mut HashSet<String>) -> String {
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
        self.settle_derived();
        self.focus.set(None);
        self.order_match(root)?;
        self.read_apply(&self.statements(self.record, "Apply", "apply")?)?;
        self.focus.set(None);
        self.keep_ordered_access();
        self.require_predicates().map_err(|error| error.message)?;
        self.check()?;
        self.require_banks();
        self.infer_types()
    }

    /// An error at the part of the rule that is in focus. A part that came from another file is no help.
    fn error(&self, message: String) -> Diagnostic {
        let error = self.record.error(message);
        match self.focus.get().filter(|place| place.location().0 == self.record.location().0) {
            Some(place) => place.locate(error),
            None => error,
        }
    }

    fn look_at(&self, node: &Node<'a>) {
        self.focus.set(node.place.or(self.focus.get()));
    }

    /// Notes that `node` mentions `id`.
    fn mention(&mut self, id: Id, node: &Node<'a>) -> Id {
        self.places[id] = node.place.or(self.places[id]);
        id
    }

    fn require_predicates(&mut self) -> Result<(), Diagnostic> {
        for predicate in self.record.records("Predicates")? {
            let mask = |field| -> Result<i64, Diagnostic> {
                let (wanted, all) = (predicate.records(field)?, self.records.derived_from("Feature"));
                Ok(all.enumerate().map(|(bit, each)| i64::from(wanted.contains(&each)) << bit).sum())
            };
            let (with, without) = (mask("With")?, mask("Without")?);
            self.rule
                .conditions
                .push(Term::Ask(Query::Features, self.rule.root()).has_bits(with | without, with));
        }
        Ok(())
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
        let name = name.into();
        self.rule.values.push(RuleOperand {
            name,
            kind,
            exact: None,
            computed: None,
            base: None,
            class: 0,
            given_class: 0,
        });
        self.places.push(self.focus.get());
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
        self.look_at(node);
        Term::read(node, &mut |name| {
            let id = self.value(Some(name));
            self.places[id] = node.place_of(name).or(self.places[id]);
            Ok(self.rule.values[id].computed.clone().unwrap_or(Term::Ask(Query::Value, id)))
        })
    }

    fn opcode(&self, record: Record<'a>) -> Problem<(usize, &'a Opcode)> {
        let number =
            *self.machine.numbers.get(record.name()).ok_or_else(|| format!("'{record}' is no opcode"))?;
        let opcode = &self.machine.opcodes[number];
        if !opcode.is_usable() {
            return Err(format!("patterns cannot use '{record}', whose operands are not fixed or typed"));
        }
        Ok((number, opcode))
    }

    /// Applies a `ValueTypes`, `GITypeOf` or `RegisterBank` record to `id`.
    fn mark_type(&mut self, id: Id, mark: Record<'a>) -> Reading<()> {
        if mark.is_a("GITypeOf") {
            let name = mark.string("Name").ok().and_then(|name| name.strip_prefix('$'));
            let Some(name) = name else { return mistake("the operand of 'GITypeOf' must start with '$'") };
            let other = self.value(Some(name));
            self.alike.push((id, other));
            return Ok(());
        }
        if mark.is_a("RegisterBank") {
            self.require_bank(id, Term::Number(bank_number(self.records, mark) as i64));
            return Ok(());
        }
        let types = named_types(mark).map_err(|error| error.message)?;
        self.check_argument_type(id, types, mark)?;
        self.marks.push((id, types, mark));
        Ok(())
    }

    /// How messages name `id`. They then point at it too.
    fn describe(&self, id: Id) -> String {
        self.focus.set(self.places[id].or(self.focus.get()));
        match &self.rule.values[id] {
            RuleOperand { name, .. } if !name.is_empty() => format!("'{name}'"),
            RuleOperand { exact: Some(number), .. }
            | RuleOperand { computed: Some(Term::Number(number)), .. } => {
                format!("the constant {number}")
            }
            _ => {
                match self.rule.matched.iter().chain(&self.rule.built).find(|each| each.results.contains(&id))
                {
                    Some(pattern) => format!("the result of '{}'", self.machine.opcodes[pattern.opcode].name),
                    None => "a constant".into(),
                }
            }
        }
    }
}

fn is_type(record: Record<'_>) -> bool {
    record.is_a("ValueTypes") || record.is_a("GITypeOf") || record.is_a("RegisterBank")
}
