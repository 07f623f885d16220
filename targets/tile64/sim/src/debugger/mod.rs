//! A small debugger with the commands of gdb, which has no port for this chip.
//!
//! It needs no unwind tables and patches no code: the simulator knows each call, and what the registers held.

mod control;
mod entries;
mod expression;
mod format;
mod inspect;
mod places;
mod types;
mod value;

use std::collections::BTreeMap;
use std::io::{self, BufRead, Write};
use std::rc::Rc;

use control::Event;
use entries::Entries;
use places::Statements;

use crate::linux::signal::SIGKILL;
use crate::machine::{Ending, Machine};
use crate::symbols::Symbols;
use crate::trap::Fault;

const HELP: &str = include_str!("help.txt");

/// Why a command did not do its work.
enum Failure {
    Refused(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<String> for Failure {
    fn from(reason: String) -> Self {
        Self::Refused(reason)
    }
}

fn refuse<T>(reason: &str) -> Result<T, Failure> {
    Err(Failure::Refused(reason.to_owned()))
}

/// Where a debugger's commands come from, and where its answers go.
pub struct Console<'a> {
    /// One command a line.
    pub input: &'a mut dyn BufRead,
    /// The answers.
    pub output: &'a mut dyn Write,
    /// Whether a person types the commands. If not, each is shown before its answer.
    pub is_interactive: bool,
    /// Tells, once, that the user has asked for the program to stop.
    pub is_interrupted: &'a dyn Fn() -> bool,
}

struct Session<'a, 'file> {
    machine: &'a mut Machine,
    symbols: &'a Symbols<'file>,
    entries: &'a Entries<'file>,
    statements: Statements,
    out: &'a mut dyn Write,
    is_interrupted: &'a dyn Fn() -> bool,
    /// The addresses of each, by its number.
    breakpoints: BTreeMap<u32, Vec<u32>>,
    breakpoints_made: u32,
    thread: u32,
    /// Counted from the innermost, with inlined functions.
    frame: usize,
    ending: Option<Ending>,
}

/// Obeys commands until they end, and returns how the program did. One that is still running is killed.
/// Variables in outer frames need [`crate::Options::record_calls`].
pub fn debug(machine: &mut Machine, console: Console<'_>) -> io::Result<Ending> {
    let executable = Rc::clone(&machine.programs[0].executable);
    let symbols = Symbols::new(&executable);
    let entries = Entries::new(&symbols.dwarf);
    let mut session = Session {
        thread: machine.current,
        machine,
        statements: Statements::new(&entries, &symbols),
        symbols: &symbols,
        entries: &entries,
        out: console.output,
        is_interrupted: console.is_interrupted,
        breakpoints: BTreeMap::new(),
        breakpoints_made: 0,
        frame: 0,
        ending: None,
    };
    if console.is_interactive {
        writeln!(session.out, "The program is stopped at its entry. \"help\" lists the commands.")?;
    }
    let mut command = String::new();
    loop {
        if console.is_interactive {
            write!(session.out, "(tile-sim) ")?;
        }
        session.out.flush()?;
        let mut line = Vec::new();
        if console.input.read_until(b'\n', &mut line)? == 0 {
            break;
        }
        match String::from_utf8_lossy(&line).trim() {
            "" if console.is_interactive => {}
            line if line.is_empty() || line.starts_with('#') => continue,
            line => command = crate::symbols::printable(&line.replace('\t', " ")),
        }
        if !console.is_interactive {
            writeln!(session.out, "(tile-sim) {command}")?;
        }
        if matches!(&*command, "quit" | "q") {
            break;
        }
        match session.obey(&command) {
            Err(Failure::Refused(reason)) => writeln!(session.out, "error: {reason}")?,
            Err(Failure::Output(error)) => return Err(error),
            Ok(()) => {}
        }
    }
    session.out.flush()?;
    session.machine.halt(Fault::Signal(SIGKILL));
    Ok(session.machine.run())
}

impl Session<'_, '_> {
    fn obey(&mut self, command: &str) -> Result<(), Failure> {
        let (name, rest) = command.split_once(' ').map_or((command, ""), |(name, rest)| (name, rest.trim()));
        let count = || {
            if rest.is_empty() {
                Ok(1)
            } else {
                rest.parse::<usize>().map_err(|_| format!("'{rest}' is not a count"))
            }
        };
        match (name, rest) {
            ("", _) => Ok(()),
            ("help" | "h", _) => Ok(write!(self.out, "{HELP}")?),
            ("break" | "b", _) => self.add_breakpoint(rest),
            ("delete" | "d", _) => self.delete_breakpoints(rest),
            ("info" | "i", "breakpoints" | "break" | "b") => {
                self.breakpoints.clone().into_keys().try_for_each(|number| self.show_breakpoint(number))
            }
            ("run" | "r" | "continue" | "c", "") => self.go(1, |session| session.resume(None)),
            _ if matches!(self.ending, Some(Ending::Exited(_))) => refuse("the program has ended"),
            ("info" | "i", "threads") | ("threads", "") => self.list_threads(),
            ("thread" | "t", _) => self.select_thread(rest),
            _ if !self.runs_our_program(self.thread) => {
                refuse("choose a thread of the first program with \"thread\"")
            }
            ("step" | "s" | "next" | "n", _) if self.line().is_none() => {
                refuse("no lines are known here; compile with -g, or use \"stepi\", \"finish\" or \"break\"")
            }
            ("step" | "s", _) => self.go(count()?, |session| session.step_line(true)),
            ("next" | "n", _) => self.go(count()?, |session| session.step_line(false)),
            ("stepi" | "si", _) => {
                self.go(count()?, |session| session.step_until(|_| true)).and_then(|()| self.show_bundle())
            }
            ("finish", "") => self.go(1, Self::finish),
            ("backtrace" | "bt" | "where", "") => self.show_backtrace(),
            ("frame" | "f", "") => self.select_frame(Some(self.frame)),
            ("frame" | "f", _) => self.select_frame(Some(count()?)),
            ("up", _) => self.select_frame(self.frame.checked_add(count()?)),
            ("down", _) => self.select_frame(self.frame.checked_sub(count()?)),
            ("print" | "p", _) => self.print(rest, false),
            ("print/x" | "p/x", _) => self.print(rest, true),
            ("info" | "i", "locals") => self.list_variables(gimli::DW_TAG_variable),
            ("info" | "i", "args") => self.list_variables(gimli::DW_TAG_formal_parameter),
            ("info" | "i", "registers" | "r") => self.list_registers(),
            ("list" | "l", "") => self.list_source(),
            ("disassemble", "") => self.list_code(),
            _ if name == "x" || name.starts_with("x/") => self.examine(name.get(2..).unwrap_or("1"), rest),
            _ => refuse(&format!("unknown command '{command}'; \"help\" lists them")),
        }
    }

    /// Moves the program on `count` times, and tells where it has stopped.
    fn go(&mut self, count: usize, mut advance: impl FnMut(&mut Self) -> Event) -> Result<(), Failure> {
        if self.ending.is_some() {
            return refuse("the program has ended");
        }
        self.out.flush()?;
        // A Ctrl-C at the prompt was not meant for the program.
        (self.is_interrupted)();
        let event = (0..count).map(|_| advance(self)).find(|event| !matches!(event, Event::Arrived));
        self.frame = 0;
        match event.unwrap_or(Event::Arrived) {
            Event::Arrived => {}
            Event::Breakpoint => {
                let address = self.frame_address(0);
                let number = self
                    .breakpoints
                    .iter()
                    .find(|(_, addresses)| addresses.contains(&address))
                    .map_or(0, |(&number, _)| number);
                writeln!(
                    self.out,
                    "breakpoint {number}, in thread {} at cycle {}",
                    self.thread,
                    self.machine.cycles()
                )?;
            }
            Event::Interrupted => writeln!(self.out, "interrupted at cycle {}", self.machine.cycles())?,
            Event::Gone => writeln!(self.out, "thread {} has left the program", self.thread)?,
            Event::Ended(ending) => match self.ending.insert(ending) {
                Ending::Exited(status) => {
                    return Ok(writeln!(self.out, "the program has exited with status {status}")?);
                }
                Ending::Trapped(trap) => {
                    writeln!(self.out, "trap: {}", trap.fault)?;
                    self.thread = trap.threads.first().map_or(self.thread, |first| first.thread);
                }
            },
        }
        if !self.runs_our_program(self.thread) {
            let mut ids = self.machine.threads.iter().map(|(id, _)| id);
            let Some(other) = ids.find(|&id| self.runs_our_program(id)) else { return Ok(()) };
            self.thread = other;
        }
        self.select_frame(Some(0))
    }

    fn add_breakpoint(&mut self, place: &str) -> Result<(), Failure> {
        let main = self.symbols.functions.iter().find(|function| function.symbol == "main");
        let here = self.line().or_else(|| self.symbols.line_at(main?.start));
        let addresses = self.statements.find(place, here, self.entries, self.symbols)?;
        self.breakpoints_made += 1;
        self.breakpoints.insert(self.breakpoints_made, addresses);
        self.plant_breakpoints();
        self.show_breakpoint(self.breakpoints_made)
    }

    fn delete_breakpoints(&mut self, number: &str) -> Result<(), Failure> {
        if number.is_empty() {
            self.breakpoints.clear();
        } else if number.parse().ok().and_then(|number| self.breakpoints.remove(&number)).is_none() {
            return refuse(&format!("there is no breakpoint {number}"));
        }
        self.plant_breakpoints();
        Ok(())
    }

    fn plant_breakpoints(&mut self) {
        self.machine.watch.set_breakpoints(self.breakpoints.values().flatten().copied().collect());
        self.machine
            .spaces
            .select(|_| true)
            .into_iter()
            .for_each(|space| self.machine.spaces[space].code.clear());
    }

    fn show_breakpoint(&mut self, number: u32) -> Result<(), Failure> {
        for &address in &self.breakpoints[&number] {
            let line = self.symbols.line_at(address).map(|line| format!(" at {line}")).unwrap_or_default();
            writeln!(
                self.out,
                "breakpoint {number}: {address:#010x} {}{line}",
                self.symbols.describe(address)
            )?;
        }
        Ok(())
    }
}
