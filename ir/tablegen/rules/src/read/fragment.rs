//! Expands `GICombinePatFrag`s.

use tilec_diagnostics::Severity;
use tilec_match_table::TypeSet;
use tilec_tablegen::{Diagnostic, Record};

use super::{Failure, Reader, Reading, mistake};
use crate::rule::Kind;
use crate::syntax::{Head, Node};
use crate::term::Id;

/// The deepest that fragments may be nested, whatever their `MaxDepth`.
const MAX_CALLS: usize = 12;

/// A fragment that is being expanded.
pub struct Call<'a> {
    pub fragment: Record<'a>,
    /// What the caller named this use of it.
    label: &'a str,
    /// The name of each operand inside the fragment, and the caller's value.
    operands: Vec<(&'a str, Id)>,
}

impl<'a> Reader<'a> {
    /// Which of `count` alternatives this reading takes.
    pub(super) fn choose(&mut self, count: usize) -> usize {
        if self.choices_made == self.choices.len() {
            self.choices.push((0, count));
        }
        self.choices_made += 1;
        self.choices[self.choices_made - 1].0
    }

    /// Reads a use of a fragment. A nested one is given its first output as `result`.
    pub(super) fn match_fragment(&mut self, node: &Node<'a>, result: Option<Id>) -> Reading<Id> {
        self.look_at(node);
        let fragment = match (node.operator(), self.calls.last()) {
            (_, Some(call)) if node.calls("recurse") => call.fragment,
            (_, None) if node.calls("recurse") => return mistake("'recurse' can only be used in a fragment"),
            (Some(operator), _) if operator.is_a("GICombinePatFrag") => operator,
            (operator, _) => {
                return mistake(format!(
                    "'{}' cannot be used in a match pattern",
                    operator.map_or("", Record::name)
                ));
            }
        };
        let depth = self.calls.iter().filter(|call| call.fragment == fragment).count();
        match fragment.int("MaxDepth").map_err(|error| error.message)? {
            0 if depth > 0 => return mistake(format!("'{fragment}' is recursive, so it needs a 'MaxDepth'")),
            limit if depth as i64 > limit => return Err(Failure::TooDeep),
            _ if self.calls.len() == MAX_CALLS => return mistake("fragments are nested too deeply"),
            _ => {}
        }
        let mut declared = self.statements(fragment, "OutOperands", "outs")?;
        declared.extend(self.statements(fragment, "InOperands", "ins")?);
        let mut ids: Vec<Id> = result.into_iter().collect();
        if ids.len() + node.args.len() != declared.len() {
            return mistake(node.wrong_count(declared.len().saturating_sub(ids.len())));
        }
        for arg in &node.args {
            ids.push(self.match_operand(arg, None)?);
        }
        let mut operands: Vec<(&str, Id)> = Vec::new();
        for (operand, id) in declared.iter().zip(ids) {
            let Some(name) = operand.name.filter(|name| operands.iter().all(|(other, _)| other != name))
            else {
                return mistake(format!("each operand of '{fragment}' needs a name of its own"));
            };
            if matches!(operand.head, Head::Def(def) if def.name() == "gi_imm") {
                self.restrict(id, Kind::Integer)?;
            }
            operands.push((name, id));
        }
        let alternatives = fragment.dags("Alternatives").map_err(|error| error.message)?;
        let Some(&(_, first)) = operands.first().filter(|_| !alternatives.is_empty()) else {
            return mistake(format!("'{fragment}' needs at least one operand and one alternative"));
        };
        let inner = operands.iter().map(|&(name, id)| (name.to_owned(), id)).collect();
        let outer = std::mem::replace(&mut self.scope, inner);
        self.calls.push(Call { fragment, label: node.name.unwrap_or(fragment.name()), operands });
        let chosen = alternatives[self.choose(alternatives.len())];
        self.read_match(&self.arguments(chosen, "pattern")?)?;
        self.calls.pop();
        self.scope = outer;
        Ok(first)
    }

    /// Gives up this alternative if it wants another type for an operand than its caller gave.
    pub(super) fn check_argument_type(&self, id: Id, types: TypeSet, mark: Record<'a>) -> Reading<()> {
        let Some(Call { fragment, label, operands }) = self.calls.last() else { return Ok(()) };
        let position = operands.iter().position(|&(_, operand)| operand == id);
        let earlier =
            self.marks.iter().find(|(marked, other, _)| *marked == id && other.meet(types).is_none());
        let (Some(position), Some((_, _, earlier))) = (position, earlier) else { return Ok(()) };
        let warning = self.record.error(format!(
            "impossible type constraints: operand {position} of '{label}' has type '{earlier}', \
             but '{fragment}' constrains it to '{mark}'"
        ));
        Err(Failure::Impossible(
            Diagnostic { severity: Severity::Warning, ..warning }
                .with(Diagnostic::note(format!("operand {position} of '{label}' is {}", self.describe(id))))
                .with(
                    fragment
                        .note(format!("argument {position} of '{fragment}' is '{}'", operands[position].0)),
                ),
        ))
    }
}
