//! Enumerations and sorted tables of records, with a function to search by each key.
//!
//! `SearchableTable.td` describes the input. Names are respelled in the way of Rust.

use std::collections::HashMap;
use std::fmt::Write;

use heck::{ToShoutySnakeCase, ToSnakeCase};
use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records, Value};

use crate::instructions;

type Result<T> = std::result::Result<T, Diagnostic>;

/// A type for each `GenericEnum`, an array for each `GenericTable`, and a function for each key.
pub fn generate_searchable_tables(records: &Records) -> Result<String> {
    let mut out = String::new();
    let mut types =
        Types { enums: HashMap::new(), opcodes: instructions(records).into_iter().zip(0..).collect() };
    for record in records.derived_from("GenericEnum") {
        types.enums.insert(record.name(), write_enum(&mut out, record, records)?);
    }
    let mut row_types = HashMap::new();
    for record in records.derived_from("GenericTable") {
        let table = Table::read(record, records, &types)?;
        let declaration = table.row_declaration();
        match row_types.insert(table.row_type, declaration.clone()) {
            None => out += &declaration,
            Some(earlier) if earlier == declaration => {}
            Some(_) => {
                return Err(record.error(format!("another table has other columns in '{}'", table.row_type)));
            }
        }
        table.write_rows(&mut out);
        if let Some(name) = optional(record, "PrimaryKeyName")? {
            table.write_primary_search(&mut out, name)?;
        }
        for index in records.derived_from("SearchIndex") {
            if index.record("Table")? == record {
                table.write_index(&mut out, index)?;
            }
        }
    }
    Ok(out)
}

/// The defs of the class that the `FilterClass` of `record` names.
pub(crate) fn filtered<'a>(record: Record<'a>, records: &'a Records) -> Result<Vec<Record<'a>>> {
    let class = record.string("FilterClass")?;
    records.class(class).ok_or_else(|| record.error(format!("'FilterClass' names no class: '{class}'")))?;
    Ok(records.derived_from(class).collect())
}

/// The name of a Rust field or function.
pub(crate) fn identifier(name: &str) -> String {
    const KEYWORDS: &str = "as async await box break const continue do dyn else enum extern false final fn for gen if \
        impl in let loop macro match mod move mut override priv pub ref return static struct trait true try type \
        unsafe use virtual where while yield self super crate";
    let name = name.to_snake_case();
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { name + "_" } else { name }
}

fn optional<'a>(record: Record<'a>, field: &str) -> Result<Option<&'a str>> {
    match record.get(field) {
        None | Some(Value::Unset) => Ok(None),
        Some(_) => record.string(field).map(Some),
    }
}

/// The name and the number of each member of an enumeration.
type Members<'a> = HashMap<Record<'a>, (&'a str, i64)>;

fn write_enum<'a>(out: &mut String, record: Record<'a>, records: &'a Records) -> Result<Members<'a>> {
    let (name_field, value_field) = (optional(record, "NameField")?, optional(record, "ValueField")?);
    let named = |member: Record<'a>| {
        Ok((name_field.map_or(Ok(member.name()), |field| member.string(field))?, member))
    };
    let mut sorted = filtered(record, records)?.into_iter().map(named).collect::<Result<Vec<_>>>()?;
    sorted.sort();
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        return Err(pair[1].1.error(format!("'{record}' already has a member '{}'", pair[0].0)));
    }
    let _ = writeln!(out, "/// One of the defs of `{}`.", record.string("FilterClass")?);
    let _ = writeln!(
        out,
        "#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]\npub struct {record}(pub i64);"
    );
    let _ = writeln!(out, "#[allow(missing_docs, non_upper_case_globals)]\nimpl {record} {{");
    let mut members = Members::new();
    for (position, (name, member)) in (0..).zip(sorted) {
        let value = value_field.map_or(Ok(position), |field| member.int(field))?;
        let _ = writeln!(out, "    pub const {name}: Self = Self({value});");
        members.insert(member, (name, value));
    }
    *out += "}\n";
    Ok(members)
}

/// What a cell sorts by, which agrees with the order of its Rust type.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Key<'a> {
    Number(i128),
    Text(&'a str),
}

struct Cell<'a> {
    ty: String,
    code: String,
    /// `None` for lists and code, which cannot be searched.
    key: Option<Key<'a>>,
}

/// What the defs in cells stand for.
struct Types<'a> {
    enums: HashMap<&'a str, Members<'a>>,
    opcodes: HashMap<Record<'a>, i64>,
}

impl<'a> Types<'a> {
    fn cell(&self, table: Record<'a>, row: Record<'a>, column: &str, value: Value<'a>) -> Result<Cell<'a>> {
        let number = |ty: &str, code, number: i128| {
            Ok(Cell { ty: ty.to_owned(), code, key: Some(Key::Number(number)) })
        };
        let text = |text| {
            Ok(Cell { ty: "&'static str".to_owned(), code: format!("{text:?}"), key: Some(Key::Text(text)) })
        };
        let unusable = || row.error(format!("the column '{column}' of '{table}' cannot hold {value}"));
        match value {
            Value::Bit(bit) => number("bool", bit.to_string(), bit.into()),
            Value::Int(int) => number("i64", int.to_string(), int.into()),
            Value::Bits(bits) => {
                let int = bits.to_int().ok_or_else(unusable)?.cast_unsigned();
                number(
                    &format!("u{}", bits.width().next_power_of_two().clamp(8, 64)),
                    format!("{int:#x}"),
                    int.into(),
                )
            }
            Value::String(string) | Value::Code(string) => {
                match optional(table, &format!("RustTypeOf_{column}"))? {
                    Some(ty) => Ok(Cell { ty: ty.to_owned(), code: string.trim().to_owned(), key: None }),
                    None => text(string),
                }
            }
            Value::Record(def) => {
                match (optional(table, &format!("TypeOf_{column}"))?, self.opcodes.get(&def)) {
                    (Some(ty), _) => {
                        let members = self
                            .enums
                            .get(ty)
                            .ok_or_else(|| table.error(format!("'{ty}' is no 'GenericEnum'")))?;
                        let &(name, value) = members.get(&def).ok_or_else(unusable)?;
                        number(ty, format!("{ty}::{name}"), value.into())
                    }
                    (None, Some(&opcode)) => number("Opcode", format!("Opcode({opcode})"), opcode.into()),
                    (None, None) => text(def.name()),
                }
            }
            Value::List(list) => {
                let cells = list
                    .iter()
                    .map(|element| self.cell(table, row, column, element))
                    .collect::<Result<Vec<_>>>()?;
                let ty = cells.first().map_or(String::new(), |first| format!("&'static [{}]", first.ty));
                let codes: Vec<_> = cells.into_iter().map(|cell| cell.code).collect();
                Ok(Cell { ty, code: format!("&[{}]", codes.join(", ")), key: None })
            }
            Value::Unset | Value::Dag(_) | Value::Unresolved(_) => Err(unusable()),
        }
    }
}

struct Table<'a> {
    record: Record<'a>,
    row_type: &'a str,
    /// The field and the Rust type of each column.
    columns: Vec<(&'a str, String)>,
    rows: Vec<(Record<'a>, Vec<Cell<'a>>)>,
}

impl<'a> Table<'a> {
    fn read(record: Record<'a>, records: &'a Records, types: &Types<'a>) -> Result<Self> {
        let columns = record.strings("Fields")?.into_iter().map(|field| (field, String::new())).collect();
        let mut table = Self { record, row_type: record.string("CppTypeName")?, columns, rows: Vec::new() };
        let filter = optional(record, "FilterClassField")?;
        for row in filtered(record, records)? {
            if !filter.map_or(Ok(true), |field| row.bit(field))? {
                continue;
            }
            let mut cells = Vec::new();
            for (field, ty) in &mut table.columns {
                let cell = types.cell(record, row, field, row.value(field)?)?;
                if ty.is_empty() {
                    ty.clone_from(&cell.ty);
                } else if *ty != cell.ty && !cell.ty.is_empty() {
                    return Err(
                        row.error(format!("the column '{field}' of '{record}' holds {ty}, not {}", cell.ty))
                    );
                }
                cells.push(cell);
            }
            table.rows.push((row, cells));
        }
        if table.columns.is_empty() {
            return Err(record.error("a table needs at least one column"));
        }
        if let Some((field, _)) = table.columns.iter().find(|(_, ty)| ty.is_empty()) {
            return Err(record.error(format!("no row shows the type of the column '{field}'")));
        }
        if record.value("PrimaryKey")? != Value::Unset {
            let key = table.key_columns(record, "PrimaryKey")?;
            table.rows.sort_by_cached_key(|(_, cells)| key_of(cells, &key));
        }
        Ok(table)
    }

    fn key_columns(&self, owner: Record<'a>, field: &str) -> Result<Vec<usize>> {
        let column = |name: &str| match self.columns.iter().position(|(field, _)| *field == name) {
            Some(index) if self.rows.iter().all(|(_, cells)| cells[index].key.is_some()) => Ok(index),
            Some(_) => Err(owner.error(format!("the column '{name}' cannot be part of a key"))),
            None => Err(owner.error(format!("'{name}' is not among the 'Fields' of '{}'", self.record))),
        };
        match owner.strings(field)? {
            names if names.is_empty() => Err(owner.error("a key needs at least one column")),
            names => names.into_iter().map(column).collect(),
        }
    }

    fn array(&self) -> String {
        self.record.name().to_shouty_snake_case()
    }

    fn row_declaration(&self) -> String {
        let fields = self.columns.iter().map(|(field, ty)| format!("    pub {}: {ty},\n", identifier(field)));
        let attributes = "#[derive(Clone, Copy, Debug)]\n#[allow(missing_docs, private_interfaces)]";
        format!("{attributes}\npub struct {} {{\n{}}}\n", self.row_type, fields.collect::<String>())
    }

    fn write_rows(&self, out: &mut String) {
        let _ = writeln!(
            out,
            "/// The rows of `{}`.\npub static {}: [{}; {}] = [",
            self.record,
            self.array(),
            self.row_type,
            self.rows.len()
        );
        for (_, cells) in &self.rows {
            let fields = self
                .columns
                .iter()
                .zip(cells)
                .map(|((field, _), cell)| format!("{}: {}", identifier(field), cell.code));
            let _ = writeln!(out, "    {} {{ {} }},", self.row_type, fields.collect::<Vec<_>>().join(", "));
        }
        *out += "];\n";
    }

    fn write_primary_search(&self, out: &mut String, name: &str) -> Result<()> {
        let (array, is_range) = (self.array(), self.record.bit("PrimaryKeyReturnRange")?);
        let key = self.key_columns(self.record, "PrimaryKey")?;
        if let Some(pair) = self
            .rows
            .windows(2)
            .find(|pair| !is_range && key_of(&pair[0].1, &key) == key_of(&pair[1].1, &key))
        {
            let error = pair[1].0.error(format!("two rows of '{}' have the same primary key", self.record));
            return Err(error.with(pair[0].0.note("the other row is here")));
        }
        let result = if is_range {
            format!("&'static [{}]", self.row_type)
        } else {
            format!("Option<&'static {}>", self.row_type)
        };
        self.write_head(out, name, &key, &result);
        if self.record.bit("PrimaryKeyEarlyOut")? {
            self.write_early_out(out, 0, self.rows.len() - 1, if is_range { "&[]" } else { "None" });
        }
        let _ =
            writeln!(out, "    let rest = &{array}[{array}.partition_point(|row| key_of(row) < wanted)..];");
        *out += if is_range {
            "    &rest[..rest.partition_point(|row| key_of(row) == wanted)]\n}\n"
        } else {
            "    rest.first().filter(|row| key_of(row) == wanted)\n}\n"
        };
        Ok(())
    }

    fn write_index(&self, out: &mut String, index: Record<'a>) -> Result<()> {
        let (array, key) = (self.array(), self.key_columns(index, "Key")?);
        let mut order: Vec<_> = (0..self.rows.len()).collect();
        order.sort_by_cached_key(|&row| key_of(&self.rows[row].1, &key));
        self.write_head(out, index.name(), &key, &format!("Option<&'static {}>", self.row_type));
        if index.bit("EarlyOut")? {
            self.write_early_out(out, order[0], order[order.len() - 1], "None");
        }
        let _ = writeln!(out, "    static ORDER: [u32; {}] = {order:?};", order.len());
        let _ = writeln!(
            out,
            "    let first = ORDER.partition_point(|&row| key_of(&{array}[row as usize]) < wanted);"
        );
        let _ = writeln!(
            out,
            "    Some(&{array}[*ORDER.get(first)? as usize]).filter(|row| key_of(row) == wanted)\n}}"
        );
        Ok(())
    }

    /// Opens a function, and defines `wanted` and `key_of` in it.
    fn write_head(&self, out: &mut String, name: &str, key: &[usize], result: &str) {
        let each = |text: fn(String, &str) -> String| {
            let parts =
                key.iter().map(|&index| text(identifier(self.columns[index].0), &self.columns[index].1));
            parts.collect::<Vec<_>>().join(", ")
        };
        let parameters = each(|name, ty| format!("{name}: {}", ty.replace("'static ", "")));
        let _ = writeln!(
            out,
            "/// Searches [`{}`].\npub fn {}({parameters}) -> {result} {{",
            self.array(),
            identifier(name)
        );
        let _ = writeln!(out, "    let wanted = ({},);", each(|name, _| name));
        let _ = writeln!(
            out,
            "    let key_of = |row: &{}| ({},);",
            self.row_type,
            each(|name, _| format!("row.{name}"))
        );
    }

    fn write_early_out(&self, out: &mut String, first: usize, last: usize, nothing: &str) {
        let array = self.array();
        let _ = writeln!(
            out,
            "    if wanted < key_of(&{array}[{first}]) || key_of(&{array}[{last}]) < wanted {{\n        return {nothing};\n    }}"
        );
    }
}

fn key_of<'a>(cells: &[Cell<'a>], columns: &[usize]) -> Vec<Option<Key<'a>>> {
    columns.iter().map(|&column| cells[column].key.clone()).collect()
}
