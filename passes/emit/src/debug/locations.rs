//! Says in DWARF's operations where a variable is. Whatever is in doubt is unknown.

#![allow(non_upper_case_globals, reason = "the names are DWARF's")]

use gimli::constants::*;
use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};
use tilec_lir::expression_operations::CONVERT;
use tilec_mir::{
    Binding, Constant, DebugInfo, DebugVariable, EntityRef, Function, Holder, Inst, Origin, PhysReg, RegSet,
    SlotKind, SymbolId, op,
};

use crate::tracker::{FIRST_OUTPUT, Outputs, Root, State};

/// A step of a [`Location`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operation {
    /// One without operands.
    Plain(DwOp),
    /// The variable is in this register.
    InRegister(u16),
    /// The variable is nowhere, but has this value in so many bytes.
    Known(i64, u8),
    /// What came before describes so many bits of the variable.
    Piece(u64),
    /// Pushes a register.
    Register(u16),
    /// Pushes the frame's address plus an offset.
    Frame(i64),
    /// Pushes a symbol's address plus an offset.
    Symbol(SymbolId, i32),
    /// Pushes a number.
    Number(i64),
    /// Loads so many bytes.
    Load(u8),
}

pub(super) type Location = SmallVec<[Operation; 2]>;

#[derive(Clone, Copy)]
enum Spot {
    Register(PhysReg),
    Frame(i32),
}

/// Finds the variables of one function.
pub(super) struct Locator<'a> {
    func: &'a Function,
    info: &'a DebugInfo,
    pub outputs: Outputs,
    /// The same, by output.
    roots: FxHashMap<(Inst, usize), Root>,
    /// Where each root is at the point of the last survey.
    spots: FxHashMap<Root, Spot>,
}

impl<'a> Locator<'a> {
    pub fn new(func: &'a Function, info: &'a DebugInfo) -> Self {
        let (mut outputs, mut roots) = (Outputs::default(), FxHashMap::default());
        for &holder in info.values.iter().flat_map(|value| &value.holders) {
            let Holder::Output(inst, index) = holder else { continue };
            // Of an instruction with copies, nobody knows which turn of a loop it works on.
            let is_single = |origin| !info.copied.contains(&origin) && !info.shared.contains(&origin);
            let is_reliable =
                func[inst].opcode == op::ENTRY || func[inst].origin.expand().is_some_and(is_single);
            if let Some(register) =
                func.defs(inst).get(index).and_then(|def| def.phys()).filter(|_| is_reliable)
            {
                let next = FIRST_OUTPUT + roots.len() as Root;
                if *roots.entry((inst, index)).or_insert(next) == next {
                    outputs.entry(inst).or_default().push((register, next));
                }
            }
        }
        Self { func, info, outputs, roots, spots: FxHashMap::default() }
    }

    pub fn on_entry(&self) -> State {
        let mut state = State::on_entry(self.func, RegSet::EMPTY);
        let arguments = self.outputs.iter().filter(|&(&inst, _)| self.func[inst].opcode == op::ENTRY);
        arguments
            .flat_map(|(_, outputs)| outputs)
            .for_each(|&(register, root)| state.name(self.func, register, root));
        state
    }

    /// Takes note of where values are in `state`, leaving out the `lost` registers.
    pub fn survey(&mut self, state: &State, lost: RegSet) {
        self.spots.clear();
        // The places that last longest come last, and win.
        let saved = self.func.target.convention.callee_saved;
        for is_saved in [false, true] {
            let values = state.values().filter(|&(register, value)| {
                value.offset == 0 && !lost.contains(register) && saved.contains(register) == is_saved
            });
            self.spots.extend(values.map(|(register, value)| (value.root, Spot::Register(register))));
        }
        self.spots.extend(state.memory.iter().map(|&(offset, root)| (root, Spot::Frame(offset))));
    }

    /// The place of a variable that has the same one all its life. No survey may have been made yet.
    pub fn fixed(&self, variable: &DebugVariable) -> Option<Location> {
        let is_constant = |binding: Binding| {
            self.info.values[binding.value].holders.iter().all(|holder| matches!(holder, Holder::Constant(_)))
        };
        let start = Origin::new(0);
        let stays = variable.parts.iter().all(|part| {
            matches!(part.bindings[..], [(from, Some(binding))] if from == start && is_constant(binding))
        });
        self.locate(variable, start).filter(|_| stays)
    }

    /// Where `variable` is, if the program is about to run the instruction of the input that is `origin`.
    pub fn locate(&self, variable: &DebugVariable, origin: Origin) -> Option<Location> {
        let mut pieces = Pieces::default();
        for part in &variable.parts {
            let latest = part.bindings[..part.bindings.partition_point(|&(from, _)| from <= origin)].last();
            let Some(binding) = latest.and_then(|&(_, binding)| binding) else { continue };
            let value = &self.info.values[binding.value];
            let (start, bits) = part.fragment.unwrap_or((0, value.bits.into()));
            if let [holder] = value.holders[..] {
                match self.evaluate(holder, value.bits, binding) {
                    Some(location) if part.fragment.is_none() => return Some(location),
                    Some(location) => pieces.add(start, bits, location),
                    None => {}
                }
            } else if self.info.expressions[binding.expression].is_empty() && !binding.is_address {
                let word = self.func.word_type().bits();
                for (offset, &holder) in (0..bits).step_by(word as usize).zip(&value.holders) {
                    if let Some(location) = self.evaluate(holder, word, binding) {
                        pieces.add(start.saturating_add(offset), (bits - offset).min(word.into()), location);
                    }
                }
            }
        }
        pieces.finish()
    }

    /// Applies the expression of `binding` to the low `bits` of `holder`.
    fn evaluate(&self, holder: Holder, bits: u32, binding: Binding) -> Option<Location> {
        let (func, expression) = (self.func, &self.info.expressions[binding.expression][..]);
        let number = |register: PhysReg| func.target.registers[register.index()].dwarf_number;
        let word = func.word_type().bits();
        let is_itself = expression.is_empty() && !binding.is_address;
        let lies_as_it_is = is_itself && bits.is_multiple_of(8);
        let mut location: Location = match holder {
            Holder::Output(inst, index) if bits <= word => {
                match *self.spots.get(self.roots.get(&(inst, index))?)? {
                    Spot::Register(register) if lies_as_it_is => {
                        return Some(smallvec![Operation::InRegister(number(register))]);
                    }
                    Spot::Frame(offset) if lies_as_it_is => {
                        return Some(smallvec![Operation::Frame(offset.into())]);
                    }
                    Spot::Register(register) => smallvec![Operation::Register(number(register))],
                    Spot::Frame(offset) => {
                        smallvec![Operation::Frame(offset.into()), Operation::Plain(DW_OP_deref)]
                    }
                }
            }
            Holder::Constant(Constant::Int(value)) if lies_as_it_is && bits <= 64 => {
                return Some(smallvec![Operation::Known(value, (bits / 8) as u8)]);
            }
            Holder::Constant(Constant::Int(value)) if bits <= word => smallvec![Operation::Number(value)],
            Holder::Constant(Constant::Symbol(symbol, offset)) => {
                smallvec![Operation::Symbol(symbol, offset)]
            }
            Holder::Constant(Constant::Slot(slot, offset)) => {
                // A variable that has moved to registers leaves an empty slot.
                let slot = Some(&func.frame.slots[slot]).filter(|slot| slot.size > 0)?;
                let start = i64::from(slot.offset)
                    - if slot.kind == SlotKind::Incoming { 0 } else { func.frame.size.into() };
                match i64::from(self.info.values[binding.value].align) {
                    1 => smallvec![Operation::Frame(start + i64::from(offset))],
                    align if offset == 0 => {
                        smallvec![
                            Operation::Frame(start + align - 1),
                            Operation::Number(-align),
                            Operation::Plain(DW_OP_and)
                        ]
                    }
                    _ => return None,
                }
            }
            _ => return None,
        };
        // The rest of a register may hold anything.
        extend(&mut location, bits, word, false);
        match (expression.split_last(), binding.is_address) {
            (_, true) => apply(&mut location, expression, bits, word)?,
            (None, false) => location.push(Operation::Plain(DW_OP_stack_value)),
            (Some((&last, rest)), false) if last == DW_OP_deref.0.into() => {
                apply(&mut location, rest, bits, word)?
            }
            (Some((&last, _)), false) if last == DW_OP_stack_value.0.into() => {
                apply(&mut location, expression, bits, word)?
            }
            _ => return None,
        }
        Some(location)
    }
}

/// Fills the rest of a word from its low `bits`.
fn extend(location: &mut Location, bits: u32, word: u32, is_signed: bool) {
    if bits < word {
        let (unused, back) =
            (Operation::Number((word - bits).into()), if is_signed { DW_OP_shra } else { DW_OP_shr });
        location.extend([unused, Operation::Plain(DW_OP_shl), unused, Operation::Plain(back)]);
    }
}

/// Appends the operations of LLVM's `expression`, which works on so many `bits` that have zeros above them.
pub(super) fn apply(location: &mut Location, mut expression: &[u64], bits: u32, word: u32) -> Option<()> {
    // How many values there are above the first.
    let mut depth = 0;
    while let Some((&code, rest)) = expression.split_first() {
        expression = rest;
        let mut operand = || expression.split_off_first().copied();
        if code == CONVERT {
            let (width, encoding) =
                (u32::try_from(operand()?).ok().filter(|width| (1..=word).contains(width))?, operand()?);
            extend(location, width, word, encoding == DW_ATE_signed.0.into());
            continue;
        }
        let code = DwOp(code.try_into().ok()?);
        let change = match code {
            DW_OP_constu | DW_OP_consts => {
                location.push(Operation::Number(operand()? as i64));
                depth += 1;
                continue;
            }
            DW_OP_plus_uconst => {
                location.extend([Operation::Number(operand()? as i64), Operation::Plain(DW_OP_plus)]);
                continue;
            }
            DW_OP_deref_size => {
                location.push(Operation::Load(operand()?.try_into().ok()?));
                continue;
            }
            DW_OP_deref | DW_OP_neg | DW_OP_not => 0,
            DW_OP_stack_value if expression.is_empty() => 0,
            DW_OP_plus | DW_OP_minus | DW_OP_mul | DW_OP_and | DW_OP_or | DW_OP_xor | DW_OP_shl => 1,
            // These read the high bits, which are right only in a whole word.
            DW_OP_shr | DW_OP_shra | DW_OP_div if bits == word => 1,
            _ => return None,
        };
        depth = u32::checked_sub(depth, change)?;
        location.push(Operation::Plain(code));
    }
    (depth == 0).then_some(())
}

/// A variable that lies in several places, given in the order of its bits.
#[derive(Default)]
pub(super) struct Pieces {
    location: Location,
    end: u64,
}

impl Pieces {
    pub fn add(&mut self, start: u64, bits: u64, location: Location) {
        if start >= self.end {
            self.location.extend((start > self.end).then(|| Operation::Piece(start - self.end)));
            self.location.extend(location.into_iter().chain([Operation::Piece(bits)]));
            self.end = start.saturating_add(bits);
        }
    }

    /// The bits that no piece has covered so far.
    pub fn missing(location: &Location, bits: u64) -> Option<Operation> {
        let sizes = location
            .iter()
            .filter_map(|step| if let Operation::Piece(bits) = *step { Some(bits) } else { None });
        let covered = sizes.reduce(u64::saturating_add)?;
        (covered < bits).then(|| Operation::Piece(bits - covered))
    }

    pub fn finish(self) -> Option<Location> {
        (!self.location.is_empty()).then_some(self.location)
    }
}
