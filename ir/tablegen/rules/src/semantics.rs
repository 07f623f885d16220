//! Reads what an opcode means.

use tilec_match_table::Query;
use tilec_tablegen::{Diagnostic, Record};

use crate::machine::operands;
use crate::syntax::{Node, Problem};
use crate::term::Term;

/// The fields of a `Semantics` record. `Rules.td` explains each.
#[derive(Clone, Debug)]
pub(crate) struct Semantics {
    /// The value of each result.
    pub values: Vec<Term>,
    /// For each input, the value if that input is a product that may be fused.
    pub fused: Vec<Term>,
    pub is_product: bool,
    pub poison: Term,
    pub propagates_poison: bool,
    pub undefined: Term,
    pub requires: Term,
    pub significant: Term,
    pub demands: Vec<Term>,
    pub lane_width: u32,
    /// How many low bits of its registers it works on, unless that is all.
    pub width: Option<u32>,
    pub is_generic: bool,
    /// The input that says where it loads or stores, and any that is added to that.
    pub address: Option<(usize, Option<usize>)>,
    /// The operands that are not cut into lanes, where 0 is the result.
    pub whole: Vec<usize>,
    /// The inputs whose poison goes where their bits do, numbered in the same way.
    pub moved: Vec<usize>,
    /// An error with no message, at the record.
    pub place: Diagnostic,
}

impl Semantics {
    pub fn read(record: Record<'_>, instruction: Record<'_>) -> Result<Self, Diagnostic> {
        let inputs = operands(instruction.dag("InOperandList")?);
        let mut names = vec!["dst"];
        names.extend(inputs.map(|(kind, name)| if kind.name() == "variable_ops" { "rest" } else { name }));
        let position = |names: &[&str], name: &str| -> Problem<usize> {
            let found = names.iter().position(|&each| each == name);
            found.ok_or_else(|| format!("'{instruction}' has no operand '{name}'"))
        };
        let term_of = |names: &[&str], dag| {
            let mut lookup = |name: &str| Ok(Term::Ask(Query::Value, position(names, name)?));
            let term = Node::from_dag(dag).and_then(|node| Term::read(&node, &mut lookup));
            term.map_err(|message| record.error(message))
        };
        let term = |field| term_of(&names, record.dag(field)?);
        let terms = |names: &[&str], field| -> Result<Vec<Term>, Diagnostic> {
            record.dags(field)?.into_iter().map(|dag| term_of(names, dag)).collect()
        };
        let positions = |field| -> Result<Vec<usize>, Diagnostic> {
            let found = record.strings(field)?.into_iter().map(|name| position(&names, name));
            found.collect::<Problem<_>>().map_err(|message| record.error(message))
        };
        let input = |name| position(&names[1..], name).ok();
        let address = match instruction.strings("Address")?[..] {
            [base, offset] => input(base).map(|base| (base, input(offset))),
            _ => input(record.string("Address")?).map(|base| (base, None)),
        };
        Ok(Self {
            values: [vec![term("Value")?], terms(&names, "LaterValues")?].concat(),
            fused: terms(&[&names[..], &["left", "right"]].concat(), "Fused")?,
            is_product: record.bit("IsProduct")?,
            poison: term("Poison")?,
            propagates_poison: record.bit("PropagatesPoison")?,
            undefined: term("Undefined")?,
            requires: term("Requires")?,
            significant: term("Significant")?,
            demands: terms(&names, "Demands")?,
            is_generic: instruction.is_a("GenericInstruction"),
            address,
            lane_width: record.int("LaneWidth")?.clamp(0, 64) as u32,
            width: Some(record.int("Width")?.clamp(0, 64) as u32).filter(|width| width.is_power_of_two()),
            whole: positions("Whole")?,
            moved: positions("Moves")?,
            place: record.error(""),
        })
    }

    /// Whether its value may be any of several.
    pub fn is_arbitrary(&self) -> bool {
        self.values[0].has_leaf(|leaf| *leaf == Term::Arbitrary)
    }
}
