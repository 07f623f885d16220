; Constants fold, move to the right, and gather; equal values are computed once; dead code goes.
; RUN: tilec --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @folded
; CHECK-NOT: G_
; CHECK: RETURN -7 in
define i32 @folded() {
  %product = mul i8 100, 5
  %wide = sext i8 %product to i32
  %r = add i32 %wide, 5
  ret i32 %r
}

; CHECK-LABEL: function @all_bits_known
; CHECK-NOT: G_
; CHECK: RETURN 0 in
define i32 @all_bits_known(i32 %x) {
  %up = shl i32 %x, 8
  %r = and i32 %up, 255
  ret i32 %r
}

; CHECK-LABEL: function @gathered
; CHECK-NOT: G_SUB
; CHECK: G_ADD %{{[0-9]+}}, 7
; CHECK-NEXT: RETURN
define i32 @gathered(i32 %x) {
  %more = add i32 10, %x
  %r = sub i32 %more, 3
  ret i32 %r
}

; The shared sum may promise only what both did.
; CHECK-LABEL: function @shared
; CHECK: [[SUM:%[0-9]+]]:s32 = G_ADD nsw %
; CHECK-NEXT: G_MUL [[SUM]], [[SUM]]
define i32 @shared(i32 %x, i32 %y) {
  %first = add nsw nuw i32 %x, %y
  %second = add nsw i32 %x, %y
  %r = mul i32 %first, %second
  ret i32 %r
}

; CHECK-LABEL: function @dead
; CHECK-NOT: G_MUL
; CHECK: G_LOAD {{.*}} volatile
; CHECK-NEXT: RETURN
define void @dead(i32 %x, ptr %p) {
  %unread = mul i32 %x, %x
  %kept = load volatile i32, ptr %p
  %dropped = load i32, ptr %p
  ret void
}

; CHECK-LABEL: function @term_cancels
; CHECK-NOT: G_ADD
; CHECK: G_SUB
; CHECK-NEXT: RETURN
define i32 @term_cancels(i32 %x, i32 %y, i32 %z) {
  %sum = add i32 %y, %x
  %less = sub i32 %sum, %z
  %r = sub i32 %less, %x
  ret i32 %r
}
