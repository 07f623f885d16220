//! The tree that both dag syntax and MIR text are read into.

use tilec_tablegen::{Dag, Place, Record, Value};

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
    /// Where it was written, if that is known.
    pub place: Option<Place<'a>>,
}

impl<'a> Node<'a> {
    pub fn leaf(head: Head<'a>, name: Option<&'a str>) -> Self {
        Self { head, args: Vec::new(), name, place: None }
    }

    pub fn call(operator: Record<'a>, args: Vec<Self>) -> Self {
        Self { args, ..Self::leaf(Head::Call(operator), None) }
    }

    /// The same tree, with the argument that `bound` gives in place of each bare `$name`.
    pub fn substitute(&self, bound: &[(Option<&str>, &Self)]) -> Self {
        match bound.iter().find(|(name, _)| matches!(self.head, Head::Nothing) && *name == self.name) {
            Some(&(_, argument)) => argument.clone(),
            None => {
                Self { args: self.args.iter().map(|arg| arg.substitute(bound)).collect(), ..self.clone() }
            }
        }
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
                let args = dag.args().enumerate().map(|(index, arg)| {
                    let node = Self::from_value(arg.value, arg.name, depth + 1)?;
                    Ok(Self { place: node.place.or(dag.name_place(index)), ..node })
                });
                let args = args.collect::<Problem<_>>()?;
                return Ok(Self {
                    name: name.or(dag.name()),
                    place: dag.place(),
                    ..Self::call(operator, args)
                });
            }
            Value::Unset if name.is_some() => Head::Nothing,
            Value::Record(record) => Head::Def(record),
            Value::String(text) | Value::Code(text) => Head::Text(text),
            _ => Head::Number(value.as_int().ok_or_else(|| format!("'{value}' cannot be an operand"))?),
        };
        Ok(Self::leaf(head, name))
    }

    /// Where it first mentions `$name`.
    pub fn place_of(&self, name: &str) -> Option<Place<'a>> {
        self.place
            .filter(|_| self.name == Some(name))
            .or_else(|| self.args.iter().find_map(|arg| arg.place_of(name)))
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
