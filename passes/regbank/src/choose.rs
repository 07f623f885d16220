//! Gives each value its bank.
//!
//! Loads, stores, selections and block parameters work in several banks. Values that those pass to each
//! other form a group, which takes the bank where the copies for its other instructions cost least.

use petgraph::unionfind::UnionFind;
use tilec_mir::{Bank, Cfg, Context, EntityRef, Frequencies, Function, Loops, OptLevel, Traits, VReg};

use crate::needs::{Need, copy_cost, needs, only_bank};

pub(crate) fn choose_banks(func: &mut Function, cx: &Context<'_>) {
    let cfg = Cfg::compute(func);
    func.remove_unreachable(&cfg);
    let (groups, target) = (groups(func), func.target);
    let frequencies = (cx.level(func) > OptLevel::O0)
        .then(|| Frequencies::compute(func, &cfg, &Loops::compute(func, &cfg)));
    // For the leader of each group, the cost of each bank.
    let mut costs = vec![0.0f32; func.vreg_count() * target.banks.len()];
    let place = |value: VReg, bank: Bank| groups[value.index()] as usize * target.banks.len() + bank.index();
    let mut values: Vec<VReg> = Vec::new();
    for &block in &func.layout {
        let weight = frequencies.as_ref().map_or(1.0, |frequencies| frequencies[block].max(f32::EPSILON));
        values.extend(&func[block].params);
        for &inst in &func[block].insts {
            let is_terminator = func.desc(inst).traits.intersects(Traits::TERMINATOR);
            values.extend(func.results(inst));
            for (position, value, need) in needs(func, inst).filter(|&(_, value, _)| !func.is_constant(value))
            {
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
    }
    for value in values {
        let cheapest = || {
            target.value_banks().min_by(|&a, &b| costs[place(value, a)].total_cmp(&costs[place(value, b)]))
        };
        func.set_bank(value, only_bank(target, func.ty(value)).or_else(cheapest).unwrap_or_default());
    }
}

/// The leader of each register's group.
fn groups(func: &Function) -> Vec<u32> {
    let mut groups = UnionFind::new(func.vreg_count());
    let is_free = |value: VReg| {
        !func.is_constant(value)
            && func.def_inst(value).is_none_or(|inst| !func.desc(inst).traits.intersects(Traits::TERMINATOR))
    };
    for &block in &func.layout {
        for &inst in &func[block].insts {
            let mut firsts = [None; 3];
            for (_, value, need) in needs(func, inst).filter(|&(_, value, _)| is_free(value)) {
                if let Need::Chosen(index) = need {
                    groups.union(firsts[usize::from(index)].get_or_insert(value).as_u32(), value.as_u32());
                }
            }
        }
        for (index, edge) in func[block].edges.iter().enumerate() {
            for (arg, param) in func.edge_args(block, index).zip(&func[edge.target].params) {
                if is_free(arg) {
                    groups.union(arg.as_u32(), param.as_u32());
                }
            }
        }
    }
    groups.into_labeling()
}
