; RUN: tilec -O2 --disable-pass=pre-combine --stop-after=legalize %s -o - | FileCheck %s --check-prefixes=CHECK,FAST
; RUN: tilec -O1 --disable-pass=pre-combine --stop-after=legalize %s -o - | FileCheck %s --check-prefixes=CHECK,SMALL

; A constant divisor becomes a reciprocal, but not where code should be small.
; CHECK-LABEL: function @by_ten
; FAST-NOT:    CALL
; SMALL:       CALL {{.*}}__udivdi3
; CHECK:       RETURN
define i64 @by_ten(i64 %a) {
  %quotient = udiv i64 %a, 10
  ret i64 %quotient
}

; Inputs that fit in a word take the word's helper.
; CHECK-LABEL: function @short_inputs
; CHECK:       CALL {{.*}}__umodsi3
define i64 @short_inputs(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %rest = srem i64 %x, %y
  ret i64 %rest
}

; There is no helper above 64 bits, so that is a loop.
; CHECK-LABEL: function @huge
; CHECK-NOT:   CALL
; CHECK:       G_BRCOND
; CHECK-NOT:   CALL
define i128 @huge(i128 %a, i128 %b) {
  %quotient = udiv i128 %a, %b
  ret i128 %quotient
}
