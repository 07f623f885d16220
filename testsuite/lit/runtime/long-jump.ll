; RUN: tile-sim %s 2> %t || echo "status $?" >> %t
; RUN: FileCheck %s < %t
; longjmp makes setjmp return again, with 1 in place of 0. The calls that it left are gone from the backtrace.
; CHECK:      trap: aborted
; CHECK-NOT:  leave
; CHECK:      abort+
; CHECK-NEXT: main+
; CHECK:      status 134

@buffer = global [28 x i32] zeroinitializer

declare i32 @setjmp(ptr) returns_twice
declare void @longjmp(ptr, i32)
declare void @abort()

define i32 @leave() {
  call void @longjmp(ptr @buffer, i32 0)
  ret i32 1
}

define i32 @main() {
  %value = call i32 @setjmp(ptr @buffer) returns_twice
  %again = icmp eq i32 %value, 1
  br i1 %again, label %back, label %first
first:
  call i32 @leave()
  ret i32 2
back:
  call void @abort()
  ret i32 3
}
