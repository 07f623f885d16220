//! Constants and operand lists.
//!
//! A module has one pool for its initializers, and each function has its own. They never refer to
//! each other, so functions can be parsed in parallel. Constants are not interned: most are read once.

use cranelift_entity::PrimaryMap;

use crate::{Constant, Global, Instruction, Label, List, Node, Type, Value};

/// What a constant is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstantKind {
    /// `undef`.
    Undefined,
    /// `poison`.
    Poison,
    /// A vector, an aggregate or a scalar of over 64 bits, all zero.
    Zero,
    /// A scalar of at most 64 bits, extended with zeros.
    Bits(u64),
    /// The memory image of an array of plain numbers or of a scalar of over 64 bits.
    Bytes(List),
    /// The members of an aggregate or the lanes of a vector.
    Elements(List),
    /// A vector with this in every lane.
    Splat(Constant),
    /// A global's address plus an offset, as a pointer.
    Address(Global, i32),
    /// `blockaddress`.
    Label(Label),
    /// An index into [`Pool::expressions`].
    Expression(u32),
    /// A callee: an index into [`Function::assembly`](crate::Function::assembly).
    Assembly(u32),
    /// An intrinsic's metadata argument, with its node if it is a numbered one.
    Metadata(Option<Node>),
}

/// Storage for constants and for the operands of instructions.
#[derive(Clone, Debug, Default)]
pub struct Pool {
    pub(crate) constants: PrimaryMap<Constant, (Type, ConstantKind)>,
    /// The entries of operand lists and of [`ConstantKind::Elements`].
    pub values: Vec<Value>,
    /// The entries of [`ConstantKind::Bytes`].
    pub bytes: Vec<u8>,
    /// The constant expressions that did not fold to an address.
    pub expressions: Vec<Instruction>,
}

impl Pool {
    /// Empties the pool and keeps its memory.
    pub fn clear(&mut self) {
        self.constants.clear();
        self.values.clear();
        self.bytes.clear();
        self.expressions.clear();
    }

    /// Adds a constant.
    #[inline]
    pub fn add(&mut self, ty: Type, kind: ConstantKind) -> Constant {
        self.constants.push((ty, kind))
    }

    /// Adds a list of operands or elements.
    #[inline]
    pub fn add_values(&mut self, values: &[Value]) -> List {
        let start = self.values.len();
        // Most lists are too short to repay a call of `memcpy`.
        values.iter().for_each(|&value| self.values.push(value));
        List::new(start, self.values.len())
    }

    /// Gives the global of every address another number.
    pub fn renumber_globals(&mut self, new: impl Fn(Global) -> Global) {
        for (_, kind) in self.constants.values_mut() {
            if let ConstantKind::Address(global, _) = kind {
                *global = new(*global);
            }
        }
    }

    /// The type of a constant.
    #[inline]
    pub fn ty(&self, constant: Constant) -> Type {
        self.constants[constant].0
    }

    /// What a constant is.
    #[inline]
    pub fn kind(&self, constant: Constant) -> ConstantKind {
        self.constants[constant].1
    }

    /// The operands or elements in a list.
    #[inline]
    pub fn list(&self, list: List) -> &[Value] {
        &self.values[list.range()]
    }

    /// The constants in a list of elements.
    pub fn elements(&self, list: List) -> impl Iterator<Item = Constant> {
        self.list(list).iter().filter_map(|value| match value {
            Value::Constant(constant) => Some(*constant),
            _ => None,
        })
    }

    /// What a value is, if it is a constant.
    #[inline]
    pub fn kind_of(&self, value: Value) -> Option<ConstantKind> {
        match value {
            Value::Constant(constant) => Some(self.kind(constant)),
            _ => None,
        }
    }

    /// The bits of a plain scalar constant of at most 64 bits.
    #[inline]
    pub fn unsigned(&self, value: Value) -> Option<u64> {
        match self.kind_of(value)? {
            ConstantKind::Bits(bits) => Some(bits),
            _ => None,
        }
    }

    /// The same, extended with its sign. A pointer has none.
    #[inline]
    pub fn signed(&self, value: Value) -> Option<i64> {
        let Value::Constant(constant) = value else { return None };
        let bits = self.unsigned(value)?;
        let unused = (64 - self.ty(constant).number_bits()) % 64;
        Some((bits << unused) as i64 >> unused)
    }

    /// The number in one lane of a vector constant, or in a scalar. `None` if it is not a number.
    pub fn lane(&self, value: Value, lane: usize) -> Option<u64> {
        match self.kind_of(value)? {
            ConstantKind::Zero => Some(0),
            ConstantKind::Splat(element) => self.unsigned(Value::Constant(element)),
            ConstantKind::Elements(list) => self.unsigned(*self.list(list).get(lane)?),
            _ => self.unsigned(value),
        }
    }

    /// Whether two operands are written alike.
    pub fn same(&self, left: Value, right: Value) -> bool {
        let same_lists = |left, right| {
            let (left, right) = (self.list(left), self.list(right));
            left.len() == right.len() && left.iter().zip(right).all(|(&left, &right)| self.same(left, right))
        };
        match (self.kind_of(left), self.kind_of(right)) {
            (Some(ConstantKind::Bytes(left)), Some(ConstantKind::Bytes(right))) => {
                self.bytes[left.range()] == self.bytes[right.range()]
            }
            (Some(ConstantKind::Elements(left)), Some(ConstantKind::Elements(right))) => {
                same_lists(left, right)
            }
            (Some(ConstantKind::Splat(left)), Some(ConstantKind::Splat(right))) => {
                self.same(Value::Constant(left), Value::Constant(right))
            }
            (Some(ConstantKind::Expression(left)), Some(ConstantKind::Expression(right))) => {
                let (left, right) = (&self.expressions[left as usize], &self.expressions[right as usize]);
                (left.opcode, left.detail) == (right.opcode, right.detail)
                    && same_lists(left.operands, right.operands)
            }
            (Some(left), Some(right)) => left == right,
            _ => left == right,
        }
    }
}
