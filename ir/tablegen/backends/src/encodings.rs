//! Generates what an assembler and a disassembler need: opcodes, bit layouts and a decoder.
//!
//! The output defines `Slot`, `Opcode`, the table `OPCODES`, the table `REGISTER_NAMES` with a constant
//! of `Register` for each, and the functions `opcode_named`, `register_named` and `decode`. The crate
//! that includes it declares `OpcodeInfo`, `OperandKind`, `Encoding`, `Field` and `Register`.

use std::collections::BTreeMap;
use std::fmt::Write;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Bit, Record, Records};

/// The bits of one instruction in one slot.
struct Layout<'a> {
    instruction: Record<'a>,
    slot: &'a str,
    mask: u64,
    value: u64,
    /// For each operand, runs of (position, length) from its lowest bit.
    fields: Vec<Vec<(usize, usize)>>,
}

/// Writes the Rust source for all `EncodedInstruction` and `Register` records.
pub fn generate_encodings(records: &Records) -> Result<String, Diagnostic> {
    let instructions: Vec<_> = records.derived_from("EncodedInstruction").collect();
    let slots: Vec<_> = records.derived_from("Slot").map(Record::name).collect();
    let mut aliases: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for &alias in &instructions {
        if let (Some(real), true) = (alias.optional_record("AliasOf")?, alias.bit("isPreferredAlias")?) {
            aliases.entry(real.name()).or_default().push(format!("Opcode::{}", alias.name()));
        }
    }

    let (mut variants, mut rows, mut names) = (String::new(), String::new(), String::new());
    let mut decodable = Vec::new();
    for &instruction in &instructions {
        let (name, mnemonic) = (instruction.name(), instruction.string("Mnemonic")?);
        let encodings = instruction.records("Encodings")?.into_iter();
        let layouts =
            encodings.map(|encoding| layout(instruction, encoding)).collect::<Result<Vec<_>, _>>()?;
        _ = writeln!(variants, "    /// `{mnemonic}`\n    {name},");
        _ = writeln!(names, "        {mnemonic:?} => Opcode::{name},");
        rows += &opcode_row(instruction, &layouts, aliases.get(name).map_or(&[], Vec::as_slice))?;
        if instruction.optional_record("AliasOf")?.is_none() {
            decodable.extend(layouts);
        }
    }

    let mut out = String::from("/// A place for one instruction in a bundle.\n");
    out += "#[derive(Clone, Copy, Debug, PartialEq, Eq)]\npub enum Slot {\n";
    out.extend(slots.iter().map(|slot| format!("    /// Slot {slot}.\n    {slot},\n")));
    out += "}\n\n/// A mnemonic.\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n";
    out += "#[allow(non_camel_case_types, clippy::upper_case_acronyms)]\n";
    _ = writeln!(out, "pub enum Opcode {{\n{variants}}}\n");
    out += "impl Opcode {\n    /// Every opcode, aliases included.\n    pub const ALL: &[Self] = &[\n";
    out.extend(instructions.iter().map(|instruction| format!("        Self::{},\n", instruction.name())));
    _ = writeln!(out, "    ];\n}}\n\nstatic OPCODES: [OpcodeInfo; {}] = [\n{rows}];\n", instructions.len());
    out += &lookup_function("opcode_named", "Opcode", &names);
    out += &registers(records)?;
    out += "\npub(crate) fn decode(slot: Slot, word: u64) -> Option<Opcode> {\n    match slot {\n";
    for slot in slots {
        _ = write!(out, "        Slot::{slot} => ");
        write_decision(
            &mut out,
            &decodable.iter().filter(|layout| layout.slot == slot).collect::<Vec<_>>(),
            0,
            2,
        )?;
    }
    Ok(out + "    }\n}\n")
}

fn lookup_function(name: &str, result: &str, arms: &str) -> String {
    let body = format!("    Some(match name {{\n{arms}        _ => return None,\n    }})");
    format!("pub(crate) fn {name}(name: &str) -> Option<{result}> {{\n{body}\n}}\n")
}

fn layout<'a>(instruction: Record<'a>, encoding: Record<'a>) -> Result<Layout<'a>, Diagnostic> {
    let operands = instruction.strings("AsmOperands")?;
    let mut fixed = BTreeMap::new();
    for argument in instruction.dag("FixedFields")?.args() {
        let number = argument.value.as_record().map(|register| register.int("Number")).transpose()?;
        let value = number.or(argument.value.as_int());
        let (name, value) = argument
            .name
            .zip(value)
            .ok_or_else(|| instruction.error("a fixed field needs a name and a number"))?;
        fixed.insert(name, value as u64);
    }
    let (mut mask, mut value) = (0, 0);
    let mut positions = vec![BTreeMap::new(); operands.len()];
    for (position, bit) in encoding.bits("Inst")?.iter().enumerate() {
        let known = match bit {
            Bit::Known(set) => Some(u64::from(set)),
            Bit::Field { name, index } => {
                if let Some(operand) = operands.iter().position(|&operand| operand == name) {
                    positions[operand].insert(index as usize, position);
                }
                fixed.get(name).map(|value| value >> index.min(63) & 1)
            }
            Bit::Unset => None,
            Bit::Unresolved => {
                return Err(instruction.error(format!("bit {position} of an encoding is not known")));
            }
        };
        mask |= u64::from(known.is_some()) << position;
        value |= known.unwrap_or(0) << position;
    }
    let slot = encoding.record("Slot")?.name();
    let mut fields = Vec::new();
    for (name, positions) in operands.iter().zip(positions) {
        if positions.is_empty() || !positions.keys().copied().eq(0..positions.len()) {
            return Err(
                instruction.error(format!("the encoding for {slot} does not place every bit of `${name}`"))
            );
        }
        let positions: Vec<_> = positions.into_values().collect();
        fields
            .push(positions.chunk_by(|low, high| low + 1 == *high).map(|run| (run[0], run.len())).collect());
    }
    Ok(Layout { instruction, slot, mask, value, fields })
}

fn opcode_row(
    instruction: Record<'_>,
    layouts: &[Layout<'_>],
    aliases: &[String],
) -> Result<String, Diagnostic> {
    let operands =
        instruction.strings("AsmOperands")?.into_iter().map(|name| operand_kind(instruction, name));
    let operands = operands.collect::<Result<Vec<_>, _>>()?.join(", ");
    let features = instruction.records("Features")?.into_iter().map(|feature| feature.string("Name"));
    let implicit = instruction.records("Defs")?.into_iter().map(|register| register.int("Number"));
    let mut row = format!("    OpcodeInfo {{\n        mnemonic: {:?},\n", instruction.string("Mnemonic")?);
    _ = writeln!(row, "        operands: &[{operands}],\n        encodings: &[");
    for Layout { slot, mask, value, fields, .. } in layouts {
        let fields = fields.iter().map(|runs| format!("Field(&{runs:?})")).collect::<Vec<_>>().join(", ");
        let bits = format!("mask: {mask:#018x}, value: {value:#018x}");
        _ = writeln!(row, "            Encoding {{ slot: Slot::{slot}, {bits}, fields: &[{fields}] }},");
    }
    _ = writeln!(row, "        ],\n        latency: {},", instruction.int("Latency")?);
    _ = writeln!(row, "        is_solo: {},", instruction.bit("isSolo")?);
    _ = writeln!(row, "        features: &{:?},", features.collect::<Result<Vec<_>, _>>()?);
    _ = writeln!(row, "        implicit_writes: &{:?},", implicit.collect::<Result<Vec<_>, _>>()?);
    _ = writeln!(row, "        is_alias: {},", instruction.optional_record("AliasOf")?.is_some());
    _ = writeln!(row, "        aliases: &[{}],\n    }},", aliases.join(", "));
    Ok(row)
}

fn operand_kind(instruction: Record<'_>, name: &str) -> Result<String, Diagnostic> {
    let find = |list| -> Result<_, Diagnostic> {
        let operand = instruction.dag(list)?.args().find(|operand| operand.name == Some(name));
        Ok(operand.and_then(|operand| operand.value.as_record()))
    };
    let kind = match (find("OutOperandList")?, find("InOperandList")?) {
        _ if instruction.strings("Tie")?.contains(&name) => "Updated".to_owned(),
        (Some(_), _) => "Written".to_owned(),
        (_, Some(kind)) if kind.is_a("CodeOffset") => format!("Relative({})", kind.int("Width")?),
        (_, Some(kind)) if kind.is_a("Immediate") => {
            format!("{}({})", if kind.bit("isSigned")? { "Signed" } else { "Unsigned" }, kind.int("Width")?)
        }
        (_, Some(_)) => "Read".to_owned(),
        (None, None) => return Err(instruction.error(format!("no operand is called `${name}`"))),
    };
    Ok(format!("OperandKind::{kind}"))
}

fn registers(records: &Records) -> Result<String, Diagnostic> {
    let (mut constants, mut arms) = (String::new(), String::new());
    let mut names = BTreeMap::new();
    let (mut volatile, mut writable) = (0u64, 0u64);
    for register in records.derived_from("Register") {
        let (name, number) = (register.string("AsmName")?, register.int("Number")?);
        if !(0..64).contains(&number) || names.insert(number, name).is_some() {
            return Err(register.error("a register needs a number of its own, from 0 to 63"));
        }
        volatile |= u64::from(register.bit("isVolatile")?) << number;
        writable |= u64::from(register.bit("isWritable")?) << number;
        _ = writeln!(
            constants,
            "    /// `{name}`\n    pub const {}: Self = Self({number});",
            register.name()
        );
        for spelling in [name].into_iter().chain(register.strings("AltNames")?) {
            _ = writeln!(arms, "        {spelling:?} => {number},");
        }
    }
    let names: Vec<_> = names.into_values().collect();
    let mut out = format!("\nimpl Register {{\n{constants}}}\n\n");
    _ = writeln!(out, "pub(crate) static REGISTER_NAMES: [&str; {}] = {names:?};", names.len());
    _ = writeln!(out, "pub(crate) const VOLATILE_REGISTERS: u64 = {volatile:#018x};");
    _ = writeln!(out, "pub(crate) const WRITABLE_REGISTERS: u64 = {writable:#018x};\n");
    Ok(out + &lookup_function("register_named", "u8", &arms))
}

/// Writes nested `match`es, each on the bits that all remaining candidates fix and that are untested.
fn write_decision(
    out: &mut String,
    candidates: &[&Layout<'_>],
    tested: u64,
    depth: usize,
) -> Result<(), Diagnostic> {
    let shared = candidates.iter().fold(!tested, |shared, layout| shared & layout.mask);
    match candidates {
        [] => *out += "None,\n",
        [only] if shared == 0 => _ = writeln!(out, "Some(Opcode::{}),", only.instruction.name()),
        [first, second, ..] if shared == 0 => {
            let (slot, other) = (first.slot, second.instruction);
            let message =
                format!("no fixed bit tells this instruction from `{}` in slot {slot}", other.name());
            return Err(first.instruction.error(message).with(other.note("the other is defined here")));
        }
        _ => {
            let mut groups: BTreeMap<u64, Vec<_>> = BTreeMap::new();
            for &layout in candidates {
                groups.entry(layout.value & shared).or_default().push(layout);
            }
            let indent = "    ".repeat(depth);
            _ = writeln!(out, "match word & {shared:#018x} {{");
            for (value, group) in groups {
                _ = write!(out, "{indent}    {value:#018x} => ");
                write_decision(out, &group, tested | shared, depth + 1)?;
            }
            _ = writeln!(out, "{indent}    _ => None,\n{indent}}},");
        }
    }
    Ok(())
}
