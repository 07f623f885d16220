//! Finds the part of a function that has to do with any bank but the default one. In most it is empty.

use petgraph::unionfind::UnionFind;
use tilec_mir::{Bank, Block, EntityRef, Function, Inst, Operand, Traits, VReg, op};

use crate::needs::{Need, needs};

/// The instructions and values whose banks are in question.
pub(crate) struct Involved {
    /// In the order of the layout.
    pub insts: Vec<(Block, Inst)>,
    pub params: Vec<VReg>,
    /// The leader of each register's group. Loads, stores, selections and block parameters work in several
    /// banks, and values that those pass to each other form a group.
    pub groups: Vec<u32>,
}

impl Involved {
    pub fn find(func: &Function) -> Option<Self> {
        let seeds: Vec<Inst> = func.all_insts().filter(|&inst| may_leave_default(func, inst)).collect();
        let params = || func.layout.iter().flat_map(|&block| func[block].params.iter().copied());
        let narrow: Vec<VReg> = params().filter(|&param| is_narrow(func, param)).collect();
        if seeds.is_empty() && narrow.is_empty() {
            return None;
        }
        let (groups, mut is_marked) = (groups(func), vec![false; func.vreg_count()]);
        let values = |inst: Inst| func.operands(inst).iter().filter_map(|operand| operand.vreg());
        for value in seeds.iter().flat_map(|&inst| values(inst)).chain(narrow) {
            is_marked[groups[value.index()] as usize] = !func.is_constant(value);
        }
        let is_marked = |value: VReg| is_marked[groups[value.index()] as usize];
        let (mut insts, mut seeds) = (Vec::new(), seeds.iter().peekable());
        for &block in &func.layout {
            for &inst in &func[block].insts {
                if seeds.next_if_eq(&&inst).is_some() || values(inst).any(is_marked) {
                    insts.push((block, inst));
                }
            }
        }
        let params = params().filter(|&param| is_marked(param)).collect();
        Some(Self { insts, params, groups })
    }
}

fn is_narrow(func: &Function, value: VReg) -> bool {
    func.ty(value) != func.word_type()
}

#[inline]
fn may_leave_default(func: &Function, inst: Inst) -> bool {
    let general = func.target.banks[Bank::DEFAULT.index()].members;
    let is_elsewhere = |operand: &Operand| match *operand {
        Operand::Fixed(_, register) | Operand::Phys(register) => !general.contains(register),
        Operand::Reg(value) => is_narrow(func, value),
        _ => false,
    };
    func.desc(inst).float_types != 0
        || func[inst].opcode.is_target()
        || func.operands(inst).iter().any(is_elsewhere)
}

fn groups(func: &Function) -> Vec<u32> {
    let mut groups = UnionFind::new(func.vreg_count());
    let is_free = |value: VReg| {
        !func.is_constant(value)
            && func.def_inst(value).is_none_or(|inst| !func.desc(inst).traits.intersects(Traits::TERMINATOR))
    };
    let passes_values_on = |inst: Inst| {
        let desc = func.desc(inst);
        func[inst].opcode == op::COPY
            || desc.bank_mappings.count_ones() > 1 && !desc.traits.intersects(Traits::LOAD | Traits::STORE)
    };
    for &block in &func.layout {
        for &inst in func[block].insts.iter().filter(|&&inst| passes_values_on(inst)) {
            let mut firsts = [None; 3];
            for (_, value, need) in needs(func, inst).filter(|&(_, value, _)| is_free(value)) {
                if let Need::Chosen(index) = need {
                    groups.union(firsts[usize::from(index)].get_or_insert(value).as_u32(), value.as_u32());
                }
            }
        }
        for edge in func[block].edges.iter().filter(|edge| !edge.args.is_empty()) {
            for (arg, param) in func[edge.args].iter().zip(&func[edge.target].params) {
                if is_free(arg.reg()) {
                    groups.union(arg.reg().as_u32(), param.as_u32());
                }
            }
        }
    }
    groups.into_labeling()
}
