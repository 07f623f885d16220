; RUN: tilec --verify-each %s -o - | FileCheck %s
; Calls that pass their landing pad the same values share the moves, and those that differ do not.
declare i32 @personality(...)
declare void @work()

; CHECK-LABEL: f:
; CHECK-DAG:   movei r0, 11
; CHECK-DAG:   movei r0, 22
; CHECK-NOT:   movei r0, {{11|22}}
; CHECK:       .gcc_except_table
define i32 @f() personality ptr @personality {
first:
  invoke void @work() to label %second unwind label %pad
second:
  invoke void @work() to label %third unwind label %pad
third:
  invoke void @work() to label %done unwind label %pad
done:
  ret i32 0
pad:
  %from = phi i32 [11, %first], [22, %second], [11, %third]
  %pair = landingpad { ptr, i32 } catch ptr null
  call void @note(i32 %from)
  call void @work()
  call void @work()
  ret i32 1
}
declare void @note(i32)
