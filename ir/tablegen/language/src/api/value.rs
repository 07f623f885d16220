//! Views of field values that a back end can match on.

use std::fmt;

use tilec_diagnostics::{Diagnostic, Span};

use crate::Record;
use crate::model::{Database, Expr, Kind};

/// The value of a field, a list element or a dag argument. It prints in TableGen syntax.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value<'a> {
    /// `?`.
    Unset,
    /// A `bit`.
    Bit(bool),
    /// A `bits<n>`.
    Bits(Bits<'a>),
    /// An `int`.
    Int(i64),
    /// A string written in quotes.
    String(&'a str),
    /// A string written as `[{ ... }]`.
    Code(&'a str),
    /// A `list<T>`.
    List(List<'a>),
    /// A `dag`.
    Dag(Dag<'a>),
    /// A reference to a def.
    Record(Record<'a>),
    /// An expression that is not fully evaluated, as in a class or in a `field`.
    Unresolved(Expression<'a>),
}

impl<'a> Value<'a> {
    /// The number in an `int`, a `bit`, or `bits` that are all known.
    pub fn as_int(self) -> Option<i64> {
        match self {
            Self::Int(value) => Some(value),
            Self::Bit(value) => Some(value.into()),
            Self::Bits(bits) => bits.to_int(),
            _ => None,
        }
    }

    /// The truth of a `bit`, or of the number 0 or 1.
    pub fn as_bit(self) -> Option<bool> {
        self.as_int().filter(|value| matches!(value, 0 | 1)).map(|value| value == 1)
    }

    /// The text of a `string` or `code`.
    pub fn as_str(self) -> Option<&'a str> {
        if let Self::String(text) | Self::Code(text) = self { Some(text) } else { None }
    }

    /// The def, if it is one.
    pub fn as_record(self) -> Option<Record<'a>> {
        if let Self::Record(record) = self { Some(record) } else { None }
    }

    /// The bits, if it is a `bits<n>`.
    pub fn as_bits(self) -> Option<Bits<'a>> {
        if let Self::Bits(bits) = self { Some(bits) } else { None }
    }

    /// The list, if it is one.
    pub fn as_list(self) -> Option<List<'a>> {
        if let Self::List(list) = self { Some(list) } else { None }
    }

    /// The dag, if it is one.
    pub fn as_dag(self) -> Option<Dag<'a>> {
        if let Self::Dag(dag) = self { Some(dag) } else { None }
    }

    pub(crate) fn of(database: &'a Database<'a>, expr: Expr<'a>) -> Self {
        let whole = Expression { database, expr };
        match expr.kind {
            Kind::Unset => Self::Unset,
            Kind::Bit(value) => Self::Bit(value),
            Kind::Int(value) => Self::Int(value),
            Kind::String(text) => Self::String(text),
            Kind::Code(text) => Self::Code(text),
            Kind::Bits(_) => Self::Bits(Bits(whole)),
            Kind::List(_) => Self::List(List(whole)),
            Kind::Dag(_) => Self::Dag(Dag(whole)),
            Kind::Def(id) => Self::Record(Record { database, id }),
            _ => Self::Unresolved(whole),
        }
    }
}

/// Any value, of which only the text can be had.
#[derive(Clone, Copy)]
pub struct Expression<'a> {
    database: &'a Database<'a>,
    expr: Expr<'a>,
}

/// One bit of a `bits<n>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bit<'a> {
    /// 0 or 1.
    Known(bool),
    /// `?`.
    Unset,
    /// `name{index}`: a bit of another field that is itself unset, as in an instruction's encoding.
    Field {
        /// The other field.
        name: &'a str,
        /// Which of its bits, from the least significant.
        index: u32,
    },
    /// Any other expression that is not fully evaluated.
    Unresolved,
}

/// The value of a `bits<n>`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bits<'a>(Expression<'a>);

impl<'a> Bits<'a> {
    /// The `n` of `bits<n>`.
    pub fn width(self) -> usize {
        self.0.expr.children().len()
    }

    /// The bits, from the least significant.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Bit<'a>> + ExactSizeIterator + Clone {
        let field = move |name, index| Bit::Field { name: self.0.database.symbols.text(name), index };
        self.0.expr.children().iter().map(move |bit| match bit.kind {
            Kind::Bit(value) => Bit::Known(value),
            Kind::Unset => Bit::Unset,
            Kind::Variable(name) => field(name, 0),
            Kind::BitOf([whole], index) => match whole.kind {
                Kind::Variable(name) => field(name, index),
                _ => Bit::Unresolved,
            },
            _ => Bit::Unresolved,
        })
    }

    /// The unsigned number, if every bit is known and those past the 64th are zero.
    pub fn to_int(self) -> Option<i64> {
        self.0.expr.as_int()
    }
}

/// The value of a `list<T>`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct List<'a>(Expression<'a>);

impl<'a> List<'a> {
    /// The number of elements.
    pub fn len(self) -> usize {
        self.0.expr.children().len()
    }

    /// Whether there are no elements.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The element at `index`.
    pub fn get(self, index: usize) -> Option<Value<'a>> {
        Some(Value::of(self.0.database, self.0.expr.children().get(index)?))
    }

    /// The elements, in order.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Value<'a>> + ExactSizeIterator + Clone {
        self.0.expr.children().iter().map(move |element| Value::of(self.0.database, element))
    }
}

/// A `dag`: `(operator:$name value:$name, ...)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dag<'a>(Expression<'a>);

/// An argument of a [`Dag`]. A bare `$name` has the value [`Value::Unset`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DagArg<'a> {
    /// What comes before the colon.
    pub value: Value<'a>,
    /// What comes after the `$`.
    pub name: Option<&'a str>,
}

impl<'a> Dag<'a> {
    /// The operator, which is usually a def.
    pub fn operator(self) -> Value<'a> {
        Value::of(self.0.database, self.0.expr.children()[0])
    }

    /// The operator's name, if it is a def.
    pub fn operator_name(self) -> Option<&'a str> {
        self.operator().as_record().map(Record::name)
    }

    /// The `$name` on the operator, without the `$`.
    pub fn name(self) -> Option<&'a str> {
        self.0.expr.children()[1].as_str()
    }

    /// The arguments, in order.
    pub fn args(self) -> impl DoubleEndedIterator<Item = DagArg<'a>> + ExactSizeIterator + Clone {
        let pairs = self.0.expr.children()[2..].chunks_exact(2);
        pairs.map(move |pair| DagArg { value: Value::of(self.0.database, pair[0]), name: pair[1].as_str() })
    }

    /// The argument at `index`.
    pub fn arg(self, index: usize) -> Option<DagArg<'a>> {
        self.args().nth(index)
    }

    /// Where its operator was written, unless the dag was computed.
    pub fn place(self) -> Option<Place<'a>> {
        Place::new(self.0.database, self.0.expr.position, 0)
    }

    /// Where the `$name` of the argument at `index` was written.
    pub fn name_place(self, index: usize) -> Option<Place<'a>> {
        let name = self.0.expr.children().get(2 * index + 3)?;
        Place::new(self.0.database, name.position, name.as_str()?.len() as u32 + 1)
    }
}

/// A place in a file, for a message about a part of a value.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    database: &'a Database<'a>,
    span: Span,
}

impl<'a> Place<'a> {
    fn new(database: &'a Database<'a>, start: u32, length: u32) -> Option<Self> {
        (start != 0).then_some(Self { database, span: Span { start, end: start + length } })
    }

    /// The name of the file, and the line there.
    pub fn location(self) -> (&'a str, usize) {
        self.database.sources.file_and_line(self.span)
    }

    /// Points `diagnostic` here.
    pub fn locate(self, diagnostic: Diagnostic) -> Diagnostic {
        self.database.sources.locate(diagnostic, self.span)
    }
}

impl fmt::Debug for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.location().fmt(f)
    }
}

impl PartialEq for Expression<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.expr == other.expr
    }
}

impl fmt::Display for Expression<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.database.show(self.expr))
    }
}

impl fmt::Debug for Expression<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Dag<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unset => f.write_str("?"),
            Self::Bit(value) => u8::from(*value).fmt(f),
            Self::Int(value) => value.fmt(f),
            Self::String(text) => write!(f, "\"{text}\""),
            Self::Code(text) => write!(f, "[{{{text}}}]"),
            Self::Record(record) => record.fmt(f),
            Self::Bits(Bits(whole))
            | Self::List(List(whole))
            | Self::Dag(Dag(whole))
            | Self::Unresolved(whole) => whole.fmt(f),
        }
    }
}
