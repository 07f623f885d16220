//! A reference interpreter for the LLVM-like IR.
//!
//! It shares the parser with the compiler and nothing after it, and is written to be plainly right
//! rather than fast. It tracks poison, bounds and alignment, and stops at undefined behaviour, so a
//! program that it finishes has one right output. Two things are left to the program: it must not
//! show the bits of an address or of a computed NaN, nor what `freeze` made of poison.

mod evaluate;
mod exceptions;
mod floats;
mod integers;
mod machine;
mod memory;
mod value;

use std::collections::{BTreeSet, HashMap};

use tilec_diagnostics::{Refusal, Result, Span};
use tilec_lir::{Function, Verifier};
use tilec_llvm_text::{Buffers, parse_module};

use crate::machine::{Machine, Stop};

/// What happens when a flag such as `nsw` or `inbounds` turns out to be false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promises {
    /// The result is poison, as the language says.
    Enforce,
    /// The instruction runs as if it had no flags.
    Ignore,
}

/// What a program did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// Its exit status.
    pub status: u8,
    /// What it passed to `write(1, ...)`.
    pub output: Vec<u8>,
    /// How many instructions it executed.
    pub steps: u64,
    /// The source offsets of the opcodes whose flags were false at least once.
    pub broken_promises: BTreeSet<u32>,
}

/// Runs `main` for at most `steps` instructions. Undefined behaviour is an error at its instruction.
pub fn interpret(text: &str, promises: Promises, steps: u64) -> Result<Run> {
    let parsed = parse_module(text)?;
    let (module, mut bodies) = (parsed.module(), HashMap::new());
    let (mut buffers, mut verifier) = (Buffers::default(), Verifier::default());
    for body in parsed.bodies() {
        let mut function = Function::default();
        parsed.parse_body(body, &mut buffers, &mut function)?;
        verifier.verify(module, &function)?;
        bodies.insert(body.global(), function);
    }
    let main = bodies.values().find(|body| *module.globals[body.global].name == *b"main");
    let main = main.ok_or_else(|| Refusal::new(Span::default(), "there is no `@main`"))?;
    let mut machine = Machine {
        module,
        bodies: &bodies,
        promises,
        steps_left: steps,
        depth: 0,
        memory: Default::default(),
        addresses: Vec::new(),
        output: Vec::new(),
        thrown: Default::default(),
        broken_promises: BTreeSet::new(),
    };
    let status = match machine.load_globals().and_then(|()| machine.run(main, Vec::new(), 0)) {
        Ok(result) => {
            let status = result
                .lane(0)
                .ok_or_else(|| Refusal::new(module.globals[main.global].span, "`@main` returns poison"));
            value::low_bits(status?) as u8
        }
        Err(Stop::Exit(status)) => status,
        Err(Stop::Unwind(_)) => {
            return Err(Refusal::new(module.globals[main.global].span, "nothing catches an exception"));
        }
        Err(Stop::Fault(refusal)) => return Err(refusal),
    };
    Ok(Run {
        status,
        output: machine.output,
        steps: steps - machine.steps_left,
        broken_promises: machine.broken_promises,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(body: &str, promises: Promises) -> std::result::Result<u8, String> {
        let text = format!("define i32 @main() {{\n{body}\nret i32 %r\n}}\n!0 = !{{i32 0, i32 2}}");
        interpret(&text, promises, 100).map(|run| run.status).map_err(|refusal| refusal.message)
    }

    #[test]
    fn a_false_flag_gives_poison_unless_ignored() {
        let body = "%r = add nuw i32 -1, 8";
        assert_eq!(run(body, Promises::Enforce), Err("`@main` returns poison".into()));
        assert_eq!(run(body, Promises::Ignore), Ok(7));
    }

    #[test]
    fn poison_that_is_not_selected_does_no_harm() {
        assert_eq!(run("%p = shl i32 1, 32\n%r = select i1 false, i32 %p, i32 3", Promises::Enforce), Ok(3));
    }

    #[test]
    fn stops_at_undefined_behaviour() {
        for (body, reason) in [
            ("%r = sdiv i32 -2147483648, -1", "overflows"),
            ("%p = alloca i16, align 4\n%r = load i32, ptr %p", "outside any object"),
            ("%p = alloca i64\n%q = getelementptr i8, ptr %p, i32 1\n%r = load i32, ptr %q", "less aligned"),
            ("%p = alloca i32\n%r = load i32, ptr %p", "poison"),
            ("%p = alloca i32\nstore i32 2, ptr %p\n%r = load i32, ptr %p, !range !0", "poison"),
            ("br label %l\nl: br label %l\nx: %r = add i32 0, 0", "too long"),
        ] {
            assert!(run(body, Promises::Enforce).is_err_and(|message| message.contains(reason)), "{body}");
        }
    }
}
