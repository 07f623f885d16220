//! The loops of a function, each with one block through which it is entered.

use tilec_mir::*;

/// The control-flow analyses that the loop passes share.
pub(super) struct Nest {
    pub cfg: Cfg,
    pub dominators: Dominators,
    pub loops: Loops,
    pub frequencies: Frequencies,
}

impl Nest {
    /// Analyzes `func` as it is.
    pub fn compute(func: &Function) -> Self {
        let cfg = Cfg::compute(func);
        let dominators = Dominators::compute(func, &cfg);
        let loops = Loops::compute(func, &cfg);
        let frequencies = Frequencies::compute(func, &cfg, &loops);
        Self { cfg, dominators, loops, frequencies }
    }

    /// Gives each loop a preheader and analyzes the result. None if there is nothing to work on.
    pub fn with_preheaders(func: &mut Function) -> Option<Self> {
        // A second return from `setjmp` is an edge that the analyses cannot see.
        if func.attributes.calls_returns_twice() || func.stage > Stage::Legal || !may_have_cycle(func) {
            return None;
        }
        let cfg = Cfg::compute(func);
        func.remove_unreachable(&cfg);
        let loops = Loops::compute(func, &cfg);
        if loops.is_empty() {
            return None;
        }
        let mut added = Placement::default();
        for this in loops.iter() {
            let header = loops.header(this);
            if func[header].label.is_none() && preheader(func, &cfg, &loops, this).is_none() {
                let entries: Vec<_> = entries(&cfg, &loops, this).collect();
                added.before(header, add_preheader(func, header, &entries));
            }
        }
        added.apply(func);
        Some(Self::compute(func))
    }

    /// The block that jumps to the header from outside, if it is the only way in.
    pub fn preheader(&self, func: &Function, of: Loop) -> Option<Block> {
        preheader(func, &self.cfg, &self.loops, of)
    }

    /// The edges that go back to the header, of a loop that has a preheader.
    pub fn back_edges(&self, of: Loop) -> &[(Block, u32)] {
        let header = self.loops.header(of);
        let incoming = self.cfg.incoming(header);
        &incoming
            [incoming.partition_point(|&(source, _)| self.cfg.position(source) < self.cfg.position(header))..]
    }

    /// The blocks of the loop that are in no inner loop, each after its dominators.
    pub fn own_blocks(&self, of: Loop) -> impl Iterator<Item = Block> {
        let mut rest = self.loops.blocks(of);
        std::iter::from_fn(move || {
            loop {
                let &block = rest.first()?;
                let inner = self.loops.innermost(block)?;
                if inner == of {
                    rest = &rest[1..];
                    return Some(block);
                }
                rest = &rest[self.loops.blocks(inner).len()..];
            }
        })
    }

    /// Whether `value` is defined outside the loop.
    #[inline]
    pub fn is_invariant(&self, func: &Function, of: Loop, value: VReg) -> bool {
        func.def_block(value).is_none_or(|block| !self.loops.contains(of, block))
    }

    /// The share of the loop's iterations that run `block`.
    pub fn share(&self, of: Loop, block: Block) -> f32 {
        self.frequencies[block] / self.frequencies[self.loops.header(of)]
    }
}

fn preheader(func: &Function, cfg: &Cfg, loops: &Loops, of: Loop) -> Option<Block> {
    let mut entries = entries(cfg, loops, of);
    let (source, _) = entries.next()?;
    (entries.next().is_none() && func[func.terminator(source)].opcode == op::BR).then_some(source)
}

fn entries(cfg: &Cfg, loops: &Loops, of: Loop) -> impl Iterator<Item = (Block, u32)> {
    // Inside a cycle with several entries, an edge from outside the loop can come late in the order.
    cfg.incoming(loops.header(of)).iter().copied().filter(move |&(source, _)| !loops.contains(of, source))
}

/// A quick test that spares most functions the analyses: any cycle has an edge that goes back in the layout.
pub(super) fn may_have_cycle(func: &Function) -> bool {
    let mut seen = vec![false; func.block_count()];
    func.layout.iter().any(|&block| {
        seen[block.index()] = true;
        func.successors(block).any(|target| seen[target.index()])
    })
}

/// Sends `entries` through a new block, which the caller puts in the layout.
pub(super) fn add_preheader(func: &mut Function, header: Block, entries: &[(Block, u32)]) -> Block {
    let preheader = func.new_detached_block();
    let args: Vec<VReg> = if let &[(source, index)] = entries {
        let args = func.edge_args(source, index as usize).collect();
        func[source].edges[index as usize].args = OperandList::default();
        args
    } else {
        let params = func[header].params.clone();
        params.iter().map(|&param| func.add_param(preheader, func.ty(param))).collect()
    };
    for &(source, index) in entries {
        func[source].edges[index as usize].target = preheader;
    }
    Builder::new(func, preheader).jump(header, &args);
    preheader
}

/// New blocks and where they go, so that the layout is rebuilt once for all of them.
#[derive(Default)]
pub(super) struct Placement(Vec<(Block, Block)>);

impl Placement {
    /// Puts `block` just before `anchor`, which is in the layout, and after any put there earlier.
    pub fn before(&mut self, anchor: Block, block: Block) {
        self.0.push((anchor, block));
    }

    /// Makes a block that goes just before `anchor`.
    pub fn new_block(&mut self, func: &mut Function, anchor: Block) -> Block {
        let block = func.new_detached_block();
        func[block].hints = func[anchor].hints;
        self.before(anchor, block);
        block
    }

    /// Changes the layout, and returns whether there was anything to add.
    pub fn apply(mut self, func: &mut Function) -> bool {
        if self.0.is_empty() {
            return false;
        }
        self.0.sort_by_key(|&(anchor, _)| anchor);
        let mut layout = Vec::with_capacity(func.layout.len() + self.0.len());
        for &block in &func.layout {
            let rest = &self.0[self.0.partition_point(|&(anchor, _)| anchor < block)..];
            layout.extend(rest.iter().take_while(|&&(anchor, _)| anchor == block).map(|&(_, added)| added));
            layout.push(block);
        }
        func.layout = layout;
        true
    }
}
