; RUN: tilec --verify-each %s -o - | FileCheck %s
; RUN: tile-sim %s

; A sibling call is a jump, with no frame.
; CHECK-LABEL: sibling:
; CHECK-NEXT: { addi r0, r0, 1 ; j narrow }
define internal i8 @sibling(i32 %x) {
  %next = add i32 %x, 1
  %result = tail call i8 @narrow(i32 %next)
  ret i8 %result
}

; It is a call when the caller owes an extension that the callee does not make.
; CHECK-LABEL: extends:
; CHECK: jal narrow
define internal zeroext i8 @extends(i32 %x) {
  %result = tail call i8 @narrow(i32 %x)
  ret i8 %result
}

define internal i8 @narrow(i32 %x) {
  %low = trunc i32 %x to i8
  ret i8 %low
}

; `musttail` reuses the incoming stack arguments, here swapped, so a million calls need no stack.
; CHECK-LABEL: swap:
; CHECK-NOT: jal
; CHECK: j swap
define internal i32 @swap(i32 %n, [9 x i32] %filler, i32 %a, i32 %b) {
  %done = icmp eq i32 %n, 0
  br i1 %done, label %exit, label %again
again:
  %less = sub i32 %n, 1
  %result = musttail call i32 @swap(i32 %less, [9 x i32] %filler, i32 %b, i32 %a)
  ret i32 %result
exit:
  ret i32 %a
}

; CHECK-LABEL: main:
define i32 @main() {
  %result = call i32 @swap(i32 1000001, [9 x i32] zeroinitializer, i32 7, i32 0)
  ret i32 %result
}
