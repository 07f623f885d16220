; RUN: tilec --verify-each %s -o - | FileCheck %s
; A personality routine is named only where a landing pad is left, so a program that aborts on panic links without one.
; CHECK-NOT: {{personality|gcc_except_table}}
declare i32 @personality(...)
declare void @work()
declare void @llvm.donothing()

define void @no_invoke() personality ptr @personality {
  call void @work()
  ret void
}

define i32 @cannot_throw(i1 %test) personality ptr @personality {
entry:
  invoke void @llvm.donothing() to label %next unwind label %pad
next:
  br i1 false, label %dead, label %done
dead:
  invoke void @work() to label %done unwind label %pad
done:
  ret i32 0
pad:
  %from = phi i32 [1, %entry], [2, %dead]
  %pair = landingpad { ptr, i32 } cleanup
  ret i32 %from
}
