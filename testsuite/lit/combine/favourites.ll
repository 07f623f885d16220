; RUN: tilec --run-pass=pre-combine --verify-each %s | FileCheck %s
; RUN: tilec --stop-after=post-combine --verify-each %s | FileCheck %s --check-prefix=LEGAL

; The opposite of an ordered test holds for NaN.
; CHECK-LABEL: function @not_less
; CHECK: G_FCMP fuge
; CHECK-NOT: G_XOR
define i1 @not_less(float %a, float %b) {
  %less = fcmp olt float %a, %b
  %r = xor i1 %less, true
  ret i1 %r
}

; CHECK-LABEL: function @least
; CHECK: G_SMIN
define i32 @least(i32 %a, i32 %b) {
  %above = icmp sge i32 %a, %b
  %r = select i1 %above, i32 %b, i32 %a
  ret i32 %r
}

; CHECK-LABEL: function @both_parts
; CHECK-NOT: G_SREM
; CHECK: G_SDIV %
; CHECK-NOT: G_SDIV
; CHECK-LABEL: function @remainder_alone
; CHECK: G_UREM
define i32 @both_parts(i32 %a, i32 %b, ptr %rest) {
  %left = srem i32 %a, %b
  store i32 %left, ptr %rest
  %r = sdiv exact i32 %a, %b
  ret i32 %r
}

define i32 @remainder_alone(i32 %a, i32 %b) {
  %other = udiv i32 %b, %a
  %r = urem i32 %a, %b
  %sum = add i32 %r, %other
  ret i32 %sum
}

; CHECK-LABEL: function @lanes
; CHECK-NOT: {{G_ADD|G_SUB}}
; CHECK: G_RETURN
define <4 x i8> @lanes(<4 x i8> %x, <4 x i8> %y) {
  %same = add <4 x i8> %x, zeroinitializer
  %sum = add <4 x i8> %same, %y
  %r = sub <4 x i8> %sum, %y
  ret <4 x i8> %r
}

; CHECK-LABEL: function @low_half
; CHECK: s16 = G_LOAD {{.*}} access 2 align 4
define i16 @low_half(ptr %p) {
  %word = load i32, ptr %p
  %r = trunc i32 %word to i16
  ret i16 %r
}

; LEGAL-LABEL: function @top_byte
; LEGAL: G_ZEXTLOAD {{.*}} access 1 align 1 {{.*}}offset 3
; LEGAL-LABEL: function @volatile_byte
; LEGAL: G_LOAD {{.*}} access 4 align 4 volatile
define i32 @top_byte(ptr %p) {
  %word = load i32, ptr %p
  %r = lshr i32 %word, 24
  ret i32 %r
}

define i32 @volatile_byte(ptr %p) {
  %word = load volatile i32, ptr %p
  %r = and i32 %word, 255
  ret i32 %r
}
