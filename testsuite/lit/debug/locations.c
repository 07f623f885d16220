// REQUIRES: clang-19
// RUN: clang-19 --target=sparcel-unknown-elf -fomit-frame-pointer -g -S -emit-llvm %s -o %t.ll
// RUN: not tilec --filetype=obj %t.ll -o %t.o 2>&1 | FileCheck %s -DCOLUMN=5
// RUN: tilec --print-locations --stop-after=select %t.ll -o %t.mir && FileCheck %s --check-prefix=MIR < %t.mir
// RUN: tilec --start-after=select %t.mir -o %t.s
// RUN: clang-19 --target=sparcel-unknown-elf -fomit-frame-pointer -S -emit-llvm %s -o %t.ll
// RUN: not tilec --filetype=obj %t.ll -o %t.o 2>&1 | FileCheck %s -DCOLUMN=13
// Errors and machine IR lead back to the source, by a debug location or else by the one that assembly carries.
void f(void) {
    // CHECK: .ll:{{[0-9]+}}:{{[0-9]+}}: error: unknown instruction `nonsense`
    // CHECK: note: compiled from {{.*}}locations.c:[[@LINE+2]]:[[COLUMN]]
    // MIR: INLINE_ASM {{.*}} ; {{.*}}.ll:{{[0-9]+}}:{{[0-9]+}}, from {{.*}}locations.c:[[@LINE+1]]:5
    __asm__("nonsense");
}
