//! What the shared emitter needs to know about RISC-V's assembly.

use tilec_emit::{Code, Dialect, Syntax, Text, put};
use tilec_mir::{Context, Inst};

/// Prints the instructions of one function.
#[derive(Default)]
pub(crate) struct GnuDialect;

impl Dialect for GnuDialect {
    const SYNTAX: Syntax = Syntax {
        code_align: 2,
        align_is_exponent: true,
        label_distance: 0,
        late_call_modifier: 0,
        trap: "unimp",
    };

    #[inline]
    fn print_bundle(&mut self, code: &Code<'_>, bundle: &[Inst], out: &mut Vec<u8>) {
        for &inst in bundle {
            put!(out, "\t");
            code.print_instruction(inst, out);
            put!(out, "\n");
        }
    }

    /// These allow two-byte encodings, and decide whether `la` goes through the global offset table.
    fn print_preamble(cx: &Context<'_>, out: &mut Vec<u8>) {
        put!(out, "\t.option rvc\n", if cx.options.pic { "\t.option pic\n" } else { "\t.option nopic\n" });
    }
}
