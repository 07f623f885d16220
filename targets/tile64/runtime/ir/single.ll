; Generated from c/single.c by ../regenerate. Do not edit.
source_filename = "c/single.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@__tile_tangents = external hidden local_unnamed_addr constant [128 x i32], align 4

@__ltsf2 = dso_local alias i32 (i32, i32), ptr @__lesf2
@__gtsf2 = dso_local alias i32 (i32, i32), ptr @__gesf2
@__nesf2 = dso_local alias i32 (i32, i32), ptr @__eqsf2

define dso_local i32 @__addsf3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = shl i32 %0, 1
  %4 = shl i32 %1, 1
  %5 = icmp ult i32 %3, %4
  %6 = select i1 %5, i32 %0, i32 %1
  %7 = select i1 %5, i32 %1, i32 %0
  %8 = lshr i32 %7, 23
  %9 = and i32 %8, 255
  %10 = lshr i32 %6, 23
  %11 = and i32 %10, 255
  %12 = sub nsw i32 %9, %11
  %13 = icmp ult i32 %11, 26
  %14 = icmp ugt i32 %9, 253
  %15 = or i1 %13, %14
  br i1 %15, label %16, label %28, !prof !1

16:
  %17 = and i32 %6, 2147483647
  %18 = icmp eq i32 %17, 0
  %19 = icmp ne i32 %9, 255
  %20 = and i1 %18, %19
  br i1 %20, label %21, label %26

21:
  %22 = and i32 %7, 2147483647
  %23 = icmp eq i32 %22, 0
  %24 = and i32 %1, %0
  %25 = select i1 %23, i32 %24, i32 %7
  br label %94

26:
  %27 = tail call i32 @__tile_add_float(i32 noundef %7, i32 noundef %6) #5
  br label %94

28:
  %29 = icmp ugt i32 %12, 25
  br i1 %29, label %94, label %30, !prof !1

30:
  %31 = and i32 %6, 8388607
  %32 = or disjoint i32 %31, 8388608
  %33 = lshr i32 %32, %12
  %34 = shl nuw nsw i32 %32, 1
  %35 = sub nuw nsw i32 31, %12
  %36 = shl i32 %34, %35
  %37 = and i32 %7, -8388608
  %38 = xor i32 %1, %0
  %39 = icmp sgt i32 %38, -1
  br i1 %39, label %40, label %60

40:
  %41 = add i32 %33, %7
  %42 = sub i32 %41, %37
  %43 = icmp ult i32 %42, 8388608
  br i1 %43, label %44, label %50

44:
  %45 = and i32 %41, 1
  %46 = or disjoint i32 %45, %36
  %47 = icmp ugt i32 %46, -2147483648
  %48 = zext i1 %47 to i32
  %49 = add i32 %41, %48
  br label %94

50:
  %51 = add i32 %42, 8388608
  %52 = lshr i32 %51, 1
  %53 = add i32 %52, %37
  %54 = tail call i32 @llvm.fshl.i32(i32 %41, i32 %36, i32 31)
  %55 = and i32 %52, 1
  %56 = or i32 %55, %54
  %57 = icmp ugt i32 %56, -2147483648
  %58 = zext i1 %57 to i32
  %59 = add i32 %53, %58
  br label %94

60:
  %61 = sub i32 %7, %33
  %62 = icmp ne i32 %36, 0
  %63 = sext i1 %62 to i32
  %64 = add i32 %61, %63
  %65 = sub i32 %64, %37
  %66 = icmp sgt i32 %65, -1
  br i1 %66, label %67, label %73

67:
  %68 = and i32 %64, 1
  %69 = sub i32 %68, %36
  %70 = icmp ugt i32 %69, -2147483648
  %71 = zext i1 %70 to i32
  %72 = add i32 %64, %71
  br label %94

73:
  %74 = shl i32 %65, 1
  %75 = add i32 %74, 16777216
  %76 = sub i32 0, %36
  %77 = lshr i32 %76, 31
  %78 = or disjoint i32 %75, %77
  %79 = icmp eq i32 %78, 0
  br i1 %79, label %94, label %80, !prof !1

80:
  %81 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %78, i1 true)
  %82 = add nsw i32 %81, -8
  %83 = shl i32 %78, %82
  %84 = shl i32 %76, 1
  %85 = and i32 %83, 1
  %86 = or disjoint i32 %85, %84
  %87 = icmp ugt i32 %86, -2147483648
  %88 = zext i1 %87 to i32
  %89 = add i32 %37, 50331648
  %90 = shl nuw nsw i32 %81, 23
  %91 = sub i32 %89, %90
  %92 = add i32 %91, %83
  %93 = add i32 %92, %88
  br label %94

94:
  %95 = phi i32 [ %25, %21 ], [ %27, %26 ], [ %7, %28 ], [ %49, %44 ], [ %59, %50 ], [ %72, %67 ], [ %93, %80 ], [ 0, %73 ]
  ret i32 %95
}

declare dso_local i32 @__tile_add_float(i32 noundef, i32 noundef) local_unnamed_addr #1

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

define dso_local i32 @__subsf3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = xor i32 %1, -2147483648
  %4 = tail call i32 @__addsf3(i32 noundef %0, i32 noundef %3) #6
  ret i32 %4
}

define dso_local i32 @__mulsf3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = lshr i32 %0, 23
  %4 = and i32 %3, 255
  %5 = lshr i32 %1, 23
  %6 = and i32 %5, 255
  %7 = add nsw i32 %4, -128
  %8 = add nsw i32 %7, %6
  %9 = xor i32 %1, %0
  %10 = and i32 %9, -2147483648
  %11 = add nsw i32 %4, -1
  %12 = icmp ult i32 %11, 254
  %13 = add nsw i32 %6, -1
  %14 = icmp ult i32 %13, 254
  %15 = and i1 %12, %14
  %16 = icmp ult i32 %8, 253
  %17 = and i1 %16, %15
  br i1 %17, label %30, label %18, !prof !2

18:
  %19 = and i32 %0, 2147483647
  %20 = icmp eq i32 %19, 0
  %21 = icmp ne i32 %6, 255
  %22 = and i1 %20, %21
  br i1 %22, label %63, label %23

23:
  %24 = and i32 %1, 2147483647
  %25 = icmp eq i32 %24, 0
  %26 = icmp ne i32 %4, 255
  %27 = and i1 %25, %26
  br i1 %27, label %63, label %28

28:
  %29 = tail call i32 @__tile_multiply_float(i32 noundef %0, i32 noundef %1) #5
  br label %63

30:
  %31 = lshr i32 %0, 16
  %32 = and i32 %31, 127
  %33 = or disjoint i32 %32, 128
  %34 = lshr i32 %1, 16
  %35 = and i32 %34, 127
  %36 = or disjoint i32 %35, 128
  %37 = and i32 %0, 65535
  %38 = and i32 %1, 65535
  %39 = mul nuw i32 %38, %37
  %40 = shl nuw nsw i32 %33, 16
  %41 = mul nuw nsw i32 %33, %38
  %42 = lshr i32 %39, 16
  %43 = or disjoint i32 %40, %37
  %44 = mul nuw i32 %43, %36
  %45 = add nuw nsw i32 %42, %41
  %46 = add nuw i32 %45, %44
  %47 = lshr i32 %46, 31
  %48 = add nuw nsw i32 %47, %8
  %49 = shl nuw nsw i32 %48, 23
  %50 = or disjoint i32 %49, %10
  %51 = add nuw nsw i32 %47, 7
  %52 = lshr i32 %46, %51
  %53 = add i32 %50, %52
  %54 = sub nuw nsw i32 25, %47
  %55 = shl i32 %46, %54
  %56 = and i32 %39, 65535
  %57 = or disjoint i32 %55, %56
  %58 = and i32 %52, 1
  %59 = or i32 %58, %57
  %60 = icmp ugt i32 %59, -2147483648
  %61 = zext i1 %60 to i32
  %62 = add i32 %53, %61
  br label %63

63:
  %64 = phi i32 [ %29, %28 ], [ %62, %30 ], [ %10, %23 ], [ %10, %18 ]
  ret i32 %64
}

declare dso_local i32 @__tile_multiply_float(i32 noundef, i32 noundef) local_unnamed_addr #1

define dso_local i32 @__divsf3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = lshr i32 %0, 23
  %4 = and i32 %3, 255
  %5 = lshr i32 %1, 23
  %6 = and i32 %5, 255
  %7 = sub nsw i32 %4, %6
  %8 = add nsw i32 %7, 125
  %9 = xor i32 %1, %0
  %10 = and i32 %9, -2147483648
  %11 = add nsw i32 %4, -1
  %12 = icmp ult i32 %11, 254
  %13 = add nsw i32 %6, -1
  %14 = icmp ult i32 %13, 254
  %15 = icmp ult i32 %8, 253
  %16 = and i1 %12, %15
  %17 = and i1 %14, %16
  br i1 %17, label %24, label %18, !prof !2

18:
  %19 = and i32 %0, 2147483647
  %20 = icmp eq i32 %19, 0
  %21 = and i1 %20, %14
  br i1 %21, label %79, label %22

22:
  %23 = tail call i32 @__tile_divide_float(i32 noundef %0, i32 noundef %1) #5
  br label %79

24:
  %25 = and i32 %0, 8388607
  %26 = or disjoint i32 %25, 8388608
  %27 = and i32 %1, 8388607
  %28 = or disjoint i32 %27, 8388608
  %29 = shl i32 %1, 8
  %30 = lshr i32 %29, 24
  %31 = or i32 %30, 128
  %32 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @__tile_tangents, i32 -512), i32 %31
  %33 = load i32, ptr %32, align 4
  %34 = and i32 %33, 65535
  %35 = xor i32 %29, -1
  %36 = lshr i32 %35, 8
  %37 = and i32 %36, 65535
  %38 = mul nuw i32 %34, %37
  %39 = add i32 %38, %33
  %40 = icmp ult i32 %25, %27
  %41 = zext i1 %40 to i32
  %42 = shl nuw nsw i32 %26, %41
  %43 = lshr i32 %39, 16
  %44 = lshr i32 %42, 9
  %45 = mul nuw i32 %44, %43
  %46 = lshr i32 %45, 22
  %47 = shl i32 %42, 8
  %48 = mul i32 %46, %28
  %49 = sub i32 %47, %48
  %50 = lshr i32 %49, 9
  %51 = and i32 %50, 65535
  %52 = mul nuw i32 %51, %43
  %53 = lshr i32 %52, 22
  %54 = shl i32 %49, 8
  %55 = mul i32 %53, %28
  %56 = sub i32 %54, %55
  %57 = lshr i32 %56, 9
  %58 = and i32 %57, 65535
  %59 = mul nuw i32 %58, %43
  %60 = lshr i32 %59, 22
  %61 = shl i32 %56, 8
  %62 = mul i32 %60, %28
  %63 = sub i32 %61, %62
  %64 = shl nuw nsw i32 %46, 16
  %65 = shl nuw nsw i32 %53, 8
  %66 = add nuw nsw i32 %64, %65
  %67 = add nuw nsw i32 %60, %66
  %68 = add nuw nsw i32 %67, 1
  %69 = icmp uge i32 %63, %28
  %70 = zext i1 %69 to i32
  %71 = add nuw nsw i32 %68, %70
  %72 = lshr i32 %71, 1
  %73 = xor i1 %40, true
  %74 = zext i1 %73 to i32
  %75 = add nuw nsw i32 %8, %74
  %76 = shl nuw nsw i32 %75, 23
  %77 = or disjoint i32 %76, %10
  %78 = add i32 %77, %72
  br label %79

79:
  %80 = phi i32 [ %23, %22 ], [ %78, %24 ], [ %10, %18 ]
  ret i32 %80
}

declare dso_local i32 @__tile_divide_float(i32 noundef, i32 noundef) local_unnamed_addr #1

define dso_local range(i32 -2, 3) i32 @__lesf2(i32 noundef %0, i32 noundef %1) #3 {
  %3 = shl i32 %0, 1
  %4 = icmp ugt i32 %3, -16777216
  %5 = shl i32 %1, 1
  %6 = icmp ugt i32 %5, -16777216
  %7 = or i1 %4, %6
  br i1 %7, label %20, label %8, !prof !1

8:
  %9 = icmp slt i32 %0, 0
  %10 = sub nsw i32 -2147483648, %0
  %11 = select i1 %9, i32 %10, i32 %0
  %12 = icmp slt i32 %1, 0
  %13 = sub nsw i32 -2147483648, %1
  %14 = select i1 %12, i32 %13, i32 %1
  %15 = icmp sgt i32 %11, %14
  %16 = zext i1 %15 to i32
  %17 = icmp slt i32 %11, %14
  %18 = sext i1 %17 to i32
  %19 = add nsw i32 %18, %16
  br label %20

20:
  %21 = phi i32 [ %19, %8 ], [ 2, %2 ]
  ret i32 %21
}

define dso_local range(i32 -2, 3) i32 @__gesf2(i32 noundef %0, i32 noundef %1) #3 {
  %3 = shl i32 %0, 1
  %4 = icmp ugt i32 %3, -16777216
  %5 = shl i32 %1, 1
  %6 = icmp ugt i32 %5, -16777216
  %7 = or i1 %4, %6
  br i1 %7, label %20, label %8, !prof !1

8:
  %9 = icmp slt i32 %0, 0
  %10 = sub nsw i32 -2147483648, %0
  %11 = select i1 %9, i32 %10, i32 %0
  %12 = icmp slt i32 %1, 0
  %13 = sub nsw i32 -2147483648, %1
  %14 = select i1 %12, i32 %13, i32 %1
  %15 = icmp sgt i32 %11, %14
  %16 = zext i1 %15 to i32
  %17 = icmp slt i32 %11, %14
  %18 = sext i1 %17 to i32
  %19 = add nsw i32 %18, %16
  br label %20

20:
  %21 = phi i32 [ %19, %8 ], [ -2, %2 ]
  ret i32 %21
}

define dso_local range(i32 0, 2) i32 @__unordsf2(i32 noundef %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = shl i32 %0, 1
  %4 = icmp ugt i32 %3, -16777216
  %5 = shl i32 %1, 1
  %6 = icmp ugt i32 %5, -16777216
  %7 = or i1 %4, %6
  %8 = zext i1 %7 to i32
  ret i32 %8
}

define dso_local range(i32 0, 2) i32 @__eqsf2(i32 noundef %0, i32 noundef %1) #3 {
  %3 = icmp eq i32 %0, %1
  br i1 %3, label %4, label %7

4:
  %5 = shl i32 %0, 1
  %6 = icmp ugt i32 %5, -16777216
  br label %11

7:
  %8 = or i32 %1, %0
  %9 = and i32 %8, 2147483647
  %10 = icmp ne i32 %9, 0
  br label %11

11:
  %12 = phi i1 [ %6, %4 ], [ %10, %7 ]
  %13 = zext i1 %12 to i32
  ret i32 %13
}

define dso_local i32 @__floatunsisf(i32 noundef %0) local_unnamed_addr #3 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %16, label %3, !prof !1

3:
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = shl i32 %0, %4
  %6 = lshr i32 %5, 8
  %7 = shl i32 %5, 24
  %8 = and i32 %6, 1
  %9 = or disjoint i32 %8, %7
  %10 = icmp ugt i32 %9, -2147483648
  %11 = zext i1 %10 to i32
  %12 = shl nuw nsw i32 %4, 23
  %13 = sub nsw i32 %6, %12
  %14 = add nsw i32 %13, 1317011456
  %15 = add nuw nsw i32 %14, %11
  br label %16

16:
  %17 = phi i32 [ %15, %3 ], [ 0, %1 ]
  ret i32 %17
}

define dso_local i32 @__floatsisf(i32 noundef %0) local_unnamed_addr #3 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %19, label %3, !prof !1

3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = and i32 %0, -2147483648
  %6 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %7 = shl i32 %4, %6
  %8 = lshr i32 %7, 8
  %9 = shl i32 %7, 24
  %10 = and i32 %8, 1
  %11 = or disjoint i32 %10, %9
  %12 = icmp ugt i32 %11, -2147483648
  %13 = zext i1 %12 to i32
  %14 = or disjoint i32 %5, 1317011456
  %15 = shl nuw nsw i32 %6, 23
  %16 = sub nuw nsw i32 %14, %15
  %17 = add nuw i32 %16, %8
  %18 = add nuw i32 %17, %13
  br label %19

19:
  %20 = phi i32 [ %18, %3 ], [ 0, %1 ]
  ret i32 %20
}

define dso_local i32 @__fixsfsi(i32 noundef %0) local_unnamed_addr #3 {
  %2 = ashr i32 %0, 31
  %3 = lshr i32 %0, 23
  %4 = and i32 %3, 255
  %5 = add nsw i32 %4, -127
  %6 = icmp ult i32 %5, 31
  br i1 %6, label %7, label %14, !prof !2

7:
  %8 = shl i32 %0, 8
  %9 = or i32 %8, -2147483648
  %10 = sub nuw nsw i32 158, %4
  %11 = lshr i32 %9, %10
  %12 = xor i32 %11, %2
  %13 = sub i32 %12, %2
  br label %21

14:
  %15 = icmp ult i32 %4, 127
  br i1 %15, label %21, label %16

16:
  %17 = shl i32 %0, 1
  %18 = icmp ugt i32 %17, -16777216
  %19 = xor i32 %2, 2147483647
  %20 = select i1 %18, i32 0, i32 %19
  br label %21

21:
  %22 = phi i32 [ %13, %7 ], [ 0, %14 ], [ %20, %16 ]
  ret i32 %22
}

define dso_local i32 @__fixunssfsi(i32 noundef %0) local_unnamed_addr #3 {
  %2 = lshr i32 %0, 23
  %3 = add nsw i32 %2, -127
  %4 = icmp ult i32 %3, 32
  br i1 %4, label %5, label %10, !prof !2

5:
  %6 = shl i32 %0, 8
  %7 = or i32 %6, -2147483648
  %8 = sub nuw nsw i32 158, %2
  %9 = lshr i32 %7, %8
  br label %15

10:
  %11 = icmp slt i32 %0, 1065353216
  br i1 %11, label %15, label %12

12:
  %13 = icmp ult i32 %0, 2139095041
  %14 = sext i1 %13 to i32
  br label %15

15:
  %16 = phi i32 [ %9, %5 ], [ 0, %10 ], [ %14, %12 ]
  ret i32 %16
}

declare i32 @llvm.fshl.i32(i32, i32, i32) #4

declare i32 @llvm.abs.i32(i32, i1 immarg) #4

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!2 = !{!"branch_weights", !"expected", i32 2000, i32 1}
