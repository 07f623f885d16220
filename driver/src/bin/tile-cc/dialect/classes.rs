//! Tells the C++ classes that must be built in place from the structs that come back in registers.
//!
//! SPARC returns both through an `sret` pointer. clang's description of each record that it lays out says
//! which it is, and names its type in the IR. The pointer to a class then becomes an ordinary first argument.

use std::collections::HashSet;

/// The options with which clang prints those descriptions.
pub const DESCRIBE: [&str; 2] = ["-Xclang", "-fdump-record-layouts"];
/// The flag that tells tilec that every `sret` left is that of a plain struct.
const CHECKED: &str = "!{i32 1, !\"tilec.sret.checked\", i32 1}";
const FLAGS: &str = "!llvm.module.flags = !{";
const ATTRIBUTE: &str = " sret(";

/// `ir` without `sret` for the classes that are not trivial for calls.
pub fn mark(ir: &str, descriptions: &str) -> String {
    let classes = built_in_place(descriptions);
    let flag = 1 + ir.lines().filter_map(metadata_number).max().unwrap_or_default();
    let (mut marked, mut has_flags) = (String::with_capacity(ir.len()), false);
    for mut line in ir.split_inclusive('\n') {
        if let Some(others) = line.strip_prefix(FLAGS) {
            marked += &format!("{FLAGS}!{flag}{}", if others.starts_with('}') { "" } else { ", " });
            (line, has_flags) = (others, true);
        } else if let Some((before, after)) = split_at_attribute(line)
            && let Some((name, after)) = split_type(after)
            && classes.contains(name)
        {
            marked += before;
            line = after;
        }
        marked += line;
    }
    if !has_flags {
        marked += &format!("{FLAGS}!{flag}}}\n");
    }
    marked + &format!("!{flag} = {CHECKED}\n")
}

/// The names in IR of the classes that cannot be passed in registers.
fn built_in_place(descriptions: &str) -> HashSet<&str> {
    let records = descriptions.split("\n*** Dumping IRgen Record Layout\n").skip(1);
    let classes = records.filter_map(|record| {
        // The class's own properties come before those of any class inside it.
        let mut lines = record.lines();
        let properties =
            lines.find(|line| line.get(2..).is_some_and(|it| it.starts_with("DefinitionData")))?;
        let definition = lines.find_map(|line| line.strip_prefix("  LLVMType:"))?;
        let name = definition.split_once(" = type ")?.0;
        (!properties.split(' ').any(|word| word == "pass_in_registers")).then_some(name)
    });
    classes.collect()
}

fn metadata_number(line: &str) -> Option<u32> {
    line.strip_prefix('!')?.split_once(" = ")?.0.parse().ok()
}

/// What comes before and after the first ` sret(` that is not in a string.
fn split_at_attribute(line: &str) -> Option<(&str, &str)> {
    let mut places = line.match_indices(ATTRIBUTE).map(|(at, _)| at);
    let at = places.find(|&at| line[..at].matches('"').count().is_multiple_of(2))?;
    Some((&line[..at], &line[at + ATTRIBUTE.len()..]))
}

/// Splits `TYPE) REST`, where the name of the type may be in quotes.
fn split_type(text: &str) -> Option<(&str, &str)> {
    let end = match text.strip_prefix("%\"") {
        Some(quoted) => quoted.find('"')? + 3,
        None => text.find(')')?,
    };
    Some((&text[..end], text[end..].strip_prefix(')')?))
}
