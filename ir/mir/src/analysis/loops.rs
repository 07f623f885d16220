//! Natural loops and their nesting. A cycle with several entries is not a loop here.

use std::sync::Arc;

use petgraph::unionfind::UnionFind;

use super::NONE;
use crate::{Block, Cfg, Dominators, EntityRef, Function};

/// A natural loop. An inner loop has a lower index than the loops around it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Loop(u32);
cranelift_entity::entity_impl!(Loop, "loop");

#[derive(Clone, Copy, Debug)]
struct LoopData {
    header: Block,
    parent: u32,
    depth: u32,
    /// Its blocks, those of inner loops included, are `first..first + size` of `Forest::blocks`.
    first: u32,
    size: u32,
    is_innermost: bool,
}

/// The loops of a function.
#[derive(Clone, Debug)]
pub struct Loops(Arc<Forest>);

#[derive(Debug, Default)]
struct Forest {
    loops: Vec<LoopData>,
    innermost: Vec<u32>,
    blocks: Vec<Block>,
}

impl Forest {
    /// Finds the loops, inner ones first, by walking backwards from the latches that `is_latch` accepts for each
    /// header. None if a walk gets past its header, which then does not dominate the latch.
    fn find(func: &Function, cfg: &Cfg, is_latch: impl Fn(Block, Block) -> bool) -> Option<Self> {
        let mut found =
            Self { loops: Vec::new(), innermost: vec![NONE; func.block_count()], blocks: Vec::new() };
        // The loops that lie in one nest so far, and for each nest's representative, its outermost loop.
        let mut nests = UnionFind::<u32>::new_empty();
        let mut outer: Vec<u32> = Vec::new();
        let mut pending = Vec::new();
        for &header in cfg.order().iter().rev() {
            let later = cfg
                .predecessors(header)
                .rev()
                .take_while(|&source| cfg.position(source) >= cfg.position(header));
            later.filter(|&source| is_latch(header, source)).for_each(|latch| pending.push(latch));
            if pending.is_empty() {
                continue;
            }
            let this = found.loops.len() as u32;
            let mut data = LoopData { header, parent: NONE, depth: 1, first: 0, size: 1, is_innermost: true };
            outer.push(this);
            nests.new_set();
            found.innermost[header.index()] = this;
            while let Some(block) = pending.pop() {
                if cfg.position(block) < cfg.position(header) {
                    return None;
                }
                let inner = found.innermost[block.index()];
                if inner == NONE {
                    found.innermost[block.index()] = this;
                    data.size += 1;
                    pending.extend(cfg.predecessors(block));
                    continue;
                }
                let inner = outer[nests.find_mut(inner) as usize];
                if inner != this {
                    nests.union(inner, this);
                    outer[nests.find_mut(this) as usize] = this;
                    let inner = &mut found.loops[inner as usize];
                    inner.parent = this;
                    data.size += inner.size;
                    data.is_innermost = false;
                    pending.extend(cfg.predecessors(inner.header));
                }
            }
            found.loops.push(data);
        }
        found.arrange(cfg, &mut outer);
        Some(found)
    }

    /// Gives each loop a range of `blocks`. `next` is scratch space, one entry a loop.
    fn arrange(&mut self, cfg: &Cfg, next: &mut [u32]) {
        for &block in cfg.order() {
            let this = self.innermost[block.index()] as usize;
            let Some(&LoopData { header, parent, size, .. }) = self.loops.get(this) else { continue };
            if header == block {
                if parent == NONE {
                    next[this] = self.blocks.len() as u32;
                    self.blocks.resize(self.blocks.len() + size as usize, header);
                } else {
                    next[this] = next[parent as usize];
                    next[parent as usize] += size;
                    self.loops[this].depth = self.loops[parent as usize].depth + 1;
                }
                self.loops[this].first = next[this];
            }
            self.blocks[next[this] as usize] = block;
            next[this] += 1;
        }
    }
}

impl Loops {
    /// The loops of `cfg`.
    pub fn compute(func: &Function, cfg: &Cfg) -> Self {
        let find = || {
            if !cfg.0.has_cycle {
                return Forest::default();
            }
            // Only a cycle with several entries has an edge back that is not a latch's.
            let with_dominators = || {
                let dominators = Dominators::compute(func, cfg);
                Forest::find(func, cfg, |header, source| dominators.dominates(header, source))
            };
            Forest::find(func, cfg, |_, _| true)
                .or_else(with_dominators)
                .expect("a header comes first in its loop")
        };
        cfg.0.loops.get_or_init(|| Self(Arc::new(find()))).clone()
    }

    /// Every loop, each before those around it.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Loop> + ExactSizeIterator + use<> {
        (0..self.0.loops.len() as u32).map(Loop)
    }

    /// Whether the function has no loops.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.loops.is_empty()
    }

    /// The innermost loop around `block`; none for a block made since.
    #[inline]
    pub fn innermost(&self, block: Block) -> Option<Loop> {
        self.0.innermost.get(block.index()).filter(|&&index| index != NONE).map(|&index| Loop(index))
    }

    /// The loop that `block` is the header of.
    #[inline]
    pub fn headed_by(&self, block: Block) -> Option<Loop> {
        self.innermost(block).filter(|&found| self.header(found) == block)
    }

    /// The number of loops around `block`.
    #[inline]
    pub fn depth(&self, block: Block) -> u32 {
        self.innermost(block).map_or(0, |found| self.0.loops[found.index()].depth)
    }

    /// The block through which control enters.
    #[inline]
    pub fn header(&self, of: Loop) -> Block {
        self.0.loops[of.index()].header
    }

    /// The loop directly around it.
    #[inline]
    pub fn parent(&self, of: Loop) -> Option<Loop> {
        Some(self.0.loops[of.index()].parent).filter(|&parent| parent != NONE).map(Loop)
    }

    /// Whether it has no loop inside.
    #[inline]
    pub fn is_innermost(&self, of: Loop) -> bool {
        self.0.loops[of.index()].is_innermost
    }

    /// Its blocks, those of inner loops included: the header first, and each after its dominators.
    #[inline]
    pub fn blocks(&self, of: Loop) -> &[Block] {
        let data = &self.0.loops[of.index()];
        &self.0.blocks[data.first as usize..][..data.size as usize]
    }

    /// Whether `block` is in the loop, at any depth.
    #[inline]
    pub fn contains(&self, of: Loop, block: Block) -> bool {
        let outer = &self.0.loops[of.index()];
        self.innermost(block)
            .is_some_and(|inner| self.0.loops[inner.index()].first.wrapping_sub(outer.first) < outer.size)
    }
}
