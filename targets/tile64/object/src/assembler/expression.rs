//! Parses and evaluates expressions, whose symbols may be defined later or in another file.

use tilec_diagnostics::{Result, Span};

use super::cursor::Cursor;
use super::symbols::{SymbolId, Symbols};
use super::{Assembler, refuse};
use crate::model::Home;
use crate::relocation::Part;

/// Bounds nesting when parsing and when evaluating, so that the stack cannot overflow.
const DEPTH_LIMIT: usize = 200;
/// Bounds one evaluation, since definitions that each use the last one twice grow exponentially.
const STEP_LIMIT: usize = 2000;

#[derive(Clone, Copy, Debug)]
pub(super) enum Expression {
    Constant(i64),
    Symbol(SymbolId),
    /// An index of [`Symbols::nodes`].
    Node(usize),
}

pub(super) struct Node(Operator, Expression, Expression);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    BothTrue,
    EitherTrue,
    /// `lo16` and its kin, of the left operand.
    Take(Part),
}

/// Longer spellings come first. Unlike in C, the bitwise operators bind tighter than addition.
const OPERATORS: [(&str, u8, Operator); 19] = [
    ("+", 3, Operator::Add),
    ("-", 3, Operator::Subtract),
    ("<<", 5, Operator::ShiftLeft),
    (">>", 5, Operator::ShiftRight),
    ("==", 2, Operator::Equal),
    ("!=", 2, Operator::NotEqual),
    ("<>", 2, Operator::NotEqual),
    ("<=", 2, Operator::LessOrEqual),
    (">=", 2, Operator::GreaterOrEqual),
    ("&&", 1, Operator::BothTrue),
    ("||", 0, Operator::EitherTrue),
    ("*", 5, Operator::Multiply),
    ("/", 5, Operator::Divide),
    ("%", 5, Operator::Remainder),
    ("&", 4, Operator::And),
    ("|", 4, Operator::Or),
    ("^", 4, Operator::Xor),
    ("<", 2, Operator::Less),
    (">", 2, Operator::Greater),
];

/// `plus - minus + offset`: the most that a relocation can express.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    pub plus: Option<SymbolId>,
    pub minus: Option<SymbolId>,
    pub offset: i64,
}

impl Value {
    pub fn constant(self) -> Option<i64> {
        (self.plus.is_none() && self.minus.is_none()).then_some(self.offset)
    }
}

impl Operator {
    /// A comparison that holds gives all ones.
    fn apply(self, left: i64, right: i64) -> Option<i64> {
        let shift = u32::try_from(right).unwrap_or(u32::MAX);
        Some(match self {
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left.checked_div(right)?,
            Self::Remainder => left.checked_rem(right)?,
            Self::ShiftLeft => left.unbounded_shl(shift),
            Self::ShiftRight => (left as u64).unbounded_shr(shift) as i64,
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::Equal => -i64::from(left == right),
            Self::NotEqual => -i64::from(left != right),
            Self::Less => -i64::from(left < right),
            Self::LessOrEqual => -i64::from(left <= right),
            Self::Greater => -i64::from(left > right),
            Self::GreaterOrEqual => -i64::from(left >= right),
            Self::BothTrue => (left != 0 && right != 0).into(),
            Self::EitherTrue => (left != 0 || right != 0).into(),
            Self::Take(part) => part.of(left),
        })
    }
}

impl Assembler {
    pub(super) fn expression(&mut self, cursor: &mut Cursor<'_>) -> Result<Expression> {
        self.operation(cursor, 0, 0)
    }

    /// Reads an expression whose value must be known at this point of the file.
    pub(super) fn constant(&mut self, cursor: &mut Cursor<'_>) -> Result<i64> {
        let start = cursor.span_here();
        let expression = self.expression(cursor)?;
        let value = self.symbols.evaluate(expression, cursor.span_since(start))?;
        value.constant().map_or_else(|| refuse(cursor.span_since(start), "this value must be known here"), Ok)
    }

    /// Reads a constant that is a size or a count.
    pub(super) fn count(&mut self, cursor: &mut Cursor<'_>) -> Result<u32> {
        let start = cursor.span_here();
        let value = self.constant(cursor)?;
        u32::try_from(value)
            .or_else(|_| refuse(cursor.span_since(start), format!("{value} is not a valid size")))
    }

    fn operation(&mut self, cursor: &mut Cursor<'_>, weakest: u8, depth: usize) -> Result<Expression> {
        let mut left = self.operand(cursor, depth)?;
        while !matches!(cursor.peek(), None | Some(b',' | b'\n' | b')' | b';' | b'}'))
            && !cursor.starts_with("/*")
        {
            let found = OPERATORS.iter().find(|(spelling, ..)| cursor.starts_with(spelling));
            let Some(&(spelling, strength, operator)) = found.filter(|(_, strength, _)| *strength >= weakest)
            else {
                break;
            };
            cursor.eat_text(spelling);
            let right = self.operation(cursor, strength + 1, depth + 1)?;
            left = self.combine(operator, left, right);
        }
        Ok(left)
    }

    pub(super) fn difference(&mut self, left: Expression, right: Expression) -> Expression {
        self.combine(Operator::Subtract, left, right)
    }

    /// `base + offset`.
    pub(super) fn displaced(&mut self, base: Expression, offset: i64) -> Expression {
        if offset == 0 { base } else { self.combine(Operator::Add, base, Expression::Constant(offset)) }
    }

    fn combine(&mut self, operator: Operator, left: Expression, right: Expression) -> Expression {
        if let (Expression::Constant(left), Expression::Constant(right)) = (left, right)
            && let Some(value) = operator.apply(left, right)
        {
            return Expression::Constant(value);
        }
        self.symbols.nodes.push(Node(operator, left, right));
        Expression::Node(self.symbols.nodes.len() - 1)
    }

    fn operand(&mut self, cursor: &mut Cursor<'_>, depth: usize) -> Result<Expression> {
        let start = cursor.span_here();
        if depth > DEPTH_LIMIT {
            return refuse(start, "the expression is nested too deeply");
        }
        let prefixes = [(b'-', Operator::Subtract, 0), (b'+', Operator::Add, 0), (b'~', Operator::Xor, -1)];
        if let Some(&(_, operator, left)) = prefixes.iter().find(|(prefix, ..)| cursor.eat(*prefix)) {
            let right = self.operand(cursor, depth + 1)?;
            return Ok(self.combine(operator, Expression::Constant(left), right));
        }
        if cursor.eat(b'!') {
            let operand = self.operand(cursor, depth + 1)?;
            let is_zero = self.combine(Operator::Equal, operand, Expression::Constant(0));
            return Ok(self.combine(Operator::And, is_zero, Expression::Constant(1)));
        }
        if cursor.eat(b'(') {
            let inner = self.operation(cursor, 0, depth + 1)?;
            return cursor.expect(b')').map(|()| inner);
        }
        if cursor.eat(b'\'') {
            return Ok(Expression::Constant(cursor.character()?.into()));
        }
        let first = cursor.peek();
        let Some(word) = cursor.name_or_number()? else { return Err(cursor.expected("a value")) };
        let span = cursor.span_since(start);
        if first.is_some_and(|byte| byte.is_ascii_digit()) {
            return self.number(&word, span);
        }
        if word == "." && first != Some(b'"') {
            return Ok(Expression::Symbol(self.here(span)));
        }
        if cursor.peek() == Some(b'(') && first != Some(b'"') {
            let Some(part) = super::bundles::part_named(&word) else {
                return refuse(span, format!("`{word}(...)` cannot be used here"));
            };
            let inner = self.operand(cursor, depth + 1)?;
            return Ok(self.combine(Operator::Take(part), inner, Expression::Constant(0)));
        }
        let id = self.symbols.intern(&word, span);
        self.symbols.entries[id].is_used_directly = true;
        Ok(match self.symbols.entries[id].equals {
            Some(constant @ Expression::Constant(_)) => constant,
            _ => Expression::Symbol(id),
        })
    }

    fn number(&mut self, word: &str, span: Span) -> Result<Expression> {
        if let Some(Ok(label)) = word.strip_suffix(['b', 'f']).map(str::parse) {
            return self.symbols.numbered_label(label, word.ends_with('f'), span).map(Expression::Symbol);
        }
        let (digits, radix) = match word.as_bytes() {
            [b'0', b'x' | b'X', ..] => (&word[2..], 16),
            [b'0', b'b' | b'B', ..] => (&word[2..], 2),
            [b'0', ..] => (word, 8),
            _ => (word, 10),
        };
        match u64::from_str_radix(digits, radix) {
            Ok(value) => Ok(Expression::Constant(value as i64)),
            Err(_) => refuse(span, format!("`{word}` is not a number of at most 64 bits")),
        }
    }
}

type Evaluation = std::result::Result<Value, &'static str>;

impl Symbols {
    /// What `expression` comes to with the definitions seen so far.
    pub fn evaluate(&self, expression: Expression, span: Span) -> Result<Value> {
        self.value_of(expression, 0, &mut 0).or_else(|message| refuse(span, message))
    }

    pub fn constant(&self, expression: Expression) -> Option<i64> {
        self.value_of(expression, 0, &mut 0).ok()?.constant()
    }

    fn value_of(&self, expression: Expression, depth: usize, steps: &mut usize) -> Evaluation {
        *steps += 1;
        if depth > DEPTH_LIMIT || *steps > STEP_LIMIT {
            return Err("the expression is circular, or too long");
        }
        match expression {
            Expression::Constant(offset) => Ok(Value { offset, ..Value::default() }),
            Expression::Symbol(id) => match self.entries[id].equals {
                Some(definition) => self.value_of(definition, depth + 1, steps),
                None => Ok(Value { plus: Some(id), ..Value::default() }),
            },
            Expression::Node(index) => {
                let Node(operator, left, right) = self.nodes[index];
                let (left, right) =
                    (self.value_of(left, depth + 1, steps)?, self.value_of(right, depth + 1, steps)?);
                match operator {
                    Operator::Add => self.sum(left, right),
                    Operator::Subtract => self.sum(
                        left,
                        Value { plus: right.minus, minus: right.plus, offset: right.offset.wrapping_neg() },
                    ),
                    _ => {
                        let operands = left.constant().zip(right.constant());
                        let (left, right) =
                            operands.ok_or("an address can only be added to or subtracted")?;
                        let offset = operator.apply(left, right).ok_or("division by zero")?;
                        Ok(Value { offset, ..Value::default() })
                    }
                }
            }
        }
    }

    /// Adds two values, cancelling pairs of labels in one section.
    fn sum(&self, left: Value, right: Value) -> Evaluation {
        let mut offset = left.offset.wrapping_add(right.offset);
        let (mut added, mut subtracted) = ([left.plus, right.plus], [left.minus, right.minus]);
        for plus in &mut added {
            for minus in &mut subtracted {
                if let Some(distance) = plus.zip(*minus).and_then(|(to, from)| self.distance(from, to)) {
                    (offset, *plus, *minus) = (offset.wrapping_add(distance), None, None);
                }
            }
        }
        match (added, subtracted) {
            ([Some(_), Some(_)], _) | (_, [Some(_), Some(_)]) => Err("two addresses cannot be added"),
            ([a, b], [c, d]) => Ok(Value { plus: a.or(b), minus: c.or(d), offset }),
        }
    }

    fn distance(&self, from: SymbolId, to: SymbolId) -> Option<i64> {
        match (self.entries[from].symbol.home, self.entries[to].symbol.home) {
            (Home::Section { index, offset: start }, Home::Section { index: other, offset: end })
                if index == other =>
            {
                Some(i64::from(end) - i64::from(start))
            }
            _ => (from == to).then_some(0),
        }
    }
}
