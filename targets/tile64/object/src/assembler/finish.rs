//! Once every label is known: fills in the values that were left open, or turns them into relocations.

use object::elf::*;
use rustc_hash::FxHashMap;
use tilec_diagnostics::{Refusal, Result, Span};

use super::data::encode_leb128;
use super::expression::{Expression, Value};
use super::symbols::SymbolId;
use super::{Assembler, refuse};
use crate::model::{Group, Home, ObjectFile, Relocation, Symbol};
use crate::relocation::{Formula, RelocationKind};

/// A value that was not known when its place was reached.
pub(super) struct Fixup {
    pub section: usize,
    pub offset: u32,
    pub expression: Expression,
    pub patch: Patch,
    pub span: Span,
}

pub(super) enum Patch {
    Relocatable(RelocationKind),
    Leb128 { index: usize, is_signed: bool },
}

impl Fixup {
    pub fn relocatable(
        section: usize,
        offset: u32,
        expression: Expression,
        kind: RelocationKind,
        span: Span,
    ) -> Self {
        Self { section, offset, expression, patch: Patch::Relocatable(kind), span }
    }
}

impl Assembler {
    /// Completes the sections. Returns false if the pass must be repeated with better guesses.
    pub(super) fn finish(&mut self) -> Result<bool> {
        if let Some(span) = self.bundle.brace {
            return refuse(span, "this bundle is never closed");
        }
        if let Some(&span) = self.open_conditions.last() {
            return refuse(span, "this has no `.endif`");
        }
        if !(self.settle_counts()? & self.settle_lebs()?) {
            return Ok(false);
        }
        self.room.confirm()?;
        self.write_line_table()?;
        self.write_frame_tables()?;
        self.settle_symbols()?;
        let first_section_symbol = self.symbols.entries.len();
        for index in 0..self.sections.list.len() {
            let symbol =
                Symbol { home: Home::Section { index, offset: 0 }, kind: STT_SECTION, ..Symbol::default() };
            self.symbols.add(symbol, Span::default());
        }
        for fixup in std::mem::take(&mut self.fixups) {
            if let Patch::Relocatable(kind) = fixup.patch {
                self.resolve(&fixup, kind, self.value_of(&fixup)?, first_section_symbol)?;
            }
        }
        Ok(true)
    }

    #[inline]
    fn value_of(&self, fixup: &Fixup) -> Result<Value> {
        if self.sections.list[fixup.section].is_zero_filled() {
            return refuse(fixup.span, "this section can only hold zeros");
        }
        self.symbols.evaluate(fixup.expression, fixup.span)
    }

    /// Gives each symbol its size, and a home if `.set` made it a number or an alias of a label.
    fn settle_symbols(&mut self) -> Result<()> {
        for id in 0..self.symbols.entries.len() {
            let entry = &self.symbols.entries[id];
            if let Some((size, span)) = entry.size {
                let size =
                    self.symbols.evaluate(size, span)?.constant().and_then(|size| u32::try_from(size).ok());
                self.symbols.entries[id].symbol.size =
                    size.ok_or_else(|| Refusal::new(span, "this is not a valid size"))?;
            }
        }
        for id in 0..self.symbols.entries.len() {
            let entry = &self.symbols.entries[id];
            let Some(definition) = entry.equals else { continue };
            let value = self.symbols.evaluate(definition, entry.span)?;
            let target =
                value.plus.filter(|_| value.minus.is_none()).map(|plus| &self.symbols.entries[plus].symbol);
            let target = target.map(|symbol| (symbol.home, symbol.kind, symbol.size));
            let entry = &mut self.symbols.entries[id];
            if let Some(number) = value.constant() {
                (entry.symbol.home, entry.equals) =
                    (Home::Absolute(number as u32), Some(Expression::Constant(number)));
            } else if let Some((Home::Section { index, offset }, kind, size)) = target {
                entry.symbol.home = Home::Section { index, offset: offset.wrapping_add(value.offset as u32) };
                entry.symbol.kind = if entry.symbol.kind == STT_NOTYPE { kind } else { entry.symbol.kind };
                entry.symbol.size = if entry.size.is_none() { size } else { entry.symbol.size };
                entry.equals = None;
            } else if !entry.symbol.is_local() {
                return refuse(
                    entry.span,
                    "a global symbol can only be set to a number or to a place in this file",
                );
            }
        }
        Ok(())
    }

    /// Fills in the LEB128 numbers, and returns whether all had room enough.
    fn settle_lebs(&mut self) -> Result<bool> {
        let mut all_fit = true;
        for fixup in &self.fixups {
            let Patch::Leb128 { index, is_signed } = fixup.patch else { continue };
            let Some(value) = self.value_of(fixup)?.constant() else {
                return refuse(fixup.span, "a LEB128 number cannot be relocated");
            };
            let size = &mut self.room.guesses.leb_sizes[index];
            let bytes = encode_leb128(value, is_signed, (*size).into());
            if bytes.len() == usize::from(*size) {
                self.sections.list[fixup.section].bytes[fixup.offset as usize..][..bytes.len()]
                    .copy_from_slice(&bytes);
            } else {
                (*size, all_fit) = (bytes.len() as u8, false);
            }
        }
        Ok(all_fit)
    }

    fn resolve(
        &mut self,
        fixup: &Fixup,
        mut kind: RelocationKind,
        value: Value,
        first_section_symbol: SymbolId,
    ) -> Result<()> {
        for id in [value.plus, value.minus].into_iter().flatten() {
            let entry = &self.symbols.entries[id];
            if entry.is_temporary() && !entry.is_defined() {
                let name = entry.symbol.name.escape_debug().to_string();
                let message = if name.is_empty() {
                    "no such label follows".into()
                } else {
                    format!("`{name}` is never defined")
                };
                return refuse(fixup.span, message);
            }
        }
        let distance_from = |home| match home {
            Home::Section { index, offset } if index == fixup.section => {
                Some(i64::from(fixup.offset) - i64::from(offset))
            }
            _ => None,
        };
        let mut addend = value.offset;
        if let Some(minus) = value.minus {
            let distance = distance_from(self.symbols.entries[minus].symbol.home)
                .filter(|_| kind.formula == Formula::Address);
            let Some(distance) = distance else {
                return refuse(fixup.span, "only a label of this section can be subtracted");
            };
            (addend, kind.formula) = (addend.wrapping_add(distance), Formula::Relative);
        }

        let target = value.plus.map(|id| &self.symbols.entries[id].symbol);
        let known = match (kind.formula, target) {
            (Formula::Address, None) => Some(addend),
            // Another file may replace a global symbol, so only the linker knows how far it is.
            (Formula::Relative | Formula::Plt, Some(symbol)) if symbol.is_local() => {
                distance_from(symbol.home).map(|distance| addend.wrapping_sub(distance))
            }
            (Formula::Relative, _) | (_, Some(_)) => None,
            (_, None) => return refuse(fixup.span, "this operator needs a symbol"),
        };
        if let Some(value) = known {
            let bytes = &mut self.sections.list[fixup.section].bytes[fixup.offset as usize..];
            return kind.apply(bytes, value).or_else(|why| refuse(fixup.span, why));
        }
        if kind.number().is_none() {
            return refuse(fixup.span, "no relocation can put such a value here");
        }
        if !matches!(kind.formula, Formula::Address | Formula::Relative) && addend != 0 {
            return refuse(fixup.span, "this operator takes a symbol with nothing added");
        }

        let mut symbol = value.plus;
        if let Some(&Symbol { home: Home::Section { index, offset }, binding: STB_LOCAL, .. }) = target {
            // A linker that merges equal strings finds the string by the symbol, without the addend.
            let section = &self.sections.list[index];
            let needs_name = section.has_flag(SHF_TLS)
                || section.has_flag(SHF_MERGE) && (addend != 0 || value.minus.is_some());
            if !needs_name && matches!(kind.formula, Formula::Address | Formula::Relative) {
                (symbol, addend) = (Some(first_section_symbol + index), addend.wrapping_add(offset.into()));
            }
        }
        if let Some(id) = symbol {
            let entry = &mut self.symbols.entries[id];
            entry.is_needed = true;
            if kind.formula.is_thread_local() {
                entry.symbol.kind = STT_TLS;
            }
        }
        let relocation = Relocation { offset: fixup.offset, kind, symbol, addend: addend as i32 };
        self.sections.list[fixup.section].relocations.push(relocation);
        Ok(())
    }

    /// Drops the symbols that nobody needs, and numbers the rest.
    pub(super) fn into_object(mut self) -> ObjectFile {
        let mut groups: Vec<Group> = Vec::new();
        let mut group_of_signature = FxHashMap::default();
        for (index, membership) in self.sections.groups.iter().enumerate() {
            let Some((signature, is_comdat)) = *membership else { continue };
            let group = *group_of_signature.entry(signature).or_insert(groups.len());
            if group == groups.len() {
                groups.push(Group { signature, is_comdat, sections: Vec::new() });
            }
            groups[group].sections.push(index);
            let entry = &mut self.symbols.entries[signature];
            if !entry.is_defined() && !entry.is_needed && entry.symbol.is_local() {
                entry.symbol.home = Home::Section { index, offset: 0 };
            }
            entry.is_needed = true;
        }

        let mut sections = self.sections.list;
        let (mut symbols, mut numbers) = (Vec::new(), Vec::with_capacity(self.symbols.entries.len()));
        for entry in self.symbols.entries {
            numbers.push(symbols.len());
            let is_visible = match entry.symbol.home {
                Home::Undefined => entry.equals.is_none() && entry.symbol.binding == STB_GLOBAL,
                _ => !entry.is_temporary(),
            };
            if !is_visible && !entry.is_needed {
                continue;
            }
            let mut symbol = entry.symbol;
            match symbol.home {
                Home::Undefined if symbol.is_local() => {
                    let is_weak = entry.is_weakly_referenced && !entry.is_used_directly;
                    symbol.binding = if is_weak { STB_WEAK } else { STB_GLOBAL };
                }
                Home::Section { index, .. }
                    if sections[index].has_flag(SHF_TLS) && symbol.kind != STT_SECTION =>
                {
                    symbol.kind = STT_TLS;
                }
                _ => {}
            }
            symbols.push(symbol);
        }
        for relocation in sections.iter_mut().flat_map(|section| &mut section.relocations) {
            relocation.symbol = relocation.symbol.map(|id| numbers[id]);
        }
        groups.iter_mut().for_each(|group| group.signature = numbers[group.signature]);
        ObjectFile { name: String::new(), sections, symbols, groups }
    }
}
