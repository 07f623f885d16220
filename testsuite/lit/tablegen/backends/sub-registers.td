// RUN: tile-tblgen %s --gen-sub-registers -o %t.rs
// RUN: (cat %t.rs; sed -n 's|^// [R]UST:||p' %s) | rustc --edition 2024 -A unused -o %t - && %t
// REQUIRES: rustc
// A register has the parts that it lists, in any order, and their parts under composed indices.

include "SubRegisters.td"

def low8 : SubRegIndex<8>;
def high8 : SubRegIndex<8, 8>;
def low16 : SubRegIndex<16>;
def high16 : SubRegIndex<16, 16>;
def top8 : ComposedSubRegIndex<high16, high8>;

foreach n = 0...3 in def B#n : Register;
def H0 : Register, HasSubRegs<[B0, B1], [low8, high8]>;
def H1 : Register, HasSubRegs<[B3, B2], [high8, low8]>;
def W0 : Register, HasSubRegs<[H0, H1], [low16, high16]>;

// RUST: fn main() {
// RUST:   use SubRegIndex::*;
// RUST:   let (h1, w0) = (5, 6);
// RUST:   assert_eq!([low8, high8, low16].map(|index| sub_register(h1, index)), [Some(2), Some(3), None]);
// RUST:   assert_eq!([high16, high8, top8].map(|index| sub_register(w0, index)), [Some(h1), Some(1), Some(3)]);
// RUST:   assert_eq!((sub_register_index(w0, 3), top8.bits()), (Some(top8), Some((24, 8))));
// RUST: }
