//! Runs both arms of a branch, and selects their results, where that takes fewer cycles.
//!
//! Needs legal SSA form and keeps it. Blocks are visited backwards, so an inner branch is gone
//! before the one around it is weighed. Arms are bounded in size, which keeps that linear.

use smallvec::SmallVec;
use tilec_mir::{
    Block, Builder, Cfg, Constant, Context, Edge, EntityRef, Function, Inst, Operand, OptLevel, VReg, op,
};

use crate::redirect::{Spare, can_merge_stores, can_redirect, merge_stores};
use crate::simplify::{absorb, jump_target, keep_edge, readable};
use crate::speculate::can_speculate;

/// The most instructions in an arm.
const LONGEST_ARM: usize = 12;

/// A guessed probability is often wrong, so a branch is taken to be missed at least this often.
const LEAST_GUESSED_MISSES: f32 = 0.3;
/// The cycles of a branch and of the join after it, which nothing is scheduled across.
const BRANCH_CYCLES: f32 = 1.5;

/// Replaces triangles and diamonds with selects.
pub fn if_convert(func: &mut Function, cx: &Context<'_>) {
    if func.layout.len() == 1 {
        return;
    }
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    let mut entries = vec![0; func.block_count()];
    cfg.order().iter().for_each(|&block| entries[block.index()] = cfg.incoming(block).len());
    let (mut converted, wants_small) = (0, cx.level(func) < OptLevel::O2);
    let mut spare = Spare::default();
    for &head in cfg.order().iter().rev() {
        while let Some(arms) = find_arms(func, head, &entries, wants_small)
            && pays(func, head, &arms, wants_small)
        {
            convert(func, head, &arms, &mut spare);
            converted += 1;
            let join = arms[0].exit.target;
            arms.iter().filter_map(|arm| arm.block).for_each(|block| entries[block.index()] = 0);
            entries[join.index()] -= 1;
            // A long join cannot be part of an arm, and moving it again and again would be quadratic.
            if entries[join.index()] == 1 && func[join].insts.len() <= LONGEST_ARM {
                merge_join(func, head, join);
                entries[join.index()] = 0;
            }
        }
    }
    let entry = func.entry();
    func.layout.retain(|&block| block == entry || entries[block.index()] > 0);
    cx.count("if-convert.branches", converted);
}

/// One way from a branch to its join.
struct Arm {
    /// The block on the way, if there is one.
    block: Option<Block>,
    /// The edge into the join.
    exit: Edge,
    /// Its last access, if that is a store which merges with the other arm's.
    merged: Option<Inst>,
    /// The other accesses that must not happen unless it is taken.
    redirected: SmallVec<[Inst; 2]>,
}

impl Arm {
    fn insts<'f>(&self, func: &'f Function) -> &'f [Inst] {
        self.block.map_or(&[], |block| &func[block].insts[..func[block].insts.len() - 1])
    }
}

fn find_arms(func: &Function, head: Block, entries: &[usize], wants_small: bool) -> Option<[Arm; 2]> {
    let [first, second] = func[head].edges[..] else { return None };
    if func[func.terminator(head)].opcode != op::G_BRCOND {
        return None;
    }
    let mut arms = [first, second].map(|edge| {
        let is_private = |&block: &Block| {
            entries[block.index()] == 1 && func[block].params.is_empty() && jump_target(func, block).is_some()
        };
        let block = Some(edge.target).filter(is_private);
        let exit = block.map_or(edge, |block| func[block].edges[0]);
        Arm { block, exit, merged: None, redirected: SmallVec::new() }
    });
    let join = arms[0].exit.target;
    if join != arms[1].exit.target || arms.iter().any(|arm| arm.insts(func).len() > LONGEST_ARM) {
        return None;
    }
    let last_effect = |arm: &Arm| arm.insts(func).iter().copied().rfind(|&inst| !func.is_pure(inst));
    if let [Some(a), Some(b)] = arms.each_ref().map(last_effect)
        && can_merge_stores(func, [a, b])
    {
        (arms[0].merged, arms[1].merged) = (Some(a), Some(b));
    }
    // The spare word may cost a frame, which is repaid if a loop becomes one block.
    let is_whole_loop = || {
        join == head
            || entries[join.index()] == 2
                && func[join].edges.len() == 2
                && func.successors(join).any(|next| next == head)
    };
    for arm in &mut arms {
        for &inst in arm.insts(func) {
            if Some(inst) == arm.merged || can_speculate(func, inst, head) {
                continue;
            }
            if wants_small || !is_whole_loop() || !can_redirect(func, inst) {
                return None;
            }
            arm.redirected.push(inst);
        }
    }
    Some(arms)
}

/// The two values of each parameter of the join.
fn choices<'f>(func: &'f Function, arms: &[Arm; 2]) -> impl Iterator<Item = (VReg, VReg)> + use<'f> {
    let pairs = func[arms[0].exit.args].iter().zip(&func[arms[1].exit.args]);
    pairs.map(|(a, b)| (func.resolve(a.reg()), func.resolve(b.reg())))
}

fn is_undefined(func: &Function, value: VReg) -> bool {
    func.constant(value) == Some(Constant::Undef)
}

fn pays(func: &Function, head: Block, arms: &[Arm; 2], wants_small: bool) -> bool {
    let mut work = arms.each_ref().map(|arm| Work::of(func, arm.insts(func)));
    let mut selects = 0.0;
    for (a, b) in
        choices(func, arms).filter(|&(a, b)| a != b && !is_undefined(func, a) && !is_undefined(func, b))
    {
        let has_zero = func.as_int(a) == Some(0) || func.as_int(b) == Some(0);
        selects += if has_zero { 1.0 } else { 1.25 };
        for (value, work) in [a, b].into_iter().zip(&mut work) {
            work.operations += f32::from(func.is_constant(value) && func.as_int(value) != Some(0));
        }
    }
    if let [Some(a), Some(b)] = arms.each_ref().map(|arm| arm.merged) {
        let differs =
            |&index: &usize| func.resolve(func.input(a, index)) != func.resolve(func.input(b, index));
        // One of the two stores goes.
        selects += 1.25 * (0..2).filter(differs).count() as f32 - 1.0;
    }
    if wants_small {
        return selects <= 2.5;
    }
    let taken = func[head].edges[0].probability;
    let rarer = taken.min(1.0 - taken);
    let is_certain = func[head].weighted || rarer < 0.05;
    let misses = if is_certain { rarer } else { rarer.max(LEAST_GUESSED_MISSES) };
    let branching = BRANCH_CYCLES
        + misses * func.target.mispredict_penalty as f32
        + taken * work[0].cycles(func)
        + (1.0 - taken) * work[1].cycles(func);
    let redirected = (arms[0].redirected.len() + arms[1].redirected.len()) as f32;
    let operations = work[0].operations + work[1].operations + selects + redirected;
    // The arms no longer wait for the test, which makes up for the cycle of the selects.
    Work { operations, depth: work[0].depth.max(work[1].depth) }.cycles(func) <= branching
}

/// A rough measure of straight-line code.
struct Work {
    operations: f32,
    /// The cycles of its longest chain.
    depth: f32,
}

impl Work {
    fn of(func: &Function, insts: &[Inst]) -> Self {
        let (mut work, costs) = (Self { operations: 0.0, depth: 0.0 }, &func.target.costs);
        let mut ready = [0.0f32; LONGEST_ARM];
        for (position, &inst) in insts.iter().enumerate() {
            let (operations, latency) = match func[inst].opcode {
                op::COPY | op::G_BITCAST | op::G_FREEZE | op::G_ASSERT_ZEXT | op::G_ASSERT_SEXT => (0.0, 0.0),
                op::G_LOAD | op::G_ZEXTLOAD | op::G_SEXTLOAD => (1.0, costs.load_latency as f32),
                _ => (f32::from(func.desc(inst).operations), f32::from(func.desc(inst).latency.max(1))),
            };
            let producers = func.inputs(inst).filter_map(|input| func.def_inst(func.resolve(input)));
            let earlier = producers
                .filter_map(|producer| insts[..position].iter().position(|&other| other == producer));
            ready[position] = earlier.map(|index| ready[index]).fold(0.0, f32::max) + latency;
            let is_wide = |&input: &VReg| {
                func.is_constant(input) && func.as_int(input).is_none_or(|n| !costs.fits_add(n))
            };
            work.operations += operations + func.inputs(inst).filter(is_wide).count() as f32;
            work.depth = work.depth.max(ready[position]);
        }
        work
    }

    fn cycles(&self, func: &Function) -> f32 {
        self.depth.max(self.operations / f32::from(func.target.costs.operations_per_cycle))
    }
}

fn convert(func: &mut Function, head: Block, arms: &[Arm; 2], spare: &mut Spare) {
    let test = func.input(func.terminator(head), 0);
    let pairs: SmallVec<[(VReg, VReg); 8]> = choices(func, arms).collect();
    let args: SmallVec<[Operand; 8]> = Builder::before_terminator(func, head, |builder| {
        for (arm, sense) in arms.iter().zip([true, false]) {
            for position in 0..arm.insts(builder).len() {
                let inst = arm.insts(builder)[position];
                if arm.merged != Some(inst) {
                    builder.forget_lead(inst);
                }
                if arm.redirected.contains(&inst) {
                    spare.redirect(builder, inst, test, sense);
                } else if arm.merged != Some(inst) {
                    builder.append(head, inst);
                }
            }
        }
        if let [Some(a), Some(b)] = arms.each_ref().map(|arm| arm.merged) {
            merge_stores(builder, test, [a, b]);
        }
        let select = |(a, b)| match () {
            () if a == b || is_undefined(builder, b) => a,
            () if is_undefined(builder, a) => b,
            () => builder.select(test, a, b),
        };
        pairs.into_iter().map(select).map(Operand::Reg).collect()
    });
    keep_edge(func, head, 0);
    func[head].edges[0] = Edge { target: arms[0].exit.target, args: func.new_list(args), probability: 1.0 };
}

fn merge_join(func: &mut Function, head: Block, join: Block) {
    let args = func[head].edges[0].args;
    for (position, param) in std::mem::take(&mut func[join].params).into_iter().enumerate() {
        let value = readable(func, func[args][position].reg()).expect("a legal parameter is a scalar");
        func.replace(param, value);
    }
    absorb(func, head, join);
}
