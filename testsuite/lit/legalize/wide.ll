; RUN: tilec --disable-pass=pre-combine --stop-after=legalize %s -o - | FileCheck %s

; The carry comes from a comparison, and the halves lose a flag that held only for the whole.
; CHECK-LABEL: function @add
; CHECK:       [[LOW:%[0-9]+]]:s32 = G_ADD %{{[0-9]+}}, [[B:%[0-9]+]]
; CHECK-NEXT:  [[CARRY:%[0-9]+]]:s32 = G_ICMP ult, [[LOW]], [[B]]
; CHECK-NEXT:  [[HIGH:%[0-9]+]]:s32 = G_ADD %
; CHECK-NEXT:  G_ADD [[HIGH]], [[CARRY]]
define i64 @add(i64 %a, i64 %b) {
  %sum = add nuw nsw i64 %a, %b
  ret i64 %sum
}

; Empty high words are not multiplied.
; CHECK-LABEL: function @widening_product
; CHECK-NOT:   {{G_MUL|CALL}}
; CHECK:       MULHHA_UU
; CHECK-NOT:   {{MUL|CALL}}
; CHECK:       RETURN
define i64 @widening_product(i32 %a, i32 %b) {
  %x = zext i32 %a to i64
  %y = zext i32 %b to i64
  %product = mul i64 %x, %y
  ret i64 %product
}

; A test of the sign reads only the high word.
; CHECK-LABEL: function @is_negative
; CHECK:       G_ICMP slt, %{{[0-9]+}}, 0
; CHECK-NEXT:  RETURN
define zeroext i1 @is_negative(i64 %a) {
  %test = icmp slt i64 %a, 0
  ret i1 %test
}

; A funnel shift of a word with itself is one rotation.
; CHECK-LABEL: function @rotate
; CHECK:       G_ROTL %{{[0-9]+}}, 13
; CHECK-NEXT:  RETURN
define i32 @rotate(i32 %a) {
  %result = call i32 @llvm.fshl.i32(i32 %a, i32 %a, i32 13)
  ret i32 %result
}
declare i32 @llvm.fshl.i32(i32, i32, i32)
