//! The commands that look at a stopped program.

use std::ops::RangeInclusive;

use tile64_isa::{BUNDLE_BYTES, Register};

use super::types::{INTEGER, Type};
use super::value::{Frame, Place, Value};
use super::{Failure, Session, refuse};
use crate::report::backtrace::heading;
use crate::report::disassemble;
use crate::symbols::{Line, printable};

/// How many lines or bundles a listing has on each side.
const CONTEXT: u32 = 5;
const WORDS_PER_LINE: u32 = 4;
const EXAMINED_LIMIT: u32 = 4096;
/// A backtrace has no more real frames than this.
const FRAME_LIMIT: usize = 200;

impl<'file> Session<'_, 'file> {
    /// The bundle that the `level`th real frame is at.
    pub fn frame_address(&self, level: usize) -> u32 {
        let backtrace = self.machine.backtrace(self.thread);
        level.checked_sub(1).map_or(backtrace.address, |caller| backtrace.callers[caller])
    }

    /// Each frame as the level of a real one, and how many functions are inlined within it there.
    pub fn frames(&self) -> Vec<(usize, usize)> {
        let backtrace = self.machine.backtrace(self.thread);
        let addresses =
            [backtrace.address].into_iter().chain(backtrace.callers).take(FRAME_LIMIT).enumerate();
        addresses
            .flat_map(|(level, address)| {
                (0..self.symbols.scopes_at(address).len()).map(move |inlined| (level, inlined))
            })
            .collect()
    }

    /// The line of the selected frame.
    pub fn line(&self) -> Option<Line> {
        let (level, inlined) = self.runs_our_program(self.thread).then(|| self.frames()[self.frame])?;
        self.symbols.scopes_at(self.frame_address(level)).swap_remove(inlined).line
    }

    fn enter(&mut self, frame: usize) -> Frame<'_, 'file> {
        let (level, inlined) = self.frames()[frame];
        let (address, calls) = (
            self.frame_address(level),
            self.machine.thread_state(self.thread).map(|state| state.calls).unwrap_or_default(),
        );
        Frame {
            symbols: self.symbols,
            entries: self.entries,
            thread: self.thread,
            address,
            outgoing: level.checked_sub(1).map(|inner| calls[inner]),
            incoming: calls.get(level).copied(),
            activation: self.entries.activations(address).into_iter().nth(inlined),
            machine: self.machine,
        }
    }

    /// The parameters or the locals of a frame, each as `name = value`.
    fn variables(&mut self, frame: usize, tag: gimli::DwTag, is_brief: bool) -> Option<Vec<String>> {
        let mut frame = self.enter(frame);
        let (entries, variables) = (frame.entries, frame.activation.as_ref()?.variables.clone());
        let describe = |entry| {
            let value = frame.variable(entry);
            let text = if is_brief && matches!(value.kind, Type::Record(..)) {
                "...".to_owned()
            } else {
                frame.show(&value, false)
            };
            Some(format!("{} = {text}", entries.name(entry)?))
        };
        Some(variables.into_iter().filter(|&entry| entries.tag(entry) == tag).filter_map(describe).collect())
    }

    pub fn show_frame(&mut self, frame: usize) -> Result<(), Failure> {
        let (level, inlined) = self.frames()[frame];
        let address = self.frame_address(level);
        let scope = self.symbols.scopes_at(address).swap_remove(inlined);
        let parameters = self.variables(frame, gimli::DW_TAG_formal_parameter, true);
        let name = match (scope.inlined, &parameters) {
            (Some(name), _) => name + " [inlined]",
            (None, Some(_)) => self.symbols.name_at(address).to_owned(),
            (None, None) => self.symbols.describe(address),
        };
        let parameters = parameters.map(|all| format!(" ({})", all.join(", "))).unwrap_or_default();
        let line = scope.line.map(|line| format!(" at {line}")).unwrap_or_default();
        Ok(writeln!(self.out, "#{frame:<2} {address:#010x} {name}{parameters}{line}")?)
    }

    pub fn show_backtrace(&mut self) -> Result<(), Failure> {
        (0..self.frames().len()).try_for_each(|frame| self.show_frame(frame))?;
        if let more @ 1.. =
            (self.machine.backtrace(self.thread).callers.len() + 1).saturating_sub(FRAME_LIMIT)
        {
            writeln!(self.out, "... {more} more calls")?;
        }
        Ok(())
    }

    pub fn select_frame(&mut self, frame: Option<usize>) -> Result<(), Failure> {
        let Some(frame) = frame.filter(|&frame| frame < self.frames().len()) else {
            return refuse("there is no such frame");
        };
        self.frame = frame;
        self.show_frame(frame)?;
        if let Some(line) = self.line() {
            self.show_source(&line, line.number..=line.number)?;
        }
        Ok(())
    }

    /// Returns whether the file could be read.
    fn show_source(&mut self, line: &Line, numbers: RangeInclusive<u32>) -> Result<bool, Failure> {
        // The name comes from the program, and could be that of a device.
        let is_file = std::path::Path::new(&line.file).is_file();
        let Some(Ok(text)) = is_file.then(|| std::fs::read(&line.file)) else { return Ok(false) };
        for (number, text) in
            (1..).zip(String::from_utf8_lossy(&text).lines()).filter(|(number, _)| numbers.contains(number))
        {
            let mark = if number == line.number { '>' } else { ' ' };
            writeln!(self.out, "{mark}{number:5}  {}", printable(&text.replace('\t', "    ")))?;
        }
        Ok(true)
    }

    pub fn list_source(&mut self) -> Result<(), Failure> {
        let Some(line) = self.line() else { return refuse("no line is known here") };
        let numbers = line.number.saturating_sub(CONTEXT)..=line.number.saturating_add(CONTEXT);
        if self.show_source(&line, numbers)? {
            Ok(())
        } else {
            refuse(&format!("cannot read the source of {line}"))
        }
    }

    fn show_code(&mut self, reach: u32) -> Result<(), Failure> {
        let here = self.frame_address(self.frames()[self.frame].0);
        let addresses = (here.saturating_sub(reach * BUNDLE_BYTES)
            ..=here.saturating_add(reach * BUNDLE_BYTES))
            .step_by(BUNDLE_BYTES as usize);
        for address in addresses.filter(|&address| self.symbols.executable.word_at(address).is_some()) {
            let (mark, place) = (if address == here { '>' } else { ' ' }, self.symbols.describe(address));
            writeln!(self.out, "{mark} {address:#010x} {place:<24} {}", disassemble(self.symbols, address))?;
        }
        Ok(())
    }

    pub fn show_bundle(&mut self) -> Result<(), Failure> {
        if self.ending.is_none() && self.runs_our_program(self.thread) { self.show_code(0) } else { Ok(()) }
    }

    pub fn list_code(&mut self) -> Result<(), Failure> {
        self.show_code(CONTEXT)
    }

    pub fn print(&mut self, text: &str, is_hexadecimal: bool) -> Result<(), Failure> {
        let mut frame = self.enter(self.frame);
        let value = frame.compute(text)?;
        let shown = frame.show(&value, is_hexadecimal);
        Ok(writeln!(self.out, "{text} = {shown}")?)
    }

    pub fn examine(&mut self, count: &str, text: &str) -> Result<(), Failure> {
        let count = count.parse().ok().filter(|&count| count <= EXAMINED_LIMIT);
        let count: u32 = count.ok_or_else(|| format!("write x/N, for up to {EXAMINED_LIMIT} words"))?;
        let mut frame = self.enter(self.frame);
        let pointer = frame.compute(text)?;
        let Place::Memory(start) = frame.dereference(&pointer)?.place else {
            return refuse("that value is not in memory");
        };
        let mut lines = String::new();
        for (index, address) in (0..count).map(|index| (index, start.wrapping_add(4 * index))) {
            let word = frame.bits(&Value { kind: INTEGER, place: Place::Memory(address) })? as u32;
            lines += &if index % WORDS_PER_LINE == 0 {
                format!("\n{address:#010x}: {word:#010x}")
            } else {
                format!(" {word:#010x}")
            };
        }
        Ok(writeln!(self.out, "{}", lines.trim_start())?)
    }

    pub fn list_variables(&mut self, tag: gimli::DwTag) -> Result<(), Failure> {
        let Some(variables) = self.variables(self.frame, tag, false) else {
            return refuse("no variables are known here");
        };
        Ok(writeln!(
            self.out,
            "{}",
            if variables.is_empty() { "none".to_owned() } else { variables.join("\n") }
        )?)
    }

    pub fn list_registers(&mut self) -> Result<(), Failure> {
        let frame = self.enter(self.frame);
        let describe = |number| {
            Some(format!(
                "{:>4} {:#010x}",
                Register::from_name(&format!("r{number}"))?.name(),
                frame.register(number)?
            ))
        };
        let known: Vec<_> = (0..=crate::cpu::LR)
            .filter_map(describe)
            .chain([format!("  pc {:#010x}", frame.address)])
            .collect();
        Ok(known
            .chunks(WORDS_PER_LINE as usize)
            .try_for_each(|row| writeln!(self.out, "{}", row.join("  ")))?)
    }

    pub fn list_threads(&mut self) -> Result<(), Failure> {
        for (id, _) in self.machine.threads.iter() {
            let backtrace = self.machine.backtrace(id);
            let place = match self.symbols.line_at(backtrace.address) {
                _ if backtrace.program != 0 => {
                    format!("the program {}", printable(&self.machine.programs[backtrace.program].name))
                }
                Some(line) => format!("{} at {line}", self.symbols.name_at(backtrace.address)),
                None => self.symbols.describe(backtrace.address),
            };
            writeln!(
                self.out,
                "{} {}, in {place}",
                if id == self.thread { '*' } else { ' ' },
                heading(&backtrace)
            )?;
        }
        Ok(())
    }

    pub fn select_thread(&mut self, id: &str) -> Result<(), Failure> {
        let chosen = id.parse().ok().filter(|&id| self.runs_our_program(id));
        self.thread =
            chosen.ok_or_else(|| format!("the program has no thread '{id}'; \"threads\" lists them"))?;
        self.select_frame(Some(0))
    }
}
