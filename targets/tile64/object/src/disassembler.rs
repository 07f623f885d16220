//! Lists the code of an object or an executable, with its labels and relocations.

use std::fmt::Write;

use object::elf;
use tile64_isa::{BUNDLE_BYTES, Bundle};
use tilec_diagnostics::Diagnostic;

use crate::elf::read_any;
use crate::model::{Home, ObjectFile, Relocation};

/// Returns the listing of the ELF file `file`. Messages call it `name`.
pub fn disassemble(name: &str, file: &[u8]) -> Result<String, Diagnostic> {
    let contents = read_any(name, file)?;
    let object = &contents.object;
    let mut labels = vec![Vec::new(); object.sections.len()];
    for symbol in object.symbols.iter().filter(|symbol| symbol.kind != elf::STT_SECTION) {
        if let Home::Section { index, offset } = symbol.home {
            labels[index].push((offset, symbol.name.as_str()));
        }
    }
    let mut text = String::new();
    for (index, labels) in labels.iter_mut().enumerate() {
        let section = &object.sections[index];
        if section.has_flag(elf::SHF_EXECINSTR) && !section.bytes.is_empty() {
            labels.sort_unstable();
            _ = writeln!(
                text,
                "{}section {}",
                if text.is_empty() { "" } else { "\n" },
                section.name.escape_debug()
            );
            list_section(&mut text, object, index, contents.addresses[index], labels);
        }
    }
    Ok(text)
}

fn list_section(text: &mut String, object: &ObjectFile, index: usize, start: u32, labels: &[(u32, &str)]) {
    let section = &object.sections[index];
    let describe = |address: u32| {
        let offset = address.wrapping_sub(start);
        match labels[..labels.partition_point(|&(label, _)| label <= offset)]
            .last()
            .filter(|_| offset < section.size)
        {
            Some(&(label, name)) if label == offset => name.escape_debug().to_string(),
            Some(&(label, name)) => format!("{}+{:#x}", name.escape_debug(), offset - label),
            None => format!("{address:#x}"),
        }
    };
    let mut relocations: Vec<_> = section.relocations.iter().collect();
    relocations.sort_by_key(|relocation| relocation.offset);
    let (mut relocations, mut next_labels) = (relocations.into_iter().peekable(), labels.iter().peekable());
    for (offset, bytes) in
        (0..).step_by(BUNDLE_BYTES as usize).zip(section.bytes.chunks(BUNDLE_BYTES as usize))
    {
        while let Some((_, name)) = next_labels.next_if(|&&(label, _)| label < offset + BUNDLE_BYTES) {
            _ = writeln!(text, "\n{}:", name.escape_debug());
        }
        let address = start.wrapping_add(offset);
        let word = bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        let bundle = Bundle::decode(word).filter(|_| bytes.len() == BUNDLE_BYTES as usize);
        let meaning = bundle
            .map_or("(not a bundle)".to_owned(), |bundle| bundle.with_aliases().to_text(address, &describe));
        _ = writeln!(text, "{address:8x}  {word:016x}  {meaning}");
        while let Some(relocation) =
            relocations.next_if(|relocation| relocation.offset < offset + BUNDLE_BYTES)
        {
            _ = writeln!(text, "{:30}{}", "", describe_relocation(object, relocation));
        }
    }
}

fn describe_relocation(object: &ObjectFile, relocation: &Relocation) -> String {
    let target = relocation.symbol.map_or("", |number| object.symbol_name(number)).escape_debug();
    let addend = if relocation.addend == 0 { String::new() } else { format!("{:+}", relocation.addend) };
    format!("{} {target}{addend}", relocation.kind.name())
}
