; RUN: tile-sim %s word > %t || echo "status $?" >> %t
; RUN: FileCheck %s < %t
; Constructors run by priority, then main with its arguments and thread-local data, then the exit handlers.
; CHECK:      early
; CHECK-NEXT: late
; CHECK-NEXT: word
; CHECK-NEXT: handler
; CHECK-NEXT: destructor
; CHECK-NEXT: status 42

@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }]
    [{ i32, ptr, ptr } { i32 65535, ptr @late, ptr null }, { i32, ptr, ptr } { i32 101, ptr @early, ptr null }]
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @destructor, ptr null }]
@answer = thread_local global i32 40
@names = constant [30 x i8] c"early\00late\00handler\00destructor\00"

declare i32 @puts(ptr)
declare i32 @atexit(ptr)

define void @early() {
  call i32 @puts(ptr @names)
  ret void
}

define void @late() {
  call i32 @puts(ptr getelementptr (i8, ptr @names, i32 6))
  ret void
}

define void @handler() {
  call i32 @puts(ptr getelementptr (i8, ptr @names, i32 11))
  ret void
}

define void @destructor() {
  call i32 @puts(ptr getelementptr (i8, ptr @names, i32 19))
  ret void
}

define i32 @main(i32 %count, ptr %arguments) {
  call i32 @atexit(ptr @handler)
  %second = getelementptr ptr, ptr %arguments, i32 1
  %word = load ptr, ptr %second
  call i32 @puts(ptr %word)
  %base = load i32, ptr @answer
  %status = add i32 %base, %count
  ret i32 %status
}
