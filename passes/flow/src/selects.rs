//! Turns selections into branches, for a target that has no conditional move.
//!
//! Needs legal SSA form and keeps it. Neighbouring selections on one test share a branch, and those that
//! an operation or two on the test can do need none.

use smallvec::SmallVec;
use tilec_mir::{Builder, Context, Function, Inst, OptLevel, Predicate, UseCounts, VReg, op};

use crate::split::is_boolean;

/// How many operations deep a value is examined, to see that it is 0 or 1.
const BOOLEAN_DEPTH: u32 = 3;

/// A result, and what it is if the test holds and if not.
struct Choice {
    result: VReg,
    sides: [VReg; 2],
}

/// Replaces every `G_SELECT`, minimum and maximum.
pub fn lower_selects(func: &mut Function, cx: &Context<'_>) {
    let (mut insts, mut uses, mut branches) = (Vec::new(), None, 0);
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if !func[block].insts.iter().any(|&inst| is_choice(func, inst)) {
            continue;
        }
        let uses =
            (cx.options.level > OptLevel::O0).then(|| &*uses.get_or_insert_with(|| UseCounts::compute(func)));
        func.take_insts(block, &mut insts);
        let (edges, weighted) = (std::mem::take(&mut func[block].edges), func[block].weighted);
        let (b, mut rest) = (&mut Builder::new(func, block), &insts[..]);
        while let Some(&inst) = rest.split_off_first() {
            if !is_choice(b, inst) {
                b.func.append(b.block, inst);
                continue;
            }
            b.work_on(inst);
            let (test, first) = choice_of(b, inst);
            if let Some(value) = as_arithmetic(b, test, first.sides) {
                b.replace(first.result, value);
                continue;
            }
            let mut choices: SmallVec<[Choice; 4]> = smallvec::smallvec![first];
            while b[rest[0]].opcode == op::G_SELECT
                && b.input(rest[0], 0) == test
                && choices.len() < choices.inline_size()
                && b.inputs(rest[0]).all(|input| choices.iter().all(|earlier| earlier.result != input))
            {
                choices.push(choice_of(b, rest[0]).1);
                rest = &rest[1..];
            }
            branch(b, test, &choices, uses);
            branches += 1;
        }
        let last = b.block;
        (func[last].edges, func[last].weighted) = (edges, weighted);
    }
    func.end_origin();
    cx.count("lower-selects.branches", branches);
}

fn is_choice(func: &Function, inst: Inst) -> bool {
    matches!(func[inst].opcode, op::G_SELECT | op::G_SMIN | op::G_SMAX | op::G_UMIN | op::G_UMAX)
}

/// The test that `inst` makes, which is built if it is a minimum or a maximum.
fn choice_of(b: &mut Builder<'_>, inst: Inst) -> (VReg, Choice) {
    let (result, first, second) = (b.result(inst), b.input(inst, 0), b.input(inst, 1));
    let test = match b[inst].opcode {
        op::G_SELECT => return (first, Choice { result, sides: [second, b.input(inst, 2)] }),
        op::G_SMIN => Predicate::Slt,
        op::G_SMAX => Predicate::Sgt,
        op::G_UMIN => Predicate::Ult,
        _ => Predicate::Ugt,
    };
    (b.compare(test, first, second), Choice { result, sides: [first, second] })
}

fn as_arithmetic(b: &mut Builder<'_>, test: VReg, [yes, no]: [VReg; 2]) -> Option<VReg> {
    let is_bit = |b: &Builder<'_>, value| is_boolean(b, b.resolve(value), BOOLEAN_DEPTH);
    if b.ty(yes) != b.word_type() || !is_bit(b, test) {
        return None;
    }
    let (opcode, is_inverted, other) = match (b.as_int(yes), b.as_int(no)) {
        (Some(yes), Some(number)) if yes.wrapping_sub(number) == 1 => return Some(b.offset(test, number)),
        (Some(yes), Some(number)) if number.wrapping_sub(yes) == 1 => {
            return Some(b.binary(op::G_SUB, no, test));
        }
        (Some(yes @ 1..), Some(0)) if yes.count_ones() == 1 => {
            return Some(b.binary_int(op::G_SHL, test, yes.ilog2().into()));
        }
        (Some(1), None) => (op::G_OR, false, no),
        (Some(0), None) => (op::G_AND, true, no),
        (None, Some(0)) => (op::G_AND, false, yes),
        (None, Some(1)) => (op::G_OR, true, yes),
        _ => return None,
    };
    // Only a comparison is sure to be 0 or 1 even where it is poison and not chosen.
    b.def_with(b.resolve(other), op::G_ICMP).or(b.def_with(b.resolve(other), op::G_FCMP))?;
    let test = if is_inverted { b.binary_int(op::G_XOR, test, 1) } else { test };
    Some(b.binary(opcode, test, other))
}

/// Ends the block with a branch around one arm, and goes on where the two ways meet.
fn branch(b: &mut Builder<'_>, test: VReg, choices: &[Choice], uses: Option<&UseCounts>) {
    // The arm is best for the side that has work to put there: a value of its own, or a constant.
    let work = |side: usize| -> u32 {
        let of_value = |value: VReg| match b.def_inst(value) {
            Some(inst)
                if uses.is_some_and(|uses| uses[value] == 1)
                    && b.is_pure(inst)
                    && b.block_of(inst) == Some(b.block) =>
            {
                2
            }
            _ => u32::from(b.is_constant(value)),
        };
        choices.iter().map(|choice| of_value(choice.sides[side])).sum()
    };
    let side = usize::from(work(1) >= work(0));
    let args =
        [0, 1].map(|side| choices.iter().map(|choice| choice.sides[side]).collect::<SmallVec<[VReg; 4]>>());
    let (arm, join) = (b.new_block(), b.new_block());
    let (through, past) = ((arm, &[][..]), (join, &args[1 - side][..]));
    if side == 0 {
        b.branch(test, 0.5, through, past)
    } else {
        b.branch(test, 0.5, past, through)
    }
    b.block = arm;
    b.jump(join, &args[side]);
    choices.iter().for_each(|choice| b.attach_param(join, choice.result));
    b.block = join;
}
