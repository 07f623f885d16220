; RUN: tile-sim %s
; RUN: tilec --stop-after=translate %s -o %t.mir && tilec %t.mir -o - | FileCheck %s
; An alias may name a number, which code and data then agree on.
; CHECK: .set port, 4096
; CHECK: .set next, 4100
@port = alias i32, ptr inttoptr (i32 4096 to ptr)
@next = alias i32, ptr getelementptr (i8, ptr @port, i32 4)
@pointer = global ptr @next

define i32 @main() {
  %stored = load volatile i32, ptr @pointer
  %sum = add i32 %stored, ptrtoint (ptr @port to i32)
  %wrong = icmp ne i32 %sum, 8196
  %status = zext i1 %wrong to i32
  ret i32 %status
}
