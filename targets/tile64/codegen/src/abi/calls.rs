//! The caller's side: arguments, results and tail calls.

use smallvec::SmallVec;
use tilec_diagnostics::{Refusal, Result};
use tilec_mir::{
    AbiValue, Access, ArgumentAssigner, ArgumentPlace, Attributes, Constant, Extension, Flags, Inst, Operand,
    OptLevel, Passing, Signature, SlotKind, VReg, op,
};

use super::words::{self, FixedWords, Place};
use super::{Lowering, is_returned_in_memory, returned};
use crate::{TARGET, registers};

#[derive(PartialEq, Eq)]
pub(super) enum Outcome {
    CameBack,
    /// The call became a jump, and the return after it is gone.
    LeftFunction,
}

/// One argument, and where it goes.
struct Argument<'a> {
    value: &'a AbiValue,
    pieces: &'a [VReg],
    place: ArgumentPlace,
}

impl Lowering<'_> {
    /// Lowers the call `inst`, which `next` follows.
    pub(super) fn call(&mut self, inst: Inst, signature: &Signature, next: Inst) -> Result<Outcome> {
        let convention = &TARGET.convention;
        let pieces: SmallVec<[VReg; 8]> = self.b.uses(inst)[1..].iter().map(|piece| piece.reg()).collect();
        let results: SmallVec<[VReg; 2]> = self.b.results(inst).collect();
        let result = returned(signature);

        let mut assigner = ArgumentAssigner::new(convention);
        if is_returned_in_memory(result) {
            assigner.next(4, 4);
        }
        let mut destination = None;
        let mut arguments = SmallVec::<[Argument<'_>; 8]>::new();
        let mut rest = &pieces[..];
        for value in &signature.params {
            let pieces = rest.split_off(..value.pieces.len()).expect("a `G_CALL` has every piece");
            let place = match value.passing {
                Passing::StructReturn => {
                    destination = Some(Place::at(pieces[0], value));
                    continue;
                }
                Passing::Chain => ArgumentPlace::Registers(std::slice::from_ref(&convention.static_chain)),
                Passing::Direct | Passing::ByValue => assigner.next(value.size, value.align),
            };
            arguments.push(Argument { value, pieces, place });
        }

        let mut flags = self.b[inst].flags;
        let uses_frame = assigner.stack_bytes() > 0 || is_returned_in_memory(&signature.result);
        if uses_frame {
            flags = flags.without(Flags::NO_READ | Flags::NO_WRITE);
        }
        if uses_frame || !self.allows_tail_calls() {
            flags = flags.without(Flags::TAIL);
        }
        let is_forced = flags.has(Flags::MUST_TAIL);
        let ends_function = self.b[next].opcode == op::G_RETURN;
        if is_forced
            && (self.signature.variadic || !ends_function || self.signature.result != signature.result)
        {
            let message = "a `musttail` call must end a function that has its prototype and is not variadic";
            return Err(Refusal::new(self.b.span, message));
        }
        let is_tail = is_forced
            || flags.has(Flags::TAIL) && ends_function && self.passes_result_on(signature, &results, next);

        let mut uses: FixedWords = smallvec::smallvec![self.callee(inst, is_tail)];
        if is_returned_in_memory(result) {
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

        let count = if is_returned_in_memory(result) { 0 } else { result.size.div_ceil(4) as usize };
        let words = words::arriving_for(&mut self.b, result, &results, &convention.results[..count]);
        let call = self.b.inst(op::CALL, &words, &uses);
        self.b[call].flags = flags;
        if flags.has(Flags::RETURNS_TWICE) {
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
            None => words::unpack(&mut self.b, result, &words, &results),
        }
        Ok(Outcome::CameBack)
    }

    fn allows_tail_calls(&self) -> bool {
        let keeps_frame = Attributes::SAVES_OVER_LINKS | Attributes::CALLS_RETURNS_TWICE;
        self.cx.options.level > OptLevel::O0
            && !self.b.attributes.has(keeps_frame)
            && self.frame.result.is_none()
    }

    /// Whether the callee leaves in the result registers just what `ret` would put there.
    fn passes_result_on(&self, callee: &Signature, results: &[VReg], ret: Inst) -> bool {
        let (own, given) = (&self.signature.result, returned(callee));
        let is_extended = own.extension == Extension::Any || own.extension == given.extension;
        let is_same =
            own.pieces == given.pieces && is_extended && self.b.inputs(ret).eq(results.iter().copied());
        given.passing == Passing::Direct && (own.pieces.is_empty() || is_same)
    }

    fn callee(&self, call: Inst, is_tail: bool) -> Operand {
        let callee = self.b.uses(call)[0];
        let Some(address) = callee.vreg() else { return callee };
        let convention = &TARGET.convention;
        match (self.b.constant(address), (convention.allocatable - convention.callee_saved).last()) {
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
                (ArgumentPlace::Registers(registers), Passing::ByValue) => {
                    Place::at(pieces[0], value).load_words(&mut self.b, value.size, registers, uses);
                }
                (ArgumentPlace::Registers(registers), _) => {
                    words::pack(&mut self.b, value, pieces, registers, uses)
                }
                (ArgumentPlace::Stack(_), Passing::ByValue) if is_tail => {
                    let copy = Place::local(&mut self.b, value);
                    copy.copy_from(&mut self.b, Place::at(pieces[0], value), value.size);
                    sources.push(copy);
                }
                (ArgumentPlace::Stack(_), Passing::ByValue) => sources.push(Place::at(pieces[0], value)),
                (ArgumentPlace::Stack(_), _) => {}
            }
        }
        let mut sources = sources.into_iter();
        for &Argument { value, pieces, place } in arguments {
            let ArgumentPlace::Stack(offset) = place else { continue };
            let target = self.stack_argument(offset, value.size.next_multiple_of(4), is_tail);
            match (value.passing == Passing::ByValue).then(|| sources.next()).flatten() {
                Some(source) => target.copy_from(&mut self.b, source, value.size),
                None => target.store_pieces(&mut self.b, value, pieces),
            }
        }
    }

    fn stack_argument(&mut self, offset: u32, size: u32, is_tail: bool) -> Place {
        let place = self.fixed_slot(
            if is_tail { SlotKind::Incoming } else { SlotKind::Outgoing },
            offset as i32,
            size,
        );
        if is_tail || !self.uses.moves_stack {
            return place;
        }
        // The slot's address is no constant when the stack pointer moves.
        let sp = self.read_register(registers::SP);
        Place { address: self.b.offset(sp, offset as i32), access: Access::new(size, place.access.align) }
    }
}
