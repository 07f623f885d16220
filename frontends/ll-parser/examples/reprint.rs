//! Parses and verifies a file, and prints what was kept of it.

use std::fmt::Write;
use std::process::ExitCode;

use tilec_diagnostics::{Result, Source};
use tilec_lir::{Function, Verifier, print_function, print_module};
use tilec_ll_parser::{Buffers, parse_module};

fn reprint(text: &str) -> Result<String> {
    let parsed = parse_module(text)?;
    let (mut buffers, mut function, mut verifier) =
        (Buffers::default(), Function::default(), Verifier::default());
    let mut output = print_module(parsed.module()).to_string();
    for body in parsed.bodies() {
        parsed.parse_body(body, &mut buffers, &mut function)?;
        verifier.verify(parsed.module(), &function)?;
        write!(output, "\n{}", print_function(parsed.module(), &function)).expect("a string takes any text");
    }
    Ok(output)
}

fn main() -> std::io::Result<ExitCode> {
    let source = Source::new("<stdin>", std::io::read_to_string(std::io::stdin())?);
    match reprint(source.text()) {
        Ok(output) => print!("{output}"),
        Err(refusal) => {
            eprintln!("{}", refusal.locate(&source));
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
