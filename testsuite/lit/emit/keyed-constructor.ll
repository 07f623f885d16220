; RUN: tilec %s -o - | FileCheck %s
; RUN: tilec --stop-after=translate %s -o %t.mir && tilec --start-after=translate %t.mir -o - | FileCheck %s
; RUN: sed 's/@main/@other/' %s > %t.ll && tile-sim %s %t.ll
; A constructor shares the group of its key, so it runs once however many objects hold it.
; One whose key is only declared is left to the module that defines the key.
; CHECK:      .section .init_array,"awG",@init_array,count,comdat
; CHECK-NEXT: .align 4
; CHECK-NEXT: .word bump
; CHECK-NOT:  .word bump
$count = comdat any
@count = linkonce_odr global i32 0, comdat
@elsewhere = available_externally global i32 0
@llvm.global_ctors = appending global [2 x { i32, ptr, ptr }] [
  { i32, ptr, ptr } { i32 65535, ptr @bump, ptr @count },
  { i32, ptr, ptr } { i32 65535, ptr @bump, ptr @elsewhere }]

define internal void @bump() comdat($count) {
  %old = load i32, ptr @count
  %new = add i32 %old, 1
  store i32 %new, ptr @count
  ret void
}

define i32 @main() {
  %runs = load volatile i32, ptr @count
  %status = sub i32 %runs, 1
  ret i32 %status
}
