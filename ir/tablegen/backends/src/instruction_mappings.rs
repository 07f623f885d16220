//! Relations between instructions, found from the fields that they share. See `InstrMapping.td`.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records, Value};

use crate::instructions;
use crate::searchable_tables::{filtered, identifier};

/// For each instruction in the key column of a mapping, its relative in each value column.
type Relatives<'a> = BTreeMap<Record<'a>, Vec<Option<Record<'a>>>>;

/// A function for each `InstrMapping`. With several value columns it also takes the index of one.
pub fn generate_instruction_mappings(records: &Records) -> Result<String, Diagnostic> {
    let opcodes: HashMap<_, _> = instructions(records).into_iter().zip(0..).collect();
    let mut out = String::new();
    for mapping in records.derived_from("InstrMapping") {
        let relatives = relatives(mapping, records)?;
        let has_columns = mapping.list("ValueCols")?.len() > 1;
        let (parameter, subject) =
            if has_columns { (", column: usize", "(opcode.0, column)") } else { ("", "opcode.0") };
        let _ = writeln!(
            out,
            "/// The relative of `opcode`, by the columns {}.",
            mapping.value("ValueCols")?.to_string().replace(['[', ']'], "")
        );
        let _ = writeln!(
            out,
            "pub fn {}(opcode: Opcode{parameter}) -> Option<Opcode> {{\n    match {subject} {{",
            identifier(mapping.name())
        );
        for (key, row) in relatives {
            for (column, relative) in
                row.into_iter().enumerate().filter_map(|(column, relative)| Some((column, relative?)))
            {
                let pattern = if has_columns {
                    format!("({}, {column})", opcodes[&key])
                } else {
                    opcodes[&key].to_string()
                };
                let _ = writeln!(
                    out,
                    "        {pattern} => Some(Opcode({})), // {key} -> {relative}",
                    opcodes[&relative]
                );
            }
        }
        out += "        _ => None,\n    }\n}\n";
    }
    Ok(out)
}

/// The union of the mappings of `class`, each taken by its first value column.
pub(crate) fn relation<'a>(
    records: &'a Records,
    class: &str,
) -> Result<HashMap<Record<'a>, Record<'a>>, Diagnostic> {
    let mut pairs = HashMap::new();
    for mapping in records.derived_from(class) {
        pairs.extend(relatives(mapping, records)?.into_iter().filter_map(|(key, row)| Some((key, row[0]?))));
    }
    Ok(pairs)
}

fn relatives<'a>(mapping: Record<'a>, records: &'a Records) -> Result<Relatives<'a>, Diagnostic> {
    let (row_fields, column_fields) = (mapping.strings("RowFields")?, mapping.strings("ColFields")?);
    let column = |value: Value<'_>| {
        let texts: Option<Vec<_>> = value.as_list().map(|list| list.iter().map(text).collect());
        texts.filter(|texts| texts.len() == column_fields.len()).ok_or_else(|| {
            mapping.error(format!(
                "the column {value} needs one value for each of the {} 'ColFields'",
                column_fields.len()
            ))
        })
    };
    let key_column = column(mapping.value("KeyCol")?)?;
    let value_columns = mapping.list("ValueCols")?.into_iter().map(column).collect::<Result<Vec<_>, _>>()?;
    if value_columns.is_empty() {
        return Err(mapping.error("a mapping needs at least one of 'ValueCols'"));
    }

    let mut grid = HashMap::<_, Vec<Record<'a>>>::new();
    let mut keys = Vec::new();
    for instruction in filtered(mapping, records)?.into_iter().filter(|record| record.is_a("Instruction")) {
        let values = |fields: &[&str]| {
            fields.iter().map(|field| instruction.value(field).map(text)).collect::<Result<Vec<_>, _>>()
        };
        let (row, column) = (values(&row_fields)?, values(&column_fields)?);
        if column == key_column {
            keys.push((instruction, row.clone()));
        }
        grid.entry((row, column)).or_default().push(instruction);
    }
    let relative = |key, row: &Vec<String>, column: &Vec<String>| match grid
        .get(&(row.clone(), column.clone()))
        .map(Vec::as_slice)
    {
        Some([first, second, ..]) => Err(mapping.error(format!(
            "both '{first}' and '{second}' are the relative of '{key}' in the column {column:?}"
        ))),
        found => Ok(found.map(|only| only[0])),
    };
    let row = |(key, row)| {
        Ok((key, value_columns.iter().map(|column| relative(key, &row, column)).collect::<Result<_, _>>()?))
    };
    keys.into_iter().map(row).collect()
}

fn text(value: Value<'_>) -> String {
    value
        .as_str()
        .map(str::to_owned)
        .or(value.as_int().map(|number| number.to_string()))
        .unwrap_or_else(|| value.to_string())
}
