//! Gives constants a place: outside the loops that use them, and once for all the uses it dominates.
//!
//! A placed constant is a `COPY`, which the allocator repeats rather than spills, so being eager
//! here costs no memory traffic. Arguments of calls and edges stay as they are: a constant goes
//! straight into the register that they need.

use tilec_mir::{
    Bank, Block, Cfg, Constant, Context, Dominators, Frequencies, Function, Inst, Loops, Operand,
    SecondaryMap, VReg, op, side_table,
};

/// The most loops that a constant is taken out of.
const LEVELS: usize = 4;

/// Runs the pass.
pub fn place_constants(func: &mut Function, cx: &Context<'_>) {
    let cfg = Cfg::compute(func);
    let dominators = Dominators::compute(func, &cfg);
    let loops = Loops::compute(func, &cfg);
    let frequencies = (!loops.is_empty()).then(|| Frequencies::compute(func, &cfg, &loops));
    let mut uses: SecondaryMap<VReg, u8> = side_table(func.vreg_count());
    // For each block, the first instruction that needs a constant in a register.
    let mut firsts: SecondaryMap<Block, Option<Inst>> = side_table(func.block_count());
    for &block in cfg.order() {
        for &inst in func[block].insts.iter().rev().filter(|&&inst| func[inst].opcode.is_target()) {
            for constant in func.inputs(inst).filter(|&input| func.is_constant(input)) {
                (uses[constant], firsts[block]) = (uses[constant].saturating_add(1), Some(inst));
            }
        }
    }
    let mut placed: SecondaryMap<VReg, Option<(VReg, Block)>> = side_table(func.vreg_count());
    let (mut insts, mut hoisted) = (Vec::new(), 0);
    for &block in dominators.preorder() {
        let Some(first) = firsts[block] else { continue };
        let home = frequencies
            .as_ref()
            .map_or(block, |frequencies| rarest_dominator(block, &dominators, &loops, frequencies));
        func.take_insts_from(block, &mut insts, |_, inst| inst == first);
        for &inst in &insts {
            let inputs = if func[inst].opcode.is_target() { func.uses(inst).len() } else { 0 };
            for index in 0..inputs {
                let Operand::Reg(constant) = func.uses(inst)[index] else { continue };
                let is_free = func.as_int(constant) == Some(0) && func.bank(constant) == Bank::DEFAULT;
                if is_free || matches!(func.constant(constant), None | Some(Constant::Undef)) {
                    continue;
                }
                let value = match placed[constant] {
                    Some((value, at)) if dominators.dominates(at, block) => value,
                    _ if home == block && uses[constant] == 1 => continue,
                    _ => {
                        let value = func.new_vreg_like(constant);
                        let copy = func.new_inst(op::COPY, &[value.into()], &[constant.into()]);
                        if home == block {
                            func.append(block, copy);
                        } else {
                            func.insert_before_terminator(home, copy);
                            hoisted += 1;
                        }
                        placed[constant] = Some((value, home));
                        value
                    }
                };
                func.uses_mut(inst)[index] = value.into();
            }
            func.append(block, inst);
        }
    }
    cx.count("place-constants.hoisted", hoisted);
}

/// Of `block` and the blocks just before the loops around it, the one that runs least often.
fn rarest_dominator(
    block: Block,
    dominators: &Dominators,
    loops: &Loops,
    frequencies: &Frequencies,
) -> Block {
    let around = std::iter::successors(loops.innermost(block), |&inner| loops.parent(inner)).take(LEVELS);
    let before = around.filter_map(|each| dominators.parent(loops.header(each)));
    before.fold(block, |best, outside| if frequencies[outside] < frequencies[best] { outside } else { best })
}
