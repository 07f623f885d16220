//! The stack protector: a secret word above the variables, which is checked before each return.

use tilec_lir::{self as lir, Compound, Detail, FunctionFlags, Instruction, Opcode};
use tilec_mir::{
    Access, AccessFlags, Block, Constant, Flags, Predicate, Signature, SlotData, SlotKind, VReg, op,
};

use crate::body::Body;

/// The variable that holds the secret, on a target that does not keep it beside the thread pointer.
pub const GUARD_SYMBOL: &str = "__stack_chk_guard";
const FAILURE_HANDLER: &str = "__stack_chk_fail";
/// The size from which `ssp` protects an array of characters, unless the function names another.
const USUAL_BUFFER_BYTES: u64 = 8;
/// The probability of a failed check, which only has to make its block cold.
const FAILURE_PROBABILITY: f32 = 1e-6;

/// The attributes that ask for a protector.
pub const PROTECTS: FunctionFlags = FunctionFlags::PROTECT_STACK
    .union(FunctionFlags::PROTECT_STACK_STRONG)
    .union(FunctionFlags::PROTECT_STACK_ALWAYS);

/// What the start of a protected function leaves for its returns.
#[derive(Clone, Copy)]
pub struct Protector {
    copy: VReg,
    failure: Option<Block>,
}

impl Body<'_> {
    /// Copies the secret into the frame, if the function needs that.
    pub fn start_protector(&mut self) {
        let flags = self.signature.flags;
        if !flags.has(PROTECTS) || flags.has(FunctionFlags::NAKED) || !self.needs_protector() {
            return;
        }
        let size = self.build.pointer_type().bytes();
        let slot = SlotData { kind: SlotKind::Guard, size, align: size, offset: 0, escapes: true };
        let slot = self.build.frame.slots.push(slot);
        let (copy, secret, access) =
            (self.build.address(Constant::Slot(slot, 0)), self.load_secret(), self.guard_access());
        self.build.store(secret, copy, access);
        self.protector = Some(Protector { copy, failure: None });
    }

    /// Goes on in a new block only if the frame's copy is still the secret.
    pub fn check_protector(&mut self) {
        let Some(Protector { copy, failure }) = self.protector else { return };
        let (ty, access) = (self.build.pointer_type(), self.guard_access());
        let (kept, secret) = (self.build.load(op::G_LOAD, ty, copy, access), self.load_secret());
        let differs = self.build.compare(Predicate::Ne, kept, secret);
        let (checking, intact) = (self.build.block, self.build.new_block());
        let failure = failure.unwrap_or_else(|| {
            self.build.block = self.build.new_block();
            let handler = self.build.helper(FAILURE_HANDLER);
            self.build_call(&[], &[handler], Signature::default(), Flags::NO_RETURN | Flags::COLD);
            self.build.inst(op::UNREACHABLE, &[], &[]);
            std::mem::replace(&mut self.build.block, checking)
        });
        self.build.branch(differs, FAILURE_PROBABILITY, (failure, &[]), (intact, &[]));
        self.build[checking].weighted = true;
        self.build.block = intact;
        self.protector = Some(Protector { copy, failure: Some(failure) });
    }

    /// It names no object, so that even a store past the end of another stays on its side of the check.
    fn guard_access(&self) -> Access {
        let size = self.build.pointer_type().bytes();
        Access { flags: AccessFlags::VOLATILE, ..Access::new(size, size) }
    }

    fn load_secret(&mut self) -> VReg {
        let (ty, access) = (self.build.pointer_type(), self.guard_access());
        let address = match self.build.target.convention.stack_guard_offset {
            0 => {
                let symbol =
                    self.translator.guard_symbol.expect("a module with a protector declares the guard");
                self.build.address(Constant::Symbol(symbol, 0))
            }
            offset => {
                let thread = self.build.value(op::G_THREAD_POINTER, ty, &[]);
                self.build.offset(thread, offset)
            }
        };
        self.build.load(op::G_LOAD, ty, address, access)
    }

    fn needs_protector(&mut self) -> bool {
        let (source, flags) = (self.source, self.signature.flags);
        let is_strong = flags.has(FunctionFlags::PROTECT_STACK_STRONG);
        let stated =
            self.signature.settings.get("stack-protector-buffer-size").and_then(|size| size.parse().ok());
        let least = stated.unwrap_or(USUAL_BUFFER_BYTES);
        let is_at_risk = |alloca: &Instruction| {
            let (Detail::Object(ty, _), Some(result)) = (alloca.detail, alloca.result) else { return false };
            match source.pool.unsigned(source.operands(alloca)[0]) {
                Some(1) if is_strong => {
                    has_array(&source.types, ty, &|_, _| true) || !self.buffers.origins.is_unseen(result)
                }
                Some(1) => {
                    has_array(&source.types, ty, &|element, size| element == lir::Type::I8 && size >= least)
                }
                count => {
                    is_strong
                        || count.is_none_or(|count| count.saturating_mul(source.types.size(ty)) >= least)
                }
            }
        };
        flags.has(FunctionFlags::PROTECT_STACK_ALWAYS)
            || source
                .instructions
                .iter()
                .filter(|instruction| instruction.opcode == Opcode::Alloca)
                .any(is_at_risk)
    }
}

/// Whether `ty` is or holds an array that `counts` accepts, given its element and its bytes.
fn has_array(types: &lir::Types, ty: lir::Type, counts: &dyn Fn(lir::Type, u64) -> bool) -> bool {
    let (mut pending, mut seen) = (vec![ty], rustc_hash::FxHashSet::default());
    while let Some(ty) = pending.pop() {
        match types.compound(ty) {
            _ if !seen.insert(ty) => {}
            Some(&Compound::Array { element, .. }) if counts(element, types.size(ty)) => return true,
            Some(&Compound::Array { element, .. }) => pending.push(element),
            Some(Compound::Struct { fields, .. }) => pending.extend(fields.iter()),
            _ => {}
        }
    }
    false
}
