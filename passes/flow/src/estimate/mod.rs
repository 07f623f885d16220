//! Guesses the probabilities of the branches that the input says nothing about.
//!
//! Each clue about an edge multiplies its odds, as if they were independent evidence. The clues
//! come from the branch's condition, from the loops, and from the code that the edge leads to.

mod clues;
mod condition;

use tilec_mir::{
    Block, Cfg, Constant, Context, Dominators, Edge, EntityRef, Flags, Function, Inst, Loops, SymbolKind,
    VReg, event, op,
};

use clues::Clue;

/// From this many edges on, a join is crowded.
const MANY: usize = 4;
/// The length beyond which a region counts as no longer.
const LONGEST_REGION: u32 = 256;
/// The bound of a loop's counter beyond which it counts as no larger.
const MOST_COUNT: u64 = 256;

/// Sets the probabilities of every block that is not [`tilec_mir::BlockData::weighted`].
pub fn estimate_branches(func: &mut Function, cx: &Context<'_>) {
    if !func.layout.iter().any(|&block| is_open(func, block)) {
        return;
    }
    let cfg = Cfg::compute(func);
    let evidence = Evidence::gather(func, cx, &cfg);
    let mut odds = Vec::new();
    for &block in cfg.order() {
        if is_open(func, block) {
            odds.clear();
            odds.resize(func[block].edges.len(), 1.0);
            for (index, odds) in odds.iter_mut().enumerate() {
                evidence.clues(func, block, index, &mut |clue, power| {
                    *odds *= if power == 1.0 {
                        clue.odds()
                    } else if power == f32::from(power as i8) {
                        clue.odds().powi(power as i32)
                    } else {
                        // The host's own `powf` could round otherwise, and change the code.
                        libm::powf(clue.odds(), power)
                    };
                });
            }
            let total: f32 = odds.iter().sum();
            if event::is_debugged() {
                func.debug(func.terminator(block), format_args!("clues: {}", evidence.describe(func, block)));
            }
            func[block].edges.iter_mut().zip(&odds).for_each(|(edge, odds)| edge.probability = odds / total);
        }
    }
}

fn is_open(func: &Function, block: Block) -> bool {
    func[block].edges.len() > 1 && !func[block].weighted
}

/// What is known about the places that edges lead to.
struct Evidence<'a> {
    cfg: &'a Cfg,
    loops: Loops,
    /// For each loop, the edges that leave it from blocks of its own.
    exits: Vec<usize>,
    summaries: Vec<Summary>,
    /// For each value, whether memory is reached through it.
    is_address: Vec<bool>,
}

/// What a block does.
#[derive(Clone, Copy, Default)]
struct Summary {
    outlook: Outlook,
    /// The instructions in the blocks that it dominates.
    region: u32,
    /// The block after it in the input.
    next: Option<Block>,
    calls: bool,
    passes_string: bool,
    stores: bool,
    stores_constant: bool,
}

/// The best that can follow from a block.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    Fatal,
    Cold,
    #[default]
    Ordinary,
}

impl<'a> Evidence<'a> {
    fn gather(func: &Function, cx: &Context<'_>, cfg: &'a Cfg) -> Self {
        let dominators = Dominators::compute(func, cfg);
        let loops = Loops::compute(func, cfg);
        let mut this = Self {
            cfg,
            exits: vec![0; loops.iter().len()],
            loops,
            summaries: vec![Summary::default(); func.block_count()],
            is_address: vec![false; func.vreg_count()],
        };
        func.layout.windows(2).for_each(|pair| this.summaries[pair[0].index()].next = Some(pair[1]));
        for &block in cfg.order().iter().rev() {
            // That an exception could be caught says nothing of how likely the call is.
            let ways = if func.can_unwind(block) { 1 } else { usize::MAX };
            let onward =
                func.successors(block).take(ways).map(|next| this.summaries[next.index()].outlook).max();
            let stops = func[func.terminator(block)].opcode == op::UNREACHABLE;
            let mut summary = Summary {
                outlook: onward.unwrap_or(if stops { Outlook::Fatal } else { Outlook::Ordinary }),
                region: this.summaries[block.index()].region + func[block].insts.len() as u32,
                ..this.summaries[block.index()]
            };
            func[block].insts.iter().for_each(|&inst| this.read(func, cx, inst, &mut summary));
            this.summaries[block.index()] = summary;
            if let Some(parent) = dominators.parent(block) {
                this.summaries[parent.index()].region += summary.region;
            }
            if let Some(inner) = this.loops.innermost(block) {
                this.exits[inner.index()] +=
                    func.successors(block).filter(|&next| !this.loops.contains(inner, next)).count();
            }
        }
        this
    }

    fn read(&mut self, func: &Function, cx: &Context<'_>, inst: Inst, summary: &mut Summary) {
        let address = match func[inst].opcode {
            op::G_LOAD => func.input(inst, 0),
            op::G_STORE => {
                summary.stores = true;
                summary.stores_constant |= func.is_constant(func.input(inst, 0));
                func.input(inst, 1)
            }
            op::CALL | op::INVOKE | op::TAIL_CALL => {
                summary.calls = true;
                summary.passes_string |= func.inputs(inst).any(|input| is_string(func, cx, input));
                if func[inst].flags.intersects(Flags::COLD) {
                    summary.outlook = summary.outlook.min(Outlook::Cold);
                }
                return;
            }
            _ => return,
        };
        let base = func.def_with(address, op::G_ADD).map_or(address, |sum| func.input(sum, 0));
        self.is_address[base.index()] = true;
    }

    /// The clues about each edge of `block`, as the script that fits their odds reads them.
    fn describe(&self, func: &Function, block: Block) -> String {
        let row = |index: usize| {
            let mut clues = Vec::new();
            self.clues(func, block, index, &mut |clue, power| clues.push(format!("{clue:?}^{power}")));
            clues.join(" ")
        };
        (0..func[block].edges.len()).map(row).collect::<Vec<_>>().join("; ")
    }

    /// Reports each clue about edge `index` of `block`, with the power to which it counts.
    fn clues(&self, func: &Function, block: Block, index: usize, note: &mut impl FnMut(Clue, f32)) {
        let (terminator, edge) = (func.terminator(block), &func[block].edges[index]);
        match func[terminator].opcode {
            op::G_BRCOND if index == 0 => {
                condition::clues(func, &self.is_address, func.input(terminator, 0), 1.0, note)
            }
            op::G_SWITCH => condition::case_clues(func, terminator, index, note),
            _ => {}
        }
        match self.summaries[edge.target.index()].outlook {
            Outlook::Fatal => note(Clue::Fatal, 1.0),
            Outlook::Cold => note(Clue::Cold, 1.0),
            Outlook::Ordinary => {}
        }
        if self.summaries[block.index()].next == Some(edge.target) {
            note(Clue::Then, 1.0);
        }
        if !self.exit_clues(func, block, edge, note) {
            self.target_clues(func, block, edge, note);
        }
    }

    /// Returns whether `edge`, or the other edge of a two-way branch, leaves a loop. That outweighs
    /// all else about its target.
    fn exit_clues(
        &self,
        func: &Function,
        block: Block,
        edge: &Edge,
        note: &mut impl FnMut(Clue, f32),
    ) -> bool {
        let Some(inner) = self.loops.innermost(block) else { return false };
        let is_exit = |target: Block| !self.loops.contains(inner, target);
        let pair = if let [a, b] = &func[block].edges[..] { [a.target, b.target] } else { [edge.target; 2] };
        if is_exit(edge.target) {
            let clue = match () {
                () if self.exits[inner.index()] == 1 => Clue::OnlyExit,
                () if pair.contains(&self.loops.header(inner)) => Clue::LatchExit,
                () => Clue::Break,
            };
            note(clue, 1.0);
            if let Some(bound) =
                condition::counter_bound(func, func.terminator(block), self.loops.header(inner))
            {
                note(Clue::CountedExit, 1.0);
                note(
                    Clue::LargerCount,
                    bound.map_or(0.0, |bound| bound.clamp(1, MOST_COUNT).ilog2() as f32 - 3.0),
                );
            }
            if !self.loops.is_innermost(inner) {
                note(Clue::OuterExit, 1.0);
            }
            if self.loops.innermost(edge.target).is_none() && func[edge.target].edges.is_empty() {
                note(Clue::ExitToFinish, 1.0);
            }
        }
        pair.into_iter().any(is_exit)
    }

    fn target_clues(&self, func: &Function, block: Block, edge: &Edge, note: &mut impl FnMut(Clue, f32)) {
        let (target, summary) = (edge.target, &self.summaries[edge.target.index()]);
        let entries = self.cfg.incoming(target).len();
        let onward = if let [only] = &func[target].edges[..]
            && entries == 1
        {
            Some(only)
        } else {
            None
        };
        let enters_loop = |edge: &Edge| {
            self.loops.headed_by(edge.target).is_some_and(|entered| !self.loops.contains(entered, block))
        };
        if enters_loop(edge) || onward.is_some_and(enters_loop) {
            return note(Clue::LoopEntry, 1.0);
        }
        if self.cfg.position(target) <= self.cfg.position(block) {
            return note(Clue::Continue, 1.0);
        }
        let last = onward.unwrap_or(edge);
        if func[last.args].iter().take(8).any(|arg| func.is_constant(arg.reg())) {
            note(Clue::ConstantArgument, 1.0);
        }
        if func[last.args].iter().take(8).any(|arg| {
            func.as_int(arg.reg()).is_some_and(|number| number < 0) && func.ty(arg.reg()).bits() > 1
        }) {
            note(Clue::NegativeArgument, 1.0);
        }
        if func[last.target].edges.is_empty() {
            note(Clue::Finish, 1.0);
        }
        if entries > 1 {
            let header = self.loops.innermost(block).map(|inner| self.loops.header(inner));
            if func.successors(target).take(2).any(|next| Some(next) == header) {
                note(Clue::ToLatch, 1.0);
            } else if entries >= MANY {
                note(Clue::CrowdedJoin, 1.0);
            }
            return;
        }
        note(Clue::LongerRegion, summary.region.min(LONGEST_REGION).ilog2() as f32);
        let ending = func[func.terminator(target)].opcode;
        let signs = [
            (
                onward.is_some() && func.successors(block).take(2).any(|next| next == last.target),
                Clue::Detour,
            ),
            (summary.region <= 3, Clue::Short),
            (summary.calls, Clue::Call),
            (summary.passes_string, Clue::Message),
            (summary.stores, Clue::Store),
            (summary.stores_constant, Clue::ConstantStore),
            (ending == op::G_BRCOND, Clue::Fork),
            (ending == op::G_SWITCH, Clue::Switch),
        ];
        signs.into_iter().filter(|sign| sign.0).for_each(|(_, clue)| note(clue, 1.0));
    }
}

fn is_string(func: &Function, cx: &Context<'_>, value: VReg) -> bool {
    let Some(Constant::Symbol(symbol, _)) = func.constant(value) else { return false };
    let symbol = &cx.module.symbols[symbol];
    symbol.kind == SymbolKind::Variable && symbol.read_only && symbol.unnamed_address && symbol.align <= 4
}
