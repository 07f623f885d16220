; RUN: tile-sim %s | FileCheck %s
; Complex products and quotients are right for huge parts, and an infinity survives a NaN beside it.

@format = constant [7 x i8] c"%g %g\0A\00"

declare i32 @printf(ptr, ...)
declare { double, double } @__muldc3(double, double, double, double)
declare { double, double } @__divdc3(double, double, double, double)

define void @show(ptr %operation, double %a, double %b, double %c, double %d) {
  %result = call { double, double } %operation(double %a, double %b, double %c, double %d)
  %real = extractvalue { double, double } %result, 0
  %imaginary = extractvalue { double, double } %result, 1
  call i32 (ptr, ...) @printf(ptr @format, double %real, double %imaginary)
  ret void
}

define i32 @main() {
; CHECK:      -5 10
; CHECK-NEXT: 1 2
  call void @show(ptr @__muldc3, double 1.0, double 2.0, double 3.0, double 4.0)
  call void @show(ptr @__divdc3, double -5.0e300, double 1.0e301, double 3.0e300, double 4.0e300)
; CHECK-NEXT: inf -inf
; CHECK-NEXT: inf -inf
; CHECK-NEXT: 0 0
  call void @show(ptr @__muldc3, double 0x7FF0000000000000, double 0x7FF8000000000000, double 1.0, double -1.0)
  call void @show(ptr @__divdc3, double 1.0, double -1.0, double 0.0, double 0.0)
  call void @show(ptr @__divdc3, double 1.0, double 1.0, double 0x7FF0000000000000, double 0.0)
  ret i32 0
}
