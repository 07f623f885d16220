; RUN: tile-sim %s | FileCheck %s
; i386 aligns a double to 4. The C library still finds it at an even register, and the module's own
; walk over its unnamed arguments still finds no padding.
; CHECK: 2.5 1 2.5
target datalayout = "e-m:e-p:32:32-f64:32:64-n8:16:32-S128"
target triple = "i386-unknown-linux-gnu"
@format = constant [10 x i8] c"%g %d %g\0A\00"
declare i32 @printf(ptr, ...)
declare void @llvm.va_start.p0(ptr)

define double @first(i32 %count, ...) {
  %list = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  %at = load ptr, ptr %list
  %number = load double, ptr %at, align 4
  ret double %number
}

define i32 @main() {
  %number = call double (i32, ...) @first(i32 1, double 2.5)
  call i32 (ptr, ...) @printf(ptr @format, double %number, i32 1, double 2.5)
  ret i32 0
}
