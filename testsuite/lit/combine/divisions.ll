; Division by a constant becomes shifts, or a product with its reciprocal where speed is wanted.
; RUN: tilec --stop-after=pre-combine --verify-each %s -o - | FileCheck %s --implicit-check-not=DIV --implicit-check-not=REM

; CHECK-LABEL: function @power_of_two
; CHECK: G_AND %{{[0-9]+}}, 7
define i32 @power_of_two(i32 %x) {
  %r = urem i32 %x, 8
  ret i32 %r
}

; CHECK-LABEL: function @reciprocal
; CHECK: G_UMULH %{{[0-9]+}}, -858993459
; CHECK-NEXT: G_LSHR %{{[0-9]+}}, 3
define i32 @reciprocal(i32 %x) {
  %r = udiv i32 %x, 10
  ret i32 %r
}

; CHECK-LABEL: function @half_needs_one_product
; CHECK: G_MUL %{{[0-9]+}}, 52429
; CHECK-NEXT: G_LSHR %{{[0-9]+}}, 19
define i16 @half_needs_one_product(i16 %x) {
  %r = udiv i16 %x, 10
  ret i16 %r
}

; CHECK-LABEL: function @signed_half
; CHECK: G_MUL %{{[0-9]+}}, 26215
; CHECK-NEXT: G_ASHR %{{[0-9]+}}, 18
define i16 @signed_half(i16 %x) {
  %r = sdiv i16 %x, 10
  ret i16 %r
}

; CHECK-LABEL: function @exact
; CHECK: G_ASHR %{{[0-9]+}}, 2
; CHECK-NEXT: G_MUL %{{[0-9]+}}, -1431655765
define i32 @exact(i32 %x) {
  %r = sdiv exact i32 %x, 12
  ret i32 %r
}

; CHECK-LABEL: function @small_code
; CHECK: G_UDIV
define i32 @small_code(i32 %x) optsize {
  %r = udiv i32 %x, 10
  ret i32 %r
}
