//! The types of values, as far as printing needs them.

use gimli::{AttributeValue, DwAte};

use super::entries::{DEPTH_LIMIT, Entries, Entry};

#[derive(Clone)]
pub(super) enum Type {
    Void,
    Function,
    Scalar(DwAte, u32),
    Pointer(Box<Type>),
    Reference(Box<Type>),
    /// The length is 0 if it is not known.
    Array(Box<Type>, u32),
    Record(Entry, u32),
    Enumeration(Entry, u32),
}

/// The type of numbers that the user writes.
pub(super) const INTEGER: Type = Type::Scalar(gimli::DW_ATE_signed, 4);

impl Type {
    pub fn size(&self) -> u32 {
        match self {
            Self::Void | Self::Function => 1,
            Self::Pointer(_) | Self::Reference(_) => 4,
            Self::Array(element, length) => element.size().saturating_mul(*length),
            Self::Scalar(_, size) | Self::Record(_, size) | Self::Enumeration(_, size) => *size,
        }
    }

    pub fn is_character(&self) -> bool {
        matches!(self, Self::Scalar(gimli::DW_ATE_signed_char | gimli::DW_ATE_unsigned_char, 1))
    }

    pub fn is_signed(&self) -> bool {
        matches!(self, Self::Scalar(gimli::DW_ATE_signed | gimli::DW_ATE_signed_char, _))
    }
}

pub(super) struct Member {
    /// A base class and an anonymous member have none.
    pub name: Option<String>,
    pub kind: Type,
    pub first_bit: u64,
    /// The width of a bit field.
    pub bits: Option<u64>,
}

impl Entries<'_> {
    /// The type of a variable or a member.
    pub fn type_of(&self, entry: Entry) -> Type {
        self.type_within(entry, DEPTH_LIMIT)
    }

    fn type_within(&self, holder: Entry, depth: usize) -> Type {
        let Some(entry) = self.linked(holder, gimli::DW_AT_type).filter(|_| depth > 0) else {
            return Type::Void;
        };
        let (size, inner) = (self.number(entry, gimli::DW_AT_byte_size).unwrap_or(0) as u32, || {
            self.type_within(entry, depth - 1)
        });
        match self.tag(entry) {
            gimli::DW_TAG_base_type => match self.own(entry, gimli::DW_AT_encoding) {
                Some(AttributeValue::Encoding(encoding)) => Type::Scalar(encoding, size),
                _ => Type::Void,
            },
            gimli::DW_TAG_pointer_type => Type::Pointer(Box::new(inner())),
            gimli::DW_TAG_reference_type | gimli::DW_TAG_rvalue_reference_type => {
                Type::Reference(Box::new(inner()))
            }
            gimli::DW_TAG_structure_type | gimli::DW_TAG_class_type | gimli::DW_TAG_union_type => {
                Type::Record(entry, size)
            }
            gimli::DW_TAG_enumeration_type => Type::Enumeration(entry, size),
            gimli::DW_TAG_subroutine_type => Type::Function,
            gimli::DW_TAG_array_type => {
                self.children(entry).into_iter().take(DEPTH_LIMIT).rev().fold(inner(), |element, range| {
                    let last = self.number(range, gimli::DW_AT_upper_bound).map(|last| last.wrapping_add(1));
                    Type::Array(
                        Box::new(element),
                        self.number(range, gimli::DW_AT_count).or(last).unwrap_or(0) as u32,
                    )
                })
            }
            // A name for another type, or a qualifier.
            _ => inner(),
        }
    }

    pub fn member(&self, entry: Entry) -> Option<Member> {
        let is_static = self.own(entry, gimli::DW_AT_declaration).is_some();
        if is_static || !matches!(self.tag(entry), gimli::DW_TAG_member | gimli::DW_TAG_inheritance) {
            return None;
        }
        // The place of a virtual base is an expression, and such a base is left out.
        let start = self
            .own(entry, gimli::DW_AT_data_member_location)
            .map_or(Some(0), |place| place.udata_value())?;
        let (kind, bits) = (self.type_of(entry), self.number(entry, gimli::DW_AT_bit_size));
        // The older form counts from the top of the field's word.
        let from_top = self.number(entry, gimli::DW_AT_bit_offset).zip(bits);
        let within = from_top
            .map_or(0, |(above, bits)| (8 * u64::from(kind.size())).wrapping_sub(above).wrapping_sub(bits));
        let first_bit = self
            .number(entry, gimli::DW_AT_data_bit_offset)
            .unwrap_or(start.wrapping_mul(8).wrapping_add(within));
        Some(Member { name: self.name(entry), kind, first_bit, bits })
    }

    pub fn members(&self, record: Entry) -> Vec<Member> {
        self.children(record).into_iter().filter_map(|child| self.member(child)).collect()
    }
}
