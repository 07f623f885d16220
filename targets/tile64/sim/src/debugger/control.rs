//! Runs the program as far as a command asks. All threads run, and all stop together.

use super::Session;
use crate::machine::Ending;
use crate::symbols::Line;
use crate::watch::Stepping;

/// Why the program stopped.
pub(super) enum Event {
    /// It has done what was asked.
    Arrived,
    Breakpoint,
    Interrupted,
    /// The thread that was stepped has ended, or runs another program.
    Gone,
    Ended(Ending),
}

/// How deep in calls a thread is: real ones first, and then inlined ones.
type Depth = (usize, usize);

impl Session<'_, '_> {
    /// Runs until `stepped` has run one bundle, or else for as long as nothing happens.
    pub fn resume(&mut self, stepped: Option<u32>) -> Event {
        if self.runs_our_program(self.thread) {
            self.machine.watch.excuse(self.thread, self.address());
        }
        self.machine.watch.stepping = stepped.map(Stepping::Thread);
        loop {
            let ending = self.machine.advance();
            let (stopped, has_stepped) =
                (self.machine.watch.stopped.take(), self.machine.watch.stepped.take().is_some());
            return match (ending, stopped) {
                (Some(ending), _) => Event::Ended(ending),
                (_, Some(thread)) => {
                    self.thread = thread;
                    Event::Breakpoint
                }
                _ if stepped.is_some_and(|thread| !self.runs_our_program(thread)) => Event::Gone,
                _ if (self.is_interrupted)() => Event::Interrupted,
                _ if has_stepped => Event::Arrived,
                _ => continue,
            };
        }
    }

    pub fn runs_our_program(&self, thread: u32) -> bool {
        self.machine.threads.get(thread).is_some_and(|thread| self.machine.spaces[thread.space].program == 0)
    }

    fn address(&self) -> u32 {
        self.machine.threads[self.thread].core.program_counter
    }

    fn calls(&self) -> usize {
        self.machine.threads[self.thread].core.calls.depth()
    }

    fn position(&self) -> (Depth, Option<Line>) {
        let mut scopes = self.symbols.scopes_at(self.address());
        ((self.calls(), scopes.len()), scopes.swap_remove(0).line)
    }

    /// Steps the current thread until `has_arrived`, or until something else happens.
    pub fn step_until(&mut self, mut has_arrived: impl FnMut(&Self) -> bool) -> Event {
        loop {
            match self.resume(Some(self.thread)) {
                Event::Arrived if self.machine.watch.breakpoints.contains(&self.address()) => {
                    return Event::Breakpoint;
                }
                Event::Arrived if !has_arrived(self) => {}
                event => return event,
            }
        }
    }

    /// Goes to the start of another line. Code that has no lines is passed over.
    pub fn step_line(&mut self, enters_calls: bool) -> Event {
        let (mut depth, mut line) = self.position();
        let mut body = None;
        self.step_until(|session| {
            let (address, calls) = (session.address(), session.calls());
            if (!enters_calls && calls > depth.0)
                || !(session.statements.starts_at(address) || calls < depth.0)
            {
                return false;
            }
            if session.symbols.function_at(address).is_some_and(|function| function.start == address) {
                body = Some(session.statements.after_prologue(address, session.symbols));
            }
            let (reached, now) = session.position();
            if calls < depth.0 && !session.statements.starts_at(address) {
                // It has returned to the middle of a line, which is still to be finished.
                (depth, line) = (reached, now);
                return false;
            }
            let is_new =
                now.is_some() && (now != line || reached != depth) && (enters_calls || reached <= depth);
            is_new && body.is_none_or(|body| address >= body)
        })
    }

    /// Runs until the selected frame has returned.
    pub fn finish(&mut self) -> Event {
        let (level, inlined) = self.frames()[self.frame];
        let outer = self.symbols.scopes_at(self.frame_address(level)).len() - inlined;
        let calls = self.calls().saturating_sub(level);
        self.step_until(|session| {
            session.calls() < calls
                || (outer > 1 && session.calls() == calls && session.position().0.1 < outer)
        })
    }
}
