//! Attributes. Those that are not known are skipped, so that a newer clang's output still parses.

use std::borrow::Cow;

use tilec_diagnostics::Result;
use tilec_lir::{
    FunctionAttributes, FunctionFlags, Indirect, Opcode, Type, ValueAttributes, ValueFlags,
    unsigned_range_bits,
};

use crate::constants::is_constant_word;
use crate::cursor::shown;
use crate::parser::Parser;
use crate::types::is_type_word;

/// Words that may follow the attributes of a function or a call, and are none themselves.
fn ends_function_attributes(word: &[u8]) -> bool {
    match word {
        b"section" | b"partition" | b"comdat" | b"align" | b"gc" | b"prefix" | b"prologue"
        | b"personality" => true,
        b"addrspace" | b"to" | b"define" | b"declare" | b"attributes" | b"target" | b"source_filename" => {
            true
        }
        b"module" | b"tail" | b"musttail" | b"notail" => true,
        _ => Opcode::from_keyword(word).is_some(),
    }
}

/// Whether LLVM has a function attribute of this name.
fn is_function_attribute(word: &[u8]) -> bool {
    const DROPPED: &str = "alignstack allockind allocsize alwaysinline argmemonly builtin convergent \
        disable_sanitizer_instrumentation fn_ret_thunk_extern inaccessiblememonly inaccessiblemem_or_argmemonly \
        inlinehint jumptable memory mustprogress nocallback nocf_check noduplicate nofree noimplicitfloat nomerge \
        nonlazybind noprofile noredzone nosanitize_bounds nosanitize_coverage nosync null_pointer_is_valid optdebug \
        optforfuzzing safestack sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_thread \
        shadowcallstack skipprofile speculatable speculative_load_hardening vscale_range writeonly";
    FunctionFlags::from_keyword(word).is_some() || DROPPED.split(' ').any(|known| known.as_bytes() == word)
}

impl<'a> Parser<'a, '_> {
    /// The attributes after an argument's type.
    #[inline]
    pub fn argument_attributes(&mut self) -> Result<ValueAttributes> {
        self.value_attributes(is_constant_word)
    }

    /// The calling convention and the attributes before a result's type.
    #[inline]
    pub fn result_attributes(&mut self) -> Result<ValueAttributes> {
        self.value_attributes(is_type_word)
    }

    #[inline]
    fn value_attributes(&mut self, ends: impl Fn(&[u8]) -> bool) -> Result<ValueAttributes> {
        let mut attributes = ValueAttributes::default();
        loop {
            if self.eat_word("noundef") {
            } else if self.peek() == b'"' {
                self.string_attribute()?;
            } else if self.peek().is_ascii_alphabetic() && !ends(self.peek_word()) {
                self.value_attribute(&mut attributes)?;
            } else {
                return Ok(attributes);
            }
        }
    }

    fn value_attribute(&mut self, attributes: &mut ValueAttributes) -> Result<()> {
        let start = self.cursor;
        match self.word() {
            b"align" => {
                let is_bracketed = self.eat(b'(');
                attributes.align_log2 = Some(self.known_alignment()?);
                if is_bracketed {
                    self.expect(b')')?;
                }
            }
            word @ (b"byval" | b"sret") => {
                self.expect(b'(')?;
                let ty = self.ty()?;
                self.expect(b')')?;
                attributes.indirect =
                    Some(if word == b"byval" { Indirect::ByValue(ty) } else { Indirect::Result(ty) });
            }
            b"elementtype" => {
                self.expect(b'(')?;
                attributes.element = Some(self.ty()?);
                self.expect(b')')?;
            }
            b"range" => {
                self.expect(b'(')?;
                let ty = self.ty()?;
                let low = shown(self.word()).parse::<i64>();
                self.expect(b',')?;
                let high = shown(self.word()).parse::<i64>();
                self.expect(b')')?;
                if let (Ok(low), Ok(high)) = (low, high) {
                    attributes.unsigned_bits = unsigned_range_bits(low, high).filter(|_| ty != Type::BOOL);
                }
            }
            b"cc" => self.skip_item()?,
            b"addrspace" => self.address_space()?,
            word @ (b"inalloca" | b"preallocated" | b"swifterror") => {
                return Err(start
                    .error(format!("the attribute `{}` is not supported", shown(word)))
                    .with_help("use `byval` or a pointer"));
            }
            _ if self.peek() == b'(' => self.skip_item()?,
            word => attributes.flags |= ValueFlags::from_keyword(word).unwrap_or_default(),
        }
        Ok(())
    }

    /// `"key"` or `"key"="value"`.
    fn string_attribute(&mut self) -> Result<[Cow<'a, [u8]>; 2]> {
        Ok([self.string()?, if self.eat(b'=') { self.string()? } else { Cow::default() }])
    }

    /// The attributes after the brackets of a function or a call. `group` gives the flags of a `#N`.
    #[inline]
    pub fn function_attributes(
        &mut self,
        attributes: &mut FunctionAttributes,
        mut group: impl FnMut(&Self, u32) -> FunctionFlags,
    ) -> Result<()> {
        loop {
            if self.peek() == b'#' && self.peek_at(1).is_ascii_digit() {
                self.at += 1;
                let number = self.number()?;
                attributes.flags |= group(self, number);
            } else if (self.peek() == b'"' || self.peek().is_ascii_alphabetic())
                && self.is_at_function_attribute()
            {
                self.function_attribute(attributes)?;
            } else {
                return Ok(());
            }
        }
    }

    /// A word that is not known counts only on the same line: on the next it is likely a misspelled opcode.
    fn is_at_function_attribute(&self) -> bool {
        let word = self.peek_word();
        !ends_function_attributes(word) && (!self.starts_line() || is_function_attribute(word))
    }

    /// One attribute of a function, in a group or not.
    pub fn function_attribute(&mut self, attributes: &mut FunctionAttributes) -> Result<()> {
        if self.peek() == b'"' {
            return self.string_attribute().map(|[key, value]| attributes.set(&key, &value));
        }
        if self.peek_word().is_empty() {
            return Err(self.expected("an attribute"));
        }
        let word = self.word();
        let start = self.at;
        if self.eat(b'=') || self.peek() == b'(' {
            self.skip_item()?;
        }
        let effects = || shown(&self.text[start..self.at]);
        attributes.flags |= match word {
            b"memory" if effects().contains("write") => FunctionFlags::empty(),
            b"memory" if effects().contains("read") => FunctionFlags::READ_ONLY,
            b"memory" => FunctionFlags::READ_NONE,
            _ => FunctionFlags::from_keyword(word).unwrap_or_default(),
        };
        Ok(())
    }
}
