; Operations on four bytes or two halves take one instruction.
; RUN: tilec -mcpu=tilepro --stop-after=select --verify-each %s -o - | FileCheck %s

; TILE64 has no saturating instruction.
; RUN: tilec --stop-after=select --verify-each %s -o - | FileCheck %s --check-prefix=OLD
; OLD-NOT: {{ADDBS_U|SUBHS|ADDS|PACKHS}}

; CHECK-LABEL: function @add selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDB{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @add(<4 x i8> %x, <4 x i8> %y) {
  %r = add <4 x i8> %x, %y
  ret <4 x i8> %r
}

; CHECK-LABEL: function @add_to_each selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDIH %{{[0-9]+}}, #3
; CHECK-NEXT: RETURN
define <2 x i16> @add_to_each(<2 x i16> %x) {
  %r = add <2 x i16> %x, <i16 3, i16 3>
  ret <2 x i16> %r
}

; CHECK-LABEL: function @add_to_one selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDH{{ }}
; CHECK-NEXT: RETURN
define <2 x i16> @add_to_one(<2 x i16> %x) {
  %r = add <2 x i16> %x, <i16 3, i16 0>
  ret <2 x i16> %r
}

; CHECK-LABEL: function @minimum selected
; CHECK: ENTRY
; CHECK-NEXT: = MINB_U{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @minimum(<4 x i8> %x, <4 x i8> %y) {
  %r = call <4 x i8> @llvm.umin.v4i8(<4 x i8> %x, <4 x i8> %y)
  ret <4 x i8> %r
}

; CHECK-LABEL: function @maximum selected
; CHECK: ENTRY
; CHECK-NEXT: = MAXH{{ }}
; CHECK-NEXT: RETURN
define <2 x i16> @maximum(<2 x i16> %x, <2 x i16> %y) {
  %r = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %x, <2 x i16> %y)
  ret <2 x i16> %r
}

; CHECK-LABEL: function @saturate_bytes selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDBS_U{{ }}
; CHECK-NEXT: RETURN
define <4 x i8> @saturate_bytes(<4 x i8> %x, <4 x i8> %y) {
  %r = call <4 x i8> @llvm.uadd.sat.v4i8(<4 x i8> %x, <4 x i8> %y)
  ret <4 x i8> %r
}

; CHECK-LABEL: function @saturate_halves selected
; CHECK: ENTRY
; CHECK-NEXT: = SUBHS{{ }}
; CHECK-NEXT: RETURN
define <2 x i16> @saturate_halves(<2 x i16> %x, <2 x i16> %y) {
  %r = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %x, <2 x i16> %y)
  ret <2 x i16> %r
}

; CHECK-LABEL: function @saturate_word selected
; CHECK: ENTRY
; CHECK-NEXT: = ADDS{{ }}
; CHECK-NEXT: RETURN
define i32 @saturate_word(i32 %x, i32 %y) {
  %r = call i32 @llvm.sadd.sat.i32(i32 %x, i32 %y)
  ret i32 %r
}

; CHECK-LABEL: function @saturate_to_half selected
; CHECK: ENTRY
; CHECK-NEXT: = PACKHS{{ }}
; CHECK-NEXT: = SRAI{{ }}
; CHECK-NEXT: RETURN
define i32 @saturate_to_half(i32 %x) {
  %low = call i32 @llvm.smax.i32(i32 %x, i32 -32768)
  %r = call i32 @llvm.smin.i32(i32 %low, i32 32767)
  ret i32 %r
}

declare <2 x i16> @llvm.smax.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16>, <2 x i16>)
declare <4 x i8> @llvm.uadd.sat.v4i8(<4 x i8>, <4 x i8>)
declare <4 x i8> @llvm.umin.v4i8(<4 x i8>, <4 x i8>)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
