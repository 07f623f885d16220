//! Lists the forms in which each pass tries the rules, best first.

use std::cmp::Reverse;

use tilec_match_table::{Pass, TypeClass, TypeSet};

use crate::RuleSet;
use crate::rule::{Alternative, Pattern};

/// An alternative of a rule, with one order of its operands and the types that one pass has.
#[derive(Clone, Debug)]
pub struct Form {
    /// Its index into [`RuleSet::rules`].
    pub rule: usize,
    /// What it matches and builds.
    pub shape: Alternative,
    /// Whether its rule was loaded, that rule's priority, and its size. The greatest is best.
    pub(crate) rank: (bool, i64, (usize, usize)),
}

impl RuleSet {
    /// What `pass` tries on an instruction, in order.
    pub fn forms(&self, pass: Pass) -> Vec<Form> {
        let selectable = self.selectable_types();
        let mut forms = Vec::new();
        for (index, rule) in self.rules.iter().enumerate().filter(|(_, rule)| rule.passes.contains(&pass)) {
            for alternative in &rule.alternatives {
                let rank = (rule.is_loaded, rule.priority, alternative.size());
                let shapes =
                    self.narrow(alternative, pass, &selectable).map(|each| each.commuted(&self.machine));
                forms.extend(shapes.into_iter().flatten().map(|shape| Form { rule: index, shape, rank }));
            }
        }
        forms.sort_by_key(|form| Reverse(form.rank));
        forms
    }

    /// For each opcode, the types of its first typed input at which every processor can select it.
    fn selectable_types(&self) -> Vec<TypeSet> {
        let survives =
            |name: &str| if name.starts_with("G_") { TypeSet(0) } else { self.machine.register_types() };
        let mut types: Vec<_> = self.machine.opcodes.iter().map(|opcode| survives(&opcode.name)).collect();
        let selections = self.rules.iter().filter(|rule| rule.passes.contains(&Pass::Select));
        for shape in selections.flat_map(|rule| &rule.alternatives) {
            if let [root] = shape.matched.as_slice()
                && shape.features(&self.machine) == 0
                && let Some(&input) = root.inputs.iter().find(|&&id| shape.values[id].kind.is_typed())
            {
                types[root.opcode].0 |= shape.types_of(input).0;
            }
        }
        types
    }

    /// `shape` with only the types that exist during `pass`, unless that leaves none.
    fn narrow(&self, shape: &Alternative, pass: Pass, selectable: &[TypeSet]) -> Option<Alternative> {
        let mut narrowed = shape.clone();
        let mut limit = |id: usize, types: TypeSet| {
            let known = &mut narrowed.types[shape.values[id].class];
            known.meet(types).map(|both| *known = both)
        };
        let compares = |each: &&Pattern| self.machine.opcodes[each.opcode].compares();
        if pass == Pass::PreCombine {
            let booleans = TypeSet::only(TypeClass::S1).join(TypeSet::VECTORS);
            shape
                .matched
                .iter()
                .chain(&shape.built)
                .filter(compares)
                .try_for_each(|each| limit(each.result(), booleans))?;
            return Some(narrowed);
        }
        let typed = |id: &usize| shape.values[*id].kind.is_typed();
        (0..shape.values.len()).filter(typed).try_for_each(|id| limit(id, self.machine.register_types()))?;
        if pass == Pass::PostCombine {
            for pattern in shape.matched.iter().chain(&shape.built) {
                limit(pattern.inputs.iter().copied().find(typed)?, selectable[pattern.opcode])?;
            }
        }
        Some(narrowed)
    }
}
