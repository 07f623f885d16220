//! Makes a selection rule ask for the register banks that its instructions read and write.

use tilec_match_table::Query;

use super::Reader;
use crate::machine::Role;
use crate::rule::{Kind, Outcome};
use crate::term::{Id, Term};

impl Reader<'_> {
    pub(super) fn require_bank(&mut self, id: Id, bank: Term) {
        let condition = Term::Ask(Query::Bank, id).equals(bank);
        if !self.rule.conditions.contains(&condition) {
            self.rule.conditions.push(condition);
        }
    }

    /// Constants and temporaries need no condition, since they are made in the bank that is wanted.
    pub(super) fn require_banks(&mut self) {
        if !self.machine.has_several_banks || !self.selects() {
            return;
        }
        let (rule, mut wanted) = (&self.rule, Vec::new());
        for pattern in &rule.built {
            for (id, role) in pattern.operands(&self.machine.opcodes[pattern.opcode]) {
                if let Role::Register(bank) = role {
                    wanted.push((id, Term::Number(bank as i64)));
                }
            }
        }
        if let Outcome::Replace(id) = rule.outcome {
            wanted.push((id, Term::Ask(Query::Bank, rule.root())));
        }
        wanted.retain(|&(id, _)| rule.binds(id) && rule.values[id].kind == Kind::Register);
        wanted.into_iter().for_each(|(id, bank)| self.require_bank(id, bank));
    }
}
