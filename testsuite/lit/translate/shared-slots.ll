; RUN: tilec --verify-each --stop-after=translate %s -o - | FileCheck %s
; Variables share a stack object exactly if no path has both live at once.
declare void @use(ptr)
declare void @llvm.lifetime.start.p0(i64, ptr)
declare void @llvm.lifetime.end.p0(i64, ptr)

; The object suits the largest and the most aligned. The second is never ended, which does no harm.
; CHECK-LABEL: function @either
; CHECK:       slot0 = local 4096 align 8
; CHECK-NOT:   slot1
define void @either(i1 %test) {
  %a = alloca [4096 x i8]
  %b = alloca i64
  br i1 %test, label %first, label %second
first:
  call void @llvm.lifetime.start.p0(i64 4096, ptr %a)
  call void @use(ptr %a)
  call void @llvm.lifetime.end.p0(i64 4096, ptr %a)
  ret void
second:
  call void @llvm.lifetime.start.p0(i64 8, ptr %b)
  call void @use(ptr %b)
  ret void
}

; The second is still live when the loop starts the first again.
; CHECK-LABEL: function @round_a_loop
; CHECK:       slot1 = local
define void @round_a_loop(i1 %again) {
  %a = alloca [200 x i8]
  %b = alloca [200 x i8]
  br label %loop
loop:
  call void @llvm.lifetime.start.p0(i64 200, ptr %a)
  call void @use(ptr %a)
  call void @llvm.lifetime.end.p0(i64 200, ptr %a)
  call void @llvm.lifetime.start.p0(i64 200, ptr %b)
  call void @use(ptr %b)
  br i1 %again, label %loop, label %done
done:
  ret void
}

; A variable without markers is always live.
; CHECK-LABEL: function @unmarked
; CHECK:       slot1 = local
define void @unmarked() {
  %a = alloca [200 x i8]
  %b = alloca [200 x i8]
  call void @use(ptr %b)
  call void @llvm.lifetime.start.p0(i64 200, ptr %a)
  call void @use(ptr %a)
  call void @llvm.lifetime.end.p0(i64 200, ptr %a)
  call void @use(ptr %b)
  ret void
}
