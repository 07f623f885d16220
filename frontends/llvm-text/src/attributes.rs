//! Attributes. Those that are not known are skipped, so that a newer clang's output still parses.

use tilec_diagnostics::Result;
use tilec_lir::{FunctionFlags, Indirect, Opcode, Type, ValueAttributes, ValueFlags, unsigned_range_bits};

use crate::constants::is_constant_word;
use crate::parser::Parser;
use crate::types::is_type_word;

/// Words that may follow the attributes of a function or a call, and are none themselves.
fn ends_function_attributes(word: &str) -> bool {
    const HEADER: [&str; 10] = [
        "section",
        "partition",
        "comdat",
        "align",
        "gc",
        "prefix",
        "prologue",
        "personality",
        "addrspace",
        "to",
    ];
    const NEXT: [&str; 9] = [
        "define",
        "declare",
        "attributes",
        "target",
        "source_filename",
        "module",
        "tail",
        "musttail",
        "notail",
    ];
    HEADER.contains(&word) || NEXT.contains(&word) || Opcode::from_keyword(word).is_some()
}

impl Parser<'_, '_> {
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
    fn value_attributes(&mut self, ends: impl Fn(&str) -> bool) -> Result<ValueAttributes> {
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
            "align" => {
                let is_bracketed = self.eat(b'(');
                attributes.align_log2 = Some(self.known_alignment()?);
                if is_bracketed {
                    self.expect(b')')?;
                }
            }
            word @ ("byval" | "sret") => {
                self.expect(b'(')?;
                let ty = self.ty()?;
                self.expect(b')')?;
                attributes.indirect =
                    Some(if word == "byval" { Indirect::ByValue(ty) } else { Indirect::Result(ty) });
            }
            "range" => {
                self.expect(b'(')?;
                let ty = self.ty()?;
                let low = self.word().parse::<i64>();
                self.expect(b',')?;
                let high = self.word().parse::<i64>();
                self.expect(b')')?;
                if let (Ok(low), Ok(high)) = (low, high) {
                    attributes.unsigned_bits = unsigned_range_bits(low, high).filter(|_| ty != Type::BOOL);
                }
            }
            "cc" => self.skip_item()?,
            "addrspace" => self.address_space()?,
            word @ ("inalloca" | "preallocated" | "swifterror") => {
                return Err(start
                    .error(format!("the attribute `{word}` is not supported"))
                    .with_help("use `byval` or a pointer"));
            }
            _ if self.peek() == b'(' => self.skip_item()?,
            word => attributes.flags |= ValueFlags::from_keyword(word).unwrap_or_default(),
        }
        Ok(())
    }

    /// `"key"` or `"key"="value"`.
    fn string_attribute(&mut self) -> Result<FunctionFlags> {
        let key = self.raw_string()?;
        let value = if self.eat(b'=') { self.raw_string()? } else { b"" };
        Ok(match (key, value) {
            (b"frame-pointer", b"all") => FunctionFlags::FRAME_POINTER,
            (b"frame-pointer", b"non-leaf" | b"non-leaf-no-reserve") => FunctionFlags::FRAME_POINTER_IF_CALLS,
            (b"no-jump-tables", b"true") => FunctionFlags::NO_JUMP_TABLES,
            (b"disable-tail-calls", b"true") => FunctionFlags::NO_TAIL_CALLS,
            _ => FunctionFlags::default(),
        })
    }

    /// The attributes after the brackets of a function or a call. `group` gives the flags of a `#N`.
    #[inline]
    pub fn function_attributes(
        &mut self,
        mut group: impl FnMut(&Self, u32) -> FunctionFlags,
    ) -> Result<FunctionFlags> {
        let mut flags = FunctionFlags::default();
        loop {
            if self.peek() == b'#' && self.peek_at(1).is_ascii_digit() {
                self.at += 1;
                let number = self.number()?;
                flags |= group(self, number);
            } else if (self.peek() == b'"' || self.peek().is_ascii_alphabetic())
                && self.is_at_function_attribute()
            {
                flags |= self.function_attribute()?;
            } else {
                return Ok(flags);
            }
        }
    }

    /// A word that is not known counts only on the same line: on the next it is likely a misspelled opcode.
    fn is_at_function_attribute(&self) -> bool {
        let word = self.peek_word();
        if self.starts_line() {
            return FunctionFlags::from_keyword(word).is_some()
                || matches!(word, "nounwind" | "noinline" | "memory");
        }
        !ends_function_attributes(word)
    }

    /// One attribute of a function, in a group or not.
    pub fn function_attribute(&mut self) -> Result<FunctionFlags> {
        if self.peek() == b'"' {
            return self.string_attribute();
        }
        if self.peek_word().is_empty() {
            return Err(self.expected("an attribute"));
        }
        let word = self.word();
        let start = self.at;
        if self.eat(b'=') || self.peek() == b'(' {
            self.skip_item()?;
        }
        if word != "memory" {
            return Ok(FunctionFlags::from_keyword(word).unwrap_or_default());
        }
        let effects = &self.text[start..self.at];
        Ok(match (effects.contains("write"), effects.contains("read")) {
            (true, _) => FunctionFlags::default(),
            (false, true) => FunctionFlags::READ_ONLY,
            (false, false) => FunctionFlags::READ_NONE,
        })
    }
}
