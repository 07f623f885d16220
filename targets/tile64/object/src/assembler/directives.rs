//! Dispatches directives, and handles those that describe symbols.

use object::elf::*;
use tilec_diagnostics::{Result, Span};

use super::cursor::Cursor;
use super::expression::Expression;
use super::sections::{standard_section, tag};
use super::symbols::{Entry, SymbolId};
use super::{Assembler, refuse};
use crate::model::{Home, Section, Symbol};

impl Assembler {
    /// Reads the arguments of `directive`, which comes without its dot.
    pub(super) fn directive(&mut self, directive: &str, cursor: &mut Cursor<'_>, span: Span) -> Result<()> {
        if let Some(result) = self.data_directive(directive, cursor, span) {
            return result;
        }
        if let Some(result) = self.control_directive(directive, cursor, span) {
            return result;
        }
        match directive {
            "text" | "data" | "bss" => {
                self.sections.switch_to(standard_section(&format!(".{directive}")), None, None)
            }
            "section" => self.section_directive(cursor)?,
            "pushsection" => {
                self.sections.push();
                self.section_directive(cursor)?;
            }
            "popsection" => self.sections.pop(span)?,
            "previous" => self.sections.switch_back(),

            "global" | "globl" => {
                self.mark(cursor, |entry| entry.symbol.binding = entry.symbol.binding.max(STB_GLOBAL))?
            }
            "weak" => self.mark(cursor, |entry| entry.symbol.binding = STB_WEAK)?,
            "local" => self
                .mark(cursor, |entry| (entry.symbol.binding, entry.is_declared_local) = (STB_LOCAL, true))?,
            "hidden" => self.mark(cursor, |entry| entry.symbol.visibility = STV_HIDDEN)?,
            "protected" => self.mark(cursor, |entry| entry.symbol.visibility = STV_PROTECTED)?,
            "internal" => self.mark(cursor, |entry| entry.symbol.visibility = STV_INTERNAL)?,
            "type" => self.symbol_type(cursor)?,
            "size" => {
                let id = self.symbol(cursor)?;
                cursor.expect(b',')?;
                self.symbols.entries[id].size = Some((self.expression(cursor)?, span));
            }
            "set" | "equ" | "equiv" => {
                let name = cursor.name()?;
                cursor.expect(b',')?;
                if directive == "equiv" {
                    self.symbols.define(&name, Home::Undefined, span)?;
                }
                self.assign(&name, span, cursor)?;
            }
            "comm" | "lcomm" => self.common(cursor, directive == "lcomm", span)?,
            "weakref" => {
                let alias = cursor.name()?;
                cursor.expect(b',')?;
                let target = self.symbols.intern(&cursor.name()?, span);
                self.symbols.entries[target].is_weakly_referenced = true;
                self.equate(&alias, Expression::Symbol(target), span)?;
            }

            "allow_suspicious_bundles" => self.allows_suspicious_bundles = true,
            "no_allow_suspicious_bundles" => self.allows_suspicious_bundles = false,
            "require_canonical_reg_names" => self.requires_register_names = true,
            "no_require_canonical_reg_names" => self.requires_register_names = false,
            "error" | "err" => return refuse(span, message(directive, cursor)?),
            "warning" => self.warn(span, message(directive, cursor)?),
            // Every name that stays undefined is external.
            "extern" => self.mark(cursor, |_| {})?,
            "ident" => self.each(cursor, |this, cursor| this.comment(&cursor.string()?, span))?,
            "include" => self.include_text(cursor, span)?,
            "incbin" => self.include_bytes(cursor, span)?,
            "file" if cursor.peek() == Some(b'"') => self.name_source(&cursor.string()?),
            "file" => self.file_directive(cursor, span)?,
            "loc" => self.location_directive(cursor, span)?,
            _ if directive.starts_with("cfi_") => self.frame_directive(directive, cursor, span)?,
            _ => return refuse(span, format!("unknown directive `.{}`", directive.escape_debug())),
        }
        Ok(())
    }

    pub(super) fn symbol(&mut self, cursor: &mut Cursor<'_>) -> Result<SymbolId> {
        let start = cursor.span_here();
        let name = cursor.name()?;
        let id = self.symbols.intern(&name, cursor.span_since(start));
        self.symbols.entries[id].is_used_directly = true;
        Ok(id)
    }

    /// Adds the symbol that names the source file.
    pub(super) fn name_source(&mut self, name: &[u8]) {
        let name = String::from_utf8_lossy(name).into_owned();
        self.symbols.add(
            Symbol { name, home: Home::Absolute(0), kind: STT_FILE, ..Symbol::default() },
            Span::default(),
        );
    }

    /// Adds a string to `.comment`, which starts with an empty one.
    fn comment(&mut self, text: &[u8], span: Span) -> Result<()> {
        let section =
            Section { flags: SHF_MERGE | SHF_STRINGS, entry_size: 1, ..standard_section(".comment") };
        self.sections.push();
        self.sections.switch_to(section, None, None);
        let start: &[u8] = if self.sections.current().size == 0 { &[0] } else { &[] };
        self.sections.append(&[start, text, &[0]].concat(), span)?;
        self.sections.pop(span)
    }

    fn mark(&mut self, cursor: &mut Cursor<'_>, change: impl Fn(&mut Entry)) -> Result<()> {
        self.each(cursor, |this, cursor| this.symbol(cursor).map(|id| change(&mut this.symbols.entries[id])))
    }

    fn symbol_type(&mut self, cursor: &mut Cursor<'_>) -> Result<()> {
        let id = self.symbol(cursor)?;
        cursor.eat(b',');
        let span = cursor.span_here();
        let symbol = &mut self.symbols.entries[id].symbol;
        symbol.kind = match tag(cursor)?.as_str() {
            // Without a dynamic linker, all copies of a weak symbol are one already.
            "gnu_unique_object" => {
                symbol.binding = STB_WEAK;
                STT_OBJECT
            }
            "function" | "STT_FUNC" => STT_FUNC,
            "object" | "STT_OBJECT" => STT_OBJECT,
            "tls_object" | "STT_TLS" => STT_TLS,
            "notype" | "STT_NOTYPE" => STT_NOTYPE,
            other => return refuse(span, format!("unsupported symbol type `{}`", other.escape_debug())),
        };
        Ok(())
    }

    /// Reads `NAME, SIZE[, ALIGNMENT]`.
    fn common(&mut self, cursor: &mut Cursor<'_>, is_local: bool, span: Span) -> Result<()> {
        let id = self.symbol(cursor)?;
        cursor.expect(b',')?;
        let size = self.count(cursor)?;
        let natural = size.clamp(1, if is_local { 8 } else { 16 }).next_power_of_two();
        let alignment = if cursor.eat(b',') { self.count(cursor)?.max(1) } else { natural };
        if !alignment.is_power_of_two() {
            return refuse(span, "an alignment must be a power of two");
        }
        self.define_common(id, size, alignment, is_local, span)
    }

    /// A local one is allocated at once, in `.bss`. Any other may be repeated.
    pub(super) fn define_common(
        &mut self,
        id: SymbolId,
        size: u32,
        alignment: u32,
        is_local: bool,
        span: Span,
    ) -> Result<()> {
        if let Symbol { home: Home::Common { alignment: known }, size: known_size, .. } =
            &mut self.symbols.entries[id].symbol
            && !is_local
        {
            *known = alignment.max(*known);
            let kept = *known_size;
            if kept != size {
                self.warn(span, format!("the size stays {kept}, as it was at first"));
            }
            return Ok(());
        }
        if self.symbols.entries[id].symbol.binding == STB_WEAK && !is_local {
            return refuse(span, "a symbol cannot be both weak and common");
        }
        let (mut home, mut binding) = (Home::Common { alignment }, STB_GLOBAL);
        if is_local || self.symbols.entries[id].is_declared_local {
            self.sections.push();
            self.sections.switch_to(standard_section(".bss"), None, None);
            self.align(alignment, None, i64::MAX, span)?;
            (home, binding) = (self.sections.here(), self.symbols.entries[id].symbol.binding);
            self.sections.repeat(&[0], size, span)?;
            self.sections.pop(span)?;
        }
        let symbol = self.symbols.settle(id, home, span)?;
        *symbol = Symbol { size, binding, kind: STT_OBJECT, ..symbol.clone() };
        Ok(())
    }
}

/// Reads what `.error` or `.warning` has to say.
fn message(directive: &str, cursor: &mut Cursor<'_>) -> Result<String> {
    if cursor.at_statement_end() {
        return Ok(format!("`.{directive}` was reached"));
    }
    Ok(String::from_utf8_lossy(&cursor.string()?).escape_debug().to_string())
}
