//! The directives that put bytes into a section.

use object::elf;
use tile64_isa::{BUNDLE_BYTES, Bundle};
use tilec_diagnostics::{Result, Span};

use super::bundles::Operand;
use super::cursor::Cursor;
use super::expression::Expression;
use super::finish::{Fixup, Patch};
use super::room::Count;
use super::{Assembler, refuse};
use crate::relocation::{Formula, Place, RelocationKind};

impl Assembler {
    /// Handles `directive` if it is one of this kind.
    pub(super) fn data_directive(
        &mut self,
        directive: &str,
        cursor: &mut Cursor<'_>,
        span: Span,
    ) -> Option<Result<()>> {
        let mut integers = |size| self.each(cursor, |this, cursor| this.integer(size, cursor));
        Some(match directive {
            "byte" => integers(1),
            "short" | "hword" | "2byte" => integers(2),
            "word" | "long" | "int" | "4byte" => integers(4),
            "quad" | "8byte" => integers(8),
            "ascii" => self.each(cursor, |this, cursor| this.strings(cursor, &[], span)),
            "asciz" | "string" => self.each(cursor, |this, cursor| this.strings(cursor, &[0], span)),
            "float" | "single" => self.each(cursor, |this, cursor| this.float(cursor, f32::to_le_bytes)),
            "double" => self.each(cursor, |this, cursor| this.float(cursor, f64::to_le_bytes)),
            "uleb128" => self.each(cursor, |this, cursor| this.leb128(cursor, false)),
            "sleb128" => self.each(cursor, |this, cursor| this.leb128(cursor, true)),
            "zero" | "space" | "skip" => self.space(cursor, span),
            "fill" => self.fill(cursor, span),
            "align" | "balign" => self.align_directive(cursor, false, span),
            "p2align" => self.align_directive(cursor, true, span),
            "org" => self.expression(cursor).and_then(|target| {
                let fill = self.optional_argument(cursor)?;
                self.advance_to(target, fill.unwrap_or(0) as u8, span)
            }),
            _ => return None,
        })
    }

    /// Reads a list, which may be empty, of items between commas.
    pub(super) fn each(
        &mut self,
        cursor: &mut Cursor<'_>,
        mut item: impl FnMut(&mut Self, &mut Cursor<'_>) -> Result<()>,
    ) -> Result<()> {
        let mut more = !cursor.at_statement_end();
        while more {
            item(self, cursor)?;
            more = cursor.eat(b',');
        }
        Ok(())
    }

    /// Reads a comma and a constant, either of which may be missing.
    pub(super) fn optional_argument(&mut self, cursor: &mut Cursor<'_>) -> Result<Option<i64>> {
        let is_given = cursor.eat(b',') && cursor.peek() != Some(b',') && !cursor.at_statement_end();
        is_given.then(|| self.constant(cursor)).transpose()
    }

    fn integer(&mut self, size: u8, cursor: &mut Cursor<'_>) -> Result<()> {
        let operand = self.relocatable(cursor)?;
        self.put_integer(size, operand)
    }

    /// Appends a value of `size` bytes.
    pub(super) fn put_integer(&mut self, size: u8, operand: Operand) -> Result<()> {
        let Operand { expression, formula, part, span } = operand;
        let kind = RelocationKind { place: Place::Data(size), formula, part };
        let mut bytes = [0; 8];
        if let (Expression::Constant(value), Formula::Address) = (expression, formula) {
            kind.apply(&mut bytes, value).or_else(|why| refuse(span, why))?;
        } else {
            let (section, offset) = self.sections.position();
            self.fixups.push(Fixup::relocatable(section, offset, expression, kind, span));
        }
        self.sections.append(&bytes[..size.into()], span)
    }

    fn strings(&mut self, cursor: &mut Cursor<'_>, terminator: &[u8], span: Span) -> Result<()> {
        let mut bytes = cursor.string()?;
        while cursor.peek() == Some(b'"') {
            bytes.extend(cursor.string()?);
        }
        bytes.extend(terminator);
        self.sections.append(&bytes, span)
    }

    fn float<Float: std::str::FromStr, const SIZE: usize>(
        &mut self,
        cursor: &mut Cursor<'_>,
        to_bytes: fn(Float) -> [u8; SIZE],
    ) -> Result<()> {
        let span = cursor.span_here();
        let text = cursor.float_text();
        let digits = ["0f", "0d", "0r"].iter().find_map(|prefix| text.strip_prefix(prefix)).unwrap_or(text);
        let Ok(value) = digits.parse() else { return refuse(span, "expected a decimal number") };
        self.sections.append(&to_bytes(value), span)
    }

    fn leb128(&mut self, cursor: &mut Cursor<'_>, is_signed: bool) -> Result<()> {
        let span = cursor.span_here();
        let expression = self.expression(cursor)?;
        if let Some(value) = self.symbols.constant(expression) {
            return self.sections.append(&encode_leb128(value, is_signed, 1), span);
        }
        let (index, size) = self.room.next_leb();
        let (section, offset) = self.sections.position();
        self.fixups.push(Fixup {
            section,
            offset,
            expression,
            patch: Patch::Leb128 { index, is_signed },
            span,
        });
        self.sections.repeat(&[0], size.into(), span)
    }

    fn space(&mut self, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let count = self.later_count(cursor)?;
        let fill = self.optional_argument(cursor)?.unwrap_or(0);
        self.sections.repeat(&[fill as u8], count, span)
    }

    fn fill(&mut self, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        let count = self.later_count(cursor)?;
        let size = self.optional_argument(cursor)?.unwrap_or(1).clamp(0, 8) as usize;
        // Only the low four bytes of the value are used, whatever the size.
        let value = u64::from(self.optional_argument(cursor)?.unwrap_or(0) as u32);
        self.sections.repeat(&value.to_le_bytes()[..size], count, span)
    }

    fn align_directive(&mut self, cursor: &mut Cursor<'_>, is_exponent: bool, span: Span) -> Result<()> {
        let argument = self.count(cursor)?;
        let alignment = if is_exponent { 1u32.unbounded_shl(argument) } else { argument.max(1) };
        let fill = self.optional_argument(cursor)?.map(|fill| fill as u8);
        let most = self.optional_argument(cursor)?.filter(|&most| most > 0);
        self.align(alignment, fill, most.unwrap_or(i64::MAX), span)
    }

    /// Pads to `alignment`, unless that takes more than `most` bytes.
    pub(super) fn align(&mut self, alignment: u32, fill: Option<u8>, most: i64, span: Span) -> Result<()> {
        if !alignment.is_power_of_two() {
            return refuse(span, "an alignment must be a power of two, below 4 GiB");
        }
        self.sections.require_alignment(alignment);
        let section = self.sections.current();
        let gap = section.size.wrapping_neg() % alignment;
        if i64::from(gap) > most {
            return Ok(());
        }
        if fill.is_some() || !section.has_flag(elf::SHF_EXECINSTR) || section.is_zero_filled() {
            return self.sections.repeat(&[fill.unwrap_or(0)], gap, span);
        }
        self.sections.repeat(&[0], gap % BUNDLE_BYTES, span)?;
        self.sections.repeat(&Bundle::filler().to_le_bytes(), gap / BUNDLE_BYTES, span)
    }

    /// Pads up to `target`, which is an offset in the current section or an address there.
    pub(super) fn advance_to(&mut self, target: Expression, fill: u8, span: Span) -> Result<()> {
        let (here, offset) = (Expression::Symbol(self.here(span)), self.sections.position().1);
        let distance = self.difference(target, here);
        let gap = self.guess_count(Count::Gap { target, offset, distance }, span)?;
        self.sections.repeat(&[fill], gap, span)
    }

    /// Reads a count that may depend on later labels.
    fn later_count(&mut self, cursor: &mut Cursor<'_>) -> Result<u32> {
        let start = cursor.span_here();
        let count = self.expression(cursor)?;
        self.guess_count(Count::Plain(count), cursor.span_since(start))
    }
}

/// The LEB128 form of `value`, padded to at least `least` bytes.
pub(super) fn encode_leb128(value: i64, is_signed: bool, least: usize) -> Vec<u8> {
    let mut rest = if is_signed { i128::from(value) } else { i128::from(value as u64) };
    let mut bytes = Vec::new();
    loop {
        let byte = rest as u8 & 0x7f;
        rest >>= 7;
        let sign = if is_signed { -i128::from(byte >> 6) } else { 0 };
        if rest == sign && bytes.len() + 1 >= least {
            bytes.push(byte);
            return bytes;
        }
        bytes.push(byte | 0x80);
    }
}
