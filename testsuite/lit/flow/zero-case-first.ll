; A branch tests for zero by itself, so that case goes first however rare it is. Where branches compare, it waits its turn.
; RUN: tilec --stop-after=lower-switch %s -o - | FileCheck %s --check-prefix=FIRST
; RUN: tilec -mtriple=riscv64 --stop-after=lower-switch %s -o - | FileCheck %s --check-prefix=LAST

; FIRST: G_ICMP eq, %{{[0-9]+}}, 0
; FIRST: G_ICMP eq, %{{[0-9]+}}, 900
; LAST: G_ICMP eq, %{{[0-9]+}}, s32 900
; LAST: G_ICMP eq, %{{[0-9]+}}, s32 0
define i32 @f(i32 %x) {
  switch i32 %x, label %other [ i32 0, label %rare  i32 900, label %usual ], !prof !0
rare: ret i32 10
usual: ret i32 11
other: ret i32 12
}

!0 = !{!"branch_weights", i32 10, i32 1, i32 50}
