; A constant goes in the instruction where it fits, or where the bits that are read fit.
; RUN: tilec --stop-after=select --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @short selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDI %{{[0-9]+}}, #127
; CHECK-NEXT: RETURN
define i32 @short(i32 %x) {
  %r = add i32 %x, 127
  ret i32 %r
}

; CHECK-LABEL: function @long selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDLI %{{[0-9]+}}, #128
; CHECK-NEXT: RETURN
define i32 @long(i32 %x) {
  %r = add i32 %x, 128
  ret i32 %r
}

; CHECK-LABEL: function @upper selected
; CHECK: ENTRY
; CHECK-NEXT: = AULI %{{[0-9]+}}, #3
; CHECK-NEXT: RETURN
define i32 @upper(i32 %x) {
  %r = add i32 %x, 196608
  ret i32 %r
}

; CHECK-LABEL: function @both_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDLI %{{[0-9]+}}, #-32768
; CHECK-NEXT: = AULI %{{[0-9]+}}, #2
; CHECK-NEXT: RETURN
define i32 @both_halves(i32 %x) {
  %r = add i32 %x, 98304
  ret i32 %r
}

; CHECK-LABEL: function @used_again selected
; CHECK: ENTRY
; CHECK-NEXT: = ADD %{{[0-9]+}}, 98304
; CHECK-NEXT: = ADD %{{[0-9]+}}, 98304
; CHECK-NEXT: = XOR{{ }}
; CHECK-NEXT: RETURN
define i32 @used_again(i32 %x, i32 %y) {
  %a = add i32 %x, 98304
  %b = add i32 %y, 98304
  %r = xor i32 %a, %b
  ret i32 %r
}

; CHECK-LABEL: function @only_a_byte_is_read selected
; CHECK: ORI %{{[0-9]+}}, #-16
define void @only_a_byte_is_read(i32 %x, ptr %p) {
  %v = or i32 %x, 240
  %b = trunc i32 %v to i8
  store i8 %b, ptr %p
  ret void
}

; CHECK-LABEL: function @all_is_read selected
; CHECK: ENTRY
; CHECK-NEXT: = OR %{{[0-9]+}}, 240
; CHECK-NEXT: RETURN
define i32 @all_is_read(i32 %x) {
  %r = or i32 %x, 240
  ret i32 %r
}

; CHECK-LABEL: function @scaled selected
; CHECK: ENTRY
; CHECK-NEXT: = S2A{{ }}
; CHECK-NEXT: RETURN
define i32 @scaled(i32 %x, i32 %y) {
  %up = shl i32 %x, 2
  %r = add i32 %y, %up
  ret i32 %r
}

; CHECK-LABEL: function @scaled_too_far selected
; CHECK: ENTRY
; CHECK-NEXT: = SHLI{{ }}
; CHECK-NEXT: = ADD{{ }}
; CHECK-NEXT: RETURN
define i32 @scaled_too_far(i32 %x, i32 %y) {
  %up = shl i32 %x, 4
  %r = add i32 %y, %up
  ret i32 %r
}
