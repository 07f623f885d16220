//! The record of each instruction. Operands gather on the reader's stack; the verifier checks their types.

use tilec_diagnostics::Result;
use tilec_lir::{
    Access, Compound, ConstantKind, Detail, Flags, Instruction, Opcode, Ordering, Type, Update, Value, limits,
};

use crate::bits::signed;
use crate::body::BodyReader;
use crate::globals::object_alignment;
use crate::operations::{self, with_lanes};
use crate::record::Record;

pub mod code {
    pub const BINARY: u32 = 2;
    pub const CAST: u32 = 3;
    pub const EXTRACT_ELEMENT: u32 = 6;
    pub const INSERT_ELEMENT: u32 = 7;
    pub const SHUFFLE: u32 = 8;
    pub const RETURN: u32 = 10;
    pub const BRANCH: u32 = 11;
    pub const SWITCH: u32 = 12;
    pub const INVOKE: u32 = 13;
    pub const UNREACHABLE: u32 = 15;
    pub const PHI: u32 = 16;
    pub const ALLOCA: u32 = 19;
    pub const LOAD: u32 = 20;
    pub const VA_ARG: u32 = 23;
    pub const EXTRACT_VALUE: u32 = 26;
    pub const INSERT_VALUE: u32 = 27;
    pub const COMPARE: u32 = 28;
    pub const SELECT: u32 = 29;
    pub const INDIRECT_BRANCH: u32 = 31;
    pub const SAME_LOCATION: u32 = 33;
    pub const CALL: u32 = 34;
    pub const LOCATION: u32 = 35;
    pub const FENCE: u32 = 36;
    pub const RESUME: u32 = 39;
    pub const ATOMIC_LOAD: u32 = 41;
    pub const ADDRESS: u32 = 43;
    pub const STORE: u32 = 44;
    pub const ATOMIC_STORE: u32 = 45;
    pub const EXCHANGE: u32 = 46;
    pub const LANDING_PAD: u32 = 47;
    pub const CLEANUP_RETURN: u32 = 48;
    pub const CATCH_SWITCH: u32 = 52;
    pub const OPERAND_BUNDLE: u32 = 55;
    pub const NEGATE: u32 = 56;
    pub const CALL_BRANCH: u32 = 57;
    pub const FREEZE: u32 = 58;
    pub const UPDATE: u32 = 59;
    pub const BLOCK_ADDRESS_USERS: u32 = 60;
    pub const DEBUG_VALUE: u32 = 61;
    pub const DEBUG_DECLARE: u32 = 62;
    pub const DEBUG_ASSIGN: u32 = 63;
    pub const DEBUG_SIMPLE_VALUE: u32 = 64;
    pub const DEBUG_LABEL: u32 = 65;
    pub const DEBUG_DECLARE_VALUE: u32 = 66;
}

impl BodyReader<'_> {
    /// One record of a body.
    #[inline]
    pub fn record(&mut self, mut record: Record<'_>) -> Result<()> {
        let record = &mut record;
        let mut instruction = Instruction::new(Opcode::Unreachable, record.position);
        let new = &mut instruction;
        (new.opcode, new.ty) = match record.code {
            code::LOAD | code::ATOMIC_LOAD | code::STORE | code::ATOMIC_STORE => {
                self.load_or_store(record, new)?
            }
            code::EXCHANGE | code::UPDATE | code::FENCE => self.atomic(record, new)?,
            code::CALL | code::INVOKE | code::CALL_BRANCH => match self.call(record, new)? {
                Some(call) => call,
                None => return Ok(()),
            },
            code::RETURN
            | code::BRANCH
            | code::SWITCH
            | code::INDIRECT_BRANCH
            | code::RESUME
            | code::UNREACHABLE => (self.terminator(record)?, Type::VOID),
            code::ALLOCA => self.alloca(record, new)?,
            code::ADDRESS => self.address(record, new)?,
            code::LANDING_PAD => self.landing_pad(record, new)?,
            code::LOCATION | code::SAME_LOCATION => return self.location(record),
            code::DEBUG_VALUE..=code::DEBUG_LABEL => return self.debug_record(record),
            // Bundles only tell the optimizer more, and only coroutines declare values.
            code::OPERAND_BUNDLE | code::BLOCK_ADDRESS_USERS | code::DEBUG_DECLARE_VALUE => return Ok(()),
            code::CLEANUP_RETURN..=code::CATCH_SWITCH => {
                let refusal = record.refuse("Windows exception handling is not supported");
                return Err(refusal.with_help("compile for an ELF target, whose exceptions use `landingpad`"));
            }
            _ => {
                let (opcode, ty) = self.computation(record, new)?;
                new.flags = operations::flags(opcode, record.optional().unwrap_or(0));
                (opcode, ty)
            }
        };
        self.finish(instruction);
        Ok(())
    }

    /// An instruction that only computes a value, up to the field with its flags.
    #[inline]
    fn computation(&mut self, record: &mut Record<'_>, new: &mut Instruction) -> Result<(Opcode, Type)> {
        match record.code {
            code::PHI => return self.phi(record),
            code::VA_ARG => {
                let list = self.tables.types.next(record)?;
                self.operand(record, list)?;
                return Ok((Opcode::VaArg, self.tables.types.next(record)?));
            }
            _ => {}
        }
        let first = self.typed_operand(record)?;
        let lane = self.constants.types.lane_type(first);
        Ok(match record.code {
            code::BINARY => {
                self.operand(record, first)?;
                let number = record.next()?;
                (operations::binary(record, number, lane.is_float())?, first)
            }
            code::CAST => {
                let (ty, number) = (self.tables.types.next(record)?, record.next()?);
                (operations::cast(record, number)?, ty)
            }
            code::COMPARE => {
                self.operand(record, first)?;
                let predicate = record.next()?;
                let (opcode, detail) = operations::comparison(record, predicate)?;
                new.detail = detail;
                let lanes = self.constants.types.lanes(first);
                (opcode, with_lanes(self.constants.types, record, Type::BOOL, lanes)?)
            }
            code::SELECT => {
                self.operand(record, first)?;
                self.typed_operand(record)?;
                self.scratch.stack.rotate_right(1);
                (Opcode::Select, first)
            }
            code::NEGATE => record.next().map(|_| (Opcode::FNeg, first))?,
            code::FREEZE => (Opcode::Freeze, first),
            code::EXTRACT_ELEMENT => self.typed_operand(record).map(|_| (Opcode::ExtractElement, lane))?,
            code::INSERT_ELEMENT => {
                self.operand(record, lane)?;
                self.typed_operand(record).map(|_| (Opcode::InsertElement, first))?
            }
            code::SHUFFLE => {
                self.operand(record, first)?;
                let mask = self.typed_operand(record)?;
                let lanes = self.constants.types.lanes(mask);
                (Opcode::ShuffleVector, with_lanes(self.constants.types, record, lane, lanes)?)
            }
            code::EXTRACT_VALUE => (Opcode::ExtractValue, self.member_indices(record, first)?),
            code::INSERT_VALUE => {
                self.typed_operand(record)?;
                self.member_indices(record, first).map(|_| (Opcode::InsertValue, first))?
            }
            _ => return Err(record.damaged("an instruction is of an unknown kind")),
        })
    }

    fn phi(&mut self, record: &mut Record<'_>) -> Result<(Opcode, Type)> {
        let ty = self.tables.types.next(record)?;
        while record.rest.len() >= 2 {
            let [distance, block] = record.fields()?;
            self.push_value(record, self.absolute(signed(distance) as u64), ty)?;
            self.push_block(record, block)?;
        }
        Ok((Opcode::Phi, ty))
    }

    /// The indices of `extractvalue` or `insertvalue`. Returns the type that they lead to.
    fn member_indices(&mut self, record: &mut Record<'_>, mut ty: Type) -> Result<Type> {
        while let Some(index) = record.optional() {
            let member = self.constants.types.member(ty, index).filter(|_| index <= u32::MAX.into());
            ty = member.ok_or_else(|| record.missing("member", index))?.ty;
            self.scratch
                .stack
                .push(Value::Constant(self.constants.pool.add(Type::I32, ConstantKind::Bits(index))));
        }
        Ok(ty)
    }

    #[inline]
    fn address(&mut self, record: &mut Record<'_>, new: &mut Instruction) -> Result<(Opcode, Type)> {
        new.flags = operations::flags(Opcode::GetElementPtr, record.next()?);
        new.detail = Detail::Element(self.tables.types.next(record)?);
        let mut lanes = None;
        while !record.rest.is_empty() {
            let operand = self.typed_operand(record)?;
            lanes = lanes.or(self.constants.types.lanes(operand));
        }
        Ok((Opcode::GetElementPtr, with_lanes(self.constants.types, record, Type::POINTER, lanes)?))
    }

    fn alloca(&mut self, record: &mut Record<'_>, new: &mut Instruction) -> Result<(Opcode, Type)> {
        const IN_ARGUMENTS_OR_SWIFT_ERROR: u64 = 0b1010_0000;
        let (object, count_type) = (self.tables.types.next(record)?, self.tables.types.next(record)?);
        let [count, packed] = record.fields()?;
        if record.optional().unwrap_or(0) != 0 {
            return Err(record.refuse_address_space());
        }
        if packed & IN_ARGUMENTS_OR_SWIFT_ERROR != 0 {
            return Err(record.refuse("`inalloca` and `swifterror` are not supported"));
        }
        self.push_value(record, count, count_type)?;
        let align = object_alignment(record, packed & 0x1f | (packed >> 8 & 7) << 5)?;
        new.detail =
            Detail::Object(object, align.unwrap_or_else(|| self.constants.types.align(object).ilog2() as u8));
        Ok((Opcode::Alloca, Type::POINTER))
    }

    #[inline]
    fn load_or_store(&mut self, record: &mut Record<'_>, new: &mut Instruction) -> Result<(Opcode, Type)> {
        self.typed_operand(record)?;
        let result = if matches!(record.code, code::LOAD | code::ATOMIC_LOAD) {
            (Opcode::Load, self.tables.types.next(record)?)
        } else {
            self.typed_operand(record)?;
            self.scratch.stack.swap(0, 1);
            (Opcode::Store, Type::VOID)
        };
        let [align, volatile] = record.fields()?;
        let mut access = access(record, new, align, volatile)?;
        if matches!(record.code, code::ATOMIC_LOAD | code::ATOMIC_STORE) {
            let [order, scope] = record.fields()?;
            (access.ordering, access.single_thread) = (Some(ordering(record, order)?), scope == 0);
        }
        new.detail = Detail::Access(access);
        Ok(result)
    }

    fn atomic(&mut self, record: &mut Record<'_>, new: &mut Instruction) -> Result<(Opcode, Type)> {
        let mut update = None;
        let (result, [volatile, success, failure, scope, align]) = if record.code == code::FENCE {
            let [order, scope] = record.fields()?;
            ((Opcode::Fence, Type::VOID), [0, order, order, scope, 1])
        } else if record.code == code::UPDATE {
            let ty = self.typed_operand(record).and_then(|_| self.typed_operand(record))?;
            let [operation, volatile, order, scope, align] = record.fields()?;
            update = Some(*record.look_up(&UPDATES, operation, "operation of `atomicrmw`")?);
            ((Opcode::AtomicRmw, ty), [volatile, order, order, scope, align])
        } else {
            let ty = self.typed_operand(record).and_then(|_| self.typed_operand(record))?;
            self.operand(record, ty)?;
            // An exchange that never fails without cause also serves as a weak one.
            let [volatile, success, scope, failure, _, align] = record.fields()?;
            let pair = self
                .constants
                .types
                .intern(Compound::Struct { fields: [ty, Type::BOOL].into(), packed: false });
            (
                (Opcode::CmpXchg, pair.map_err(|fault| record.refuse(fault))?),
                [volatile, success, failure, scope, align],
            )
        };
        let ordering = Some(ordering(record, success)?.with_failure(ordering(record, failure)?));
        let plain = access(record, new, align, volatile)?;
        new.detail = Detail::Access(Access { ordering, single_thread: scope == 0, update, ..plain });
        Ok(result)
    }

    fn landing_pad(&mut self, record: &mut Record<'_>, new: &mut Instruction) -> Result<(Opcode, Type)> {
        let ty = self.tables.types.next(record)?;
        let [is_cleanup, clauses] = record.fields()?;
        new.flags.set(Flags::CLEANUP, is_cleanup != 0);
        for _ in 0..clauses {
            let is_filter = record.next()? != 0;
            let clause = self.typed_operand(record)?;
            if self.constants.types.is_aggregate(clause) != is_filter {
                return Err(record.refuse("a `catch` takes a pointer, and a `filter` an array of them"));
            }
        }
        Ok((Opcode::LandingPad, ty))
    }

    #[inline]
    fn terminator(&mut self, record: &mut Record<'_>) -> Result<Opcode> {
        Ok(match record.code {
            code::BRANCH => {
                let targets = record.take(if record.rest.len() > 1 { 2 } else { 1 })?;
                if targets.len() == 2 {
                    self.operand(record, Type::BOOL)?;
                }
                targets.iter().try_for_each(|&target| self.push_block(record, target))?;
                Opcode::Br
            }
            code::RETURN if record.rest.is_empty() => Opcode::Ret,
            code::RETURN => self.typed_operand(record).map(|_| Opcode::Ret)?,
            code::RESUME => self.typed_operand(record).map(|_| Opcode::Resume)?,
            code::SWITCH => {
                let ty = self.tables.types.next(record)?;
                self.operand(record, ty)?;
                let default = record.next()?;
                self.push_block(record, default)?;
                while !record.rest.is_empty() {
                    let [case, target] = record.fields()?;
                    self.push_value(record, case, ty)?;
                    self.push_block(record, target)?;
                }
                Opcode::Switch
            }
            code::INDIRECT_BRANCH => {
                let ty = self.tables.types.next(record)?;
                self.operand(record, ty)?;
                record.rest.iter().try_for_each(|&target| self.push_block(record, target))?;
                Opcode::IndirectBr
            }
            _ => Opcode::Unreachable,
        })
    }
}

#[rustfmt::skip]
const UPDATES: [Update; 21] = {
    use Update::*;
    [
        Exchange, Add, Sub, And, Nand, Or, Xor, Max, Min, UMax, UMin, FAdd, FSub, FMax, FMin, IncrementWrap,
        DecrementWrap, SubIfFits, SubSaturating, FMaximum, FMinimum,
    ]
};

/// An access that is not atomic. LLVM gives null a higher alignment than any object may have.
#[inline]
fn access(record: &Record<'_>, new: &mut Instruction, align: u64, volatile: u64) -> Result<Access> {
    let log2 = Some(align.wrapping_sub(1)).filter(|&log2| log2 <= 32);
    let log2 = log2.ok_or_else(|| record.damaged("an access has a wrong alignment"))?;
    new.flags.set(Flags::VOLATILE, volatile != 0);
    let align_log2 = log2.min(limits::ALIGNMENT.ilog2().into()) as u8;
    Ok(Access { align_log2, ordering: None, single_thread: false, update: None })
}

fn ordering(record: &Record<'_>, number: u64) -> Result<Ordering> {
    record.look_up(Ordering::ALL, number.wrapping_sub(1), "memory ordering").copied()
}
