//! Reads instructions, and packs each bundle into its word.

use smallvec::SmallVec;
use tile64_isa::{
    BUNDLE_BYTES, Bundle, Instruction, MAX_OPERANDS, Opcode, OperandKind, Register, Slot, assign_slots,
};
use tilec_diagnostics::{Refusal, Result, Span, closest_name};

use super::cursor::Cursor;
use super::expression::Expression;
use super::finish::Fixup;
use super::{Assembler, refuse};
use crate::relocation::{Formula, Part, Place, RelocationKind, operand_value};

/// An expression, and the operator such as `got_lo16` around it.
#[derive(Clone, Copy)]
pub(super) struct Operand {
    pub expression: Expression,
    pub formula: Formula,
    pub part: Part,
    pub span: Span,
}

impl Operand {
    /// An expression with no operator around it.
    pub fn plain(expression: Expression, span: Span) -> Self {
        Self { expression, formula: Formula::Address, part: Part::Whole, span }
    }
}

/// The instructions since the last `{`.
#[derive(Default)]
pub(super) struct OpenBundle {
    /// Where the `{` is, if there is one.
    pub brace: Option<Span>,
    instructions: SmallVec<[(Instruction, Span); 3]>,
    /// The operands that are no plain numbers, with the index of their instruction and their own.
    pending: Vec<(usize, usize, Operand)>,
}

pub(super) fn part_named(name: &str) -> Option<Part> {
    match name {
        "lo16" => Some(Part::Low),
        "hi16" => Some(Part::High),
        "ha16" => Some(Part::HighAdjusted),
        _ => None,
    }
}

pub(super) fn operator_named(name: &str) -> Option<(Formula, Part)> {
    let (family, part) = match name.rsplit_once('_').unwrap_or(("", name)) {
        (family, last) if part_named(last).is_some() => (family, part_named(last)?),
        _ => (name, Part::Whole),
    };
    let formula = match family {
        "" if part != Part::Whole => Formula::Address,
        "got" => Formula::Got,
        "plt" => Formula::Plt,
        "tls_gd" => Formula::TlsGd,
        "tls_gd_call" => Formula::TlsGdCall,
        "tls_gd_add" => Formula::TlsGdAdd,
        "tls_ie" => Formula::TlsIe,
        "tls_ie_load" => Formula::TlsIeLoad,
        "tls_le" => Formula::TlsLe,
        _ => return None,
    };
    Some((formula, part))
}

impl Assembler {
    pub(super) fn open_bundle(&mut self, span: Span) -> Result<()> {
        match self.bundle.brace.replace(span) {
            Some(_) => refuse(span, "the last bundle is still open"),
            None => Ok(()),
        }
    }

    pub(super) fn close_bundle(&mut self, span: Span) -> Result<()> {
        let Some(brace) = self.bundle.brace.take() else { return refuse(span, "no bundle is open") };
        if self.bundle.instructions.is_empty() { Ok(()) } else { self.emit_bundle(brace) }
    }

    pub(super) fn instruction(&mut self, mnemonic: &str, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let opcode =
            Opcode::from_mnemonic(mnemonic).or_else(|| Opcode::from_mnemonic(&mnemonic.to_lowercase()));
        let opcode = opcode.ok_or_else(|| unknown_instruction(mnemonic, span))?;
        if self.bundle.instructions.len() == 3 {
            return refuse(span, "a bundle holds at most three instructions");
        }
        let kinds = opcode.info().operands;
        let wrong_count = || refuse(span, format!("`{mnemonic}` takes {} operands", kinds.len()));
        let mut operands = [0; MAX_OPERANDS];
        for (position, &kind) in kinds.iter().enumerate() {
            if cursor.at_statement_end() {
                return wrong_count();
            }
            if position > 0 {
                cursor.expect(b',')?;
            }
            operands[position] = if kind.is_register() {
                self.register(cursor)?
            } else {
                self.immediate(cursor, kind, position)?
            };
        }
        if cursor.peek() == Some(b',') {
            return wrong_count();
        }
        self.bundle.instructions.push((Instruction { opcode, slot: Slot::X0, operands }, span));
        if self.bundle.brace.is_none() { self.emit_bundle(span) } else { Ok(()) }
    }

    /// Returns the operand's value, or zero if a fixup will supply it.
    fn immediate(&mut self, cursor: &mut Cursor<'_>, kind: OperandKind, position: usize) -> Result<i32> {
        let mut operand = self.relocatable(cursor)?;
        match (operand.expression, operand.formula, kind) {
            (_, Formula::Address, OperandKind::Relative(_)) => operand.formula = Formula::Relative,
            (Expression::Constant(value), Formula::Address, _) => {
                return operand_value(kind, operand.part.of(value)).or_else(|why| refuse(operand.span, why));
            }
            _ => {}
        }
        self.bundle.pending.push((self.bundle.instructions.len(), position, operand));
        Ok(0)
    }

    /// Reads an expression that may have a relocation operator around all of it.
    pub(super) fn relocatable(&mut self, cursor: &mut Cursor<'_>) -> Result<Operand> {
        let start = cursor.span_here();
        let mut ahead = cursor.clone();
        if let Some((formula, part)) = operator_named(ahead.word())
            && ahead.eat(b'(')
        {
            let expression = self.expression(&mut ahead)?;
            ahead.expect(b')')?;
            let span = ahead.span_since(start);
            if ahead.at_statement_end() || ahead.peek() == Some(b',') {
                *cursor = ahead;
                return Ok(Operand { expression, formula, part, span });
            }
        }
        let expression = self.expression(cursor)?;
        Ok(Operand::plain(expression, cursor.span_since(start)))
    }

    /// Appends whole bundles.
    #[inline]
    pub(super) fn put_code(&mut self, bytes: &[u8], span: Span) -> Result<()> {
        if !self.sections.position().1.is_multiple_of(BUNDLE_BYTES) {
            let refusal = Refusal::new(span, "a bundle must start at a multiple of 8");
            self.room.doubt(refusal.with_help("put `.align 8` before it"))?;
        }
        self.lines.place(self.sections.position());
        self.sections.require_alignment(BUNDLE_BYTES);
        self.sections.append(bytes, span)
    }

    fn emit_bundle(&mut self, span: Span) -> Result<()> {
        let written = std::mem::take(&mut self.bundle.instructions);
        self.check_writes(&written)?;
        let opcodes: SmallVec<[Opcode; 3]> =
            written.iter().map(|(instruction, _)| instruction.opcode).collect();
        let slots = assign_slots(&opcodes).ok_or_else(|| misfit(&opcodes, span))?;
        let placed =
            written.iter().zip(slots).map(|(&(instruction, _), &slot)| Instruction { slot, ..instruction });
        let placed: SmallVec<[Instruction; 3]> = placed.collect();

        let (section, offset) = self.sections.position();
        self.put_code(&Bundle::encode(&placed).to_le_bytes(), span)?;
        for (index, position, Operand { expression, formula, part, span }) in self.bundle.pending.drain(..) {
            let place = Place::operand(placed[index].opcode, placed[index].slot, position);
            self.fixups.push(Fixup::relocatable(
                section,
                offset,
                expression,
                RelocationKind { place, formula, part },
                span,
            ));
        }
        Ok(())
    }

    fn check_writes(&self, instructions: &[(Instruction, Span)]) -> Result<()> {
        let mut written = 0u64;
        for (instruction, span) in instructions.iter().filter(|_| !self.allows_suspicious_bundles) {
            for register in instruction.written_registers().filter(|&register| register != Register::ZERO) {
                if !register.is_writable() {
                    return refuse(*span, format!("`{register}` can only be read"));
                }
                if written >> register.number() & 1 != 0 {
                    return refuse(*span, format!("the bundle writes `{register}` twice"));
                }
                written |= 1 << register.number();
            }
        }
        Ok(())
    }

    pub(super) fn register(&mut self, cursor: &mut Cursor<'_>) -> Result<i32> {
        let start = cursor.span_here();
        let name = cursor.word();
        let Some(register) = Register::from_name(name).or_else(|| Register::from_name(&name.to_lowercase()))
        else {
            return refuse(cursor.span_since(start), "expected a register");
        };
        if self.requires_register_names && !name.eq_ignore_ascii_case(register.name()) {
            self.warn(cursor.span_since(start), format!("the name of `{name}` is `{register}`"));
        }
        Ok(register.number().into())
    }
}

fn unknown_instruction(mnemonic: &str, span: Span) -> Box<Refusal> {
    let refusal = Refusal::new(span, format!("unknown instruction `{}`", mnemonic.escape_debug()));
    match closest_name(mnemonic, Opcode::ALL.iter().map(|opcode| opcode.info().mnemonic)) {
        Some(name) => refusal.with_help(format!("did you mean `{name}`?")),
        None => refusal,
    }
}

fn misfit(opcodes: &[Opcode], span: Span) -> Box<Refusal> {
    let needs = opcodes.iter().map(|opcode| {
        let info = opcode.info();
        let slots: Vec<_> = info.encodings.iter().map(|encoding| format!("{:?}", encoding.slot)).collect();
        let need =
            if info.is_solo { "must stand alone".to_owned() } else { format!("fits {}", slots.join(" ")) };
        format!("`{}` {need}", info.mnemonic)
    });
    let help = format!("a bundle is X0 X1, or Y0 Y1 Y2: {}", needs.collect::<Vec<_>>().join(", "));
    Refusal::new(span, "these instructions cannot share a bundle").with_help(help)
}
