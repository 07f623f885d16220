; RUN: tilec --disable-pass=pre-combine --stop-after=legalize %s -o - | FileCheck %s

; A load is extended the way that its user wants, so nothing else is.
; CHECK-LABEL: function @signed_user
; CHECK:       [[BYTE:%[0-9]+]]:s32 = G_SEXTLOAD
; CHECK-NEXT:  G_ICMP slt, [[BYTE]], -5
define zeroext i1 @signed_user(ptr %p) {
  %byte = load i8, ptr %p
  %test = icmp slt i8 %byte, -5
  ret i1 %test
}

; Wrapping arithmetic ignores the high bits. Only the shift needs them cleared.
; CHECK-LABEL: function @extended_late
; CHECK-NOT:   G_AND
; CHECK:       [[PRODUCT:%[0-9]+]]:s32 = G_MUL
; CHECK-NEXT:  [[LOW:%[0-9]+]]:s32 = G_AND [[PRODUCT]], 255
; CHECK-NEXT:  G_LSHR [[LOW]], 3
define i8 @extended_late(i8 %a, i8 %b) {
  %sum = add i8 %a, %b
  %product = mul i8 %sum, %b
  %result = lshr i8 %product, 3
  ret i8 %result
}

; A counter that cannot wrap stays extended around its loop.
; CHECK-LABEL: function @counter
; CHECK-NOT:   G_AND
; CHECK:       RETURN
define void @counter(ptr %p) {
entry:
  br label %loop
loop:
  %i = phi i16 [ 0, %entry ], [ %next, %loop ]
  %wide = zext i16 %i to i32
  store volatile i32 %wide, ptr %p
  %next = add nuw i16 %i, 1
  %again = icmp ult i16 %next, 40000
  br i1 %again, label %loop, label %done
done:
  ret void
}

; A lane that may be poison is masked before it is packed, or it could spill into its neighbour.
; CHECK-LABEL: function @poison_lane
; CHECK:       [[SUM:%[0-9]+]]:s32 = G_ADD
; CHECK: [[FROZEN:%[0-9]+]]:s32 = G_FREEZE [[SUM]]
; CHECK: G_AND [[FROZEN]], 255
define <2 x i8> @poison_lane(ptr %p, i8 %other) {
  %byte = load i8, ptr %p
  %sum = add nuw i8 %byte, 100
  %first = insertelement <2 x i8> poison, i8 %sum, i32 0
  %both = insertelement <2 x i8> %first, i8 %other, i32 1
  ret <2 x i8> %both
}
