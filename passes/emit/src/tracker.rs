//! Follows values through the registers and the frame of finished code.
//!
//! Passes move, copy and merge the instructions that make a frame, so nothing that they recorded would
//! stay true. This reads the result instead. A fact holds at a block if it holds on every way there.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_mir::{
    Block, Cfg, Effect, EntityRef, Flags, Function, Inst, MemoryBase, Operand, PhysReg, RegSet, SlotKind,
    Traits,
};

/// A root plus a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tracked {
    pub root: Root,
    pub offset: i32,
}

/// What the register of this number held on entry, or else one of the [`Outputs`].
pub(crate) type Root = u32;

/// The least root that is not a register's.
pub(crate) const FIRST_OUTPUT: Root = 64;

/// The results that are to be followed from the instructions that compute them.
pub(crate) type Outputs = FxHashMap<Inst, SmallVec<[(PhysReg, Root); 2]>>;

/// The root of constants.
const ZERO: Root = u32::MAX;

impl Tracked {
    pub fn on_entry(register: PhysReg) -> Self {
        Self { root: register.0.into(), offset: 0 }
    }

    fn constant(offset: i32) -> Self {
        Self { root: ZERO, offset }
    }

    fn times(self, factor: i32) -> Option<Self> {
        match factor {
            1 => Some(self),
            // The high part of a constant is written without its sign.
            _ => (self.root == ZERO).then(|| Self::constant(self.offset.wrapping_mul(factor))),
        }
    }

    fn plus(self, other: Self) -> Option<Self> {
        let offset = self.offset.checked_add(other.offset)?;
        (self.root == ZERO || other.root == ZERO).then(|| Self { root: self.root.min(other.root), offset })
    }
}

/// What is known at one point.
#[derive(Clone)]
pub(crate) struct State {
    known: RegSet,
    registers: [Tracked; 64],
    /// Words of the frame, each by its distance from the stack pointer on entry.
    pub memory: Vec<(i32, Root)>,
}

/// What a bundle has changed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub registers: RegSet,
    pub memory: bool,
}

impl State {
    /// The state on entry, which follows the stack pointer and the `followed` registers.
    pub fn on_entry(func: &Function, followed: RegSet) -> Self {
        let convention = &func.target.convention;
        let mut registers = std::array::from_fn(|number| Tracked::on_entry(PhysReg(number as u8)));
        registers[convention.zero.index()] = Tracked::constant(0);
        let known = followed | RegSet::of(convention.stack_pointer) | RegSet::of(convention.zero);
        Self { known, registers, memory: Vec::new() }
    }

    #[inline]
    pub fn value(&self, register: PhysReg) -> Option<Tracked> {
        self.known.contains(register).then(|| self.registers[register.index()])
    }

    /// The registers that hold something known.
    pub fn values(&self) -> impl Iterator<Item = (PhysReg, Tracked)> {
        self.known.iter().map(|register| (register, self.registers[register.index()]))
    }

    /// How far `register` points from where the stack pointer did on entry.
    #[inline]
    pub fn frame_offset(&self, func: &Function, register: PhysReg) -> Option<i32> {
        let value = self.value(register)?;
        (value.root == func.target.convention.stack_pointer.0.into()).then_some(value.offset)
    }

    /// Follows what is in `register` as `root`, unless it is followed as an address in the frame.
    pub fn name(&mut self, func: &Function, register: PhysReg, root: Root) {
        if func.target.convention.allocatable.contains(register)
            && self.frame_offset(func, register).is_none()
        {
            self.known.insert(register);
            self.registers[register.index()] = Tracked { root, offset: 0 };
        }
    }

    /// Runs one bundle, whose instructions all read before any writes.
    pub fn step(&mut self, func: &Function, bundle: &[Inst], outputs: &Outputs) -> Change {
        let convention = &func.target.convention;
        let (mut change, mut destroyed) = (Change::default(), RegSet::EMPTY);
        let mut results = SmallVec::<[(PhysReg, Tracked); 3]>::new();
        for &inst in bundle {
            let (desc, defs) = (func.desc(inst), func.defs(inst));
            let mut written: RegSet = defs.iter().filter_map(|def| def.phys()).collect();
            let result = match desc.effect {
                Effect::Sum(factors) => self.sum(func, inst, factors),
                Effect::Load { base } => self.load(func, inst, base),
                Effect::Store { base, value } => {
                    change.memory |= self.store(func, inst, base, value);
                    None
                }
                Effect::Other if desc.traits.intersects(Traits::CALL) => {
                    destroyed = convention.clobbered();
                    None
                }
                Effect::Other => {
                    if let Some(asm) = func[inst].asm() {
                        // Assembly may name the stack pointer, but must leave it as it was.
                        written = (written | func.asms[asm].clobbers) - RegSet::of(convention.stack_pointer);
                    }
                    None
                }
            };
            results.extend(result.and_then(|value| Some((defs[0].phys()?, value))));
            change.registers |= written | desc.implicit_defs;
        }
        let fixed = func.target.volatile | RegSet::of(convention.zero);
        change.registers = (change.registers | destroyed) - fixed;
        self.known -= change.registers;
        for &(register, value) in
            results.iter().filter(|(register, _)| !(destroyed | fixed).contains(*register))
        {
            self.known.insert(register);
            self.registers[register.index()] = value;
        }
        for &inst in bundle.iter().filter(|_| !outputs.is_empty()) {
            // A callee runs after all the rest of its bundle.
            let lost =
                if func.desc(inst).traits.intersects(Traits::CALL) { RegSet::EMPTY } else { destroyed };
            let named =
                outputs.get(&inst).into_iter().flatten().filter(|(register, _)| !lost.contains(*register));
            named.for_each(|&(register, root)| self.name(func, register, root));
        }
        if change.registers.contains(convention.stack_pointer)
            && let Some(bottom) = self.frame_offset(func, convention.stack_pointer)
        {
            // A signal may overwrite all that is below the stack pointer.
            self.memory.retain(|&(offset, _)| offset >= bottom);
            change.memory = true;
        }
        change
    }

    #[inline]
    fn operand(&self, operand: Operand) -> Option<Tracked> {
        match operand {
            Operand::Phys(register) => self.value(register),
            Operand::Imm(number) => Some(Tracked::constant(number)),
            _ => None,
        }
    }

    fn sum(&self, func: &Function, inst: Inst, [first, second]: [i32; 2]) -> Option<Tracked> {
        let inputs = func.uses(inst);
        let term = self.operand(inputs[0])?.times(first)?;
        if second == 0 {
            return Some(term);
        }
        // An addition may be one of fewer bits than a word has, so it never counts as a copy.
        let sum = term.plus(self.operand(inputs[1])?.times(second)?)?;
        (sum.root == ZERO || sum.root == func.target.convention.stack_pointer.0.into()).then_some(sum)
    }

    /// Where in the frame `inst` loads or stores.
    #[inline]
    fn address(&self, func: &Function, inst: Inst, base: u8) -> Option<i32> {
        let input = |index: u8| func.uses(inst)[usize::from(index)];
        let start = self.frame_offset(func, input(base).phys()?)?;
        match func.desc(inst).address.map(|(_, offset)| input(offset)) {
            None => Some(start),
            Some(Operand::Imm(offset)) => start.checked_add(offset),
            Some(_) => None,
        }
    }

    fn load(&self, func: &Function, inst: Inst, base: u8) -> Option<Tracked> {
        let address = self.address(func, inst, base).filter(|_| moves_word(func, inst))?;
        self.memory
            .iter()
            .find(|&&(offset, _)| offset == address)
            .map(|&(_, root)| Tracked { root, offset: 0 })
    }

    /// Returns whether any fact has changed.
    fn store(&mut self, func: &Function, inst: Inst, base: u8, value: u8) -> bool {
        let Some(address) = self.address(func, inst, base) else { return false };
        let (count, word) = (self.memory.len(), func.word_type().bits() / 8);
        self.memory.retain(|&(offset, _)| offset.abs_diff(address) >= word);
        // Variables and arguments can change through pointers that are not followed here.
        let is_exposed = func.access(inst).is_some_and(|access| {
            matches!(access.base, MemoryBase::Slot(slot)
                if matches!(func.frame.slots[slot].kind, SlotKind::Local | SlotKind::Outgoing))
        });
        match self.operand(func.uses(inst)[usize::from(value)]) {
            Some(Tracked { root, offset: 0 }) if root != ZERO && !is_exposed && moves_word(func, inst) => {
                self.memory.push((address, root));
                true
            }
            _ => self.memory.len() != count,
        }
    }

    /// Keeps what `other` knows too, and returns whether anything was lost.
    fn meet(&mut self, other: &Self) -> bool {
        let before = (self.known, self.memory.len());
        let agrees =
            |register: &PhysReg| self.registers[register.index()] == other.registers[register.index()];
        self.known = (self.known & other.known).iter().filter(agrees).collect();
        if self.memory != other.memory {
            self.memory.retain(|fact| other.memory.contains(fact));
        }
        before != (self.known, self.memory.len())
    }
}

fn moves_word(func: &Function, inst: Inst) -> bool {
    u32::from(func.desc(inst).access_size) * 8 == func.word_type().bits()
}

/// The bundles of `insts`.
#[inline]
pub(crate) fn bundles<'a>(
    func: &'a Function,
    insts: &'a [Inst],
) -> impl DoubleEndedIterator<Item = &'a [Inst]> {
    insts.chunk_by(|_, &next| func[next].flags.intersects(Flags::BUNDLED))
}

/// The state at the start of each block that can be reached.
pub(crate) struct Starts(Vec<Option<Box<State>>>);

impl Starts {
    /// Facts are only ever lost, so a few sweeps settle them.
    pub fn compute(func: &Function, entry: State, outputs: &Outputs) -> Self {
        let mut starts = vec![None; func.block_count()];
        let mut is_stale = vec![false; func.block_count()];
        (starts[func.entry().index()], is_stale[func.entry().index()]) = (Some(Box::new(entry)), true);
        let cfg = Cfg::compute(func);
        while is_stale.contains(&true) {
            for &block in cfg.order() {
                if !std::mem::take(&mut is_stale[block.index()]) || func[block].edges.is_empty() {
                    continue;
                }
                let mut state = starts[block.index()].clone().expect("a stale block has been reached");
                bundles(func, &func[block].insts).for_each(|bundle| _ = state.step(func, bundle, outputs));
                for next in func.successors(block) {
                    is_stale[next.index()] |= match &mut starts[next.index()] {
                        Some(known) => known.meet(&state),
                        unknown => unknown.replace(state.clone()).is_none(),
                    };
                }
            }
        }
        Self(starts)
    }

    /// Gives away the state at the start of `block`.
    pub fn take(&mut self, block: Block) -> Option<Box<State>> {
        self.0[block.index()].take()
    }
}
