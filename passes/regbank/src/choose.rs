//! Gives each group of values the bank where the copies for its instructions cost least.

use tilec_mir::{Bank, Cfg, Context, EntityRef, Frequencies, Function, Loops, OptLevel, Traits, VReg};

use crate::involved::Involved;
use crate::needs::{Need, copy_cost, needs, only_bank};

pub(crate) fn choose_banks(func: &mut Function, cx: &Context<'_>, involved: &Involved) {
    let (groups, target) = (&involved.groups, func.target);
    let frequencies = (cx.level(func) > OptLevel::O0).then(|| {
        let cfg = Cfg::compute(func);
        Frequencies::compute(func, &cfg, &Loops::compute(func, &cfg))
    });
    // For the leader of each group, the cost of each bank.
    let mut costs = vec![0.0f32; func.vreg_count() * target.banks.len()];
    let place = |value: VReg, bank: Bank| groups[value.index()] as usize * target.banks.len() + bank.index();
    let mut values = involved.params.clone();
    for &(block, inst) in &involved.insts {
        let weight = frequencies.as_ref().map_or(1.0, |frequencies| frequencies[block].max(f32::EPSILON));
        let is_terminator = func.desc(inst).traits.intersects(Traits::TERMINATOR);
        values.extend(func.results(inst));
        for (position, value, need) in needs(func, inst).filter(|&(_, value, _)| !func.is_constant(value)) {
            let Need::In(needed) = need else { continue };
            for bank in target.value_banks().filter(|&bank| bank != needed) {
                costs[place(value, bank)] += match position < func.defs(inst).len() {
                    // No copy can follow a terminator.
                    true if is_terminator => f32::INFINITY,
                    true => weight * copy_cost(target, func.ty(value), needed, bank),
                    false => weight * copy_cost(target, func.ty(value), bank, needed),
                };
            }
        }
    }
    for value in values {
        let cheapest = || {
            target.value_banks().min_by(|&a, &b| costs[place(value, a)].total_cmp(&costs[place(value, b)]))
        };
        func.set_bank(value, only_bank(target, func.ty(value)).or_else(cheapest).unwrap_or_default());
    }
}
