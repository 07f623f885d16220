//! The parts of registers, and the indices that name them. See `SubRegisters.td`.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records, Value};

/// For each register, the part that each index names.
type Parts<'a> = BTreeMap<Record<'a>, BTreeMap<Record<'a>, Record<'a>>>;

/// The type `SubRegIndex`, and the functions `sub_register` and `sub_register_index`.
///
/// A register is known by its `Number` or, if it has none, by its place among the definitions.
pub fn generate_sub_registers(records: &Records) -> Result<String, Diagnostic> {
    let indices: Vec<_> = records.derived_from("SubRegIndex").collect();
    let mut compositions = HashMap::new();
    for &index in &indices {
        match index.records("ComposedOf")?[..] {
            [] => {}
            [outer, inner] => _ = compositions.insert((outer, inner), index),
            _ => return Err(index.error("'ComposedOf' must be empty or name two indices")),
        }
    }
    // A def can only name earlier defs, so the parts of a register are complete before it is reached.
    let (mut parts, mut numbers) = (Parts::new(), HashMap::new());
    for (position, register) in (0..).zip(records.derived_from("Register")) {
        numbers.insert(register, register.get("Number").and_then(Value::as_int).unwrap_or(position));
        parts.insert(register, parts_of(register, &parts, &compositions)?);
    }

    let mut out =
        "/// The name of a part of a register.\n#[derive(Clone, Copy, Debug, PartialEq, Eq)]\n".to_owned();
    out += "#[allow(missing_docs, non_camel_case_types)]\npub enum SubRegIndex {\n";
    indices.iter().for_each(|index| _ = writeln!(out, "    {index},"));
    out += "}\nimpl SubRegIndex {\n    /// The offset and the size of the part in bits, if they are known.\n";
    out += "    pub fn bits(self) -> Option<(u32, u32)> {\n        match self {\n";
    for index in &indices {
        let known = |field| index.get(field).and_then(Value::as_int).filter(|number| *number >= 0);
        let _ = writeln!(out, "            Self::{index} => {:?},", known("Offset").zip(known("Size")));
    }
    out += "        }\n    }\n}\nstatic SUB_REGISTERS: &[(u32, SubRegIndex, u32)] = &[\n";
    let mut wholes: Vec<_> = parts.iter().collect();
    wholes.sort_by_key(|(whole, _)| numbers[whole]);
    for (whole, named) in wholes {
        for (index, part) in named {
            let _ = writeln!(
                out,
                "    ({}, SubRegIndex::{index}, {}), // {whole} has {part}",
                numbers[whole], numbers[part]
            );
        }
    }
    Ok(out + "];\n" + SEARCHES)
}

const SEARCHES: &str = "\
fn parts_of(register: u32) -> impl Iterator<Item = &'static (u32, SubRegIndex, u32)> {
    let first = SUB_REGISTERS.partition_point(|row| row.0 < register);
    SUB_REGISTERS[first..].iter().take_while(move |row| row.0 == register)
}
/// The part of `register` that `index` names.
pub fn sub_register(register: u32, index: SubRegIndex) -> Option<u32> {
    parts_of(register).find(|row| row.1 == index).map(|row| row.2)
}
/// The index that names `part` in `register`.
pub fn sub_register_index(register: u32, part: u32) -> Option<SubRegIndex> {
    parts_of(register).find(|row| row.2 == part).map(|row| row.1)
}
";

/// The listed parts, and their own parts: under a composed index, or else under the same one if it is free.
fn parts_of<'a>(
    register: Record<'a>,
    known: &Parts<'a>,
    compositions: &HashMap<(Record<'a>, Record<'a>), Record<'a>>,
) -> Result<BTreeMap<Record<'a>, Record<'a>>, Diagnostic> {
    let mut named = BTreeMap::new();
    if register.get("SubRegs").is_none() {
        return Ok(named);
    }
    let (parts, indices) = (register.records("SubRegs")?, register.records("SubRegIndices")?);
    if parts.len() != indices.len() {
        return Err(register.error(format!(
            "'{register}' has {} 'SubRegs' but {} 'SubRegIndices'",
            parts.len(),
            indices.len()
        )));
    }
    for (&index, &part) in indices.iter().zip(&parts) {
        if !index.is_a("SubRegIndex") || !known.contains_key(&part) {
            return Err(register.error(format!("'{index}' must be an index, and '{part}' another register")));
        } else if named.insert(index, part).is_some() {
            return Err(register.error(format!("the index '{index}' names two parts of '{register}'")));
        }
    }
    for (&outer, part) in indices.iter().zip(&parts) {
        for (&inner, &piece) in &known[part] {
            if let Some(&composed) = compositions.get(&(outer, inner)) {
                named.entry(composed).or_insert(piece);
            }
            named.entry(inner).or_insert(piece);
        }
    }
    Ok(named)
}
