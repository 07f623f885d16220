; Generated from c/math_exact.c by ../regenerate. Do not edit.
source_filename = "c/math_exact.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.Number = type { i64, i32, i8, i8 }

define dso_local double @floor(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 0) #7
  ret double %2
}

define internal fastcc double @round_to_integer(double noundef %0, i32 noundef %1) unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 63
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = lshr i64 %3, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = shl i64 %3, 11
  %10 = and i64 %9, 9223372036854773760
  switch i32 %8, label %20 [
    i32 2047, label %11
    i32 0, label %14
  ]

11:
  %12 = icmp eq i64 %10, 0
  %13 = select i1 %12, i8 2, i8 3
  br label %24

14:
  %15 = icmp eq i64 %10, 0
  br i1 %15, label %24, label %16

16:
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %10, i1 true)
  %18 = shl i64 %10, %17
  %19 = icmp ne i64 %18, 0
  br label %34

20:
  %21 = or i64 %9, -9223372036854775808
  %22 = add nsw i32 %8, -1023
  %23 = icmp ugt i32 %8, 1074
  br i1 %23, label %24, label %30

24:
  %25 = phi i64 [ %21, %20 ], [ %10, %11 ], [ 0, %14 ]
  %26 = phi i32 [ %22, %20 ], [ 0, %11 ], [ 0, %14 ]
  %27 = phi i8 [ 1, %20 ], [ %13, %11 ], [ 0, %14 ]
  %28 = trunc nuw i64 %4 to i1
  %29 = tail call double @__tile_round_double(i64 noundef %25, i32 noundef %26, i1 noundef zeroext %28, i8 noundef zeroext %27) #8
  br label %84

30:
  %31 = icmp ult i32 %8, 1023
  br i1 %31, label %32, label %47

32:
  %33 = icmp ult i32 %22, -64
  br i1 %33, label %34, label %37

34:
  %35 = phi i1 [ %19, %16 ], [ true, %32 ]
  %36 = zext i1 %35 to i64
  br label %54

37:
  %38 = sub nsw i32 1022, %8
  %39 = zext nneg i32 %38 to i64
  %40 = lshr i64 %21, %39
  %41 = shl nsw i64 -1, %39
  %42 = xor i64 %41, -1
  %43 = and i64 %9, %42
  %44 = icmp ne i64 %43, 0
  %45 = zext i1 %44 to i64
  %46 = or i64 %40, %45
  br label %54

47:
  %48 = sub nuw nsw i32 1086, %8
  %49 = zext nneg i32 %48 to i64
  %50 = lshr i64 %21, %49
  %51 = add nsw i32 %8, -1022
  %52 = zext nneg i32 %51 to i64
  %53 = shl i64 %21, %52
  br label %54

54:
  %55 = phi i64 [ %50, %47 ], [ 0, %34 ], [ 0, %37 ]
  %56 = phi i64 [ %53, %47 ], [ %36, %34 ], [ %46, %37 ]
  switch i32 %1, label %63 [
    i32 4, label %57
    i32 3, label %61
  ]

57:
  %58 = and i64 %55, 1
  %59 = or i64 %56, %58
  %60 = icmp ugt i64 %59, -9223372036854775808
  br label %68

61:
  %62 = icmp slt i64 %56, 0
  br label %68

63:
  %64 = icmp eq i64 %56, 0
  br i1 %64, label %68, label %65

65:
  %66 = xor i32 %5, %1
  %67 = icmp eq i32 %66, 1
  br label %68

68:
  %69 = phi i1 [ %60, %57 ], [ %62, %61 ], [ false, %63 ], [ %67, %65 ]
  %70 = zext i1 %69 to i64
  %71 = add nuw nsw i64 %55, %70
  %72 = icmp eq i64 %71, 0
  br i1 %72, label %78, label %73

73:
  %74 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %71, i1 true)
  %75 = trunc nuw nsw i64 %74 to i32
  %76 = shl i64 %71, %74
  %77 = xor i32 %75, 63
  br label %78

78:
  %79 = phi i8 [ 1, %73 ], [ 0, %68 ]
  %80 = phi i32 [ %77, %73 ], [ 0, %68 ]
  %81 = phi i64 [ %76, %73 ], [ 0, %68 ]
  %82 = trunc nuw i64 %4 to i1
  %83 = tail call double @__tile_round_double(i64 noundef %81, i32 noundef %80, i1 noundef zeroext %82, i8 noundef zeroext %79) #8
  br label %84

84:
  %85 = phi double [ %29, %24 ], [ %83, %78 ]
  ret double %85
}

define dso_local float @floorf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 0) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local double @ceil(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 1) #7
  ret double %2
}

define dso_local float @ceilf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 1) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local double @trunc(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 2) #7
  ret double %2
}

define dso_local float @truncf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 2) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local double @round(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 3) #7
  ret double %2
}

define dso_local float @roundf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 3) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local double @roundeven(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 4) #7
  ret double %2
}

define dso_local float @roundevenf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 4) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local double @rint(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 4) #7
  ret double %2
}

define dso_local float @rintf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 4) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local double @nearbyint(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 4) #7
  ret double %2
}

define dso_local float @nearbyintf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 4) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local i32 @lround(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 3) #7
  %3 = fptosi double %2 to i32
  ret i32 %3
}

define dso_local i32 @lroundf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 3) #7
  %4 = fptosi double %3 to i32
  ret i32 %4
}

define dso_local i32 @lrint(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 4) #7
  %3 = fptosi double %2 to i32
  ret i32 %3
}

define dso_local i32 @lrintf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 4) #7
  %4 = fptosi double %3 to i32
  ret i32 %4
}

define dso_local i64 @llround(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 3) #7
  %3 = fptosi double %2 to i64
  ret i64 %3
}

define dso_local i64 @llroundf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 3) #7
  %4 = fptosi double %3 to i64
  ret i64 %4
}

define dso_local i64 @llrint(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 4) #7
  %3 = fptosi double %2 to i64
  ret i64 %3
}

define dso_local i64 @llrintf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fastcc double @round_to_integer(double noundef %2, i32 noundef 4) #7
  %4 = fptosi double %3 to i64
  ret i64 %4
}

define dso_local double @sqrt(double noundef %0) local_unnamed_addr #1 {
  %2 = bitcast double %0 to i64
  %3 = icmp slt i64 %2, 0
  %4 = lshr i64 %2, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = shl i64 %2, 11
  %8 = and i64 %7, 9223372036854773760
  switch i32 %6, label %19 [
    i32 2047, label %9
    i32 0, label %12
  ]

9:
  %10 = icmp eq i64 %8, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %22

12:
  %13 = icmp eq i64 %8, 0
  br i1 %13, label %32, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %8, %15
  %18 = sub nuw nsw i32 -1022, %16
  br label %22

19:
  %20 = or i64 %7, -9223372036854775808
  %21 = add nsw i32 %6, -1023
  br label %22

22:
  %23 = phi i64 [ %8, %9 ], [ %20, %19 ], [ %17, %14 ]
  %24 = phi i32 [ 0, %9 ], [ %21, %19 ], [ %18, %14 ]
  %25 = phi i8 [ %11, %9 ], [ 1, %19 ], [ 1, %14 ]
  %26 = icmp ne i8 %25, 3
  %27 = and i1 %3, %26
  br i1 %27, label %28, label %30

28:
  %29 = tail call double @__tile_round_double(i64 noundef 0, i32 noundef 0, i1 noundef zeroext false, i8 noundef zeroext 3) #8
  br label %66

30:
  %31 = icmp eq i8 %25, 1
  br i1 %31, label %37, label %32

32:
  %33 = phi i64 [ %23, %30 ], [ 0, %12 ]
  %34 = phi i32 [ %24, %30 ], [ 0, %12 ]
  %35 = phi i8 [ %25, %30 ], [ 0, %12 ]
  %36 = tail call double @__tile_round_double(i64 noundef %33, i32 noundef %34, i1 noundef zeroext %3, i8 noundef zeroext %35) #8
  br label %66

37:
  %38 = and i32 %24, 1
  %39 = xor i32 %38, 1
  %40 = zext nneg i32 %39 to i64
  %41 = lshr i64 %23, %40
  br label %49

42:
  %43 = shl i64 %60, 8
  %44 = icmp ne i64 %62, 0
  %45 = zext i1 %44 to i64
  %46 = or disjoint i64 %43, %45
  %47 = ashr i32 %24, 1
  %48 = tail call double @__tile_round_double(i64 noundef %46, i32 noundef %47, i1 noundef zeroext false, i8 noundef zeroext 1) #8
  br label %66

49:
  %50 = phi i32 [ 0, %37 ], [ %63, %49 ]
  %51 = phi i64 [ 0, %37 ], [ %62, %49 ]
  %52 = phi i64 [ 0, %37 ], [ %60, %49 ]
  %53 = phi i64 [ %41, %37 ], [ %64, %49 ]
  %54 = shl i64 %52, 2
  %55 = xor i64 %54, -1
  %56 = tail call i64 @llvm.fshl.i64(i64 %51, i64 %53, i64 2)
  %57 = shl i64 %52, 1
  %58 = icmp ugt i64 %56, %54
  %59 = zext i1 %58 to i64
  %60 = or disjoint i64 %57, %59
  %61 = select i1 %58, i64 %55, i64 0
  %62 = add i64 %61, %56
  %63 = add nuw nsw i32 %50, 1
  %64 = shl i64 %53, 2
  %65 = icmp eq i32 %63, 56
  br i1 %65, label %42, label %49, !llvm.loop !1

66:
  %67 = phi double [ %29, %28 ], [ %36, %32 ], [ %48, %42 ]
  ret double %67
}

define dso_local double @fmod(double noundef %0, double noundef %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = shl i64 %3, 11
  %8 = and i64 %7, 9223372036854773760
  switch i32 %6, label %19 [
    i32 2047, label %9
    i32 0, label %12
  ]

9:
  %10 = icmp eq i64 %8, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %22

12:
  %13 = icmp eq i64 %8, 0
  br i1 %13, label %22, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %8, %15
  %18 = sub nuw nsw i32 -1022, %16
  br label %22

19:
  %20 = or i64 %7, -9223372036854775808
  %21 = add nsw i32 %6, -1023
  br label %22

22:
  %23 = phi i64 [ %8, %9 ], [ %20, %19 ], [ %17, %14 ], [ 0, %12 ]
  %24 = phi i32 [ 0, %9 ], [ %21, %19 ], [ %18, %14 ], [ 0, %12 ]
  %25 = phi i8 [ %11, %9 ], [ 1, %19 ], [ 1, %14 ], [ 0, %12 ]
  %26 = bitcast double %1 to i64
  %27 = lshr i64 %26, 52
  %28 = trunc nuw nsw i64 %27 to i32
  %29 = and i32 %28, 2047
  %30 = shl i64 %26, 11
  %31 = and i64 %30, 9223372036854773760
  switch i32 %29, label %42 [
    i32 2047, label %32
    i32 0, label %35
  ]

32:
  %33 = icmp eq i64 %31, 0
  %34 = select i1 %33, i8 2, i8 3
  br label %45

35:
  %36 = icmp eq i64 %31, 0
  br i1 %36, label %45, label %37

37:
  %38 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %31, i1 true)
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = shl i64 %31, %38
  %41 = sub nuw nsw i32 -1022, %39
  br label %45

42:
  %43 = or i64 %30, -9223372036854775808
  %44 = add nsw i32 %29, -1023
  br label %45

45:
  %46 = phi i8 [ %34, %32 ], [ 1, %42 ], [ 1, %37 ], [ 0, %35 ]
  %47 = phi i32 [ 0, %32 ], [ %44, %42 ], [ %41, %37 ], [ 0, %35 ]
  %48 = phi i64 [ %31, %32 ], [ %43, %42 ], [ %40, %37 ], [ 0, %35 ]
  %49 = icmp ugt i8 %25, 1
  br i1 %49, label %51, label %50

50:
  switch i8 %46, label %53 [
    i8 3, label %51
    i8 0, label %51
  ]

51:
  %52 = tail call double @__tile_round_double(i64 noundef 0, i32 noundef 0, i1 noundef zeroext false, i8 noundef zeroext 3) #8
  br label %99

53:
  %54 = icmp ne i8 %25, 1
  %55 = icmp ne i8 %46, 1
  %56 = or i1 %54, %55
  br i1 %56, label %57, label %59

57:
  %58 = icmp ult i8 %25, %46
  br i1 %58, label %99, label %65

59:
  %60 = icmp eq i32 %24, %47
  br i1 %60, label %63, label %61

61:
  %62 = icmp slt i32 %24, %47
  br i1 %62, label %99, label %65

63:
  %64 = icmp ult i64 %23, %48
  br i1 %64, label %99, label %65

65:
  %66 = lshr i64 %23, 1
  %67 = lshr i64 %48, 1
  %68 = sub nsw i32 %24, %47
  %69 = icmp ult i64 %66, %67
  %70 = select i1 %69, i64 0, i64 %67
  %71 = sub nsw i64 %66, %70
  %72 = icmp eq i32 %68, 0
  br i1 %72, label %73, label %90

73:
  %74 = phi i64 [ %66, %65 ], [ %94, %90 ]
  %75 = phi i64 [ %70, %65 ], [ %96, %90 ]
  %76 = phi i64 [ %71, %65 ], [ %97, %90 ]
  %77 = icmp eq i64 %74, %75
  br i1 %77, label %84, label %78

78:
  %79 = add nsw i32 %47, 1
  %80 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %76, i1 true)
  %81 = trunc nuw nsw i64 %80 to i32
  %82 = shl i64 %76, %80
  %83 = sub nsw i32 %79, %81
  br label %84

84:
  %85 = phi i8 [ 1, %78 ], [ 0, %73 ]
  %86 = phi i32 [ %83, %78 ], [ 0, %73 ]
  %87 = phi i64 [ %82, %78 ], [ 0, %73 ]
  %88 = icmp slt i64 %3, 0
  %89 = tail call double @__tile_round_double(i64 noundef %87, i32 noundef %86, i1 noundef zeroext %88, i8 noundef zeroext %85) #8
  br label %99

90:
  %91 = phi i64 [ %97, %90 ], [ %71, %65 ]
  %92 = phi i32 [ %93, %90 ], [ %68, %65 ]
  %93 = add nsw i32 %92, -1
  %94 = shl i64 %91, 1
  %95 = icmp ult i64 %94, %67
  %96 = select i1 %95, i64 0, i64 %67
  %97 = sub i64 %94, %96
  %98 = icmp eq i32 %93, 0
  br i1 %98, label %73, label %90, !llvm.loop !4

99:
  %100 = phi double [ %52, %51 ], [ %89, %84 ], [ %0, %63 ], [ %0, %57 ], [ %0, %61 ]
  ret double %100
}

define dso_local double @fma(double noundef %0, double noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Number, align 8
  call fastcc void @fused(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, double noundef %0, double noundef %1, double noundef %2) #7
  %5 = load i64, ptr %4, align 8
  %6 = getelementptr inbounds i8, ptr %4, i32 8
  %7 = load i32, ptr %6, align 8
  %8 = getelementptr inbounds i8, ptr %4, i32 12
  %9 = load i8, ptr %8, align 4
  %10 = getelementptr inbounds i8, ptr %4, i32 13
  %11 = load i8, ptr %10, align 1
  %12 = trunc nuw i8 %9 to i1
  %13 = tail call double @__tile_round_double(i64 noundef %5, i32 noundef %7, i1 noundef zeroext %12, i8 noundef zeroext %11) #8
  ret double %13
}

define internal fastcc void @fused(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.Number) align 8 %0, double noundef %1, double noundef %2, double noundef %3) unnamed_addr #2 {
  %5 = bitcast double %1 to i64
  %6 = lshr i64 %5, 63
  %7 = trunc nuw nsw i64 %6 to i8
  %8 = lshr i64 %5, 52
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = shl i64 %5, 11
  %12 = and i64 %11, 9223372036854773760
  switch i32 %10, label %23 [
    i32 2047, label %13
    i32 0, label %16
  ]

13:
  %14 = icmp eq i64 %12, 0
  %15 = select i1 %14, i8 2, i8 3
  br label %26

16:
  %17 = icmp eq i64 %12, 0
  br i1 %17, label %26, label %18

18:
  %19 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %12, i1 true)
  %20 = trunc nuw nsw i64 %19 to i32
  %21 = shl i64 %12, %19
  %22 = sub nuw nsw i32 -1022, %20
  br label %26

23:
  %24 = or i64 %11, -9223372036854775808
  %25 = add nsw i32 %10, -1023
  br label %26

26:
  %27 = phi i8 [ %15, %13 ], [ 1, %23 ], [ 1, %18 ], [ 0, %16 ]
  %28 = phi i32 [ 0, %13 ], [ %25, %23 ], [ %22, %18 ], [ 0, %16 ]
  %29 = phi i64 [ %12, %13 ], [ %24, %23 ], [ %21, %18 ], [ 0, %16 ]
  %30 = bitcast double %2 to i64
  %31 = lshr i64 %30, 63
  %32 = trunc nuw nsw i64 %31 to i8
  %33 = lshr i64 %30, 52
  %34 = trunc nuw nsw i64 %33 to i32
  %35 = and i32 %34, 2047
  %36 = shl i64 %30, 11
  %37 = and i64 %36, 9223372036854773760
  switch i32 %35, label %48 [
    i32 2047, label %38
    i32 0, label %41
  ]

38:
  %39 = icmp eq i64 %37, 0
  %40 = select i1 %39, i8 2, i8 3
  br label %51

41:
  %42 = icmp eq i64 %37, 0
  br i1 %42, label %51, label %43

43:
  %44 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %37, i1 true)
  %45 = trunc nuw nsw i64 %44 to i32
  %46 = shl i64 %37, %44
  %47 = sub nuw nsw i32 -1022, %45
  br label %51

48:
  %49 = or i64 %36, -9223372036854775808
  %50 = add nsw i32 %35, -1023
  br label %51

51:
  %52 = phi i8 [ %40, %38 ], [ 1, %48 ], [ 1, %43 ], [ 0, %41 ]
  %53 = phi i32 [ 0, %38 ], [ %50, %48 ], [ %47, %43 ], [ 0, %41 ]
  %54 = phi i64 [ %37, %38 ], [ %49, %48 ], [ %46, %43 ], [ 0, %41 ]
  %55 = bitcast double %3 to i64
  %56 = lshr i64 %55, 63
  %57 = trunc nuw nsw i64 %56 to i8
  %58 = lshr i64 %55, 52
  %59 = trunc nuw nsw i64 %58 to i32
  %60 = and i32 %59, 2047
  %61 = shl i64 %55, 11
  %62 = and i64 %61, 9223372036854773760
  switch i32 %60, label %73 [
    i32 2047, label %63
    i32 0, label %66
  ]

63:
  %64 = icmp eq i64 %62, 0
  %65 = select i1 %64, i8 2, i8 3
  br label %82

66:
  %67 = icmp eq i64 %62, 0
  br i1 %67, label %82, label %68

68:
  %69 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %62, i1 true)
  %70 = trunc nuw nsw i64 %69 to i32
  %71 = shl i64 %62, %69
  %72 = sub nuw nsw i32 -1022, %70
  br label %76

73:
  %74 = or i64 %61, -9223372036854775808
  %75 = add nsw i32 %60, -1023
  br label %76

76:
  %77 = phi i32 [ %75, %73 ], [ %72, %68 ]
  %78 = phi i64 [ %74, %73 ], [ %71, %68 ]
  %79 = icmp ne i8 %27, 1
  %80 = icmp ne i8 %52, 1
  %81 = or i1 %79, %80
  br i1 %81, label %82, label %255

82:
  %83 = phi i1 [ false, %76 ], [ true, %63 ], [ true, %66 ]
  %84 = phi i64 [ %78, %76 ], [ %62, %63 ], [ 0, %66 ]
  %85 = phi i32 [ %77, %76 ], [ 0, %63 ], [ 0, %66 ]
  %86 = phi i8 [ 1, %76 ], [ %65, %63 ], [ 0, %66 ]
  %87 = icmp ne i8 %7, %32
  %88 = zext i1 %87 to i8
  %89 = icmp eq i8 %27, 3
  %90 = icmp eq i8 %52, 3
  %91 = or i1 %89, %90
  br i1 %91, label %92, label %93

92:
  br i1 %89, label %146, label %137

93:
  %94 = icmp eq i8 %27, 2
  %95 = icmp eq i8 %52, 2
  %96 = or i1 %94, %95
  %97 = icmp eq i8 %27, 0
  %98 = icmp eq i8 %52, 0
  %99 = or i1 %97, %98
  br i1 %96, label %100, label %103

100:
  %101 = select i1 %99, i8 3, i8 2
  %102 = select i1 %99, i8 0, i8 %88
  br label %137

103:
  br i1 %99, label %137, label %104

104:
  %105 = and i64 %29, 4294967295
  %106 = and i64 %54, 4294967295
  %107 = mul nuw i64 %106, %105
  %108 = lshr i64 %29, 32
  %109 = mul nuw i64 %106, %108
  %110 = lshr i64 %107, 32
  %111 = add nuw i64 %110, %109
  %112 = lshr i64 %54, 32
  %113 = mul nuw i64 %112, %105
  %114 = and i64 %111, 4294967295
  %115 = add nuw i64 %114, %113
  %116 = mul nuw i64 %112, %108
  %117 = lshr i64 %111, 32
  %118 = add nuw i64 %117, %116
  %119 = lshr i64 %115, 32
  %120 = add nuw i64 %118, %119
  %121 = shl i64 %115, 32
  %122 = and i64 %107, 4294967295
  %123 = or disjoint i64 %121, %122
  %124 = add nsw i32 %53, %28
  %125 = add nsw i32 %124, 1
  %126 = icmp sgt i64 %120, -1
  br i1 %126, label %127, label %130

127:
  %128 = tail call i64 @llvm.fshl.i64(i64 %120, i64 %121, i64 1)
  %129 = shl i64 %123, 1
  br label %130

130:
  %131 = phi i64 [ %128, %127 ], [ %120, %104 ]
  %132 = phi i64 [ %129, %127 ], [ %123, %104 ]
  %133 = phi i32 [ %124, %127 ], [ %125, %104 ]
  %134 = icmp ne i64 %132, 0
  %135 = zext i1 %134 to i64
  %136 = or i64 %131, %135
  br label %137

137:
  %138 = phi i8 [ 1, %130 ], [ %101, %100 ], [ 0, %103 ], [ %52, %92 ]
  %139 = phi i8 [ %88, %130 ], [ %102, %100 ], [ %88, %103 ], [ %32, %92 ]
  %140 = phi i32 [ %133, %130 ], [ 0, %100 ], [ 0, %103 ], [ %53, %92 ]
  %141 = phi i64 [ %136, %130 ], [ 0, %100 ], [ 0, %103 ], [ %54, %92 ]
  %142 = icmp eq i8 %138, 3
  %143 = icmp eq i8 %86, 3
  %144 = or i1 %143, %142
  br i1 %144, label %145, label %155

145:
  br i1 %142, label %146, label %152

146:
  %147 = phi i8 [ %139, %145 ], [ %7, %92 ]
  %148 = phi i32 [ %140, %145 ], [ %28, %92 ]
  %149 = phi i64 [ %141, %145 ], [ %29, %92 ]
  store i64 %149, ptr %0, align 8
  %150 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %148, ptr %150, align 8
  %151 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %147, ptr %151, align 4
  br label %422

152:
  store i64 %84, ptr %0, align 8
  %153 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %85, ptr %153, align 8
  %154 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %57, ptr %154, align 4
  br label %422

155:
  %156 = icmp ne i8 %138, 1
  %157 = or i1 %83, %156
  br i1 %157, label %158, label %160

158:
  %159 = icmp ult i8 %138, %86
  br i1 %159, label %166, label %167

160:
  %161 = icmp eq i32 %140, %85
  br i1 %161, label %164, label %162

162:
  %163 = icmp slt i32 %140, %85
  br i1 %163, label %166, label %184

164:
  %165 = icmp ult i64 %141, %84
  br i1 %165, label %166, label %184

166:
  br label %167

167:
  %168 = phi i64 [ %84, %166 ], [ %141, %158 ]
  %169 = phi i32 [ %85, %166 ], [ %140, %158 ]
  %170 = phi i8 [ %57, %166 ], [ %139, %158 ]
  %171 = phi i8 [ %86, %166 ], [ %138, %158 ]
  %172 = phi i64 [ %141, %166 ], [ %84, %158 ]
  %173 = phi i32 [ %140, %166 ], [ %85, %158 ]
  %174 = phi i8 [ %139, %166 ], [ %57, %158 ]
  %175 = phi i8 [ %138, %166 ], [ %86, %158 ]
  %176 = icmp eq i8 %171, 0
  br i1 %176, label %177, label %184

177:
  %178 = trunc nuw i8 %170 to i1
  %179 = trunc nuw i8 %174 to i1
  %180 = select i1 %178, i1 %179, i1 false
  %181 = zext i1 %180 to i8
  store i64 0, ptr %0, align 8, !alias.scope !5
  %182 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %182, align 8, !alias.scope !5
  %183 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %181, ptr %183, align 4, !alias.scope !5
  br label %422

184:
  %185 = phi i8 [ %175, %167 ], [ %86, %164 ], [ %86, %162 ]
  %186 = phi i8 [ %174, %167 ], [ %57, %164 ], [ %57, %162 ]
  %187 = phi i32 [ %173, %167 ], [ %85, %164 ], [ %85, %162 ]
  %188 = phi i64 [ %172, %167 ], [ %84, %164 ], [ %84, %162 ]
  %189 = phi i8 [ %171, %167 ], [ 1, %164 ], [ 1, %162 ]
  %190 = phi i8 [ %170, %167 ], [ %139, %164 ], [ %139, %162 ]
  %191 = phi i32 [ %169, %167 ], [ %85, %164 ], [ %140, %162 ]
  %192 = phi i64 [ %168, %167 ], [ %141, %164 ], [ %141, %162 ]
  %193 = icmp ne i8 %185, 2
  %194 = icmp eq i8 %190, %186
  %195 = select i1 %193, i1 true, i1 %194
  br i1 %195, label %199, label %196

196:
  store i64 0, ptr %0, align 8, !alias.scope !10
  %197 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %197, align 8, !alias.scope !10
  %198 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 0, ptr %198, align 4, !alias.scope !10
  br label %422

199:
  %200 = icmp eq i8 %189, 2
  %201 = icmp eq i8 %185, 0
  %202 = or i1 %201, %200
  br i1 %202, label %203, label %206

203:
  store i64 %192, ptr %0, align 8
  %204 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %191, ptr %204, align 8
  %205 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %190, ptr %205, align 4
  br label %422

206:
  %207 = sub nsw i32 %191, %187
  %208 = icmp ugt i32 %207, 63
  br i1 %208, label %209, label %212

209:
  %210 = icmp ne i64 %188, 0
  %211 = zext i1 %210 to i64
  br label %221

212:
  %213 = zext nneg i32 %207 to i64
  %214 = lshr i64 %188, %213
  %215 = shl nsw i64 -1, %213
  %216 = xor i64 %215, -1
  %217 = and i64 %188, %216
  %218 = icmp ne i64 %217, 0
  %219 = zext i1 %218 to i64
  %220 = or i64 %214, %219
  br label %221

221:
  %222 = phi i64 [ %211, %209 ], [ %220, %212 ]
  br i1 %194, label %241, label %223

223:
  %224 = trunc nuw i8 %190 to i1
  %225 = icmp ne i64 %192, %222
  %226 = select i1 %224, i1 %225, i1 false
  %227 = icmp eq i64 %192, %222
  br i1 %227, label %228, label %232

228:
  %229 = zext i1 %226 to i8
  store i64 0, ptr %0, align 8, !alias.scope !11
  %230 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %230, align 8, !alias.scope !11
  %231 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %229, ptr %231, align 4, !alias.scope !11
  br label %422

232:
  %233 = sub i64 %192, %222
  %234 = zext i1 %226 to i8
  %235 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %233, i1 true)
  %236 = trunc nuw nsw i64 %235 to i32
  %237 = shl i64 %233, %235
  store i64 %237, ptr %0, align 8, !alias.scope !14
  %238 = getelementptr inbounds i8, ptr %0, i32 8
  %239 = sub nsw i32 %191, %236
  store i32 %239, ptr %238, align 8, !alias.scope !14
  %240 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %234, ptr %240, align 4, !alias.scope !14
  br label %422

241:
  %242 = add i64 %222, %192
  %243 = icmp ult i64 %242, %222
  br i1 %243, label %244, label %250

244:
  %245 = lshr i64 %242, 1
  %246 = and i64 %242, 1
  %247 = or i64 %246, %245
  %248 = or disjoint i64 %247, -9223372036854775808
  %249 = add nsw i32 %191, 1
  br label %250

250:
  %251 = phi i64 [ %248, %244 ], [ %242, %241 ]
  %252 = phi i32 [ %249, %244 ], [ %191, %241 ]
  store i64 %251, ptr %0, align 8
  %253 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %252, ptr %253, align 8
  %254 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %186, ptr %254, align 4
  br label %422

255:
  %256 = add nsw i32 %28, 1
  %257 = add nsw i32 %256, %53
  %258 = tail call i32 @llvm.smax.i32(i32 %257, i32 %77)
  %259 = add nsw i32 %258, 2
  %260 = and i64 %29, 4294967295
  %261 = and i64 %54, 4294967295
  %262 = mul nuw i64 %261, %260
  %263 = lshr i64 %29, 32
  %264 = mul nuw i64 %261, %263
  %265 = lshr i64 %262, 32
  %266 = add nuw i64 %265, %264
  %267 = lshr i64 %54, 32
  %268 = mul nuw i64 %267, %260
  %269 = and i64 %266, 4294967295
  %270 = add nuw i64 %269, %268
  %271 = mul nuw i64 %267, %263
  %272 = lshr i64 %266, 32
  %273 = add nuw i64 %272, %271
  %274 = lshr i64 %270, 32
  %275 = add nuw i64 %273, %274
  %276 = shl i64 %270, 32
  %277 = and i64 %262, 4294967295
  %278 = or disjoint i64 %276, %277
  %279 = sub nsw i32 %259, %257
  %280 = icmp ugt i32 %279, 63
  br i1 %280, label %281, label %301

281:
  %282 = add nsw i32 %279, -64
  %283 = icmp ugt i32 %282, 63
  br i1 %283, label %284, label %287

284:
  %285 = icmp ne i64 %275, 0
  %286 = zext i1 %285 to i64
  br label %296

287:
  %288 = zext nneg i32 %282 to i64
  %289 = lshr i64 %275, %288
  %290 = shl nsw i64 -1, %288
  %291 = xor i64 %290, -1
  %292 = and i64 %275, %291
  %293 = icmp ne i64 %292, 0
  %294 = zext i1 %293 to i64
  %295 = or i64 %289, %294
  br label %296

296:
  %297 = phi i64 [ %286, %284 ], [ %295, %287 ]
  %298 = icmp ne i64 %278, 0
  %299 = zext i1 %298 to i64
  %300 = or i64 %297, %299
  br label %316

301:
  %302 = zext nneg i32 %279 to i64
  %303 = lshr i64 %275, %302
  %304 = shl i64 %275, 1
  %305 = sub nuw nsw i32 63, %279
  %306 = zext nneg i32 %305 to i64
  %307 = shl i64 %304, %306
  %308 = lshr i64 %278, %302
  %309 = shl nsw i64 -1, %302
  %310 = xor i64 %309, -1
  %311 = and i64 %278, %310
  %312 = icmp ne i64 %311, 0
  %313 = zext i1 %312 to i64
  %314 = or i64 %307, %308
  %315 = or i64 %314, %313
  br label %316

316:
  %317 = phi i64 [ %300, %296 ], [ %315, %301 ]
  %318 = phi i64 [ 0, %296 ], [ %303, %301 ]
  %319 = sub nsw i32 %259, %77
  %320 = icmp ugt i32 %319, 63
  br i1 %320, label %321, label %336

321:
  %322 = add nsw i32 %319, -64
  %323 = icmp ugt i32 %322, 63
  br i1 %323, label %324, label %327

324:
  %325 = icmp ne i64 %78, 0
  %326 = zext i1 %325 to i64
  br label %343

327:
  %328 = zext nneg i32 %322 to i64
  %329 = lshr i64 %78, %328
  %330 = shl nsw i64 -1, %328
  %331 = xor i64 %330, -1
  %332 = and i64 %78, %331
  %333 = icmp ne i64 %332, 0
  %334 = zext i1 %333 to i64
  %335 = or i64 %329, %334
  br label %343

336:
  %337 = zext nneg i32 %319 to i64
  %338 = lshr i64 %78, %337
  %339 = shl i64 %78, 1
  %340 = sub nuw nsw i32 63, %319
  %341 = zext nneg i32 %340 to i64
  %342 = shl i64 %339, %341
  br label %343

343:
  %344 = phi i64 [ %342, %336 ], [ %326, %324 ], [ %335, %327 ]
  %345 = phi i64 [ %338, %336 ], [ 0, %324 ], [ 0, %327 ]
  %346 = icmp ne i8 %7, %32
  %347 = zext i1 %346 to i8
  %348 = icmp eq i8 %57, %347
  br i1 %348, label %355, label %349

349:
  %350 = xor i64 %345, -1
  %351 = icmp eq i64 %344, 0
  %352 = zext i1 %351 to i64
  %353 = add i64 %352, %350
  %354 = sub i64 0, %344
  br label %355

355:
  %356 = phi i64 [ %344, %343 ], [ %354, %349 ]
  %357 = phi i64 [ %345, %343 ], [ %353, %349 ]
  %358 = add i64 %356, %317
  %359 = icmp ult i64 %358, %356
  %360 = zext i1 %359 to i64
  %361 = add i64 %357, %318
  %362 = add i64 %361, %360
  %363 = icmp slt i64 %362, 0
  br i1 %363, label %364, label %371

364:
  %365 = xor i64 %362, -1
  %366 = icmp eq i64 %358, 0
  %367 = zext i1 %366 to i64
  %368 = add nuw i64 %365, %367
  %369 = sub i64 0, %358
  %370 = xor i1 %346, true
  br label %371

371:
  %372 = phi i64 [ %369, %364 ], [ %358, %355 ]
  %373 = phi i64 [ %368, %364 ], [ %362, %355 ]
  %374 = phi i1 [ %370, %364 ], [ %346, %355 ]
  %375 = icmp eq i64 %373, 0
  br i1 %375, label %376, label %393

376:
  %377 = icmp ne i64 %372, 0
  %378 = and i1 %377, %374
  %379 = icmp eq i64 %372, 0
  br i1 %379, label %380, label %384

380:
  %381 = zext i1 %378 to i8
  store i64 0, ptr %0, align 8, !alias.scope !17
  %382 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %382, align 8, !alias.scope !17
  %383 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %381, ptr %383, align 4, !alias.scope !17
  br label %422

384:
  %385 = add nsw i32 %258, -62
  %386 = zext i1 %378 to i8
  %387 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %372, i1 true)
  %388 = trunc nuw nsw i64 %387 to i32
  %389 = shl i64 %372, %387
  store i64 %389, ptr %0, align 8, !alias.scope !20
  %390 = getelementptr inbounds i8, ptr %0, i32 8
  %391 = sub nsw i32 %385, %388
  store i32 %391, ptr %390, align 8, !alias.scope !20
  %392 = getelementptr inbounds i8, ptr %0, i32 12
  store i8 %386, ptr %392, align 4, !alias.scope !20
  br label %422

393:
  %394 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %373, i1 true)
  %395 = trunc nuw nsw i64 %394 to i32
  %396 = icmp eq i32 %395, 0
  br i1 %396, label %397, label %401

397:
  %398 = icmp ne i64 %372, 0
  %399 = zext i1 %398 to i64
  %400 = or i64 %373, %399
  br label %416

401:
  %402 = sub nuw nsw i32 64, %395
  %403 = zext nneg i32 %402 to i64
  %404 = shl i64 %373, 1
  %405 = add nsw i32 %395, -1
  %406 = zext nneg i32 %405 to i64
  %407 = shl i64 %404, %406
  %408 = lshr i64 %372, %403
  %409 = shl nsw i64 -1, %403
  %410 = xor i64 %409, -1
  %411 = and i64 %372, %410
  %412 = icmp ne i64 %411, 0
  %413 = zext i1 %412 to i64
  %414 = or i64 %407, %408
  %415 = or i64 %414, %413
  br label %416

416:
  %417 = phi i64 [ %400, %397 ], [ %415, %401 ]
  store i64 %417, ptr %0, align 8
  %418 = getelementptr inbounds i8, ptr %0, i32 8
  %419 = sub nsw i32 %259, %395
  store i32 %419, ptr %418, align 8
  %420 = getelementptr inbounds i8, ptr %0, i32 12
  %421 = zext i1 %374 to i8
  store i8 %421, ptr %420, align 4
  br label %422

422:
  %423 = phi i8 [ %189, %250 ], [ %189, %203 ], [ 3, %196 ], [ 0, %177 ], [ %86, %152 ], [ 3, %146 ], [ 1, %232 ], [ 0, %228 ], [ 1, %416 ], [ 0, %380 ], [ 1, %384 ]
  %424 = getelementptr inbounds i8, ptr %0, i32 13
  store i8 %423, ptr %424, align 1
  ret void
}

define dso_local float @fmaf(float noundef %0, float noundef %1, float noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.Number, align 8
  %5 = fpext float %0 to double
  %6 = fpext float %1 to double
  %7 = fpext float %2 to double
  call fastcc void @fused(ptr dead_on_unwind nonnull writable sret(%struct.Number) align 8 %4, double noundef %5, double noundef %6, double noundef %7) #7
  %8 = load i64, ptr %4, align 8
  %9 = getelementptr inbounds i8, ptr %4, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %4, i32 12
  %12 = load i8, ptr %11, align 4
  %13 = getelementptr inbounds i8, ptr %4, i32 13
  %14 = load i8, ptr %13, align 1
  %15 = trunc nuw i8 %12 to i1
  %16 = tail call float @__tile_round_float(i64 noundef %8, i32 noundef %10, i1 noundef zeroext %15, i8 noundef zeroext %14) #8
  ret float %16
}

define dso_local float @sqrtf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @sqrt(double noundef %2) #7
  %4 = fptrunc double %3 to float
  ret float %4
}

define dso_local float @fmodf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @fmod(double noundef %3, double noundef %4) #7
  %6 = fptrunc double %5 to float
  ret float %6
}

define dso_local noundef double @fabs(double noundef %0) local_unnamed_addr #3 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  ret double %2
}

declare double @llvm.fabs.f64(double) #4

define dso_local noundef double @copysign(double noundef %0, double noundef %1) local_unnamed_addr #3 {
  %3 = tail call double @llvm.copysign.f64(double %0, double %1)
  ret double %3
}

declare double @llvm.copysign.f64(double, double) #4

define dso_local noundef double @fmin(double noundef %0, double noundef %1) local_unnamed_addr #3 {
  %3 = fcmp uno double %1, 0.000000e+00
  %4 = fcmp olt double %0, %1
  %5 = or i1 %3, %4
  br i1 %5, label %12, label %6

6:
  %7 = fcmp oeq double %0, %1
  %8 = bitcast double %0 to i64
  %9 = icmp slt i64 %8, 0
  %10 = and i1 %7, %9
  %11 = select i1 %10, double %0, double %1
  br label %12

12:
  %13 = phi double [ %0, %2 ], [ %11, %6 ]
  ret double %13
}

define dso_local noundef double @fmax(double noundef %0, double noundef %1) local_unnamed_addr #3 {
  %3 = fcmp uno double %1, 0.000000e+00
  %4 = fcmp ogt double %0, %1
  %5 = or i1 %3, %4
  br i1 %5, label %12, label %6

6:
  %7 = fcmp oeq double %0, %1
  %8 = bitcast double %1 to i64
  %9 = icmp slt i64 %8, 0
  %10 = and i1 %7, %9
  %11 = select i1 %10, double %0, double %1
  br label %12

12:
  %13 = phi double [ %0, %2 ], [ %11, %6 ]
  ret double %13
}

define dso_local double @ldexp(double noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = shl i64 %3, 11
  %8 = and i64 %7, 9223372036854773760
  switch i32 %6, label %19 [
    i32 2047, label %9
    i32 0, label %12
  ]

9:
  %10 = icmp eq i64 %8, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %22

12:
  %13 = icmp eq i64 %8, 0
  br i1 %13, label %22, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %8, %15
  %18 = sub nuw nsw i32 -1022, %16
  br label %22

19:
  %20 = or i64 %7, -9223372036854775808
  %21 = add nsw i32 %6, -1023
  br label %22

22:
  %23 = phi i8 [ %11, %9 ], [ 1, %19 ], [ 1, %14 ], [ 0, %12 ]
  %24 = phi i32 [ 0, %9 ], [ %21, %19 ], [ %18, %14 ], [ 0, %12 ]
  %25 = phi i64 [ %8, %9 ], [ %20, %19 ], [ %17, %14 ], [ 0, %12 ]
  %26 = icmp slt i64 %3, 0
  %27 = tail call i32 @llvm.smin.i32(i32 %1, i32 9999)
  %28 = tail call i32 @llvm.smax.i32(i32 %27, i32 -9999)
  %29 = add nsw i32 %24, %28
  %30 = tail call double @__tile_round_double(i64 noundef %25, i32 noundef %29, i1 noundef zeroext %26, i8 noundef zeroext %23) #8
  ret double %30
}

define dso_local double @scalbn(double noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = shl i64 %3, 11
  %8 = and i64 %7, 9223372036854773760
  switch i32 %6, label %19 [
    i32 2047, label %9
    i32 0, label %12
  ]

9:
  %10 = icmp eq i64 %8, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %22

12:
  %13 = icmp eq i64 %8, 0
  br i1 %13, label %22, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %8, %15
  %18 = sub nuw nsw i32 -1022, %16
  br label %22

19:
  %20 = or i64 %7, -9223372036854775808
  %21 = add nsw i32 %6, -1023
  br label %22

22:
  %23 = phi i8 [ %11, %9 ], [ 1, %19 ], [ 1, %14 ], [ 0, %12 ]
  %24 = phi i32 [ 0, %9 ], [ %21, %19 ], [ %18, %14 ], [ 0, %12 ]
  %25 = phi i64 [ %8, %9 ], [ %20, %19 ], [ %17, %14 ], [ 0, %12 ]
  %26 = icmp slt i64 %3, 0
  %27 = tail call i32 @llvm.smin.i32(i32 %1, i32 9999)
  %28 = tail call i32 @llvm.smax.i32(i32 %27, i32 -9999)
  %29 = add nsw i32 %24, %28
  %30 = tail call double @__tile_round_double(i64 noundef %25, i32 noundef %29, i1 noundef zeroext %26, i8 noundef zeroext %23) #8
  ret double %30
}

define dso_local double @frexp(double noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  %7 = shl i64 %3, 11
  %8 = and i64 %7, 9223372036854773760
  switch i32 %6, label %19 [
    i32 2047, label %9
    i32 0, label %12
  ]

9:
  %10 = icmp eq i64 %8, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %26

12:
  %13 = icmp eq i64 %8, 0
  br i1 %13, label %26, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %8, %15
  %18 = sub nuw nsw i32 -1022, %16
  br label %22

19:
  %20 = or i64 %7, -9223372036854775808
  %21 = add nsw i32 %6, -1023
  br label %22

22:
  %23 = phi i32 [ %18, %14 ], [ %21, %19 ]
  %24 = phi i64 [ %17, %14 ], [ %20, %19 ]
  %25 = add nsw i32 %23, 1
  br label %26

26:
  %27 = phi i64 [ %24, %22 ], [ 0, %12 ], [ %8, %9 ]
  %28 = phi i32 [ %23, %22 ], [ 0, %12 ], [ 0, %9 ]
  %29 = phi i8 [ 1, %22 ], [ 0, %12 ], [ %11, %9 ]
  %30 = phi i32 [ %25, %22 ], [ 0, %12 ], [ 0, %9 ]
  %31 = icmp slt i64 %3, 0
  store i32 %30, ptr %1, align 4
  %32 = sub nsw i32 %28, %30
  %33 = tail call double @__tile_round_double(i64 noundef %27, i32 noundef %32, i1 noundef zeroext %31, i8 noundef zeroext %29) #8
  ret double %33
}

define dso_local double @modf(double noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = tail call fastcc double @round_to_integer(double noundef %0, i32 noundef 2) #7
  store double %3, ptr %1, align 8
  %4 = fcmp oeq double %3, %0
  %5 = fsub double %0, %3
  %6 = select i1 %4, double 0.000000e+00, double %5
  %7 = tail call double @llvm.copysign.f64(double %6, double %0)
  ret double %7
}

define dso_local noundef float @fabsf(float noundef %0) local_unnamed_addr #3 {
  %2 = tail call float @llvm.fabs.f32(float %0)
  ret float %2
}

declare float @llvm.fabs.f32(float) #4

define dso_local noundef float @copysignf(float noundef %0, float noundef %1) local_unnamed_addr #3 {
  %3 = tail call float @llvm.copysign.f32(float %0, float %1)
  ret float %3
}

declare float @llvm.copysign.f32(float, float) #4

define dso_local noundef float @fminf(float noundef %0, float noundef %1) local_unnamed_addr #3 {
  %3 = fcmp uno float %1, 0.000000e+00
  %4 = fcmp olt float %0, %1
  %5 = or i1 %3, %4
  br i1 %5, label %12, label %6

6:
  %7 = fcmp oeq float %0, %1
  %8 = bitcast float %0 to i32
  %9 = icmp slt i32 %8, 0
  %10 = and i1 %7, %9
  %11 = select i1 %10, float %0, float %1
  br label %12

12:
  %13 = phi float [ %0, %2 ], [ %11, %6 ]
  ret float %13
}

define dso_local noundef float @fmaxf(float noundef %0, float noundef %1) local_unnamed_addr #3 {
  %3 = fcmp uno float %1, 0.000000e+00
  %4 = fcmp ogt float %0, %1
  %5 = or i1 %3, %4
  br i1 %5, label %12, label %6

6:
  %7 = fcmp oeq float %0, %1
  %8 = bitcast float %1 to i32
  %9 = icmp slt i32 %8, 0
  %10 = and i1 %7, %9
  %11 = select i1 %10, float %0, float %1
  br label %12

12:
  %13 = phi float [ %0, %2 ], [ %11, %6 ]
  ret float %13
}

define dso_local float @ldexpf(float noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i64
  %5 = lshr i32 %3, 23
  %6 = shl i64 %4, 40
  %7 = and i64 %6, 9223370937343148032
  %8 = trunc i32 %5 to i8
  switch i8 %8, label %19 [
    i8 -1, label %9
    i8 0, label %12
  ]

9:
  %10 = icmp eq i64 %7, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %23

12:
  %13 = icmp eq i64 %7, 0
  br i1 %13, label %23, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %7, %15
  %18 = sub nuw nsw i32 -126, %16
  br label %23

19:
  %20 = and i32 %5, 255
  %21 = or i64 %6, -9223372036854775808
  %22 = add nsw i32 %20, -127
  br label %23

23:
  %24 = phi i8 [ %11, %9 ], [ 1, %19 ], [ 1, %14 ], [ 0, %12 ]
  %25 = phi i32 [ 0, %9 ], [ %22, %19 ], [ %18, %14 ], [ 0, %12 ]
  %26 = phi i64 [ %7, %9 ], [ %21, %19 ], [ %17, %14 ], [ 0, %12 ]
  %27 = icmp slt i32 %3, 0
  %28 = tail call i32 @llvm.smin.i32(i32 %1, i32 9999)
  %29 = tail call i32 @llvm.smax.i32(i32 %28, i32 -9999)
  %30 = add nsw i32 %25, %29
  %31 = tail call float @__tile_round_float(i64 noundef %26, i32 noundef %30, i1 noundef zeroext %27, i8 noundef zeroext %24) #8
  ret float %31
}

define dso_local float @scalbnf(float noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i64
  %5 = lshr i32 %3, 23
  %6 = shl i64 %4, 40
  %7 = and i64 %6, 9223370937343148032
  %8 = trunc i32 %5 to i8
  switch i8 %8, label %19 [
    i8 -1, label %9
    i8 0, label %12
  ]

9:
  %10 = icmp eq i64 %7, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %23

12:
  %13 = icmp eq i64 %7, 0
  br i1 %13, label %23, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %7, %15
  %18 = sub nuw nsw i32 -126, %16
  br label %23

19:
  %20 = and i32 %5, 255
  %21 = or i64 %6, -9223372036854775808
  %22 = add nsw i32 %20, -127
  br label %23

23:
  %24 = phi i8 [ %11, %9 ], [ 1, %19 ], [ 1, %14 ], [ 0, %12 ]
  %25 = phi i32 [ 0, %9 ], [ %22, %19 ], [ %18, %14 ], [ 0, %12 ]
  %26 = phi i64 [ %7, %9 ], [ %21, %19 ], [ %17, %14 ], [ 0, %12 ]
  %27 = icmp slt i32 %3, 0
  %28 = tail call i32 @llvm.smin.i32(i32 %1, i32 9999)
  %29 = tail call i32 @llvm.smax.i32(i32 %28, i32 -9999)
  %30 = add nsw i32 %25, %29
  %31 = tail call float @__tile_round_float(i64 noundef %26, i32 noundef %30, i1 noundef zeroext %27, i8 noundef zeroext %24) #8
  ret float %31
}

define dso_local float @frexpf(float noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i64
  %5 = lshr i32 %3, 23
  %6 = shl i64 %4, 40
  %7 = and i64 %6, 9223370937343148032
  %8 = trunc i32 %5 to i8
  switch i8 %8, label %19 [
    i8 -1, label %9
    i8 0, label %12
  ]

9:
  %10 = icmp eq i64 %7, 0
  %11 = select i1 %10, i8 2, i8 3
  br label %27

12:
  %13 = icmp eq i64 %7, 0
  br i1 %13, label %27, label %14

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %7, %15
  %18 = sub nuw nsw i32 -126, %16
  br label %23

19:
  %20 = and i32 %5, 255
  %21 = or i64 %6, -9223372036854775808
  %22 = add nsw i32 %20, -127
  br label %23

23:
  %24 = phi i32 [ %18, %14 ], [ %22, %19 ]
  %25 = phi i64 [ %17, %14 ], [ %21, %19 ]
  %26 = add nsw i32 %24, 1
  br label %27

27:
  %28 = phi i64 [ %25, %23 ], [ 0, %12 ], [ %7, %9 ]
  %29 = phi i32 [ %24, %23 ], [ 0, %12 ], [ 0, %9 ]
  %30 = phi i8 [ 1, %23 ], [ 0, %12 ], [ %11, %9 ]
  %31 = phi i32 [ %26, %23 ], [ 0, %12 ], [ 0, %9 ]
  %32 = icmp slt i32 %3, 0
  store i32 %31, ptr %1, align 4
  %33 = sub nsw i32 %29, %31
  %34 = tail call float @__tile_round_float(i64 noundef %28, i32 noundef %33, i1 noundef zeroext %32, i8 noundef zeroext %30) #8
  ret float %34
}

define dso_local float @modff(float noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = tail call fastcc double @round_to_integer(double noundef %3, i32 noundef 2) #7
  %5 = fptrunc double %4 to float
  store float %5, ptr %1, align 4
  %6 = fcmp oeq float %5, %0
  %7 = fsub float %0, %5
  %8 = select i1 %6, float 0.000000e+00, float %7
  %9 = tail call float @llvm.copysign.f32(float %8, float %0)
  ret float %9
}

declare dso_local double @__tile_round_double(i64 noundef, i32 noundef, i1 noundef zeroext, i8 noundef zeroext) local_unnamed_addr #5

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #4

declare dso_local float @__tile_round_float(i64 noundef, i32 noundef, i1 noundef zeroext, i8 noundef zeroext) local_unnamed_addr #5

declare i64 @llvm.fshl.i64(i64, i64, i64) #6

declare i32 @llvm.smax.i32(i32, i32) #6

declare i32 @llvm.smin.i32(i32, i32) #6

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !3}
!5 = !{!6, !8}
!6 = distinct !{!6, !7, !"special: argument 0"}
!7 = distinct !{!7, !"special"}
!8 = distinct !{!8, !9, !"add: argument 0"}
!9 = distinct !{!9, !"add"}
!10 = !{!8}
!11 = !{!12, !8}
!12 = distinct !{!12, !13, !"special: argument 0"}
!13 = distinct !{!13, !"special"}
!14 = !{!15, !8}
!15 = distinct !{!15, !16, !"normalized: argument 0"}
!16 = distinct !{!16, !"normalized"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"special: argument 0"}
!19 = distinct !{!19, !"special"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"normalized: argument 0"}
!22 = distinct !{!22, !"normalized"}
