; RUN: tilec %s -o - | FileCheck %s
declare void @g(ptr)

; Each rule follows the bundle that makes it true, and the path without a frame has none.
; CHECK:      .cfi_startproc
; CHECK:      early_exit:
; CHECK:      sw sp, lr
; CHECK:      .cfi_offset 55, 0
; CHECK:      jal
; CHECK:      addi sp, sp, [[#SIZE:]]
; CHECK-NEXT: .cfi_def_cfa_offset 0
; CHECK:      .cfi_endproc
define i32 @early_exit(ptr %p) {
  %null = icmp eq ptr %p, null
  br i1 %null, label %out, label %work
work:
  call void @g(ptr %p)
  br label %out
out:
  ret i32 0
}

; Once the stack pointer moves by an unknown amount, the table counts from the frame pointer.
; CHECK-LABEL: dynamic:
; CHECK:      .cfi_offset 52,
; CHECK:      sub sp, sp,
; CHECK-NEXT: .cfi_def_cfa 52, 0
; CHECK:      lw r52,
; CHECK-NEXT: .cfi_def_cfa 54,
define void @dynamic(i32 %size) {
  %p = alloca i8, i32 %size
  call void @g(ptr %p)
  ret void
}

; CHECK:      .cfi_endproc
; CHECK-NOT: .cfi_
; CHECK:      never_unwinds:
; CHECK-NOT: .cfi_
define void @never_unwinds() nounwind {
  call void @g(ptr null)
  ret void
}
