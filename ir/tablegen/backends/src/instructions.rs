//! Opcode numbers and instruction descriptions.

use std::collections::HashMap;
use std::fmt::Write;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records};

use crate::automaton::SlotClasses;
use crate::banks::{bank_of_class, mappings_of};
use crate::instruction_mappings::relation;
use crate::legality::can_be_legal;
use crate::target::{feature_mask, register_set};

/// The bits of `tilec_mir::Traits` that are fields of `Instruction`, lowest first.
const TRAITS: [&str; 10] = [
    "isCommutable",
    "isTerminator",
    "isCall",
    "isReturn",
    "mayLoad",
    "mayStore",
    "mayTrap",
    "hasSideEffects",
    "isSolo",
    "isIntrinsic",
];

/// Every instruction, at the index of its opcode: the generic ones, then the target's.
pub fn instructions(records: &Records) -> Vec<Record<'_>> {
    let mut all: Vec<_> = records.derived_from("Instruction").collect();
    all.sort_by_key(|record| !record.is_a("GenericInstruction"));
    all
}

/// A constant of type `Opcode` for each instruction of the target or, if it has none, for each generic one.
pub fn generate_opcodes(records: &Records) -> Result<String, Diagnostic> {
    let all = instructions(records);
    let generic = all.partition_point(|record| record.is_a("GenericInstruction"));
    let mut out = String::new();
    for (number, record) in all.iter().enumerate().skip(if generic == all.len() { 0 } else { generic }) {
        let summary = match record.get("Summary").and_then(|summary| summary.as_str()) {
            Some(summary) => summary.to_owned(),
            None => format!("`{}`.", record.string("Mnemonic")?),
        };
        let _ = writeln!(out, "/// {summary}\npub const {}: Opcode = Opcode({number});", record.name());
    }
    let _ = writeln!(out, "/// The number of opcodes up to here.\npub const COUNT: usize = {};", all.len());
    Ok(out)
}

/// The array `INSTRUCTIONS` of `InstrDesc`, and `BY_NAME`.
pub fn generate_instruction_info(records: &Records) -> Result<String, Diagnostic> {
    let all = instructions(records);
    let classes = SlotClasses::new(records)?;
    let branches = [relation(records, "InverseBranchMapping")?, relation(records, "OtherHintMapping")?];
    let mut out = format!("static INSTRUCTIONS: [InstrDesc; {}] = [\n", all.len());
    for &record in &all {
        let _ = writeln!(out, "    {},", describe(record, &all, &classes, &branches, records)?);
    }
    let mut by_name: Vec<usize> = (0..all.len()).collect();
    by_name.sort_by_key(|&number| all[number].name());
    let by_name: Vec<String> = by_name.iter().map(|number| format!("Opcode({number})")).collect();
    let _ = writeln!(out, "];\nstatic BY_NAME: [Opcode; {}] = [{}];", all.len(), by_name.join(", "));
    Ok(out)
}

/// The outputs or the inputs of an instruction, as the machine IR has them.
#[derive(Default)]
struct OperandList<'a> {
    names: Vec<&'a str>,
    kinds: Vec<String>,
    is_variadic: bool,
    /// The name of a branch's destination, which is no operand, and its reach in bytes.
    destination: Option<(&'a str, i64)>,
}

impl<'a> OperandList<'a> {
    fn read(instruction: Record<'a>, field: &str, records: &Records) -> Result<Self, Diagnostic> {
        let mut list = Self::default();
        for arg in instruction.dag(field)?.args() {
            let class = arg.value.as_record().ok_or_else(|| instruction.error("an operand has no kind"))?;
            let name = arg.name.unwrap_or_default();
            let kind = if class.name() == "variable_ops" {
                list.is_variadic = true;
                continue;
            } else if class.is_a("CodeOffset") && instruction.bit("isTerminator")? {
                let units = (1 << (class.int("Width")?.clamp(1, 40) - 1)) - 1;
                list.destination = Some((name, (units * class.int("Unit")?).min(u32::MAX.into())));
                continue;
            } else {
                operand_kind(class, records)?
            };
            list.names.push(name);
            list.kinds.push(format!("OperandKind::{kind}"));
        }
        Ok(list)
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|known| *known == name)
    }
}

fn operand_kind(class: Record<'_>, records: &Records) -> Result<String, Diagnostic> {
    Ok(if class.is_a("TypeIndex") {
        format!("Typed({})", class.int("Index")?)
    } else if class.is_a("RegisterClass") {
        format!("Register(Bank({}))", bank_of_class(class, records)?)
    } else if class.is_a("Immediate") && !class.is_a("CodeOffset") {
        let width = class.int("Width")?;
        if !(1..32).contains(&width) {
            return Err(class.error("an immediate has 1 to 31 bits"));
        }
        let least = if class.bit("isSigned")? { -(1i64 << (width - 1)) } else { 0 };
        format!("Immediate({least}, {})", least + (1 << width) - 1)
    } else {
        match class.name() {
            "literal" => "Immediate(i32::MIN, i32::MAX)",
            "predicate" => "Predicate",
            _ => "Any",
        }
        .to_owned()
    })
}

fn describe<'a>(
    record: Record<'a>,
    all: &[Record<'a>],
    classes: &SlotClasses,
    branches: &[HashMap<Record<'a>, Record<'a>>; 2],
    records: &Records,
) -> Result<String, Diagnostic> {
    let defs = OperandList::read(record, "OutOperandList", records)?;
    let mut uses = OperandList::read(record, "InOperandList", records)?;
    // Calls, returns and indirect jumps carry the registers and tables that they use besides.
    let is_transfer = record.bit("isCall")? || record.bit("isTerminator")? && uses.destination.is_none();
    let carries_more = is_transfer && !record.is_a("GenericInstruction");
    uses.is_variadic |=
        carries_more || record.bit("isCall")? || defs.names.len() == 1 && uses.names.is_empty();
    let mut traits = 0;
    for (bit, field) in TRAITS.iter().enumerate() {
        traits |= u32::from(record.bit(field)?) << bit;
    }
    traits |= u32::from(defs.is_variadic || carries_more) << TRAITS.len();
    traits |= u32::from(uses.is_variadic) << (TRAITS.len() + 1);

    let unknown = |name: &str| record.error(format!("`{}` has no operand `{name}`", record.name()));
    let mut asm_operands = Vec::new();
    for name in record.strings("AsmOperands")? {
        let destination = uses.destination.filter(|(known, _)| *known == name).map(|_| usize::from(u8::MAX));
        let input = || uses.position(name).map(|index| index + defs.names.len());
        asm_operands.push(defs.position(name).or_else(input).or(destination).ok_or_else(|| unknown(name))?);
    }
    let asm_text = asm_text(record, asm_operands.len())?;
    let bank_mappings = mappings_of(record, records)?;
    let can_be_legal = !record.name().starts_with("G_") || can_be_legal(record, records)?;
    let tie = match record.strings("Tie")?[..] {
        [] => None,
        [output, input] => Some((
            defs.position(output).ok_or_else(|| unknown(output))?,
            uses.position(input).ok_or_else(|| unknown(input))?,
        )),
        _ => return Err(record.error("a tie is one output and one input")),
    };
    let address = match record.strings("Address")?[..] {
        [] => None,
        [base, offset] => Some((
            uses.position(base).ok_or_else(|| unknown(base))?,
            uses.position(offset).ok_or_else(|| unknown(offset))?,
        )),
        _ => return Err(record.error("an address is one register and one immediate")),
    };
    let floats = if record.is_a("Floats") { record.ints("FloatTypes")? } else { Vec::new() };
    let float_types: i64 = floats.iter().map(|index| 1 << index).sum();
    let (operations, latency) = cost(record, records)?;
    let reach = uses.destination.map_or(0, |(_, reach)| reach);
    let branch = describe_branch(record, all, branches)?;
    let effect = effect(record, uses.names.len(), address, records)?;
    Ok(format!(
        "InstrDesc {{ name: {:?}, mnemonic: {:?}, traits: Traits::from_bits_retain({traits:#x}), defs: &[{}], uses: &[{}], \
         asm_operands: &{asm_operands:?}, asm_text: &{asm_text:?}, bank_mappings: {bank_mappings}, can_be_legal: {can_be_legal}, \
         tie: {tie:?}, implicit_defs: {}, latency: {}, access_size: {}, \
         slot_class: {}, features: {}, size: {}, reach: {reach}, address: {address:?}, float_types: {float_types}, \
         operations: {operations}, branch: {branch}, effect: {effect} }}",
        record.name(),
        record.string("Mnemonic")?,
        defs.kinds.join(", "),
        uses.kinds.join(", "),
        register_set(&record.records("Defs")?)?,
        latency,
        record.int("AccessSize")?,
        classes.of(record)?,
        feature_mask(record, records)?,
        record.int("Size")?,
    ))
}

/// The pieces of the `AsmString` of `record` around its operands.
fn asm_text(record: Record<'_>, operands: usize) -> Result<Vec<&str>, Diagnostic> {
    let (mut rest, mut pieces) = (record.string("AsmString")?, Vec::new());
    if rest.is_empty() {
        return Ok(pieces);
    }
    for number in 0..operands {
        let missing = || record.error(format!("`AsmString` lacks `%{number}`, or has it out of order"));
        let (before, after) = rest.split_once(&format!("%{number}")).ok_or_else(missing)?;
        pieces.push(before);
        rest = after;
    }
    pieces.push(rest);
    Ok(pieces)
}

/// The instructions that `record` becomes, and their latency.
fn cost(record: Record<'_>, records: &Records) -> Result<(i64, i64), Diagnostic> {
    for cost in records.derived_from("OperationCost") {
        if cost.records("Opcodes")?.contains(&record) {
            return Ok((cost.int("Operations")?, cost.int("Latency")?));
        }
    }
    Ok((1, record.int("Latency")?))
}

/// What the classes `Sum` and `Transfer` say of `record`, which has so many `inputs`.
fn effect(
    record: Record<'_>,
    inputs: usize,
    address: Option<(usize, usize)>,
    records: &Records,
) -> Result<String, Diagnostic> {
    for sum in records.derived_from("Sum") {
        if sum.records("Opcodes")?.contains(&record) {
            return match sum.ints("Factors")?[..] {
                [only] if inputs == 1 => Ok(format!("Effect::Sum([{only}, 0])")),
                [first, second] if inputs == 2 => Ok(format!("Effect::Sum([{first}, {second}])")),
                _ => Err(sum.error(format!(
                    "`{}` must have one or two inputs, and a factor for each",
                    record.name()
                ))),
            };
        }
    }
    for transfer in records.derived_from("Transfer") {
        if transfer.records("Opcodes")?.contains(&record) {
            let (base, offset) = address.map_or((0, None), |(base, offset)| (base, Some(offset)));
            let value = (0..inputs).find(|&input| input != base && Some(input) != offset);
            return match (record.bit("mayLoad")?, record.bit("mayStore")?, value) {
                (true, false, _) => Ok(format!("Effect::Load {{ base: {base} }}")),
                (false, true, Some(value)) => Ok(format!("Effect::Store {{ base: {base}, value: {value} }}")),
                _ => Err(transfer.error(format!("`{}` must either load or store a register", record.name()))),
            };
        }
    }
    Ok("Effect::Other".to_owned())
}

fn describe_branch<'a>(
    record: Record<'a>,
    all: &[Record<'a>],
    [inverses, other_hints]: &[HashMap<Record<'a>, Record<'a>>; 2],
) -> Result<String, Diagnostic> {
    let (inverse, other_hint) = match (inverses.get(&record), other_hints.get(&record)) {
        (None, None) => return Ok("None".to_owned()),
        (Some(inverse), None) if other_hints.is_empty() => (inverse, &record),
        (Some(inverse), Some(other_hint)) => (inverse, other_hint),
        _ => return Err(record.error("a conditional branch needs both an inverse and another hint")),
    };
    Ok(format!(
        "Some(BranchDesc {{ inverse: {}, other_hint: {}, predicted_taken: {} }})",
        opcode(*inverse, all),
        opcode(*other_hint, all),
        record.bit("isPredictedTaken")?,
    ))
}

/// The Rust source of the opcode of `record`, which is one of `all`.
pub(crate) fn opcode(record: Record<'_>, all: &[Record<'_>]) -> String {
    format!("Opcode({})", all.iter().take_while(|other| other.name() != record.name()).count())
}
