; RUN: tilec %s -o - | FileCheck %s
; A null function ends the list of constructors.
; CHECK:     .word first
; CHECK-NOT: .word
@llvm.global_ctors = appending global [3 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @first, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr null, ptr null },
  { i32, ptr, ptr } { i32 65535, ptr @second, ptr null }]
declare void @first()
declare void @second()
