//! A rule once it has been read: flat lists of values and instructions, with their types.

use tilec_match_table::{Hook, Pass, Query, TypeSet};
use tilec_tablegen::Diagnostic;

use crate::machine::{InstructionSet, Opcode, Role, mirrored};
use crate::term::{Id, Term};

/// What sort of thing a value of a rule is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Any register.
    Register,
    /// A constant integer, or a vector with the same one in every lane.
    Integer,
    /// A constant address.
    Address,
    /// The constant `undef`.
    Undef,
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
        matches!(self, Self::Register | Self::Integer | Self::Address | Self::Undef)
    }

    /// Whether expressions can compute with it.
    pub fn is_number(self) -> bool {
        matches!(self, Self::Integer | Self::Literal | Self::Predicate)
    }
}

/// An operand of a rule.
#[derive(Clone, Debug)]
pub struct RuleOperand {
    /// Its name; empty if the rule gave none.
    pub name: String,
    /// What it is.
    pub kind: Kind,
    /// The number that a matched value must be.
    pub exact: Option<i64>,
    /// How the replacement computes it.
    pub computed: Option<Term>,
    /// For an address that the replacement computes, the matched one that `computed` is added to.
    pub base: Option<Id>,
    /// Its index into [`Alternative::types`]. Values of one class have one type.
    pub class: usize,
    /// As `class`, but joining only what the matched opcodes guarantee.
    pub(crate) given_class: usize,
}

/// An instruction that is matched or built.
#[derive(Clone, Debug)]
pub struct Pattern {
    /// Its index into [`InstructionSet::opcodes`].
    pub opcode: usize,
    /// Its results. If its opcode has none, one value of [`Kind::Effect`] stands for it.
    pub results: Vec<Id>,
    /// Its inputs.
    pub inputs: Vec<Id>,
    /// The flags of a built instruction.
    pub flags: Option<Term>,
    /// For a built load, the offset and size of the part of the matched access that it makes.
    pub part: Option<[Term; 2]>,
}

impl Pattern {
    /// Its first result.
    pub fn result(&self) -> Id {
        self.results[0]
    }

    /// Its results and then its inputs, each with its role in `opcode`.
    pub(crate) fn operands<'a>(&'a self, opcode: &'a Opcode) -> impl Iterator<Item = (Id, Role)> + 'a {
        let results = self.results.iter().copied().zip(opcode.results.iter());
        results.chain(self.inputs.iter().copied().zip(opcode.inputs.iter()))
    }
}

/// What becomes of the root's first result besides [`Alternative::built`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// A built instruction defines it.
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
    pub values: Vec<RuleOperand>,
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
    /// Each later result of the root that is not built, with the value that replaces it.
    pub forwarded: Vec<(Id, Id)>,
    /// The opcodes that the root's block must also apply to the root's inputs.
    pub companions: Vec<usize>,
    /// Whether it needs a fast-math flag that has no exact meaning.
    pub(crate) is_approximate: bool,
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
    /// Whether its author has said that the solver cannot prove it, so that tests must do.
    pub is_beyond_solver: bool,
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
    /// The first result of the root.
    pub fn root(&self) -> Id {
        self.matched[0].result()
    }

    /// The value that takes the place of a result of the root: itself, if it is built again.
    pub fn replacement(&self, result: Id) -> Id {
        match self.outcome {
            Outcome::Replace(id) if result == self.root() => id,
            _ => self.forwarded.iter().find(|pair| pair.0 == result).map_or(result, |pair| pair.1),
        }
    }

    /// The values that the replacement reads.
    pub fn read_by_replacement(&self) -> impl Iterator<Item = Id> {
        let first = if let Outcome::Replace(id) = self.outcome { Some(id) } else { None };
        let inputs = self.built.iter().flat_map(|each| each.inputs.iter().copied());
        inputs.chain(first).chain(self.forwarded.iter().map(|pair| pair.1))
    }

    /// The built instruction that defines `id`.
    pub fn builder(&self, id: Id) -> Option<&Pattern> {
        self.built.iter().find(|pattern| pattern.results.contains(&id))
    }

    /// The matched instruction that defines `id`.
    pub fn definition(&self, id: Id) -> Option<&Pattern> {
        self.matched.iter().find(|pattern| pattern.results.contains(&id))
    }

    /// Whether matching gives `id` a value.
    pub fn binds(&self, id: Id) -> bool {
        self.matched.iter().any(|pattern| pattern.results.contains(&id) || pattern.inputs.contains(&id))
    }

    /// The types that `id` may have.
    pub fn types_of(&self, id: Id) -> TypeSet {
        self.types[self.values[id].class]
    }

    /// Every expression in it.
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        let computed = self.values.iter().filter_map(|value| value.computed.as_ref());
        let details = self.built.iter().flat_map(|each| each.flags.iter().chain(each.part.iter().flatten()));
        self.conditions.iter().chain(computed).chain(details)
    }

    /// Puts `term` in place of the value of `id` in every expression.
    pub(crate) fn substitute(&mut self, id: Id, term: &Term) {
        let computed = self.values.iter_mut().filter_map(|value| value.computed.as_mut());
        let parts = self.built.iter_mut().flat_map(|each| each.part.iter_mut().flatten());
        self.conditions
            .iter_mut()
            .chain(computed)
            .chain(parts)
            .for_each(|each| *each = each.with_value(id, term));
    }

    /// The processor features that the replacement needs.
    pub fn features(&self, machine: &InstructionSet) -> u32 {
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
        // On a target with several banks, every selection rule asks about them.
        let is_own = |term: &Term| !term.has_leaf(|leaf| matches!(leaf, Term::Ask(Query::Bank, _)));
        let has_conditions = self.conditions.iter().any(is_own) || !self.companions.is_empty();
        (self.matched.len(), constraints.sum::<usize>() + usize::from(has_conditions))
    }

    /// Itself, and each form that differs by exchanging operands that commute.
    pub(crate) fn commuted(&self, machine: &InstructionSet) -> Vec<Self> {
        let mut forms = vec![self.clone()];
        for (index, pattern) in self.matched.iter().enumerate() {
            let opcode = &machine.opcodes[pattern.opcode];
            let test = pattern.inputs.first().filter(|_| opcode.compares());
            let test = test.and_then(|&id| Some((id, self.values[id].exact?)));
            let Some((left, right)) = opcode.commutes.or(test.map(|_| (1, 2))) else { continue };
            let mut swapped = forms.clone();
            for form in &mut swapped {
                form.matched[index].inputs.swap(left, right);
                if let Some((id, test)) = test {
                    form.matched[index].inputs[0] = form.values.len();
                    form.values.push(RuleOperand { exact: Some(mirrored(test)), ..self.values[id].clone() });
                    form.substitute(id, &Term::Number(test));
                }
            }
            // The passes put a scalar integer on the right before they match.
            let is_integer = |at: usize| {
                let id = pattern.inputs[at];
                self.values[id].kind == Kind::Integer && !self.types_of(id).has_vectors()
            };
            match (is_integer(left), is_integer(right)) {
                (true, false) => forms = swapped,
                (false, true) => {}
                _ => forms.extend(swapped),
            }
        }
        forms
    }
}
