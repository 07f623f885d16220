; Known bits, sign bits, constants, widths and uses are conditions, and constants are computed.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --verify-rules=loaded
; RUN: tilec --load-rules=%t.td --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; td def add_apart : Rewrite<(G_ADD $x, $y), (G_XOR $x, $y), (when (are_disjoint $x, $y))>;

; CHECK-LABEL: function @known_bits
; CHECK: G_XOR
; CHECK: G_ADD
define i32 @known_bits(i32 %x, i32 %y, ptr %p) {
  %high = shl i32 %x, 8
  %low = lshr i32 %y, 24
  %apart = add i32 %high, %low
  store i32 %apart, ptr %p
  %longer = lshr i32 %y, 23
  %overlapping = add i32 %high, %longer
  ret i32 %overlapping
}

; td def negate_signs : Rewrite<(G_SUB 0, $x), (G_AND $x, 1), (when (equal (sign_bits $x), (width $x)))>;

; CHECK-LABEL: function @sign_bits
; CHECK: G_AND
; CHECK: G_SUB
define i32 @sign_bits(i32 %x, ptr %p) {
  %all = ashr i32 %x, 31
  %one = sub i32 0, %all
  store i32 %one, ptr %p
  %most = ashr i32 %x, 30
  %r = sub i32 0, %most
  ret i32 %r
}

; td def scale_first : Rewrite<(G_MUL (once (G_ADD $x, $x)), imm:$k), (G_SHL (G_MUL $x, (quotient $k, 2)), 2),
; td                           (when (equal (remainder $k, 2), 0), (in_range (width $x), 8, 32))>;

; CHECK-LABEL: function @even_constant
; CHECK: G_MUL %{{.*}}, 11
define i32 @even_constant(i32 %x) {
  %twice = add i32 %x, %x
  %r = mul i32 %twice, 22
  ret i32 %r
}

; CHECK-LABEL: function @odd_constant
; CHECK: G_MUL %{{.*}}, 23
define i32 @odd_constant(i32 %x) {
  %twice = add i32 %x, %x
  %r = mul i32 %twice, 23
  ret i32 %r
}

; CHECK-LABEL: function @too_wide
; CHECK: G_MUL %{{.*}}, s64 22
define i64 @too_wide(i64 %x) {
  %twice = add i64 %x, %x
  %r = mul i64 %twice, 22
  ret i64 %r
}

; CHECK-LABEL: function @read_twice
; CHECK: G_MUL %{{.*}}, 22
define i32 @read_twice(i32 %x, ptr %p) {
  %twice = add i32 %x, %x
  store i32 %twice, ptr %p
  %r = mul i32 %twice, 22
  ret i32 %r
}
