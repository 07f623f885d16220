//! Follows values through the registers and the frame of finished code.
//!
//! Passes move, copy and merge the instructions that make a frame, so nothing that they recorded would
//! stay true. This reads the result instead. A fact holds at a block if it holds on every way there.

mod starts;

pub(crate) use starts::Starts;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tilec_mir::{Effect, Flags, Function, Inst, MemoryBase, Operand, PhysReg, RegSet, SlotKind, Traits};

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
    /// The registers that hold what they did on entry.
    pub intact: RegSet,
    /// The others that hold something known, which `registers` has.
    known: RegSet,
    registers: [Tracked; 64],
    /// Words of the frame, each by its distance from the stack pointer on entry.
    pub memory: Vec<(i32, Root)>,
    /// Whether to follow values into other registers than the stack and frame pointers.
    pub follows_temporaries: bool,
}

/// What some code has changed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub registers: RegSet,
    pub memory: bool,
}

impl Change {
    const ALL: Self = Self { registers: RegSet(u64::MAX), memory: true };

    fn and(self, other: Self) -> Self {
        Self { registers: self.registers | other.registers, memory: self.memory || other.memory }
    }
}

impl State {
    /// The state on entry, which follows the stack pointer and the `followed` registers.
    pub fn on_entry(func: &Function, followed: RegSet) -> Self {
        let convention = &func.target.convention;
        let intact = followed | RegSet::of(convention.stack_pointer);
        Self {
            intact,
            known: RegSet::of(convention.zero),
            registers: [Tracked::constant(0); 64],
            memory: Vec::new(),
            follows_temporaries: true,
        }
    }

    #[inline]
    pub fn value(&self, register: PhysReg) -> Option<Tracked> {
        if self.known.contains(register) {
            return Some(self.registers[register.index()]);
        }
        self.intact.contains(register).then(|| Tracked::on_entry(register))
    }

    /// The registers that hold something known.
    pub fn values(&self) -> impl Iterator<Item = (PhysReg, Tracked)> {
        (self.known | self.intact).iter().filter_map(|register| Some((register, self.value(register)?)))
    }

    #[inline]
    fn forget(&mut self, registers: RegSet) {
        self.known -= registers;
        self.intact -= registers;
    }

    #[inline]
    fn set(&mut self, register: PhysReg, value: Tracked) {
        self.forget(RegSet::of(register));
        if value == Tracked::on_entry(register) { &mut self.intact } else { &mut self.known }
            .insert(register);
        self.registers[register.index()] = value;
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
            self.set(register, Tracked { root, offset: 0 });
        }
    }

    /// Runs one bundle, whose instructions all read before any writes.
    #[inline]
    pub fn step(&mut self, func: &Function, bundle: &[Inst], outputs: &Outputs) -> Change {
        match bundle {
            &[inst] if !self.follows_temporaries && !self.is_concerned(func, inst) => Change::default(),
            _ => self.run(func, bundle, outputs),
        }
    }

    /// Whether `inst` may end a fact, set the stack or frame pointer, or save or restore a register.
    #[inline]
    fn is_concerned(&self, func: &Function, inst: Inst) -> bool {
        let (desc, convention) = (func.desc(inst), &func.target.convention);
        let pointers = RegSet::of(convention.stack_pointer) | RegSet::of(convention.frame_pointer);
        let followed = self.intact | self.known | pointers;
        let is_in =
            |operand: &Operand, set: RegSet| operand.phys().is_some_and(|register| set.contains(register));
        let is_followed = |base: u8| is_in(&func.uses(inst)[usize::from(base)], self.intact | self.known);
        func.defs(inst).iter().any(|def| is_in(def, followed))
            || match desc.effect {
                Effect::Sum(_) => false,
                Effect::Load { base } | Effect::Store { base, .. } => is_followed(base),
                Effect::Other if desc.traits.intersects(Traits::CALL) => {
                    followed.meets(convention.clobbered())
                }
                Effect::Other => followed.meets(desc.implicit_defs) || func[inst].asm().is_some(),
            }
    }

    fn run(&mut self, func: &Function, bundle: &[Inst], outputs: &Outputs) -> Change {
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
            if let (Some(value), [Operand::Phys(register), ..]) = (result, defs) {
                results.push((*register, value));
            }
            change.registers |= written | desc.implicit_defs;
        }
        let fixed = func.target.volatile | RegSet::of(convention.zero);
        change.registers = (change.registers | destroyed) - fixed;
        self.forget(change.registers);
        for &(register, value) in
            results.iter().filter(|(register, _)| !(destroyed | fixed).contains(*register))
        {
            self.set(register, value);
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
