//! A line that shows how far a long run has come. It makes way for whatever the program writes.

use std::cell::RefCell;
use std::io::{self, IsTerminal};
use std::rc::Rc;
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use tile64_sim::Machine;

/// How long the terminal has to be quiet before the line appears.
const DELAY: Duration = Duration::from_secs(2);

struct Line {
    bar: Option<ProgressBar>,
    /// Since when the cursor has been at the start of a line, if it is.
    quiet_since: Option<Instant>,
}

impl Line {
    fn clear(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

pub struct Progress {
    line: Rc<RefCell<Line>>,
    started: Instant,
    max_cycles: Option<u64>,
}

impl Progress {
    /// Nothing, unless standard error is a terminal.
    pub fn new(machine: &mut Machine, max_cycles: Option<u64>) -> Option<Self> {
        io::stderr().is_terminal().then(|| {
            let line = Rc::new(RefCell::new(Line { bar: None, quiet_since: Some(Instant::now()) }));
            let watched = Rc::clone(&line);
            machine.watch_terminal(move |bytes| {
                let mut line = watched.borrow_mut();
                line.clear();
                line.quiet_since = bytes.ends_with(b"\n").then(Instant::now);
            });
            Self { line, started: Instant::now(), max_cycles }
        })
    }

    pub fn update(&self, machine: &Machine) {
        let (mut line, busy) = (self.line.borrow_mut(), machine.busy_tiles());
        // A program that does nothing is waiting for the user.
        if busy == 0 {
            line.clear();
            line.quiet_since = line.quiet_since.map(|_| Instant::now());
        } else if line.quiet_since.is_some_and(|since| since.elapsed() >= DELAY) {
            let limit =
                self.max_cycles.map(|limit| format!(" of at most {}", HumanCount(limit))).unwrap_or_default();
            let (cycles, seconds) = (HumanCount(machine.cycles()), self.started.elapsed().as_secs());
            let bar = line.bar.get_or_insert_with(ProgressBar::new_spinner);
            bar.set_message(format!("{cycles}{limit} cycles in {seconds} s; busy tiles: {busy}"));
            bar.tick();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.line.borrow_mut().clear();
    }
}
