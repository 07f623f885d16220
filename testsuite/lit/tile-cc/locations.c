// REQUIRES: clang-19
// An error of the back end points at the source, with or without -g.
// RUN: not tile-cc -O2 -c %s -o %t 2>&1 | FileCheck %s
// RUN: not tile-cc -g -c %s -o %t 2>&1 | FileCheck %s
// RUN: not tile-cc -DASSEMBLER -c %s -o %t 2>&1 | FileCheck %s --check-prefix=ASSEMBLER --implicit-check-not=module.ll
// RUN: printf '#define N 1\n\nmovei r0, N\nnonsense\n' > %t.S && not tile-cc -c %t.S 2>&1 | grep 'tmp.S:4:1: error'

#ifdef ASSEMBLER
// ASSEMBLER: locations.c:[[@LINE+1]]:19: error:
void wrong(void) {__asm__("addi r0, r0, 5000"); }
#else
int far(int x) {
  // CHECK: locations.c:[[@LINE+2]]:3: error:
  // CHECK-NEXT: | __asm__(
  __asm__("addi %0, %0, %1" : "+r"(x) : "i"(x + 1));
  return x;
}
#endif
