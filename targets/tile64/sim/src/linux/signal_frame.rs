//! The frame that the kernel puts on the stack for a signal's handler, laid out as on a real board.
//!
//! It holds the two words that any caller keeps for its callee, a `siginfo_t` and a `ucontext`.

use tile64_isa::{Bundle, Instruction, Opcode, Register, Slot};

use super::errno::{EINVAL, ENOMEM, EPERM, Failure, require};
use super::program::MAPPINGS_END;
use super::signal::{Action, Info, SIGSEGV, UNBLOCKABLE, bit};
use super::{Arguments, NUMBER_REGISTER, Reply, halves, pair};
use crate::cpu::{LR, SP};
use crate::machine::Machine;
use crate::memory::{PAGE_BITS, Page, Protection};
use crate::trap::{Access, Fault};

// The positions of the frame's parts, in words.
const INFO: usize = 2;
const CONTEXT: usize = INFO + 32;
const STACK: usize = CONTEXT + 2;
const REGISTERS: usize = STACK + 3;
const PROGRAM_COUNTER: usize = REGISTERS + 56;
const MASK: usize = REGISTERS + 64;
const WORDS: usize = MASK + 2;

const HAS_RESTORER: u32 = 0x0400_0000;
const ON_ALTERNATE_STACK: u32 = 0x0800_0000;
const NOT_DEFERRED: u32 = 0x4000_0000;
const ONLY_ONCE: u32 = 0x8000_0000;

const IN_USE: u32 = 1;
const DISABLED: u32 = 2;
const SMALLEST_STACK: u32 = 2048;

/// Where a handler returns to if the C library names no place. A real kernel has this code in its vDSO.
const TRAMPOLINE: u32 = MAPPINGS_END;
const RETURN_CALL: i32 = 139;

#[derive(Clone, Copy, Default)]
pub(super) struct AlternateStack {
    start: u32,
    size: u32,
}

impl AlternateStack {
    fn holds(self, stack_pointer: u32) -> bool {
        stack_pointer > self.start && stack_pointer - self.start <= self.size
    }

    fn encode(self, stack_pointer: u32) -> [u32; 3] {
        let flags = if self.size == 0 { DISABLED } else { u32::from(self.holds(stack_pointer)) * IN_USE };
        [self.start, flags, self.size]
    }
}

impl Machine {
    pub(super) fn enter_handler(&mut self, info: Info) {
        let action = self.process().actions[usize::from(info.signal)];
        if let Err(fault) = self.push_frame(info, action) {
            let fault = Some(self.diagnose(fault)).filter(|fault| fault.signal() == SIGSEGV);
            return self.kill_current(fault.unwrap_or(Fault::Signal(SIGSEGV)));
        }
        let own = if action.flags & NOT_DEFERRED == 0 { bit(info.signal) } else { 0 };
        self.set_mask(self.thread().blocked | action.mask | own);
        if action.flags & ONLY_ONCE != 0 {
            self.process_mut().actions[usize::from(info.signal)].handler = super::signal::DEFAULT;
        }
    }

    fn push_frame(&mut self, info: Info, action: Action) -> Result<(), Fault> {
        let thread = self.thread_mut();
        let (stack, stack_pointer) = (thread.alternate_stack, thread.core.registers[SP]);
        let mut words = [0; WORDS];
        words[INFO..CONTEXT].copy_from_slice(&info.encode());
        words[STACK..REGISTERS].copy_from_slice(&stack.encode(stack_pointer));
        words[REGISTERS..PROGRAM_COUNTER].copy_from_slice(&thread.core.registers[..=LR]);
        words[PROGRAM_COUNTER] = thread.core.program_counter;
        words[MASK..].copy_from_slice(&halves(thread.saved_mask.take().unwrap_or(thread.blocked)));
        let switches =
            action.flags & ON_ALTERNATE_STACK != 0 && stack.size > 0 && !stack.holds(stack_pointer);
        let top = if switches { stack.start.wrapping_add(stack.size) } else { stack_pointer };
        let frame = top.wrapping_sub(4 * WORDS as u32) & !15;
        if stack.holds(stack_pointer) && !stack.holds(frame) {
            return Err(Fault::StackOverflow(Access::Store, frame));
        }
        self.user().set_words(frame, words)?;
        let restorer = if action.flags & HAS_RESTORER != 0 { action.restorer } else { self.trampoline()? };

        let core = &mut self.thread_mut().core;
        let registers = &mut core.registers;
        registers[..3].copy_from_slice(&[
            info.signal.into(),
            frame + 4 * INFO as u32,
            frame + 4 * CONTEXT as u32,
        ]);
        (registers[SP], registers[LR]) = (frame, restorer);
        let interrupted = std::mem::replace(&mut core.program_counter, action.handler);
        core.calls.note_call(interrupted, action.handler, &core.registers, core.busy_time());
        core.calls.note_signal(stack_pointer);
        self.thread_mut().has_just_called = false;
        Ok(())
    }

    fn trampoline(&mut self) -> Result<u32, Fault> {
        let (number, mut memory) = (TRAMPOLINE >> PAGE_BITS, self.user());
        if memory.space.page(number).is_none() {
            let operands = [NUMBER_REGISTER as i32, Register::ZERO.number().into(), RETURN_CALL, 0, 0];
            let code = [(Opcode::ADDLI, operands), (Opcode::SWINT1, [0; 5])].map(|(opcode, operands)| {
                Bundle::encode(&[Instruction { opcode, slot: Slot::X1, operands }]).to_le_bytes()
            });
            memory.map(number..number + 1, Page::new(Protection { read: true, write: false, execute: true }));
            memory.fill(Access::Load, TRAMPOLINE, code.as_flattened())?;
        }
        Ok(TRAMPOLINE)
    }

    pub(super) fn rt_sigreturn(&mut self, _: Arguments) -> Reply {
        self.leave_call();
        let frame = self.thread().core.registers[SP];
        match self.user().words::<WORDS>(frame) {
            Ok(words) => {
                let core = &mut self.thread_mut().core;
                core.calls.leave_below(frame + 1, core.busy_time());
                core.registers[..=LR].copy_from_slice(&words[REGISTERS..PROGRAM_COUNTER]);
                core.program_counter = words[PROGRAM_COUNTER];
                self.set_mask(pair(words[MASK], words[MASK + 1]) & !UNBLOCKABLE);
                _ = self.set_alternate_stack([words[STACK], words[STACK + 1], words[STACK + 2]]);
            }
            Err(fault) => self.kill_current(fault),
        }
        Err(Failure::NoReturn)
    }

    fn set_alternate_stack(&mut self, [start, flags, size]: [u32; 3]) -> Reply<()> {
        let thread = self.thread_mut();
        require(!thread.alternate_stack.holds(thread.core.registers[SP]), EPERM)?;
        require(flags <= DISABLED, EINVAL)?;
        require(flags == DISABLED || size >= SMALLEST_STACK, ENOMEM)?;
        thread.alternate_stack =
            if flags == DISABLED { AlternateStack::default() } else { AlternateStack { start, size } };
        Ok(())
    }

    pub(super) fn sigaltstack(&mut self, [new, old, ..]: Arguments) -> Reply {
        let before = self.thread().alternate_stack.encode(self.thread().core.registers[SP]);
        if let Some(new) = self.get(new)? {
            self.set_alternate_stack(new)?;
        }
        self.put(old, before)
    }
}
