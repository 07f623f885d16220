//! A rule once it has been read: flat lists of values and instructions, with their types.

use tilec_match_table::{Hook, Pass, TypeSet};
use tilec_tablegen::Diagnostic;

use crate::machine::{Machine, Role};
use crate::term::{Id, Term};

/// What sort of thing a value of a rule is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any register.
    Register,
    /// A constant integer.
    Integer,
    /// A constant address.
    Address,
    /// A number that is part of an instruction.
    Literal,
    /// The test of a comparison.
    Predicate,
    /// Stands for an instruction that has no result.
    Effect,
}

impl Kind {
    /// Whether such a value has a type.
    pub fn is_typed(self) -> bool {
        matches!(self, Self::Register | Self::Integer | Self::Address)
    }

    /// Whether expressions can compute with it.
    pub fn is_number(self) -> bool {
        matches!(self, Self::Integer | Self::Literal | Self::Predicate)
    }
}

/// An operand of a rule.
#[derive(Clone, Debug)]
pub struct Value {
    /// Its name; empty if the rule gave none.
    pub name: String,
    /// What it is.
    pub kind: Kind,
    /// The number that a matched value must be.
    pub exact: Option<i64>,
    /// How the replacement computes it.
    pub computed: Option<Term>,
    /// Its index into [`Alternative::types`]. Values of one class have one type.
    pub class: usize,
    /// As `class`, but joining only what the matched opcodes guarantee.
    pub(crate) given_class: usize,
}

/// An instruction that is matched or built.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// Its index into [`Machine::opcodes`].
    pub opcode: usize,
    /// Its result.
    pub result: Id,
    /// Its inputs.
    pub inputs: Vec<Id>,
    /// The flags of a built instruction.
    pub flags: Option<Term>,
}

/// What becomes of the root besides [`Alternative::built`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// The last built instruction takes its place.
    #[default]
    Rebuild,
    /// This value replaces its result.
    Replace(Id),
    /// It is dropped.
    Erase,
    /// Rust code decides.
    Hook(Hook),
}

/// A rule with one alternative chosen in each of its fragments.
#[derive(Clone, Debug, Default)]
pub struct Alternative {
    /// Its operands.
    pub values: Vec<Value>,
    /// The types that each class of values may have.
    pub types: Vec<TypeSet>,
    /// What it matches: the root first, and each instruction before those that feed it.
    pub matched: Vec<Pattern>,
    /// What must be true of the matched values.
    pub conditions: Vec<Term>,
    /// What it builds, each instruction after those that feed it.
    pub built: Vec<Pattern>,
    /// What becomes of the root.
    pub outcome: Outcome,
}

/// A combine or selection rule.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The name of its record, or one made from its opcodes.
    pub name: String,
    /// Its alternatives, in order.
    pub alternatives: Vec<Alternative>,
    /// Whether it came from `--load-rules`. Such a rule outranks all that are built in.
    pub is_loaded: bool,
    /// The passes that it is meant for.
    pub passes: Vec<Pass>,
    /// The groups that hold it.
    pub groups: Vec<String>,
    pub(crate) priority: i64,
    pub(crate) in_order: bool,
    /// An error with no message, at the rule.
    pub(crate) place: Diagnostic,
}

impl Rule {
    /// An error at the rule.
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic { message: message.into(), ..self.place.clone() }
    }

    pub(crate) fn note(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic { location: self.place.location.clone(), ..Diagnostic::note(message) }
    }
}

impl Alternative {
    /// The result of the root.
    pub fn root(&self) -> Id {
        self.matched[0].result
    }

    /// The matched instruction that defines `id`.
    pub fn definition(&self, id: Id) -> Option<&Pattern> {
        self.matched.iter().find(|pattern| pattern.result == id)
    }

    /// Whether matching gives `id` a value.
    pub fn binds(&self, id: Id) -> bool {
        self.matched.iter().any(|pattern| pattern.result == id || pattern.inputs.contains(&id))
    }

    /// The types that `id` may have.
    pub fn types_of(&self, id: Id) -> TypeSet {
        self.types[self.values[id].class]
    }

    /// Every expression in it.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        let computed = self.values.iter().filter_map(|value| value.computed.as_ref());
        self.conditions.iter().chain(computed).chain(self.built.iter().filter_map(|each| each.flags.as_ref()))
    }

    /// The processor features that the replacement needs.
    pub fn features(&self, machine: &Machine) -> u32 {
        self.built.iter().fold(0, |features, each| features | machine.opcodes[each.opcode].features)
    }

    /// How much it demands of an instruction: first the instructions, then the constrained operands.
    pub(crate) fn size(&self) -> (usize, usize) {
        let mut seen = Vec::new();
        let constraints = self.matched.iter().flat_map(|pattern| &pattern.inputs).map(|&id| {
            let (value, repeated) = (&self.values[id], seen.contains(&id));
            seen.push(id);
            usize::from(value.exact.is_some())
                + usize::from(value.kind != Kind::Register)
                + usize::from(repeated)
        });
        (self.matched.len(), constraints.sum::<usize>() + usize::from(!self.conditions.is_empty()))
    }

    /// Itself, and each form that differs by exchanging operands that commute.
    pub(crate) fn commuted(&self, machine: &Machine) -> Vec<Self> {
        let mut forms = vec![self.clone()];
        for (index, pattern) in self.matched.iter().enumerate() {
            let opcode = &machine.opcodes[pattern.opcode];
            let test = pattern.inputs.first().filter(|_| opcode.inputs[0] == Role::Predicate);
            let test = test.and_then(|&id| Some((id, self.values[id].exact?)));
            let Some((left, right)) = opcode.commutes.or(test.map(|_| (1, 2))) else { continue };
            let mut swapped = forms.clone();
            for form in &mut swapped {
                form.matched[index].inputs.swap(left, right);
                if let Some((id, test)) = test {
                    // After `eq` and `ne` come groups of four, with mirror images two apart.
                    let mirrored = if test < 2 { test } else { ((test - 2) ^ 2) + 2 };
                    form.matched[index].inputs[0] = form.values.len();
                    form.values.push(Value { exact: Some(mirrored), ..self.values[id].clone() });
                    form.conditions = form.conditions.iter().map(|term| fix(term, id, test)).collect();
                    for value in &mut form.values {
                        value.computed = value.computed.as_ref().map(|term| fix(term, id, test));
                    }
                }
            }
            // The passes put an integer on the right before they match.
            let is_integer = |at: usize| self.values[pattern.inputs[at]].kind == Kind::Integer;
            match (is_integer(left), is_integer(right)) {
                (true, false) => forms = swapped,
                (false, true) => {}
                _ => forms.extend(swapped),
            }
        }
        forms
    }
}

/// `term`, with `number` for the value `id`.
fn fix(term: &Term, id: Id, number: i64) -> Term {
    term.map(&|leaf| match *leaf {
        Term::Ask(tilec_match_table::Query::Value, asked) if asked == id => Term::Number(number),
        _ => leaf.clone(),
    })
}
