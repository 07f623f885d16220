//! Ordered sets of defs, written as dags such as `(sub (sequence "R%u", 0, 7), R3)`.

use std::collections::{HashMap, HashSet};
use std::fmt::Write;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Dag, Record, Records, Value};

type Members<'a> = Result<Vec<Record<'a>>, Diagnostic>;

/// The members of each def of the class `Set`, which lists them in its field `Elements`.
pub fn print_sets(records: &Records) -> Result<String, Diagnostic> {
    // A def can only name earlier defs, so the sets in a set are known before it is reached.
    let mut known = HashMap::new();
    for set in records.derived_from("Set") {
        let members = Evaluator { records, known: &known, set }.members(set.value("Elements")?)?;
        known.insert(set, members);
    }
    let mut sorted: Vec<_> = known.into_iter().collect();
    sorted.sort_by_cached_key(|(set, _)| natural_order(set.name()));
    let mut out = String::new();
    for (set, members) in sorted {
        let _ = writeln!(
            out,
            "{set} = [{} ]",
            members.iter().map(|member| format!(" {member}")).collect::<String>()
        );
    }
    Ok(out)
}

/// The names of the defs of `class`, on one line.
pub fn print_enums(records: &Records, class: &str) -> Result<String, Diagnostic> {
    records.class(class).ok_or_else(|| Diagnostic::error(format!("there is no class named '{class}'")))?;
    let mut names: Vec<_> = records.derived_from(class).map(Record::name).collect();
    names.sort_by_cached_key(|name| natural_order(name));
    Ok(names.into_iter().flat_map(|name| [name, ", "]).chain(["\n"]).collect())
}

/// Sorts `R9` before `R10`: a run of digits counts by its length first.
fn natural_order(name: &str) -> Vec<(u8, usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|first, second| first.is_ascii_digit() && second.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { b'0' } else { run[0] }, run.len(), run)).collect()
}

struct Evaluator<'a, 'k> {
    records: &'a Records,
    known: &'k HashMap<Record<'a>, Vec<Record<'a>>>,
    set: Record<'a>,
}

impl<'a> Evaluator<'a, '_> {
    fn members(&self, value: Value<'a>) -> Members<'a> {
        match value {
            Value::Record(record) if record.is_a("Set") => {
                Ok(self.known.get(&record).cloned().unwrap_or_default())
            }
            Value::Record(record) => Ok(vec![record]),
            Value::List(list) => self.union(list.iter()),
            Value::Dag(dag) => self.operation(dag),
            _ => Err(self.set.error(format!("{value} is not a set"))),
        }
    }

    fn union(&self, values: impl IntoIterator<Item = Value<'a>>) -> Members<'a> {
        Ok(distinct(
            values.into_iter().map(|value| self.members(value)).collect::<Result<Vec<_>, _>>()?.concat(),
        ))
    }

    fn operation(&self, dag: Dag<'a>) -> Members<'a> {
        let invalid = || self.set.error(format!("{dag} is not a valid set operation"));
        let args: Vec<_> = dag.args().map(|arg| arg.value).collect();
        match (dag.operator_name().unwrap_or_default(), &args[..]) {
            ("add", _) => self.union(args),
            (operator @ "sub", &[first, _, ..]) | (operator @ "and", &[first, _]) => {
                let others: HashSet<_> = self.union(args[1..].iter().copied())?.into_iter().collect();
                Ok(self
                    .members(first)?
                    .into_iter()
                    .filter(|member| others.contains(member) == (operator == "and"))
                    .collect())
            }
            ("interleave", _) => {
                let sets = args.iter().map(|&arg| self.members(arg)).collect::<Result<Vec<_>, _>>()?;
                let longest = sets.iter().map(Vec::len).max().unwrap_or(0);
                Ok(distinct(
                    (0..longest).flat_map(|index| sets.iter().filter_map(move |set| set.get(index).copied())),
                ))
            }
            ("sequence", &[Value::String(format), Value::Int(from), Value::Int(to), ref step @ ..]) => {
                let step = match step {
                    [] => 1,
                    &[Value::Int(step)] if step != 0 => step.unsigned_abs(),
                    _ => return Err(invalid()),
                };
                let format = format.replace("%d", "%u");
                let count = from.abs_diff(to) / step;
                let def = |index: u64| {
                    let number = if from <= to {
                        from.wrapping_add_unsigned(index * step)
                    } else {
                        from.wrapping_sub_unsigned(index * step)
                    };
                    let name = format.replace("%u", &number.to_string());
                    self.records
                        .def(&name)
                        .map(Value::Record)
                        .ok_or_else(|| self.set.error(format!("there is no def named '{name}'")))
                };
                if !format.contains("%u") {
                    return Err(invalid());
                }
                self.union((0..=count).map(def).collect::<Result<Vec<_>, _>>()?)
            }
            (operator, &[set, Value::Int(amount)]) => {
                let mut members = self.members(set)?;
                let (length, count) = (members.len(), amount.unsigned_abs() as usize);
                match (operator, amount >= 0) {
                    ("shl", true) => drop(members.drain(..count.min(length))),
                    ("trunc", true) => members.truncate(count),
                    ("rotl", true) | ("rotr", false) => members.rotate_left(count % length.max(1)),
                    ("rotr", true) | ("rotl", false) => members.rotate_right(count % length.max(1)),
                    ("decimate", true) if count > 0 => members = members.into_iter().step_by(count).collect(),
                    _ => return Err(invalid()),
                }
                Ok(members)
            }
            _ => Err(invalid()),
        }
    }
}

fn distinct<'a>(members: impl IntoIterator<Item = Record<'a>>) -> Vec<Record<'a>> {
    let mut seen = HashSet::new();
    members.into_iter().filter(|&member| seen.insert(member)).collect()
}
