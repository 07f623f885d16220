//! Finds registers in which frame code can compute addresses without getting in anything's way.

use tilec_mir::{Block, Cfg, EntityRef, Function, Inst, Operand, PhysReg, RegSet, op};

use crate::TARGET;
use crate::registers::LR;

/// A register is best not named within this many instructions of its use for an address.
const NEARBY: usize = 10;
/// Liveness that has not settled after this many sweeps is given up.
const MOST_SWEEPS: usize = 12;

/// The registers that are live into each block, if they are known.
pub(super) struct LiveRegisters(Option<Vec<RegSet>>);

impl LiveRegisters {
    /// Without `is_wanted`, all registers count as live between blocks.
    pub fn compute(func: &Function, is_wanted: bool) -> Self {
        if !is_wanted || func.layout.len() == 1 {
            return Self(None);
        }
        let cfg = Cfg::compute(func);
        let (mut live, mut written) =
            (vec![RegSet::EMPTY; func.block_count()], vec![RegSet::EMPTY; func.block_count()]);
        for &block in cfg.order() {
            for &inst in func[block].insts.iter().rev() {
                let (reads, writes, destroys) = effects(func, inst);
                live[block.index()] = (live[block.index()] - writes - destroys) | reads;
                written[block.index()] |= writes | destroys;
            }
        }
        for _ in 0..MOST_SWEEPS {
            let mut changed = false;
            for &block in cfg.order().iter().rev() {
                let after = func.successors(block).fold(RegSet::EMPTY, |all, next| all | live[next.index()]);
                let added = after - written[block.index()] - live[block.index()];
                changed |= !added.is_empty();
                live[block.index()] |= added;
            }
            if !changed {
                return Self(Some(live));
            }
        }
        Self(None)
    }

    fn after(&self, func: &Function, block: Block) -> RegSet {
        let live_in =
            |next: Block| self.0.as_ref().map_or(TARGET.convention.allocatable, |live| live[next.index()]);
        func.successors(block).fold(RegSet::EMPTY, |all, next| all | live_in(next))
    }
}

/// The registers that `inst` reads, those that it writes, and those that it destroys besides.
#[inline]
fn effects(func: &Function, inst: Inst) -> (RegSet, RegSet, RegSet) {
    let set = |operands: &[Operand]| operands.iter().filter_map(|operand| operand.phys()).collect::<RegSet>();
    let (reads, writes) = (set(func.uses(inst)), set(func.defs(inst)));
    match func[inst].opcode {
        // Nothing but the arguments has arrived, and they must get past the prologue.
        op::ENTRY => (writes, RegSet::EMPTY, TARGET.convention.allocatable),
        op::CALL | op::INVOKE => (reads, writes, TARGET.convention.clobbered()),
        _ => (reads, writes, RegSet::EMPTY),
    }
}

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
    pub fn survey(&mut self, func: &Function, block: Block, live: &LiveRegisters) {
        let mut live_before = live.after(func, block);
        self.usage.clear();
        self.usage.extend(func[block].insts.iter().rev().map(|&inst| {
            let (reads, writes, destroys) = effects(func, inst);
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
