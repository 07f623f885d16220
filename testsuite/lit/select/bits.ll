; Fields merge with `mm`, rotations take one instruction, and what nobody reads is not masked.
; RUN: tilec --stop-after=select --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @mask selected
; CHECK: ENTRY
; CHECK-NEXT: = MM %{{[0-9]+}}, $zero, #8, #19
; CHECK-NEXT: RETURN
define i32 @mask(i32 %x) {
  %r = and i32 %x, 1048320
  ret i32 %r
}

; CHECK-LABEL: function @not_a_run selected
; CHECK: ENTRY
; CHECK-NEXT: = AND{{ }}
; CHECK-NEXT: RETURN
define i32 @not_a_run(i32 %x) {
  %r = and i32 %x, 1048321
  ret i32 %r
}

; CHECK-LABEL: function @insert selected
; CHECK: ENTRY
; CHECK-NEXT: = MM %{{[0-9]+}}, %{{[0-9]+}}, #4, #11
; CHECK-NEXT: RETURN
define i32 @insert(i32 %x, i32 %y) {
  %field = and i32 %x, 4080
  %rest = and i32 %y, -4081
  %r = or i32 %field, %rest
  ret i32 %r
}

; CHECK-LABEL: function @rotate_left selected
; CHECK: ENTRY
; CHECK-NEXT: = RL{{ }}
; CHECK-NEXT: RETURN
define i32 @rotate_left(i32 %x, i32 %y) {
  %r = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 %y)
  ret i32 %r
}

; CHECK-LABEL: function @rotate_right selected
; CHECK: ENTRY
; CHECK-NEXT: = RLI %{{[0-9]+}}, #25
; CHECK-NEXT: RETURN
define i32 @rotate_right(i32 %x) {
  %r = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 7)
  ret i32 %r
}

; CHECK-LABEL: function @two_word_shift selected
; CHECK: ENTRY
; CHECK-NEXT: = MM %{{[0-9]+}}, %{{[0-9]+}}, #0, #24
; CHECK-NEXT: = RLI %{{[0-9]+}}, #7
; CHECK-NEXT: RETURN
define i32 @two_word_shift(i32 %x, i32 %y) {
  %r = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 7)
  ret i32 %r
}

; CHECK-LABEL: function @short_two_word_shift selected
; CHECK: ENTRY
; CHECK-NEXT: = SHRI{{ }}
; CHECK-NEXT: = S2A{{ }}
; CHECK-NEXT: RETURN
define i32 @short_two_word_shift(i32 %x, i32 %y) {
  %r = call i32 @llvm.fshl.i32(i32 %x, i32 %y, i32 2)
  ret i32 %r
}

; CHECK-LABEL: function @count_is_not_masked selected
; CHECK: ENTRY
; CHECK-NEXT: = SHL{{ }}
; CHECK-NEXT: RETURN
define i32 @count_is_not_masked(i32 %x, i32 %y) {
  %n = and i32 %y, 31
  %r = shl i32 %x, %n
  ret i32 %r
}

; CHECK-LABEL: function @count_is_masked selected
; CHECK: ENTRY
; CHECK-NEXT: = ANDI{{ }}
; CHECK-NEXT: = SHL{{ }}
; CHECK-NEXT: RETURN
define i32 @count_is_masked(i32 %x, i32 %y) {
  %n = and i32 %y, 15
  %r = shl i32 %x, %n
  ret i32 %r
}

; CHECK-LABEL: function @count_from_the_top selected
; CHECK: ENTRY
; CHECK-NEXT: = SUB $zero
; CHECK-NEXT: = SHR{{ }}
; CHECK-NEXT: RETURN
define i32 @count_from_the_top(i32 %x, i32 %y) {
  %n = sub i32 32, %y
  %r = lshr i32 %x, %n
  ret i32 %r
}

; CHECK-LABEL: function @all_but_one_bit selected
; CHECK: ENTRY
; CHECK-NEXT: = RL -2
; CHECK-NEXT: RETURN
define i32 @all_but_one_bit(i32 %x) {
  %bit = shl i32 1, %x
  %r = xor i32 %bit, -1
  ret i32 %r
}

; CHECK-LABEL: function @signed_field selected
; CHECK: ENTRY
; CHECK-NEXT: = SHLI %{{[0-9]+}}, #16
; CHECK-NEXT: = SRAI %{{[0-9]+}}, #20
; CHECK-NEXT: RETURN
define i32 @signed_field(i32 %x) {
  %half = trunc i32 %x to i16
  %wide = sext i16 %half to i32
  %r = ashr i32 %wide, 4
  ret i32 %r
}

; CHECK-LABEL: function @neither selected
; CHECK: ENTRY
; CHECK-NEXT: = NOR{{ }}
; CHECK-NEXT: RETURN
define i32 @neither(i32 %x, i32 %y) {
  %either = or i32 %x, %y
  %r = xor i32 %either, -1
  ret i32 %r
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
