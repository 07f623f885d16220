//! Sorts the arguments of an instruction into its results, its inputs and what follows them.

use crate::machine::Opcode;
use crate::syntax::{Head, Node, Problem};
use crate::term::number_of;

/// The most results or inputs of one instruction.
const MAX_OPERANDS: usize = 32;

pub struct Operands<'n, 'a> {
    /// The results that are written out. A nested instruction leaves out its first.
    pub results: &'n [Node<'a>],
    pub inputs: &'n [Node<'a>],
    /// The arguments of its `MIFlags`.
    pub flags: &'n [Node<'a>],
    /// Its `MIAccess`.
    pub access: Option<&'n Node<'a>>,
}

impl<'n, 'a> Operands<'n, 'a> {
    pub fn split(node: &'n Node<'a>, opcode: &Opcode, is_nested: bool) -> Problem<Self> {
        let mut args = &node.args[..];
        let mut take_last = |name| {
            let (last, rest) = args.split_last().filter(|(last, _)| last.calls(name))?;
            args = rest;
            Some(last)
        };
        let (access, flags) =
            (take_last("MIAccess"), take_last("MIFlags").map_or(&[][..], |last| &last.args));
        let results = opcode.results.least().saturating_sub(usize::from(is_nested));
        let least = results + opcode.inputs.least();
        let most = if opcode.is_variadic() { MAX_OPERANDS } else { least };
        if !(least..=most).contains(&args.len()) {
            return Err(
                Node { args: args.to_vec(), ..node.clone() }.wrong_count(args.len().clamp(least, most))
            );
        }
        let (results, inputs) = args.split_at(if opcode.results.is_variadic {
            args.len() - opcode.inputs.least()
        } else {
            results
        });
        Ok(Self { results, inputs, flags, access })
    }
}

/// One argument of `MIFlags`.
pub struct Flag {
    pub bit: i64,
    /// Whether it is written as `(not FLAG)`.
    pub is_negated: bool,
    /// Whether it allows results that no semantics describe.
    pub is_approximate: bool,
}

impl Flag {
    pub fn read(node: &Node<'_>) -> Problem<Self> {
        let is_negated = node.calls("not");
        match (if is_negated { &node.exactly::<1>()?[0] } else { node }).head {
            Head::Def(flag) if flag.is_a("MIFlag") => {
                Ok(Self { bit: number_of(flag)?, is_negated, is_approximate: flag.is_a("ApproximatingFlag") })
            }
            _ => Err("expected a flag such as 'NoSWrap' or '(not NoSWrap)'".into()),
        }
    }
}
