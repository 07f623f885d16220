; RUN: tilec --verify-each --stop-after=translate %s -o %t.mir
; RUN: tilec --verify-each --stop-after=pipeline-loops %t.mir -o - | FileCheck %s
; Loop pragmas are obeyed, and survive the text form.

; CHECK-LABEL: function @not_unrolled
; CHECK:       G_STORE
; CHECK-NOT:   G_STORE
define void @not_unrolled(ptr noalias %to, ptr noalias %from, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %at = getelementptr i32, ptr %to, i32 %i
  store i32 %i, ptr %at
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop, !llvm.loop !0
exit:
  ret void
}

; Five copies, and the remainder.
; CHECK-LABEL:   function @five_times
; CHECK-COUNT-6: G_STORE
; CHECK-NOT:     G_STORE
define void @five_times(ptr noalias %to, ptr noalias %from, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %at = getelementptr i32, ptr %to, i32 %i
  store i32 %i, ptr %at
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop, !llvm.loop !1
exit:
  ret void
}

; CHECK-LABEL: function @left_alone
; CHECK:       G_ZEXTLOAD
; CHECK-NOT:   LOAD
define void @left_alone(ptr noalias %to, ptr noalias %from, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %source = getelementptr i8, ptr %from, i32 %i
  %byte = load i8, ptr %source
  %more = add i8 %byte, 3
  %at = getelementptr i8, ptr %to, i32 %i
  store i8 %more, ptr %at
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop, !llvm.loop !2
exit:
  ret void
}

; CHECK-LABEL: function @without_pragmas
; CHECK:       <4 x s8>
define void @without_pragmas(ptr noalias %to, ptr noalias %from, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%next, %loop]
  %source = getelementptr i8, ptr %from, i32 %i
  %byte = load i8, ptr %source
  %more = add i8 %byte, 3
  %at = getelementptr i8, ptr %to, i32 %i
  store i8 %more, ptr %at
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

!0 = distinct !{!0, !3}
!1 = distinct !{!1, !4}
!2 = distinct !{!2, !3, !5, !6}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"llvm.loop.unroll.count", i32 5}
!5 = !{!"llvm.loop.vectorize.width", i32 1}
!6 = !{!"llvm.loop.pipeline.disable", i1 true}
