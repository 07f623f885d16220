//! Finds registers in which frame code can compute addresses without getting in anything's way.

use tilec_mir::{Block, Function, PhysReg, RegSet};

use crate::TARGET;
use crate::registers::LR;

/// A register is best not named within this many instructions of its use for an address.
const NEARBY: usize = 10;

#[derive(Clone, Copy)]
struct Usage {
    live_before: RegSet,
    named: RegSet,
}

/// The free registers along one block.
#[derive(Default)]
pub(super) struct Temporaries {
    usage: Vec<Usage>,
    index: usize,
    named_nearby: Option<RegSet>,
    /// The registers given out lately.
    recent: RegSet,
}

impl Temporaries {
    /// Starts at the first instruction of `block`.
    pub fn survey(&mut self, func: &Function, block: Block, live_after: RegSet) {
        let mut live_before = live_after;
        self.usage.clear();
        self.usage.extend(func[block].insts.iter().rev().map(|&inst| {
            let (reads, writes, destroys) = func.register_effects(inst);
            live_before = (live_before - writes - destroys) | reads;
            Usage { live_before, named: reads | writes }
        }));
        self.usage.reverse();
        self.move_to(0);
    }

    pub fn move_to(&mut self, index: usize) {
        (self.index, self.named_nearby) = (index, None);
    }

    /// A register that is dead before the current instruction, and is not in `busy`.
    pub fn take(&mut self, busy: RegSet) -> Option<PhysReg> {
        let convention = &TARGET.convention;
        // Assembly may use the arguments without saying so.
        let arguments: RegSet =
            convention.arguments.iter().copied().chain([convention.static_chain, LR]).collect();
        let free = convention.clobbered() - arguments - self.usage[self.index].live_before - busy;
        let nearby =
            &self.usage[self.index.saturating_sub(NEARBY)..self.usage.len().min(self.index + NEARBY)];
        let quiet = free
            - *self
                .named_nearby
                .get_or_insert_with(|| nearby.iter().fold(RegSet::EMPTY, |all, usage| all | usage.named));
        let tiers = [quiet - self.recent, if quiet.len() > 2 { quiet } else { free - self.recent }, free];
        let register = tiers.into_iter().find_map(RegSet::last)?;
        if self.recent.contains(register) {
            self.recent = RegSet::EMPTY;
        }
        self.recent.insert(register);
        Some(register)
    }
}
