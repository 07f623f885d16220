; The lp64d calling convention.
; RUN: tilec --verify-each %s -o - | FileCheck %s
target triple = "riscv64-unknown-linux-gnu"

declare void @print(ptr, ...)

; An unnamed float goes in an integer register, and an unnamed pair starts at an even one.
; CHECK-LABEL: unnamed:
; CHECK-DAG: li a2, 5
; CHECK-DAG: li a3, 0
; CHECK-DAG: fmv.x.d a4, fa0
; CHECK: call print
define void @unnamed(ptr %format, double %x) {
  call void (ptr, ...) @print(ptr %format, i128 5, double %x)
  ret void
}

; CHECK-LABEL: ninth_float:
; CHECK: fmv.d.x fa0, a0
define double @ninth_float(double, double, double, double, double, double, double, double, double %last) {
  ret double %last
}

; CHECK-LABEL: split_pair:
; CHECK-DAG: mv a0, a7
; CHECK-DAG: ld a1, 0(sp)
define i128 @split_pair(i64, i64, i64, i64, i64, i64, i64, i128 %last) {
  ret i128 %last
}

; CHECK-LABEL: mixed_result:
; CHECK-DAG: fmv.{{[sd]}} fa0, fa1
; CHECK-DAG: li a0, 3
define { float, i64 } @mixed_result(float, float %second) {
  %result = insertvalue { float, i64 } { float poison, i64 3 }, float %second, 0
  ret { float, i64 } %result
}

; CHECK-LABEL: across_call:
; CHECK: fsd [[SAVED:fs[0-9]+|fa0]],
; CHECK: call print
; CHECK: fld {{f[a-z][0-9]+}},
define double @across_call(double %x) {
  call void (ptr, ...) @print(ptr null)
  ret double %x
}

; The saved unnamed arguments must outlive the call.
; CHECK-LABEL: passes_list_on:
; CHECK-NOT: tail
; CHECK: call read_list
declare void @read_list(ptr)
define void @passes_list_on(ptr %list, ...) {
  call void @llvm.va_start.p0(ptr %list)
  tail call void @read_list(ptr %list)
  ret void
}
