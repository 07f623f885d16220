//! Loads, stores, stack objects and atomics, each with all that is known about what it touches.

use tilec_diagnostics::Result;
use tilec_lir::{
    self as lir, Attachment, Detail, GlobalKind, Instruction, Item, Ordering, Update, Value, ValueFlags,
    limits, refuse,
};
use tilec_mir::{
    Access, AccessFlags, Attributes, Constant, EntityRef, MemoryBase, Operand, OptLevel, Predicate, Type,
    VReg, op,
};

use crate::body::{Body, Held};
use crate::lifetimes::SharedObject;
use crate::origins::Object;
use crate::symbols::symbol_of;

fn details(instruction: &Instruction) -> lir::Access {
    let Detail::Access(access) = instruction.detail else {
        unreachable!("a memory instruction has an access")
    };
    access
}

/// The alignment for an object of our own. That of a word lets it be copied and filled by words.
pub fn generous_align(size: u64, needed: u32) -> u32 {
    if size >= 4 { needed.max(4) } else { needed }
}

impl Body<'_> {
    /// An access of `size` bytes through `pointer`, with what is known of the object there.
    #[inline]
    pub fn access_through(&self, pointer: Value, size: u32, align: u32) -> Access {
        let (module, types) = (self.translator.module, &self.source.types);
        let origin = self.buffers.origins.of(module, self.source, pointer);
        let mut access =
            Access { base: MemoryBase::Escaped, lead: origin.lead.max(0) as u32, ..Access::new(size, align) };
        let (base, extent) = match origin.object {
            Object::Stack(alloca)
                if let Held::Register(address) = self.buffers.held[alloca.index()]
                    && let Some(Constant::Slot(slot, _)) = self.build.constant(address) =>
            {
                let data = &self.build.frame.slots[slot];
                (MemoryBase::Slot(slot), Some((data.size.into(), data.align)))
            }
            Object::Global(global)
                if let GlobalKind::Variable { ty, is_constant, .. } = module.globals[global].kind =>
            {
                let symbol = &self.context.module.symbols[symbol_of(global)];
                if is_constant {
                    access.flags = AccessFlags::INVARIANT;
                }
                (
                    MemoryBase::Symbol(symbol_of(global)),
                    (!symbol.may_be_null()).then(|| (types.size(ty), symbol.align)),
                )
            }
            Object::Parameter(local) => {
                match self.signature.parameters[local.index()].1.flags.has(ValueFlags::NO_ALIAS) {
                    true => (MemoryBase::Restrict(local.as_u32()), None),
                    false => (MemoryBase::Argument(local.as_u32()), None),
                }
            }
            _ => return access,
        };
        (access.base, access.offset) = (base, origin.offset);
        if let (Some((object_size, object_align)), Some(offset)) = (extent, origin.offset) {
            let known = 1 << (offset as u32 | object_align).trailing_zeros();
            access.align = align.max(known);
            if size > 0 && known >= align && offset >= 0 && offset as u64 + u64::from(size) <= object_size {
                (access.flags, access.lead) = (access.flags | AccessFlags::DEREFERENCEABLE, 0);
            }
        }
        access
    }

    #[inline]
    fn access(&self, instruction: &Instruction, pointer: Value, ty: lir::Type) -> Result<Access> {
        let (details, size) = (details(instruction), self.source.types.store_size(ty) as u32);
        let mut access = self.access_through(pointer, size, 1 << details.align_log2);
        if instruction.opcode != lir::Opcode::Load {
            access.flags = access.flags.difference(AccessFlags::INVARIANT);
        }
        if instruction.flags.has(lir::Flags::VOLATILE) {
            access.flags = AccessFlags::VOLATILE;
        } else if !instruction.attachments.range().is_empty() && self.context.options.level != OptLevel::O0 {
            self.add_alias_metadata(instruction, &mut access);
        }
        if details.ordering.is_some() {
            if size > 8 || access.align < size {
                let refusal =
                    refuse(instruction, "an atomic access must be aligned to its size, of at most 8 bytes");
                return Err(refusal.with_help("align the object, or protect it with a lock"));
            }
            access.flags = access.flags & AccessFlags::VOLATILE | AccessFlags::ATOMIC;
        }
        Ok(access)
    }

    fn add_alias_metadata(&self, instruction: &Instruction, access: &mut Access) {
        let metadata = &self.translator.module.metadata;
        for &(kind, node) in &self.source.attachments[instruction.attachments.range()] {
            match kind {
                Attachment::AccessType => {
                    (access.class, access.member) =
                        self.translator.access_types.get(&node).copied().unwrap_or_default();
                }
                // An access is excluded when all its scopes are, so it cannot list only some.
                Attachment::AliasScope
                    if let (bits, true) = self.buffers.scopes.bits(metadata, Some(node)) =>
                {
                    access.scopes = bits
                }
                Attachment::NoAlias => access.excludes = self.buffers.scopes.bits(metadata, Some(node)).0,
                Attachment::InvariantLoad if instruction.opcode == lir::Opcode::Load => {
                    access.flags |= AccessFlags::INVARIANT
                }
                _ => {}
            }
        }
    }

    /// The bits that the result of an instruction fits in, by its `!range`.
    #[inline]
    pub fn range_bits(&self, instruction: &Instruction) -> Option<u8> {
        match *self.translator.module.metadata.tuple(self.source.attachment(instruction, Attachment::Range)?)
        {
            [Item::Integer(low), Item::Integer(high)] => lir::unsigned_range_bits(low, high),
            _ => None,
        }
    }

    /// Makes earlier accesses finish first, if `instruction` releases.
    #[inline]
    fn fence_before(&mut self, instruction: &Instruction) {
        let ordering = details(instruction).ordering;
        if matches!(
            ordering,
            Some(Ordering::Release | Ordering::AcquireRelease | Ordering::SequentiallyConsistent)
        ) && instruction.opcode != lir::Opcode::Load
        {
            self.build.inst(op::FENCE, &[], &[]);
        }
    }

    /// Makes later accesses wait, if `instruction` acquires or is sequentially consistent.
    #[inline]
    fn fence_after(&mut self, instruction: &Instruction) {
        let ordering = details(instruction).ordering;
        if matches!(
            ordering,
            Some(Ordering::Acquire | Ordering::AcquireRelease | Ordering::SequentiallyConsistent)
        ) {
            self.build.inst(op::FENCE, &[], &[]);
        }
    }

    pub fn load(&mut self, instruction: &Instruction, pointer: Value) -> Result<()> {
        let (access, address) = (self.access(instruction, pointer, instruction.ty)?, self.value(pointer));
        let Some(result) = instruction.result else { return Ok(()) };
        self.define_with(result, |body, offset, ty| {
            let address = body.offset(address, offset);
            body.build.load(op::G_LOAD, ty, address, access.part(offset, ty.bytes()))
        });
        self.assume_unsigned(result, self.range_bits(instruction));
        self.fence_after(instruction);
        Ok(())
    }

    pub fn store(&mut self, instruction: &Instruction, value: Value, pointer: Value) -> Result<()> {
        let (access, address) =
            (self.access(instruction, pointer, self.source.type_of(value))?, self.value(pointer));
        self.fence_before(instruction);
        self.for_each_piece(value, |body, offset, piece| {
            if access.is_ordered() || !body.is_undefined(piece) {
                let (piece, address) = (body.defined(piece), body.offset(address, offset));
                let size = body.build.ty(piece).bytes();
                body.build.store(piece, address, access.part(offset, size));
            }
        });
        self.fence_after(instruction);
        Ok(())
    }

    #[inline]
    fn offset(&mut self, address: VReg, offset: u32) -> VReg {
        if offset == 0 { address } else { self.build.offset(address, offset as i32) }
    }

    pub fn alloca(&mut self, instruction: &Instruction, count: Value, is_in_entry: bool) -> Result<()> {
        let (Detail::Object(ty, align_log2), Some(result)) = (instruction.detail, instruction.result) else {
            return Ok(());
        };
        let (element, align) = (self.source.types.size(ty), 1u32 << align_log2);
        // Programs use `alloca(0)` to see where the stack ends.
        let fixed = self.source.pool.unsigned(count).filter(|&count| is_in_entry && count > 0);
        let size = element.saturating_mul(fixed.unwrap_or(1));
        if size > limits::OBJECT_BYTES {
            return Err(refuse(
                instruction,
                format!("this object is larger than the limit of {} bytes", limits::OBJECT_BYTES),
            ));
        }
        let address = if fixed.is_some() {
            let mut alone = SharedObject { size, align, slot: None };
            let SharedObject { size, align, slot } =
                self.buffers.lifetimes.shared_object(result).unwrap_or(&mut alone);
            let size = (*size).min(limits::OBJECT_BYTES);
            let slot = *slot
                .get_or_insert_with(|| self.build.frame.add_local(size as u32, generous_align(size, *align)));
            self.build.frame.slots[slot].escapes = !self.buffers.origins.is_unseen(result);
            self.build.address(Constant::Slot(slot, 0))
        } else {
            let count = self.word(op::G_ZEXT, count);
            let size = self.build.binary_int(op::G_MUL, count, size as i64);
            self.build.attributes |= Attributes::DYNAMIC_STACK;
            self.build.value(
                op::G_DYN_STACKALLOC,
                self.translator.target.pointer,
                &[size.into(), Operand::Imm(align as i32)],
            )
        };
        self.define(instruction, address);
        Ok(())
    }

    /// `va_arg`, on a list that is one pointer into a run of words.
    pub fn next_argument(&mut self, instruction: &Instruction, list: Value) -> Result<()> {
        if self.source.types.is_aggregate(instruction.ty) {
            let refusal = refuse(instruction, "`va_arg` of a struct or an array is not supported");
            return Err(refusal.with_help("compile with `tile-cc`, whose <stdarg.h> reads any type"));
        }
        let layout = self.abi_value(instruction.ty, Default::default());
        let (pointer, unit) = (self.build.pointer_type(), self.build.word_type().bytes());
        let align = layout.align.clamp(unit, self.build.target.convention.stack_align);
        let (list, ty) = (self.value(list), self.low_type(instruction.ty));
        let mut address = self.build.load(op::G_LOAD, pointer, list, Access::new(unit, unit));
        if align > unit {
            let beyond = self.build.offset(address, align as i32 - 1);
            address = self.build.binary_int(op::G_AND, beyond, -i64::from(align));
        }
        let next = self.build.offset(address, layout.size.next_multiple_of(unit) as i32);
        self.build.store(next, list, Access::new(unit, unit));
        let value = self.build.load(op::G_LOAD, ty, address, Access::new(ty.bytes(), align));
        self.define(instruction, value);
        Ok(())
    }

    /// `cmpxchg` or `atomicrmw`.
    pub fn atomic_update(&mut self, instruction: &Instruction, operands: &[Value]) -> Result<()> {
        let access = self.access(instruction, operands[0], self.source.type_of(operands[1]))?;
        let (address, operand) = (self.value(operands[0]), self.value(operands[1]));
        self.fence_before(instruction);
        let Some(update) = details(instruction).update else {
            let new = self.value(operands[2]);
            let old =
                self.atomic(op::G_ATOMIC_CMPXCHG, &[address.into(), operand.into(), new.into()], access);
            self.fence_after(instruction);
            let is_equal = self.build.compare(Predicate::Eq, old, operand);
            self.define_leaves(instruction, &[old, is_equal]);
            return Ok(());
        };
        let opcode = match update {
            Update::Exchange => Some(op::G_ATOMICRMW_XCHG),
            Update::Add => Some(op::G_ATOMICRMW_ADD),
            Update::Sub => Some(op::G_ATOMICRMW_SUB),
            Update::And => Some(op::G_ATOMICRMW_AND),
            Update::Nand => Some(op::G_ATOMICRMW_NAND),
            Update::Or => Some(op::G_ATOMICRMW_OR),
            Update::Xor => Some(op::G_ATOMICRMW_XOR),
            _ => None,
        };
        let old = match opcode {
            Some(opcode) => self.atomic(opcode, &[address.into(), operand.into()], access),
            None => self.exchange_loop(update, address, operand, access),
        };
        self.fence_after(instruction);
        self.define(instruction, old);
        Ok(())
    }

    fn atomic(&mut self, opcode: tilec_mir::Opcode, uses: &[Operand], access: Access) -> VReg {
        let old = self.build.new_vreg(Type::scalar(8 * access.size));
        self.build.memory(opcode, &[old.into()], uses, access);
        old
    }

    /// Computes the new value from a guess at the old one, until the guess turns out right.
    fn exchange_loop(&mut self, update: Update, address: VReg, operand: VReg, access: Access) -> VReg {
        let (ty, retry, done) = (self.build.ty(operand), self.build.new_block(), self.build.new_block());
        let first = self.build.load(op::G_LOAD, ty, address, access);
        self.build.jump(retry, &[first]);
        self.build.block = retry;
        let guess = self.build.add_param(retry, ty);
        let new = self.updated(update, guess, operand);
        let old = self.atomic(op::G_ATOMIC_CMPXCHG, &[address.into(), guess.into(), new.into()], access);
        let was_right = self.build.compare(Predicate::Eq, old, guess);
        self.build.branch(was_right, 0.95, (done, &[]), (retry, &[old]));
        self.build[retry].weighted = true;
        self.build.block = done;
        old
    }

    fn updated(&mut self, update: Update, old: VReg, operand: VReg) -> VReg {
        let build = &mut self.build;
        let opcode = match update {
            Update::Max => op::G_SMAX,
            Update::Min => op::G_SMIN,
            Update::UMax => op::G_UMAX,
            Update::UMin => op::G_UMIN,
            Update::FAdd => op::G_FADD,
            Update::FSub => op::G_FSUB,
            Update::FMax => op::G_FMAXNUM,
            Update::FMin => op::G_FMINNUM,
            Update::FMaximum => op::G_FMAXIMUM,
            Update::FMinimum => op::G_FMINIMUM,
            Update::SubSaturating => op::G_USUBSAT,
            Update::IncrementWrap => {
                let (wraps, next) =
                    (build.compare(Predicate::Uge, old, operand), build.binary_int(op::G_ADD, old, 1));
                let zero = build.func.int(build.func.ty(old), 0);
                return build.select(wraps, zero, next);
            }
            Update::DecrementWrap => {
                // Zero wraps to the greatest number, which is not below any operand.
                let next = build.binary_int(op::G_ADD, old, -1);
                return build.binary(op::G_UMIN, next, operand);
            }
            _ => {
                let (fits, less) =
                    (build.compare(Predicate::Uge, old, operand), build.binary(op::G_SUB, old, operand));
                return build.select(fits, less, old);
            }
        };
        build.binary(opcode, old, operand)
    }
}
