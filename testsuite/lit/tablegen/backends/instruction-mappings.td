// RUN: tile-tblgen %s --gen-instr-mappings -o %t.rs
// RUN: (cat %t.rs; sed -n 's|^// [R]UST:||p' %s) | rustc --edition 2024 -A unused -o %t - && %t
// REQUIRES: rustc
// A mapping leads from an instruction to those in the other columns of its row.

include "InstrMapping.td"

class Instruction;
class Guardable<string base, string guard> : Instruction { string Base = base; string Guard = guard; }
def ADD   : Guardable<"add", "none">;
def ADD_T : Guardable<"add", "true">;
def ADD_F : Guardable<"add", "false">;
def SUB   : Guardable<"sub", "none">;
def SUB_F : Guardable<"sub", "false">;

let FilterClass = "Guardable", RowFields = ["Base"], ColFields = ["Guard"] in {
  let KeyCol = ["none"], ValueCols = [["true"], ["false"]] in def Guarded : InstrMapping;
  let KeyCol = ["false"], ValueCols = [["none"]] in def Unguarded : InstrMapping;
}

// RUST: #[derive(Debug, PartialEq)] pub struct Opcode(u16);
// RUST: fn main() {
// RUST:   assert_eq!([guarded(Opcode(0), 0), guarded(Opcode(0), 1)], [Some(Opcode(1)), Some(Opcode(2))]);
// RUST:   assert_eq!([guarded(Opcode(3), 0), guarded(Opcode(1), 1)], [None, None]);
// RUST:   assert_eq!(unguarded(Opcode(4)), Some(Opcode(3)));
// RUST: }
