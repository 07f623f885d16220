//! The order in which the allocator sees the blocks, and what it knows about each.

use std::ops::Range;

use tilec_mir::{Block, Cfg, Context, Dominators, EntityRef, Frequencies, Function, Loop, Loops, OptLevel};

use crate::region::FrameRegion;

/// What an instruction costs by taking up space, in runs per call of the function.
const SPACE_COST: f32 = 0.015;
const SPACE_COST_WHEN_SMALL: f32 = 0.25;

/// The control flow of one function.
pub(crate) struct Flow {
    pub cfg: Cfg,
    /// Each block follows its dominators, and the blocks of a loop are adjacent.
    pub order: Vec<Block>,
    position: Vec<u32>,
    /// Left out if no edge goes backwards at `-O0`, or if there is only one block.
    loops: Option<Loops>,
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
        let (mut found_loops, mut frequencies, mut region) = (None, None, None);
        let goes_back =
            |(position, &block)| func.successors(block).any(|next| cfg.position(next) <= position);
        if cfg.order().len() == 1 || level == OptLevel::O0 && !cfg.order().iter().enumerate().any(goes_back) {
            order.extend(cfg.order());
        } else {
            let dominators = Dominators::compute(func, &cfg);
            let loops = Loops::compute(func, &cfg, &dominators);
            for &block in cfg.order() {
                match loops.innermost(block) {
                    None => order.push(block),
                    Some(outer) if loops.header(outer) == block && loops.parent(outer).is_none() => {
                        order.extend(loops.blocks(outer));
                    }
                    Some(_) => {}
                }
            }
            if level > OptLevel::O0 {
                let frequencies = frequencies.insert(Frequencies::compute(func, &cfg, &loops));
                region = FrameRegion::expected(func, cx, &cfg, frequencies);
            }
            found_loops = Some(loops);
        }
        let mut position = vec![0; func.block_count()];
        for (number, block) in order.iter().enumerate() {
            position[block.index()] = number as u32;
        }
        let space_cost = if level == OptLevel::O1 { SPACE_COST_WHEN_SMALL } else { SPACE_COST };
        Self { cfg, order, position, loops: found_loops, frequencies, region, space_cost }
    }

    #[inline]
    pub fn position(&self, block: Block) -> usize {
        self.position[block.index()] as usize
    }

    #[inline]
    pub fn loops(&self) -> Option<&Loops> {
        self.loops.as_ref()
    }

    /// The positions of the blocks of a loop.
    pub fn extent(&self, loops: &Loops, of: Loop) -> Range<usize> {
        let first = self.position(loops.header(of));
        first..first + loops.blocks(of).len()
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
