//! What the operands of an instruction stand for, in a form that can be printed or encoded.

use tilec_mir::{Block, Constant, Function, Inst, InstrDesc, Operand, PhysReg, Relocation};

use crate::text::{Addend, Lazy, Short};
use crate::{Label, LocalKind, Reach, Text, Writer, put, reach};

/// How an opcode is printed.
pub(crate) struct Template {
    def_count: usize,
    opening: Short,
    /// The position of each operand, and the text after it.
    operands: Box<[(u8, Short)]>,
}

impl Template {
    /// None for an opcode with no assembly, or with a long text of its own.
    pub fn of(desc: &InstrDesc) -> Option<Self> {
        let count = desc.asm_operands.len();
        let text = |position: usize| match (desc.asm_text.get(position), position) {
            (Some(text), _) => Short::new(&[text]),
            (None, 0) => Short::new(&[desc.mnemonic, if count > 0 { " " } else { "" }]),
            (None, _) => Short::new(&[if position < count { ", " } else { "" }]),
        };
        let operands = (1..).zip(desc.asm_operands).map(|(after, &index)| Some((index, text(after)?)));
        Some(Self {
            def_count: desc.defs.len(),
            opening: text(0).filter(|_| !desc.mnemonic.is_empty())?,
            operands: operands.collect::<Option<_>>()?,
        })
    }
}

/// The block that is being written.
#[derive(Clone, Copy)]
pub struct Code<'a> {
    /// The writer of its module.
    pub writer: &'a Writer<'a>,
    /// Its function.
    pub func: &'a Function,
    /// The block.
    pub block: Block,
}

/// An operand as the assembler sees it.
#[derive(Clone, Copy, Debug)]
pub enum Argument<'a> {
    /// A register.
    Register(PhysReg),
    /// A number.
    Number(i64),
    /// A value that the assembler or the linker computes.
    Symbolic(Symbolic<'a>),
}

/// `modifier(base + offset - minus)`.
#[derive(Clone, Copy, Debug)]
pub struct Symbolic<'a> {
    /// An index into [`tilec_mir::Target::modifiers`]; 0 is the value itself.
    pub modifier: u8,
    /// The place.
    pub base: Base<'a>,
    /// A number to add.
    pub offset: i64,
    /// A place to subtract.
    pub minus: Option<Label>,
}

/// What a [`Symbolic`] operand counts from.
#[derive(Clone, Copy, Debug)]
pub enum Base<'a> {
    /// Nothing.
    Zero,
    /// A label.
    Label(Label),
    /// A function of the run-time library.
    Helper(&'a str),
}

impl<'a> Code<'a> {
    /// One of this function's own labels.
    pub fn label(&self, kind: LocalKind, number: u32) -> Label {
        Label::Local(self.func.symbol, kind, number)
    }

    /// The label of the block that an edge of this one leads to.
    pub fn edge_label(&self, edge: usize) -> Label {
        self.label(LocalKind::Block, self.func[self.block].edges[edge].target.as_u32())
    }

    /// The operands of `inst`, in the order of its assembly.
    #[inline]
    pub fn arguments(&self, inst: Inst) -> impl Iterator<Item = Argument<'a>> {
        let (desc, operands) = (self.func.desc(inst), self.func.operands(inst));
        let unlisted_defs = self.func.defs(inst).len() - desc.defs.len();
        desc.asm_operands.iter().map(move |&index| {
            if index == InstrDesc::DESTINATION {
                return symbolic(0, Base::Label(self.edge_label(0)));
            }
            let index = usize::from(index);
            self.argument(operands[if index < desc.defs.len() { index } else { index + unlisted_defs }])
        })
    }

    /// What `operand` stands for.
    #[inline]
    pub fn argument(&self, operand: Operand) -> Argument<'a> {
        match operand {
            Operand::Phys(register) => Argument::Register(register),
            Operand::Imm(number) => Argument::Number(number.into()),
            _ => self.symbolic_argument(operand),
        }
    }

    fn symbolic_argument(&self, operand: Operand) -> Argument<'a> {
        let Writer { cx, names, syntax, .. } = self.writer;
        let callee = |base, is_late| symbolic(if is_late { syntax.late_call_modifier } else { 0 }, base);
        match operand {
            Operand::Symbol(id) => {
                callee(Base::Label(names.in_code(id)), reach(cx, &cx.module.symbols[id]) == Reach::Table)
            }
            Operand::Helper(helper) => callee(Base::Helper(&self.func.helpers[helper]), cx.options.pic),
            Operand::Relocation(relocation) => {
                let Relocation { modifier, value, base } = self.func.relocations[relocation];
                let minus = base.map(|base| self.label(LocalKind::Anchor, base));
                let (base, offset) = self.constant(value);
                Argument::Symbolic(Symbolic { modifier, base, offset, minus })
            }
            other => panic!("{other:?} has no assembly"),
        }
    }

    fn constant(&self, constant: Constant) -> (Base<'a>, i64) {
        let (label, offset) = match constant {
            Constant::Int(number) => {
                let unused = 64 - 8 * self.writer.address_bytes;
                return (Base::Zero, number << unused >> unused);
            }
            Constant::Symbol(symbol, offset) => (self.writer.names.in_code(symbol), offset),
            Constant::Data(data, offset) => (self.label(LocalKind::Data, data.as_u32()), offset),
            Constant::JumpTable(table) => (self.label(LocalKind::JumpTable, table.as_u32()), 0),
            Constant::OffsetTable => (Label::OffsetTable, 0),
            Constant::Undef | Constant::Slot(..) => panic!("{constant:?} has no assembly"),
        };
        (Base::Label(label), offset.into())
    }

    /// Appends the mnemonic of `inst`, and its operands with commas between them.
    #[inline]
    pub fn print_instruction(&self, inst: Inst, out: &mut Vec<u8>) {
        let Some(template) = &self.writer.templates[self.func[inst].opcode.index()] else {
            return self.print_long_instruction(inst, out);
        };
        let (operands, unlisted_defs) =
            (self.func.operands(inst), self.func.defs(inst).len() - template.def_count);
        template.opening.put(out);
        for &(index, ref text) in &template.operands {
            let position =
                usize::from(index) + if usize::from(index) < template.def_count { 0 } else { unlisted_defs };
            match (index != InstrDesc::DESTINATION).then(|| operands[position]) {
                Some(Operand::Phys(register)) => self.writer.registers[register.index()].put(out),
                Some(Operand::Imm(number)) => number.put(out),
                Some(other) => self.spell(self.symbolic_argument(other)).put(out),
                None => self.writer.names.label(self.edge_label(0)).put(out),
            }
            text.put(out);
        }
    }

    #[cold]
    fn print_long_instruction(&self, inst: Inst, out: &mut Vec<u8>) {
        let desc = self.func.desc(inst);
        let (last, others) =
            desc.asm_text.split_last().unwrap_or_else(|| panic!("{} has no assembly", desc.name));
        others
            .iter()
            .zip(self.arguments(inst))
            .for_each(|(&text, argument)| put!(out, text, self.spell(argument)));
        last.put(out);
    }

    /// The text of `argument`.
    #[inline]
    pub fn spell(&self, argument: Argument<'a>) -> impl Text {
        Lazy(move |out: &mut Vec<u8>| match argument {
            Argument::Register(register) => self.func.target.register_name(register).put(out),
            Argument::Number(number) => number.put(out),
            Argument::Symbolic(symbolic) => self.print_symbolic(symbolic, out),
        })
    }

    fn print_symbolic(&self, Symbolic { modifier, base, offset, minus }: Symbolic<'_>, out: &mut Vec<u8>) {
        let names = &self.writer.names;
        if modifier != 0 {
            put!(out, self.func.target.modifiers[usize::from(modifier)], "(");
        }
        match base {
            Base::Zero => offset.put(out),
            Base::Label(label) => put!(out, names.label(label), Addend(offset)),
            Base::Helper(name) => put!(out, name, Addend(offset)),
        }
        if let Some(minus) = minus {
            put!(out, " - ", names.label(minus));
        }
        out.extend((modifier != 0).then_some(b')'));
    }
}

fn symbolic(modifier: u8, base: Base<'_>) -> Argument<'_> {
    Argument::Symbolic(Symbolic { modifier, base, offset: 0, minus: None })
}
