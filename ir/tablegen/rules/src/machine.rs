//! What rules need to know about each opcode: its operands and its meaning.

use std::collections::HashMap;

use tilec_match_table::Query;
use tilec_tablegen::{Dag, Diagnostic, Record, Records};

use crate::syntax::{Node, Problem};
use crate::term::Term;

/// What one operand of an opcode is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A register, of the same type as the others with this index.
    Typed(usize),
    /// A register of the target.
    Word,
    /// A number in the instruction, with its limits.
    Literal(i64, i64),
    /// The test of a comparison.
    Predicate,
}

/// The fields of a `Semantics` record.
#[derive(Clone, Debug)]
pub struct Semantics {
    pub(crate) value: Term,
    pub(crate) poison: Term,
    pub(crate) propagates_poison: bool,
    pub(crate) undefined: Term,
    pub(crate) requires: Term,
    pub(crate) significant: Term,
    pub(crate) demands: Vec<Term>,
    pub(crate) lane_width: u32,
    pub(crate) is_generic: bool,
    /// The input that says where it loads or stores.
    pub(crate) address: Option<usize>,
    /// For the result and each input, whether it is not cut into lanes.
    pub(crate) whole: Vec<bool>,
    /// An error with no message, at the record.
    pub(crate) place: Diagnostic,
}

/// An instruction of the machine IR or of the target.
#[derive(Clone, Debug)]
pub struct Opcode {
    /// The name of its record.
    pub name: String,
    /// Its result, if it has one.
    pub result: Option<Role>,
    /// Its inputs.
    pub inputs: Vec<Role>,
    /// Whether it loads or stores.
    pub touches_memory: bool,
    /// Whether it ends a block.
    pub is_terminator: bool,
    /// Whether it must run where it is, even if nothing reads it.
    pub(crate) has_effects: bool,
    /// Whether it has at most one result and a fixed number of inputs.
    pub(crate) is_simple: bool,
    pub(crate) is_generic: bool,
    /// The two inputs that can be exchanged.
    pub(crate) commutes: Option<(usize, usize)>,
    pub(crate) features: u32,
    pub(crate) semantics: Option<Semantics>,
}

/// All opcodes, by number.
#[derive(Debug)]
pub struct Machine {
    /// The opcodes.
    pub opcodes: Vec<Opcode>,
    pub(crate) numbers: HashMap<String, usize>,
}

impl Machine {
    pub(crate) fn read(records: &Records) -> Result<Self, Diagnostic> {
        let all = tilec_tablegen_backends::instructions(records);
        let opcodes = all.iter().map(|&record| read_opcode(records, record)).collect::<Result<_, _>>()?;
        let numbers = all.iter().enumerate().map(|(number, record)| (record.name().to_owned(), number));
        let mut machine = Self { opcodes, numbers: numbers.collect() };
        for record in records.derived_from("Semantics") {
            let instruction = record.record("Opcode")?;
            let semantics = read_semantics(record, instruction)?;
            let opcode = &mut machine.opcodes[machine.numbers[instruction.name()]];
            if opcode.semantics.replace(semantics).is_some() {
                return Err(record.error(format!("'{instruction}' already has semantics")));
            }
        }
        Ok(machine)
    }
}

/// The operands of a list that the machine IR has, with their names.
fn operands(list: Dag<'_>) -> impl Iterator<Item = (Record<'_>, &str)> {
    let all = list.args().filter_map(|arg| Some((arg.value.as_record()?, arg.name.unwrap_or(""))));
    all.filter(|(kind, _)| !kind.is_a("CodeOffset"))
}

fn read_role(kind: Record<'_>, is_copy: bool) -> Result<Option<Role>, Diagnostic> {
    Ok(Some(match kind.name() {
        "literal" => Role::Literal(i32::MIN.into(), i32::MAX.into()),
        "predicate" => Role::Predicate,
        _ if is_copy => Role::Typed(0),
        _ if kind.is_a("TypeIndex") => Role::Typed(kind.int("Index")? as usize),
        _ if kind.is_a("RegisterClass") => Role::Word,
        _ if kind.is_a("Immediate") => {
            let count = 1 << kind.int("Width")?.clamp(0, 32);
            let least = if kind.bit("isSigned")? { -count / 2 } else { 0 };
            Role::Literal(least, least + count - 1)
        }
        _ => return Ok(None),
    }))
}

fn read_opcode(records: &Records, record: Record<'_>) -> Result<Opcode, Diagnostic> {
    let roles = |field| -> Result<Vec<_>, Diagnostic> {
        operands(record.dag(field)?).map(|(kind, _)| read_role(kind, record.name() == "COPY")).collect()
    };
    let (results, inputs) = (roles("OutOperandList")?, roles("InOperandList")?);
    let first_free = usize::from(!record.list("Tie")?.is_empty());
    let is_terminator = record.bit("isTerminator")?;
    Ok(Opcode {
        name: record.name().to_owned(),
        result: results.first().copied().flatten(),
        is_simple: results.len() <= 1 && results.iter().chain(&inputs).all(Option::is_some),
        inputs: inputs.into_iter().flatten().collect(),
        touches_memory: record.bit("mayLoad")? || record.bit("mayStore")?,
        has_effects: is_terminator
            || record.bit("mayStore")?
            || record.bit("hasSideEffects")?
            || record.bit("isCall")?,
        is_terminator,
        is_generic: record.is_a("GenericInstruction"),
        commutes: record.bit("isCommutable")?.then_some((first_free, first_free + 1)),
        features: tilec_tablegen_backends::feature_mask(record, records)?,
        semantics: None,
    })
}

fn read_semantics(record: Record<'_>, instruction: Record<'_>) -> Result<Semantics, Diagnostic> {
    let mut names = vec!["dst"];
    names.extend(operands(instruction.dag("InOperandList")?).map(|(_, name)| name));
    let mut lookup = |name: &str| -> Problem<Term> {
        let id = names.iter().position(|&each| each == name);
        id.map(|id| Term::Ask(Query::Value, id))
            .ok_or_else(|| format!("'{instruction}' has no operand '{name}'"))
    };
    let mut term = |dag| {
        let term = Node::from_dag(dag).and_then(|node| Term::read(&node, &mut lookup));
        term.map_err(|message| record.error(message))
    };
    let whole = record.strings("Whole")?;
    Ok(Semantics {
        value: term(record.dag("Value")?)?,
        poison: term(record.dag("Poison")?)?,
        propagates_poison: record.bit("PropagatesPoison")?,
        undefined: term(record.dag("Undefined")?)?,
        requires: term(record.dag("Requires")?)?,
        significant: term(record.dag("Significant")?)?,
        demands: record.dags("Demands")?.into_iter().map(term).collect::<Result<_, _>>()?,
        is_generic: instruction.is_a("GenericInstruction"),
        address: names[1..].iter().position(|&name| Ok(name) == record.string("Address")),
        lane_width: record.int("LaneWidth")?.clamp(0, 32) as u32,
        whole: names.iter().map(|name| whole.contains(name)).collect(),
        place: record.error(""),
    })
}
