//! Writes `.eh_frame` and `.debug_frame`, with the bytes that GNU as would write.

use gimli::constants::*;
use rustc_hash::FxHashMap;
use tile64_isa::BUNDLE_BYTES;
use tilec_diagnostics::{Result, Span};

use super::bundles::Operand;
use super::data::encode_leb128;
use super::expression::Expression;
use super::frames::{DATA_FACTOR, Pointer, Procedure, pointer_size};
use super::sections::standard_section;
use super::symbols::SymbolId;
use super::{Assembler, refuse};
use crate::model::Section;

/// How `.eh_frame` holds the address of a procedure.
const CODE_ENCODING: DwEhPe = DwEhPe(DW_EH_PE_pcrel.0 | DW_EH_PE_sdata4.0);
const VERSION: u8 = 1;

/// All that a common entry says.
#[derive(PartialEq, Eq, Hash)]
struct Common<'a> {
    program: &'a [u8],
    return_column: u8,
    is_signal_frame: bool,
    personality: Option<(u8, Option<SymbolId>, i64)>,
    language_data: Option<u8>,
}

impl Assembler {
    pub(super) fn write_frame_tables(&mut self) -> Result<()> {
        if let Some(procedure) = &self.frames.open {
            return refuse(procedure.span, "this has no `.cfi_endproc`");
        }
        let procedures = std::mem::take(&mut self.frames.done);
        let (for_unwinders, for_debuggers) = self.frames.sections.unwrap_or((true, false));
        if for_unwinders && !procedures.is_empty() {
            let section = Section { flags: object::elf::SHF_ALLOC, ..standard_section(".eh_frame") };
            self.sections.switch_to(section, None, None);
            self.write_frame_table(&procedures, true)?;
        }
        if for_debuggers && !procedures.is_empty() {
            self.sections.switch_to(standard_section(".debug_frame"), None, None);
            self.write_frame_table(&procedures, false)?;
        }
        Ok(())
    }

    /// A table that `is_loaded` is for unwinders, and any other for debuggers.
    fn write_frame_table(&mut self, procedures: &[Procedure], is_loaded: bool) -> Result<()> {
        self.align(4, None, i64::MAX, procedures[0].span)?;
        let mut commons = FxHashMap::default();
        for procedure in procedures {
            let span = procedure.span;
            let key = self.common_part(procedure, is_loaded)?;
            let (label, offset) = match commons.get(&key) {
                Some(&known) => known,
                None => {
                    let place = (self.here(span), self.sections.position().1);
                    self.write_entry(span, |this| this.write_common(procedure, is_loaded))?;
                    *commons.entry(key).or_insert(place)
                }
            };
            self.write_entry(span, |this| {
                let start = Expression::Symbol(procedure.start);
                if is_loaded {
                    this.sections.append(&(this.sections.position().1 - offset).to_le_bytes(), span)?;
                    this.write_pointer((CODE_ENCODING, start), span)?;
                } else {
                    this.write_pointer((DW_EH_PE_absptr, Expression::Symbol(label)), span)?;
                    this.write_pointer((DW_EH_PE_absptr, start), span)?;
                }
                this.sections.append(&procedure.size.to_le_bytes(), span)?;
                if is_loaded {
                    this.sections.append(&[size_of(procedure.language_data)], span)?;
                    procedure.language_data.map_or(Ok(()), |data| this.write_pointer(data, span))?;
                }
                this.sections.append(&procedure.program[procedure.initial..], span)
            })?;
        }
        Ok(())
    }

    fn common_part<'a>(&self, procedure: &'a Procedure, is_loaded: bool) -> Result<Common<'a>> {
        let personality = procedure.personality.filter(|_| is_loaded).map(|(encoding, address)| {
            self.symbols.evaluate(address, procedure.span).map(|value| (encoding.0, value.plus, value.offset))
        });
        Ok(Common {
            program: &procedure.program[..procedure.initial],
            return_column: procedure.return_column,
            is_signal_frame: procedure.is_signal_frame,
            personality: personality.transpose()?,
            language_data: procedure.language_data.filter(|_| is_loaded).map(|(encoding, _)| encoding.0),
        })
    }

    fn write_common(&mut self, procedure: &Procedure, is_loaded: bool) -> Result<()> {
        let &Procedure { personality, language_data, span, .. } = procedure;
        let mut bytes = vec![if is_loaded { 0 } else { 0xff }; 4];
        bytes.push(VERSION);
        let letters = [
            (b'z', is_loaded),
            (b'P', is_loaded && personality.is_some()),
            (b'L', is_loaded && language_data.is_some()),
            (b'R', is_loaded),
            (b'S', procedure.is_signal_frame),
        ];
        bytes.extend(letters.into_iter().filter_map(|(letter, applies)| applies.then_some(letter)));
        bytes.extend([0, BUNDLE_BYTES as u8]);
        bytes.extend(encode_leb128(DATA_FACTOR, true, 1));
        bytes.push(procedure.return_column);
        self.sections.append(&bytes, span)?;
        if is_loaded {
            let encodings = 1 + u8::from(personality.is_some()) + u8::from(language_data.is_some());
            self.sections.append(&[encodings + size_of(personality)], span)?;
            if let Some(personality) = personality {
                self.sections.append(&[personality.0.0], span)?;
                self.write_pointer(personality, span)?;
            }
            self.sections.append(language_data.map(|(encoding, _)| encoding.0).as_slice(), span)?;
            self.sections.append(&[CODE_ENCODING.0], span)?;
        }
        self.sections.append(&procedure.program[..procedure.initial], span)
    }

    /// Writes `contents` after their length, padded to whole words.
    fn write_entry(&mut self, span: Span, contents: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.with_length(span, |this| {
            contents(this).and_then(|()| this.align(4, Some(DW_CFA_nop.0), i64::MAX, span))
        })
    }

    /// Writes `contents` after a word that holds their length.
    pub(super) fn with_length(
        &mut self,
        span: Span,
        contents: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let (section, start) = self.sections.position();
        // Not zeros, which a section without contents would take.
        self.sections.append(&[0xff; 4], span)?;
        contents(self)?;
        let length = self.sections.position().1 - start - 4;
        self.sections.list[section].bytes[start as usize..][..4].copy_from_slice(&length.to_le_bytes());
        Ok(())
    }

    fn write_pointer(&mut self, pointer @ (encoding, mut address): Pointer, span: Span) -> Result<()> {
        if encoding.application() == DW_EH_PE_pcrel {
            let here = Expression::Symbol(self.here(span));
            address = self.difference(address, here);
        }
        self.put_integer(size_of(Some(pointer)), Operand::plain(address, span))
    }
}

fn size_of(pointer: Option<Pointer>) -> u8 {
    pointer.and_then(|(encoding, _)| pointer_size(encoding)).unwrap_or(0)
}
