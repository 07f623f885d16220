; Known bits decide comparisons, and a comparison folds into what negates it or chooses by it.
; RUN: tilec --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @decided
; CHECK: RETURN 1 in
define i32 @decided(i32 %x) {
  %low = and i32 %x, 15
  %test = icmp ult i32 %low, 16
  %r = zext i1 %test to i32
  ret i32 %r
}

; CHECK-LABEL: function @undecided
; CHECK: G_ICMP ult
define i32 @undecided(i32 %x) {
  %low = and i32 %x, 15
  %test = icmp ult i32 %low, 15
  %r = zext i1 %test to i32
  ret i32 %r
}

; CHECK-LABEL: function @negated
; CHECK: G_ICMP sge
; CHECK-NOT: G_XOR
define i1 @negated(i32 %x, i32 %y) {
  %test = icmp slt i32 %x, %y
  %r = xor i1 %test, true
  ret i1 %r
}

; CHECK-LABEL: function @maximum
; CHECK: G_UMAX
; CHECK-NEXT: RETURN
define i32 @maximum(i32 %x, i32 %y) {
  %test = icmp ugt i32 %x, %y
  %r = select i1 %test, i32 %x, i32 %y
  ret i32 %r
}
