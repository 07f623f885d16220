; RUN: tilec --verify-each --relocation-model=static  %s -o - | FileCheck %s
; A function that calls nothing and stores nothing has no frame, even with arguments on the stack.
; CHECK-LABEL: last:
; CHECK-NEXT:  addi [[ADDRESS:r[0-9]+]], sp, 8
; CHECK-NEXT:  lw r0, [[ADDRESS]]
; CHECK-NOT:   sp,
define i32 @last([10 x i32] %first, i32 %eleventh) {
  ret i32 %eleventh
}
