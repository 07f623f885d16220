//! The form that a target's `LegalizeRules` records are compiled to.

use smallvec::SmallVec;
use tilec_mir::{Access, Opcode, Type, VReg};

use crate::Words;

/// For each generic opcode, its rules in order. An opcode that outlives selection has none.
pub type Legality = [&'static [Rule]];

/// What to do with an operation on some types.
#[derive(Clone, Copy, Debug)]
pub struct Rule {
    /// The classes of the operation's main type.
    pub types: Classes,
    /// One of these must describe the operation, unless there are none.
    pub when: Classes,
    /// The processor features that it needs.
    pub features: u32,
    /// Whether it is passed over where code should be small.
    pub for_speed: bool,
    /// What to do.
    pub action: Action,
}

/// A step towards legal operations. `Legalize.td` describes each.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is documented on its TableGen class")]
pub enum Action {
    Legal,
    Repack,
    Widen(u32),
    WidenSource(u32),
    Narrow,
    Scalarize,
    AsScalar,
    Packed,
    Lower,
    Libcall(&'static str),
    Native(Opcode),
    Custom(Hook),
    Unsupported(&'static str),
}

/// A target's own expansion. It gives the words of the result, lowest first.
pub type Hook = fn(&mut Words<'_>, &Request<'_>) -> SmallVec<[VReg; 4]>;

/// The operation that a [`Hook`] expands.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// What it does.
    pub opcode: Opcode,
    /// The words of each input in turn, lowest first.
    pub inputs: &'a [VReg],
    /// The memory that it touches.
    pub access: Option<Access>,
}

/// A set of the `TypeClass` and `Condition` records of `Legalize.td`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classes(u32);

macro_rules! classes {
    ($($name:ident)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Bit { $($name),* }

        #[allow(missing_docs, reason = "each is documented on its TableGen record")]
        impl Classes {
            $(pub const $name: Self = Self(1 << Bit::$name as u32);)*
        }
    };
}
classes!(S8 S16 S32 S64 S128 ODD_SHORT ODD_LONG HUGE ODD_HUGE BYTE_VECTOR HALF_VECTOR OTHER_VECTOR
    ALIGNED MISALIGNED ATOMIC CONSTANT SPLAT POWER_OF_TWO ONE_WORD WITH_LOW_HALF);

impl Classes {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The members of either set.
    #[must_use]
    pub const fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// The class of `ty`, on a machine whose words have this many bits.
    #[inline]
    pub(crate) fn of(ty: Type, word_bits: u32) -> Self {
        match (ty.is_vector(), ty.lane_bits()) {
            (false, 32) => Self::S32,
            (false, 8) => Self::S8,
            (false, 16) => Self::S16,
            (false, 64) => Self::S64,
            (false, 128) => Self::S128,
            (false, ..32) => Self::ODD_SHORT,
            (false, ..64) => Self::ODD_LONG,
            (false, bits) if bits % word_bits == 0 => Self::HUGE,
            (false, _) => Self::ODD_HUGE,
            (true, 8) => Self::BYTE_VECTOR,
            (true, 16) => Self::HALF_VECTOR,
            (true, _) => Self::OTHER_VECTOR,
        }
    }

    /// This set if `condition` holds, or else the empty one.
    #[inline]
    pub(crate) fn only_if(self, condition: bool) -> Self {
        if condition { self } else { Self::NONE }
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Whether a processor with these features does `opcode` on the vector `ty` without taking its lanes
/// apart. A shift is asked about with the same count in every lane.
pub fn is_packed(legality: &'static Legality, features: u32, opcode: Opcode, ty: Type) -> bool {
    let book = RuleBook { legality, features, for_speed: true, word_bits: ty.bits() };
    book.covers(opcode)
        && matches!(book.action(opcode, ty, Classes::SPLAT), Action::Packed | Action::AsScalar)
}

/// The rules, as they apply to one function.
#[derive(Clone, Copy)]
pub(crate) struct RuleBook {
    pub legality: &'static Legality,
    pub features: u32,
    pub for_speed: bool,
    pub word_bits: u32,
}

impl RuleBook {
    #[inline]
    pub fn class(&self, ty: Type) -> Classes {
        Classes::of(ty, self.word_bits)
    }
    /// Whether `opcode` has rules. One that has none works on words.
    #[inline]
    pub fn covers(&self, opcode: Opcode) -> bool {
        self.legality.get(opcode.index()).is_some_and(|rules| !rules.is_empty())
    }

    /// Why `opcode` cannot be legalized on any type, if that is so.
    pub fn refusal(&self, opcode: Opcode) -> Option<&'static str> {
        match self.legality.get(opcode.index())? {
            [Rule { action: Action::Unsupported(reason), .. }] => Some(reason),
            _ => None,
        }
    }

    /// The action of the first rule that fits.
    #[inline]
    pub fn action(&self, opcode: Opcode, ty: Type, conditions: Classes) -> Action {
        let class = self.class(ty);
        let fits = |rule: &&Rule| {
            rule.types.meets(class)
                && (rule.when == Classes::NONE || rule.when.meets(conditions))
                && rule.features & !self.features == 0
                && (self.for_speed || !rule.for_speed)
        };
        self.legality[opcode.index()].iter().find(fits).expect("the generator rejects gaps").action
    }
}
