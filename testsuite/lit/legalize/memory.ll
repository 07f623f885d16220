; RUN: tilec --stop-after=legalize %s -o - | FileCheck %s --check-prefixes=CHECK,BASE
; RUN: tilec -mcpu=tilepro --stop-after=legalize %s -o - | FileCheck %s --check-prefixes=CHECK,PRO

; Two misaligned words in a row share the aligned word between them.
; CHECK-LABEL: function @neighbours
; BASE-NOT:    LW_NA
; PRO-COUNT-3: LW_NA
; CHECK-NOT:   LW_NA
define i32 @neighbours(ptr %p) {
  %q = getelementptr i8, ptr %p, i32 4
  %a = load i32, ptr %p, align 1
  %b = load i32, ptr %q, align 1
  %sum = add i32 %a, %b
  ret i32 %sum
}

; A volatile load reads no byte outside its own.
; CHECK-LABEL:   function @volatile
; CHECK-COUNT-2: G_ZEXTLOAD {{.*}} access 2
define i32 @volatile(ptr %p) {
  %word = load volatile i32, ptr %p, align 2
  ret i32 %word
}

; A short move loads everything before it stores.
; CHECK-LABEL:   function @move
; CHECK-COUNT-8: G_LOAD
; CHECK-COUNT-8: G_STORE
define void @move(ptr %to, ptr %from) {
  call void @llvm.memmove.p0.p0.i32(ptr align 4 %to, ptr align 4 %from, i32 32, i1 false)
  ret void
}

; A long one is a call.
; CHECK-LABEL: function @long_move
; CHECK:       CALL {{.*}}memmove
define void @long_move(ptr %to, ptr %from) {
  call void @llvm.memmove.p0.p0.i32(ptr align 4 %to, ptr align 4 %from, i32 1000, i1 false)
  ret void
}

; Two loads would not be atomic.
; CHECK-LABEL: function @atomic_pair
; CHECK:       CALL {{.*}}__sync_val_compare_and_swap_8
define i64 @atomic_pair(ptr %p) {
  %pair = load atomic i64, ptr %p monotonic, align 8
  ret i64 %pair
}
declare void @llvm.memmove.p0.p0.i32(ptr, ptr, i32, i1)
