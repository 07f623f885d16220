//! Shows a function before and after allocation to regalloc2's symbolic checker, which proves that
//! every operand holds the right value on every path.
//!
//! The checker knows no constants, so each is given a slot of its own, and making one is a move from
//! there. A clobber is shown as the definition of a junk value.

use std::collections::{HashMap, HashSet};

use regalloc2 as ra;
use tilec_mir::{
    Block, Cfg, Constant, Def, EntityRef, Flags, Function, Inst, Operand, PhysReg, RegSet, Traits, VReg, op,
};

/// Returns what is wrong with `after` as an allocation of `before`.
pub fn check(before: &Function, after: &Function) -> Result<(), String> {
    let mut view = View::new(before, after);
    // The checker needs each block to follow one of its predecessors.
    for &block in Cfg::compute(after).order() {
        view.add_block(block)?;
    }
    let environment = ra::MachineEnv {
        preferred_regs_by_class: Default::default(),
        non_preferred_regs_by_class: Default::default(),
        scratch_by_class: [None; 3],
        fixed_stack_slots: Vec::new(),
    };
    let mut checker = ra::checker::Checker::new(&view, &environment);
    checker.prepare(&view.output);
    checker.run().map_err(|errors| format!("{errors:?}"))
}

#[derive(Default)]
struct ViewBlock {
    insts: std::ops::Range<usize>,
    successors: Vec<ra::Block>,
    params: Vec<ra::VReg>,
    args: Vec<Vec<ra::VReg>>,
}

/// Each block is followed by one for each of its edges, which has the parameters of the target.
struct View<'a> {
    before: &'a Function,
    after: &'a Function,
    numbers: HashMap<Block, usize>,
    constants: HashMap<Constant, VReg>,
    /// Parameters that may be undefined, about which nothing can be proved.
    undefined: HashSet<VReg>,
    blocks: Vec<ViewBlock>,
    insts: Vec<(Vec<ra::Operand>, bool)>,
    output: ra::Output,
}

fn register(register: PhysReg) -> ra::Allocation {
    ra::Allocation::reg(ra::PReg::new(register.index(), ra::RegClass::Int))
}

fn slot(index: usize) -> ra::Allocation {
    ra::Allocation::stack(ra::SpillSlot::new(index))
}

fn virtual_register(index: usize) -> ra::VReg {
    ra::VReg::new(index, ra::RegClass::Int)
}

impl<'a> View<'a> {
    fn new(before: &'a Function, after: &'a Function) -> Self {
        let (mut numbers, mut next) = (HashMap::new(), 0);
        for &block in Cfg::compute(after).order() {
            numbers.insert(block, next);
            next += 1 + after[block].edges.len();
        }
        let all = (0..before.vreg_count()).map(VReg::new);
        let constants = all.filter_map(|value| Some((before.constant(value)?, value))).collect();
        let (undefined, blocks, insts, output) = Default::default();
        let mut view = Self { before, after, numbers, constants, undefined, blocks, insts, output };
        view.undefined.extend(view.constants.get(&Constant::Undef));
        let mut known = 0;
        while std::mem::replace(&mut known, view.undefined.len()) != view.undefined.len() {
            for edge in before.layout.iter().flat_map(|&block| &before[block].edges) {
                for (arg, &param) in before[edge.args].iter().zip(&before[edge.target].params) {
                    if view.undefined.contains(&view.original(arg.reg())) {
                        view.undefined.insert(param);
                    }
                }
            }
        }
        view
    }

    /// Whether `inst` copies one virtual register to another, which the checker does not see.
    fn is_plain_copy(&self, inst: Inst) -> bool {
        let data = &self.before[inst];
        data.opcode == op::COPY
            && !data.flags.intersects(Flags::SIDE_EFFECTS)
            && matches!(self.before.operands(inst), [Operand::Reg(_), Operand::Reg(_)])
    }

    fn original(&self, mut value: VReg) -> VReg {
        while let Def::Inst(inst) = self.before.def(value)
            && self.is_plain_copy(inst)
        {
            value = self.before.input(inst, 0);
        }
        self.before.constant(value).map_or(value, |constant| self.constants[&constant])
    }

    fn place(&self, operand: Operand) -> ra::Allocation {
        let constant = |value: VReg| slot(self.after.frame.slots.len() + self.original(value).index());
        match operand {
            Operand::Phys(zero) if zero == self.after.target.convention.zero => {
                self.constants.get(&Constant::Int(0)).map_or(register(PhysReg(62)), |&value| constant(value))
            }
            Operand::Phys(other) => register(other),
            Operand::Slot(spill) => slot(spill.index()),
            _ => constant(operand.reg()),
        }
    }

    fn push(&mut self, operands: Vec<(ra::Operand, ra::Allocation)>, is_branch: bool) {
        self.output.inst_alloc_offsets.push(self.output.allocs.len() as u32);
        self.output.allocs.extend(operands.iter().map(|operand| operand.1));
        self.insts.push((operands.into_iter().map(|operand| operand.0).collect(), is_branch));
    }

    fn junk(&self, place: ra::Allocation) -> (ra::Operand, ra::Allocation) {
        (ra::Operand::any_def(virtual_register(self.before.vreg_count())), place)
    }

    fn add_block(&mut self, block: Block) -> Result<(), String> {
        let (before, after, first) = (self.before, self.after, self.insts.len());
        if block == after.entry() {
            let places =
                (0..63).map(|number| register(PhysReg(number))).chain((0..after.frame.slots.len()).map(slot));
            let mut defs: Vec<_> = places.map(|place| self.junk(place)).collect();
            for &value in self.constants.values() {
                defs.push((ra::Operand::any_def(virtual_register(value.index())), self.place(value.into())));
            }
            self.push(defs, false);
        }
        let is_old = block.index() < before.block_count();
        let is_shown =
            |view: &Self, inst: Inst| inst.index() < before.inst_count() && !view.is_plain_copy(inst);
        let shown =
            |insts: &[Inst]| insts.iter().copied().filter(|&inst| is_shown(self, inst)).collect::<Vec<_>>();
        if is_old && shown(&before[block].insts) != shown(&after[block].insts)
            || !after[block].params.is_empty()
        {
            return Err(format!("{block} has lost an instruction or kept a parameter"));
        }
        for &inst in &after[block].insts {
            if is_shown(self, inst) {
                self.add_inst(inst)?;
            } else if after[inst].opcode != op::BR {
                self.add_move(inst);
            }
        }
        self.push(Vec::new(), true);
        let edges = 0..after[block].edges.len();
        let successors =
            edges.clone().map(|index| ra::Block::new(self.numbers[&block] + 1 + index)).collect();
        let old_edge = |index: usize| is_old.then(|| before[block].edges[index]);
        let name = |view: &Self, value| virtual_register(view.original(value).index());
        let args = |index| old_edge(index).map_or(&[][..], |edge| &before[edge.args]);
        let args = edges
            .clone()
            .map(|index| args(index).iter().map(|arg| name(self, arg.reg())).collect())
            .collect();
        self.blocks.push(ViewBlock { insts: first..self.insts.len(), successors, params: Vec::new(), args });
        for index in edges {
            let params = old_edge(index)
                .iter()
                .flat_map(|edge| &before[edge.target].params)
                .map(|&p| name(self, p))
                .collect();
            let successors = vec![ra::Block::new(self.numbers[&after[block].edges[index].target])];
            self.push(Vec::new(), true);
            let insts = self.insts.len() - 1..self.insts.len();
            self.blocks.push(ViewBlock { insts, successors, params, args: vec![Vec::new()] });
        }
        Ok(())
    }

    fn add_move(&mut self, inst: Inst) {
        let [first, second] = [0, 1].map(|index| self.place(self.after.operands(inst)[index]));
        let (mut from, mut to) = (second, first);
        if self.after[inst].opcode == op::SPILL {
            // The address goes in the scratch register, which also stands in for the zero register here.
            let scratch = register(self.after.target.convention.scratch);
            self.push(vec![self.junk(scratch)], false);
            (from, to) = (first, second);
            if from.is_stack() {
                self.edit(from, scratch);
                self.edit(scratch, to);
                return self.push(vec![self.junk(scratch)], false);
            }
        }
        self.edit(from, to);
    }

    fn edit(&mut self, from: ra::Allocation, to: ra::Allocation) {
        self.output
            .edits
            .push((ra::ProgPoint::before(ra::Inst::new(self.insts.len())), ra::Edit::Move { from, to }));
    }

    fn add_inst(&mut self, inst: Inst) -> Result<(), String> {
        let (before, after, desc) = (self.before, self.after, self.before.desc(inst));
        let convention = &before.target.convention;
        let asm = before[inst].asm().map(|asm| &before.asms[asm]);
        let mut clobbers = desc.implicit_defs | asm.map_or(RegSet::EMPTY, |asm| asm.clobbers);
        if desc.traits.intersects(Traits::CALL) {
            clobbers |= convention.clobbered();
        }
        if before[inst].flags.intersects(Flags::RETURNS_TWICE) {
            clobbers |= convention.allocatable;
        }
        let mut operands: Vec<_> = clobbers.iter().map(|clobbered| self.junk(register(clobbered))).collect();
        let (def_count, mut written) = (before.defs(inst).len(), RegSet::EMPTY);
        let mut ties: Vec<(u32, u32)> = asm.map_or(Vec::new(), |asm| asm.ties.clone());
        ties.extend(desc.tie.map(|(output, input)| (output.into(), input.into())));
        let mut is_right = ties
            .iter()
            .all(|&(output, input)| after.defs(inst)[output as usize] == after.uses(inst)[input as usize]);
        for (index, (&old, &new)) in before.operands(inst).iter().zip(after.operands(inst)).enumerate() {
            let Some(value) = old.vreg().map(|value| self.original(value)) else { continue };
            let physical = new.phys().map_or(RegSet::EMPTY, RegSet::of);
            is_right &= match old {
                Operand::Fixed(_, fixed) => new == fixed.into(),
                _ if asm.is_some() => !physical.is_empty() && !physical.meets(clobbers),
                _ if desc.traits.intersects(Traits::RETURN) => {
                    !physical.is_empty() && !physical.meets(convention.callee_saved)
                }
                _ => !physical.is_empty() || before[inst].opcode == op::COPY,
            };
            let name = virtual_register(value.index());
            if index < def_count {
                is_right &= !written.meets(physical);
                written |= physical;
                operands.push((ra::Operand::reg_def(name), self.place(new)));
            } else if !self.undefined.contains(&value) {
                operands.push((ra::Operand::any_use(name), self.place(new)));
            }
        }
        for &early in asm.iter().flat_map(|asm| &asm.early_outputs) {
            let mut inputs =
                (0..).zip(after.uses(inst)).filter(|&(input, _)| !ties.contains(&(early, input)));
            is_right &= inputs.all(|(_, input)| *input != after.defs(inst)[early as usize]);
        }
        self.push(operands, false);
        if is_right { Ok(()) } else { Err(format!("{inst} breaks a constraint: {:?}", after.operands(inst))) }
    }
}

impl ra::Function for View<'_> {
    fn num_insts(&self) -> usize {
        self.insts.len()
    }
    fn num_blocks(&self) -> usize {
        self.blocks.len()
    }
    fn entry_block(&self) -> ra::Block {
        ra::Block::new(0)
    }
    fn block_insns(&self, block: ra::Block) -> ra::InstRange {
        let insts = &self.blocks[block.index()].insts;
        ra::InstRange::new(ra::Inst::new(insts.start), ra::Inst::new(insts.end))
    }
    fn block_succs(&self, block: ra::Block) -> &[ra::Block] {
        &self.blocks[block.index()].successors
    }
    fn block_preds(&self, _: ra::Block) -> &[ra::Block] {
        unreachable!("the checker only walks forwards")
    }
    fn block_params(&self, block: ra::Block) -> &[ra::VReg] {
        &self.blocks[block.index()].params
    }
    fn is_ret(&self, _: ra::Inst) -> bool {
        false
    }
    fn is_branch(&self, inst: ra::Inst) -> bool {
        self.insts[inst.index()].1
    }
    fn branch_blockparams(&self, block: ra::Block, _: ra::Inst, successor: usize) -> &[ra::VReg] {
        &self.blocks[block.index()].args[successor]
    }
    fn inst_operands(&self, inst: ra::Inst) -> &[ra::Operand] {
        &self.insts[inst.index()].0
    }
    fn inst_clobbers(&self, _: ra::Inst) -> ra::PRegSet {
        ra::PRegSet::empty()
    }
    fn num_vregs(&self) -> usize {
        self.before.vreg_count() + 1
    }
    fn spillslot_size(&self, _: ra::RegClass) -> usize {
        1
    }
}
