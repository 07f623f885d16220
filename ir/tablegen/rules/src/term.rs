//! Expressions as trees, with every function expanded.

use tilec_match_table::{Operator, Query};
use tilec_tablegen::Record;

use crate::float::FloatOperator;
use crate::syntax::{Head, MAX_NESTING, Node, Problem};

/// The most nodes in an expression. Functions that repeat their arguments can grow one quickly.
const MAX_SIZE: usize = 20_000;
/// The most operands of one operator, which bounds the depth of the chain that they become.
const MAX_OPERANDS: usize = 16;

/// The index of a value: in a rule's list or, in semantics, 0 for the result and then the inputs.
pub type Id = usize;

/// An expression.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    /// A number.
    Number(i64),
    /// A fact about a value.
    Ask(Query, Id),
    /// A function of two numbers.
    Binary(Operator, Box<[Term; 2]>),
    /// The second if the first is not zero, or else the third.
    IfElse(Box<[Term; 3]>),
    /// In semantics, whether an input is poison.
    IsPoison(Id),
    /// In semantics, an IEEE operation: its operands, and then the width of its result.
    Float(FloatOperator, Box<[Term]>),
    /// In semantics, bits that nobody may rely on.
    Arbitrary,
}

/// Gives the meaning of each `$name`.
pub type Lookup<'l> = dyn FnMut(&str) -> Problem<Term> + 'l;

impl Term {
    pub(crate) fn binary(operator: Operator, a: Self, b: Self) -> Self {
        if let (&Self::Number(a), &Self::Number(b)) = (&a, &b)
            && let Ok(number) = operator.apply(a.into(), b.into()).try_into()
        {
            return Self::Number(number);
        }
        Self::Binary(operator, Box::new([a, b]))
    }

    pub(crate) fn if_else(test: Self, a: Self, b: Self) -> Self {
        match test {
            Self::Number(0) => b,
            Self::Number(_) => a,
            _ => Self::IfElse(Box::new([test, a, b])),
        }
    }

    /// The same expression with each leaf replaced.
    pub(crate) fn map(&self, leaf: &impl Fn(&Self) -> Self) -> Self {
        match self {
            Self::Binary(operator, both) => Self::binary(*operator, both[0].map(leaf), both[1].map(leaf)),
            Self::IfElse(all) => Self::if_else(all[0].map(leaf), all[1].map(leaf), all[2].map(leaf)),
            Self::Float(operator, all) => {
                Self::Float(*operator, all.iter().map(|term| term.map(leaf)).collect())
            }
            _ => leaf(self),
        }
    }

    /// Shows every leaf, and every float operation, to `visit`.
    pub fn leaves(&self, visit: &mut impl FnMut(&Self)) {
        match self {
            Self::Binary(_, both) => both.iter().for_each(|term| term.leaves(visit)),
            Self::IfElse(all) => all.iter().for_each(|term| term.leaves(visit)),
            Self::Float(_, all) => {
                visit(self);
                all.iter().for_each(|term| term.leaves(visit));
            }
            _ => visit(self),
        }
    }

    /// Whether any leaf passes `test`.
    pub fn has_leaf(&self, test: impl Fn(&Self) -> bool) -> bool {
        let mut found = false;
        self.leaves(&mut |leaf| found |= test(leaf));
        found
    }

    /// The same expression, with `term` for the value of `id`.
    pub(crate) fn with_value(&self, id: Id, term: &Self) -> Self {
        self.map(&|leaf| if *leaf == Self::Ask(Query::Value, id) { term.clone() } else { leaf.clone() })
    }

    /// The bits that `mask` has are `expected`.
    pub(crate) fn has_bits(self, mask: i64, expected: i64) -> Self {
        Self::binary(Operator::BitAnd, self, Self::Number(mask)).equals(Self::Number(expected))
    }

    pub(crate) fn equals(self, other: Self) -> Self {
        Self::binary(Operator::Equal, self, other)
    }

    /// Its value, given the answer to each question. What only semantics can ask is 0.
    pub fn evaluate(&self, ask: &impl Fn(Query, Id) -> i128) -> i128 {
        match self {
            Self::Number(number) => (*number).into(),
            Self::Ask(query, id) => ask(*query, *id),
            Self::Binary(operator, both) => operator.apply(both[0].evaluate(ask), both[1].evaluate(ask)),
            Self::IfElse(all) => all[if all[0].evaluate(ask) != 0 { 1 } else { 2 }].evaluate(ask),
            Self::IsPoison(_) | Self::Float(..) | Self::Arbitrary => 0,
        }
    }

    pub(crate) fn read(node: &Node<'_>, lookup: &mut Lookup<'_>) -> Problem<Self> {
        Self::read_nested(node, lookup, 0)
    }

    fn read_nested(node: &Node<'_>, lookup: &mut Lookup<'_>, depth: usize) -> Problem<Self> {
        let operator = match (&node.head, node.name) {
            (Head::Number(number), _) => return Ok(Self::Number(*number)),
            (Head::Def(def), _) if def.is_a("NamedNumber") => return number_of(*def).map(Self::Number),
            (Head::Call(operator), _) => *operator,
            (_, Some(name)) => return lookup(name),
            _ => return Err("expected a number, a '$name' or an expression".into()),
        };
        if depth > MAX_NESTING || node.args.len() > MAX_OPERANDS {
            return Err("the expression is too large".into());
        }
        if !is_expression(operator) {
            return Err(format!("'{operator}' cannot be used in an expression"));
        }
        let args = node.args.iter().map(|arg| Self::read_nested(arg, lookup, depth + 1));
        let args: Vec<Self> = args.collect::<Problem<_>>()?;
        let term = if operator.is_a("Function") {
            let field = |name| Node::from_dag(operator.dag(name).map_err(|error| error.message)?);
            let parameters = field("Parameters")?.args;
            if parameters.len() != args.len() {
                return Err(node.wrong_count(parameters.len()));
            }
            let mut argument = |name: &str| match parameters.iter().position(|each| each.name == Some(name)) {
                Some(index) => Ok(args[index].clone()),
                None => Err(format!("'{name}' is not a parameter of '{operator}'")),
            };
            Self::read_nested(&field("Body")?, &mut argument, depth + 1)?
        } else {
            Self::primitive(node, operator.name(), args)?
        };
        let mut size = 0;
        term.leaves(&mut |_| size += 1);
        if size > MAX_SIZE { Err("the expression is too large".into()) } else { Ok(term) }
    }

    fn primitive(node: &Node<'_>, name: &str, args: Vec<Self>) -> Problem<Self> {
        use Operator::{BitAnd, BitOr, BitXor, Plus, Times};
        let (yes, no) = (Self::Number(1), Self::Number(0));
        let subject = || match args.as_slice() {
            [Self::Ask(Query::Value, id)] => Ok(*id),
            [_] => Err(format!("the operand of '{name}' must be the name of a matched value")),
            _ => Err(node.wrong_count(1)),
        };
        if let Some(operator) = Operator::from_name(name) {
            let chains = matches!(operator, Plus | Times | BitAnd | BitOr | BitXor);
            let fits = args.len() == 2 || chains && args.len() > 2;
            let chain = args.into_iter().reduce(|a, b| Self::binary(operator, a, b));
            return chain.filter(|_| fits).ok_or_else(|| node.wrong_count(2));
        }
        if let Some(operator) = FloatOperator::from_name(name) {
            let count = operator.operands() + 1;
            return if args.len() == count {
                Ok(Self::Float(operator, args.into()))
            } else {
                Err(node.wrong_count(count))
            };
        }
        Ok(match name {
            "value" => <[Self; 1]>::try_from(args).map(|[only]| only).map_err(|_| node.wrong_count(1))?,
            "if_else" => {
                let [test, a, b] = <[Self; 3]>::try_from(args).map_err(|_| node.wrong_count(3))?;
                Self::if_else(test, a, b)
            }
            "all_of" => args.into_iter().rfold(yes, |rest, first| Self::if_else(first, rest, no.clone())),
            "any_of" => args.into_iter().rfold(no, |rest, first| Self::if_else(first, yes.clone(), rest)),
            "arbitrary" => Self::Arbitrary,
            "is_poison" => Self::IsPoison(subject()?),
            _ => {
                let query = Query::from_name(name).ok_or_else(|| format!("'{name}' is not built in"))?;
                Self::Ask(query, subject()?)
            }
        })
    }
}

pub fn is_expression(operator: Record<'_>) -> bool {
    operator.is_a("Primitive") || operator.is_a("Function")
}

pub fn number_of(named: Record<'_>) -> Problem<i64> {
    named.int("Number").map_err(|error| error.message)
}
