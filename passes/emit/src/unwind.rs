//! A function's unwind table, which is right at every bundle.

use smallvec::SmallVec;
use tilec_mir::{Block, Function, Inst, PhysReg, RegSet};

use crate::tracker::{Change, Outputs, Starts, State, Tracked};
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
    state: State,
    /// What the block at hand changes. None if nothing reaches it, or once it is known to leave the table alone.
    ahead: Option<Change>,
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
        let mut state = State::on_entry(func, preserved);
        // Where an offset reaches the whole frame, its code needs no other register for an address or a size.
        let costs = &func.target.costs;
        state.follows_temporaries = costs.offset_width == 0 || !costs.fits_offset(func.frame.size.into());
        Self {
            func,
            starts: Starts::compute(func, state.clone(), &Outputs::default()),
            state,
            ahead: None,
            preserved,
            base: (convention.stack_pointer, 0),
            displaced: RegSet::EMPTY,
            rules: [Rule::Lost; 64],
            watched: preserved | RegSet::of(convention.stack_pointer),
            is_outdated: false,
        }
    }

    pub fn enter(&mut self, block: Block) {
        self.ahead = self.starts.enter(block, &mut self.state).map(|[difference, ahead]| {
            self.is_outdated |= self.outdates(difference);
            ahead
        });
    }

    /// Writes what holds at `bundle`, which comes next.
    #[inline]
    pub fn before(&mut self, bundle: &[Inst], out: &mut impl Streamer) {
        let Some(ahead) = self.ahead else { return };
        if std::mem::take(&mut self.is_outdated) {
            self.update().into_iter().for_each(|step| out.directive(Directive::Frame(step)));
        }
        if self.outdates(ahead) {
            let change = self.state.step(self.func, bundle, &Outputs::default());
            self.is_outdated = self.outdates(change);
        } else {
            self.ahead = None;
        }
    }

    #[inline]
    fn outdates(&self, change: Change) -> bool {
        change.memory || change.registers.meets(self.watched)
    }

    /// The steps that bring the table up to date.
    fn update(&mut self) -> SmallVec<[Frame; 4]> {
        let (func, state, mut steps) = (self.func, &self.state, SmallVec::new());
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
        for register in (self.preserved - saved - state.intact).iter() {
            displaced.insert(register);
            if let Some((holder, _)) = state.values().find(|&(_, value)| value == Tracked::on_entry(register))
            {
                rules[register.index()] = Rule::Moved(holder);
                self.watched.insert(holder);
            }
        }
        if base.is_none() {
            // Without the frame's address, an unwinder must stop here.
            displaced.insert(convention.return_address);
            (rules[convention.return_address.index()], self.watched) = (Rule::Lost, RegSet(u64::MAX));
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
