//! Register banks, the copies between them, and the banks that generic instructions can run in.

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records};

use crate::instructions::{instructions, opcode};
use crate::target::{list, physical, register_set};

/// The `banks`, `bank_copies` and `bank_mappings` of the `Target`.
pub(crate) fn bank_tables(records: &Records) -> Result<[String; 3], Diagnostic> {
    let all = instructions(records);
    let copy = |copy: Record<'_>| {
        Ok(format!(
            "BankCopy {{ from: {}, to: {}, width: {}, opcode: {} }}",
            bank(copy.record("From")?, records),
            bank(copy.record("To")?, records),
            copy.int("Width")?,
            opcode(copy.record("Copy")?, &all),
        ))
    };
    let mapping = |mapping: Record<'_>| {
        Ok(format!(
            "BankMapping {{ banks: {}, cost: {} }}",
            list(mapping.records("Banks")?, |each| Ok(bank(each, records)))?,
            mapping.int("Cost")?,
        ))
    };
    Ok([
        list(records.derived_from("RegisterBank"), |each| describe(each, records))?,
        list(records.derived_from("BankCopy"), copy)?,
        list(records.derived_from("BankMapping"), mapping)?,
    ])
}

/// One bit for each `BankMapping` that lists `instruction`.
pub(crate) fn mappings_of(instruction: Record<'_>, records: &Records) -> Result<u32, Diagnostic> {
    let mut set = 0;
    for (number, mapping) in (0..).zip(records.derived_from("BankMapping")) {
        let bit =
            1u32.checked_shl(number).ok_or_else(|| mapping.error("there can be at most 32 mappings"))?;
        set |= if mapping.records("Opcodes")?.contains(&instruction) { bit } else { 0 };
    }
    Ok(set)
}

/// The number of the bank of a register class, which is that of its first member.
pub fn bank_of_class(class: Record<'_>, records: &Records) -> Result<usize, Diagnostic> {
    let members = class.records("Members")?;
    for (number, candidate) in records.derived_from("RegisterBank").enumerate() {
        let own = candidate.records("Members")?;
        if members.first().is_some_and(|first| own.contains(first)) {
            return Ok(number);
        }
    }
    Ok(0)
}

fn bank(record: Record<'_>, records: &Records) -> String {
    format!("Bank({})", records.derived_from("RegisterBank").take_while(|&other| other != record).count())
}

fn describe(from: Record<'_>, records: &Records) -> Result<String, Diagnostic> {
    let costs = list(records.derived_from("RegisterBank"), |to| {
        for cost in records.derived_from("CopyCost") {
            if (cost.record("From")?, cost.record("To")?) == (from, to) {
                return Ok(format!("Some({})", cost.int("Cost")?));
            }
        }
        Ok("None".to_owned())
    })?;
    let scratch = match from.records("Scratch")?.first() {
        Some(&register) => format!("Some({})", physical(register)?),
        None => "None".to_owned(),
    };
    let (name, members) = (from.string("Name")?, register_set(&from.records("Members")?)?);
    let constraint = from.string("Constraint")?.chars().next();
    Ok(format!(
        "BankDesc {{ name: {name:?}, members: {members}, scratch: {scratch}, copy_costs: {costs}, \
         constraint: {constraint:?} }}"
    ))
}
