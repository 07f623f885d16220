; RUN: tilec --verify-each %s -o - | FileCheck %s
; An atomic store takes the kernel's lock, or it could vanish inside another tile's atomic update.
; CHECK: __sync_lock_test_and_set_1
; CHECK: __sync_lock_test_and_set_2
; CHECK: __sync_lock_test_and_set_4
; CHECK: __sync_lock_test_and_set_8
define void @f(ptr %p) {
  store atomic i8 1, ptr %p unordered, align 1
  store atomic i16 2, ptr %p monotonic, align 2
  store atomic i32 3, ptr %p release, align 4
  store atomic i64 4, ptr %p seq_cst, align 8
  ret void
}
