//! How often each block runs for one call of the function, from the probabilities of the edges.
//!
//! One unit of flow is pushed through each loop, inner ones first, to learn how much comes back to
//! its header. That fixes its trip count, and a last sweep scales the loop by it. The work is the
//! size of the function times the depth of nesting, so only the inner levels are measured.

use crate::{Block, Cfg, EntityRef, Function, Loops};

/// Loops with more levels than this inside them are taken to run twice.
const MEASURED_LEVELS: u32 = 5;
const MOST_TRIPS: f32 = 256.0;
const LEAST: f32 = 1e-12;
const MOST: f32 = 1e12;

/// Expected runs of each block. Index it with a reachable [`Block`].
#[derive(Clone, Debug)]
pub struct Frequencies(Vec<f32>);

/// The last frequencies of a graph, with the probabilities that they came from and the function's edits since.
#[derive(Debug)]
pub(super) struct Solved {
    frequencies: Frequencies,
    probabilities: Vec<f32>,
    edits: u64,
}

impl Frequencies {
    /// The frequencies under the present probabilities.
    pub fn compute(func: &Function, cfg: &Cfg, loops: &Loops) -> Self {
        let mut last = cfg.0.frequencies.lock().unwrap_or_else(std::sync::PoisonError::into_inner);
        if let Some(solved) = last.as_ref().filter(|solved| solved.edits == func.edits) {
            return solved.frequencies.clone();
        }
        let mut probabilities = Vec::with_capacity(2 * cfg.order().len());
        for &block in cfg.order() {
            func[block].edges.iter().for_each(|edge| probabilities.push(edge.probability));
        }
        let kept = last.take().filter(|solved| solved.probabilities == probabilities);
        let frequencies = kept.map_or_else(|| Self::solve(func, cfg, loops), |solved| solved.frequencies);
        last.insert(Solved { frequencies, probabilities, edits: func.edits }).frequencies.clone()
    }

    fn solve(func: &Function, cfg: &Cfg, loops: &Loops) -> Self {
        let mut flow = Self(vec![0.0; func.block_count()]);
        let mut trips = vec![2.0; loops.iter().len()];
        let mut levels = vec![0; trips.len()];
        for this in loops.iter() {
            let level = levels[this.index()];
            if let Some(parent) = loops.parent(this) {
                levels[parent.index()] = levels[parent.index()].max(level + 1);
            }
            if level <= MEASURED_LEVELS {
                let header = loops.header(this);
                flow.push_through(loops.blocks(this), func, cfg, loops, &trips);
                let back = cfg.incoming(header).iter().filter(|&&(source, _)| loops.contains(this, source));
                let returning: f32 =
                    back.map(|&(source, index)| flow.of_edge(func, source, index as usize)).sum();
                trips[this.index()] = 1.0 / (1.0 - returning).max(1.0 / MOST_TRIPS);
            }
        }
        flow.push_through(cfg.order(), func, cfg, loops, &trips);
        flow
    }

    fn push_through(&mut self, blocks: &[Block], func: &Function, cfg: &Cfg, loops: &Loops, trips: &[f32]) {
        self.0[blocks[0].index()] = 1.0;
        for &block in &blocks[1..] {
            let forward = cfg
                .incoming(block)
                .iter()
                .take_while(|(source, _)| cfg.position(*source) < cfg.position(block));
            let entering: f32 =
                forward.map(|&(source, index)| self.of_edge(func, source, index as usize)).sum();
            let scale = loops.headed_by(block).map_or(1.0, |headed| trips[headed.index()]);
            self.0[block.index()] = (entering * scale).clamp(LEAST, MOST);
        }
    }

    /// Expected runs of edge `index` of `block`.
    #[inline]
    pub fn of_edge(&self, func: &Function, block: Block, index: usize) -> f32 {
        self[block] * func[block].edges[index].probability
    }

    /// Records the frequency of a block, which may be new.
    pub fn set(&mut self, block: Block, frequency: f32) {
        if self.0.len() <= block.index() {
            self.0.resize(block.index() + 1, 0.0);
        }
        self.0[block.index()] = frequency;
    }
}

impl std::ops::Index<Block> for Frequencies {
    type Output = f32;
    #[inline]
    fn index(&self, block: Block) -> &f32 {
        &self.0[block.index()]
    }
}
