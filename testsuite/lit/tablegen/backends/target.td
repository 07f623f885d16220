// RUN: tile-tblgen %s --gen-instr-mappings | FileCheck %s --check-prefix=MAPPINGS
// RUN: tile-tblgen %s --gen-opcodes | FileCheck %s --check-prefix=OPCODES
// RUN: tile-tblgen %s --gen-instr-info | FileCheck %s --check-prefix=INFO
// RUN: tile-tblgen %s --gen-register-info | FileCheck %s --check-prefix=REGISTERS
// RUN: tile-tblgen %s --gen-callingconv | FileCheck %s --check-prefix=CONVENTION
// RUN: tile-tblgen %s --gen-dfa-packetizer | FileCheck %s --check-prefix=AUTOMATON
// RUN: tile-tblgen %s --gen-target | FileCheck %s --check-prefix=TARGET
// RUN: tile-tblgen %s --gen-encodings | FileCheck %s --check-prefix=ENCODINGS
// The back ends of a target can be run one by one, on the files built into the tool.

include "Tile64.td"

// MAPPINGS: pub fn negated_branch(opcode: Opcode) -> Option<Opcode> {
// MAPPINGS: // BGZT -> BLEZT
// OPCODES: pub const ADD: Opcode = Opcode(
// INFO: name: "BZ", mnemonic: "bz",{{.*}} branch: Some(
// REGISTERS: pub const LR: PhysReg = PhysReg(55);
// CONVENTION: stack_pointer: PhysReg(54),
// AUTOMATON: AUTOMATON: Automaton
// TARGET: name: "tile64",
// ENCODINGS: "addi" => Opcode::ADDI,
