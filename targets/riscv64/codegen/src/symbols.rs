//! Lets a load or store name its variable, where an address was made for it alone. That saves an `addi`.

use tilec_mir::{Bank, Cfg, Context, Function, Inst, LiveRegisters, Opcode, Operand, RegSet};

use crate::TARGET;
use crate::constants::named;
use crate::opcodes::*;

/// Each access, with its form that names a symbol.
#[rustfmt::skip]
const FORMS: [(Opcode, Opcode); 15] = [
    (LB, LB_AT), (LBU, LBU_AT), (LH, LH_AT), (LHU, LHU_AT), (LW, LW_AT), (LWU, LWU_AT), (LD, LD_AT),
    (FLW, FLW_AT), (FLD, FLD_AT), (SB, SB_AT), (SH, SH_AT), (SW, SW_AT), (SD, SD_AT), (FSW, FSW_AT), (FSD, FSD_AT),
];

/// Runs the pass.
pub fn fold_symbols(func: &mut Function, cx: &Context<'_>) {
    let (mut liveness, mut insts, mut folded) = (None, Vec::new(), 0);
    for position in 0..func.layout.len() {
        let block = func.layout[position];
        let may_fold = |pair: &[Inst]| func[pair[0]].opcode == LLA && func.desc(pair[1]).address.is_some();
        if !func[block].insts.windows(2).any(may_fold) {
            continue;
        }
        let liveness = liveness.get_or_insert_with(|| LiveRegisters::compute(func, &Cfg::compute(func)));
        let mut live = liveness.after(func, block);
        func.take_insts(block, &mut insts);
        while let Some(inst) = insts.pop() {
            if insts.pop_if(|&mut before| fold(func, before, inst, live).is_some()).is_some() {
                folded += 1;
            }
            let (reads, writes, destroys) = func.register_effects(inst);
            live = (live - writes - destroys) | reads;
            func.append(block, inst);
        }
        func.insts_mut(block).reverse();
    }
    cx.count("fold-symbols.accesses", folded);
}

/// Makes `access` do the work of `address` too, if nothing in `live` after it needs that.
fn fold(func: &mut Function, address: Inst, access: Inst, live: RegSet) -> Option<()> {
    let (LLA, &[Operand::Phys(upper), Operand::Relocation(symbol)]) =
        (func[address].opcode, func.operands(address))
    else {
        return None;
    };
    let &(_, form) = FORMS.iter().find(|forms| forms.0 == func[access].opcode)?;
    let &[Operand::Phys(value), Operand::Phys(base), Operand::Imm(offset)] = func.operands(access) else {
        return None;
    };
    let is_store = func.defs(access).is_empty();
    if base != upper || if value == upper { is_store } else { live.contains(upper) } {
        return None;
    }
    let symbol = named(func, func.relocations[symbol].value.offset_by(offset)?);
    match (is_store, TARGET.bank_of(value)) {
        (true, _) => func.rewrite(access, form, &[upper.into()], &[value.into(), symbol]),
        (false, Bank::DEFAULT) => func.rewrite(access, form, &[value.into()], &[symbol]),
        (false, _) => func.rewrite(access, form, &[value.into(), upper.into()], &[symbol]),
    }
    Some(())
}
