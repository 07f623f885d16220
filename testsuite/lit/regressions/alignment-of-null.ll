; RUN: tilec --verify-each %s -o - | FileCheck %s
; LLVM finds that a null pointer has every alignment, which is more than a variable may ask for.
; CHECK: sb zero, zero
; CHECK: memcpy
declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

define void @crash(ptr %to, i32 %size) {
  store volatile i8 0, ptr null, align 2147483648
  call void @llvm.memcpy.p0.p0.i32(ptr %to, ptr align 4294967296 null, i32 %size, i1 false)
  ret void
}
