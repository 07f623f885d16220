//! Finds what holds at the start of each block.

use std::rc::Rc;

use smallvec::SmallVec;
use tilec_mir::{Block, Cfg, EntityRef, Function, PhysReg, RegSet};

use super::{Change, Outputs, Root, State, Tracked, bundles};

/// A [`State`] at rest. Few registers hold anything known but what they came with, so it is small.
#[derive(Clone)]
struct Snapshot {
    intact: RegSet,
    others: SmallVec<[(PhysReg, Tracked); 4]>,
    /// Most blocks share this with their neighbours.
    memory: Rc<[(i32, Root)]>,
    /// What its block changes.
    change: Change,
}

impl Snapshot {
    /// Keeps what `state` knows too, and returns whether anything was lost.
    fn meet(&mut self, state: &State) -> bool {
        let before = (self.intact, self.others.len(), self.memory.len());
        self.intact &= state.intact;
        self.others.retain(|(register, value)| state.value(*register) == Some(*value));
        if *self.memory != *state.memory {
            self.memory = self.memory.iter().copied().filter(|fact| state.memory.contains(fact)).collect();
        }
        before != (self.intact, self.others.len(), self.memory.len())
    }
}

impl State {
    fn snapshot(&self, memory: Rc<[(i32, Root)]>) -> Snapshot {
        let others = self.known.iter().map(|register| (register, self.registers[register.index()])).collect();
        Snapshot { intact: self.intact, others, memory, change: Change::ALL }
    }

    /// Becomes `snapshot`, and returns the difference.
    fn restore(&mut self, snapshot: &Snapshot) -> Change {
        let (mut differing, mut known) = (RegSet(self.intact.0 ^ snapshot.intact.0), RegSet::EMPTY);
        for &(register, value) in &snapshot.others {
            known.insert(register);
            if std::mem::replace(&mut self.registers[register.index()], value) != value {
                differing.insert(register);
            }
        }
        let change = Change {
            registers: differing | RegSet(known.0 ^ self.known.0),
            memory: *self.memory != *snapshot.memory,
        };
        (self.intact, self.known) = (snapshot.intact, known);
        if change.memory {
            self.memory.clear();
            self.memory.extend_from_slice(&snapshot.memory);
        }
        change
    }
}

/// The state at the start of each block that can be reached.
pub(crate) struct Starts(Vec<Option<Snapshot>>);

impl Starts {
    /// Facts are only ever lost, so a few sweeps settle them.
    pub fn compute(func: &Function, mut state: State, outputs: &Outputs) -> Self {
        let mut starts = vec![None; func.block_count()];
        let mut is_stale = vec![false; func.block_count()];
        starts[func.entry().index()] = Some(state.snapshot(Rc::default()));
        is_stale[func.entry().index()] = true;
        let cfg = Cfg::compute(func);
        while is_stale.contains(&true) {
            for &block in cfg.order() {
                if !std::mem::take(&mut is_stale[block.index()]) || func[block].edges.is_empty() {
                    continue;
                }
                let start = starts[block.index()].as_mut().expect("a stale block has been reached");
                state.restore(start);
                let steps = bundles(func, &func[block].insts).map(|bundle| state.step(func, bundle, outputs));
                start.change = steps.fold(Change::default(), Change::and);
                let memory =
                    if start.change.memory { state.memory[..].into() } else { Rc::clone(&start.memory) };
                for next in func.successors(block) {
                    is_stale[next.index()] |= match &mut starts[next.index()] {
                        Some(known) => known.meet(&state),
                        unknown => unknown.replace(state.snapshot(Rc::clone(&memory))).is_none(),
                    };
                }
            }
        }
        Self(starts)
    }

    /// Gives `state` that of the start of `block`, unless nothing reaches it. Returns how `state` has
    /// changed, and what the block will change.
    pub fn enter(&self, block: Block, state: &mut State) -> Option<[Change; 2]> {
        self.0[block.index()].as_ref().map(|start| [state.restore(start), start.change])
    }
}
