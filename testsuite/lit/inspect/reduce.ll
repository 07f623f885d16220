; --reduce keeps only what the command needs, in LLVM IR and in machine IR.
; RUN: tilec %s --reduce='tilec %%s -o - | grep -q bytex' -o %t.ll && FileCheck %s < %t.ll
; CHECK-NOT:  @other
; CHECK:      define i32 @swap(
; CHECK-NOT:  {{br|phi|mul|load}}
; CHECK:        call i32 @llvm.bswap.i32(i32 %
; CHECK-NEXT:   ret i32
; CHECK-NEXT: }

; RUN: tilec %s --stop-after=legalize -o %t.mir
; RUN: tilec %t.mir --reduce='grep -q G_BSWAP' && FileCheck %s --check-prefix=MIR < %t.reduced.mir
; MIR:     function @swap
; MIR-NOT: {{G_MUL|G_BRCOND|@other}}
; MIR:     G_BSWAP
; MIR-NOT: {{G_MUL|G_BRCOND|@other}}

; With no command, it keeps tilec's own error.
; RUN: tilec %s --reduce --disable-rule=bswap_to_bytex -o - | FileCheck %s --check-prefix=ERROR
; ERROR-NOT: {{mul|@other}}
; ERROR:     @llvm.bswap.i32

; RUN: not tilec %s --reduce=false -o - 2>&1 | FileCheck %s --check-prefix=DULL
; DULL: error: the command fails for {{.*}}reduce.ll as it is

@scale = global i32 3

define internal i32 @other(i32 %0) {
  %2 = load i32, ptr @scale
  %3 = mul nsw i32 %0, %2
  ret i32 %3
}

define i32 @swap(i32 %0, i32 %1) {
  %3 = call i32 @other(i32 %0)
  switch i32 %1, label %8 [
    i32 1, label %4
    i32 2, label %4
  ]
4:
  %5 = phi i32 [ %3, %2 ], [ %3, %2 ], [ %6, %4 ]
  %6 = mul i32 %5, %1
  %7 = icmp ult i32 %6, 1000
  br i1 %7, label %4, label %8
8:
  %9 = phi i32 [ %0, %2 ], [ %6, %4 ]
  %10 = call i32 @llvm.bswap.i32(i32 %9)
  ret i32 %10
}

declare i32 @llvm.bswap.i32(i32)
