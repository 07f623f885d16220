//! What the shared emitter needs to know about Tile.

mod encode;
mod notes;
mod object;

use tile64_isa::BUNDLE_BYTES;
use tilec_emit::{Code, Dialect, Syntax, Text, put};
use tilec_mir::{Inst, Module, OptLevel, Options};

use self::notes::Notes;
pub(crate) use self::object::TileObjects;
use crate::modifier;

/// The reach of a 16-bit immediate, which is what adds the distance to a neighbour.
const LARGEST_PLACED_VARIABLE: u64 = 1 << 15;
const TABLE_ENTRIES: u64 = 256;
const LITERAL_ALIGN: u32 = 4;

/// Prints the bundles of one function.
#[derive(Default)]
pub(crate) struct TileDialect {
    notes: Option<Box<Notes>>,
}

impl Dialect for TileDialect {
    const SYNTAX: Syntax = Syntax {
        code_align: BUNDLE_BYTES,
        align_is_exponent: false,
        label_distance: BUNDLE_BYTES,
        late_call_modifier: modifier::PLT,
        trap: "ill",
    };

    #[inline]
    fn print_bundle(&mut self, code: &Code<'_>, bundle: &[Inst], out: &mut Vec<u8>) {
        let line_start = out.len();
        if let [only] = *bundle {
            put!(out, "\t");
            code.print_instruction(only, out);
        } else {
            for (index, &inst) in bundle.iter().enumerate() {
                put!(out, if index == 0 { "\t{ " } else { " ; " });
                code.print_instruction(inst, out);
            }
            put!(out, " }");
        }
        if code.writer.cx.options.verbose_asm {
            self.notes.get_or_insert_default().annotate(code.func, bundle, line_start, out);
        }
        out.push(b'\n');
    }
}

pub(crate) fn place_data(module: &mut Module, options: &Options) {
    // GCC aligns these too, and programs that read them a word at a time have come to rely on it.
    for literal in module.symbols.values_mut().filter(|symbol| symbol.is_literal()) {
        literal.align = literal.align.max(LITERAL_ALIGN);
    }
    tilec_emit::place_data(module, options, LARGEST_PLACED_VARIABLE, |size, align| {
        // One instruction puts a byte into the address of a table of 256 bytes or words, if that is aligned to its size.
        let word_tables = TABLE_ENTRIES * 4;
        match size {
            _ if options.level < OptLevel::O2 => align,
            TABLE_ENTRIES => align.max(TABLE_ENTRIES as u32),
            _ if align == 4 && size % word_tables == 0 && (1..=8).contains(&(size / word_tables)) => {
                word_tables as u32
            }
            _ => align,
        }
    });
}
