//! What `invoke` and `landingpad` say.
//!
//! The verifier guarantees that a `landingpad` comes first in its block after the phis, that exactly
//! the unwind edges lead to such blocks, and that a function with one has a personality.

use crate::{Block, ConstantKind, Function, Global, Instruction, Opcode, Type, Value};

/// One clause of a `landingpad`. A type is its type information, or `None` for `null`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clause {
    /// `catch`: this type stops here. `None` catches all.
    Catch(Option<Global>),
    /// `filter`: all but these types stop here.
    Filter(Vec<Option<Global>>),
}

impl Function {
    /// The blocks at which an `invoke` goes on: after a return, and after a throw.
    #[inline]
    pub fn invoke_targets(&self, instruction: &Instruction) -> Option<(Block, Block)> {
        match (instruction.opcode, self.operands(instruction)) {
            (Opcode::Invoke, &[.., Value::Block(normal), Value::Block(unwind)]) => Some((normal, unwind)),
            _ => None,
        }
    }

    /// The `landingpad` of a block, if it has one.
    pub fn landing_pad(&self, block: Block) -> Option<&Instruction> {
        let first = self.block(block).iter().find(|instruction| instruction.opcode != Opcode::Phi);
        first.filter(|first| first.opcode == Opcode::LandingPad)
    }

    /// The clauses of a verified `landingpad`, in order. [`crate::Flags::CLEANUP`] says the rest.
    pub fn clauses(&self, pad: &Instruction) -> impl Iterator<Item = Clause> {
        self.operands(pad).iter().filter_map(|&operand| self.clause(operand))
    }

    pub(crate) fn clause(&self, operand: Value) -> Option<Clause> {
        let type_information = |value| match self.pool.kind_of(value)? {
            _ if self.type_of(value) != Type::POINTER => None,
            ConstantKind::Address(global, 0) => Some(Some(global)),
            ConstantKind::Bits(0) | ConstantKind::Undefined | ConstantKind::Poison => Some(None),
            _ => None,
        };
        let ty = self.type_of(operand);
        let types = match self.pool.kind_of(operand)? {
            _ if !self.types.is_aggregate(ty) => return type_information(operand).map(Clause::Catch),
            ConstantKind::Elements(list) => {
                self.pool.list(list).iter().map(|&value| type_information(value)).collect::<Option<_>>()?
            }
            // One `null` says as much as many.
            _ => vec![None; self.types.member_count(ty).min(1) as usize],
        };
        Some(Clause::Filter(types))
    }
}
