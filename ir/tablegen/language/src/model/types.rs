//! The types of values, and which convert to which.

use bumpalo::Bump;

use super::{Database, RecordId};

/// A type. List and record types point into the arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum TypeKind<'a> {
    /// What `?` has.
    Unknown,
    Bit,
    Bits(u32),
    Int,
    String,
    Dag,
    List(Type<'a>),
    /// Records that inherit from all these classes, which are sorted by name.
    Record(&'a [RecordId]),
}

pub(crate) type Type<'a> = &'a TypeKind<'a>;

pub(crate) const UNKNOWN: Type<'static> = &TypeKind::Unknown;
pub(crate) const BIT: Type<'static> = &TypeKind::Bit;
pub(crate) const INT: Type<'static> = &TypeKind::Int;
pub(crate) const STRING: Type<'static> = &TypeKind::String;
pub(crate) const DAG: Type<'static> = &TypeKind::Dag;
pub(crate) const ANY_RECORD: Type<'static> = &TypeKind::Record(&[]);
pub(crate) const INT_LIST: Type<'static> = &TypeKind::List(INT);

impl<'a> TypeKind<'a> {
    /// The type of the elements, if this is a list.
    pub fn element(&self) -> Option<Type<'a>> {
        if let Self::List(element) = self { Some(element) } else { None }
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Bit | Self::Bits(_) | Self::Int)
    }

    pub fn is_record(&self) -> bool {
        matches!(self, Self::Record(_))
    }
}

impl<'a> Database<'a> {
    /// Whether a value of type `from` is also one of type `to`, with no conversion.
    pub fn is_a(&self, from: Type<'a>, to: Type<'a>) -> bool {
        match (from, to) {
            (TypeKind::List(from), TypeKind::List(to)) => self.is_a(from, to),
            (TypeKind::Record(from), TypeKind::Record(to)) => {
                to.iter().all(|&class| self.any_is(from, class))
            }
            _ => from == to,
        }
    }

    /// Whether some values of type `from` convert to type `to`.
    pub fn converts(&self, from: Type<'a>, to: Type<'a>) -> bool {
        use TypeKind::{Bit, Bits, Int, List};
        match (from, to) {
            (Bit, Int | Bits(1)) | (Bits(1), Bit) | (Bits(_), Int) | (Int, Bit | Bits(_)) => true,
            (List(from), List(to)) => self.converts(from, to),
            _ => self.is_a(from, to),
        }
    }

    /// A type that both convert to.
    pub fn common_type(&self, arena: &'a Bump, first: Type<'a>, second: Type<'a>) -> Option<Type<'a>> {
        match (first, second) {
            _ if first == second => Some(first),
            (TypeKind::Record(first), TypeKind::Record(second)) => {
                let (mut pending, mut common) = (first.to_vec(), Vec::new());
                while let Some(class) = pending.pop() {
                    if self.any_is(second, class) {
                        common.push(class);
                    } else {
                        pending.extend(self.direct_superclasses(class));
                    }
                }
                Some(self.record_type(arena, &common))
            }
            _ if self.converts(first, second) => Some(second),
            _ if self.converts(second, first) => Some(first),
            (TypeKind::List(first), TypeKind::List(second)) => {
                Some(arena.alloc(TypeKind::List(self.common_type(arena, first, second)?)))
            }
            _ => None,
        }
    }

    pub fn record_type(&self, arena: &'a Bump, classes: &[RecordId]) -> Type<'a> {
        let classes = arena.alloc_slice_copy(classes);
        classes.sort_unstable_by_key(|&class| self.name(class));
        arena.alloc(TypeKind::Record(classes))
    }

    fn any_is(&self, classes: &[RecordId], wanted: RecordId) -> bool {
        classes.iter().any(|&class| class == wanted || self[class].inherits(wanted))
    }
}
