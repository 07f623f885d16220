// REQUIRES: clang-19
// GCC's builtins need no header, become their instructions, and give the right values at any level.
// RUN: tile-cc -O2 -S %s -o - | FileCheck %s
// RUN: tile-cc -O0 %s -o %t && tile-sim %t
// RUN: tile-cc -O2 %s -o %t && tile-sim %t

// CHECK-LABEL: distance:
// CHECK: sadab_u
unsigned distance(unsigned sum, unsigned a, unsigned b) { return __insn_sadab_u(sum, a, b); }

// CHECK-LABEL: relay:
// CHECK: , idn1
// CHECK: udn0,
void relay(void) { __tile_udn_send(__tile_idn1_receive()); }

int main(void) {
  int lock = 0;
  short half = -2;
  __insn_mf();
  return distance(1, 0x01020304, 0x04030201) != 9 || __insn_tns(&lock) != 0 || lock != 1 ||
         __insn_addib(0x00ff0102, 1) != 0x01000203 || __insn_mm(-1, 0, 4, 7) != 0xf0 || __insn_s2a(3, 1) != 13 ||
         __insn_lh_u(&half) != 0xfffe || __insn_sra(-8, 33) != -4 || __insn_mvz(1, 0, 2) != 2;
}
