; RUN: tilec -O3 --verify-each --stop-after=licm %s -o - | FileCheck %s
; A loop inside a cycle with two entries is entered by both, so what is hoisted must follow both.
; CHECK: G_AND
define void @f(i32 %mask, i1 %start, ptr %p) {
entry:
  br i1 %start, label %outer, label %inner, !prof !0
outer:
  store volatile i32 1, ptr %p
  br label %inner
inner:
  %bit = and i32 %mask, 1048576
  %seen = load volatile i32, ptr %p
  %leave = icmp eq i32 %seen, %bit
  br i1 %leave, label %outer, label %inner, !prof !0
}
!0 = !{!"branch_weights", i32 1, i32 2000}
