//! The caller's side: arguments, results and tail calls.

use smallvec::SmallVec;
use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{
    AbiValue, Access, Attributes, Bank, Constant, Extension, Flags, Inst, Operand, OptLevel, Passing,
    Signature, SlotKind, VReg, op,
};

use crate::assign::{Assigner, Location, result_fields};
use crate::words::{self, FixedWords, Place};
use crate::{Lowering, read_register};

#[derive(PartialEq, Eq)]
pub(crate) enum Outcome {
    CameBack,
    /// The call became a jump, and the return after it is gone.
    LeftFunction,
}

/// One argument, and where it goes.
struct Argument<'a> {
    value: &'a AbiValue,
    pieces: &'a [VReg],
    place: Location,
}

impl Lowering<'_> {
    /// Lowers the call `inst`, which `next` follows.
    pub(crate) fn call(&mut self, inst: Inst, signature: &Signature, next: Inst) -> Result<Outcome> {
        let convention = self.convention;
        let mut pieces: SmallVec<[VReg; 8]> =
            self.b.uses(inst)[1..].iter().map(|piece| piece.reg()).collect();
        let results: SmallVec<[VReg; 2]> = self.b.results(inst).collect();
        let result = self.returned(signature);
        let (is_in_memory, has_copies) =
            (self.is_returned_in_memory(result), self.copy_for_callee(signature, &mut pieces));

        let mut assigner = Assigner::new(self.b.target);
        if is_in_memory {
            assigner.skip_result_address();
        }
        let mut destination = None;
        let values = self.arguments(&signature.params, &pieces);
        let mut arguments = SmallVec::<[Argument<'_>; 8]>::new();
        let mut rest = &pieces[..];
        for value in values.iter() {
            let pieces = rest.split_off(..value.pieces.len()).expect("a `G_CALL` has every piece");
            match value.passing {
                Passing::StructReturn => destination = Some(Place::at(pieces[0], value)),
                _ => arguments.push(Argument { value, pieces, place: assigner.next(value) }),
            }
        }

        let mut flags = self.b[inst].flags;
        let uses_frame =
            assigner.stack_bytes() > 0 || has_copies || self.is_returned_in_memory(&signature.result);
        if uses_frame {
            flags = flags.difference(Flags::NO_READ | Flags::NO_WRITE);
        }
        if uses_frame || !self.allows_tail_calls() {
            flags = flags.difference(Flags::TAIL);
        }
        let is_forced = flags.intersects(Flags::MUST_TAIL);
        let ends_function = self.b[next].opcode == op::G_RETURN;
        if is_forced
            && (self.signature.variadic || !ends_function || self.signature.result != signature.result)
        {
            let message = "a `musttail` call must end a function that has its prototype and is not variadic";
            return Err(Refusal::new(self.b.span_of(inst), message));
        } else if is_forced && has_copies {
            let message = "a `musttail` call cannot pass `byval` on this target, where the copy is in the caller's frame";
            return Err(Refusal::new(self.b.span_of(inst), message));
        }
        let is_tail = is_forced
            || flags.intersects(Flags::TAIL)
                && ends_function
                && self.passes_result_on(signature, &results, next);

        let mut uses: FixedWords = smallvec::smallvec![self.callee(inst, is_tail)];
        if is_in_memory {
            let own = self.frame.result.filter(|_| is_tail);
            let place =
                *destination.get_or_insert_with(|| own.unwrap_or_else(|| Place::local(&mut self.b, result)));
            uses.push(Operand::Fixed(place.address, convention.arguments[0]));
        }
        self.pass(&arguments, is_tail, &mut uses);
        if is_tail {
            self.b.inst(op::TAIL_CALL, &[], &uses);
            return Ok(Outcome::LeftFunction);
        }

        let fields = match is_in_memory || convention.passes_memory_images {
            true => SmallVec::new(),
            false => result_fields(self.b.target, result, results.iter().map(|&piece| self.b.ty(piece))),
        };
        let mut words = FixedWords::new();
        if convention.passes_memory_images && !is_in_memory {
            let count = result.size.div_ceil(self.b.word_type().bytes()) as usize;
            words = words::arriving_for(&mut self.b, result, &results, &convention.results[..count]);
        }
        for ((field, registers), piece) in fields.iter().zip(results.chunks(1)) {
            words.extend(words::arriving_for(&mut self.b, field, piece, registers));
        }
        let call = self.b.inst(op::CALL, &words, &uses);
        self.b[call].flags = flags;
        if flags.intersects(Flags::RETURNS_TWICE) {
            self.b.attributes |= Attributes::CALLS_RETURNS_TWICE;
        }
        match destination {
            Some(place) if result.passing == Passing::Direct => {
                place.load_pieces(&mut self.b, result, &results)
            }
            Some(place) => {
                // The optimizer passes poison once it sees that the callee never uses the address.
                if !matches!(self.b.constant(place.address), Some(Constant::Undef | Constant::Int(0))) {
                    place.store_words(&mut self.b, result.size, &words);
                }
                // A function with `sret` has no other result, whatever its type says.
                for value in results {
                    let ty = self.b.ty(value);
                    let nothing = self.b.make_constant(ty, Constant::Undef);
                    self.b.replace(value, nothing);
                }
            }
            None if convention.passes_memory_images => words::unpack(&mut self.b, result, &words, &results),
            None => {
                let mut rest = &words[..];
                for ((field, registers), piece) in fields.iter().zip(results.chunks(1)) {
                    let own = rest.split_off(..registers.len()).expect("each register has arrived");
                    words::unpack(&mut self.b, field, own, piece);
                }
            }
        }
        Ok(Outcome::CameBack)
    }

    /// Points each `byval` argument at a copy, if the convention passes its address. Returns whether any is.
    fn copy_for_callee(&mut self, signature: &Signature, pieces: &mut [VReg]) -> bool {
        let (mut position, mut has_copies) = (0, false);
        for param in signature.params.iter().filter(|_| !self.convention.passes_memory_images) {
            if param.passing == Passing::ByValue {
                let copy = Place::local(&mut self.b, param);
                copy.copy_from(&mut self.b, Place::at(pieces[position], param), param.size);
                (pieces[position], has_copies) = (copy.address, true);
            }
            position += param.pieces.len();
        }
        has_copies
    }

    fn allows_tail_calls(&self) -> bool {
        let keeps_frame = Attributes::SAVES_OVER_LINKS | Attributes::CALLS_RETURNS_TWICE;
        self.cx.options.level > OptLevel::O0
            && !self.b.attributes.intersects(keeps_frame)
            && self.frame.result.is_none()
            // LLVM marks a call `tail` even if a `va_list` of this frame reaches it through memory.
            && !self.uses.starts_list
    }

    /// Whether the callee leaves in the result registers just what `ret` would put there.
    fn passes_result_on(&self, callee: &Signature, results: &[VReg], ret: Inst) -> bool {
        let (own, given) = (&self.signature.result, self.returned(callee));
        let is_extended = own.extension == Extension::Any || own.extension == given.extension;
        let is_same = (&own.pieces, own.floats) == (&given.pieces, given.floats)
            && is_extended
            && self.b.inputs(ret).eq(results.iter().copied());
        given.passing == Passing::Direct && (own.pieces.is_empty() || is_same)
    }

    fn callee(&self, call: Inst, is_tail: bool) -> Operand {
        let callee = self.b.uses(call)[0];
        let Some(address) = callee.vreg() else { return callee };
        let general = self.convention.allocatable & self.b.target.banks[Bank::DEFAULT.index()].members;
        match (self.b.constant(address), (general - self.convention.callee_saved).last()) {
            (Some(Constant::Symbol(symbol, 0)), _) => Operand::Symbol(symbol),
            // The epilogue restores the callee-saved registers before the jump.
            (_, Some(register)) if is_tail => Operand::Fixed(address, register),
            _ => callee,
        }
    }

    fn pass(&mut self, arguments: &[Argument<'_>], is_tail: bool, uses: &mut FixedWords) {
        // Everything is read before a tail call overwrites this function's own arguments.
        let mut sources = SmallVec::<[Place; 2]>::new();
        for &Argument { value, pieces, place } in arguments {
            match (place, value.passing) {
                (Location::Registers(registers), Passing::ByValue) => {
                    Place::at(pieces[0], value).load_words(&mut self.b, value.size, registers, uses);
                }
                (Location::Registers(registers), _) => {
                    words::pack(&mut self.b, value, pieces, registers, uses)
                }
                (Location::Stack(_), Passing::ByValue) if is_tail => {
                    let copy = Place::local(&mut self.b, value);
                    copy.copy_from(&mut self.b, Place::at(pieces[0], value), value.size);
                    sources.push(copy);
                }
                (Location::Stack(_), Passing::ByValue) => sources.push(Place::at(pieces[0], value)),
                (Location::Stack(_) | Location::Split(..), _) => {}
            }
        }
        let mut sources = sources.into_iter();
        for &Argument { value, pieces, place } in arguments {
            let word = self.b.word_type();
            let offset = match place {
                Location::Registers(_) => continue,
                Location::Stack(offset) => offset,
                Location::Split(registers, offset) => {
                    let count = value.size.div_ceil(word.bytes()) as usize;
                    let parts = words::cut(&mut self.b, value, pieces, count);
                    let (first, rest) = parts.split_at(registers.len());
                    uses.extend(words::in_registers(first, registers));
                    let target = self.stack_argument(offset, word.bytes() * rest.len() as u32, is_tail);
                    for (at, part) in (0..).step_by(word.bytes() as usize).zip(rest) {
                        part.iter().for_each(|&part| target.store(&mut self.b, at, part));
                    }
                    continue;
                }
            };
            let target = self.stack_argument(offset, value.size.next_multiple_of(word.bytes()), is_tail);
            match (value.passing == Passing::ByValue).then(|| sources.next()).flatten() {
                Some(source) => target.copy_from(&mut self.b, source, value.size),
                None => target.store_pieces(&mut self.b, value, pieces),
            }
        }
    }

    fn stack_argument(&mut self, offset: u32, size: u32, is_tail: bool) -> Place {
        let kind = if is_tail { SlotKind::Incoming } else { SlotKind::Outgoing };
        let place = Place::fixed(&mut self.b, kind, offset as i32, size);
        if is_tail || !self.uses.moves_stack {
            return place;
        }
        // The slot's address is no constant when the stack pointer moves.
        let sp = read_register(&mut self.b, self.convention.stack_pointer);
        Place { address: self.b.offset(sp, offset as i32), access: Access::new(size, place.access.align) }
    }
}
