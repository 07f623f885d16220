; RUN: tilec --stop-after=legalize %s -o - | FileCheck %s

; Halves have no helpers: they are converted inline, and added as floats.
; CHECK-LABEL: function @add_halves
; CHECK-NOT:   CALL
; CHECK:       CALL {{.*}}__addsf3
; CHECK-NOT:   CALL
define half @add_halves(half %a, half %b) {
  %sum = fadd half %a, %b
  ret half %sum
}

; A comparison makes no call.
; CHECK-LABEL: function @less
; CHECK-NOT:   CALL
; CHECK:       RETURN
define i1 @less(double %a, double %b) {
  %test = fcmp olt double %a, %b
  ret i1 %test
}
