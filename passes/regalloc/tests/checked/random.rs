//! Seeded random functions in selected SSA form, with every kind of constraint and any control flow.

use tilec_mir::{
    Attributes, Block, Cfg, Constant, Dominators, EntityRef, Flags, Function, InlineAsm, Inst, Opcode,
    Operand, PhysReg, RegSet, SymbolId, Target, Type, VReg, op,
};

/// The function with this seed.
pub fn function(target: &'static Target, seed: u64) -> Function {
    let func = Function::new(target, SymbolId::new(0), 64);
    let mut maker =
        Maker { func, state: seed, available: Vec::new(), reach: 0, call_odds: 0, has_assembly: false };
    maker.reach = [4, 12, 200][maker.below(3)];
    maker.call_odds = [3, 12, 40, 1000][maker.below(4)];
    maker.has_assembly = maker.below(2) == 0;
    maker.make_blocks();
    let cfg = Cfg::compute(&maker.func);
    let dominators = Dominators::compute(&maker.func, &cfg);
    let mut at_end = vec![Vec::new(); maker.func.block_count()];
    let length = [3, 8, 40][maker.below(3)];
    for &block in cfg.order() {
        maker.available =
            dominators.parent(block).map_or(Vec::new(), |parent| at_end[parent.index()].clone());
        maker.fill(block, length);
        at_end[block.index()] = std::mem::take(&mut maker.available);
    }
    maker.func.remove_unreachable(&cfg);
    maker.func
}

/// A chain of blocks with so many values live through it that liveness runs out of its budget.
pub fn crowded_chain(target: &'static Target, length: usize) -> Function {
    let func = Function::new(target, SymbolId::new(0), 64);
    let mut maker =
        Maker { func, state: 0, available: Vec::new(), reach: length, call_odds: 0, has_assembly: false };
    let blocks: Vec<Block> = (0..length).map(|_| maker.func.new_block()).collect();
    maker.append(blocks[0], op::ENTRY, &[], &[]);
    (0..length).for_each(|_| maker.plain(blocks[0], "ADD"));
    for pair in blocks.windows(2) {
        maker.plain(pair[0], "BR");
        maker.func.add_edge(pair[0], pair[1], &[], 1.0);
    }
    for value in maker.available.clone() {
        let store = maker.func.target.opcode("SW").expect("the target has the opcode");
        maker.append(blocks[length - 1], store, &[], &[value.into(), value.into()]);
    }
    maker.append(blocks[length - 1], op::RETURN, &[], &[]);
    maker.func
}

struct Maker {
    func: Function,
    state: u64,
    available: Vec<VReg>,
    /// How far back among the available values an input is picked.
    reach: usize,
    call_odds: usize,
    /// The allocator of `-O0` leaves a function with assembly to the general one.
    has_assembly: bool,
}

impl Maker {
    fn below(&mut self, bound: usize) -> usize {
        self.state = self.state.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.state ^ self.state >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        ((mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB) >> 33) as usize % bound
    }

    fn make_blocks(&mut self) {
        let blocks: Vec<Block> = (0..1 + self.below(14)).map(|_| self.func.new_block()).collect();
        let most_params = [2, 4, 12][self.below(3)];
        for (index, &block) in blocks.iter().enumerate() {
            for _ in 0..if index == 0 { 0 } else { self.below(most_params) } {
                self.func.add_param(block, Type::S32);
            }
            let later = blocks.len() - index - 1;
            let count = if later == 0 { 0 } else { [0, 1, 1, 2, 2, 2, 2, 3][self.below(8)] };
            let likely = [0.02, 0.5, 0.9][self.below(3)];
            for edge in 0..count {
                let target = if self.below(5) == 0 {
                    1 + self.below(index + 1)
                } else {
                    index + 1 + self.below(later.min(4))
                };
                let probability = if count == 2 { [likely, 1.0 - likely][edge] } else { 1.0 / count as f32 };
                self.func.add_edge(block, blocks[target], &[], probability);
            }
        }
    }

    fn input(&mut self) -> VReg {
        if self.available.is_empty() || self.below(8) == 0 {
            let number = self.below(4) as i32;
            return if self.below(200) == 0 {
                self.func.address(Constant::Undef)
            } else {
                self.func.word(number)
            };
        }
        let back = self.below(self.reach.min(self.available.len()));
        self.available[self.available.len() - 1 - back]
    }

    fn inputs(&mut self, count: usize) -> Vec<Operand> {
        (0..count).map(|_| self.input().into()).collect()
    }

    fn outputs(&mut self, count: usize) -> Vec<Operand> {
        (0..count).map(|_| self.func.new_vreg(Type::S32).into()).collect()
    }

    fn append(&mut self, block: Block, opcode: Opcode, defs: &[Operand], uses: &[Operand]) -> Inst {
        let inst = self.func.new_inst(opcode, defs, uses);
        self.func.append(block, inst);
        self.available.extend(defs.iter().filter_map(|def| def.vreg()));
        inst
    }

    fn plain(&mut self, block: Block, name: &str) {
        let opcode = self.func.target.opcode(name).expect("the target has the opcode");
        let desc = self.func.target.desc(opcode);
        let (uses, defs) = (self.inputs(desc.uses.len()), self.outputs(desc.defs.len()));
        self.append(block, opcode, &defs, &uses);
    }

    fn call_operands(&mut self) -> Vec<Operand> {
        let callee = if self.below(3) == 0 { self.input().into() } else { Operand::Symbol(SymbolId::new(0)) };
        let count = self.below(5);
        [vec![callee], in_order(self.inputs(count))].concat()
    }

    fn assembly(&mut self, block: Block, opcode: Opcode) {
        let (inputs, outputs) = (self.below(4), self.below(3));
        let (mut uses, mut defs) = (self.inputs(inputs), self.outputs(outputs));
        let mut asm = InlineAsm::default();
        if self.below(2) == 0 {
            asm.clobbers = RegSet::of(PhysReg([4, 30][self.below(2)]));
        }
        for (index, operand) in uses.iter_mut().enumerate() {
            match self.below(4) {
                0 => *operand = Operand::Fixed(operand.reg(), PhysReg(index as u8)),
                1 if index < outputs => asm.ties.push((index as u32, index as u32)),
                _ => {}
            }
        }
        for (index, operand) in defs.iter_mut().enumerate() {
            let is_tied = asm.ties.iter().any(|tie| tie.0 == index as u32);
            match self.below(4) {
                0 => {
                    *operand =
                        Operand::Fixed(operand.reg(), PhysReg(if is_tied { index } else { 3 - index } as u8))
                }
                1 => asm.early_outputs.push(index as u32),
                _ => {}
            }
        }
        let (inst, asm) = (self.append(block, opcode, &defs, &uses), self.func.asms.push(asm));
        self.func[inst].set_asm(asm);
    }

    fn fill(&mut self, block: Block, length: usize) {
        self.available.extend(self.func[block].params.clone());
        if block == self.func.entry() {
            let count = self.below(5);
            let defs = in_order(self.outputs(count));
            self.append(block, op::ENTRY, &defs, &[]);
        }
        for _ in 0..self.below(length) {
            if self.below(self.call_odds) == 0 {
                let count = self.below(3);
                let (uses, defs) = (self.call_operands(), in_order(self.outputs(count)));
                let call = self.append(block, op::CALL, &defs, &uses);
                if self.below(100) == 0 {
                    self.func[call].flags |= Flags::RETURNS_TWICE;
                    self.func.attributes |= Attributes::CALLS_RETURNS_TWICE;
                }
                continue;
            }
            match self.below(16) {
                0 if self.has_assembly => self.assembly(block, op::INLINE_ASM),
                1 => {
                    let (constant, defs) =
                        (self.func.word(1000 + self.available.len() as i32), self.outputs(1));
                    self.append(block, op::COPY, &defs, &[constant.into()]);
                }
                kind => self.plain(block, ["ADD", "ADD", "ADD", "COPY", "MVNZ", "LWADD", "SW"][kind % 7]),
            }
        }
        self.terminate(block);
    }

    fn terminate(&mut self, block: Block) {
        match (self.func[block].edges.len(), self.below(6)) {
            (0, 0) => {
                let uses = self.call_operands();
                self.append(block, op::TAIL_CALL, &[], &uses);
            }
            (0, count) => {
                let uses = in_order(self.inputs(count % 3));
                self.append(block, op::RETURN, &[], &uses);
            }
            (1, _) => self.plain(block, "BR"),
            (2, 0) if self.has_assembly => self.assembly(block, op::INLINE_ASM_BR),
            (2, _) => self.plain(block, "BNZ"),
            _ => self.plain(block, "BR_INDIRECT"),
        }
        for index in 0..self.func[block].edges.len() {
            let args = self.inputs(self.func[self.func[block].edges[index].target].params.len());
            self.func[block].edges[index].args = self.func.new_list(args);
        }
    }
}

/// Fixes operands to the first registers.
fn in_order(operands: Vec<Operand>) -> Vec<Operand> {
    (0..).zip(operands).map(|(number, operand)| Operand::Fixed(operand.reg(), PhysReg(number))).collect()
}
