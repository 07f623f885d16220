//! Appends instructions to a block. It folds nothing.

use crate::*;

/// Appends to one block of a function at a time. It dereferences to the function.
pub struct Builder<'f> {
    /// The function.
    pub func: &'f mut Function,
    /// Where instructions go.
    pub block: Block,
}

impl std::ops::Deref for Builder<'_> {
    type Target = Function;
    #[inline]
    fn deref(&self) -> &Function {
        self.func
    }
}

impl std::ops::DerefMut for Builder<'_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Function {
        self.func
    }
}

impl<'f> Builder<'f> {
    /// Appends to `block`, which has no terminator yet.
    #[inline]
    pub fn new(func: &'f mut Function, block: Block) -> Self {
        Self { func, block }
    }

    /// Runs `build` to add instructions just before the terminator of `block`.
    pub fn before_terminator<T>(
        func: &mut Function,
        block: Block,
        build: impl FnOnce(&mut Builder<'_>) -> T,
    ) -> T {
        let terminator = func.insts_mut(block).pop().expect("a block has a terminator");
        let result = build(&mut Builder::new(func, block));
        func.append(block, terminator);
        result
    }

    /// Any instruction.
    #[inline]
    pub fn inst(&mut self, opcode: Opcode, defs: &[Operand], uses: &[Operand]) -> Inst {
        let inst = self.func.new_inst(opcode, defs, uses);
        self.func.append(self.block, inst);
        inst
    }

    /// An instruction with one new result of type `ty`.
    #[inline]
    pub fn value(&mut self, opcode: Opcode, ty: Type, uses: &[Operand]) -> VReg {
        let result = self.new_vreg(ty);
        self.inst(opcode, &[result.into()], uses);
        result
    }

    /// An operation on one value, giving type `ty`.
    #[inline]
    pub fn unary(&mut self, opcode: Opcode, ty: Type, a: VReg) -> VReg {
        self.value(opcode, ty, &[a.into()])
    }

    /// An operation on two values of one type.
    #[inline]
    pub fn binary(&mut self, opcode: Opcode, a: VReg, b: VReg) -> VReg {
        self.value(opcode, self.ty(a), &[a.into(), b.into()])
    }

    /// An operation on a scalar and a constant.
    #[inline]
    pub fn binary_int(&mut self, opcode: Opcode, a: VReg, b: i64) -> VReg {
        let b = self.func.int(self.func.ty(a), b);
        self.binary(opcode, a, b)
    }

    /// `address + offset`, without an instruction where a constant will do.
    pub fn offset(&mut self, address: VReg, offset: impl Into<i64>) -> VReg {
        let unused = 64u32.saturating_sub(self.ty(address).bits());
        match offset.into() << unused >> unused {
            0 => address,
            offset => self
                .offset_constant(address, offset)
                .unwrap_or_else(|| self.binary_int(op::G_ADD, address, offset)),
        }
    }

    /// An integer comparison, whose result has the boolean type of the function's stage.
    #[inline]
    pub fn compare(&mut self, test: Predicate, a: VReg, b: VReg) -> VReg {
        let ty = if self.stage == Stage::Generic { self.ty(a).with_lane_bits(1) } else { self.word_type() };
        self.value(op::G_ICMP, ty, &[Operand::Predicate(test), a.into(), b.into()])
    }

    /// `a` if `test` is not zero, or else `b`.
    #[inline]
    pub fn select(&mut self, test: VReg, a: VReg, b: VReg) -> VReg {
        self.value(op::G_SELECT, self.ty(a), &[test.into(), a.into(), b.into()])
    }

    /// `value` at the width of `ty`: itself, truncated, or widened by `extend`.
    pub fn resize(&mut self, extend: Opcode, ty: Type, value: VReg) -> VReg {
        match self.ty(value).lane_bits().cmp(&ty.lane_bits()) {
            std::cmp::Ordering::Less => self.unary(extend, ty, value),
            std::cmp::Ordering::Equal => value,
            std::cmp::Ordering::Greater => self.unary(op::G_TRUNC, ty, value),
        }
    }

    /// An instruction that touches memory.
    #[inline]
    pub fn memory(&mut self, opcode: Opcode, defs: &[Operand], uses: &[Operand], access: Access) -> Inst {
        let (inst, access) = (self.inst(opcode, defs, uses), self.add_access(access));
        self.func[inst].set_access(Some(access));
        inst
    }

    /// A `G_LOAD`, `G_ZEXTLOAD` or `G_SEXTLOAD`.
    #[inline]
    pub fn load(&mut self, opcode: Opcode, ty: Type, address: VReg, access: Access) -> VReg {
        let result = self.new_vreg(ty);
        self.memory(opcode, &[result.into()], &[address.into()], access);
        result
    }

    /// A `G_STORE`.
    #[inline]
    pub fn store(&mut self, value: VReg, address: VReg, access: Access) -> Inst {
        self.memory(op::G_STORE, &[], &[value.into(), address.into()], access)
    }

    /// Ends the block with a jump.
    #[inline]
    pub fn jump(&mut self, target: Block, args: &[VReg]) {
        self.inst(op::BR, &[], &[]);
        self.func.add_edge(self.block, target, args, 1.0);
    }

    /// Ends the block with a branch that goes to `taken`, with this probability, if `test` is not zero.
    pub fn branch(&mut self, test: VReg, probability: f32, taken: (Block, &[VReg]), other: (Block, &[VReg])) {
        self.inst(op::G_BRCOND, &[], &[test.into()]);
        self.func.add_edge(self.block, taken.0, taken.1, probability);
        self.func.add_edge(self.block, other.0, other.1, 1.0 - probability);
    }
}
