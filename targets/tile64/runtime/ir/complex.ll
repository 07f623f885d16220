; Generated from c/complex.c by ../regenerate. Do not edit.
source_filename = "c/complex.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.Pair = type { double, double }

define dso_local void @__mulsc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ float, float }) align 4 %0, float noundef %1, float noundef %2, float noundef %3, float noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Pair, align 8
  %7 = alloca %struct.Pair, align 8
  %8 = alloca %struct.Pair, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6) #8
  %9 = fpext float %1 to double
  store double %9, ptr %7, align 8
  %10 = getelementptr inbounds i8, ptr %7, i32 8
  %11 = fpext float %2 to double
  store double %11, ptr %10, align 8
  %12 = fpext float %3 to double
  store double %12, ptr %8, align 8
  %13 = getelementptr inbounds i8, ptr %8, i32 8
  %14 = fpext float %4 to double
  store double %14, ptr %13, align 8
  call fastcc void @multiply(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %6, ptr noundef nonnull byval(%struct.Pair) align 8 %7, ptr noundef nonnull byval(%struct.Pair) align 8 %8) #9
  %15 = load double, ptr %6, align 8
  %16 = fptrunc double %15 to float
  %17 = getelementptr inbounds i8, ptr %6, i32 8
  %18 = load double, ptr %17, align 8
  %19 = fptrunc double %18 to float
  %20 = getelementptr inbounds i8, ptr %0, i32 4
  store float %16, ptr %0, align 4
  store float %19, ptr %20, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6) #8
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @multiply(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.Pair) align 8 %1, ptr nocapture noundef readonly byval(%struct.Pair) align 8 %2) unnamed_addr #2 {
  %4 = alloca %struct.Pair, align 8
  %5 = alloca %struct.Pair, align 8
  %6 = alloca %struct.Pair, align 8
  %7 = alloca %struct.Pair, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #8
  call fastcc void @product(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %4, ptr noundef nonnull byval(%struct.Pair) align 8 %1, ptr noundef nonnull byval(%struct.Pair) align 8 %2) #9
  %8 = load double, ptr %4, align 8
  %9 = getelementptr inbounds i8, ptr %4, i32 8
  %10 = load double, ptr %9, align 8
  %11 = fcmp uno double %8, 0.000000e+00
  %12 = fcmp uno double %10, 0.000000e+00
  %13 = select i1 %11, i1 %12, i1 false
  br i1 %13, label %15, label %14

14:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %4, i32 16, i1 false)
  br label %53

15:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #8
  call fastcc void @direction(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %6, ptr noundef nonnull byval(%struct.Pair) align 8 %1) #9
  call fastcc void @direction(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %7, ptr noundef nonnull byval(%struct.Pair) align 8 %2) #9
  call fastcc void @product(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %5, ptr noundef nonnull byval(%struct.Pair) align 8 %6, ptr noundef nonnull byval(%struct.Pair) align 8 %7) #9
  %16 = load double, ptr %1, align 8
  %17 = getelementptr inbounds i8, ptr %1, i32 8
  %18 = load double, ptr %17, align 8
  %19 = tail call double @llvm.fabs.f64(double %16)
  %20 = fcmp oeq double %19, 0x7FF0000000000000
  %21 = tail call double @llvm.fabs.f64(double %18)
  %22 = fcmp oeq double %21, 0x7FF0000000000000
  %23 = select i1 %20, i1 true, i1 %22
  br i1 %23, label %24, label %26

24:
  %25 = load double, ptr %5, align 8
  br label %44

26:
  %27 = load double, ptr %2, align 8
  %28 = getelementptr inbounds i8, ptr %2, i32 8
  %29 = load double, ptr %28, align 8
  %30 = tail call double @llvm.fabs.f64(double %27)
  %31 = fcmp oeq double %30, 0x7FF0000000000000
  %32 = tail call double @llvm.fabs.f64(double %29)
  %33 = fcmp oeq double %32, 0x7FF0000000000000
  %34 = select i1 %31, i1 true, i1 %33
  %35 = load double, ptr %5, align 8
  br i1 %34, label %44, label %36

36:
  %37 = getelementptr inbounds i8, ptr %5, i32 8
  %38 = load double, ptr %37, align 8
  %39 = tail call double @llvm.fabs.f64(double %35)
  %40 = fcmp oeq double %39, 0x7FF0000000000000
  %41 = tail call double @llvm.fabs.f64(double %38)
  %42 = fcmp oeq double %41, 0x7FF0000000000000
  %43 = select i1 %40, i1 true, i1 %42
  br i1 %43, label %44, label %51

44:
  %45 = phi double [ %25, %24 ], [ %35, %36 ], [ %35, %26 ]
  %46 = getelementptr inbounds i8, ptr %5, i32 8
  %47 = load double, ptr %46, align 8
  %48 = fmul double %45, 0x7FF0000000000000
  store double %48, ptr %0, align 8, !alias.scope !1
  %49 = getelementptr inbounds i8, ptr %0, i32 8
  %50 = fmul double %47, 0x7FF0000000000000
  store double %50, ptr %49, align 8, !alias.scope !1
  br label %52

51:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %4, i32 16, i1 false)
  br label %52

52:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #8
  br label %53

53:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #8
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local void @__muldc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ double, double }) align 8 %0, double noundef %1, double noundef %2, double noundef %3, double noundef %4) local_unnamed_addr #0 {
  %6 = alloca %struct.Pair, align 8
  %7 = alloca %struct.Pair, align 8
  %8 = alloca %struct.Pair, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6) #8
  store double %1, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %7, i32 8
  store double %2, ptr %9, align 8
  store double %3, ptr %8, align 8
  %10 = getelementptr inbounds i8, ptr %8, i32 8
  store double %4, ptr %10, align 8
  call fastcc void @multiply(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %6, ptr noundef nonnull byval(%struct.Pair) align 8 %7, ptr noundef nonnull byval(%struct.Pair) align 8 %8) #9
  %11 = load double, ptr %6, align 8
  %12 = getelementptr inbounds i8, ptr %6, i32 8
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds i8, ptr %0, i32 8
  store double %11, ptr %0, align 8
  store double %13, ptr %14, align 8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6) #8
  ret void
}

define dso_local void @__divsc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ float, float }) align 4 %0, float noundef %1, float noundef %2, float noundef %3, float noundef %4) local_unnamed_addr #3 {
  %6 = alloca %struct.Pair, align 8
  %7 = alloca %struct.Pair, align 8
  %8 = alloca %struct.Pair, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6) #8
  %9 = fpext float %1 to double
  store double %9, ptr %7, align 8
  %10 = getelementptr inbounds i8, ptr %7, i32 8
  %11 = fpext float %2 to double
  store double %11, ptr %10, align 8
  %12 = fpext float %3 to double
  store double %12, ptr %8, align 8
  %13 = getelementptr inbounds i8, ptr %8, i32 8
  %14 = fpext float %4 to double
  store double %14, ptr %13, align 8
  call fastcc void @divide(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %6, ptr noundef nonnull byval(%struct.Pair) align 8 %7, ptr noundef nonnull byval(%struct.Pair) align 8 %8) #9
  %15 = load double, ptr %6, align 8
  %16 = fptrunc double %15 to float
  %17 = getelementptr inbounds i8, ptr %6, i32 8
  %18 = load double, ptr %17, align 8
  %19 = fptrunc double %18 to float
  %20 = getelementptr inbounds i8, ptr %0, i32 4
  store float %16, ptr %0, align 4
  store float %19, ptr %20, align 4
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6) #8
  ret void
}

define internal fastcc void @divide(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.Pair) align 8 %1, ptr nocapture noundef byval(%struct.Pair) align 8 %2) unnamed_addr #4 {
  %4 = alloca i32, align 4
  %5 = alloca %struct.Pair, align 8
  %6 = alloca %struct.Pair, align 8
  %7 = alloca %struct.Pair, align 8
  %8 = alloca %struct.Pair, align 8
  %9 = alloca %struct.Pair, align 8
  %10 = alloca %struct.Pair, align 8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #8
  %11 = load double, ptr %2, align 8
  %12 = tail call double @llvm.fabs.f64(double %11)
  %13 = getelementptr inbounds i8, ptr %2, i32 8
  %14 = load double, ptr %13, align 8
  %15 = tail call double @llvm.fabs.f64(double %14)
  %16 = fcmp ogt double %12, %15
  %17 = select i1 %16, double %11, double %14
  %18 = call double @frexp(double noundef %17, ptr noundef nonnull %4) #10
  %19 = load i32, ptr %4, align 4
  %20 = sub nsw i32 0, %19
  %21 = call double @ldexp(double noundef %11, i32 noundef %20) #10, !noalias !4
  %22 = call double @ldexp(double noundef %14, i32 noundef %20) #10, !noalias !4
  store double %21, ptr %2, align 8
  store double %22, ptr %13, align 8
  %23 = fmul double %21, %21
  %24 = fmul double %22, %22
  %25 = fadd double %23, %24
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #8
  store double %21, ptr %6, align 8, !alias.scope !7
  %26 = getelementptr inbounds i8, ptr %6, i32 8
  %27 = fneg double %22
  store double %27, ptr %26, align 8, !alias.scope !7
  call fastcc void @product(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %5, ptr noundef nonnull byval(%struct.Pair) align 8 %1, ptr noundef nonnull byval(%struct.Pair) align 8 %6) #9
  %28 = load double, ptr %5, align 8
  %29 = fdiv double %28, %25
  %30 = getelementptr inbounds i8, ptr %5, i32 8
  %31 = load double, ptr %30, align 8
  %32 = fdiv double %31, %25
  %33 = load i32, ptr %4, align 4
  %34 = sub nsw i32 0, %33
  %35 = call double @ldexp(double noundef %29, i32 noundef %34) #10, !noalias !10
  %36 = call double @ldexp(double noundef %32, i32 noundef %34) #10, !noalias !10
  store double %35, ptr %5, align 8
  store double %36, ptr %30, align 8
  %37 = fcmp uno double %35, 0.000000e+00
  %38 = fcmp uno double %36, 0.000000e+00
  %39 = select i1 %37, i1 %38, i1 false
  br i1 %39, label %41, label %40

40:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %5, i32 16, i1 false)
  br label %97

41:
  %42 = fcmp oeq double %25, 0.000000e+00
  br i1 %42, label %43, label %51

43:
  %44 = call double @llvm.copysign.f64(double 0x7FF0000000000000, double %21)
  %45 = load double, ptr %1, align 8
  %46 = getelementptr inbounds i8, ptr %1, i32 8
  %47 = load double, ptr %46, align 8
  %48 = fmul double %44, %45
  store double %48, ptr %0, align 8, !alias.scope !13
  %49 = getelementptr inbounds i8, ptr %0, i32 8
  %50 = fmul double %44, %47
  store double %50, ptr %49, align 8, !alias.scope !13
  br label %97

51:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #8
  call fastcc void @direction(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %8, ptr noundef nonnull byval(%struct.Pair) align 8 %1) #9
  call fastcc void @direction(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %10, ptr noundef nonnull byval(%struct.Pair) align 8 %2) #9
  %52 = load double, ptr %10, align 8
  %53 = getelementptr inbounds i8, ptr %10, i32 8
  %54 = load double, ptr %53, align 8
  store double %52, ptr %9, align 8, !alias.scope !16
  %55 = getelementptr inbounds i8, ptr %9, i32 8
  %56 = fneg double %54
  store double %56, ptr %55, align 8, !alias.scope !16
  call fastcc void @product(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %7, ptr noundef nonnull byval(%struct.Pair) align 8 %8, ptr noundef nonnull byval(%struct.Pair) align 8 %9) #9
  %57 = load double, ptr %1, align 8
  %58 = getelementptr inbounds i8, ptr %1, i32 8
  %59 = load double, ptr %58, align 8
  %60 = call double @llvm.fabs.f64(double %57)
  %61 = fcmp oeq double %60, 0x7FF0000000000000
  %62 = call double @llvm.fabs.f64(double %59)
  %63 = fcmp oeq double %62, 0x7FF0000000000000
  %64 = select i1 %61, i1 true, i1 %63
  br i1 %64, label %65, label %78

65:
  %66 = call double @llvm.fabs.f64(double %21)
  %67 = fcmp one double %66, 0x7FF0000000000000
  %68 = call double @llvm.fabs.f64(double %22)
  %69 = fcmp one double %68, 0x7FF0000000000000
  %70 = and i1 %67, %69
  br i1 %70, label %71, label %78

71:
  %72 = load double, ptr %7, align 8
  %73 = getelementptr inbounds i8, ptr %7, i32 8
  %74 = load double, ptr %73, align 8
  %75 = fmul double %72, 0x7FF0000000000000
  store double %75, ptr %0, align 8, !alias.scope !19
  %76 = getelementptr inbounds i8, ptr %0, i32 8
  %77 = fmul double %74, 0x7FF0000000000000
  store double %77, ptr %76, align 8, !alias.scope !19
  br label %96

78:
  %79 = fcmp one double %60, 0x7FF0000000000000
  %80 = fcmp one double %62, 0x7FF0000000000000
  %81 = select i1 %79, i1 %80, i1 false
  br i1 %81, label %82, label %95

82:
  %83 = call double @llvm.fabs.f64(double %21)
  %84 = fcmp oeq double %83, 0x7FF0000000000000
  %85 = call double @llvm.fabs.f64(double %22)
  %86 = fcmp oeq double %85, 0x7FF0000000000000
  %87 = or i1 %84, %86
  br i1 %87, label %88, label %95

88:
  %89 = load double, ptr %7, align 8
  %90 = getelementptr inbounds i8, ptr %7, i32 8
  %91 = load double, ptr %90, align 8
  %92 = fmul double %89, 0.000000e+00
  store double %92, ptr %0, align 8, !alias.scope !22
  %93 = getelementptr inbounds i8, ptr %0, i32 8
  %94 = fmul double %91, 0.000000e+00
  store double %94, ptr %93, align 8, !alias.scope !22
  br label %96

95:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %5, i32 16, i1 false)
  br label %96

96:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #8
  br label %97

97:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #8
  ret void
}

define dso_local void @__divdc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ double, double }) align 8 %0, double noundef %1, double noundef %2, double noundef %3, double noundef %4) local_unnamed_addr #3 {
  %6 = alloca %struct.Pair, align 8
  %7 = alloca %struct.Pair, align 8
  %8 = alloca %struct.Pair, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6) #8
  store double %1, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %7, i32 8
  store double %2, ptr %9, align 8
  store double %3, ptr %8, align 8
  %10 = getelementptr inbounds i8, ptr %8, i32 8
  store double %4, ptr %10, align 8
  call fastcc void @divide(ptr dead_on_unwind nonnull writable sret(%struct.Pair) align 8 %6, ptr noundef nonnull byval(%struct.Pair) align 8 %7, ptr noundef nonnull byval(%struct.Pair) align 8 %8) #9
  %11 = load double, ptr %6, align 8
  %12 = getelementptr inbounds i8, ptr %6, i32 8
  %13 = load double, ptr %12, align 8
  %14 = getelementptr inbounds i8, ptr %0, i32 8
  store double %11, ptr %0, align 8
  store double %13, ptr %14, align 8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6) #8
  ret void
}

define internal fastcc void @product(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.Pair) align 8 %1, ptr nocapture noundef readonly byval(%struct.Pair) align 8 %2) unnamed_addr #2 {
  %4 = load double, ptr %1, align 8
  %5 = load double, ptr %2, align 8
  %6 = fmul double %4, %5
  %7 = getelementptr inbounds i8, ptr %1, i32 8
  %8 = load double, ptr %7, align 8
  %9 = getelementptr inbounds i8, ptr %2, i32 8
  %10 = load double, ptr %9, align 8
  %11 = fmul double %8, %10
  %12 = fsub double %6, %11
  store double %12, ptr %0, align 8
  %13 = getelementptr inbounds i8, ptr %0, i32 8
  %14 = fmul double %4, %10
  %15 = fmul double %5, %8
  %16 = fadd double %15, %14
  store double %16, ptr %13, align 8
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #5

define internal fastcc void @direction(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.Pair) align 8 %1) unnamed_addr #2 {
  %3 = load double, ptr %1, align 8
  %4 = getelementptr inbounds i8, ptr %1, i32 8
  %5 = load double, ptr %4, align 8
  %6 = tail call double @llvm.fabs.f64(double %3)
  %7 = fcmp oeq double %6, 0x7FF0000000000000
  %8 = tail call double @llvm.fabs.f64(double %5)
  %9 = fcmp oeq double %8, 0x7FF0000000000000
  %10 = select i1 %7, i1 true, i1 %9
  %11 = fcmp uno double %3, 0.000000e+00
  %12 = or i1 %11, %10
  br i1 %12, label %13, label %16

13:
  %14 = uitofp i1 %7 to double
  %15 = tail call double @llvm.copysign.f64(double %14, double %3)
  br label %16

16:
  %17 = phi double [ %15, %13 ], [ %3, %2 ]
  store double %17, ptr %0, align 8
  %18 = fcmp uno double %5, 0.000000e+00
  %19 = or i1 %18, %10
  br i1 %19, label %20, label %23

20:
  %21 = uitofp i1 %9 to double
  %22 = tail call double @llvm.copysign.f64(double %21, double %5)
  br label %23

23:
  %24 = phi double [ %22, %20 ], [ %5, %16 ]
  %25 = getelementptr inbounds i8, ptr %0, i32 8
  store double %24, ptr %25, align 8
  ret void
}

declare double @llvm.copysign.f64(double, double) #6

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #7

declare double @llvm.fabs.f64(double) #6

declare dso_local double @ldexp(double noundef, i32 noundef) local_unnamed_addr #7

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin "no-builtins" }
attributes #10 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!2}
!2 = distinct !{!2, !3, !"stretched: argument 0"}
!3 = distinct !{!3, !"stretched"}
!4 = !{!5}
!5 = distinct !{!5, !6, !"shifted: argument 0"}
!6 = distinct !{!6, !"shifted"}
!7 = !{!8}
!8 = distinct !{!8, !9, !"conjugate: argument 0"}
!9 = distinct !{!9, !"conjugate"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"shifted: argument 0"}
!12 = distinct !{!12, !"shifted"}
!13 = !{!14}
!14 = distinct !{!14, !15, !"stretched: argument 0"}
!15 = distinct !{!15, !"stretched"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"conjugate: argument 0"}
!18 = distinct !{!18, !"conjugate"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"stretched: argument 0"}
!21 = distinct !{!21, !"stretched"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"stretched: argument 0"}
!24 = distinct !{!24, !"stretched"}
