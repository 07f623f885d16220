//! The tables that describe a machine. TableGen generates their contents.

use bitflags::bitflags;

use crate::{Bank, BankCopy, BankDesc, BankMapping, CostModel, Opcode, PhysReg, RegSet, Type};

bitflags! {
    /// What is true of every instruction with some opcode.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Traits: u16 {
        /// Its first two inputs that are not tied can be swapped.
        #[bitflags(flag_name = "isCommutable")]
        const COMMUTABLE = 1 << 0;
        /// Ends a block.
        #[bitflags(flag_name = "isTerminator")]
        const TERMINATOR = 1 << 1;
        /// Destroys every register that the callee does not save.
        #[bitflags(flag_name = "isCall")]
        const CALL = 1 << 2;
        /// Leaves the function.
        #[bitflags(flag_name = "isReturn")]
        const RETURN = 1 << 3;
        /// Reads memory.
        #[bitflags(flag_name = "mayLoad")]
        const LOAD = 1 << 4;
        /// Writes memory.
        #[bitflags(flag_name = "mayStore")]
        const STORE = 1 << 5;
        /// Is undefined for some inputs.
        #[bitflags(flag_name = "mayTrap")]
        const MAY_TRAP = 1 << 6;
        /// Does something that the other traits do not describe.
        #[bitflags(flag_name = "hasSideEffects")]
        const SIDE_EFFECTS = 1 << 7;
        /// Shares its bundle with nothing.
        #[bitflags(flag_name = "isSolo")]
        const SOLO = 1 << 8;
        /// Can be called from IR.
        #[bitflags(flag_name = "isIntrinsic")]
        const INTRINSIC = 1 << 9;
        /// May have more outputs than its description lists.
        #[bitflags(flag_name = "variadicDefs")]
        const VARIADIC_DEFS = 1 << 10;
        /// May have more inputs than its description lists.
        #[bitflags(flag_name = "variadicUses")]
        const VARIADIC_USES = 1 << 11;
    }
}

impl Traits {
    /// The traits that tie an instruction to its place.
    pub const IMPURE: Self = Self::from_bits_retain(0b1111_1110);
}

/// What one operand of an opcode may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OperandKind {
    /// A virtual register, whose type is that of all operands with this index.
    Typed(u8),
    /// A register of the target, in this bank.
    Register(Bank),
    /// A number from the first bound to the second, or a relocation.
    Immediate(i32, i32),
    /// The test of a comparison.
    Predicate,
    /// Anything, such as a callee.
    Any,
}

/// The relatives of a conditional branch.
#[derive(Clone, Copy, Debug)]
pub struct BranchDesc {
    /// The opposite test, with the same hint.
    pub inverse: Opcode,
    /// The same test, with the opposite hint; itself, where branches have none.
    pub other_hint: Opcode,
    /// Whether its hint says that it is taken.
    pub predicted_taken: bool,
}

/// What an instruction does, as far as unwinders and debuggers follow it. The numbers are those of inputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Its outputs are new values.
    Other,
    /// Its output is the sum of its inputs, each times its factor.
    Sum([i32; 2]),
    /// It loads its first output.
    Load {
        /// The register of the address. [`InstrDesc::address`] has any offset.
        base: u8,
    },
    /// It stores a register.
    Store {
        /// As for a load.
        base: u8,
        /// What it stores.
        value: u8,
    },
}

/// The description of an opcode.
#[derive(Clone, Copy, Debug)]
pub struct InstrDesc {
    /// The name of its record, which is its spelling in the text form.
    pub name: &'static str,
    /// Its spelling in assembly; empty if it has none.
    pub mnemonic: &'static str,
    /// Its properties.
    pub traits: Traits,
    /// Its outputs.
    pub defs: &'static [OperandKind],
    /// Its inputs, without the destination of a branch.
    pub uses: &'static [OperandKind],
    /// The operands of its assembly, counting the described outputs first. A branch's destination is
    /// [`Self::DESTINATION`].
    pub asm_operands: &'static [u8],
    /// The text before each of those and after the last; empty if it is the mnemonic and commas.
    pub asm_text: &'static [&'static str],
    /// One bit for each of [`Target::bank_mappings`] that it can run with.
    pub bank_mappings: u32,
    /// False for a generic operation that legalization always replaces.
    pub can_be_legal: bool,
    /// An output and an input, each counted among its own kind, that share a register.
    pub tie: Option<(u8, u8)>,
    /// Registers that it writes without naming them.
    pub implicit_defs: RegSet,
    /// Cycles until its first output is ready. Any other takes one.
    pub latency: u8,
    /// Bytes that it loads or stores, where that is fixed.
    pub access_size: u8,
    /// Its input symbol for the [`Automaton`]. Class 0, of opcodes with no encoding, fits nowhere.
    pub slot_class: u8,
    /// The [`Processor::features`] that it needs.
    pub features: u32,
    /// The most bytes that it takes, alone or in a bundle.
    pub size: u8,
    /// The bytes that a branch or jump can go in each direction.
    pub reach: u32,
    /// For a load or store that adds an immediate to a register, those two inputs.
    pub address: Option<(u8, u8)>,
    /// One bit for each type index of a generic opcode that is a float.
    pub float_types: u8,
    /// The instructions that a generic operation on words is likely to become.
    pub operations: u8,
    /// Set for a conditional branch.
    pub branch: Option<BranchDesc>,
    /// What unwinders and debuggers know of it.
    pub effect: Effect,
}

impl InstrDesc {
    /// Stands for the target of edge 0 in [`Self::asm_operands`].
    pub const DESTINATION: u8 = u8::MAX;

    /// Whether an operand of this kind is a float.
    #[inline]
    pub fn is_float(&self, kind: OperandKind) -> bool {
        matches!(kind, OperandKind::Typed(index) if self.float_types >> index & 1 != 0)
    }
}

/// The description of a register.
#[derive(Clone, Copy, Debug)]
pub struct RegisterDesc {
    /// Its spelling in assembly.
    pub name: &'static str,
    /// Other spellings.
    pub alt_names: &'static [&'static str],
    /// Whether an instruction may write it.
    pub writable: bool,
    /// What unwind tables and debug information call it.
    pub dwarf_number: u16,
}

/// A value of `-mcpu`.
#[derive(Clone, Copy, Debug)]
pub struct Processor {
    /// Its name.
    pub name: &'static str,
    /// One line about it.
    pub description: &'static str,
    /// One bit for each of [`Target::features`] that it has.
    pub features: u32,
}

/// How calls use the registers and the stack. `Target.td` explains each field.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each field is documented on its TableGen class")]
pub struct CallingConvention {
    pub name: &'static str,
    pub arguments: &'static [PhysReg],
    pub results: &'static [PhysReg],
    pub float_arguments: &'static [PhysReg],
    pub float_results: &'static [PhysReg],
    pub splits_arguments: bool,
    pub aligns_registers: bool,
    pub passes_memory_images: bool,
    pub callee_saved: RegSet,
    pub allocatable: RegSet,
    pub compact: RegSet,
    pub stack_pointer: PhysReg,
    pub frame_pointer: PhysReg,
    pub return_address: PhysReg,
    pub thread_pointer: PhysReg,
    pub static_chain: PhysReg,
    pub zero: PhysReg,
    pub scratch: PhysReg,
    pub link_area: u32,
    pub stack_align: u32,
    pub stack_guard_offset: i32,
    pub exception_registers: &'static [PhysReg],
}

impl CallingConvention {
    /// The registers that a call destroys.
    #[inline]
    pub fn clobbered(&self) -> RegSet {
        (self.allocatable - self.callee_saved) | RegSet::of(self.scratch) | RegSet::of(self.return_address)
    }
}

/// Decides which instructions can share a bundle. State 0 is the empty bundle.
#[derive(Clone, Copy, Debug)]
pub struct Automaton {
    /// A row for each state, with the next state or [`Self::REJECT`] for each slot class.
    pub transitions: &'static [u8],
    /// For each state, whether a bundle can end there.
    pub complete: &'static [bool],
    /// For each slot class, the number of slots that can hold it.
    pub choices: &'static [u8],
    /// The most instructions in a bundle.
    pub width: usize,
}

impl Automaton {
    /// Marks a missing transition.
    pub const REJECT: u8 = u8::MAX;

    /// The state after adding an instruction of `class`, if it fits.
    #[inline]
    pub fn step(&self, state: u8, class: u8) -> Option<u8> {
        let next = self.transitions[usize::from(state) * self.choices.len() + usize::from(class)];
        (next != Self::REJECT).then_some(next)
    }

    /// As [`Self::step`], if the bundle can also end after that instruction.
    #[inline]
    pub fn step_to_end(&self, state: u8, class: u8) -> Option<u8> {
        self.step(state, class).filter(|&next| self.complete[usize::from(next)])
    }
}

/// Everything that target-independent code knows about a machine.
#[derive(Debug)]
pub struct Target {
    /// Its name, as in `llvm.<name>.<mnemonic>`.
    pub name: &'static str,
    /// The architectures, as in a triple, whose IR is meant for it.
    pub architectures: &'static [&'static str],
    /// The data layout of IR that states none.
    pub data_layout: &'static str,
    /// The type that fills a general register.
    pub word: Type,
    /// The type of an address.
    pub pointer: Type,
    /// A narrower width at which its arithmetic extends the sign of each result for free, or 0.
    pub sign_extended_bits: u32,
    /// What inline assembly has before and after the register of an operand in memory.
    pub memory_operand: [&'static str; 2],
    /// Its processors, the default first.
    pub processors: &'static [Processor],
    /// The names of the feature bits.
    pub features: &'static [&'static str],
    /// Its registers, by number.
    pub registers: &'static [RegisterDesc],
    /// The registers whose accesses are events.
    pub volatile: RegSet,
    /// Its register banks, the default first.
    pub banks: &'static [BankDesc],
    /// The instructions that copy between banks.
    pub bank_copies: &'static [BankCopy],
    /// The banks that generic instructions can run in, besides the default one.
    pub bank_mappings: &'static [BankMapping],
    /// The generic opcodes, then its own.
    pub instructions: &'static [InstrDesc],
    /// All opcodes, sorted by name.
    pub by_name: &'static [Opcode],
    /// The jump that takes a block's only edge.
    pub jump: Opcode,
    /// The same, for when that does not reach.
    pub far_jump: Opcode,
    /// The functions that assembly can apply to an address. The first is empty.
    pub modifiers: &'static [&'static str],
    /// Its calling convention.
    pub convention: CallingConvention,
    /// Which instructions share a bundle, if any do.
    pub bundles: Option<Automaton>,
    /// What generic instructions will cost.
    pub costs: CostModel,
    /// Cycles lost by a branch that goes against its hint, or by an indirect jump.
    pub mispredict_penalty: u32,
}

impl Target {
    /// The words that hold a value of type `ty`.
    #[inline]
    pub fn words(&self, ty: Type) -> u32 {
        (ty.bits() + self.word.bits() - 1) >> self.word.bits().trailing_zeros()
    }

    /// The type of all the words that hold a value of type `ty`.
    #[inline]
    pub fn whole_words(&self, ty: Type) -> Type {
        Type::scalar(self.word.bits() * self.words(ty))
    }

    /// Whether a register can hold a value of type `ty` after legalization: a word, or a narrower float.
    #[inline]
    pub fn fits_register(&self, ty: Type) -> bool {
        ty.bits() == self.word.bits() || self.has_float(ty)
    }

    /// Whether floats of type `ty` have registers and arithmetic of their own.
    #[inline]
    pub fn has_float(&self, ty: Type) -> bool {
        self.bank_copies.iter().any(|copy| copy.from != Bank::DEFAULT && Type::scalar(copy.width) == ty)
    }

    /// The automaton of a target that is known to have bundles.
    #[inline]
    #[track_caller]
    pub fn automaton(&self) -> &Automaton {
        self.bundles.as_ref().expect("the target has bundles")
    }

    /// The description of `opcode`.
    #[inline]
    pub fn desc(&self, opcode: Opcode) -> &'static InstrDesc {
        &self.instructions[opcode.index()]
    }

    /// The conditional branch with the opposite test and the opposite hint, which expects the same outcome.
    pub fn opposite_branch(&self, branch: Opcode) -> Opcode {
        let relatives = |opcode| self.desc(opcode).branch.expect("a branch's relatives are branches");
        relatives(relatives(branch).inverse).other_hint
    }

    /// The opcode whose record has this name.
    pub fn opcode(&self, name: &str) -> Option<Opcode> {
        let found = self.by_name.binary_search_by_key(&name, |&opcode| self.desc(opcode).name);
        found.ok().map(|index| self.by_name[index])
    }

    /// The register with this spelling.
    pub fn register(&self, name: &str) -> Option<PhysReg> {
        let found =
            self.registers.iter().position(|desc| desc.name == name || desc.alt_names.contains(&name));
        found.map(|number| PhysReg(number as u8))
    }

    /// The spelling of `register`.
    #[inline]
    pub fn register_name(&self, register: PhysReg) -> &'static str {
        self.registers[register.index()].name
    }
}
