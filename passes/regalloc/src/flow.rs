//! The order in which the allocator sees the blocks, and what it knows about each.

use std::ops::Range;

use tilec_mir::{Block, Cfg, Context, EntityRef, Frequencies, Function, Loop, Loops, OptLevel};

use crate::region::FrameRegion;

/// What an instruction costs by taking up space, in runs per call of the function. It also allows for a block that
/// is wrongly guessed to be cold.
const SPACE_COST: f32 = 0.05;
const SPACE_COST_WHEN_SMALL: f32 = 0.25;

/// The control flow of one function.
pub(crate) struct Flow {
    pub cfg: Cfg,
    /// Each block follows its dominators, and the blocks of a loop are adjacent.
    pub order: Vec<Block>,
    position: Vec<u32>,
    pub loops: Loops,
    /// Left out where speed of compilation is all that matters.
    frequencies: Option<Frequencies>,
    region: Option<FrameRegion>,
    space_cost: f32,
}

impl Flow {
    pub fn compute(func: &Function, cx: &Context) -> Self {
        let cfg = Cfg::compute(func);
        let level = cx.level(func);
        let mut order = Vec::with_capacity(cfg.order().len());
        let loops = Loops::compute(func, &cfg);
        for &block in cfg.order() {
            match loops.innermost(block) {
                None => order.push(block),
                Some(outer) if loops.header(outer) == block && loops.parent(outer).is_none() => {
                    order.extend(loops.blocks(outer));
                }
                Some(_) => {}
            }
        }
        let frequencies =
            (level > OptLevel::O0 && order.len() > 1).then(|| Frequencies::compute(func, &cfg, &loops));
        let region =
            frequencies.as_ref().and_then(|frequencies| FrameRegion::expected(func, cx, &cfg, frequencies));
        let mut position = vec![0; func.block_count()];
        for (number, block) in order.iter().enumerate() {
            position[block.index()] = number as u32;
        }
        let space_cost = if level == OptLevel::O1 { SPACE_COST_WHEN_SMALL } else { SPACE_COST };
        Self { cfg, order, position, loops, frequencies, region, space_cost }
    }

    #[inline]
    pub fn position(&self, block: Block) -> usize {
        self.position[block.index()] as usize
    }

    /// The positions of the blocks of a loop.
    pub fn extent(&self, of: Loop) -> Range<usize> {
        let first = self.position(self.loops.header(of));
        first..first + self.loops.blocks(of).len()
    }

    /// The cost of one instruction on a share of the runs of `block`.
    #[inline]
    pub fn cost(&self, block: Block, share: f32) -> f32 {
        self.frequencies.as_ref().map_or(1.0, |frequencies| frequencies[block]) * share + self.space_cost
    }

    /// The cost of one instruction in the prologue.
    pub fn prologue_cost(&self) -> f32 {
        self.region.as_ref().map_or(1.0, FrameRegion::frequency) + self.space_cost
    }

    /// Whether `block` should run without a frame, although others have one.
    #[inline]
    pub fn is_frameless(&self, block: Block) -> bool {
        self.region.as_ref().is_some_and(|region| !region.contains(block))
    }
}
