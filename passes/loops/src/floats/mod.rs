//! Does the common cases of `float` arithmetic in line, in the hottest loops of a target that has no hardware for it.
//!
//! ```text
//! block:  a run of operations on integers, with no branch; if any value was unusual, go to slow
//! slow:   the run as it was, which will call the helpers
//! join:   what needs the results
//! ```
//!
//! The operations of a run overlap, and pass their results on without packing them.

mod arithmetic;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_mir::*;

use self::arithmetic::{Arithmetic, Unpacked};
use crate::nest::{Nest, may_have_cycle};

const OPERATIONS: PassOption =
    PassOption::number("operations", 96, (0, 1000), "The most operations of a function to do in line");
/// The options of [`inline_floats`].
pub const FLOAT_OPTIONS: &[PassOption] = &[OPERATIONS];

/// The most at `-O2` for loops that no profile shows to be hot. It covers a dot product, a filter or a butterfly.
const MOST_GUESSED: usize = 12;
/// The inputs of a run stay in registers to its end.
const LONGEST_RUN: usize = 10;
/// The instructions that may wait for the results of a run.
const MOST_WAITING: usize = 16;
/// The runs in a call of its function that a block needs.
const LEAST_FREQUENCY: f32 = 2.0;
const UNUSUAL_PROBABILITY: f32 = 0.01;

/// Expands additions, subtractions and multiplications. Each takes about forty instructions, so below `-O3`
/// it takes a profile to get more than a few.
pub fn inline_floats(func: &mut Function, cx: &Context<'_>) {
    let level = cx.level(func);
    if level < OptLevel::O2
        || func.stage != Stage::Generic
        || !may_have_cycle(func)
        || !func.all_insts().any(|inst| is_product(func, inst))
    {
        return;
    }
    let nest = Nest::compute(func);
    let is_hot = |&block: &Block| {
        nest.loops
            .innermost(block)
            .is_some_and(|inner| func[block].weighted || nest.loops.is_innermost(inner))
            && nest.frequencies[block] >= LEAST_FREQUENCY
    };
    let mut blocks: Vec<Block> = nest.cfg.order().iter().copied().filter(is_hot).collect();
    blocks.sort_by(|&a, &b| nest.frequencies[b].total_cmp(&nest.frequencies[a]));
    let (uses, mut inlined) = (UseCounts::compute(func), 0);
    for block in blocks {
        let count = func[block].insts.iter().filter(|&&inst| is_arithmetic(func, inst)).count();
        let is_guessed = level < OptLevel::O3 && !func[block].weighted;
        let most = (OPERATIONS.get(cx) as usize).min(if is_guessed { MOST_GUESSED } else { usize::MAX });
        // Sums alone are no quicker than the helper, which branches past what it does not need.
        if inlined + count <= most && func[block].insts.iter().any(|&inst| is_product(func, inst)) {
            func.remark(func.terminator(block), format_args!("did {count} operations on floats in line"));
            expand_block(func, block, &uses);
            inlined += count;
        }
    }
    cx.count("inline-floats.operations", inlined);
}

fn is_arithmetic(func: &Function, inst: Inst) -> bool {
    matches!(func[inst].opcode, op::G_FADD | op::G_FSUB | op::G_FMUL)
        && func.ty(func.result(inst)) == Type::S32
}

fn is_product(func: &Function, inst: Inst) -> bool {
    func[inst].opcode == op::G_FMUL && is_arithmetic(func, inst)
}

/// Operations that are done together, and the other instructions that must follow them.
#[derive(Default)]
struct Run {
    operations: SmallVec<[Inst; LONGEST_RUN]>,
    waiting: SmallVec<[Inst; MOST_WAITING]>,
}

fn expand_block(func: &mut Function, block: Block, uses: &UseCounts) {
    let (mut insts, mut run) = (Vec::new(), Run::default());
    func.take_insts(block, &mut insts);
    let (edges, weighted) = (std::mem::take(&mut func[block].edges), func[block].weighted);
    let b = &mut Builder::new(func, block);
    for &inst in &insts {
        let reads = |b: &Builder<'_>, sources: &[Inst]| {
            b.inputs(inst).any(|input| b.def_inst(input).is_some_and(|source| sources.contains(&source)))
        };
        let joins = is_arithmetic(b, inst) || b[inst].opcode == op::G_FNEG && reads(b, &run.operations);
        let is_movable = b.is_pure(inst)
            || crate::address_of(b, inst).is_some()
                && b.access(inst).is_some_and(|access| !access.is_ordered());
        if !is_movable
            || run.waiting.len() == MOST_WAITING
            || joins && (run.operations.len() == LONGEST_RUN || reads(b, &run.waiting))
        {
            std::mem::take(&mut run).finish(b, uses);
        }
        if joins {
            run.operations.push(inst);
        } else if reads(b, &run.operations)
            || reads(b, &run.waiting)
            || b.access(inst).is_some()
                && run
                    .waiting
                    .iter()
                    .any(|&earlier| b.access(earlier).is_some() && crate::must_keep_order(b, earlier, inst))
        {
            run.waiting.push(inst);
        } else {
            b.func.append(b.block, inst);
        }
    }
    let last = b.block;
    (func[last].edges, func[last].weighted) = (edges, weighted);
}

impl Run {
    /// Appends the run in both its forms and then what waits for it, and leaves `b` after that.
    fn finish(self, b: &mut Builder<'_>, uses: &UseCounts) {
        let Some(&first) = self.operations.first() else { return };
        let reads_within = |value: VReg| {
            self.operations.iter().flat_map(|&inst| b.inputs(inst)).filter(|&input| input == value).count()
        };
        let results = self.operations.iter().map(|&inst| b.result(inst));
        let needed: SmallVec<[VReg; LONGEST_RUN]> =
            results.filter(|&value| uses[value] as usize > reads_within(value)).collect();

        b.work_on(first);
        let (mut arithmetic, mut unpacked) = (Arithmetic::new(b), FxHashMap::<VReg, Unpacked>::default());
        for &inst in &self.operations {
            arithmetic.b.work_on(inst);
            let (opcode, result) = (arithmetic.b[inst].opcode, arithmetic.b.result(inst));
            let inputs: SmallVec<[VReg; 2]> = arithmetic.b.inputs(inst).collect();
            let inputs: SmallVec<[Unpacked; 2]> = inputs
                .into_iter()
                .map(|input| *unpacked.entry(input).or_insert_with(|| arithmetic.unpack(input)))
                .collect();
            let value = match opcode {
                op::G_FNEG => arithmetic.negate(inputs[0]),
                op::G_FMUL => arithmetic.multiply(inputs[0], inputs[1]),
                _ => arithmetic.add(inputs[0], inputs[1], opcode == op::G_FSUB),
            };
            unpacked.insert(result, value);
        }
        let quick: SmallVec<[VReg; LONGEST_RUN]> =
            needed.iter().map(|value| arithmetic.pack(unpacked[value])).collect();
        let is_unusual = arithmetic.is_unusual();

        let (start, slow, join) = (b.block, b.new_block(), b.new_block());
        b.branch(is_unusual, UNUSUAL_PROBABILITY, (slow, &[]), (join, &quick));
        (b[start].weighted, b[join].hints) = (true, b[start].hints);
        b.block = slow;
        let mut copier = crate::body::Copier::default();
        copier.copy(b, &self.operations);
        b.jump(join, &copier.all(&needed));
        b.block = join;
        needed.iter().for_each(|&value| b.attach_param(join, value));
        self.waiting.iter().for_each(|&inst| b.func.append(join, inst));
    }
}
