//! Restores SSA form for a variable that has several definitions.
//!
//! A block parameter may be needed wherever two definitions meet, which is their iterated dominance
//! frontier. It is made only once a read reaches it, so none is dead. The work for one variable
//! depends on its definitions and reads, and not on the size of the function.

use std::ops::Range;

use tilec_mir::{Block, Cfg, Constant, Dominators, EntityRef, Function, Type, VReg};

/// Finds the value that a variable has at the start of a block, for one variable after another.
pub(crate) struct Variables<'a> {
    cfg: &'a Cfg,
    dominators: Dominators,
    frontiers: Frontiers,
    ty: Type,
    /// The blocks that define the current variable or may need a parameter for it.
    sites: Vec<Block>,
    /// What each of those has. Every other entry is the default.
    states: Vec<Site>,
    /// From each position in the dominator tree's pre-order onwards, the nearest site above it.
    spans: Vec<(u32, Option<Block>)>,
    /// Blocks with a new parameter that their edges do not supply yet.
    unsupplied: Vec<Block>,
    /// The new arguments of edges.
    arguments: Vec<(Block, u32, VReg)>,
}

#[derive(Clone, Copy, Default)]
struct Site {
    last_value: Option<VReg>,
    is_join: bool,
    param: Option<VReg>,
}

impl<'a> Variables<'a> {
    /// Prepares for `func`, whose edges must stay as `cfg` has them.
    pub fn new(func: &Function, cfg: &'a Cfg) -> Self {
        let dominators = Dominators::compute(func, cfg);
        Self {
            cfg,
            frontiers: Frontiers::compute(func, cfg, &dominators),
            dominators,
            ty: func.word_type(),
            sites: Vec::new(),
            states: vec![Site::default(); func.block_count()],
            spans: Vec::new(),
            unsupplied: Vec::new(),
            arguments: Vec::new(),
        }
    }

    /// Starts on a variable, given its value at the end of each reachable block that sets it. If it
    /// `is_always_set` before it is read, the search stops at the common dominator of those blocks.
    pub fn select(&mut self, ty: Type, values: impl Iterator<Item = (Block, VReg)>, is_always_set: bool) {
        self.ty = ty;
        self.sites.drain(..).for_each(|block| self.states[block.index()] = Site::default());
        for (block, value) in values {
            if self.states[block.index()].last_value.replace(value).is_none() {
                self.sites.push(block);
            }
        }
        let top =
            is_always_set.then(|| self.sites.iter().copied().reduce(|a, b| self.dominators.common(a, b)));
        let least_depth = top.flatten().map_or(0, |top| self.dominators.depth(top) + 1);
        let mut next = 0;
        while let Some(&block) = self.sites.get(next) {
            next += 1;
            for join in self.frontiers.of(block, &self.dominators) {
                let state = &mut self.states[join.index()];
                if !state.is_join && self.dominators.depth(join) >= least_depth {
                    state.is_join = true;
                    self.sites.extend(state.last_value.is_none().then_some(join));
                }
            }
        }
        self.index_sites();
    }

    fn index_sites(&mut self) {
        self.sites.sort_unstable_by_key(|block| self.frontiers.position[block.index()]);
        self.spans.clear();
        self.spans.push((0, None));
        let mut open = smallvec::SmallVec::<[(u32, Block); 8]>::new();
        for site in self.sites.iter().copied().map(Some).chain([None]) {
            let subtree =
                site.map_or(u32::MAX..u32::MAX, |site| self.frontiers.subtree(site, &self.dominators));
            while let Some(&(end, _)) = open.last().filter(|&&(end, _)| end <= subtree.start) {
                open.pop();
                self.spans.push((end, open.last().map(|&(_, outer)| outer)));
            }
            self.spans.push((subtree.start, site));
            open.extend(site.map(|site| (subtree.end, site)));
        }
    }

    /// The value of the current variable at the start of the reachable `block`.
    pub fn value_at_start(&mut self, func: &mut Function, block: Block) -> VReg {
        let value = match self.dominators.parent(block) {
            _ if self.states[block.index()].is_join => self.param(func, block),
            Some(parent) => self.value_at_end(func, parent),
            None => func.make_constant(self.ty, Constant::Undef),
        };
        while let Some(join) = self.unsupplied.pop() {
            for &(source, index) in self.cfg.incoming(join) {
                let argument = self.value_at_end(func, source);
                self.arguments.push((source, index, argument));
            }
        }
        value
    }

    fn value_at_end(&mut self, func: &mut Function, block: Block) -> VReg {
        let position = self.frontiers.position[block.index()];
        match self.spans[self.spans.partition_point(|&(start, _)| start <= position) - 1].1 {
            Some(site) => self.states[site.index()].last_value.unwrap_or_else(|| self.param(func, site)),
            None => func.make_constant(self.ty, Constant::Undef),
        }
    }

    fn param(&mut self, func: &mut Function, join: Block) -> VReg {
        *self.states[join.index()].param.get_or_insert_with(|| {
            self.unsupplied.push(join);
            func.add_param(join, self.ty)
        })
    }

    /// Gives the edges their new arguments.
    pub fn finish(mut self, func: &mut Function) {
        // Extending one edge at a time copies each list only once.
        self.arguments.sort_by_key(|&(source, index, _)| (source, index));
        for (source, index, argument) in self.arguments {
            func.push_edge_arg(source, index as usize, argument);
        }
    }
}

/// Dominance frontiers in linear space.
///
/// The frontier of a block is the targets of the edges that leave its subtree of the dominator
/// tree. With edges sorted by the pre-order of their sources, those lie in one range.
struct Frontiers {
    /// The place of each block in pre-order.
    position: Vec<u32>,
    /// For each place, the first of `exits` that starts there or later.
    first_exit: Vec<u32>,
    exits: Vec<Exit>,
}

struct Exit {
    target: Block,
    /// It counts for ancestors at least this deep. Others hold its target, or an earlier edge to it.
    least_depth: u32,
    /// The next exit with a lower `least_depth`.
    skip: u32,
}

impl Frontiers {
    fn compute(func: &Function, cfg: &Cfg, dominators: &Dominators) -> Self {
        let mut position = vec![0; func.block_count()];
        let mut first_exit = Vec::with_capacity(cfg.order().len() + 1);
        let mut exits: Vec<Exit> = Vec::with_capacity(cfg.order().len());
        let mut last_source = vec![None; func.block_count()];
        let mut without_skip: Vec<usize> = Vec::new();
        for (place, &block) in dominators.preorder().iter().enumerate() {
            position[block.index()] = place as u32;
            first_exit.push(exits.len() as u32);
            for target in func.successors(block).filter(|&target| dominators.parent(target) != Some(block)) {
                let shared =
                    last_source[target.index()].replace(block).map(|last| dominators.common(last, block));
                let least_depth =
                    dominators.depth(target).max(shared.map_or(0, |both| dominators.depth(both) + 1));
                while let Some(earlier) =
                    without_skip.pop_if(|earlier| exits[*earlier].least_depth > least_depth)
                {
                    exits[earlier].skip = exits.len() as u32;
                }
                without_skip.push(exits.len());
                exits.push(Exit { target, least_depth, skip: u32::MAX });
            }
        }
        first_exit.push(exits.len() as u32);
        Self { position, first_exit, exits }
    }

    fn subtree(&self, block: Block, dominators: &Dominators) -> Range<u32> {
        let start = self.position[block.index()];
        start..start + dominators.subtree(block).len() as u32
    }

    fn of(&self, block: Block, dominators: &Dominators) -> impl Iterator<Item = Block> {
        let (subtree, depth) = (self.subtree(block, dominators), dominators.depth(block));
        let (mut next, end) =
            (self.first_exit[subtree.start as usize], self.first_exit[subtree.end as usize]);
        std::iter::from_fn(move || {
            while next < end {
                let exit = &self.exits[next as usize];
                if exit.least_depth <= depth {
                    next += 1;
                    return Some(exit.target);
                }
                next = exit.skip;
            }
            None
        })
    }
}
