; Generated from c/sanitizer.c by ../regenerate. Do not edit.
source_filename = "c/sanitizer.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@.str = private unnamed_addr constant [20 x i8] c"builtin_unreachable\00", align 1
@.str.1 = private unnamed_addr constant [15 x i8] c"missing_return\00", align 1
@.str.2 = private unnamed_addr constant [13 x i8] c"add_overflow\00", align 1
@.str.3 = private unnamed_addr constant [21 x i8] c"alignment_assumption\00", align 1
@.str.4 = private unnamed_addr constant [16 x i8] c"divrem_overflow\00", align 1
@.str.5 = private unnamed_addr constant [20 x i8] c"float_cast_overflow\00", align 1
@.str.6 = private unnamed_addr constant [20 x i8] c"implicit_conversion\00", align 1
@.str.7 = private unnamed_addr constant [16 x i8] c"invalid_builtin\00", align 1
@.str.8 = private unnamed_addr constant [19 x i8] c"load_invalid_value\00", align 1
@.str.9 = private unnamed_addr constant [20 x i8] c"local_out_of_bounds\00", align 1
@.str.10 = private unnamed_addr constant [13 x i8] c"mul_overflow\00", align 1
@.str.11 = private unnamed_addr constant [16 x i8] c"negate_overflow\00", align 1
@.str.12 = private unnamed_addr constant [12 x i8] c"nonnull_arg\00", align 1
@.str.13 = private unnamed_addr constant [15 x i8] c"nonnull_return\00", align 1
@.str.14 = private unnamed_addr constant [16 x i8] c"nullability_arg\00", align 1
@.str.15 = private unnamed_addr constant [19 x i8] c"nullability_return\00", align 1
@.str.16 = private unnamed_addr constant [14 x i8] c"out_of_bounds\00", align 1
@.str.17 = private unnamed_addr constant [17 x i8] c"pointer_overflow\00", align 1
@.str.18 = private unnamed_addr constant [20 x i8] c"shift_out_of_bounds\00", align 1
@.str.19 = private unnamed_addr constant [13 x i8] c"sub_overflow\00", align 1
@.str.20 = private unnamed_addr constant [14 x i8] c"type_mismatch\00", align 1
@.str.21 = private unnamed_addr constant [23 x i8] c"vla_bound_not_positive\00", align 1
@report.places = internal unnamed_addr global [20 x i32] zeroinitializer, align 4
@report.count = internal unnamed_addr global i32 0, align 4
@.str.22 = private unnamed_addr constant [8 x i8] c"ubsan: \00", align 1
@.str.23 = private unnamed_addr constant [16 x i8] c"too many errors\00", align 1
@.str.24 = private unnamed_addr constant [7 x i8] c" by 0x\00", align 1
@.str.25 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local void @__ubsan_handle_builtin_unreachable_minimal() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define internal fastcc void @report(ptr nocapture noundef readonly %0, ptr noundef %1) unnamed_addr #1 {
  %3 = alloca [64 x i8], align 1
  %4 = ptrtoint ptr %1 to i32
  %5 = add i32 %4, -8
  %6 = load i32, ptr @report.count, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %21, label %8

8:
  %9 = add i32 %6, -1
  %10 = tail call i32 @llvm.umin.i32(i32 %9, i32 19)
  br label %14

11:
  %12 = add nuw nsw i32 %15, 1
  %13 = icmp eq i32 %15, %10
  br i1 %13, label %19, label %14, !llvm.loop !1

14:
  %15 = phi i32 [ %12, %11 ], [ 0, %8 ]
  %16 = getelementptr inbounds [20 x i32], ptr @report.places, i32 0, i32 %15
  %17 = load i32, ptr %16, align 4
  %18 = icmp eq i32 %17, %5
  br i1 %18, label %80, label %11

19:
  %20 = icmp ugt i32 %6, 20
  br i1 %20, label %80, label %21

21:
  %22 = add nuw nsw i32 %6, 1
  store i32 %22, ptr @report.count, align 4
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %3) #10
  br label %23

23:
  %24 = phi ptr [ %3, %21 ], [ %30, %28 ]
  %25 = phi ptr [ @.str.22, %21 ], [ %31, %28 ]
  %26 = load i8, ptr %25, align 1
  switch i8 %26, label %27 [
    i8 0, label %32
    i8 95, label %28
  ]

27:
  br label %28

28:
  %29 = phi i8 [ %26, %27 ], [ 45, %23 ]
  %30 = getelementptr inbounds i8, ptr %24, i32 1
  store i8 %29, ptr %24, align 1
  %31 = getelementptr inbounds i8, ptr %25, i32 1
  br label %23, !llvm.loop !4

32:
  %33 = icmp eq i32 %6, 20
  br i1 %33, label %34, label %43

34:
  %35 = phi ptr [ %41, %39 ], [ %24, %32 ]
  %36 = phi ptr [ %42, %39 ], [ @.str.23, %32 ]
  %37 = load i8, ptr %36, align 1
  switch i8 %37, label %38 [
    i8 0, label %73
    i8 95, label %39
  ]

38:
  br label %39

39:
  %40 = phi i8 [ %37, %38 ], [ 45, %34 ]
  %41 = getelementptr inbounds i8, ptr %35, i32 1
  store i8 %40, ptr %35, align 1
  %42 = getelementptr inbounds i8, ptr %36, i32 1
  br label %34, !llvm.loop !4

43:
  %44 = getelementptr inbounds [20 x i32], ptr @report.places, i32 0, i32 %6
  store i32 %5, ptr %44, align 4
  br label %45

45:
  %46 = phi ptr [ %24, %43 ], [ %52, %50 ]
  %47 = phi ptr [ %0, %43 ], [ %53, %50 ]
  %48 = load i8, ptr %47, align 1
  switch i8 %48, label %49 [
    i8 0, label %54
    i8 95, label %50
  ]

49:
  br label %50

50:
  %51 = phi i8 [ %48, %49 ], [ 45, %45 ]
  %52 = getelementptr inbounds i8, ptr %46, i32 1
  store i8 %51, ptr %46, align 1
  %53 = getelementptr inbounds i8, ptr %47, i32 1
  br label %45, !llvm.loop !4

54:
  %55 = phi ptr [ %61, %59 ], [ %46, %45 ]
  %56 = phi ptr [ %62, %59 ], [ @.str.24, %45 ]
  %57 = load i8, ptr %56, align 1
  switch i8 %57, label %58 [
    i8 0, label %63
    i8 95, label %59
  ]

58:
  br label %59

59:
  %60 = phi i8 [ %57, %58 ], [ 45, %54 ]
  %61 = getelementptr inbounds i8, ptr %55, i32 1
  store i8 %60, ptr %55, align 1
  %62 = getelementptr inbounds i8, ptr %56, i32 1
  br label %54, !llvm.loop !4

63:
  %64 = phi i32 [ %71, %63 ], [ 28, %54 ]
  %65 = phi ptr [ %70, %63 ], [ %55, %54 ]
  %66 = lshr i32 %5, %64
  %67 = and i32 %66, 15
  %68 = getelementptr inbounds [17 x i8], ptr @.str.25, i32 0, i32 %67
  %69 = load i8, ptr %68, align 1
  %70 = getelementptr inbounds i8, ptr %65, i32 1
  store i8 %69, ptr %65, align 1
  %71 = add nsw i32 %64, -4
  %72 = icmp eq i32 %64, 0
  br i1 %72, label %73, label %63, !llvm.loop !5

73:
  %74 = phi ptr [ %35, %34 ], [ %70, %63 ]
  %75 = getelementptr inbounds i8, ptr %74, i32 1
  store i8 10, ptr %74, align 1
  %76 = ptrtoint ptr %3 to i32
  %77 = ptrtoint ptr %75 to i32
  %78 = sub i32 %77, %76
  %79 = call i32 @__tile_system_call(i32 noundef 2, i32 noundef %76, i32 noundef %78, i32 noundef 64) #11
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %3) #10
  br label %80

80:
  ret void
}

declare ptr @llvm.returnaddress(i32 immarg) #2

declare dso_local void @abort() local_unnamed_addr #3

define dso_local void @__ubsan_handle_missing_return_minimal() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.1, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_add_overflow_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.2, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_add_overflow_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.2, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_alignment_assumption_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.3, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_alignment_assumption_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.3, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_divrem_overflow_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.4, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_divrem_overflow_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.4, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_float_cast_overflow_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.5, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_float_cast_overflow_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.5, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_implicit_conversion_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.6, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_implicit_conversion_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.6, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_invalid_builtin_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.7, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_invalid_builtin_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.7, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_load_invalid_value_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.8, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_load_invalid_value_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.8, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_local_out_of_bounds_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.9, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_local_out_of_bounds_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.9, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_mul_overflow_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.10, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_mul_overflow_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.10, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_negate_overflow_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.11, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_negate_overflow_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.11, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_nonnull_arg_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.12, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_nonnull_arg_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.12, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_nonnull_return_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.13, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_nonnull_return_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.13, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_nullability_arg_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.14, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_nullability_arg_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.14, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_nullability_return_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.15, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_nullability_return_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.15, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_out_of_bounds_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.16, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_out_of_bounds_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.16, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_pointer_overflow_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.17, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_pointer_overflow_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.17, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_shift_out_of_bounds_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.18, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_shift_out_of_bounds_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.18, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_sub_overflow_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.19, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_sub_overflow_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.19, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_type_mismatch_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.20, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_type_mismatch_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.20, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

define dso_local void @__ubsan_handle_vla_bound_not_positive_minimal() local_unnamed_addr #4 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.21, ptr noundef %1) #8
  ret void
}

define dso_local void @__ubsan_handle_vla_bound_not_positive_minimal_abort() local_unnamed_addr #0 {
  %1 = tail call ptr @llvm.returnaddress(i32 0)
  tail call fastcc void @report(ptr noundef nonnull @.str.21, ptr noundef %1) #8
  tail call void @abort() #9
  unreachable
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #5

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #5

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #6

declare i32 @llvm.umin.i32(i32, i32) #7

attributes #0 = { noreturn nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(none) }
attributes #3 = { noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nobuiltin "no-builtins" }
attributes #9 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #10 = { nounwind }
attributes #11 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = distinct !{!5, !2, !3}
