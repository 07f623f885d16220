//! Each bundle as it runs.

use std::io::{self, Write};
use std::rc::Rc;

use tile64_isa::{Bundle, Register};

use crate::machine::{Ending, Machine};
use crate::symbols::Symbols;

/// Runs to the end, and writes each bundle of the first program with its cycle and its results.
/// `between` is called before each step.
pub fn run_traced(
    out: &mut dyn Write,
    machine: &mut Machine,
    between: &mut dyn FnMut(&mut Machine),
) -> io::Result<Ending> {
    let executable = Rc::clone(&machine.programs[0].executable);
    let (symbols, mut line, mut names_threads) = (Symbols::new(&executable), Vec::new(), false);
    loop {
        between(machine);
        let step = match machine.step() {
            Ok(Some(step)) => step,
            Ok(None) => continue,
            Err(ending) => return Ok(ending),
        };
        let thread = &machine.threads[step.thread];
        if machine.spaces[thread.space].program != 0 {
            continue;
        }
        line.clear();
        names_threads |= machine.threads.len() > 1;
        if names_threads {
            write!(line, "[{}] ", step.thread)?;
        }
        let (place, text) = (symbols.describe(step.address), super::disassemble(&symbols, step.address));
        write!(line, "{:>8} {:08x} {place:<24} {text}", step.cycle, step.address)?;
        if let Some(bundle) = executable.word_at(step.address).and_then(Bundle::decode) {
            let written =
                bundle.instructions().iter().flat_map(|instruction| instruction.written_registers());
            for register in written.filter(|&register| register != Register::ZERO) {
                write!(line, "  {register}={:#x}", thread.core.registers[usize::from(register.number())])?;
            }
        }
        writeln!(line)?;
        out.write_all(&line)?;
    }
}
