//! Expressions, and the instructions that they can be made of.

use tilec_match_table::TypeClass;
use tilec_mir::{Opcode, Target, Traits};
use tilec_rules::{Evaluator, InstructionSet, Role};

/// What a division costs that the cost model knows nothing of. It is at best a slow instruction, and often a call.
const DIVISION_COST: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tree {
    /// A value that the expression starts from.
    Input(usize),
    /// A constant in a register, or a number or a test that is part of the instruction.
    Number(i64),
    /// An instruction, and whether it goes when its reader does.
    Node { opcode: usize, inputs: Vec<Tree>, dies: bool },
}

impl Tree {
    /// How many instructions it has.
    pub fn size(&self) -> usize {
        if let Self::Node { inputs, .. } = self {
            1 + inputs.iter().map(Self::size).sum::<usize>()
        } else {
            0
        }
    }

    /// Shows `visit` each subtree, itself first, with its role in its reader.
    pub fn walk(&self, role: Role, machine: &InstructionSet, visit: &mut impl FnMut(&Self, Role)) {
        visit(self, role);
        if let Self::Node { opcode, inputs, .. } = self {
            for (input, role) in inputs.iter().zip(machine.opcodes[*opcode].inputs.iter()) {
                input.walk(role, machine, visit);
            }
        }
    }

    /// Its value for these inputs, unless that is poison or undefined.
    pub fn evaluate(&self, given: &[i64], kit: &Kit<'_>, scratch: &mut Vec<i128>) -> Option<i64> {
        match self {
            Self::Input(index) => Some(given[*index]),
            Self::Number(number) => Some(*number),
            Self::Node { opcode, inputs, .. } => {
                let mut values = [0; 4];
                for (value, input) in values.iter_mut().zip(inputs) {
                    *value = input.evaluate(given, kit, scratch)?;
                }
                kit.parts[*opcode].as_ref()?.evaluator.run(&values, scratch)
            }
        }
    }
}

/// An instruction that expressions can have.
pub struct Part {
    pub evaluator: Evaluator,
    /// In operations.
    pub cost: u32,
    pub is_target: bool,
}

/// The instructions that work on one type.
pub struct Kit<'a> {
    pub machine: &'a InstructionSet,
    /// By opcode.
    pub parts: Vec<Option<Part>>,
}

impl<'a> Kit<'a> {
    pub fn new(machine: &'a InstructionSet, target: &Target, features: u32, class: TypeClass) -> Self {
        let part = |(number, opcode): (u16, &tilec_rules::Opcode)| {
            let (desc, is_target) = (target.desc(Opcode(number)), Opcode(number).is_target());
            let is_usable = desc.features & !features == 0
                && desc.uses.len() <= 4
                && (is_target || desc.name.starts_with("G_"));
            let evaluator = machine
                .evaluator(opcode, class)
                .filter(|_| is_usable && !desc.name.starts_with("G_ASSERT"))?;
            let least =
                if desc.traits.intersects(Traits::MAY_TRAP) && !is_target { DIVISION_COST } else { 1 };
            Some(Part {
                evaluator,
                cost: if is_target { 1 } else { least.max(desc.operations.into()) },
                is_target,
            })
        };
        Self { machine, parts: (0..).zip(&machine.opcodes).map(part).collect() }
    }
}
