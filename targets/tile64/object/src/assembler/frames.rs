//! The `.cfi_` directives, which tell an unwinder how to find a function's caller.

#![allow(non_upper_case_globals, reason = "the names are DWARF's")]

use gimli::constants::*;
use tile64_isa::{BUNDLE_BYTES, Register};
use tilec_diagnostics::{Refusal, Result, Span};

use super::cursor::Cursor;
use super::data::encode_leb128;
use super::expression::Expression;
use super::symbols::SymbolId;
use super::{Assembler, refuse};

/// The unit of the offsets at which registers are saved.
pub(super) const DATA_FACTOR: i64 = -4;
/// The operands that fit in the low bits of an opcode are below this.
const SHORT_OPERAND: u32 = 0x40;

/// A change to the rules for finding the caller. Registers go by their DWARF numbers.
#[derive(Clone, Copy, Debug)]
pub enum Rule {
    /// The frame's address is a register plus an offset.
    Frame(u32, i64),
    /// The same, with the offset as it was.
    FrameRegister(u32),
    /// The same, with the register as it was.
    FrameOffset(i64),
    /// A register is saved at an offset from the frame's address.
    Saved(u32, i64),
    /// The value of a register is the frame's address plus an offset.
    Computed(u32, i64),
    /// The first register is saved in the second.
    Moved(u32, u32),
    /// A register has the rule that it had on entry.
    Restored(u32),
    /// A register has the caller's value.
    Same(u32),
    /// The caller's value of a register is nowhere.
    Lost(u32),
}

/// An address, and how the table holds it.
pub(super) type Pointer = (DwEhPe, Expression);

/// What lies between `.cfi_startproc` and `.cfi_endproc`.
pub(super) struct Procedure {
    pub start: SymbolId,
    pub size: u32,
    pub span: Span,
    pub program: Vec<u8>,
    /// How much of the program holds on entry, and so can be shared with other procedures.
    pub initial: usize,
    pub return_column: u8,
    pub is_signal_frame: bool,
    pub personality: Option<Pointer>,
    pub language_data: Option<Pointer>,
    /// The section, and the offset there that the program has come to.
    position: (usize, u32),
    frame_offset: i64,
    remembered_offsets: Vec<i64>,
}

#[derive(Default)]
pub(super) struct Frames {
    pub done: Vec<Procedure>,
    pub open: Option<Procedure>,
    /// Whether `.cfi_sections` asked for `.eh_frame`, and for `.debug_frame`.
    pub sections: Option<(bool, bool)>,
}

impl Procedure {
    /// Makes what comes next hold from `position` on.
    fn advance(&mut self, (section, offset): (usize, u32), span: Span) -> Result<()> {
        if section != self.position.0 {
            return refuse(span, "this is not the section of its `.cfi_startproc`");
        }
        let bundles = (offset - self.position.1) / BUNDLE_BYTES;
        self.position.1 += bundles * BUNDLE_BYTES;
        let (opcode, size) = match bundles {
            0 => return Ok(()),
            1..SHORT_OPERAND => (DW_CFA_advance_loc.0 | bundles as u8, 0),
            SHORT_OPERAND..0x100 => (DW_CFA_advance_loc1.0, 1),
            0x100..0x10000 => (DW_CFA_advance_loc2.0, 2),
            _ => (DW_CFA_advance_loc4.0, 4),
        };
        self.program.push(opcode);
        self.program.extend(&bundles.to_le_bytes()[..size]);
        Ok(())
    }

    fn add(&mut self, rule: Rule, span: Span) -> Result<()> {
        let factored = |offset: i64| match offset % DATA_FACTOR {
            0 => Ok(offset / DATA_FACTOR),
            _ => refuse(span, "the offset must be a multiple of 4"),
        };
        let short = |opcode: DwCfa, register: u32| DwCfa(opcode.0 | register as u8);
        if let Rule::Frame(_, offset) | Rule::FrameOffset(offset) = rule {
            self.frame_offset = offset;
        }
        // The last operand comes with whether it is signed.
        let (opcode, register, operand) = match rule {
            Rule::Frame(register, offset @ 0..) => (DW_CFA_def_cfa, Some(register), Some((offset, false))),
            Rule::Frame(register, offset) => {
                (DW_CFA_def_cfa_sf, Some(register), Some((factored(offset)?, true)))
            }
            Rule::FrameRegister(register) => (DW_CFA_def_cfa_register, Some(register), None),
            Rule::FrameOffset(offset @ 0..) => (DW_CFA_def_cfa_offset, None, Some((offset, false))),
            Rule::FrameOffset(offset) => (DW_CFA_def_cfa_offset_sf, None, Some((factored(offset)?, true))),
            Rule::Saved(register, offset @ 1..) => {
                (DW_CFA_offset_extended_sf, Some(register), Some((factored(offset)?, true)))
            }
            Rule::Saved(register @ ..SHORT_OPERAND, offset) => {
                (short(DW_CFA_offset, register), None, Some((factored(offset)?, false)))
            }
            Rule::Saved(register, offset) => {
                (DW_CFA_offset_extended, Some(register), Some((factored(offset)?, false)))
            }
            Rule::Computed(register, offset @ 1..) => {
                (DW_CFA_val_offset_sf, Some(register), Some((factored(offset)?, true)))
            }
            Rule::Computed(register, offset) => {
                (DW_CFA_val_offset, Some(register), Some((factored(offset)?, false)))
            }
            Rule::Moved(register, to) => (DW_CFA_register, Some(register), Some((to.into(), false))),
            Rule::Restored(register @ ..SHORT_OPERAND) => (short(DW_CFA_restore, register), None, None),
            Rule::Restored(register) => (DW_CFA_restore_extended, Some(register), None),
            Rule::Same(register) => (DW_CFA_same_value, Some(register), None),
            Rule::Lost(register) => (DW_CFA_undefined, Some(register), None),
        };
        self.program.push(opcode.0);
        for (value, is_signed) in register.map(|register| (register.into(), false)).into_iter().chain(operand)
        {
            self.program.extend(encode_leb128(value, is_signed, 1));
        }
        Ok(())
    }
}

impl Assembler {
    /// A `simple` procedure starts without the rule that the frame's address is `sp`.
    pub(super) fn start_procedure(&mut self, is_simple: bool, span: Span) -> Result<()> {
        if self.frames.open.is_some() {
            return refuse(span, "the last `.cfi_startproc` has no `.cfi_endproc`");
        }
        self.frames.open = Some(Procedure {
            start: self.here(span),
            size: self.sections.position().1,
            span,
            program: Vec::new(),
            initial: 0,
            return_column: Register::LR.number(),
            is_signal_frame: false,
            personality: None,
            language_data: None,
            position: self.sections.position(),
            frame_offset: 0,
            remembered_offsets: Vec::new(),
        });
        if is_simple {
            Ok(())
        } else {
            self.add_rule(Rule::FrameRegister(Register::SP.number().into()), span)
        }
    }

    pub(super) fn end_procedure(&mut self, span: Span) -> Result<()> {
        let (section, offset) = self.sections.position();
        let procedure = self.procedure(span)?;
        if section != procedure.position.0 {
            return refuse(span, "this is not the section of its `.cfi_startproc`");
        }
        // Until now, it held the offset of the start.
        procedure.size = offset - procedure.size;
        self.frames.done.extend(self.frames.open.take());
        Ok(())
    }

    pub(super) fn procedure(&mut self, span: Span) -> Result<&mut Procedure> {
        self.frames.open.as_mut().ok_or_else(|| Refusal::new(span, "no `.cfi_startproc` comes before this"))
    }

    /// The open procedure, ready for a step that holds from here on.
    fn procedure_here(&mut self, span: Span) -> Result<&mut Procedure> {
        let position = self.sections.position();
        let procedure = self.procedure(span)?;
        procedure.advance(position, span)?;
        Ok(procedure)
    }

    pub(super) fn add_rule(&mut self, rule: Rule, span: Span) -> Result<()> {
        // A rule inside the first bundle tells of that bundle's work, so `.cfi_restore` must not come back to it.
        let may_be_initial = self.bundle.brace.is_none();
        let procedure = self.procedure_here(span)?;
        let is_initial = may_be_initial && procedure.initial == procedure.program.len();
        procedure.add(rule, span)?;
        if is_initial {
            procedure.initial = procedure.program.len();
        }
        Ok(())
    }

    pub(super) fn frame_directive(
        &mut self,
        directive: &str,
        cursor: &mut Cursor<'_>,
        span: Span,
    ) -> Result<()> {
        let mut for_each_register = |this: &mut Self, rule: fn(u32) -> Rule| {
            this.each(cursor, |this, cursor| {
                this.column(cursor).and_then(|column| this.add_rule(rule(column), span))
            })
        };
        let name = &directive["cfi_".len()..];
        let rule = match name {
            "restore" => return for_each_register(self, Rule::Restored),
            "same_value" => return for_each_register(self, Rule::Same),
            "undefined" => return for_each_register(self, Rule::Lost),
            "def_cfa_register" => Rule::FrameRegister(self.column(cursor)?),
            "def_cfa_offset" => Rule::FrameOffset(self.constant(cursor)?),
            "adjust_cfa_offset" => {
                Rule::FrameOffset(self.constant(cursor)?.wrapping_add(self.procedure(span)?.frame_offset))
            }
            "def_cfa" | "offset" | "rel_offset" | "val_offset" | "register" => {
                let register = self.column(cursor)?;
                cursor.expect(b',')?;
                match name {
                    "register" => Rule::Moved(register, self.column(cursor)?),
                    "def_cfa" => Rule::Frame(register, self.constant(cursor)?),
                    "offset" => Rule::Saved(register, self.constant(cursor)?),
                    "val_offset" => Rule::Computed(register, self.constant(cursor)?),
                    _ => Rule::Saved(
                        register,
                        self.constant(cursor)?.wrapping_sub(self.procedure(span)?.frame_offset),
                    ),
                }
            }
            _ => return self.procedure_directive(name, cursor, span),
        };
        self.add_rule(rule, span)
    }

    /// Handles the directives that are not the rule of one register.
    fn procedure_directive(&mut self, name: &str, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        match name {
            "startproc" => self.start_procedure(cursor.eat_text("simple"), span)?,
            "endproc" => self.end_procedure(span)?,
            "sections" => {
                self.frames.sections.get_or_insert_default();
                self.each(cursor, |this, cursor| {
                    let (for_unwinders, for_debuggers) = this.frames.sections.get_or_insert_default();
                    match cursor.word() {
                        ".eh_frame" => *for_unwinders = true,
                        ".debug_frame" => *for_debuggers = true,
                        _ => return refuse(span, "the sections can be `.eh_frame` and `.debug_frame`"),
                    }
                    Ok(())
                })?;
            }
            "personality" => self.procedure(span)?.personality = self.pointer(cursor)?,
            "lsda" => self.procedure(span)?.language_data = self.pointer(cursor)?,
            "signal_frame" => self.procedure(span)?.is_signal_frame = true,
            "return_column" => {
                let column = u8::try_from(self.column(cursor)?)
                    .or_else(|_| refuse(span, "the column must be below 256"))?;
                self.procedure(span)?.return_column = column;
            }
            "remember_state" => {
                let procedure = self.procedure_here(span)?;
                procedure.remembered_offsets.push(procedure.frame_offset);
                procedure.program.push(DW_CFA_remember_state.0);
            }
            "restore_state" => {
                let procedure = self.procedure_here(span)?;
                let Some(offset) = procedure.remembered_offsets.pop() else {
                    return refuse(span, "no `.cfi_remember_state` comes before this");
                };
                procedure.frame_offset = offset;
                procedure.program.push(DW_CFA_restore_state.0);
            }
            "escape" => self.each(cursor, |this, cursor| {
                let byte @ -128..256 = this.constant(cursor)? else {
                    return refuse(span, "this is not a byte");
                };
                this.procedure_here(span).map(|procedure| procedure.program.push(byte as u8))
            })?,
            _ => return refuse(span, format!("unknown directive `.cfi_{}`", name.escape_debug())),
        }
        Ok(())
    }

    /// Reads a register, or its number.
    fn column(&mut self, cursor: &mut Cursor<'_>) -> Result<u32> {
        if cursor.peek().is_some_and(|byte| byte.is_ascii_alphabetic()) {
            return self.register(cursor).map(|number| number as u32);
        }
        self.count(cursor)
    }

    /// Reads `ENCODING[, ADDRESS]`.
    fn pointer(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<Pointer>> {
        let span = cursor.span_here();
        let encoding = match u8::try_from(self.constant(cursor)?).map(DwEhPe) {
            Ok(DW_EH_PE_omit) => return Ok(None),
            Ok(encoding) if pointer_size(encoding).is_some() => encoding,
            _ => return refuse(span, "an address must be absolute or relative, in 2, 4 or 8 bytes"),
        };
        cursor.expect(b',')?;
        Ok(Some((encoding, self.expression(cursor)?)))
    }
}

/// The bytes that an address takes, if relocations can make this `encoding` of it.
pub(super) fn pointer_size(encoding: DwEhPe) -> Option<u8> {
    let size = match encoding.format() {
        DW_EH_PE_udata2 | DW_EH_PE_sdata2 => 2,
        DW_EH_PE_absptr | DW_EH_PE_udata4 | DW_EH_PE_sdata4 => 4,
        DW_EH_PE_udata8 | DW_EH_PE_sdata8 => 8,
        _ => return None,
    };
    matches!(encoding.application(), DW_EH_PE_absptr | DW_EH_PE_pcrel).then_some(size)
}
