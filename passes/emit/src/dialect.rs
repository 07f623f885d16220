//! What a target tells the emitter.

use tilec_mir::{Context, Inst, Operand};

use crate::{Code, Text};

/// The facts in which one target's GNU assembly differs from another's.
#[derive(Clone, Copy, Debug)]
pub struct Syntax {
    /// The alignment of every function.
    pub code_align: u32,
    /// Whether `.align` takes a power of two, and not a number of bytes.
    pub align_is_exponent: bool,
    /// How far after the start of its bundle an [`Operand::Label`] lies.
    pub label_distance: u32,
    /// The [modifier](tilec_mir::Target::modifiers) around a callee that may be in another shared object,
    /// or 0 if it needs none.
    pub late_call_modifier: u8,
    /// An instruction that traps, which is the body of a function that has no other.
    pub trap: &'static str,
}

/// Prints a target's instructions. Each function is printed by a new value.
pub trait Dialect: Default {
    /// The facts of its assembly.
    const SYNTAX: Syntax;

    /// Appends the lines of one bundle. A target without bundles gets one instruction at a time.
    fn print_bundle(&mut self, code: &Code<'_>, bundle: &[Inst], out: &mut Vec<u8>);

    /// Appends an operand of inline assembly.
    fn print_asm_operand(code: &Code<'_>, operand: Operand, out: &mut Vec<u8>) {
        code.spell(code.argument(operand)).put(out);
    }

    /// Appends the directives that must come before all code.
    fn print_preamble(_cx: &Context<'_>, _out: &mut Vec<u8>) {}
}
