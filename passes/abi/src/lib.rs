//! ABI lowering: replaces parameters, calls and returns by words in fixed registers and on the stack.
//!
//! It runs straight after translation, so the shifts, copies and loads that it makes are generic
//! instructions of any type, which the combiner and the legalizer then treat like the program's own.
//!
//! The target's `CallingConvention` record says where values go. What takes its own instructions is
//! left to its [`MachineState`].

mod assign;
mod calls;
mod entry;
mod helper;
mod invokes;
mod machine_state;
mod words;

use std::borrow::Cow;

pub use helper::{Carried, Returned, call_helper, call_procedure};
pub use machine_state::{MachineState, read_register};
use tilec_diagnostics::Result;
use tilec_mir::{
    AbiValue, Attributes, Builder, CallingConvention, Context, Function, Inst, Opcode, Passing, PrimaryMap,
    Signature, SignatureId, VReg, op,
};

/// Lowers everything in `func` that depends on the calling convention or the shape of a frame.
pub fn lower_abi(func: &mut Function, cx: &Context<'_>, machine: &dyn MachineState) -> Result<()> {
    let entry = func.entry();
    if func[func[entry].insts[0]].opcode == op::ENTRY {
        return Ok(());
    }
    let uses = Survey::take(func);
    if uses.moves_stack {
        func.attributes |= Attributes::DYNAMIC_STACK;
    }
    let variable_bytes = func.frame.slots.values().map(|slot| u64::from(slot.size)).sum();
    // Assembly may have taken the register, since nothing said that it was needed.
    let is_wanted =
        cx.options.frame_pointer || func.asms.is_empty() && machine.wants_frame_pointer(variable_bytes);
    if uses.moves_stack || is_wanted && !func.attributes.intersects(Attributes::NAKED) {
        func.attributes |= Attributes::FRAME_POINTER;
    }
    let (signature, callees) = (std::mem::take(&mut func.signature), std::mem::take(&mut func.signatures));
    let (convention, frame) = (&func.target.convention, entry::Incoming::default());
    let mut lowering =
        Lowering { b: Builder::new(func, entry), cx, convention, machine, signature, uses, frame };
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
    func.end_origin();
    machine_state::realign_slots(func);
    Ok(())
}

fn is_lowered(opcode: Opcode) -> bool {
    matches!(opcode, op::G_CALL | op::G_RETURN) || machine_state::OPCODES.contains(&opcode)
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
    convention: &'static CallingConvention,
    machine: &'a dyn MachineState,
    signature: Signature,
    uses: Survey,
    frame: entry::Incoming,
}

impl Lowering<'_> {
    fn block(&mut self, insts: &[Inst], callees: &PrimaryMap<SignatureId, Signature>) -> Result<()> {
        for (index, &inst) in insts.iter().enumerate() {
            self.b.work_on(inst);
            match self.b[inst].opcode {
                op::G_CALL => {
                    let signature = &callees[self.b[inst].signature().expect("a `G_CALL` has a signature")];
                    if self.call(inst, signature, insts[index + 1])? == calls::Outcome::LeftFunction {
                        break;
                    }
                }
                op::G_RETURN => self.leave(inst),

                opcode if is_lowered(opcode) => self.machine_state(inst),
                _ => self.b.func.append(self.b.block, inst),
            }
        }
        Ok(())
    }

    fn define(&mut self, inst: Inst, value: VReg) {
        let result = self.b.result(inst);
        self.b.replace(result, value);
    }

    /// The value that a signature returns, which may be an `sret` parameter.
    fn returned<'s>(&self, signature: &'s Signature) -> &'s AbiValue {
        let is_result = |param: &&AbiValue| {
            param.passing == Passing::StructReturn && self.convention.passes_memory_images
        };
        signature.params.iter().find(is_result).unwrap_or(&signature.result)
    }

    fn is_returned_in_memory(&self, result: &AbiValue) -> bool {
        assign::is_returned_in_memory(self.b.target, result)
    }

    /// The arguments that the convention sees in `params`, whose pieces are `pieces`. Unless it passes
    /// memory images, each piece is one.
    fn arguments<'s>(&self, params: &'s [AbiValue], mut pieces: &[VReg]) -> Cow<'s, [AbiValue]> {
        let is_plain = |param: &AbiValue| {
            matches!(param.passing, Passing::Direct | Passing::Chain) && param.pieces[..] == [0]
        };
        if self.convention.passes_memory_images || params.iter().all(is_plain) {
            return Cow::Borrowed(params);
        }
        let mut arguments = Vec::with_capacity(pieces.len());
        for param in params {
            let own = pieces.split_off(..param.pieces.len()).expect("every piece has a register");
            match is_plain(param) {
                true => arguments.push(param.clone()),
                false => arguments.extend(assign::fields(param, own.iter().map(|&piece| self.b.ty(piece)))),
            }
        }
        Cow::Owned(arguments)
    }
}
