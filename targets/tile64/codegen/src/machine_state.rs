//! Thread-local variables, the cycle counter and the frames of callers.

use tilec_abi::{MachineState, call_procedure};
use tilec_mir::{
    Access, Builder, Constant, Flags, Operand, Predicate, Relocation, SymbolId, TlsModel, Type, VReg, op,
};

use crate::{Tile64, modifier, opcodes, registers};

const CYCLE_HIGH: i32 = 0x4e06;
const CYCLE_LOW: i32 = 0x4e07;

/// With its saved registers and spills, a larger frame may be more than one `addli` can make.
const LARGEST_PLAIN_VARIABLES: u64 = 30_000;

impl MachineState for Tile64 {
    /// Linux's backtracer takes r52 for the frame's address wherever anything but an addition sets `sp`.
    fn wants_frame_pointer(&self, variable_bytes: u64) -> bool {
        variable_bytes > LARGEST_PLAIN_VARIABLES
    }

    /// The linker rewrites these sequences, so their shapes are fixed.
    fn thread_local(&self, b: &mut Builder<'_>, symbol: SymbolId, model: TlsModel) -> VReg {
        let table = Operand::Reg(b.address(Constant::OffsetTable));
        match model {
            TlsModel::LocalExec => {
                add_halves(b, registers::TP.into(), symbol, modifier::TLS_LE_HA16, modifier::TLS_LE_LO16)
            }
            TlsModel::InitialExec => {
                let entry = add_halves(b, table, symbol, modifier::TLS_IE_HA16, modifier::TLS_IE_LO16);
                let mark = relocation(b, modifier::TLS_IE_LOAD, symbol);
                let offset = b.value(opcodes::LW_TLS, Type::S32, &[entry.into(), mark]);
                b.value(opcodes::ADD, Type::S32, &[registers::TP.into(), offset.into()])
            }
            TlsModel::GeneralDynamic | TlsModel::LocalDynamic => {
                let entry = add_halves(b, table, symbol, modifier::TLS_GD_HA16, modifier::TLS_GD_LO16);
                let (callee, found) = (relocation(b, modifier::TLS_GD_CALL, symbol), b.new_vreg(Type::S32));
                let first = |value| Operand::Fixed(value, registers::R0);
                let call = b.inst(op::CALL, &[first(found)], &[callee, first(entry)]);
                // The linker may turn the call into a load of r0, so it must stand alone in its bundle.
                b[call].flags = Flags::SIDE_EFFECTS;
                let mark = relocation(b, modifier::TLS_GD_ADD, symbol);
                b.value(opcodes::ADDI, Type::S32, &[found.into(), mark])
            }
        }
    }

    /// If the high word changes between its two reads, the count passed the moment when the low word was 0.
    fn cycle_count(&self, b: &mut Builder<'_>) -> VReg {
        let [before, low, after] = [CYCLE_HIGH, CYCLE_LOW, CYCLE_HIGH]
            .map(|number| b.value(opcodes::MFSPR, Type::S32, &[Operand::Imm(number)]));
        let (is_steady, zero) = (b.compare(Predicate::Eq, before, after), b.word(0));
        let low = b.select(is_steady, low, zero);
        b.value(op::G_MERGE_VALUES, Type::S64, &[low.into(), after.into()])
    }

    fn clear_cache(&self, b: &mut Builder<'_>, start: VReg, end: VReg) {
        call_procedure(b, "__clear_cache", &[start, end]);
    }

    fn frame_address(&self, b: &mut Builder<'_>, incoming: VReg, depth: u32) -> VReg {
        (0..depth).fold(incoming, |frame, _| {
            let link = b.offset(frame, 4);
            b.load(op::G_LOAD, Type::S32, link, Access::new(4, 4))
        })
    }
}

fn add_halves(b: &mut Builder<'_>, base: Operand, symbol: SymbolId, high: u8, low: u8) -> VReg {
    let (high, low) = (relocation(b, high, symbol), relocation(b, low, symbol));
    let partial = b.value(opcodes::AULI, Type::S32, &[base, high]);
    b.value(opcodes::ADDLI, Type::S32, &[partial.into(), low])
}

fn relocation(b: &mut Builder<'_>, modifier: u8, symbol: SymbolId) -> Operand {
    Operand::Relocation(b.relocations.push(Relocation {
        modifier,
        value: Constant::Symbol(symbol, 0),
        base: None,
    }))
}
