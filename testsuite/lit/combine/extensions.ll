; Extensions and truncations fold into each other, into masks, and into loads that are safe to move.
; RUN: tilec --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @to_mask
; CHECK: G_AND %{{[0-9]+}}, 255
; CHECK-NEXT: RETURN
define i32 @to_mask(i32 %x) {
  %byte = trunc i32 %x to i8
  %r = zext i8 %byte to i32
  ret i32 %r
}

; CHECK-LABEL: function @shift_pair
; CHECK: G_SEXT_INREG %{{[0-9]+}}, #16
; CHECK-NEXT: RETURN
define i32 @shift_pair(i32 %x) {
  %up = shl i32 %x, 16
  %r = ashr i32 %up, 16
  ret i32 %r
}

; CHECK-LABEL: function @into_load
; CHECK: G_SEXTLOAD
; CHECK-NEXT: RETURN
define i32 @into_load(ptr %p) {
  %half = load i16, ptr %p
  %r = sext i16 %half to i32
  ret i32 %r
}

; CHECK-LABEL: function @not_past_a_store
; CHECK: G_LOAD
; CHECK-NEXT: G_STORE
; CHECK-NEXT: G_SEXT %
define i32 @not_past_a_store(ptr %p, ptr %q) {
  %half = load i16, ptr %p
  store i16 0, ptr %q
  %r = sext i16 %half to i32
  ret i32 %r
}

; CHECK-LABEL: function @clamped_to_a_byte
; CHECK: G_SMAX
; CHECK-NEXT: RETURN
define i32 @clamped_to_a_byte(i32 %x) {
  %low = call i32 @llvm.smin.i32(i32 %x, i32 255)
  %clamped = call i32 @llvm.smax.i32(i32 %low, i32 0)
  %r = and i32 %clamped, 255
  ret i32 %r
}

; CHECK-LABEL: function @clamped_past_a_byte
; CHECK: G_AND
define i32 @clamped_past_a_byte(i32 %x) {
  %low = call i32 @llvm.smin.i32(i32 %x, i32 256)
  %clamped = call i32 @llvm.smax.i32(i32 %low, i32 0)
  %r = and i32 %clamped, 255
  ret i32 %r
}

declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
