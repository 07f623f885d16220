//! Guesses the probabilities of the branches that the input says nothing about.
//!
//! Each heuristic gives odds for an edge, and the odds are multiplied, as if they were independent
//! evidence (Wu and Larus, "Static branch frequency and program profile analysis").

use tilec_mir::{
    Block, Cfg, Context, Dominators, Edge, EntityRef, Flags, Function, Loops, Operand, Predicate, Traits,
    VReg, op,
};

/// The odds of an edge after which the program must stop.
const FATAL: f32 = 1.0 / 2000.0;
/// The odds of an edge after which a cold function must be called.
const COLD: f32 = 1.0 / 100.0;
/// The odds of leaving a loop, which its exits share.
const LOOP_EXIT: f32 = 1.0 / 10.0;
/// The odds of an edge that leads straight into a loop.
const LOOP_ENTRY: f32 = 2.5;
/// The odds of an edge to a call that the other edge avoids.
const CALL: f32 = 0.6;
/// The odds of an edge that returns at once.
const EARLY_RETURN: f32 = 0.7;
/// The odds of one that returns a constant, which is often a failure.
const CONSTANT_RETURN: f32 = 0.5;
/// The odds of one that returns a negative constant, which nearly always is.
const NEGATIVE_RETURN: f32 = 0.1;
/// The odds that two values are equal.
const EQUAL: f32 = 0.45;
/// The odds that a value is zero.
const ZERO: f32 = 0.6;
/// The odds that a value is negative.
const NEGATIVE: f32 = 0.35;
/// The odds of a switch's default, against one case.
const DEFAULT_CASE: f32 = 2.0;
/// How many operations of a condition are looked through.
const CONDITION_DEPTH: u32 = 3;

/// Sets the probabilities of every block that is not [`tilec_mir::BlockData::weighted`].
pub fn estimate_branches(func: &mut Function, _cx: &Context<'_>) {
    if !func.layout.iter().any(|&block| is_open(func, block)) {
        return;
    }
    let cfg = Cfg::compute(func);
    let evidence = Evidence::gather(func, &cfg);
    let mut odds = Vec::new();
    for &block in cfg.order() {
        if is_open(func, block) {
            odds.clear();
            odds.extend(func[block].edges.iter().map(|edge| evidence.edge_odds(func, block, edge)));
            let terminator = func.terminator(block);
            odds[0] *= match func[terminator].opcode {
                op::G_BRCOND => condition_odds(func, func.input(terminator, 0), CONDITION_DEPTH),
                op::G_SWITCH => DEFAULT_CASE,
                _ => 1.0,
            };
            let total: f32 = odds.iter().sum();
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
    exits: Vec<u32>,
    /// For each block, the odds that follow from where all its paths end.
    outlook: Vec<f32>,
    has_call: Vec<bool>,
}

impl<'a> Evidence<'a> {
    fn gather(func: &Function, cfg: &'a Cfg) -> Self {
        let loops = Loops::compute(func, cfg, &Dominators::compute(func, cfg));
        let mut exits = vec![0; loops.iter().len()];
        let mut outlook = vec![1.0; func.block_count()];
        let mut has_call = vec![false; func.block_count()];
        for &block in cfg.order().iter().rev() {
            let onward = func.successors(block).map(|next| outlook[next.index()]).reduce(f32::max);
            let stops = func[func.terminator(block)].opcode == op::UNREACHABLE;
            let mut odds: f32 = onward.unwrap_or(if stops { FATAL } else { 1.0 });
            for &inst in &func[block].insts {
                has_call[block.index()] |= func.desc(inst).traits.has(Traits::CALL);
                if func[inst].flags.has(Flags::COLD) {
                    odds = odds.min(COLD);
                }
            }
            outlook[block.index()] = odds;
            if let Some(inner) = loops.innermost(block) {
                exits[inner.index()] +=
                    func.successors(block).filter(|&next| !loops.contains(inner, next)).count() as u32;
            }
        }
        Self { cfg, loops, exits, outlook, has_call }
    }

    fn edge_odds(&self, func: &Function, block: Block, edge: &Edge) -> f32 {
        let (target, odds) = (edge.target, self.outlook[edge.target.index()]);
        if let Some(inner) = self.loops.innermost(block).filter(|&inner| !self.loops.contains(inner, target))
        {
            return odds * LOOP_EXIT / (self.exits[inner.index()].min(9) as f32).sqrt();
        }
        let is_private = self.cfg.incoming(target).len() == 1;
        let onward =
            if let [only] = &func[target].edges[..] { Some(only).filter(|_| is_private) } else { None };
        let enters_loop = |edge: &Edge| {
            self.loops.headed_by(edge.target).is_some_and(|entered| !self.loops.contains(entered, block))
        };
        if enters_loop(edge) || onward.is_some_and(enters_loop) {
            return odds * LOOP_ENTRY;
        }
        let calls = if is_private && self.has_call[target.index()] { CALL } else { 1.0 };
        odds * calls * return_odds(func, edge).or_else(|| return_odds(func, onward?)).unwrap_or(1.0)
    }
}

/// The odds of `edge`, if it goes to a block that does nothing but return.
fn return_odds(func: &Function, edge: &Edge) -> Option<f32> {
    let data = &func[edge.target];
    let [inst] = data.insts[..] else { return None };
    if !matches!(func[inst].opcode, op::RETURN | op::G_RETURN) {
        return None;
    }
    let result =
        func.inputs(inst).next().map(|value| match data.params.iter().position(|&param| param == value) {
            Some(position) => func[edge.args][position].reg(),
            None => value,
        });
    Some(match result.and_then(|result| func.as_int(result).map(|number| (number, func.ty(result).bits()))) {
        Some((..0, 2..)) => NEGATIVE_RETURN,
        Some(_) => CONSTANT_RETURN,
        None => EARLY_RETURN,
    })
}

/// The odds that the boolean `test` holds.
fn condition_odds(func: &Function, test: VReg, depth: u32) -> f32 {
    let Some(inst) = func.def_inst(test).filter(|_| depth > 0) else { return 1.0 };
    let odds = |value: Operand| condition_odds(func, value.reg(), depth - 1);
    // The parts of a condition are rarely independent, so only some of the difference is believed.
    let both = |a: f32, b: f32| (a * b).sqrt() * 0.7;
    let either = |a: f32, b: f32| (a * b).sqrt() / 0.7;
    let number = |value: Operand| func.as_int(value.reg());
    match (func[inst].opcode, func.uses(inst)) {
        (op::G_ICMP, &[test, a, b]) => comparison_odds(func, test.predicate(), a.reg(), b.reg()),
        (op::G_FCMP, &[test, ..]) => match test.predicate() {
            Predicate::Foeq | Predicate::Fueq => EQUAL,
            Predicate::Fone | Predicate::Fune => 1.0 / EQUAL,
            Predicate::Funo => COLD,
            Predicate::Ford => 1.0 / COLD,
            _ => 1.0,
        },
        (op::G_UADDO | op::G_SADDO | op::G_SSUBO | op::G_UMULO | op::G_SMULO, _) => NEGATIVE_RETURN,
        (op::G_FREEZE | op::COPY, &[Operand::Reg(a)]) => odds(a.into()),
        (op::G_XOR, &[a, b]) if number(b).is_some_and(|number| number != 0) => 1.0 / odds(a),
        (op::G_AND, &[a, b]) => both(odds(a), odds(b)),
        (op::G_OR, &[a, b]) => either(odds(a), odds(b)),
        (op::G_SELECT, &[a, b, c]) if number(c) == Some(0) => both(odds(a), odds(b)),
        (op::G_SELECT, &[a, b, c]) if number(b).is_some_and(|number| number != 0) => either(odds(a), odds(c)),
        _ => 1.0,
    }
}

fn comparison_odds(func: &Function, test: Predicate, a: VReg, b: VReg) -> f32 {
    use Predicate::{Eq, Ne, Sge, Sgt, Sle, Slt};
    match (test, func.as_int(b)) {
        (Ne | Sge | Sgt, _) => 1.0 / comparison_odds(func, test.inverse(), a, b),
        // Nothing can be said about a flag.
        (Eq, Some(0)) if func.def_with(a, op::G_AND).is_some() => 1.0,
        (Eq, Some(0)) => ZERO,
        (Eq, _) => EQUAL,
        (Slt, Some(0 | 1)) | (Sle, Some(-1 | 0)) => NEGATIVE,
        _ => 1.0,
    }
}
