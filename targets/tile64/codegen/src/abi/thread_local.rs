//! The addresses of thread-local variables. The linker rewrites these sequences, so their shapes are fixed.

use tilec_mir::{Constant, Flags, Inst, Operand, Relocation, SymbolId, TlsModel, Type, VReg, op};

use super::Lowering;
use crate::{modifier, opcodes, registers};

impl Lowering<'_> {
    pub(super) fn thread_local(&mut self, inst: Inst) {
        let Operand::Symbol(symbol) = self.b.uses(inst)[0] else { panic!("`G_THREAD_LOCAL` takes a symbol") };
        let data = &self.cx.module.symbols[symbol];
        let possible = match (self.cx.module.shared && self.cx.options.pic, data.is_local()) {
            (true, _) => TlsModel::GeneralDynamic,
            (false, false) => TlsModel::InitialExec,
            (false, true) => TlsModel::LocalExec,
        };
        let table = Operand::Reg(self.b.address(Constant::OffsetTable));
        let address = match data.tls.map_or(possible, |asked| asked.max(possible)) {
            TlsModel::LocalExec => {
                self.add_halves(registers::TP.into(), symbol, modifier::TLS_LE_HA16, modifier::TLS_LE_LO16)
            }
            TlsModel::InitialExec => {
                let entry = self.add_halves(table, symbol, modifier::TLS_IE_HA16, modifier::TLS_IE_LO16);
                let mark = self.relocation(modifier::TLS_IE_LOAD, symbol);
                let offset = self.b.value(opcodes::LW_TLS, Type::S32, &[entry.into(), mark]);
                self.b.value(opcodes::ADD, Type::S32, &[registers::TP.into(), offset.into()])
            }
            TlsModel::GeneralDynamic | TlsModel::LocalDynamic => {
                let entry = self.add_halves(table, symbol, modifier::TLS_GD_HA16, modifier::TLS_GD_LO16);
                let (callee, found) =
                    (self.relocation(modifier::TLS_GD_CALL, symbol), self.b.new_vreg(Type::S32));
                let first = |value| Operand::Fixed(value, registers::R0);
                let call = self.b.inst(op::CALL, &[first(found)], &[callee, first(entry)]);
                // The linker may turn the call into a load of r0, so it must stand alone in its bundle.
                self.b[call].flags = Flags::SIDE_EFFECTS;
                let mark = self.relocation(modifier::TLS_GD_ADD, symbol);
                self.b.value(opcodes::ADDI, Type::S32, &[found.into(), mark])
            }
        };
        self.define(inst, address);
    }

    fn add_halves(&mut self, base: Operand, symbol: SymbolId, high: u8, low: u8) -> VReg {
        let (high, low) = (self.relocation(high, symbol), self.relocation(low, symbol));
        let partial = self.b.value(opcodes::AULI, Type::S32, &[base, high]);
        self.b.value(opcodes::ADDLI, Type::S32, &[partial.into(), low])
    }

    fn relocation(&mut self, modifier: u8, symbol: SymbolId) -> Operand {
        Operand::Relocation(self.b.relocations.push(Relocation {
            modifier,
            value: Constant::Symbol(symbol, 0),
            base: None,
        }))
    }
}
