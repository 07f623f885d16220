//! The tree that both dag syntax and MIR text are read into.

use tilec_tablegen::{Dag, Record, Value};

/// The deepest nesting of operands, fragments or functions that a rule may have.
pub const MAX_NESTING: usize = 64;

/// Says what is wrong with a rule. The caller adds where it is.
pub type Problem<T> = Result<T, String>;

#[derive(Clone, Debug)]
pub enum Head<'a> {
    /// Only a `$name`.
    Nothing,
    Number(i64),
    Def(Record<'a>),
    /// A dag with this operator.
    Call(Record<'a>),
    Text(&'a str),
}

/// An operand, a statement or an expression.
#[derive(Clone, Debug)]
pub struct Node<'a> {
    pub head: Head<'a>,
    pub args: Vec<Node<'a>>,
    pub name: Option<&'a str>,
}

impl<'a> Node<'a> {
    pub fn leaf(head: Head<'a>, name: Option<&'a str>) -> Self {
        Self { head, args: Vec::new(), name }
    }

    pub fn from_dag(dag: Dag<'a>) -> Problem<Self> {
        Self::from_value(Value::Dag(dag), None, 0)
    }

    fn from_value(value: Value<'a>, name: Option<&'a str>, depth: usize) -> Problem<Self> {
        let head = match value {
            Value::Dag(_) if depth > MAX_NESTING => return Err("the pattern is nested too deeply".into()),
            Value::Dag(dag) => {
                let operator =
                    dag.operator().as_record().ok_or_else(|| format!("'{dag}' has no operator"))?;
                let args = dag.args().map(|arg| Self::from_value(arg.value, arg.name, depth + 1));
                let args = args.collect::<Problem<_>>()?;
                return Ok(Self { head: Head::Call(operator), args, name: name.or(dag.name()) });
            }
            Value::Unset if name.is_some() => Head::Nothing,
            Value::Record(record) => Head::Def(record),
            Value::String(text) | Value::Code(text) => Head::Text(text),
            _ => Head::Number(value.as_int().ok_or_else(|| format!("'{value}' cannot be an operand"))?),
        };
        Ok(Self::leaf(head, name))
    }

    /// The operator, if it is a dag.
    pub fn operator(&self) -> Option<Record<'a>> {
        if let Head::Call(operator) = self.head { Some(operator) } else { None }
    }

    /// Whether it is a dag whose operator has this name.
    pub fn calls(&self, name: &str) -> bool {
        self.operator().is_some_and(|operator| operator.name() == name)
    }

    /// Its arguments, which must be `N`.
    pub fn exactly<const N: usize>(&self) -> Problem<&[Node<'a>; N]> {
        self.args.as_slice().try_into().map_err(|_| self.wrong_count(N))
    }

    pub fn wrong_count(&self, expected: usize) -> String {
        let (name, found) = (self.operator().map_or("", Record::name), self.args.len());
        format!("'{name}' takes {expected} operand{}, but has {found}", if expected == 1 { "" } else { "s" })
    }
}
