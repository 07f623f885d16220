; RUN: tile-sim %s | FileCheck %s
; Float intrinsics call the C library by lane and by type, halves included.
; CHECK: floor -2 2 sqrt 1.5 frexp 0.75 4 modf 0.25 3 powi 0.125 ldexp 12 round -3 sum 6.5 least 2

@format = constant [87 x i8] c"floor %g %g sqrt %g frexp %g %d modf %g %g powi %g ldexp %g round %lld sum %g least %g\00"
declare i32 @printf(ptr, ...)
declare <2 x double> @llvm.floor.v2f64(<2 x double>)
declare half @llvm.sqrt.f16(half)
declare { double, i32 } @llvm.frexp.f64.i32(double)
declare { double, double } @llvm.modf.f64(double)
declare double @llvm.powi.f64.i32(double, i32)
declare double @llvm.ldexp.f64.i64(double, i64)
declare i64 @llvm.llround.i64.f32(float)
declare double @llvm.vector.reduce.fadd.v2f64(double, <2 x double>)
declare double @llvm.minimumnum.f64(double, double)

define i32 @main() {
  %floors = call <2 x double> @llvm.floor.v2f64(<2 x double> <double -1.5, double 2.5>)
  %low = extractelement <2 x double> %floors, i32 0
  %high = extractelement <2 x double> %floors, i32 1
  %half = call half @llvm.sqrt.f16(half 2.25)
  %root = fpext half %half to double
  %scaled = call { double, i32 } @llvm.frexp.f64.i32(double 12.0)
  %digits = extractvalue { double, i32 } %scaled, 0
  %exponent = extractvalue { double, i32 } %scaled, 1
  %parts = call { double, double } @llvm.modf.f64(double 3.25)
  %fraction = extractvalue { double, double } %parts, 0
  %whole = extractvalue { double, double } %parts, 1
  %power = call double @llvm.powi.f64.i32(double 2.0, i32 -3)
  %back = call double @llvm.ldexp.f64.i64(double %digits, i64 4)
  %rounded = call i64 @llvm.llround.i64.f32(float -2.5)
  %sum = call double @llvm.vector.reduce.fadd.v2f64(double 0.5, <2 x double> <double 2.0, double 4.0>)
  %least = call double @llvm.minimumnum.f64(double 0x7FF8000000000000, double 2.0)
  call i32 (ptr, ...) @printf(ptr @format, double %low, double %high, double %root, double %digits, i32 %exponent, double %fraction, double %whole, double %power, double %back, i64 %rounded, double %sum, double %least)
  ret i32 0
}
