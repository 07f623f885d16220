//! Turns a branch on two joined conditions into two branches.
//!
//! Needs legal SSA form and keeps it. Joining costs an operation and a cycle between the later test
//! and the branch, while a branch that goes the way of its hint costs only a slot. It runs late,
//! because the loop passes prefer fewer blocks.

use tilec_mir::{Block, Builder, Context, Edge, Function, Operand, Predicate, UseCounts, VReg, op};

/// The most branches that one becomes.
const MOST_BRANCHES: usize = 4;

/// Splits the branches that probably need both of their conditions, so that no hint gets worse.
pub fn split_branches(func: &mut Function, cx: &Context<'_>) {
    let mut counts = None;
    let (mut splits, mut pending) = (0, Vec::new());
    for position in 0..func.layout.len() {
        let origin = func.layout[position];
        pending.clear();
        pending.push(origin);
        let mut branches = 1;
        while let Some(block) = pending.pop().filter(|_| branches < MOST_BRANCHES) {
            let Some(joint) = Joint::find(func, block).filter(|joint| joint.pays(func, block)) else {
                continue;
            };
            // A condition from an earlier block may have been joined outside a loop.
            let joining = func.def_inst(joint.value).filter(|&inst| func.block_of(inst) == Some(origin));
            if joining.is_some() && counts.get_or_insert_with(|| UseCounts::compute(func))[joint.value] == 1 {
                func.insts_mut(origin).retain(|&inst| Some(inst) != joining);
                pending.extend([block, joint.split(func, block)]);
                branches += 1;
            }
        }
        splits += branches - 1;
    }
    cx.count("split-branches.branches", splits);
}

/// A branch that takes edge `shortcut` if the truth of `first` is `decides`, and else tests `second`.
struct Joint {
    /// The joined condition.
    value: VReg,
    first: VReg,
    decides: bool,
    shortcut: usize,
    second: VReg,
}

impl Joint {
    fn find(func: &Function, block: Block) -> Option<Self> {
        let terminator = Some(func.terminator(block)).filter(|&inst| func[inst].opcode == op::G_BRCOND)?;
        let value = func.input(terminator, 0);
        let inst = func.def_inst(value)?;
        let inputs = || [0, 1].map(|index| func.input(inst, index));
        // A test against zero needs no instruction, so its branch can go first.
        let by_cost = |[a, b]: [VReg; 2]| if is_free(func, b) && !is_free(func, a) { [b, a] } else { [a, b] };
        let ([first, second], decides, outcome) = match func[inst].opcode {
            op::G_OR if is_boolean(func, value, 2) => (by_cost(inputs()), true, true),
            op::G_AND if is_boolean(func, value, 2) => (by_cost(inputs()), false, false),
            op::G_SELECT => {
                let [test, a, b] = [0, 1, 2].map(|index| func.input(inst, index));
                match (func.as_int(a), func.as_int(b)) {
                    (Some(number), None) => ([test, b], true, number != 0),
                    (None, Some(number)) => ([test, a], false, number != 0),
                    _ => return None,
                }
            }
            _ => return None,
        };
        let is_variable = !func.is_constant(first) && !func.is_constant(second);
        is_variable.then_some(Self { value, first, decides, shortcut: usize::from(!outcome), second })
    }

    fn pays(&self, func: &Function, block: Block) -> bool {
        // A branch that compares takes the place of a comparison, so two of them are never more work.
        func.target.costs.branches_compare || func[block].edges[self.shortcut].probability < 0.5
    }

    /// Returns the block of the second branch.
    fn split(&self, func: &mut Function, block: Block) -> Block {
        // The two branches share the copies that arguments may need.
        if !func[block].edges[self.shortcut].args.is_empty() {
            func.split_edge(block, self.shortcut);
        }
        let (rest, mut edges) = (func.new_block(), func[block].edges.clone());
        let early = Edge { probability: edges[self.shortcut].probability / 2.0, ..edges[self.shortcut] };
        let onward = Edge { target: rest, probability: 1.0 - early.probability, ..early };
        edges[self.shortcut].probability = early.probability / onward.probability;
        edges[1 - self.shortcut].probability /= onward.probability;
        Builder::new(func, rest).inst(op::G_BRCOND, &[], &[self.second.into()]);
        func[rest].edges = edges;
        func[block].edges = if self.decides { [early, onward] } else { [onward, early] }.into();
        func.uses_mut(func.terminator(block))[0] = self.first.into();
        rest
    }
}

/// Whether `value` is 0 or 1, looking through `depth` operations.
pub(crate) fn is_boolean(func: &Function, value: VReg, depth: u32) -> bool {
    let Some(inst) = func.def_inst(value) else { return matches!(func.as_int(value), Some(0 | 1)) };
    let all_from = |first: usize| {
        depth > 0 && func.inputs(inst).skip(first).all(|input| is_boolean(func, input, depth - 1))
    };
    match func[inst].opcode {
        op::G_ICMP | op::G_FCMP => true,
        op::G_AND | op::G_OR | op::G_XOR => all_from(0),
        op::G_SELECT => all_from(1),
        _ => false,
    }
}

/// Whether a branch can test `value` without an instruction to compute it.
fn is_free(func: &Function, value: VReg) -> bool {
    let Some(compare) = func.def_with(value, op::G_ICMP) else { return false };
    let [Operand::Predicate(test), _, bound] = *func.uses(compare) else { return false };
    matches!(
        (test, func.as_int(bound.reg())),
        (_, Some(0)) | (Predicate::Slt, Some(1)) | (Predicate::Sgt, Some(-1))
    )
}
