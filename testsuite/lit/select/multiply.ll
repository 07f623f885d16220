; A product takes as few 16-bit multiplications as its operands allow, or none for a simple constant.
; RUN: tilec --stop-after=select --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @words selected
; CHECK: ENTRY
; CHECK-NEXT: = MULLL_UU{{ }}
; CHECK-NEXT: = MULHLSA_UU{{ }}
; CHECK-NEXT: = MULHLSA_UU{{ }}
; CHECK-NEXT: RETURN
define i32 @words(i32 %x, i32 %y) {
  %r = mul i32 %x, %y
  ret i32 %r
}

; CHECK-LABEL: function @word_by_half selected
; CHECK: ENTRY
; CHECK-NEXT: = MULLL_UU{{ }}
; CHECK-NEXT: = MULHLSA_UU{{ }}
; CHECK-NEXT: RETURN
define i32 @word_by_half(i32 %x, i16 zeroext %y) {
  %b = zext i16 %y to i32
  %r = mul i32 %x, %b
  ret i32 %r
}

; CHECK-LABEL: function @signed_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = MULLL_SS{{ }}
; CHECK-NEXT: RETURN
define i32 @signed_halves(i32 %x, i32 %y) {
  %x.half = trunc i32 %x to i16
  %x.low = sext i16 %x.half to i32
  %y.half = trunc i32 %y to i16
  %y.low = sext i16 %y.half to i32
  %r = mul i32 %x.low, %y.low
  ret i32 %r
}

; CHECK-LABEL: function @unsigned_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = MULLL_UU{{ }}
; CHECK-NEXT: RETURN
define i32 @unsigned_halves(i32 %x, i32 %y) {
  %a = and i32 %x, 65535
  %b = and i32 %y, 65535
  %r = mul i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: function @one_bit_too_many selected
; CHECK: ENTRY
; CHECK-NEXT: = MM{{ }}
; CHECK-NEXT: = MULLL_UU{{ }}
; CHECK-NEXT: = MULHLSA_UU{{ }}
; CHECK-NEXT: RETURN
define i32 @one_bit_too_many(i32 %x, i32 %y) {
  %a = and i32 %x, 131071
  %b = and i32 %y, 65535
  %r = mul i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: function @high_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = MULHH_SS{{ }}
; CHECK-NEXT: RETURN
define i32 @high_halves(i32 %x, i32 %y) {
  %a = ashr i32 %x, 16
  %b = ashr i32 %y, 16
  %r = mul i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: function @mixed_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = MULHL_US{{ }}
; CHECK-NEXT: RETURN
define i32 @mixed_halves(i32 %x, i32 %y) {
  %y.half = trunc i32 %y to i16
  %y.low = sext i16 %y.half to i32
  %a = lshr i32 %x, 16
  %r = mul i32 %a, %y.low
  ret i32 %r
}

; CHECK-LABEL: function @low_half_is_read selected
; CHECK: MULLL_UU
; CHECK-NEXT: SH
define void @low_half_is_read(i32 %x, i32 %y, ptr %p) {
  %v = mul i32 %x, %y
  %h = trunc i32 %v to i16
  store i16 %h, ptr %p
  ret void
}

; CHECK-LABEL: function @accumulate selected
; CHECK: ENTRY
; CHECK-NEXT: = MULLLA_SS{{ }}
; CHECK-NEXT: RETURN
define i32 @accumulate(i32 %sum, i32 %x, i32 %y) {
  %x.half = trunc i32 %x to i16
  %x.low = sext i16 %x.half to i32
  %y.half = trunc i32 %y to i16
  %y.low = sext i16 %y.half to i32
  %product = mul i32 %x.low, %y.low
  %r = add i32 %sum, %product
  ret i32 %r
}

; CHECK-LABEL: function @by_five selected
; CHECK: ENTRY
; CHECK-NEXT: = S2A{{ }}
; CHECK-NEXT: RETURN
define i32 @by_five(i32 %x) {
  %r = mul i32 %x, 5
  ret i32 %r
}

; CHECK-LABEL: function @by_forty_five selected
; CHECK: ENTRY
; CHECK-NEXT: = S2A{{ }}
; CHECK-NEXT: = S3A{{ }}
; CHECK-NEXT: RETURN
define i32 @by_forty_five(i32 %x) {
  %r = mul i32 %x, 45
  ret i32 %r
}

; CHECK-LABEL: function @by_a_run selected
; CHECK: ENTRY
; CHECK-NEXT: = SHLI{{ }}
; CHECK-NEXT: = SUB{{ }}
; CHECK-NEXT: RETURN
define i32 @by_a_run(i32 %x) {
  %r = mul i32 %x, 255
  ret i32 %r
}

; CHECK-LABEL: function @fixed_point selected
; CHECK: ENTRY
; CHECK-NEXT: = MULLL_UU{{ }}
; CHECK-NEXT: = SHRI{{ }}
; CHECK-NEXT: = MULHLA_SU{{ }}
; CHECK-NEXT: = MULHLA_SU{{ }}
; CHECK-NEXT: = MULHHSA_UU{{ }}
; CHECK-NEXT: RETURN
define i32 @fixed_point(i32 %x, i32 %y) {
  %a = sext i32 %x to i64
  %b = sext i32 %y to i64
  %all = mul i64 %a, %b
  %middle = ashr i64 %all, 16
  %r = trunc i64 %middle to i32
  ret i32 %r
}

; CHECK-LABEL: function @shifted_half selected
; CHECK: MULLL_SS %{{[0-9]+}}, 5743
; CHECK-NEXT: SHLI %{{[0-9]+}}, #8
define i32 @shifted_half(i16 signext %x) {
  %a = sext i16 %x to i32
  %r = mul i32 %a, 1470208
  ret i32 %r
}

; CHECK-LABEL: function @accumulate_wide selected
; CHECK-COUNT-4: = MUL
; CHECK-NOT: = MUL
define i64 @accumulate_wide(i64 %sum, i32 %x, i32 %y) {
  %a = sext i32 %x to i64
  %b = sext i32 %y to i64
  %product = mul i64 %a, %b
  %r = add i64 %sum, %product
  ret i64 %r
}
