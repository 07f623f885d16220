; REQUIRES: llvm-as-19
; RUN: llvm-as-19 < %s | tilec --stop-after=parse - -o - | FileCheck %s
; The address of a block that metadata mentions is a constant of the module, which a body may use too.

; CHECK: ret ptr blockaddress(@f, %label0)
define ptr @f() {
  br label %here
here:
  ret ptr blockaddress(@f, %here)
}

!named = !{!0}
!0 = !{ptr blockaddress(@f, %here)}
