//! Generates the legalizer's table from `LegalizeRules` records, and rejects gaps and dead rules.
//!
//! The output defines `LEGALITY`. The module that includes it imports `Action`, `Classes`, `Legality`
//! and `Rule` from the legalizer and `op` from the machine IR, and has the opcodes and the custom functions.

use std::fmt::Write;

use tilec_diagnostics::Diagnostic;
use tilec_tablegen::{Record, Records};

/// Writes the Rust source of the legalizer's table.
pub fn generate_legality(records: &Records) -> Result<String, Diagnostic> {
    let classes: Vec<_> = records.derived_from("TypeClass").map(Record::name).collect();
    let word_bits = records.derived_from("Target").next().map_or(Ok(32), |target| target.int("WordWidth"))?;
    let mut sets = Vec::new();
    for set in records.derived_from("LegalizeRules") {
        sets.push((set, set.records("Opcodes")?, set.records("Actions")?));
    }

    let mut out =
        String::from("/// How each generic operation is made legal.\npub static LEGALITY: &Legality = &{\n");
    out += "    let mut table: [&[Rule]; op::COUNT] = [&[]; op::COUNT];\n";
    for opcode in records.derived_from("GenericInstruction").filter(|opcode| opcode.name().starts_with("G_"))
    {
        let (name, mut open) = (opcode.name(), classes.clone());
        _ = writeln!(out, "    table[op::{name}.index()] = const {{ &[");
        for (set, _, actions) in
            sets.iter().filter(|(_, opcodes, _)| opcodes.iter().any(|other| other.name() == name))
        {
            for (position, &action) in actions.iter().enumerate() {
                let types = action.records("Types")?;
                if !types.iter().any(|class| open.contains(&class.name())) {
                    if set.bit("isFallback")? {
                        continue;
                    }
                    return Err(set.error(format!("action {} can never apply to `{name}`", position + 1)));
                }
                let (when, mask) = (action.records("When")?, crate::feature_mask(action, records)?);
                let for_speed = action.bit("isForSpeed")?;
                if when.is_empty() && mask == 0 && !for_speed {
                    open.retain(|&class| types.iter().all(|covered| covered.name() != class));
                }
                _ = writeln!(
                    out,
                    "        Rule {{ types: {}, when: {}, features: {mask}, for_speed: {for_speed}, action: Action::{} }},",
                    class_set(&types),
                    class_set(&when),
                    action_source(*set, action, word_bits)?
                );
            }
        }
        if !open.is_empty() {
            return Err(opcode.error(format!("no rule always applies to `{name}` on {}", open.join(", "))));
        }
        out += "    ] };\n";
    }
    Ok(out + "    table\n};\n")
}

fn class_set(members: &[Record<'_>]) -> String {
    let constant = |member: &Record<'_>| member.name().trim_start_matches("type_").to_uppercase();
    members
        .iter()
        .fold("Classes::NONE".to_owned(), |set, member| format!("{set}.with(Classes::{})", constant(member)))
}

/// Whether any rule leaves `instruction` as it is, or there are no rules for it.
pub(crate) fn can_be_legal(instruction: Record<'_>, records: &Records) -> Result<bool, Diagnostic> {
    let mut has_rules = false;
    for set in records.derived_from("LegalizeRules") {
        if set.records("Opcodes")?.contains(&instruction) {
            has_rules = true;
            for action in set.records("Actions")? {
                let action = innermost(action)?;
                if action.is_a("Legal") || action.is_a("Packed") {
                    return Ok(true);
                }
            }
        }
    }
    Ok(!has_rules)
}

fn innermost(mut action: Record<'_>) -> Result<Record<'_>, Diagnostic> {
    while action.is_a("Restricted") {
        action = action.record("Inner")?;
    }
    Ok(action)
}

fn action_source(set: Record<'_>, outer: Record<'_>, word_bits: i64) -> Result<String, Diagnostic> {
    let action = innermost(outer)?;
    let kind = action.superclasses().nth(1).map(Record::name);
    Ok(match kind.ok_or_else(|| set.error("`Action` is not an action by itself"))? {
        kind @ ("Widen" | "WidenSource") => {
            let bits = action.int("Bits")?;
            // Widening that does not widen would go on for ever.
            for class in outer.records(if kind == "Widen" { "Types" } else { "When" })? {
                let widest = class.int("Widest")?;
                let is_whole = class.name() == "huge" || widest % word_bits == 0 && widest > 0;
                if class.name().ends_with("vector")
                    || if bits == 0 { is_whole } else { widest == 0 || bits <= widest }
                {
                    return Err(set.error(format!("`{kind}` does not make `{}` any wider", class.name())));
                }
            }
            format!("{kind}({bits})")
        }
        kind @ ("Libcall" | "Unsupported") => format!("{kind}({:?})", action.string("Name")?),
        "Native" => format!("Native({})", action.record("Native")?.name()),
        "Custom" => format!("Custom({})", action.string("Name")?),
        kind => kind.to_owned(),
    })
}
