; RUN: tilec --verify-each %s -o - | FileCheck %s
; A debugger's trap is the breakpoint, alone in its bundle, and the program can go on after it.
; CHECK:      {{^[^;]*}}bpt{{[^;]*$}}
; CHECK-NEXT: jrp lr
define void @f() {
  call void @llvm.debugtrap()
  ret void
}
declare void @llvm.debugtrap()
