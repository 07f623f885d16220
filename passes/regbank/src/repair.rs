//! Picks the cheapest mapping of each instruction, and copies the operands that are in other banks.

use smallvec::SmallVec;
use tilec_mir::{Bank, BankMapping, Block, Builder, Function, Inst, Operand, VReg, op};

use crate::involved::Involved;
use crate::needs::{Need, bank_at, copy_cost, needs, only_bank};

/// Returns the number of copies.
pub(crate) fn add_copies(func: &mut Function, involved: &Involved) -> usize {
    let (mut insts, before) = (Vec::new(), func.inst_count());
    let mut pending = involved.insts.iter().peekable();
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        if pending.peek().is_some_and(|next| next.0 == block) {
            func.take_insts(block, &mut insts);
            for &inst in &insts {
                if pending.next_if(|next| next.1 == inst).is_some() {
                    func.work_on(inst);
                    repair(&mut Builder::new(func, block), inst);
                } else {
                    func.append(block, inst);
                }
            }
        }
        for index in 0..func[block].edges.len() {
            if !func[block].edges[index].args.is_empty() {
                repair_edge(func, block, index);
            }
        }
    }
    func.end_origin();
    func.inst_count() - before
}

/// Appends `inst`, with the copies around it.
fn repair(b: &mut Builder<'_>, inst: Inst) {
    let operands: SmallVec<[(usize, VReg, Need); 8]> = needs(b, inst).collect();
    let def_count = b.defs(inst).len();
    let cost = |mapping: &BankMapping| {
        let of_operand = |&(_, value, need): &(usize, VReg, Need)| match need {
            Need::Chosen(index) => {
                copy_cost(b.target, b.ty(value), natural_bank(b, value), bank_at(mapping.banks, index))
            }
            Need::In(_) => 0.0,
        };
        // A constant is made in any bank, so it only breaks a tie.
        let weight = |&(_, value, _): &(usize, VReg, Need)| if b.is_constant(value) { 0.01 } else { 1.0 };
        mapping.cost as f32 + operands.iter().map(|each| weight(each) * of_operand(each)).sum::<f32>()
    };
    let mapping = b.target.mappings(b[inst].opcode).min_by(|a, b| cost(a).total_cmp(&cost(b)));
    let mut results = SmallVec::<[(VReg, VReg); 2]>::new();
    for &(position, value, need) in &operands {
        let bank = match (need, mapping) {
            (Need::In(bank), _) => bank,
            (Need::Chosen(index), Some(mapping)) => bank_at(mapping.banks, index),
            // A `COPY`, which takes a constant in the bank of its result.
            (Need::Chosen(_), None) => b.bank(if b.is_constant(value) { operands[0].1 } else { value }),
        };
        if b.bank(value) == bank {
            continue;
        } else if position < def_count {
            let made = new_vreg_in(b, bank, value);
            b.set_result(inst, position, made);
            results.push((value, made));
        } else {
            let moved = move_to(b, bank, value);
            *b.operands_mut(inst)[position].vreg_mut().expect("it is a register") = moved;
        }
    }
    b.func.append(b.block, inst);
    for (value, made) in results {
        b.inst(op::COPY, &[value.into()], &[made.into()]);
    }
}

fn repair_edge(func: &mut Function, mut block: Block, mut index: usize) {
    let edge = func[block].edges[index];
    for position in 0..edge.args.len() {
        let (arg, bank) = (func[edge.args][position].reg(), func.bank(func[edge.target].params[position]));
        if func.bank(arg) != bank {
            if func.def_inst(arg) == Some(func.terminator(block)) {
                (block, index) = (func.split_edge(block, index), 0);
            }
            let moved = Builder::before_terminator(func, block, |b| move_to(b, bank, arg));
            func[edge.args][position] = Operand::Reg(moved);
        }
    }
}

/// Where `value` is, or for a constant, where it is cheapest.
fn natural_bank(func: &Function, value: VReg) -> Bank {
    only_bank(func.target, func.ty(value)).unwrap_or(func.bank(value))
}

fn new_vreg_in(func: &mut Function, bank: Bank, model: VReg) -> VReg {
    let value = func.new_vreg(func.ty(model));
    func.set_bank(value, bank);
    value
}

/// A register of `bank` that holds `value`.
fn move_to(b: &mut Builder<'_>, bank: Bank, value: VReg) -> VReg {
    if let Some(constant) = b.constant(value) {
        let ty = b.ty(value);
        return b.make_constant_in(bank, ty, constant);
    }
    let copy = new_vreg_in(b, bank, value);
    b.inst(op::COPY, &[copy.into()], &[value.into()]);
    copy
}
