//! Finds bugs in the compiler by comparing random programs with the reference interpreter.
//!
//! A seed gives a [`Program`] and its right output. [`Tools::check`] compiles, links and runs it
//! under one [`Configuration`], and [`reduce`] shrinks one that fails.

mod configuration;
mod generator;
mod reduce;
mod tools;

pub use configuration::{Architecture, Configuration, Dialect};
use tilec_interpreter::{Promises, interpret};
pub use tools::{Failure, Tools};

/// Far more instructions than a generated program runs.
const STEP_LIMIT: u64 = 200_000;
const FLAGS: [&str; 6] = [" nsw", " nuw", " exact", " disjoint", " nneg", " inbounds"];

/// A program with no undefined behaviour, and what it must do.
#[derive(Clone, Debug)]
pub struct Program {
    /// Its LLVM IR.
    pub text: String,
    /// What the interpreter saw.
    pub expected: tilec_interpreter::Run,
}

impl Program {
    /// The program for a seed. An error is a bug in the generator or the interpreter.
    pub fn generate(seed: u64, dialect: Dialect) -> Result<Self, String> {
        let mut text = generator::generate(seed, dialect);
        let expected = run(&text, Promises::Ignore)?;
        // With its false flags gone, the program does just what it did with them ignored.
        for &opcode in expected.broken_promises.iter().rev() {
            let line = text[..opcode as usize].rsplit('\n').next().unwrap_or_default();
            if line.trim_start().starts_with(generator::POISON_PREFIX) {
                continue;
            }
            let start =
                text[opcode as usize..].find(' ').map_or(text.len(), |length| opcode as usize + length);
            while let Some(flag) = FLAGS.iter().find(|flag| text[start..].starts_with(*flag)) {
                text.replace_range(start..start + flag.len(), "");
            }
        }
        Ok(Self { text, expected })
    }

    /// Any program that the interpreter can finish.
    pub fn from_text(text: &str) -> Result<Self, String> {
        Ok(Self { text: text.to_owned(), expected: run(text, Promises::Enforce)? })
    }
}

/// A smaller program that fails in the same way, and still has no undefined behaviour.
///
/// Reduction can remove what hid the bits of a NaN, so look at a result that still has floats in it.
pub fn reduce(program: &Program, tools: &Tools, configuration: &Configuration, failure: &Failure) -> String {
    reduce::reduce(&program.text, |text| {
        let again = Program::from_text(text).map(|program| tools.check(&program, configuration));
        matches!(again, Ok(Err(again)) if again.kind() == failure.kind())
    })
}

fn run(text: &str, promises: Promises) -> Result<tilec_interpreter::Run, String> {
    interpret(text, promises, STEP_LIMIT)
        .map_err(|refusal| refusal.locate(&tilec_diagnostics::Source::new("program.ll", text)).to_string())
}
