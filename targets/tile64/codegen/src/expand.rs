//! Replaces the last generic opcodes by instructions: copies, constants, calls and returns.
//!
//! A constant stays one `COPY` until here so that the allocator can repeat it anywhere. For the same
//! reason a position-independent address finds its own base with `lnk`, and needs no register held
//! through the function.

use tilec_mir::{
    Access, AccessFlags, Builder, Constant, Context, Function, Inst, Operand, PhysReg, Relocation, op,
};

use crate::addressing::{Reach, reach};
use crate::modifier::{GOT_HA16, GOT_LO16, HA16, LO16};
use crate::opcodes::{ADDLI, AULI, ILL, JAL, JALR, JR, JRP, LNK, MF, MOVE, MOVELI, TAIL_J, TAIL_JR};
use crate::registers::{LR, ZERO};
use crate::{TARGET, sequences};

/// Runs the pass.
pub fn expand(func: &mut Function, cx: &Context<'_>) {
    let mut insts = Vec::new();
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        func.take_insts(block, &mut insts);
        let b = &mut Builder::new(func, block);
        for &inst in &insts {
            let is_indirect = |b: &Builder<'_>| b.uses(inst)[0].phys().is_some();
            b[inst].opcode = match b[inst].opcode {
                op::ENTRY => continue,
                op::COPY if !is_indirect(b) => {
                    constant(b, cx, inst);
                    continue;
                }
                op::COPY if b.defs(inst) == b.uses(inst) && !b.has_side_effects(inst) => continue,
                op::COPY => MOVE,
                op::CALL if is_indirect(b) => JALR,
                op::CALL => JAL,
                op::TAIL_CALL if is_indirect(b) => TAIL_JR,
                op::TAIL_CALL => TAIL_J,
                op::RETURN => {
                    let uses: smallvec::SmallVec<[Operand; 4]> =
                        [LR.into()].iter().chain(b.uses(inst)).copied().collect();
                    b.rewrite(inst, JRP, &[], &uses);
                    JRP
                }
                op::BR_INDIRECT => JR,
                op::FENCE => MF,
                op::TRAP => ILL,
                other => other,
            };
            b.func.append(block, inst);
        }
    }
}

fn constant(b: &mut Builder<'_>, cx: &Context<'_>, copy: Inst) {
    let destination = b.defs(copy)[0].phys().expect("registers are allocated");
    // A port or a special register must get the whole value in one write.
    let to = if TARGET.convention.allocatable.contains(destination) {
        destination
    } else {
        TARGET.convention.scratch
    };
    match b.constant(b.input(copy, 0)).expect("only constants are left in virtual registers") {
        Constant::Undef => {}
        Constant::Int(number) => sequences::add(b, to, ZERO, number as i32),
        Constant::Symbol(symbol, offset) if reach(cx, &cx.module.symbols[symbol]) == Reach::Table => {
            address(b, cx, to, Constant::OffsetTable);
            add_halves(b, to, Constant::Symbol(symbol, 0), [GOT_LO16, GOT_HA16], None);
            sequences::load(
                b,
                to,
                to,
                Access { flags: AccessFlags::INVARIANT | AccessFlags::DEREFERENCEABLE, ..Access::new(4, 4) },
            );
            sequences::add(b, to, to, offset);
        }
        other => address(b, cx, to, other),
    }
    if to != destination {
        let send = b.inst(MOVE, &[destination.into()], &[to.into()]);
        b[send].flags = b[copy].flags;
    }
}

fn address(b: &mut Builder<'_>, cx: &Context<'_>, to: PhysReg, value: Constant) {
    if cx.options.pic {
        let label = b.relocations.len() as u32;
        b.inst(LNK, &[to.into()], &[Operand::Label(label)]);
        add_halves(b, to, value, [LO16, HA16], Some(label));
    } else {
        let [low, high] = halves(b, value, [LO16, HA16], None);
        b.inst(MOVELI, &[to.into()], &[low]);
        b.inst(AULI, &[to.into()], &[to.into(), high]);
    }
}

fn add_halves(b: &mut Builder<'_>, to: PhysReg, value: Constant, modifiers: [u8; 2], base: Option<u32>) {
    let [low, high] = halves(b, value, modifiers, base);
    b.inst(ADDLI, &[to.into()], &[to.into(), low]);
    b.inst(AULI, &[to.into()], &[to.into(), high]);
}

fn halves(func: &mut Function, value: Constant, modifiers: [u8; 2], base: Option<u32>) -> [Operand; 2] {
    modifiers.map(|modifier| Operand::Relocation(func.relocations.push(Relocation { modifier, value, base })))
}
