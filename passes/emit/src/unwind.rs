//! A function's unwind table, which is right at every bundle.

use smallvec::SmallVec;
use tilec_mir::{Block, Function, Inst, PhysReg, RegSet};

use crate::tracker::{Outputs, Starts, State, Tracked};
use crate::{Directive, Frame, Streamer};

/// Where the caller's value of a register is, if not in that register.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Saved(i32),
    Moved(PhysReg),
    Lost,
}

/// Writes the table of one function, as its bundles go by.
pub(crate) struct Unwinder<'a> {
    func: &'a Function,
    starts: Starts,
    /// None in code that nothing reaches.
    state: Option<Box<State>>,
    /// The registers that the caller expects back, and the return address.
    preserved: RegSet,
    /// The register that the table now counts from, and the frame's distance above it.
    base: (PhysReg, i32),
    /// The registers that have one of the `rules`.
    displaced: RegSet,
    rules: [Rule; 64],
    /// The registers whose change would outdate the table.
    watched: RegSet,
    is_outdated: bool,
}

impl<'a> Unwinder<'a> {
    pub fn new(func: &'a Function) -> Self {
        let convention = &func.target.convention;
        let preserved = convention.callee_saved | RegSet::of(convention.return_address);
        Self {
            func,
            starts: Starts::compute(func, State::on_entry(func, preserved), &Outputs::default()),
            state: None,
            preserved,
            base: (convention.stack_pointer, 0),
            displaced: RegSet::EMPTY,
            rules: [Rule::Lost; 64],
            watched: RegSet::EMPTY,
            is_outdated: false,
        }
    }

    pub fn enter(&mut self, block: Block) {
        (self.state, self.is_outdated) = (self.starts.take(block), true);
    }

    /// Writes what holds at `bundle`, which comes next.
    #[inline]
    pub fn before(&mut self, bundle: &[Inst], out: &mut impl Streamer) {
        if std::mem::take(&mut self.is_outdated) {
            self.update().into_iter().for_each(|step| out.directive(Directive::Frame(step)));
        }
        if let Some(state) = &mut self.state {
            let change = state.step(self.func, bundle, &Outputs::default());
            self.is_outdated = change.memory || change.registers.meets(self.watched);
        }
    }

    /// The steps that bring the table up to date.
    fn update(&mut self) -> SmallVec<[Frame; 4]> {
        let (func, mut steps) = (self.func, SmallVec::new());
        let Some(state) = &self.state else { return steps };
        let convention = &func.target.convention;
        let number = |register: PhysReg| func.target.registers[register.index()].dwarf_number;

        // Only these two are sure to survive a call.
        let pointers = [convention.stack_pointer, convention.frame_pointer];
        let present = pointers.contains(&self.base.0).then_some(self.base.0);
        let base = (present.into_iter().chain(pointers).chain(state.values().map(|(register, _)| register)))
            .find_map(|register| Some((register, state.frame_offset(func, register)?.checked_neg()?)));
        if let Some((register, offset)) = base.filter(|&base| base != self.base) {
            steps.push(if register == self.base.0 {
                Frame::Offset(offset)
            } else {
                Frame::Address(number(register), offset)
            });
            self.base = (register, offset);
        }

        let (mut rules, mut saved) = ([Rule::Lost; 64], RegSet::EMPTY);
        for &(offset, root) in state.memory.iter().rev().filter(|_| base.is_some()) {
            saved.insert(PhysReg(root as u8));
            rules[root as usize] = Rule::Saved(offset);
        }
        let mut displaced = saved & self.preserved;
        self.watched =
            (self.preserved - saved) | RegSet::of(self.base.0) | RegSet::of(convention.stack_pointer);
        for register in (self.preserved - saved).iter() {
            let wanted = Tracked::on_entry(register);
            if base.is_none() && register == convention.return_address {
                // Without the frame's address, an unwinder must stop here.
                displaced.insert(register);
            } else if state.value(register) != Some(wanted) {
                displaced.insert(register);
                if let Some((holder, _)) = state.values().find(|&(_, value)| value == wanted) {
                    rules[register.index()] = Rule::Moved(holder);
                    self.watched.insert(holder);
                }
            }
        }

        steps.extend((self.displaced - displaced).iter().map(|register| Frame::Restored(number(register))));
        for register in displaced.iter() {
            let rule = rules[register.index()];
            if std::mem::replace(&mut self.rules[register.index()], rule) != rule
                || !self.displaced.contains(register)
            {
                steps.push(match rule {
                    Rule::Saved(offset) => Frame::Saved(number(register), offset),
                    Rule::Moved(holder) => Frame::Moved(number(register), number(holder)),
                    Rule::Lost => Frame::Lost(number(register)),
                });
            }
        }
        self.displaced = displaced;
        steps
    }
}
