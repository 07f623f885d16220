//! Registers, the calling convention, and the `Target` that gathers all the tables.

use std::fmt::Write;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records};

use crate::banks::bank_tables;
use crate::instructions::opcode;
use crate::{generate_automaton, generate_instruction_info, instructions};

/// A constant of type `PhysReg` for each register.
pub fn generate_registers(records: &Records) -> Result<String, Diagnostic> {
    let mut out = String::new();
    for register in registers(records)? {
        let (spelling, name) = (register.string("AsmName")?, register.name());
        let _ = writeln!(out, "/// `{spelling}`.\npub const {name}: PhysReg = {};", physical(register)?);
    }
    Ok(out)
}

/// The constant `CONVENTION`.
pub fn generate_calling_convention(records: &Records) -> Result<String, Diagnostic> {
    let convention = only(records, "CallingConvention")?;
    let mut out = "const CONVENTION: CallingConvention = CallingConvention {\n".to_owned();
    let mut field = |name: &str, value: String| {
        let _ = writeln!(out, "    {}: {value},", snake_case(name));
    };
    field("Name", format!("{:?}", convention.string("Name")?));
    for name in ["Arguments", "Results", "FloatArguments", "FloatResults", "ExceptionRegisters"] {
        field(name, list(convention.records(name)?, physical)?);
    }
    for name in ["CalleeSaved", "Allocatable", "Compact"] {
        field(name, register_set(&convention.records(name)?)?);
    }
    for name in
        ["StackPointer", "FramePointer", "ReturnAddress", "ThreadPointer", "StaticChain", "Zero", "Scratch"]
    {
        field(name, physical(convention.record(name)?)?);
    }
    for name in ["SplitsArguments", "AlignsRegisters", "PassesMemoryImages"] {
        field(name, convention.bit(name)?.to_string());
    }
    for name in ["LinkArea", "StackAlign", "StackGuardOffset"] {
        field(name, convention.int(name)?.to_string());
    }
    Ok(out + "};\n")
}

/// The static `TARGET`, and every table that it refers to.
pub fn generate_target(records: &Records) -> Result<String, Diagnostic> {
    let target = only(records, "Target")?;
    let registers = registers(records)?;
    let [banks, bank_copies, bank_mappings] = bank_tables(records)?;
    let mut volatile = Vec::new();
    for &register in &registers {
        volatile.extend(register.bit("isVolatile")?.then_some(register));
    }
    let all = instructions(records);
    let named = |field: &str| {
        let name = target.string(field)?;
        let found = all.iter().find(|record| record.name() == name).map(|&record| opcode(record, &all));
        found.ok_or_else(|| target.error(format!("`{field}` names no instruction")))
    };
    let (word, pointer) = (target.int("WordWidth")?, target.int("PointerWidth")?);
    if !matches!(word, 32 | 64) || pointer != word {
        return Err(target.error("words have 32 or 64 bits, and an address fills one"));
    }
    let has_bundles = records.derived_from("BundleForm").next().is_some();
    let mut modifiers = target.strings("Modifiers")?;
    modifiers.insert(0, "");

    let mut out = generate_instruction_info(records)?;
    out += &generate_calling_convention(records)?;
    if has_bundles {
        out += &generate_automaton(records)?;
    }
    out += "/// The index of each of the target's modifiers.\n#[allow(missing_docs, dead_code)]\npub(crate) mod modifier {\n";
    for (index, name) in modifiers.iter().enumerate().skip(1) {
        let _ = writeln!(out, "    pub const {}: u8 = {index};", name.to_uppercase());
    }
    out += "}\n/// The description of the machine.\npub static TARGET: Target = Target {\n";
    let fields = [
        ("name", format!("{:?}", target.string("Name")?)),
        ("architectures", format!("&{:?}", target.strings("Architectures")?)),
        ("data_layout", format!("{:?}", target.string("DataLayout")?)),
        ("word", format!("Type::scalar({word})")),
        ("pointer", format!("Type::scalar({pointer})")),
        ("sign_extended_bits", target.int("SignExtendedWidth")?.to_string()),
        ("memory_operand", format!("{:?}", target.strings("MemoryOperand")?)),
        ("processors", list(records.derived_from("Processor"), |cpu| processor(cpu, records))?),
        (
            "features",
            list(records.derived_from("Feature"), |feature| Ok(format!("{:?}", feature.string("Name")?)))?,
        ),
        ("registers", list(registers, register)?),
        ("volatile", register_set(&volatile)?),
        ("banks", banks),
        ("bank_copies", bank_copies),
        ("bank_mappings", bank_mappings),
        ("instructions", "&INSTRUCTIONS".to_owned()),
        ("by_name", "&BY_NAME".to_owned()),
        ("jump", named("Jump")?),
        ("far_jump", named("FarJump")?),
        ("modifiers", format!("&{modifiers:?}")),
        ("convention", "CONVENTION".to_owned()),
        ("bundles", if has_bundles { "Some(AUTOMATON)" } else { "None" }.to_owned()),
        ("costs", cost_model(only(records, "CostModel")?)?),
        ("mispredict_penalty", target.int("MispredictPenalty")?.to_string()),
    ];
    for (name, value) in fields {
        let _ = writeln!(out, "    {name}: {value},");
    }
    Ok(out + "};\n")
}

/// One bit for each of the `Features` of `record`, numbered in the order of their definitions.
pub fn feature_mask(record: Record<'_>, records: &Records) -> Result<u32, Diagnostic> {
    let needed = record.records("Features")?;
    let features = records.derived_from("Feature").take(32).enumerate();
    Ok(features.filter(|(_, feature)| needed.contains(feature)).map(|(bit, _)| 1 << bit).sum())
}

pub(crate) fn register_set(registers: &[Record<'_>]) -> Result<String, Diagnostic> {
    let mut set = 0u64;
    for register in registers {
        set |= 1 << (register.int("Number")? & 63);
    }
    Ok(format!("RegSet({set:#x})"))
}

fn registers(records: &Records) -> Result<Vec<Record<'_>>, Diagnostic> {
    let mut registers: Vec<_> = records.derived_from("Register").collect();
    registers.sort_by_key(|register| register.int("Number").ok());
    for (expected, register) in (0..).zip(&registers) {
        if register.int("Number")? != expected || expected > 63 {
            return Err(register.error("registers are numbered from 0 to at most 63, without gaps"));
        }
    }
    Ok(registers)
}

pub(crate) fn physical(register: Record<'_>) -> Result<String, Diagnostic> {
    Ok(format!("PhysReg({})", register.int("Number")?))
}

fn register(register: Record<'_>) -> Result<String, Diagnostic> {
    let (name, others) = (register.string("AsmName")?, register.strings("AltNames")?);
    Ok(format!(
        "RegisterDesc {{ name: {name:?}, alt_names: &{others:?}, writable: {}, dwarf_number: {} }}",
        register.bit("isWritable")?,
        register.int("DwarfNumber")?
    ))
}

fn processor(cpu: Record<'_>, records: &Records) -> Result<String, Diagnostic> {
    let (name, description) = (cpu.string("Name")?, cpu.string("Description")?);
    Ok(format!(
        "Processor {{ name: {name:?}, description: {description:?}, features: {} }}",
        feature_mask(cpu, records)?
    ))
}

fn cost_model(model: Record<'_>) -> Result<String, Diagnostic> {
    let mut out = "CostModel {".to_owned();
    for name in [
        "OperationsPerCycle",
        "LoadLatency",
        "MultiplierWidth",
        "MultiplyLatency",
        "FreeShift",
        "AddWidth",
        "OffsetWidth",
        "MostInlineStores",
        "LongestUnrolledLoop",
    ] {
        let _ = write!(out, " {}: {},", snake_case(name), model.int(name)?);
    }
    for name in ["HasMemorySlot", "HasMultiplyAdd", "BranchesCompare"] {
        let _ = write!(out, " {}: {},", snake_case(name), model.bit(name)?);
    }
    Ok(out + " }")
}

fn only<'a>(records: &'a Records, class: &'a str) -> Result<Record<'a>, Diagnostic> {
    let mut found = records.derived_from(class);
    match (found.next(), found.next()) {
        (Some(record), None) => Ok(record),
        (_, Some(second)) => Err(second.error(format!("there can be only one `{class}`"))),
        (None, _) => Err(Diagnostic::error(format!("no `{class}` is defined"))),
    }
}

pub(crate) fn list<'a>(
    records: impl IntoIterator<Item = Record<'a>>,
    item: impl Fn(Record<'a>) -> Result<String, Diagnostic>,
) -> Result<String, Diagnostic> {
    Ok(format!("&[{}]", records.into_iter().map(item).collect::<Result<Vec<_>, _>>()?.join(", ")))
}

fn snake_case(name: &str) -> String {
    name.char_indices().fold(String::new(), |mut out, (at, letter)| {
        out.extend((at > 0 && letter.is_uppercase()).then_some('_'));
        out.push(letter.to_ascii_lowercase());
        out
    })
}
