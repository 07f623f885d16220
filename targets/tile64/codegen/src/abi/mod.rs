//! ABI lowering: replaces parameters, calls and returns by words in fixed registers and on the stack.
//!
//! It runs straight after translation, so the shifts, copies and loads that it makes are generic
//! instructions of any type, which the combiner and the legalizer then treat like the program's own.

mod calls;
mod entry;
mod invokes;
mod machine_state;
mod thread_local;
mod words;

use tilec_diagnostics::Result;
use tilec_mir::{
    AbiValue, Attributes, Builder, Context, Function, Inst, Opcode, Passing, PrimaryMap, Signature,
    SignatureId, SlotData, SlotKind, VReg, op,
};

use crate::TARGET;

/// Lowers everything in `func` that depends on the calling convention or the shape of a frame.
pub fn lower_abi(func: &mut Function, cx: &Context<'_>) -> Result<()> {
    let entry = func.entry();
    if func[func[entry].insts[0]].opcode == op::ENTRY {
        return Ok(());
    }
    let uses = Survey::take(func);
    if uses.moves_stack {
        func.attributes |= Attributes::DYNAMIC_STACK;
    }
    if uses.moves_stack || cx.options.frame_pointer && !func.attributes.has(Attributes::NAKED) {
        func.attributes |= Attributes::FRAME_POINTER;
    }
    let (signature, callees) = (std::mem::take(&mut func.signature), std::mem::take(&mut func.signatures));
    let mut lowering =
        Lowering { b: Builder::new(func, entry), cx, signature, uses, frame: entry::Incoming::default() };
    let mut insts = Vec::new();
    for position in 0..lowering.b.layout.len() {
        let block = lowering.b.layout[position];
        lowering.b.block = block;
        lowering
            .b
            .take_insts_from(block, &mut insts, |func, inst| block == entry || is_lowered(func[inst].opcode));
        let mut rest = &insts[..];
        if block == entry {
            let first = rest.first().copied().filter(|&first| lowering.b[first].opcode == op::G_ENTRY);
            lowering.entry(first);
            rest = &rest[usize::from(first.is_some())..];
        }
        lowering.block(rest, &callees)?;
    }
    invokes::join_invokes(func);
    machine_state::realign_slots(func);
    Ok(())
}

fn is_lowered(opcode: Opcode) -> bool {
    matches!(opcode, op::G_CALL | op::G_RETURN | op::G_THREAD_LOCAL)
        || machine_state::OPCODES.contains(&opcode)
}

/// What the body does that changes how the function starts.
#[derive(Clone, Copy, Default)]
struct Survey {
    moves_stack: bool,
    starts_list: bool,
    reads_incoming_sp: bool,
    reads_return_address: bool,
}

impl Survey {
    fn take(func: &Function) -> Self {
        let mut found = Self::default();
        for inst in func.all_insts() {
            match func[inst].opcode {
                op::G_DYN_STACKALLOC | op::STACK_RESTORE => found.moves_stack = true,
                op::G_VA_START => found.starts_list = true,
                op::G_INCOMING_SP => found.reads_incoming_sp = true,
                op::G_RETURN_ADDRESS => found.reads_return_address = true,
                _ => {}
            }
        }
        found
    }
}

struct Lowering<'a> {
    b: Builder<'a>,
    cx: &'a Context<'a>,
    signature: Signature,
    uses: Survey,
    frame: entry::Incoming,
}

impl Lowering<'_> {
    fn block(&mut self, insts: &[Inst], callees: &PrimaryMap<SignatureId, Signature>) -> Result<()> {
        for (index, &inst) in insts.iter().enumerate() {
            match self.b[inst].opcode {
                op::G_CALL => {
                    let signature = &callees[self.b[inst].signature().expect("a `G_CALL` has a signature")];
                    if self.call(inst, signature, insts[index + 1])? == calls::Outcome::LeftFunction {
                        break;
                    }
                }
                op::G_RETURN => self.leave(inst),
                op::G_THREAD_LOCAL => self.thread_local(inst),
                opcode if is_lowered(opcode) => self.machine_state(inst),
                _ => self.b.func.append(self.b.block, inst),
            }
        }
        Ok(())
    }

    /// The address of a new stack object at a fixed place.
    fn fixed_slot(&mut self, kind: SlotKind, offset: i32, size: u32) -> words::Place {
        let align = TARGET.convention.stack_align.min(1 << (offset | 8).trailing_zeros());
        let slot = self.b.frame.slots.push(SlotData { kind, size, align, offset, escapes: true });
        words::Place::of_slot(&mut self.b, slot)
    }

    fn define(&mut self, inst: Inst, value: VReg) {
        let result = self.b.result(inst);
        self.b.replace(result, value);
    }
}

/// The value that a signature returns, which is an `sret` parameter if it has one.
fn returned(signature: &Signature) -> &AbiValue {
    signature.params.iter().find(|param| param.passing == Passing::StructReturn).unwrap_or(&signature.result)
}

/// Whether a result goes to an address that the caller passes ahead of the arguments.
fn is_returned_in_memory(result: &AbiValue) -> bool {
    result.size > 4 * TARGET.convention.results.len() as u32
}
