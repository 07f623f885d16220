; RUN: tilec -O1 --verify-each %s -o - | FileCheck %s
; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; The inline forms make no call at any size, and touch exactly their bytes.
; CHECK-NOT: {{memcpy|memset}}
@a = global [400 x i8] zeroinitializer, align 4
@b = global [400 x i8] zeroinitializer, align 4
declare void @llvm.memcpy.inline.p0.p0.i32(ptr, ptr, i32, i1)
declare void @llvm.memset.inline.p0.i32(ptr, i8, i32, i1)

define void @vary(ptr %to, i32 %size) noinline {
  call void @llvm.memset.inline.p0.i32(ptr %to, i8 3, i32 %size, i1 false)
  ret void
}

define i32 @main() {
entry:
  call void @llvm.memset.inline.p0.i32(ptr align 4 @a, i8 -127, i32 303, i1 false)
  call void @vary(ptr @a, i32 5)
  call void @vary(ptr getelementptr (i8, ptr @a, i32 350), i32 0)
  call void @llvm.memcpy.inline.p0.p0.i32(ptr @b, ptr @a, i32 304, i1 false)
  call void @llvm.memcpy.inline.p0.p0.i32(ptr getelementptr (i8, ptr @b, i32 321), ptr @a, i32 31, i1 false)
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %sum = phi i32 [0, %entry], [%more, %loop]
  %at = getelementptr i8, ptr @b, i32 %i
  %byte = load volatile i8, ptr %at
  %wide = zext i8 %byte to i32
  %more = add i32 %sum, %wide
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, 400
  br i1 %done, label %exit, label %loop
exit:
  ; 10 bytes of 3, and 298 + 26 of 129.
  %wrong = icmp ne i32 %more, 41826
  %status = zext i1 %wrong to i32
  ret i32 %status
}
