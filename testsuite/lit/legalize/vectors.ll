; RUN: tilec --stop-after=legalize %s -o - | FileCheck %s

; Eight bytes are added as two words.
; CHECK-LABEL:   function @add
; CHECK-COUNT-2: :<4 x s8> = G_ADD
; CHECK-NOT:     G_ADD
define <8 x i8> @add(<8 x i8> %a, <8 x i8> %b) {
  %sum = add <8 x i8> %a, %b
  ret <8 x i8> %sum
}

; A selection takes the flags of a comparison while they are still packed.
; CHECK-LABEL: function @choose
; CHECK:       :<2 x s16> = G_ICMP ult
; CHECK:       :<2 x s16> = G_SELECT
define <2 x i16> @choose(<2 x i16> %a, <2 x i16> %b, <2 x i16> %c) {
  %test = icmp ult <2 x i16> %a, %b
  %result = select <2 x i1> %test, <2 x i16> %b, <2 x i16> %c
  ret <2 x i16> %result
}

; A packed shift has one count, so lanes with different counts are shifted apart.
; CHECK-LABEL: function @uneven_shift
; CHECK-NOT:   x s16> = G_SHL
; CHECK:       RETURN
define <2 x i16> @uneven_shift(<2 x i16> %a) {
  %result = shl <2 x i16> %a, <i16 1, i16 2>
  ret <2 x i16> %result
}
