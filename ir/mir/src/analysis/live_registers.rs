//! Which physical registers hold something as each block starts.

use std::ops::{Index, IndexMut};

use crate::{Block, Cfg, EntityRef, Function, Inst, Operand, RegSet, Traits, op};

/// The live registers at the start of each block, after allocation. Index it with a [`Block`].
#[derive(Clone, Debug)]
pub struct LiveRegisters(Vec<RegSet>);

impl LiveRegisters {
    /// From the operands of the instructions.
    pub fn compute(func: &Function, cfg: &Cfg) -> Self {
        Self::solve(func, cfg, |block| {
            func[block].insts.iter().rev().fold(Default::default(), |(live, ended), &inst| {
                let (reads, writes, destroys) = func.register_effects(inst);
                ((live - writes - destroys) | reads, ended | writes | destroys)
            })
        })
    }

    /// `summary` gives the registers that a block reads before it writes them, and all that it writes.
    pub fn solve(func: &Function, cfg: &Cfg, summary: impl Fn(Block) -> (RegSet, RegSet)) -> Self {
        let mut live = vec![RegSet::EMPTY; func.block_count()];
        let mut ended = live.clone();
        for &block in &func.layout {
            (live[block.index()], ended[block.index()]) = summary(block);
        }
        // A set only grows, so each block is taken again at most once for each register.
        let mut pending = cfg.order().to_vec();
        let mut is_pending = vec![true; func.block_count()];
        while let Some(block) = pending.pop() {
            is_pending[block.index()] = false;
            for source in cfg.predecessors(block) {
                let grown = live[source.index()] | (live[block.index()] - ended[source.index()]);
                if std::mem::replace(&mut live[source.index()], grown) != grown
                    && !std::mem::replace(&mut is_pending[source.index()], true)
                {
                    pending.push(source);
                }
            }
        }
        Self(live)
    }

    /// The live registers at the end of `block`.
    #[inline]
    pub fn after(&self, func: &Function, block: Block) -> RegSet {
        func.successors(block).fold(RegSet::EMPTY, |live, target| live | self[target])
    }
}

impl Index<Block> for LiveRegisters {
    type Output = RegSet;
    #[inline]
    fn index(&self, block: Block) -> &RegSet {
        &self.0[block.index()]
    }
}

impl IndexMut<Block> for LiveRegisters {
    #[inline]
    fn index_mut(&mut self, block: Block) -> &mut RegSet {
        &mut self.0[block.index()]
    }
}

impl Function {
    /// The physical registers that `inst` reads, those that it writes, and those that it destroys besides.
    #[inline]
    pub fn register_effects(&self, inst: Inst) -> (RegSet, RegSet, RegSet) {
        let set =
            |operands: &[Operand]| operands.iter().filter_map(|operand| operand.phys()).collect::<RegSet>();
        let (reads, writes, convention) =
            (set(self.uses(inst)), set(self.defs(inst)), &self.target.convention);
        match self[inst].opcode {
            // Nothing but the arguments has arrived, and they must get past the prologue.
            op::ENTRY => (writes, RegSet::EMPTY, convention.allocatable),
            _ if self.desc(inst).traits.intersects(Traits::CALL) => (reads, writes, convention.clobbered()),
            _ => (reads, writes, RegSet::EMPTY),
        }
    }
}
