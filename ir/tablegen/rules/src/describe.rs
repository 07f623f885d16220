//! Shows a rule as it was understood.

use std::fmt::Write;

use crate::machine::InstructionSet;
use crate::rule::{Alternative, Kind, Pattern, Rule};
use crate::term::{Id, Term};

impl Alternative {
    /// The `$name` of `id`, or a number in its place if the rule gave it none.
    pub(crate) fn name_of(&self, id: Id) -> String {
        let name = &self.values[id].name;
        if name.is_empty() { format!("${id}") } else { format!("${name}") }
    }

    /// What it matches, as a tree.
    pub(crate) fn matched_text(&self, machine: &InstructionSet) -> String {
        self.tree(machine, self.root())
    }

    fn tree(&self, machine: &InstructionSet, id: Id) -> String {
        let Some(pattern) = self.definition(id) else { return self.leaf(id) };
        let inputs: Vec<_> = pattern.inputs.iter().map(|&input| self.tree(machine, input)).collect();
        format!("({} {})", machine.opcodes[pattern.opcode].name, inputs.join(", "))
    }

    fn leaf(&self, id: Id) -> String {
        let value = &self.values[id];
        match (value.exact, &value.computed) {
            (Some(number), _) | (_, &Some(Term::Number(number))) if value.kind.is_number() => {
                number.to_string()
            }
            _ if value.kind == Kind::Undef => "undef".into(),
            _ => self.name_of(id),
        }
    }

    fn typed(&self, id: Id) -> String {
        if self.values[id].kind.is_typed() {
            format!("{}:{}", self.leaf(id), self.type_name(id))
        } else {
            self.leaf(id)
        }
    }

    /// The type of `id`, or a letter for its class if that has several.
    fn type_name(&self, id: Id) -> String {
        let position = self.open_classes().iter().position(|&class| class == self.values[id].class);
        position.map_or_else(|| self.types_of(id).to_string(), |index| format!("T{index}"))
    }

    /// The classes of operands that may have more than one type.
    fn open_classes(&self) -> Vec<usize> {
        let operands =
            self.matched.iter().chain(&self.built).flat_map(|each| each.results.iter().chain(&each.inputs));
        let mut classes = Vec::new();
        for value in operands.map(|&id| &self.values[id]).filter(|value| value.kind.is_typed()) {
            if self.types[value.class].single().is_none() && !classes.contains(&value.class) {
                classes.push(value.class);
            }
        }
        classes
    }

    fn line(&self, machine: &InstructionSet, pattern: &Pattern) -> String {
        let list = |ids: &[Id]| ids.iter().map(|&id| self.typed(id)).collect::<Vec<_>>().join(", ");
        let opcode = &machine.opcodes[pattern.opcode];
        let results = if opcode.has_result() { list(&pattern.results) + " = " } else { String::new() };
        format!("{results}{} {}", opcode.name, list(&pattern.inputs))
    }
}

impl Rule {
    /// Its instructions, with the type that was inferred for each operand.
    pub fn types_text(&self, machine: &InstructionSet) -> String {
        let mut text = String::new();
        for shape in &self.alternatives {
            let _ = writeln!(text, "{}:", self.name);
            for (side, pattern) in shape
                .matched
                .iter()
                .rev()
                .map(|each| ("match", each))
                .chain(shape.built.iter().map(|each| ("apply", each)))
            {
                let _ = writeln!(text, "  {side}  {}", shape.line(machine, pattern));
            }
            for &result in shape.matched[0].results.iter().filter(|&&id| shape.replacement(id) != id) {
                let _ = writeln!(
                    text,
                    "  apply  {} = {}",
                    shape.typed(result),
                    shape.typed(shape.replacement(result))
                );
            }
            for (index, class) in shape.open_classes().into_iter().enumerate() {
                let _ = writeln!(text, "  where  T{index} is {}", shape.types[class]);
            }
        }
        text
    }
}
