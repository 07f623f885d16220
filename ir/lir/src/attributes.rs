//! The attributes that change code or help to improve it. The rest are dropped when read.

use std::sync::Arc;

use crate::Type;
use crate::keywords::flags;

flags! {
    /// The plain attributes of an argument or a result.
    ValueFlags: u8 {
        SIGN_EXTEND 0 "signext" ZERO_EXTEND 1 "zeroext" NO_ALIAS 2 "noalias" NEST 3 "nest"
        RETURNED 4 "returned" NON_NULL 5 "nonnull" READ_ONLY 6 "readonly"
    }
}

/// A pointer argument that stands for the object it points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Indirect {
    /// `byval`: the callee gets a copy.
    ByValue(Type),
    /// `sret`: the callee writes its result there.
    Result(Type),
}

/// The attributes of an argument or a result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ValueAttributes {
    /// Those that take no argument.
    pub flags: ValueFlags,
    /// `byval` or `sret`.
    pub indirect: Option<Indirect>,
    /// `elementtype`: what an operand of inline assembly points at.
    pub element: Option<Type>,
    /// The logarithm of `align`.
    pub align_log2: Option<u8>,
    /// From `range`: the value is below two to this power.
    pub unsigned_bits: Option<u8>,
}

flags! {
    /// The attributes of a function or a call. `memory(...)` becomes `readnone` or `readonly`.
    FunctionFlags: u32 {
        NO_RETURN 0 "noreturn" RETURNS_TWICE 1 "returns_twice" COLD 2 "cold" OPTIMIZE_SIZE 3 "optsize"
        MINIMIZE_SIZE 4 "minsize" OPTIMIZE_NONE 5 "optnone" NAKED 6 "naked" READ_NONE 7 "readnone"
        READ_ONLY 8 "readonly" WILL_RETURN 9 "willreturn" NO_BUILTIN 10 "nobuiltin"
        FRAME_POINTER 11 "\"frame-pointer\"=\"all\"" FRAME_POINTER_IF_CALLS 12 "\"frame-pointer\"=\"non-leaf\""
        NO_JUMP_TABLES 13 "\"no-jump-tables\"=\"true\"" NO_TAIL_CALLS 14 "\"disable-tail-calls\"=\"true\""
        NO_UNWIND 15 "nounwind" UNWIND_TABLE 16 "uwtable" PROTECT_STACK 17 "ssp"
        PROTECT_STACK_STRONG 18 "sspstrong" PROTECT_STACK_ALWAYS 19 "sspreq" NO_INLINE 20 "noinline"
        NO_RECURSE 21 "norecurse" HOT 22 "hot" STRICT_FLOAT 23 "strictfp"
    }
}

impl FunctionFlags {
    /// The flag that the attribute `"key"="value"` stands for.
    pub fn from_setting(key: &[u8], value: &[u8]) -> Option<Self> {
        match (key, value) {
            (b"frame-pointer", b"all") => Some(Self::FRAME_POINTER),
            (b"frame-pointer", b"non-leaf" | b"non-leaf-no-reserve") => Some(Self::FRAME_POINTER_IF_CALLS),
            (b"no-jump-tables", b"true") => Some(Self::NO_JUMP_TABLES),
            (b"disable-tail-calls", b"true") => Some(Self::NO_TAIL_CALLS),
            _ => None,
        }
    }
}

/// The attributes of a function or of an attribute group.
#[derive(Clone, Debug, Default)]
pub struct FunctionAttributes {
    /// Those that are one bit.
    pub flags: FunctionFlags,
    /// The other quoted ones.
    pub settings: Settings,
}

impl FunctionAttributes {
    /// Adds the attribute `"key"="value"`.
    pub fn set(&mut self, key: &[u8], value: &[u8]) {
        let text = |bytes| String::from_utf8_lossy(bytes).into();
        match FunctionFlags::from_setting(key, value) {
            Some(flag) => self.flags |= flag,
            None => Arc::make_mut(self.settings.0.get_or_insert_default()).push((text(key), text(value))),
        }
    }
}

/// The `"key"="value"` attributes of a function, such as `"target-features"`. Functions share them.
#[derive(Clone, Debug, Default)]
pub struct Settings(Option<Arc<Vec<Setting>>>);

type Setting = (Box<str>, Box<str>);

impl Settings {
    /// The value of `key`, which is empty if the key stands alone.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.iter().rfind(|setting| setting.0 == key).map(|setting| setting.1)
    }

    /// Each key and its value.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&str, &str)> {
        self.0.iter().flat_map(|settings| settings.iter()).map(|(key, value)| (&**key, &**value))
    }

    /// Adds those of an attribute group.
    pub fn extend(&mut self, group: &Self) {
        match (&mut self.0, &group.0) {
            (Some(own), Some(more)) => Arc::make_mut(own).extend_from_slice(more),
            (own @ None, _) => own.clone_from(&group.0),
            (Some(_), None) => {}
        }
    }
}

/// The number of bits that hold every value from `low` up to `high`, if that range does not wrap.
pub fn unsigned_range_bits(low: i64, high: i64) -> Option<u8> {
    (0 <= low && low < high).then(|| (64 - (high - 1).leading_zeros()).max(1) as u8)
}
