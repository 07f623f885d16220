//! Values as text, much as C writes them.

use super::entries::Entry;
use super::types::Type;
use super::value::{Frame, Place, Value};

/// The most scalars that one value shows, and the most characters of a string.
const SHOWN_LIMIT: u32 = 200;
const NESTING_LIMIT: u32 = 16;

/// How to show one value, and how much of it may still be shown.
struct Style {
    is_hexadecimal: bool,
    room: u32,
}

impl Frame<'_, '_> {
    pub fn show(&mut self, value: &Value, is_hexadecimal: bool) -> String {
        self.show_part(value, &mut Style { is_hexadecimal, room: SHOWN_LIMIT }, 0)
    }

    fn show_part(&mut self, value: &Value, style: &mut Style, depth: u32) -> String {
        style.room = style.room.saturating_sub(1);
        let text = match &value.kind {
            _ if depth > NESTING_LIMIT => Ok("...".to_owned()),
            _ if matches!(&value.place, Place::Bytes(bytes) if bytes.is_empty()) && value.kind.size() > 0 => {
                Err(super::value::OPTIMIZED_OUT.to_owned())
            }
            Type::Void => Ok("void".to_owned()),
            Type::Function => Ok("a function".to_owned()),
            Type::Array(element, length) if element.is_character() && !style.is_hexadecimal => {
                self.string(value, *length)
            }
            Type::Array(element, length) => {
                let elements = (0..*length)
                    .map(|index| (None, value.part(index.wrapping_mul(element.size()), (**element).clone())));
                Ok(self.show_list(elements, style, depth))
            }
            Type::Record(entry, _) => {
                let members =
                    self.entries.members(*entry).into_iter().chain(self.active_variant(value, *entry));
                let parts: Vec<_> =
                    members.map(|member| (member.name.clone(), self.select(value, &member))).collect();
                Ok(self.show_list(parts.into_iter(), style, depth))
            }
            Type::Reference(_) => {
                self.dereference(value).map(|target| self.show_part(&target, style, depth + 1))
            }
            _ => self.bits(value).map(|bits| self.scalar(&value.kind, bits, style.is_hexadecimal)),
        };
        text.unwrap_or_else(|reason| format!("<{reason}>"))
    }

    fn show_list(
        &mut self,
        parts: impl Iterator<Item = (Option<String>, Value)>,
        style: &mut Style,
        depth: u32,
    ) -> String {
        let mut texts = Vec::new();
        for (name, part) in parts {
            if style.room == 0 {
                texts.push("...".to_owned());
                break;
            }
            texts.push(
                name.map(|name| name + " = ").unwrap_or_default() + &self.show_part(&part, style, depth + 1),
            );
        }
        format!("{{{}}}", texts.join(", "))
    }

    /// The member that a Rust enum holds now.
    fn active_variant(&mut self, value: &Value, record: Entry) -> Option<super::types::Member> {
        let entries = self.entries;
        let part = entries
            .children(record)
            .into_iter()
            .find(|&child| entries.tag(child) == gimli::DW_TAG_variant_part)?;
        let tag = match entries.linked(part, gimli::DW_AT_discr).and_then(|entry| entries.member(entry)) {
            Some(member) => {
                let tag = self.select(value, &member);
                Some(self.bits(&tag).ok()? as u64)
            }
            None => None,
        };
        let variants: Vec<_> = entries
            .children(part)
            .into_iter()
            .filter(|&child| entries.tag(child) == gimli::DW_TAG_variant)
            .collect();
        let marked = |wanted| {
            variants.iter().find(|&&variant| entries.number(variant, gimli::DW_AT_discr_value) == wanted)
        };
        entries.members(*marked(tag).or_else(|| marked(None))?).pop()
    }

    fn scalar(&mut self, kind: &Type, bits: u128, is_hexadecimal: bool) -> String {
        let unsigned = bits & u128::MAX.checked_shr(128 - 8 * kind.size().min(16)).unwrap_or(0);
        match kind {
            _ if is_hexadecimal => format!("{unsigned:#x}"),
            Type::Pointer(target) if target.is_character() && bits != 0 => {
                let text =
                    self.string(&Value { kind: Type::Void, place: Place::Memory(bits as u32) }, u32::MAX);
                format!("{bits:#x} {}", text.unwrap_or_else(|reason| format!("<{reason}>")))
            }
            Type::Pointer(target) if matches!(**target, Type::Function) && bits != 0 => {
                format!("{bits:#x} <{}>", self.symbols.describe(bits as u32))
            }
            Type::Pointer(_) => format!("{bits:#x}"),
            Type::Enumeration(entry, size) => {
                let mask = u64::MAX.checked_shr(64 - 8 * size.min(&8)).unwrap_or(0);
                let is_it = |&child: &Entry| {
                    self.entries
                        .number(child, gimli::DW_AT_const_value)
                        .is_some_and(|number| number & mask == bits as u64)
                };
                self.entries
                    .children(*entry)
                    .into_iter()
                    .find(is_it)
                    .and_then(|child| self.entries.name(child))
                    .unwrap_or(bits.to_string())
            }
            Type::Scalar(gimli::DW_ATE_float, 4) => format!("{:?}", f32::from_bits(bits as u32)),
            Type::Scalar(gimli::DW_ATE_float, 8) => format!("{:?}", f64::from_bits(bits as u64)),
            Type::Scalar(gimli::DW_ATE_boolean, _) if bits <= 1 => (bits == 1).to_string(),
            Type::Scalar(gimli::DW_ATE_float | gimli::DW_ATE_complex_float, _) => format!("{unsigned:#x}"),
            _ if kind.is_character() => format!("{} '{}'", bits as i128, (bits as u8).escape_ascii()),
            _ if kind.is_signed() => (bits as i128).to_string(),
            _ => bits.to_string(),
        }
    }

    /// Up to `length` characters, or to the first zero.
    fn string(&mut self, start: &Value, length: u32) -> Result<String, String> {
        let mut bytes = Vec::new();
        for index in 0..length.min(SHOWN_LIMIT) {
            match self.bytes(&start.part(index, Type::Void).place, 1)?[..] {
                [0] => break,
                ref byte => bytes.extend(byte),
            }
        }
        let is_cut = bytes.len() == SHOWN_LIMIT as usize && length > SHOWN_LIMIT;
        Ok(format!("\"{}\"{}", bytes.escape_ascii(), if is_cut { "..." } else { "" }))
    }
}
