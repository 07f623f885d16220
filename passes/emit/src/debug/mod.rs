//! Debug information, in DWARF 5.
//!
//! Each function is described on the thread that compiled it: its lines go to the streamer at once, and
//! its scopes and variables into a [`Description`]. At the end, those and the module's types become one
//! unit. The assembler makes the line table, and every address is a whole one that the linker relocates,
//! so a linker may shorten the code.

mod entries;
mod function;
mod locations;
mod scopes;
mod sections;
mod types;
mod unit;

use rustc_hash::FxHashMap;
use tilec_lir::{DebugKind, DebugNode, Field, FunctionFlags, Linkage, Module, Node};

pub(crate) use self::function::Describer;
pub use self::function::Description;
use crate::{Directive, Frame, Streamer};

/// What the input of a module says about its source.
pub struct Debug<'a> {
    module: &'a Module,
    /// Each unit that asks to be described. They become one, with the name and language of the first.
    units: Vec<DebugNode<'a>>,
    /// The directory and name of each file, from number 1.
    files: Vec<(&'a [u8], &'a [u8])>,
    file_numbers: FxHashMap<Node, u32>,
}

impl<'a> Debug<'a> {
    /// The debug information of `module`, if it has any.
    pub fn of(module: &'a Module) -> Option<Self> {
        let metadata = &module.metadata;
        let is_wanted = |unit: &DebugNode<'_>| {
            unit.kind == DebugKind::CompileUnit && unit.number(Field::EmissionKind) != 0
        };
        let units: Vec<_> = metadata
            .compile_units
            .iter()
            .filter_map(|&unit| metadata.debug(unit))
            .filter(is_wanted)
            .collect();
        let own = path(units.first()?.child(Field::File));
        // Nodes have other numbers in bitcode than in text, and both must give the same output.
        let mut named: Vec<_> =
            metadata.all_of_kind(DebugKind::File).map(|file| (path(Some(file)), file.id)).collect();
        named.sort_by_key(|&(path, _)| path);
        let (mut files, mut numbers) = (vec![own], FxHashMap::from_iter([(joined(own), 1)]));
        let number = |(path, node)| {
            let number = numbers.entry(joined(path)).or_insert_with(|| {
                files.push(path);
                files.len() as u32
            });
            (node, *number)
        };
        let file_numbers = named.into_iter().map(number).collect();
        Some(Self { module, units, files, file_numbers })
    }

    fn node(&self, number: u32) -> Option<DebugNode<'a>> {
        self.module.metadata.debug(Node(number))
    }

    /// The number of the file that `node` is in.
    fn file_of(&self, node: DebugNode<'_>) -> Option<u32> {
        self.file_numbers.get(&node.node(Field::File)?).copied()
    }

    /// Writes what must come before all code.
    pub(crate) fn begin(&self, assembly: &[u8], out: &mut impl Streamer) {
        for (number, &(directory, name)) in (0..).zip(self.files[..1].iter().chain(&self.files)) {
            out.file(number, directory, name);
        }
        let emitted =
            self.module.globals.values().filter(|global| global.linkage != Linkage::AvailableExternally);
        let mut bodies =
            emitted.filter_map(|global| global.signature()).filter(|signature| signature.is_defined);
        let unwinds = bodies.any(|body| {
            !body.flags.has(FunctionFlags::NO_UNWIND)
                || body.flags.has(FunctionFlags::UNWIND_TABLE)
                || body.personality.is_some()
        });
        // Tables that only a debugger reads stay out of the program's memory.
        if !unwinds && !assembly.windows(5).any(|word| word == b".cfi_") {
            out.directive(Directive::Frame(Frame::ForDebuggers));
        }
    }
}

/// The directory and name of a file.
fn path(file: Option<DebugNode<'_>>) -> (&[u8], &[u8]) {
    let [directory, name] =
        [Field::Directory, Field::Filename].map(|field| file.map_or(&[][..], |file| text(file, field)));
    (directory, if name.is_empty() { b"<unknown>" } else { name })
}

/// One spelling for a file that has several.
fn joined((directory, name): (&[u8], &[u8])) -> Vec<u8> {
    if name.starts_with(b"/") { name.into() } else { [directory, b"/", name].concat() }
}

/// The string in a field, as far as DWARF can hold it.
fn text<'a>(node: DebugNode<'a>, field: Field) -> &'a [u8] {
    node.text(field).split(|&byte| byte == 0).next().unwrap_or_default()
}
