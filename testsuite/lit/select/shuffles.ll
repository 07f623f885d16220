; Bytes and halves are interleaved, packed and joined without shifts or masks.
; RUN: tilec --stop-after=select --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @interleave_low selected
; CHECK: ENTRY
; CHECK-NEXT: = INTLB{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @interleave_low(<4 x i8> %x, <4 x i8> %y) {
  %r = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  ret <4 x i8> %r
}

; CHECK-LABEL: function @interleave_high selected
; CHECK: ENTRY
; CHECK-NEXT: = INTHB{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @interleave_high(<4 x i8> %x, <4 x i8> %y) {
  %r = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 2, i32 6, i32 3, i32 7>
  ret <4 x i8> %r
}

; CHECK-LABEL: function @pack_low selected
; CHECK: ENTRY
; CHECK-NEXT: = PACKLB{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @pack_low(<4 x i8> %x, <4 x i8> %y) {
  %r = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  ret <4 x i8> %r
}

; CHECK-LABEL: function @pack_high selected
; CHECK: ENTRY
; CHECK-NEXT: = PACKHB{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @pack_high(<4 x i8> %x, <4 x i8> %y) {
  %r = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  ret <4 x i8> %r
}

; CHECK-LABEL: function @reverse selected
; CHECK: ENTRY
; CHECK-NEXT: = BYTEX{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @reverse(<4 x i8> %x, <4 x i8> %y) {
  %r = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  ret <4 x i8> %r
}

; CHECK-LABEL: function @any_other selected
; CHECK: ENTRY
; CHECK-NEXT: = SHRI{{ }}
; CHECK-NEXT: = INTLB{{ }}
; CHECK-NEXT: = INTLB{{ }}
; CHECK-NEXT: = INTLB{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @any_other(<4 x i8> %x, <4 x i8> %y) {
  %r = shufflevector <4 x i8> %x, <4 x i8> %y, <4 x i32> <i32 0, i32 4, i32 1, i32 0>
  ret <4 x i8> %r
}

; CHECK-LABEL: function @truncate selected
; CHECK: ENTRY
; CHECK-NEXT: = PACKLB{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @truncate(<4 x i16> %x) {
  %r = trunc <4 x i16> %x to <4 x i8>
  ret <4 x i8> %r
}

; CHECK-LABEL: function @widen selected
; CHECK: ENTRY
; CHECK-NEXT: = INTLB $zero
; CHECK-NEXT: = INTHB $zero
; CHECK-NEXT: RETURN
define <4 x i16> @widen(<4 x i8> %x) {
  %r = zext <4 x i8> %x to <4 x i16>
  ret <4 x i16> %r
}

; CHECK-LABEL: function @high_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = INTHH{{ }}
; CHECK-NEXT: RETURN
define <2 x i16> @high_halves(<2 x i16> %x, <2 x i16> %y) {
  %r = shufflevector <2 x i16> %x, <2 x i16> %y, <2 x i32> <i32 1, i32 3>
  ret <2 x i16> %r
}

; CHECK-LABEL: function @join_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = INTLH{{ }}
; CHECK-NEXT: RETURN
define i32 @join_halves(i32 %x, i32 %y) {
  %high = shl i32 %x, 16
  %low = and i32 %y, 65535
  %r = or i32 %high, %low
  ret i32 %r
}

; CHECK-LABEL: function @big_endian selected
; CHECK: INTLB
; CHECK-NOT: BYTEX
define i16 @big_endian(ptr %p) {
  %v = load i16, ptr %p, align 1
  %r = call i16 @llvm.bswap.i16(i16 %v)
  ret i16 %r
}

declare i16 @llvm.bswap.i16(i16)
