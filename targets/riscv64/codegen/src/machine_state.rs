//! Thread-local variables, the cycle counter and the frames of callers.

use tilec_abi::{Carried, MachineState, Returned, call_helper, call_procedure, read_register};
use tilec_mir::{Access, Attributes, Builder, Flags, Operand, SymbolId, TlsModel, Type, VReg, op};

use crate::RiscV64;
use crate::frame::SAVED_FRAME_POINTER;
use crate::opcodes::{LA_TLS_GD, LA_TLS_IE, LA_TLS_LE, RDCYCLE};
use crate::registers::{S0 as FP, TP};

impl MachineState for RiscV64 {
    fn thread_local(&self, b: &mut Builder<'_>, symbol: SymbolId, model: TlsModel) -> VReg {
        let symbol = [Operand::Symbol(symbol)];
        match model {
            TlsModel::LocalExec => b.value(LA_TLS_LE, Type::S64, &symbol),
            TlsModel::InitialExec => {
                let (offset, thread) =
                    (b.value(LA_TLS_IE, Type::S64, &symbol), b.value(op::COPY, Type::S64, &[TP.into()]));
                b.binary(op::G_ADD, offset, thread)
            }
            TlsModel::GeneralDynamic | TlsModel::LocalDynamic => {
                let entry = [b.value(LA_TLS_GD, Type::S64, &symbol)];
                let flags = Flags::NO_READ | Flags::NO_WRITE;
                let found =
                    call_helper(b, "__tls_get_addr", &[Carried::Words(&entry)], Returned::Words(1), flags);
                found.expect("one word fits in a register")[0]
            }
        }
    }

    fn cycle_count(&self, b: &mut Builder<'_>) -> VReg {
        b.value(RDCYCLE, Type::S64, &[])
    }

    /// The thread may move to another core, so only the kernel can do this.
    fn clear_cache(&self, b: &mut Builder<'_>, start: VReg, end: VReg) {
        let for_all_threads = b.word(0);
        call_procedure(b, "__riscv_flush_icache", &[start, end, for_all_threads]);
    }

    fn frame_address(&self, b: &mut Builder<'_>, _: VReg, depth: u32) -> VReg {
        b.attributes |= Attributes::FRAME_POINTER;
        (0..depth).fold(read_register(b, FP), |frame, _| {
            let saved = b.offset(frame, SAVED_FRAME_POINTER);
            b.load(op::G_LOAD, Type::S64, saved, Access::new(8, 8))
        })
    }
}
