//! Types, and where their parts lie in memory.
//!
//! Types are compared by structure: a struct's name is kept only for printing, and all pointers are
//! one type. Scalars are encoded in the id. The rest are interned in two layers, so that a function
//! can add types of its own while other threads read those of the module.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{DataLayout, limits};

/// A type. Two ids from one [`Types`] are equal exactly when the types are. The default is void.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Type(u32);

impl Type {
    /// No value.
    pub const VOID: Self = Self(0);
    /// `i1`.
    pub const BOOL: Self = Self(1);
    /// `i8`.
    pub const I8: Self = Self(8);
    /// `i32`.
    pub const I32: Self = Self(32);
    /// `i64`.
    pub const I64: Self = Self(64);
    /// An address, as wide as the [`DataLayout`] says.
    pub const POINTER: Self = Self(limits::INTEGER_BITS + 1);
    /// IEEE binary16.
    pub const HALF: Self = Self(limits::INTEGER_BITS + 2);
    /// IEEE binary32.
    pub const FLOAT: Self = Self(limits::INTEGER_BITS + 3);
    /// IEEE binary64.
    pub const DOUBLE: Self = Self(limits::INTEGER_BITS + 4);
    /// IEEE binary128.
    pub const FP128: Self = Self(limits::INTEGER_BITS + 5);
    /// The type of a block.
    pub const LABEL: Self = Self(limits::INTEGER_BITS + 6);
    /// The type of an intrinsic's metadata argument.
    pub const METADATA: Self = Self(limits::INTEGER_BITS + 7);
    /// A struct with no body, and so no size.
    pub const OPAQUE: Self = Self(limits::INTEGER_BITS + 8);
    const FIRST_COMPOUND: u32 = limits::INTEGER_BITS + 9;

    /// The integer type of this width, if it is within [`limits::INTEGER_BITS`].
    #[inline]
    pub fn integer(bits: u32) -> Option<Self> {
        Self(bits).is_integer().then_some(Self(bits))
    }

    /// Whether this is a scalar integer.
    #[inline]
    pub fn is_integer(self) -> bool {
        (1..=limits::INTEGER_BITS).contains(&self.0)
    }

    /// Whether this is `half`, `float`, `double` or `fp128`.
    #[inline]
    pub fn is_float(self) -> bool {
        (Self::HALF.0..=Self::FP128.0).contains(&self.0)
    }

    /// Whether this is an integer, a float or a pointer.
    #[inline]
    pub fn is_scalar(self) -> bool {
        (1..=Self::FP128.0).contains(&self.0)
    }

    /// The width of an integer or a float, and zero for any other type. [`Types::bits`] knows pointers too.
    #[inline]
    pub fn number_bits(self) -> u32 {
        match self {
            Self(bits @ ..=limits::INTEGER_BITS) => bits,
            Self::HALF => 16,
            Self::FLOAT => 32,
            Self::DOUBLE => 64,
            Self::FP128 => 128,
            _ => 0,
        }
    }
}

/// A type that is made of others.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the fields are named after what they hold")]
pub enum Compound {
    /// `<lanes x element>`. The lanes lie bit against bit, with no padding.
    Vector { element: Type, lanes: u32 },
    /// `[length x element]`.
    Array { element: Type, length: u64 },
    /// `{ fields }`, or `<{ fields }>` when packed.
    Struct { fields: Box<[Type]>, packed: bool },
    /// `result (parameters)`.
    Function { result: Type, parameters: Box<[Type]>, variadic: bool },
}

#[derive(Clone, Debug)]
struct Entry {
    compound: Compound,
    /// `None` for a function, or for anything that holds an opaque struct.
    size: Option<u64>,
    align: u32,
    depth: u32,
    words: u32,
    leaves: u32,
    /// For each field of a struct, its byte offset and the number of leaves before it.
    starts: Box<[(u64, u32)]>,
    name: Option<Box<str>>,
}

/// A field of a struct or an element of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    /// Its type.
    pub ty: Type,
    /// Its offset in bytes.
    pub offset: u64,
    /// How many leaves of the aggregate come before it.
    pub first_leaf: u32,
}

/// The types of a module, or those of a function on top of its module's.
#[derive(Clone, Debug, Default)]
pub struct Types {
    layout: Arc<DataLayout>,
    outer: Option<Arc<Types>>,
    outer_count: u32,
    entries: Vec<Entry>,
    ids: FxHashMap<Compound, Type>,
}

impl Types {
    /// A module's table, with no compound types yet.
    pub fn new(layout: DataLayout) -> Self {
        Self { layout: Arc::new(layout), ..Self::default() }
    }

    /// Makes this a layer over a module's table. A layer over the same table is kept as it is.
    pub fn layer_over(&mut self, outer: &Arc<Types>) {
        if !self.outer.as_ref().is_some_and(|current| Arc::ptr_eq(current, outer)) {
            debug_assert!(outer.outer.is_none());
            let (layout, outer_count) = (outer.layout.clone(), outer.entries.len() as u32);
            *self = Self { layout, outer: Some(outer.clone()), outer_count, ..Self::default() };
        }
    }

    /// The alignment rules.
    pub fn layout(&self) -> &DataLayout {
        &self.layout
    }

    /// Finds or adds a type, or says why there can be no such type.
    pub fn intern(&mut self, compound: Compound) -> Result<Type, String> {
        let in_outer = self.outer.as_ref().and_then(|outer| outer.ids.get(&compound));
        if let Some(&ty) = in_outer.or_else(|| self.ids.get(&compound)) {
            return Ok(ty);
        }
        let entry = self.lay_out(compound.clone())?;
        let ty = Type(Type::FIRST_COMPOUND + self.outer_count + self.entries.len() as u32);
        self.entries.push(entry);
        self.ids.insert(compound, ty);
        Ok(ty)
    }

    /// Gives a struct of this layer the name that it prints as, unless it has one.
    pub fn name(&mut self, ty: Type, name: &str) {
        let index = ty.0.wrapping_sub(Type::FIRST_COMPOUND + self.outer_count);
        if let Some(entry @ Entry { compound: Compound::Struct { .. }, .. }) =
            self.entries.get_mut(index as usize)
        {
            entry.name.get_or_insert_with(|| name.into());
        }
    }

    /// What a type is made of, unless it is simple.
    #[inline]
    pub fn compound(&self, ty: Type) -> Option<&Compound> {
        self.entry(ty).map(|entry| &entry.compound)
    }

    /// Whether this is a struct or an array.
    #[inline]
    pub fn is_aggregate(&self, ty: Type) -> bool {
        matches!(self.compound(ty), Some(Compound::Struct { .. } | Compound::Array { .. }))
    }

    /// The length of a vector, and `None` for any other type.
    #[inline]
    pub fn lanes(&self, ty: Type) -> Option<u32> {
        match self.compound(ty) {
            Some(&Compound::Vector { lanes, .. }) => Some(lanes),
            _ => None,
        }
    }

    /// The element of a vector, and any other type itself.
    #[inline]
    pub fn lane_type(&self, ty: Type) -> Type {
        match self.compound(ty) {
            Some(&Compound::Vector { element, .. }) => element,
            _ => ty,
        }
    }

    /// The width of a scalar or of one lane of a vector, and zero for any other type.
    #[inline]
    pub fn lane_bits(&self, ty: Type) -> u32 {
        match self.lane_type(ty) {
            Type::POINTER => self.layout.pointer_bits(),
            lane => lane.number_bits(),
        }
    }

    /// The width of a scalar or a vector, and zero for any other type.
    #[inline]
    pub fn bits(&self, ty: Type) -> u32 {
        self.lane_bits(ty) * self.lanes(ty).unwrap_or(1)
    }

    /// Whether objects of this type can exist.
    #[inline]
    pub fn is_sized(&self, ty: Type) -> bool {
        ty.is_scalar() || self.entry(ty).is_some_and(|entry| entry.size.is_some())
    }

    /// The distance in bytes between neighbours in an array. Zero if the type has no size.
    #[inline]
    pub fn size(&self, ty: Type) -> u64 {
        match self.entry(ty) {
            Some(entry) => entry.size.unwrap_or(0),
            None => self.lane_bits(ty).div_ceil(8).next_multiple_of(self.align(ty)).into(),
        }
    }

    /// How many bytes a store of this type may write.
    #[inline]
    pub fn store_size(&self, ty: Type) -> u64 {
        if self.is_aggregate(ty) { self.size(ty) } else { self.bits(ty).div_ceil(8).into() }
    }

    /// The alignment in bytes.
    #[inline]
    pub fn align(&self, ty: Type) -> u32 {
        match self.entry(ty) {
            Some(entry) => entry.align,
            None if ty == Type::POINTER => self.layout.pointer(),
            None if ty.is_float() => self.layout.float(ty.number_bits()),
            None => self.layout.integer(ty.number_bits()),
        }
    }

    /// How many scalars and vectors a value holds. The count saturates.
    #[inline]
    pub fn leaves(&self, ty: Type) -> u32 {
        self.entry(ty).map_or(ty.is_scalar().into(), |entry| entry.leaves)
    }

    /// How many 32-bit words the scalars of a value take, each on its own. The count saturates.
    #[inline]
    pub fn words(&self, ty: Type) -> u32 {
        self.entry(ty).map_or_else(|| self.lane_bits(ty).div_ceil(32), |entry| entry.words)
    }

    /// How many fields or elements an aggregate has.
    pub fn member_count(&self, ty: Type) -> u64 {
        match self.compound(ty) {
            Some(Compound::Array { length, .. }) => *length,
            Some(Compound::Struct { fields, .. }) => fields.len() as u64,
            _ => 0,
        }
    }

    /// A field or an element of an aggregate, if it has one at that index.
    #[inline]
    pub fn member(&self, ty: Type, index: u64) -> Option<Member> {
        let entry = self.entry(ty)?;
        match entry.compound {
            Compound::Array { element, length } if index < length => Some(Member {
                ty: element,
                offset: index * self.size(element),
                first_leaf: (index as u32).wrapping_mul(self.leaves(element)),
            }),
            Compound::Struct { ref fields, .. } => {
                let &(offset, first_leaf) = entry.starts.get(usize::try_from(index).ok()?)?;
                Some(Member { ty: fields[index as usize], offset, first_leaf })
            }
            _ => None,
        }
    }

    /// The fields or elements of an aggregate, in order.
    pub fn members(&self, ty: Type) -> impl Iterator<Item = Member> {
        (0..).map_while(move |index| self.member(ty, index))
    }

    /// Visits each scalar or vector in a value, with its byte offset counted from `offset`.
    pub fn for_each_leaf(&self, ty: Type, offset: u64, visit: &mut impl FnMut(Type, u64)) {
        // An array of empty structs can be very long, and has nothing to visit.
        if self.leaves(ty) == 0 {
        } else if self.is_aggregate(ty) {
            self.members(ty).for_each(|member| self.for_each_leaf(member.ty, offset + member.offset, visit));
        } else {
            visit(ty, offset);
        }
    }

    /// The type as LLVM writes it.
    pub fn display(&self, ty: Type) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.entry(ty) {
            Some(Entry { name: Some(name), .. }) => write!(f, "%{name}"),
            _ => self.write_structure(f, ty),
        })
    }

    /// The definitions of this layer's named structs, a line each.
    pub(crate) fn write_definitions(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for entry in &self.entries {
            if let Some(name) = &entry.name {
                write!(f, "%{name} = type ")?;
                self.write_structure(f, self.ids[&entry.compound])?;
                writeln!(f)?;
            }
        }
        Ok(())
    }

    fn write_structure(&self, f: &mut fmt::Formatter<'_>, ty: Type) -> fmt::Result {
        let list = |types: &[Type]| {
            types.iter().map(|&ty| self.display(ty).to_string()).collect::<Vec<_>>().join(", ")
        };
        match self.compound(ty) {
            Some(Compound::Vector { element, lanes }) => write!(f, "<{lanes} x {}>", self.display(*element)),
            Some(Compound::Array { element, length }) => write!(f, "[{length} x {}]", self.display(*element)),
            Some(Compound::Struct { fields, packed: false }) => write!(f, "{{ {} }}", list(fields)),
            Some(Compound::Struct { fields, packed: true }) => write!(f, "<{{ {} }}>", list(fields)),
            Some(Compound::Function { result, parameters, variadic }) => {
                let rest = if !variadic {
                    ""
                } else if parameters.is_empty() {
                    "..."
                } else {
                    ", ..."
                };
                write!(f, "{} ({}{rest})", self.display(*result), list(parameters))
            }
            None => f.write_str(match ty {
                Type::VOID => "void",
                Type::POINTER => "ptr",
                Type::HALF => "half",
                Type::FLOAT => "float",
                Type::DOUBLE => "double",
                Type::FP128 => "fp128",
                Type::LABEL => "label",
                Type::METADATA => "metadata",
                Type::OPAQUE => "%opaque",
                Type(bits) => return write!(f, "i{bits}"),
            }),
        }
    }

    #[inline]
    fn entry(&self, ty: Type) -> Option<&Entry> {
        let index = ty.0.checked_sub(Type::FIRST_COMPOUND)?;
        match index.checked_sub(self.outer_count) {
            Some(own) => self.entries.get(own as usize),
            None => self.outer.as_ref()?.entries.get(index as usize),
        }
    }

    fn lay_out(&self, compound: Compound) -> Result<Entry, String> {
        let parts = match &compound {
            Compound::Vector { element, .. } | Compound::Array { element, .. } => {
                std::slice::from_ref(element)
            }
            Compound::Struct { fields: parts, .. } | Compound::Function { parameters: parts, .. } => parts,
        };
        let depth =
            1 + parts.iter().filter_map(|&part| self.entry(part)).map(|entry| entry.depth).max().unwrap_or(0);
        if depth > limits::NESTING {
            return Err(format!("types are nested more than {} deep", limits::NESTING));
        }
        let is_function = matches!(compound, Compound::Function { .. });
        for &part in parts {
            let no_object = matches!(part, Type::LABEL | Type::METADATA) && !is_function;
            if no_object
                || part == Type::VOID
                || matches!(self.compound(part), Some(Compound::Function { .. }))
            {
                return Err(format!("`{}` cannot be a part of another type", self.display(part)));
            }
        }
        let is_sized = !is_function && parts.iter().all(|&part| self.is_sized(part));
        let (mut size, mut align, mut words, mut leaves, mut starts) = (0u128, 1, 0u32, 0u32, Vec::new());
        match compound {
            Compound::Vector { element, lanes } => {
                let bits = self.vector_bits(element, lanes)?;
                (size, align) = (bits.div_ceil(8).into(), self.layout.vector(bits));
                (words, leaves) = (lanes * self.words(element), 1);
            }
            Compound::Array { element, length } => {
                (size, align) = (u128::from(length) * u128::from(self.size(element)), self.align(element));
                let count = u32::try_from(length).unwrap_or(u32::MAX);
                (words, leaves) =
                    (count.saturating_mul(self.words(element)), count.saturating_mul(self.leaves(element)));
            }
            Compound::Struct { ref fields, packed } => {
                align = if packed { 1 } else { self.layout.aggregate() };
                for &field in fields {
                    let field_align = if packed { 1 } else { self.align(field) };
                    size = size.next_multiple_of(field_align.into());
                    starts.push((size as u64, leaves));
                    size += u128::from(self.size(field));
                    align = align.max(field_align);
                    words = words.saturating_add(self.words(field));
                    leaves = leaves.saturating_add(self.leaves(field));
                }
            }
            Compound::Function { .. } => {}
        }
        let size =
            u64::try_from(size.next_multiple_of(align.into())).map_err(|_| "this type is too large")?;
        let (size, starts) = (is_sized.then_some(size), starts.into());
        Ok(Entry { compound, size, align, depth, words, leaves, starts, name: None })
    }

    fn vector_bits(&self, element: Type, lanes: u32) -> Result<u32, String> {
        if !element.is_scalar() {
            Err(format!("a vector cannot hold `{}`", self.display(element)))
        } else if !(1..=limits::VECTOR_LANES).contains(&lanes) {
            Err(format!("a vector must have from 1 to {} elements", limits::VECTOR_LANES))
        } else if lanes * self.lane_bits(element) > limits::VECTOR_BITS {
            Err(format!("a vector must have at most {} bits", limits::VECTOR_BITS))
        } else {
            Ok(lanes * self.lane_bits(element))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pads_fields_and_the_tail() {
        let mut types = Types::default();
        let fields = [Type::I8, Type::DOUBLE, Type::integer(17).unwrap()].into();
        let ty = types.intern(Compound::Struct { fields, packed: false }).unwrap();
        assert_eq!(types.members(ty).map(|member| member.offset).collect::<Vec<_>>(), [0, 8, 16]);
        assert_eq!((types.size(ty), types.align(ty), types.leaves(ty)), (24, 8, 3));
    }

    #[test]
    fn a_layer_shares_the_outer_ids() {
        let vector = |lanes| Compound::Vector { element: Type::BOOL, lanes };
        let mut outer = Types::default();
        let shared = outer.intern(vector(17)).unwrap();
        let mut inner = Types::default();
        inner.layer_over(&Arc::new(outer));
        assert_ne!(inner.intern(vector(3)), Ok(shared));
        assert_eq!(inner.intern(vector(17)), Ok(shared));
        assert_eq!((inner.store_size(shared), inner.size(shared)), (3, 4));
    }
}
