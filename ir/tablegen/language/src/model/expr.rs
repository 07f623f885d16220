//! Values and the expressions that will become values.
//!
//! Each node summarizes what is below it. Substitution therefore skips a whole subtree that has none
//! of its variables, and the limits on size and depth cost one comparison.

use std::hash::{Hash, Hasher};

use bumpalo::Bump;

use super::{BIT, DAG, INT, Operator, RecordId, STRING, Symbol, Type, TypeKind, UNKNOWN};

pub(crate) type Expr<'a> = &'a Node<'a>;

/// In [`Node::variables`]: the last evaluation of a record may change the node, even with no variables.
pub(crate) const AWAITS_FINAL: u32 = 1 << 31;

#[derive(Debug)]
pub(crate) struct Node<'a> {
    pub kind: Kind<'a>,
    pub ty: Type<'a>,
    /// The union of [`Symbol::mask`] over the variables below.
    pub variables: u32,
    /// The number of nodes and string bytes below, counting a shared part each time it appears.
    pub size: u32,
    /// Where an operator, a class instance, a dag or a `$name` was written.
    pub position: u32,
    pub depth: u16,
    /// Nothing below is left to evaluate. `?` counts as evaluated.
    pub concrete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind<'a> {
    Unset,
    Bit(bool),
    Int(i64),
    String(&'a str),
    Code(&'a str),
    /// From the least significant.
    Bits(&'a [Expr<'a>]),
    List(&'a [Expr<'a>]),
    /// The operator and each argument, each followed by its name or `?`.
    Dag(&'a [Expr<'a>]),
    Def(RecordId),
    Variable(Symbol),
    /// The name of an anonymous record, which changes if a loop or a multiclass copies the record.
    Anonymous(Symbol),
    BitOf(&'a [Expr<'a>; 1], u32),
    FieldOf(&'a [Expr<'a>; 1], Symbol),
    /// `Class<arguments>`.
    Instance(RecordId, &'a [Expr<'a>]),
    /// A named template argument, and the index of its parameter. Positional ones stand bare, before it.
    Named(&'a [Expr<'a>; 1], u32),
    Operation(Operator, &'a [Expr<'a>]),
    /// The operand of `!foreach`, `!filter` or `!foldl` that declares a variable.
    Binder(Symbol),
    /// The operand in angle brackets of `!isa`, `!exists` or `!instances`.
    TypeOperand,
}

const fn leaf<'a>(kind: Kind<'a>, ty: Type<'a>) -> Node<'a> {
    Node { kind, ty, variables: 0, size: 1, position: 0, depth: 0, concrete: true }
}

pub(crate) const UNSET: Expr<'static> = &leaf(Kind::Unset, UNKNOWN);
const BITS: [Expr<'static>; 2] = [&leaf(Kind::Bit(false), BIT), &leaf(Kind::Bit(true), BIT)];

/// Most numbers are small, and touching fresh memory is the largest cost of a run.
static SMALL_INTS: [Node<'static>; 256] = {
    let mut nodes = [const { leaf(Kind::Unset, INT) }; 256];
    let mut value = 0;
    while value < nodes.len() {
        nodes[value].kind = Kind::Int(value as i64);
        value += 1;
    }
    nodes
};

pub(crate) fn bit(value: bool) -> Expr<'static> {
    BITS[usize::from(value)]
}

impl<'a> Kind<'a> {
    pub fn children(self) -> &'a [Expr<'a>] {
        match self {
            Self::Bits(children) | Self::List(children) | Self::Dag(children) => children,
            Self::Instance(_, children) | Self::Operation(_, children) => children,
            Self::BitOf(child, _) | Self::FieldOf(child, _) | Self::Named(child, _) => child,
            _ => &[],
        }
    }
}

impl<'a> Node<'a> {
    pub fn children(&self) -> &'a [Expr<'a>] {
        self.kind.children()
    }

    pub fn is_unset(&self) -> bool {
        matches!(self.kind, Kind::Unset)
    }

    pub fn as_str(&self) -> Option<&'a str> {
        if let Kind::String(text) | Kind::Code(text) = self.kind { Some(text) } else { None }
    }

    pub fn as_list(&self) -> Option<&'a [Expr<'a>]> {
        if let Kind::List(elements) = self.kind { Some(elements) } else { None }
    }

    pub fn as_dag(&self) -> Option<&'a [Expr<'a>]> {
        if let Kind::Dag(parts) = self.kind { Some(parts) } else { None }
    }

    /// The number in an `int`, a `bit`, or `bits` that are all known.
    pub fn as_int(&self) -> Option<i64> {
        match self.kind {
            Kind::Int(value) => Some(value),
            Kind::Bit(value) => Some(value.into()),
            Kind::Bits(bits) => bits.iter().enumerate().try_fold(0, |sum, (index, bit)| match bit.kind {
                Kind::Bit(false) => Some(sum),
                Kind::Bit(true) if index < 64 => Some(sum | 1 << index),
                _ => None,
            }),
            _ => None,
        }
    }

    /// Whether neither it nor any of its bits or elements is `?`.
    pub fn is_complete(&self) -> bool {
        match self.kind {
            Kind::Unset => false,
            Kind::Bits(parts) | Kind::List(parts) => parts.iter().all(|part| part.is_complete()),
            _ => true,
        }
    }

    /// Whether it uses a variable that passes `test`, other than those that its own operators declare.
    pub fn uses(&self, test: &dyn Fn(Symbol) -> bool) -> bool {
        match self.kind {
            _ if self.variables & !AWAITS_FINAL == 0 => false,
            Kind::Variable(name) | Kind::Anonymous(name) => test(name),
            Kind::Operation(
                Operator::Foreach | Operator::Filter | Operator::Foldl,
                [operands @ .., body],
            ) => {
                let is_bound = |name| operands.iter().any(|operand| operand.kind == Kind::Binder(name));
                operands.iter().any(|operand| operand.uses(test))
                    || body.uses(&|name| !is_bound(name) && test(name))
            }
            kind => kind.children().iter().any(|child| child.uses(test)),
        }
    }
}

/// The value that `arguments` give to the template parameter at `position`.
pub(crate) fn argument_at<'a>(arguments: &[Expr<'a>], position: usize) -> Option<Expr<'a>> {
    let positional =
        arguments.get(position).copied().filter(|argument| !matches!(argument.kind, Kind::Named(..)));
    positional.or_else(|| {
        arguments.iter().find_map(|argument| match argument.kind {
            Kind::Named([value], index) if index as usize == position => Some(*value),
            _ => None,
        })
    })
}

impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (self.size == other.size && self.kind == other.kind && self.ty == other.ty)
    }
}

impl Eq for Node<'_> {}

impl Hash for Node<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.kind.hash(state);
    }
}

/// Makes nodes.
#[derive(Clone, Copy)]
pub(crate) struct Builder<'a> {
    pub arena: &'a Bump,
}

impl<'a> Builder<'a> {
    pub fn node_at(self, kind: Kind<'a>, ty: Type<'a>, position: u32) -> Expr<'a> {
        let mut node = Node { position, ..leaf(kind, ty) };
        match kind {
            Kind::Variable(name) => (node.variables, node.concrete) = (name.mask(), false),
            Kind::Anonymous(name) => (node.variables, node.concrete) = (name.mask() | AWAITS_FINAL, false),
            Kind::Operation(Operator::Cast | Operator::Exists | Operator::Instances, _) => {
                (node.variables, node.concrete) = (AWAITS_FINAL, false);
            }
            Kind::Operation(..) | Kind::Instance(..) | Kind::BitOf(..) | Kind::FieldOf(..) => {
                node.concrete = false
            }
            _ => {}
        }
        for child in kind.children() {
            node.variables |= child.variables;
            node.size = node.size.saturating_add(child.size);
            node.depth = node.depth.max(child.depth.saturating_add(1));
            node.concrete &= child.concrete;
        }
        self.arena.alloc(node)
    }

    pub fn node(self, kind: Kind<'a>, ty: Type<'a>) -> Expr<'a> {
        self.node_at(kind, ty, 0)
    }

    pub fn slice(self, exprs: &[Expr<'a>]) -> &'a [Expr<'a>] {
        self.arena.alloc_slice_copy(exprs)
    }

    pub fn int(self, value: i64) -> Expr<'a> {
        let small = usize::try_from(value).ok().and_then(|index| SMALL_INTS.get(index));
        small.unwrap_or_else(|| self.arena.alloc(leaf(Kind::Int(value), INT)))
    }

    /// A string whose text is already in the arena.
    pub fn text(self, text: &'a str, is_code: bool) -> Expr<'a> {
        let kind = if is_code { Kind::Code(text) } else { Kind::String(text) };
        self.arena
            .alloc(Node { size: u32::try_from(text.len() + 1).unwrap_or(u32::MAX), ..leaf(kind, STRING) })
    }

    pub fn string(self, text: &str) -> Expr<'a> {
        self.text(self.arena.alloc_str(text), false)
    }

    pub fn concatenate(self, first: &str, second: &str) -> &'a str {
        let mut text = bumpalo::collections::String::with_capacity_in(first.len() + second.len(), self.arena);
        text.push_str(first);
        text.push_str(second);
        text.into_bump_str()
    }

    pub fn bits(self, bits: &'a [Expr<'a>]) -> Expr<'a> {
        self.node(Kind::Bits(bits), self.arena.alloc(TypeKind::Bits(bits.len() as u32)))
    }

    pub fn bits_from(self, width: u32, mut bit: impl FnMut(u32) -> Expr<'a>) -> Expr<'a> {
        self.bits(self.arena.alloc_slice_fill_with(width as usize, |index| bit(index as u32)))
    }

    pub fn list_type(self, element: Type<'a>) -> Type<'a> {
        self.arena.alloc(TypeKind::List(element))
    }

    /// A list. `ty` is the type of the whole.
    pub fn list(self, elements: &[Expr<'a>], ty: Type<'a>) -> Expr<'a> {
        self.node(Kind::List(self.slice(elements)), ty)
    }

    pub fn dag(self, parts: &[Expr<'a>]) -> Expr<'a> {
        self.dag_at(parts, 0)
    }

    pub fn dag_at(self, parts: &[Expr<'a>], position: u32) -> Expr<'a> {
        self.node_at(Kind::Dag(self.slice(parts)), DAG, position)
    }

    pub fn dag_name(self, name: &'a str, position: u32) -> Expr<'a> {
        self.arena.alloc(Node { size: name.len() as u32 + 1, position, ..leaf(Kind::String(name), STRING) })
    }

    /// An operation, left unevaluated.
    pub fn operation(
        self,
        operator: Operator,
        operands: &[Expr<'a>],
        ty: Type<'a>,
        position: u32,
    ) -> Expr<'a> {
        self.node_at(Kind::Operation(operator, self.slice(operands)), ty, position)
    }

    pub fn named(self, value: Expr<'a>, index: u32) -> Expr<'a> {
        self.node(Kind::Named(self.arena.alloc([value]), index), UNKNOWN)
    }

    /// Bit number `index` of `value`.
    pub fn bit_of(self, value: Expr<'a>, index: u32) -> Expr<'a> {
        match value.kind {
            Kind::Bits(bits) => bits.get(index as usize).copied().unwrap_or(bit(false)),
            Kind::Int(number) => bit(index < 64 && number >> index & 1 == 1),
            _ if matches!(value.ty, TypeKind::Unknown | TypeKind::Bit) => value,
            _ => self.node(Kind::BitOf(self.arena.alloc([value]), index), BIT),
        }
    }
}
