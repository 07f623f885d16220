//! Makes an object from code that is already encoded, for a compiler that would rather not print it.
//!
//! Each method does what a directive would, on the assembler's own state, so text can be mixed in.

use object::elf;
use tile64_isa::{Opcode, OperandKind, Slot};
use tilec_diagnostics::{Refusal, Result, Span};

use super::bundles::{Operand, operator_named};
use super::cursor::Cursor;
use super::expression::Expression;
use super::finish::Fixup;
pub use super::frames::Rule;
use super::lines::File;
pub use super::lines::Location;
use super::room::{Guesses, Room};
use super::sections::{TOO_LARGE, section_flags, section_type, standard_section};
use super::symbols::SymbolId;
use super::{Assembler, escaped, refuse};
use crate::model::{Home, ObjectFile, Symbol};
use crate::relocation::{Formula, Part, Place, RelocationKind};

/// Makes the object that `describe` gives, with any warnings. Text with sizes that depend on later labels
/// makes it run more than once.
pub fn build(mut describe: impl FnMut(&mut Builder) -> Result<()>) -> Result<(ObjectFile, Vec<Refusal>)> {
    let (mut guesses, mut passes) = (Guesses::default(), 0);
    loop {
        let assembler = Assembler { room: Room::new(guesses), ..Assembler::default() };
        let mut builder = Builder { assembler, span: Span::default() };
        describe(&mut builder)?;
        let mut assembler = builder.assembler;
        if assembler.finish()? {
            let warnings = std::mem::take(&mut assembler.warnings);
            return Ok((assembler.into_object(), warnings));
        }
        guesses = assembler.room.retry(passes)?;
        passes += 1;
    }
}

/// An object that is being made.
pub struct Builder {
    pub(super) assembler: Assembler,
    /// What is blamed for mistakes.
    pub span: Span,
}

/// A symbol of a [`Builder`].
#[derive(Clone, Copy, Debug)]
pub struct Name(SymbolId);

/// A section of a [`Builder`].
#[derive(Clone, Copy, Debug)]
pub struct SectionId(usize);

/// `plus - minus + offset`.
#[derive(Clone, Copy, Debug, Default)]
#[allow(missing_docs, reason = "they are the terms above")]
pub struct Value {
    pub plus: Option<Name>,
    pub minus: Option<Name>,
    pub offset: i64,
}

/// What is done to the [`Value`] of an operand.
#[derive(Clone, Copy, Debug)]
pub struct Operator(Formula, Part);

impl Operator {
    /// The operator that assembly spells so, such as `got_lo16`. The empty name leaves a value as it is.
    pub fn named(name: &str) -> Option<Self> {
        let (formula, part) =
            if name.is_empty() { (Formula::Address, Part::Whole) } else { operator_named(name)? };
        Some(Self(formula, part))
    }
}

/// A property of a symbol.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the names are ELF's")]
pub enum Property {
    Global,
    Weak,
    Hidden,
    Protected,
    Function,
    Object,
}

impl Builder {
    /// The symbol that is called `name` at this point.
    pub fn named(&mut self, name: &str) -> Name {
        let id = self.assembler.symbols.intern(name, self.span);
        self.assembler.symbols.entries[id].is_used_directly = true;
        Name(id)
    }

    /// A new symbol that stays out of the object.
    #[inline]
    pub fn temporary(&mut self) -> Name {
        Name(self.assembler.symbols.add(Symbol::default(), self.span))
    }

    /// Defines `name` as the present position.
    #[inline]
    pub fn label(&mut self, name: Name) -> Result<()> {
        self.assembler.symbols.settle(name.0, self.assembler.sections.here(), self.span).map(drop)
    }

    /// A new label at the present position.
    pub fn here(&mut self) -> Name {
        Name(self.assembler.here(self.span))
    }

    /// `.set`.
    pub fn set(&mut self, name: Name, value: Value) -> Result<()> {
        let value = self.expression(value);
        self.assembler.symbols.settle(name.0, Home::Undefined, self.span)?;
        self.assembler.symbols.entries[name.0].equals = Some(value);
        Ok(())
    }

    /// `.global` and its kin, and `.type`.
    pub fn give(&mut self, name: Name, property: Property) {
        let symbol = &mut self.assembler.symbols.entries[name.0].symbol;
        match property {
            Property::Global => symbol.binding = symbol.binding.max(elf::STB_GLOBAL),
            Property::Weak => symbol.binding = elf::STB_WEAK,
            Property::Hidden => symbol.visibility = elf::STV_HIDDEN,
            Property::Protected => symbol.visibility = elf::STV_PROTECTED,
            Property::Function => symbol.kind = elf::STT_FUNC,
            Property::Object => symbol.kind = elf::STT_OBJECT,
        }
    }

    /// `.size`.
    pub fn size(&mut self, name: Name, size: Value) {
        self.assembler.symbols.entries[name.0].size = Some((self.expression(size), self.span));
    }

    /// `.comm`.
    pub fn common(&mut self, name: Name, size: u64, alignment: u32) -> Result<()> {
        self.assembler.define_common(name.0, self.count(size)?, alignment, false, self.span)
    }

    /// `.section`, in a comdat `group` if there is one.
    pub fn section(&mut self, name: &str, flags: &str, kind: &str, group: Option<&str>) -> Result<SectionId> {
        let mut section = standard_section(name);
        section.flags |= section_flags(flags, self.span)? | group.map_or(0, |_| elf::SHF_GROUP);
        section.kind = section_type(kind, self.span)?;
        let group = group.map(|signature| (self.assembler.symbols.intern(signature, self.span), true));
        self.assembler.sections.switch_to(section, group, None);
        Ok(SectionId(self.assembler.sections.position().0))
    }

    /// Goes on at the end of an earlier section.
    pub fn resume(&mut self, section: SectionId) {
        self.assembler.sections.resume(section.0);
    }

    /// `.align`.
    pub fn align(&mut self, bytes: u32) -> Result<()> {
        self.assembler.align(bytes, None, i64::MAX, self.span)
    }

    /// `.zero`.
    pub fn zeros(&mut self, count: u64) -> Result<()> {
        self.assembler.sections.repeat(&[0], self.count(count)?, self.span)
    }

    /// Appends data.
    pub fn bytes(&mut self, bytes: &[u8]) -> Result<()> {
        self.assembler.sections.append(bytes, self.span)
    }

    /// Appends a value in `size` bytes.
    pub fn integer(&mut self, size: u8, value: Value) -> Result<()> {
        let operand = Operand::plain(self.expression(value), self.span);
        self.assembler.put_integer(size, operand)
    }

    /// Appends whole bundles.
    #[inline]
    pub fn code(&mut self, bytes: &[u8]) -> Result<()> {
        self.assembler.put_code(bytes, self.span)
    }

    /// Supplies operand `index` of the instruction in `slot` of the next bundle.
    #[inline]
    pub fn operand(
        &mut self,
        (opcode, slot, index): (Opcode, Slot, usize),
        operator: Operator,
        value: Value,
    ) {
        let (place, Operator(mut formula, part)) = (Place::operand(opcode, slot, index), operator);
        if matches!((place, formula), (Place::Operand(.., OperandKind::Relative(_)), Formula::Address)) {
            formula = Formula::Relative;
        }
        let ((section, offset), expression) = (self.assembler.sections.position(), self.expression(value));
        let kind = RelocationKind { place, formula, part };
        self.assembler.fixups.push(Fixup::relocatable(section, offset, expression, kind, self.span));
    }

    /// Assembles `text`. A mistake comes with its statement, since [`Self::span`] is not in the text.
    pub fn assembly(&mut self, text: &[u8]) -> Result<()> {
        let text = escaped(text);
        let mut cursor = Cursor::new(&text, Some(self.span));
        while cursor.next_statement()? {
            let mut start = cursor.clone();
            self.assembler.statement(&mut cursor).map_err(|mut refusal| {
                if let Ok(statement) = start.rest_of_statement() {
                    refusal.message +=
                        &format!(", in the assembly `{}`", statement.replace('\t', " ").escape_debug());
                }
                refusal
            })?;
        }
        self.assembler.bundle.brace.map_or(Ok(()), |span| refuse(span, "this bundle is never closed"))
    }

    /// `.file "NAME"`.
    pub fn source_name(&mut self, name: &[u8]) {
        self.assembler.name_source(name);
    }

    /// `.file NUMBER "DIRECTORY" "NAME"`.
    pub fn file(&mut self, number: u32, directory: &[u8], name: &[u8]) -> Result<()> {
        self.assembler.add_file(
            number,
            File { directory: directory.into(), name: name.into(), md5: None },
            self.span,
        )
    }

    /// `.loc`.
    pub fn location(&mut self, location: Location) -> Result<()> {
        self.assembler.add_location(location, self.span)
    }

    /// `.cfi_sections .debug_frame`.
    pub fn frames_for_debuggers(&mut self) {
        self.assembler.frames.sections.get_or_insert_default().1 = true;
    }

    /// `.cfi_startproc`.
    pub fn start_procedure(&mut self) -> Result<()> {
        self.assembler.start_procedure(false, self.span)
    }

    /// `.cfi_personality`.
    pub fn personality(&mut self, encoding: u8, routine: Name) -> Result<()> {
        self.assembler.procedure(self.span)?.personality =
            Some((gimli::DwEhPe(encoding), Expression::Symbol(routine.0)));
        Ok(())
    }

    /// `.cfi_lsda`.
    pub fn language_data(&mut self, encoding: u8, data: Name) -> Result<()> {
        self.assembler.procedure(self.span)?.language_data =
            Some((gimli::DwEhPe(encoding), Expression::Symbol(data.0)));
        Ok(())
    }

    /// `.cfi_offset` and its kin.
    pub fn rule(&mut self, rule: Rule) -> Result<()> {
        self.assembler.add_rule(rule, self.span)
    }

    /// `.cfi_endproc`.
    pub fn end_procedure(&mut self) -> Result<()> {
        self.assembler.end_procedure(self.span)
    }

    fn count(&self, count: u64) -> Result<u32> {
        u32::try_from(count).or_else(|_| refuse(self.span, TOO_LARGE))
    }

    #[inline]
    fn expression(&mut self, Value { plus, minus, offset }: Value) -> Expression {
        let sum = match plus {
            Some(plus) => self.assembler.displaced(Expression::Symbol(plus.0), offset),
            None => Expression::Constant(offset),
        };
        minus.map_or(sum, |minus| self.assembler.difference(sum, Expression::Symbol(minus.0)))
    }
}
