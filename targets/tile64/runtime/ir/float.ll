; Generated from c/float.c by ../regenerate. Do not edit.
source_filename = "c/float.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

define dso_local float @__tile_round_float(i64 noundef %0, i32 noundef %1, i1 noundef zeroext %2, i8 noundef zeroext %3) local_unnamed_addr #0 {
  %5 = select i1 %2, i64 2147483648, i64 0
  %6 = or disjoint i64 %5, 2139095040
  %7 = trunc nuw i64 %5 to i32
  switch i8 %3, label %13 [
    i8 0, label %50
    i8 3, label %8
    i8 2, label %15
  ]

8:
  %9 = lshr i64 %0, 40
  %10 = or i64 %9, %6
  %11 = trunc nuw i64 %10 to i32
  %12 = or i32 %11, 4194304
  br label %50

13:
  %14 = icmp sgt i32 %1, 127
  br i1 %14, label %15, label %17

15:
  %16 = trunc nuw i64 %6 to i32
  br label %50

17:
  %18 = add nsw i32 %1, 126
  %19 = icmp slt i32 %1, -126
  br i1 %19, label %20, label %35

20:
  %21 = icmp ult i32 %1, -189
  br i1 %21, label %22, label %25

22:
  %23 = icmp ne i64 %0, 0
  %24 = zext i1 %23 to i64
  br label %35

25:
  %26 = sub nuw nsw i32 -126, %1
  %27 = zext nneg i32 %26 to i64
  %28 = lshr i64 %0, %27
  %29 = shl nsw i64 -1, %27
  %30 = xor i64 %29, -1
  %31 = and i64 %30, %0
  %32 = icmp ne i64 %31, 0
  %33 = zext i1 %32 to i64
  %34 = or i64 %28, %33
  br label %35

35:
  %36 = phi i64 [ %0, %17 ], [ %24, %22 ], [ %34, %25 ]
  %37 = phi i32 [ %18, %17 ], [ 0, %22 ], [ 0, %25 ]
  %38 = lshr i64 %36, 40
  %39 = shl i64 %36, 24
  %40 = zext nneg i32 %37 to i64
  %41 = shl nuw nsw i64 %40, 23
  %42 = and i64 %38, 1
  %43 = or disjoint i64 %42, %39
  %44 = icmp ugt i64 %43, -9223372036854775808
  %45 = zext i1 %44 to i64
  %46 = or disjoint i64 %38, %5
  %47 = add nuw nsw i64 %46, %41
  %48 = add nuw nsw i64 %47, %45
  %49 = trunc i64 %48 to i32
  br label %50

50:
  %51 = phi i32 [ %12, %8 ], [ %16, %15 ], [ %49, %35 ], [ %7, %4 ]
  %52 = bitcast i32 %51 to float
  ret float %52
}

define dso_local float @__tile_add_float(float noundef %0, float noundef %1) local_unnamed_addr #1 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i64
  %5 = lshr i32 %3, 31
  %6 = lshr i32 %3, 23
  %7 = shl i64 %4, 40
  %8 = and i64 %7, 9223370937343148032
  %9 = trunc i32 %6 to i8
  switch i8 %9, label %20 [
    i8 -1, label %10
    i8 0, label %13
  ]

10:
  %11 = icmp eq i64 %8, 0
  %12 = select i1 %11, i8 2, i8 3
  br label %24

13:
  %14 = icmp eq i64 %8, 0
  br i1 %14, label %24, label %15

15:
  %16 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = shl i64 %8, %16
  %19 = sub nuw nsw i32 -126, %17
  br label %24

20:
  %21 = and i32 %6, 255
  %22 = or i64 %7, -9223372036854775808
  %23 = add nsw i32 %21, -127
  br label %24

24:
  %25 = phi i8 [ %12, %10 ], [ 1, %20 ], [ 1, %15 ], [ 0, %13 ]
  %26 = phi i32 [ 0, %10 ], [ %23, %20 ], [ %19, %15 ], [ 0, %13 ]
  %27 = phi i64 [ %8, %10 ], [ %22, %20 ], [ %18, %15 ], [ 0, %13 ]
  %28 = bitcast float %1 to i32
  %29 = zext i32 %28 to i64
  %30 = lshr i32 %28, 31
  %31 = lshr i32 %28, 23
  %32 = shl i64 %29, 40
  %33 = and i64 %32, 9223370937343148032
  %34 = trunc i32 %31 to i8
  switch i8 %34, label %45 [
    i8 -1, label %35
    i8 0, label %38
  ]

35:
  %36 = icmp eq i64 %33, 0
  %37 = select i1 %36, i8 2, i8 3
  br label %49

38:
  %39 = icmp eq i64 %33, 0
  br i1 %39, label %49, label %40

40:
  %41 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 true)
  %42 = trunc nuw nsw i64 %41 to i32
  %43 = shl i64 %33, %41
  %44 = sub nuw nsw i32 -126, %42
  br label %49

45:
  %46 = and i32 %31, 255
  %47 = or i64 %32, -9223372036854775808
  %48 = add nsw i32 %46, -127
  br label %49

49:
  %50 = phi i8 [ %37, %35 ], [ 1, %45 ], [ 1, %40 ], [ 0, %38 ]
  %51 = phi i32 [ 0, %35 ], [ %48, %45 ], [ %44, %40 ], [ 0, %38 ]
  %52 = phi i64 [ %33, %35 ], [ %47, %45 ], [ %43, %40 ], [ 0, %38 ]
  %53 = icmp eq i8 %25, 3
  %54 = icmp eq i8 %50, 3
  %55 = or i1 %53, %54
  br i1 %55, label %56, label %61

56:
  br i1 %53, label %57, label %59

57:
  %58 = trunc nuw i32 %5 to i1
  br label %133

59:
  %60 = trunc nuw i32 %30 to i1
  br label %133

61:
  %62 = icmp ne i8 %25, 1
  %63 = icmp ne i8 %50, 1
  %64 = or i1 %62, %63
  br i1 %64, label %65, label %67

65:
  %66 = icmp ult i8 %25, %50
  br i1 %66, label %73, label %74

67:
  %68 = icmp eq i32 %26, %51
  br i1 %68, label %71, label %69

69:
  %70 = icmp slt i32 %26, %51
  br i1 %70, label %73, label %84

71:
  %72 = icmp ult i64 %27, %52
  br i1 %72, label %73, label %84

73:
  br label %84

74:
  %75 = icmp eq i8 %25, 0
  br i1 %75, label %76, label %80

76:
  %77 = trunc nuw i32 %5 to i1
  %78 = trunc nuw i32 %30 to i1
  %79 = select i1 %77, i1 %78, i1 false
  br label %133

80:
  %81 = icmp eq i8 %50, 2
  br i1 %81, label %82, label %84

82:
  %83 = icmp eq i32 %5, %30
  br i1 %83, label %84, label %133

84:
  %85 = phi i8 [ %25, %82 ], [ %25, %80 ], [ 1, %69 ], [ 1, %71 ], [ %50, %73 ]
  %86 = phi i32 [ %5, %82 ], [ %5, %80 ], [ %5, %69 ], [ %5, %71 ], [ %30, %73 ]
  %87 = phi i32 [ %26, %82 ], [ %26, %80 ], [ %26, %69 ], [ %26, %71 ], [ %51, %73 ]
  %88 = phi i64 [ %27, %82 ], [ %27, %80 ], [ %27, %69 ], [ %27, %71 ], [ %52, %73 ]
  %89 = phi i64 [ %52, %82 ], [ %52, %80 ], [ %52, %69 ], [ %52, %71 ], [ %27, %73 ]
  %90 = phi i32 [ %51, %82 ], [ %51, %80 ], [ %51, %69 ], [ %26, %71 ], [ %26, %73 ]
  %91 = phi i8 [ 2, %82 ], [ %50, %80 ], [ 2, %69 ], [ 2, %71 ], [ %25, %73 ]
  %92 = trunc nuw i32 %86 to i1
  %93 = icmp eq i8 %85, 2
  %94 = icmp eq i8 %91, 0
  %95 = select i1 %93, i1 true, i1 %94
  br i1 %95, label %133, label %96

96:
  %97 = sub nsw i32 %87, %90
  %98 = icmp ugt i32 %97, 63
  br i1 %98, label %99, label %102

99:
  %100 = icmp ne i64 %89, 0
  %101 = zext i1 %100 to i64
  br label %111

102:
  %103 = zext nneg i32 %97 to i64
  %104 = lshr i64 %89, %103
  %105 = shl nsw i64 -1, %103
  %106 = xor i64 %105, -1
  %107 = and i64 %89, %106
  %108 = icmp ne i64 %107, 0
  %109 = zext i1 %108 to i64
  %110 = or i64 %104, %109
  br label %111

111:
  %112 = phi i64 [ %101, %99 ], [ %110, %102 ]
  %113 = icmp eq i32 %5, %30
  br i1 %113, label %124, label %114

114:
  %115 = icmp ne i64 %88, %112
  %116 = select i1 %92, i1 %115, i1 false
  %117 = icmp eq i64 %88, %112
  br i1 %117, label %133, label %118

118:
  %119 = sub i64 %88, %112
  %120 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %119, i1 true)
  %121 = trunc nuw nsw i64 %120 to i32
  %122 = shl i64 %119, %120
  %123 = sub nsw i32 %87, %121
  br label %133

124:
  %125 = add i64 %112, %88
  %126 = icmp ult i64 %125, %112
  br i1 %126, label %127, label %133

127:
  %128 = lshr i64 %125, 1
  %129 = and i64 %125, 1
  %130 = or i64 %129, %128
  %131 = or disjoint i64 %130, -9223372036854775808
  %132 = add nsw i32 %87, 1
  br label %133

133:
  %134 = phi i8 [ 3, %57 ], [ %50, %59 ], [ 0, %76 ], [ 3, %82 ], [ 1, %118 ], [ %85, %84 ], [ 0, %114 ], [ 1, %127 ], [ 1, %124 ]
  %135 = phi i1 [ %58, %57 ], [ %60, %59 ], [ %79, %76 ], [ false, %82 ], [ %116, %118 ], [ %92, %84 ], [ %116, %114 ], [ %92, %127 ], [ %92, %124 ]
  %136 = phi i32 [ %26, %57 ], [ %51, %59 ], [ 0, %76 ], [ 0, %82 ], [ %123, %118 ], [ %87, %84 ], [ 0, %114 ], [ %132, %127 ], [ %87, %124 ]
  %137 = phi i64 [ %27, %57 ], [ %52, %59 ], [ 0, %76 ], [ 0, %82 ], [ %122, %118 ], [ %88, %84 ], [ 0, %114 ], [ %131, %127 ], [ %125, %124 ]
  %138 = tail call float @__tile_round_float(i64 noundef %137, i32 noundef %136, i1 noundef zeroext %135, i8 noundef zeroext %134) #5
  ret float %138
}

define dso_local float @__tile_multiply_float(float noundef %0, float noundef %1) local_unnamed_addr #1 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i64
  %5 = lshr i32 %3, 31
  %6 = lshr i32 %3, 23
  %7 = shl i64 %4, 40
  %8 = and i64 %7, 9223370937343148032
  %9 = trunc i32 %6 to i8
  switch i8 %9, label %20 [
    i8 -1, label %10
    i8 0, label %13
  ]

10:
  %11 = icmp eq i64 %8, 0
  %12 = select i1 %11, i8 2, i8 3
  br label %24

13:
  %14 = icmp eq i64 %8, 0
  br i1 %14, label %24, label %15

15:
  %16 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = shl i64 %8, %16
  %19 = sub nuw nsw i32 -126, %17
  br label %24

20:
  %21 = and i32 %6, 255
  %22 = or i64 %7, -9223372036854775808
  %23 = add nsw i32 %21, -127
  br label %24

24:
  %25 = phi i8 [ %12, %10 ], [ 1, %20 ], [ 1, %15 ], [ 0, %13 ]
  %26 = phi i32 [ 0, %10 ], [ %23, %20 ], [ %19, %15 ], [ 0, %13 ]
  %27 = phi i64 [ %8, %10 ], [ %22, %20 ], [ %18, %15 ], [ 0, %13 ]
  %28 = bitcast float %1 to i32
  %29 = zext i32 %28 to i64
  %30 = lshr i32 %28, 31
  %31 = lshr i32 %28, 23
  %32 = shl i64 %29, 40
  %33 = and i64 %32, 9223370937343148032
  %34 = trunc i32 %31 to i8
  switch i8 %34, label %45 [
    i8 -1, label %35
    i8 0, label %38
  ]

35:
  %36 = icmp eq i64 %33, 0
  %37 = select i1 %36, i8 2, i8 3
  br label %49

38:
  %39 = icmp eq i64 %33, 0
  br i1 %39, label %49, label %40

40:
  %41 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 true)
  %42 = trunc nuw nsw i64 %41 to i32
  %43 = shl i64 %33, %41
  %44 = sub nuw nsw i32 -126, %42
  br label %49

45:
  %46 = and i32 %31, 255
  %47 = or i64 %32, -9223372036854775808
  %48 = add nsw i32 %46, -127
  br label %49

49:
  %50 = phi i8 [ %37, %35 ], [ 1, %45 ], [ 1, %40 ], [ 0, %38 ]
  %51 = phi i32 [ 0, %35 ], [ %48, %45 ], [ %44, %40 ], [ 0, %38 ]
  %52 = phi i64 [ %33, %35 ], [ %47, %45 ], [ %43, %40 ], [ 0, %38 ]
  %53 = icmp ne i32 %5, %30
  %54 = icmp eq i8 %25, 3
  %55 = icmp eq i8 %50, 3
  %56 = or i1 %54, %55
  br i1 %56, label %57, label %62

57:
  br i1 %54, label %58, label %60

58:
  %59 = trunc nuw i32 %5 to i1
  br label %109

60:
  %61 = trunc nuw i32 %30 to i1
  br label %109

62:
  %63 = icmp eq i8 %25, 2
  %64 = icmp eq i8 %50, 2
  %65 = or i1 %63, %64
  br i1 %65, label %66, label %72

66:
  %67 = icmp ne i8 %25, 0
  %68 = icmp ne i8 %50, 0
  %69 = and i1 %67, %68
  %70 = select i1 %69, i8 2, i8 3
  %71 = and i1 %69, %53
  br label %109

72:
  %73 = icmp eq i8 %25, 0
  %74 = icmp eq i8 %50, 0
  %75 = or i1 %73, %74
  br i1 %75, label %109, label %76

76:
  %77 = and i64 %27, 4294967295
  %78 = and i64 %52, 4294967295
  %79 = mul nuw i64 %78, %77
  %80 = lshr i64 %27, 32
  %81 = mul nuw i64 %78, %80
  %82 = lshr i64 %79, 32
  %83 = add nuw i64 %82, %81
  %84 = lshr i64 %52, 32
  %85 = mul nuw i64 %84, %77
  %86 = and i64 %83, 4294967295
  %87 = add nuw i64 %86, %85
  %88 = mul nuw i64 %84, %80
  %89 = lshr i64 %83, 32
  %90 = add nuw i64 %89, %88
  %91 = lshr i64 %87, 32
  %92 = add nuw i64 %90, %91
  %93 = shl i64 %87, 32
  %94 = and i64 %79, 4294967295
  %95 = or disjoint i64 %93, %94
  %96 = add nsw i32 %51, %26
  %97 = add nsw i32 %96, 1
  %98 = icmp sgt i64 %92, -1
  br i1 %98, label %99, label %102

99:
  %100 = tail call i64 @llvm.fshl.i64(i64 %92, i64 %93, i64 1)
  %101 = shl i64 %95, 1
  br label %102

102:
  %103 = phi i64 [ %100, %99 ], [ %92, %76 ]
  %104 = phi i64 [ %101, %99 ], [ %95, %76 ]
  %105 = phi i32 [ %96, %99 ], [ %97, %76 ]
  %106 = icmp ne i64 %104, 0
  %107 = zext i1 %106 to i64
  %108 = or i64 %103, %107
  br label %109

109:
  %110 = phi i8 [ 3, %58 ], [ %50, %60 ], [ 1, %102 ], [ %70, %66 ], [ 0, %72 ]
  %111 = phi i1 [ %59, %58 ], [ %61, %60 ], [ %53, %102 ], [ %71, %66 ], [ %53, %72 ]
  %112 = phi i32 [ %26, %58 ], [ %51, %60 ], [ %105, %102 ], [ 0, %66 ], [ 0, %72 ]
  %113 = phi i64 [ %27, %58 ], [ %52, %60 ], [ %108, %102 ], [ 0, %66 ], [ 0, %72 ]
  %114 = tail call float @__tile_round_float(i64 noundef %113, i32 noundef %112, i1 noundef zeroext %111, i8 noundef zeroext %110) #5
  ret float %114
}

define dso_local float @__tile_divide_float(float noundef %0, float noundef %1) local_unnamed_addr #2 {
  %3 = bitcast float %0 to i32
  %4 = zext i32 %3 to i64
  %5 = lshr i32 %3, 31
  %6 = lshr i32 %3, 23
  %7 = shl i64 %4, 40
  %8 = and i64 %7, 9223370937343148032
  %9 = trunc i32 %6 to i8
  switch i8 %9, label %20 [
    i8 -1, label %10
    i8 0, label %13
  ]

10:
  %11 = icmp eq i64 %8, 0
  %12 = select i1 %11, i8 2, i8 3
  br label %24

13:
  %14 = icmp eq i64 %8, 0
  br i1 %14, label %24, label %15

15:
  %16 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %8, i1 true)
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = shl i64 %8, %16
  %19 = sub nuw nsw i32 -126, %17
  br label %24

20:
  %21 = and i32 %6, 255
  %22 = or i64 %7, -9223372036854775808
  %23 = add nsw i32 %21, -127
  br label %24

24:
  %25 = phi i8 [ %12, %10 ], [ 1, %20 ], [ 1, %15 ], [ 0, %13 ]
  %26 = phi i32 [ 0, %10 ], [ %23, %20 ], [ %19, %15 ], [ 0, %13 ]
  %27 = phi i64 [ %8, %10 ], [ %22, %20 ], [ %18, %15 ], [ 0, %13 ]
  %28 = bitcast float %1 to i32
  %29 = zext i32 %28 to i64
  %30 = lshr i32 %28, 31
  %31 = lshr i32 %28, 23
  %32 = shl i64 %29, 40
  %33 = and i64 %32, 9223370937343148032
  %34 = trunc i32 %31 to i8
  switch i8 %34, label %45 [
    i8 -1, label %35
    i8 0, label %38
  ]

35:
  %36 = icmp eq i64 %33, 0
  %37 = select i1 %36, i8 2, i8 3
  br label %49

38:
  %39 = icmp eq i64 %33, 0
  br i1 %39, label %49, label %40

40:
  %41 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 true)
  %42 = trunc nuw nsw i64 %41 to i32
  %43 = shl i64 %33, %41
  %44 = sub nuw nsw i32 -126, %42
  br label %49

45:
  %46 = and i32 %31, 255
  %47 = or i64 %32, -9223372036854775808
  %48 = add nsw i32 %46, -127
  br label %49

49:
  %50 = phi i8 [ %37, %35 ], [ 1, %45 ], [ 1, %40 ], [ 0, %38 ]
  %51 = phi i32 [ 0, %35 ], [ %48, %45 ], [ %44, %40 ], [ 0, %38 ]
  %52 = phi i64 [ %33, %35 ], [ %47, %45 ], [ %43, %40 ], [ 0, %38 ]
  %53 = icmp ne i32 %5, %30
  %54 = icmp eq i8 %25, 3
  %55 = icmp eq i8 %50, 3
  %56 = or i1 %54, %55
  br i1 %56, label %57, label %62

57:
  br i1 %54, label %58, label %60

58:
  %59 = trunc nuw i32 %5 to i1
  br label %103

60:
  %61 = trunc nuw i32 %30 to i1
  br label %103

62:
  %63 = icmp eq i8 %25, %50
  %64 = icmp ne i8 %25, 1
  %65 = and i1 %64, %63
  br i1 %65, label %103, label %66

66:
  %67 = icmp eq i8 %25, 2
  %68 = icmp eq i8 %50, 0
  %69 = or i1 %67, %68
  br i1 %69, label %103, label %70

70:
  %71 = icmp eq i8 %25, 0
  %72 = icmp eq i8 %50, 2
  %73 = or i1 %71, %72
  br i1 %73, label %103, label %74

74:
  %75 = icmp ult i64 %27, %52
  %76 = sub nsw i32 %26, %51
  %77 = zext i1 %75 to i64
  %78 = shl i64 %27, %77
  br label %87

79:
  %80 = sext i1 %75 to i32
  %81 = add nsw i32 %76, %80
  %82 = shl i64 %98, 38
  %83 = icmp ne i64 %100, 0
  %84 = or i1 %99, %83
  %85 = zext i1 %84 to i64
  %86 = or disjoint i64 %82, %85
  br label %103

87:
  %88 = phi i32 [ 0, %74 ], [ %101, %87 ]
  %89 = phi i64 [ 0, %74 ], [ %98, %87 ]
  %90 = phi i64 [ %78, %74 ], [ %100, %87 ]
  %91 = phi i1 [ %75, %74 ], [ %99, %87 ]
  %92 = icmp uge i64 %90, %52
  %93 = select i1 %91, i1 true, i1 %92
  %94 = select i1 %93, i64 %52, i64 0
  %95 = sub i64 %90, %94
  %96 = shl i64 %89, 1
  %97 = zext i1 %93 to i64
  %98 = or disjoint i64 %96, %97
  %99 = icmp slt i64 %95, 0
  %100 = shl i64 %95, 1
  %101 = add nuw nsw i32 %88, 1
  %102 = icmp eq i32 %101, 26
  br i1 %102, label %79, label %87, !llvm.loop !1

103:
  %104 = phi i8 [ 3, %58 ], [ %50, %60 ], [ 1, %79 ], [ 3, %62 ], [ 2, %66 ], [ 0, %70 ]
  %105 = phi i1 [ %59, %58 ], [ %61, %60 ], [ %53, %79 ], [ false, %62 ], [ %53, %66 ], [ %53, %70 ]
  %106 = phi i32 [ %26, %58 ], [ %51, %60 ], [ %81, %79 ], [ 0, %62 ], [ 0, %66 ], [ 0, %70 ]
  %107 = phi i64 [ %27, %58 ], [ %52, %60 ], [ %86, %79 ], [ 0, %62 ], [ 0, %66 ], [ 0, %70 ]
  %108 = tail call float @__tile_round_float(i64 noundef %107, i32 noundef %106, i1 noundef zeroext %105, i8 noundef zeroext %104) #5
  ret float %108
}

define dso_local noundef float @__negsf2(float noundef %0) local_unnamed_addr #1 {
  %2 = fneg float %0
  ret float %2
}

define dso_local i64 @__fixsfdi(float noundef %0) local_unnamed_addr #1 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = icmp slt i32 %2, 0
  %5 = lshr i32 %2, 23
  %6 = trunc i32 %5 to i8
  switch i8 %6, label %10 [
    i8 -1, label %7
    i8 0, label %29
  ]

7:
  %8 = and i64 %3, 8388607
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %22, label %29

10:
  %11 = shl i64 %3, 40
  %12 = and i32 %5, 255
  %13 = or i64 %11, -9223372036854775808
  %14 = icmp ult i32 %12, 127
  br i1 %14, label %29, label %15

15:
  %16 = add nsw i32 %12, -191
  %17 = icmp ult i32 %16, -64
  br i1 %17, label %22, label %18

18:
  %19 = sub nsw i32 190, %12
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %13, %20
  br label %22

22:
  %23 = phi i64 [ %21, %18 ], [ -1, %15 ], [ -1, %7 ]
  br i1 %4, label %24, label %27

24:
  %25 = tail call i64 @llvm.umin.i64(i64 %23, i64 -9223372036854775808)
  %26 = sub i64 0, %25
  br label %29

27:
  %28 = tail call i64 @llvm.umin.i64(i64 %23, i64 9223372036854775807)
  br label %29

29:
  %30 = phi i64 [ 0, %10 ], [ %26, %24 ], [ %28, %27 ], [ 0, %7 ], [ 0, %1 ]
  ret i64 %30
}

define dso_local i64 @__fixunssfdi(float noundef %0) local_unnamed_addr #1 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = icmp slt i32 %2, 0
  %5 = lshr i32 %2, 23
  %6 = trunc i32 %5 to i8
  switch i8 %6, label %10 [
    i8 -1, label %7
    i8 0, label %25
  ]

7:
  %8 = and i64 %3, 8388607
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %22, label %25

10:
  %11 = shl i64 %3, 40
  %12 = and i32 %5, 255
  %13 = or i64 %11, -9223372036854775808
  %14 = icmp ult i32 %12, 127
  br i1 %14, label %25, label %15

15:
  %16 = add nsw i32 %12, -191
  %17 = icmp ult i32 %16, -64
  br i1 %17, label %22, label %18

18:
  %19 = sub nsw i32 190, %12
  %20 = zext nneg i32 %19 to i64
  %21 = lshr i64 %13, %20
  br label %22

22:
  %23 = phi i64 [ %21, %18 ], [ -1, %15 ], [ -1, %7 ]
  %24 = select i1 %4, i64 0, i64 %23
  br label %25

25:
  %26 = phi i64 [ 0, %10 ], [ %24, %22 ], [ 0, %7 ], [ 0, %1 ]
  ret i64 %26
}

define dso_local float @__floatdisf(i64 noundef %0) local_unnamed_addr #1 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %10, label %3

3:
  %4 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %5 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = shl i64 %4, %5
  %8 = xor i32 %6, 63
  %9 = icmp slt i64 %0, 0
  br label %10

10:
  %11 = phi i8 [ 1, %3 ], [ 0, %1 ]
  %12 = phi i1 [ %9, %3 ], [ false, %1 ]
  %13 = phi i32 [ %8, %3 ], [ 0, %1 ]
  %14 = phi i64 [ %7, %3 ], [ 0, %1 ]
  %15 = tail call float @__tile_round_float(i64 noundef %14, i32 noundef %13, i1 noundef zeroext %12, i8 noundef zeroext %11) #5
  ret float %15
}

define dso_local float @__floatundisf(i64 noundef %0) local_unnamed_addr #1 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %8, label %3

3:
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = shl i64 %0, %4
  %7 = xor i32 %5, 63
  br label %8

8:
  %9 = phi i8 [ 1, %3 ], [ 0, %1 ]
  %10 = phi i32 [ %7, %3 ], [ 0, %1 ]
  %11 = phi i64 [ %6, %3 ], [ 0, %1 ]
  %12 = tail call float @__tile_round_float(i64 noundef %11, i32 noundef %10, i1 noundef zeroext false, i8 noundef zeroext %9) #5
  ret float %12
}

define dso_local float @__powisf2(float noundef %0, i32 noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4

4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11

6:
  %7 = phi float [ 1.000000e+00, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv float 1.000000e+00, %7
  %10 = select i1 %8, float %9, float %7
  ret float %10

11:
  %12 = phi i32 [ %19, %11 ], [ %5, %4 ]
  %13 = phi float [ %18, %11 ], [ 1.000000e+00, %4 ]
  %14 = phi float [ %20, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul float %14, %13
  %18 = select i1 %16, float %13, float %17
  %19 = lshr i32 %12, 1
  %20 = fmul float %14, %14
  %21 = icmp ult i32 %12, 2
  br i1 %21, label %6, label %11, !llvm.loop !4
}

define dso_local double @__tile_round_double(i64 noundef %0, i32 noundef %1, i1 noundef zeroext %2, i8 noundef zeroext %3) local_unnamed_addr #0 {
  %5 = select i1 %2, i64 -9223372036854775808, i64 0
  %6 = or disjoint i64 %5, 9218868437227405312
  switch i8 %3, label %11 [
    i8 0, label %46
    i8 3, label %7
    i8 2, label %13
  ]

7:
  %8 = lshr i64 %0, 11
  %9 = or i64 %8, %6
  %10 = or i64 %9, 2251799813685248
  br label %46

11:
  %12 = icmp sgt i32 %1, 1023
  br i1 %12, label %13, label %14

13:
  br label %46

14:
  %15 = add nsw i32 %1, 1022
  %16 = icmp slt i32 %1, -1022
  br i1 %16, label %17, label %32

17:
  %18 = icmp ult i32 %1, -1085
  br i1 %18, label %19, label %22

19:
  %20 = icmp ne i64 %0, 0
  %21 = zext i1 %20 to i64
  br label %32

22:
  %23 = sub nuw nsw i32 -1022, %1
  %24 = zext nneg i32 %23 to i64
  %25 = lshr i64 %0, %24
  %26 = shl nsw i64 -1, %24
  %27 = xor i64 %26, -1
  %28 = and i64 %27, %0
  %29 = icmp ne i64 %28, 0
  %30 = zext i1 %29 to i64
  %31 = or i64 %25, %30
  br label %32

32:
  %33 = phi i64 [ %0, %14 ], [ %21, %19 ], [ %31, %22 ]
  %34 = phi i32 [ %15, %14 ], [ 0, %19 ], [ 0, %22 ]
  %35 = lshr i64 %33, 11
  %36 = shl i64 %33, 53
  %37 = zext nneg i32 %34 to i64
  %38 = shl nuw nsw i64 %37, 52
  %39 = and i64 %35, 1
  %40 = or disjoint i64 %39, %36
  %41 = icmp ugt i64 %40, -9223372036854775808
  %42 = zext i1 %41 to i64
  %43 = or disjoint i64 %35, %5
  %44 = add nuw i64 %43, %38
  %45 = add nuw i64 %44, %42
  br label %46

46:
  %47 = phi i64 [ %10, %7 ], [ %6, %13 ], [ %45, %32 ], [ %5, %4 ]
  %48 = bitcast i64 %47 to double
  ret double %48
}

define dso_local double @__tile_add_double(double noundef %0, double noundef %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 63
  %5 = trunc nuw nsw i64 %4 to i8
  %6 = lshr i64 %3, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = shl i64 %3, 11
  %10 = and i64 %9, 9223372036854773760
  switch i32 %8, label %21 [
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
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = shl i64 %10, %17
  %20 = sub nuw nsw i32 -1022, %18
  br label %24

21:
  %22 = or i64 %9, -9223372036854775808
  %23 = add nsw i32 %8, -1023
  br label %24

24:
  %25 = phi i8 [ %13, %11 ], [ 1, %21 ], [ 1, %16 ], [ 0, %14 ]
  %26 = phi i32 [ 0, %11 ], [ %23, %21 ], [ %20, %16 ], [ 0, %14 ]
  %27 = phi i64 [ %10, %11 ], [ %22, %21 ], [ %19, %16 ], [ 0, %14 ]
  %28 = bitcast double %1 to i64
  %29 = lshr i64 %28, 63
  %30 = trunc nuw nsw i64 %29 to i8
  %31 = lshr i64 %28, 52
  %32 = trunc nuw nsw i64 %31 to i32
  %33 = and i32 %32, 2047
  %34 = shl i64 %28, 11
  %35 = and i64 %34, 9223372036854773760
  switch i32 %33, label %46 [
    i32 2047, label %36
    i32 0, label %39
  ]

36:
  %37 = icmp eq i64 %35, 0
  %38 = select i1 %37, i8 2, i8 3
  br label %49

39:
  %40 = icmp eq i64 %35, 0
  br i1 %40, label %49, label %41

41:
  %42 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %35, i1 true)
  %43 = trunc nuw nsw i64 %42 to i32
  %44 = shl i64 %35, %42
  %45 = sub nuw nsw i32 -1022, %43
  br label %49

46:
  %47 = or i64 %34, -9223372036854775808
  %48 = add nsw i32 %33, -1023
  br label %49

49:
  %50 = phi i8 [ %38, %36 ], [ 1, %46 ], [ 1, %41 ], [ 0, %39 ]
  %51 = phi i32 [ 0, %36 ], [ %48, %46 ], [ %45, %41 ], [ 0, %39 ]
  %52 = phi i64 [ %35, %36 ], [ %47, %46 ], [ %44, %41 ], [ 0, %39 ]
  %53 = icmp eq i8 %25, 3
  %54 = icmp eq i8 %50, 3
  %55 = or i1 %53, %54
  br i1 %55, label %56, label %61

56:
  br i1 %53, label %57, label %59

57:
  %58 = trunc nuw i64 %4 to i1
  br label %135

59:
  %60 = trunc nuw i64 %29 to i1
  br label %135

61:
  %62 = icmp ne i8 %25, 1
  %63 = icmp ne i8 %50, 1
  %64 = or i1 %62, %63
  br i1 %64, label %65, label %67

65:
  %66 = icmp ult i8 %25, %50
  br i1 %66, label %74, label %76

67:
  %68 = icmp eq i32 %26, %51
  %69 = trunc nuw i64 %4 to i1
  br i1 %68, label %72, label %70

70:
  %71 = icmp slt i32 %26, %51
  br i1 %71, label %74, label %87

72:
  %73 = icmp ult i64 %27, %52
  br i1 %73, label %74, label %87

74:
  %75 = trunc nuw i64 %29 to i1
  br label %87

76:
  %77 = icmp eq i8 %25, 0
  br i1 %77, label %78, label %82

78:
  %79 = trunc nuw i64 %4 to i1
  %80 = trunc nuw i64 %29 to i1
  %81 = select i1 %79, i1 %80, i1 false
  br label %135

82:
  %83 = icmp eq i8 %50, 2
  %84 = trunc nuw i64 %4 to i1
  br i1 %83, label %85, label %87

85:
  %86 = icmp eq i8 %5, %30
  br i1 %86, label %87, label %135

87:
  %88 = phi i8 [ 2, %85 ], [ %50, %82 ], [ 2, %70 ], [ 2, %72 ], [ %25, %74 ]
  %89 = phi i32 [ %51, %85 ], [ %51, %82 ], [ %51, %70 ], [ %26, %72 ], [ %26, %74 ]
  %90 = phi i64 [ %52, %85 ], [ %52, %82 ], [ %52, %70 ], [ %52, %72 ], [ %27, %74 ]
  %91 = phi i8 [ %25, %85 ], [ %25, %82 ], [ 1, %70 ], [ 1, %72 ], [ %50, %74 ]
  %92 = phi i1 [ %84, %85 ], [ %84, %82 ], [ %69, %70 ], [ %69, %72 ], [ %75, %74 ]
  %93 = phi i32 [ %26, %85 ], [ %26, %82 ], [ %26, %70 ], [ %26, %72 ], [ %51, %74 ]
  %94 = phi i64 [ %27, %85 ], [ %27, %82 ], [ %27, %70 ], [ %27, %72 ], [ %52, %74 ]
  %95 = icmp eq i8 %91, 2
  %96 = icmp eq i8 %88, 0
  %97 = or i1 %96, %95
  br i1 %97, label %135, label %98

98:
  %99 = sub nsw i32 %93, %89
  %100 = icmp ugt i32 %99, 63
  br i1 %100, label %101, label %104

101:
  %102 = icmp ne i64 %90, 0
  %103 = zext i1 %102 to i64
  br label %113

104:
  %105 = zext nneg i32 %99 to i64
  %106 = lshr i64 %90, %105
  %107 = shl nsw i64 -1, %105
  %108 = xor i64 %107, -1
  %109 = and i64 %90, %108
  %110 = icmp ne i64 %109, 0
  %111 = zext i1 %110 to i64
  %112 = or i64 %106, %111
  br label %113

113:
  %114 = phi i64 [ %103, %101 ], [ %112, %104 ]
  %115 = icmp eq i8 %5, %30
  br i1 %115, label %126, label %116

116:
  %117 = icmp ne i64 %94, %114
  %118 = select i1 %92, i1 %117, i1 false
  %119 = icmp eq i64 %94, %114
  br i1 %119, label %135, label %120

120:
  %121 = sub i64 %94, %114
  %122 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %121, i1 true)
  %123 = trunc nuw nsw i64 %122 to i32
  %124 = shl i64 %121, %122
  %125 = sub nsw i32 %93, %123
  br label %135

126:
  %127 = add i64 %114, %94
  %128 = icmp ult i64 %127, %114
  br i1 %128, label %129, label %135

129:
  %130 = lshr i64 %127, 1
  %131 = and i64 %127, 1
  %132 = or i64 %131, %130
  %133 = or disjoint i64 %132, -9223372036854775808
  %134 = add nsw i32 %93, 1
  br label %135

135:
  %136 = phi i8 [ 3, %57 ], [ %50, %59 ], [ 0, %78 ], [ 3, %85 ], [ 1, %120 ], [ %91, %87 ], [ 0, %116 ], [ 1, %129 ], [ 1, %126 ]
  %137 = phi i1 [ %58, %57 ], [ %60, %59 ], [ %81, %78 ], [ false, %85 ], [ %118, %120 ], [ %92, %87 ], [ %118, %116 ], [ %92, %129 ], [ %92, %126 ]
  %138 = phi i32 [ %26, %57 ], [ %51, %59 ], [ 0, %78 ], [ 0, %85 ], [ %125, %120 ], [ %93, %87 ], [ 0, %116 ], [ %134, %129 ], [ %93, %126 ]
  %139 = phi i64 [ %27, %57 ], [ %52, %59 ], [ 0, %78 ], [ 0, %85 ], [ %124, %120 ], [ %94, %87 ], [ 0, %116 ], [ %133, %129 ], [ %127, %126 ]
  %140 = tail call double @__tile_round_double(i64 noundef %139, i32 noundef %138, i1 noundef zeroext %137, i8 noundef zeroext %136) #5
  ret double %140
}

define dso_local double @__tile_multiply_double(double noundef %0, double noundef %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 63
  %5 = trunc nuw nsw i64 %4 to i8
  %6 = lshr i64 %3, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = shl i64 %3, 11
  %10 = and i64 %9, 9223372036854773760
  switch i32 %8, label %21 [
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
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = shl i64 %10, %17
  %20 = sub nuw nsw i32 -1022, %18
  br label %24

21:
  %22 = or i64 %9, -9223372036854775808
  %23 = add nsw i32 %8, -1023
  br label %24

24:
  %25 = phi i8 [ %13, %11 ], [ 1, %21 ], [ 1, %16 ], [ 0, %14 ]
  %26 = phi i32 [ 0, %11 ], [ %23, %21 ], [ %20, %16 ], [ 0, %14 ]
  %27 = phi i64 [ %10, %11 ], [ %22, %21 ], [ %19, %16 ], [ 0, %14 ]
  %28 = bitcast double %1 to i64
  %29 = lshr i64 %28, 63
  %30 = trunc nuw nsw i64 %29 to i8
  %31 = lshr i64 %28, 52
  %32 = trunc nuw nsw i64 %31 to i32
  %33 = and i32 %32, 2047
  %34 = shl i64 %28, 11
  %35 = and i64 %34, 9223372036854773760
  switch i32 %33, label %46 [
    i32 2047, label %36
    i32 0, label %39
  ]

36:
  %37 = icmp eq i64 %35, 0
  %38 = select i1 %37, i8 2, i8 3
  br label %49

39:
  %40 = icmp eq i64 %35, 0
  br i1 %40, label %49, label %41

41:
  %42 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %35, i1 true)
  %43 = trunc nuw nsw i64 %42 to i32
  %44 = shl i64 %35, %42
  %45 = sub nuw nsw i32 -1022, %43
  br label %49

46:
  %47 = or i64 %34, -9223372036854775808
  %48 = add nsw i32 %33, -1023
  br label %49

49:
  %50 = phi i8 [ %38, %36 ], [ 1, %46 ], [ 1, %41 ], [ 0, %39 ]
  %51 = phi i32 [ 0, %36 ], [ %48, %46 ], [ %45, %41 ], [ 0, %39 ]
  %52 = phi i64 [ %35, %36 ], [ %47, %46 ], [ %44, %41 ], [ 0, %39 ]
  %53 = icmp ne i8 %5, %30
  %54 = icmp eq i8 %25, 3
  %55 = icmp eq i8 %50, 3
  %56 = or i1 %54, %55
  br i1 %56, label %57, label %62

57:
  br i1 %54, label %58, label %60

58:
  %59 = trunc nuw i64 %4 to i1
  br label %109

60:
  %61 = trunc nuw i64 %29 to i1
  br label %109

62:
  %63 = icmp eq i8 %25, 2
  %64 = icmp eq i8 %50, 2
  %65 = or i1 %63, %64
  br i1 %65, label %66, label %72

66:
  %67 = icmp ne i8 %25, 0
  %68 = icmp ne i8 %50, 0
  %69 = and i1 %67, %68
  %70 = select i1 %69, i8 2, i8 3
  %71 = select i1 %69, i1 %53, i1 false
  br label %109

72:
  %73 = icmp eq i8 %25, 0
  %74 = icmp eq i8 %50, 0
  %75 = or i1 %73, %74
  br i1 %75, label %109, label %76

76:
  %77 = and i64 %27, 4294967295
  %78 = and i64 %52, 4294967295
  %79 = mul nuw i64 %78, %77
  %80 = lshr i64 %27, 32
  %81 = mul nuw i64 %78, %80
  %82 = lshr i64 %79, 32
  %83 = add nuw i64 %82, %81
  %84 = lshr i64 %52, 32
  %85 = mul nuw i64 %84, %77
  %86 = and i64 %83, 4294967295
  %87 = add nuw i64 %86, %85
  %88 = mul nuw i64 %84, %80
  %89 = lshr i64 %83, 32
  %90 = add nuw i64 %89, %88
  %91 = lshr i64 %87, 32
  %92 = add nuw i64 %90, %91
  %93 = shl i64 %87, 32
  %94 = and i64 %79, 4294967295
  %95 = or disjoint i64 %93, %94
  %96 = add nsw i32 %51, %26
  %97 = add nsw i32 %96, 1
  %98 = icmp sgt i64 %92, -1
  br i1 %98, label %99, label %102

99:
  %100 = tail call i64 @llvm.fshl.i64(i64 %92, i64 %93, i64 1)
  %101 = shl i64 %95, 1
  br label %102

102:
  %103 = phi i64 [ %100, %99 ], [ %92, %76 ]
  %104 = phi i64 [ %101, %99 ], [ %95, %76 ]
  %105 = phi i32 [ %96, %99 ], [ %97, %76 ]
  %106 = icmp ne i64 %104, 0
  %107 = zext i1 %106 to i64
  %108 = or i64 %103, %107
  br label %109

109:
  %110 = phi i8 [ 3, %58 ], [ %50, %60 ], [ 1, %102 ], [ %70, %66 ], [ 0, %72 ]
  %111 = phi i1 [ %59, %58 ], [ %61, %60 ], [ %53, %102 ], [ %71, %66 ], [ %53, %72 ]
  %112 = phi i32 [ %26, %58 ], [ %51, %60 ], [ %105, %102 ], [ 0, %66 ], [ 0, %72 ]
  %113 = phi i64 [ %27, %58 ], [ %52, %60 ], [ %108, %102 ], [ 0, %66 ], [ 0, %72 ]
  %114 = tail call double @__tile_round_double(i64 noundef %113, i32 noundef %112, i1 noundef zeroext %111, i8 noundef zeroext %110) #5
  ret double %114
}

define dso_local double @__tile_divide_double(double noundef %0, double noundef %1) local_unnamed_addr #2 {
  %3 = bitcast double %0 to i64
  %4 = lshr i64 %3, 63
  %5 = trunc nuw nsw i64 %4 to i8
  %6 = lshr i64 %3, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  %9 = shl i64 %3, 11
  %10 = and i64 %9, 9223372036854773760
  switch i32 %8, label %21 [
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
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = shl i64 %10, %17
  %20 = sub nuw nsw i32 -1022, %18
  br label %24

21:
  %22 = or i64 %9, -9223372036854775808
  %23 = add nsw i32 %8, -1023
  br label %24

24:
  %25 = phi i8 [ %13, %11 ], [ 1, %21 ], [ 1, %16 ], [ 0, %14 ]
  %26 = phi i32 [ 0, %11 ], [ %23, %21 ], [ %20, %16 ], [ 0, %14 ]
  %27 = phi i64 [ %10, %11 ], [ %22, %21 ], [ %19, %16 ], [ 0, %14 ]
  %28 = bitcast double %1 to i64
  %29 = lshr i64 %28, 63
  %30 = trunc nuw nsw i64 %29 to i8
  %31 = lshr i64 %28, 52
  %32 = trunc nuw nsw i64 %31 to i32
  %33 = and i32 %32, 2047
  %34 = shl i64 %28, 11
  %35 = and i64 %34, 9223372036854773760
  switch i32 %33, label %46 [
    i32 2047, label %36
    i32 0, label %39
  ]

36:
  %37 = icmp eq i64 %35, 0
  %38 = select i1 %37, i8 2, i8 3
  br label %49

39:
  %40 = icmp eq i64 %35, 0
  br i1 %40, label %49, label %41

41:
  %42 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %35, i1 true)
  %43 = trunc nuw nsw i64 %42 to i32
  %44 = shl i64 %35, %42
  %45 = sub nuw nsw i32 -1022, %43
  br label %49

46:
  %47 = or i64 %34, -9223372036854775808
  %48 = add nsw i32 %33, -1023
  br label %49

49:
  %50 = phi i8 [ %38, %36 ], [ 1, %46 ], [ 1, %41 ], [ 0, %39 ]
  %51 = phi i32 [ 0, %36 ], [ %48, %46 ], [ %45, %41 ], [ 0, %39 ]
  %52 = phi i64 [ %35, %36 ], [ %47, %46 ], [ %44, %41 ], [ 0, %39 ]
  %53 = icmp ne i8 %5, %30
  %54 = icmp eq i8 %25, 3
  %55 = icmp eq i8 %50, 3
  %56 = or i1 %54, %55
  br i1 %56, label %57, label %62

57:
  br i1 %54, label %58, label %60

58:
  %59 = trunc nuw i64 %4 to i1
  br label %103

60:
  %61 = trunc nuw i64 %29 to i1
  br label %103

62:
  %63 = icmp eq i8 %25, %50
  %64 = icmp ne i8 %25, 1
  %65 = and i1 %64, %63
  br i1 %65, label %103, label %66

66:
  %67 = icmp eq i8 %25, 2
  %68 = icmp eq i8 %50, 0
  %69 = or i1 %67, %68
  br i1 %69, label %103, label %70

70:
  %71 = icmp eq i8 %25, 0
  %72 = icmp eq i8 %50, 2
  %73 = or i1 %71, %72
  br i1 %73, label %103, label %74

74:
  %75 = icmp ult i64 %27, %52
  %76 = sub nsw i32 %26, %51
  %77 = zext i1 %75 to i64
  %78 = shl i64 %27, %77
  br label %87

79:
  %80 = sext i1 %75 to i32
  %81 = add nsw i32 %76, %80
  %82 = shl i64 %98, 9
  %83 = icmp ne i64 %100, 0
  %84 = or i1 %99, %83
  %85 = zext i1 %84 to i64
  %86 = or disjoint i64 %82, %85
  br label %103

87:
  %88 = phi i32 [ 0, %74 ], [ %101, %87 ]
  %89 = phi i64 [ 0, %74 ], [ %98, %87 ]
  %90 = phi i64 [ %78, %74 ], [ %100, %87 ]
  %91 = phi i1 [ %75, %74 ], [ %99, %87 ]
  %92 = icmp uge i64 %90, %52
  %93 = select i1 %91, i1 true, i1 %92
  %94 = select i1 %93, i64 %52, i64 0
  %95 = sub i64 %90, %94
  %96 = shl i64 %89, 1
  %97 = zext i1 %93 to i64
  %98 = or disjoint i64 %96, %97
  %99 = icmp slt i64 %95, 0
  %100 = shl i64 %95, 1
  %101 = add nuw nsw i32 %88, 1
  %102 = icmp eq i32 %101, 55
  br i1 %102, label %79, label %87, !llvm.loop !1

103:
  %104 = phi i8 [ 3, %58 ], [ %50, %60 ], [ 1, %79 ], [ 3, %62 ], [ 2, %66 ], [ 0, %70 ]
  %105 = phi i1 [ %59, %58 ], [ %61, %60 ], [ %53, %79 ], [ false, %62 ], [ %53, %66 ], [ %53, %70 ]
  %106 = phi i32 [ %26, %58 ], [ %51, %60 ], [ %81, %79 ], [ 0, %62 ], [ 0, %66 ], [ 0, %70 ]
  %107 = phi i64 [ %27, %58 ], [ %52, %60 ], [ %86, %79 ], [ 0, %62 ], [ 0, %66 ], [ 0, %70 ]
  %108 = tail call double @__tile_round_double(i64 noundef %107, i32 noundef %106, i1 noundef zeroext %105, i8 noundef zeroext %104) #5
  ret double %108
}

define dso_local noundef double @__negdf2(double noundef %0) local_unnamed_addr #1 {
  %2 = fneg double %0
  ret double %2
}

define dso_local i64 @__fixdfdi(double noundef %0) local_unnamed_addr #1 {
  %2 = bitcast double %0 to i64
  %3 = icmp slt i64 %2, 0
  %4 = lshr i64 %2, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  switch i32 %6, label %10 [
    i32 2047, label %7
    i32 0, label %28
  ]

7:
  %8 = and i64 %2, 4503599627370495
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %21, label %28

10:
  %11 = shl i64 %2, 11
  %12 = or i64 %11, -9223372036854775808
  %13 = icmp ult i32 %6, 1023
  br i1 %13, label %28, label %14

14:
  %15 = add nsw i32 %6, -1087
  %16 = icmp ult i32 %15, -64
  br i1 %16, label %21, label %17

17:
  %18 = sub nsw i32 1086, %6
  %19 = zext nneg i32 %18 to i64
  %20 = lshr i64 %12, %19
  br label %21

21:
  %22 = phi i64 [ %20, %17 ], [ -1, %14 ], [ -1, %7 ]
  br i1 %3, label %23, label %26

23:
  %24 = tail call i64 @llvm.umin.i64(i64 %22, i64 -9223372036854775808)
  %25 = sub i64 0, %24
  br label %28

26:
  %27 = tail call i64 @llvm.umin.i64(i64 %22, i64 9223372036854775807)
  br label %28

28:
  %29 = phi i64 [ 0, %10 ], [ %25, %23 ], [ %27, %26 ], [ 0, %7 ], [ 0, %1 ]
  ret i64 %29
}

define dso_local i64 @__fixunsdfdi(double noundef %0) local_unnamed_addr #1 {
  %2 = bitcast double %0 to i64
  %3 = icmp slt i64 %2, 0
  %4 = lshr i64 %2, 52
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = and i32 %5, 2047
  switch i32 %6, label %10 [
    i32 2047, label %7
    i32 0, label %24
  ]

7:
  %8 = and i64 %2, 4503599627370495
  %9 = icmp eq i64 %8, 0
  br i1 %9, label %21, label %24

10:
  %11 = shl i64 %2, 11
  %12 = or i64 %11, -9223372036854775808
  %13 = icmp ult i32 %6, 1023
  br i1 %13, label %24, label %14

14:
  %15 = add nsw i32 %6, -1087
  %16 = icmp ult i32 %15, -64
  br i1 %16, label %21, label %17

17:
  %18 = sub nsw i32 1086, %6
  %19 = zext nneg i32 %18 to i64
  %20 = lshr i64 %12, %19
  br label %21

21:
  %22 = phi i64 [ %20, %17 ], [ -1, %14 ], [ -1, %7 ]
  %23 = select i1 %3, i64 0, i64 %22
  br label %24

24:
  %25 = phi i64 [ 0, %10 ], [ %23, %21 ], [ 0, %7 ], [ 0, %1 ]
  ret i64 %25
}

define dso_local double @__floatdidf(i64 noundef %0) local_unnamed_addr #1 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %10, label %3

3:
  %4 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %5 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = shl i64 %4, %5
  %8 = xor i32 %6, 63
  %9 = icmp slt i64 %0, 0
  br label %10

10:
  %11 = phi i8 [ 1, %3 ], [ 0, %1 ]
  %12 = phi i1 [ %9, %3 ], [ false, %1 ]
  %13 = phi i32 [ %8, %3 ], [ 0, %1 ]
  %14 = phi i64 [ %7, %3 ], [ 0, %1 ]
  %15 = tail call double @__tile_round_double(i64 noundef %14, i32 noundef %13, i1 noundef zeroext %12, i8 noundef zeroext %11) #5
  ret double %15
}

define dso_local double @__floatundidf(i64 noundef %0) local_unnamed_addr #1 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %8, label %3

3:
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = shl i64 %0, %4
  %7 = xor i32 %5, 63
  br label %8

8:
  %9 = phi i8 [ 1, %3 ], [ 0, %1 ]
  %10 = phi i32 [ %7, %3 ], [ 0, %1 ]
  %11 = phi i64 [ %6, %3 ], [ 0, %1 ]
  %12 = tail call double @__tile_round_double(i64 noundef %11, i32 noundef %10, i1 noundef zeroext false, i8 noundef zeroext %9) #5
  ret double %12
}

define dso_local double @__powidf2(double noundef %0, i32 noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %6, label %4

4:
  %5 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  br label %11

6:
  %7 = phi double [ 1.000000e+00, %2 ], [ %18, %11 ]
  %8 = icmp slt i32 %1, 0
  %9 = fdiv double 1.000000e+00, %7
  %10 = select i1 %8, double %9, double %7
  ret double %10

11:
  %12 = phi i32 [ %19, %11 ], [ %5, %4 ]
  %13 = phi double [ %18, %11 ], [ 1.000000e+00, %4 ]
  %14 = phi double [ %20, %11 ], [ %0, %4 ]
  %15 = and i32 %12, 1
  %16 = icmp eq i32 %15, 0
  %17 = fmul double %14, %13
  %18 = select i1 %16, double %13, double %17
  %19 = lshr i32 %12, 1
  %20 = fmul double %14, %14
  %21 = icmp ult i32 %12, 2
  br i1 %21, label %6, label %11, !llvm.loop !5
}

define dso_local double @__tile_extend(float noundef %0) local_unnamed_addr #1 {
  %2 = bitcast float %0 to i32
  %3 = zext i32 %2 to i64
  %4 = lshr i32 %2, 23
  %5 = shl i64 %3, 40
  %6 = and i64 %5, 9223370937343148032
  %7 = trunc i32 %4 to i8
  switch i8 %7, label %18 [
    i8 -1, label %8
    i8 0, label %11
  ]

8:
  %9 = icmp eq i64 %6, 0
  %10 = select i1 %9, i8 2, i8 3
  br label %22

11:
  %12 = icmp eq i64 %6, 0
  br i1 %12, label %22, label %13

13:
  %14 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %6, i1 true)
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = shl i64 %6, %14
  %17 = sub nuw nsw i32 -126, %15
  br label %22

18:
  %19 = and i32 %4, 255
  %20 = or i64 %5, -9223372036854775808
  %21 = add nsw i32 %19, -127
  br label %22

22:
  %23 = phi i8 [ %10, %8 ], [ 1, %18 ], [ 1, %13 ], [ 0, %11 ]
  %24 = phi i32 [ 0, %8 ], [ %21, %18 ], [ %17, %13 ], [ 0, %11 ]
  %25 = phi i64 [ %6, %8 ], [ %20, %18 ], [ %16, %13 ], [ 0, %11 ]
  %26 = icmp slt i32 %2, 0
  %27 = tail call double @__tile_round_double(i64 noundef %25, i32 noundef %24, i1 noundef zeroext %26, i8 noundef zeroext %23) #5
  ret double %27
}

define dso_local float @__tile_truncate(double noundef %0) local_unnamed_addr #1 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = shl i64 %2, 11
  %7 = and i64 %6, 9223372036854773760
  switch i32 %5, label %18 [
    i32 2047, label %8
    i32 0, label %11
  ]

8:
  %9 = icmp eq i64 %7, 0
  %10 = select i1 %9, i8 2, i8 3
  br label %21

11:
  %12 = icmp eq i64 %7, 0
  br i1 %12, label %21, label %13

13:
  %14 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %7, i1 true)
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = shl i64 %7, %14
  %17 = sub nuw nsw i32 -1022, %15
  br label %21

18:
  %19 = or i64 %6, -9223372036854775808
  %20 = add nsw i32 %5, -1023
  br label %21

21:
  %22 = phi i8 [ %10, %8 ], [ 1, %18 ], [ 1, %13 ], [ 0, %11 ]
  %23 = phi i32 [ 0, %8 ], [ %20, %18 ], [ %17, %13 ], [ 0, %11 ]
  %24 = phi i64 [ %7, %8 ], [ %19, %18 ], [ %16, %13 ], [ 0, %11 ]
  %25 = icmp slt i64 %2, 0
  %26 = tail call float @__tile_round_float(i64 noundef %24, i32 noundef %23, i1 noundef zeroext %25, i8 noundef zeroext %22) #5
  ret float %26
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #3

declare i64 @llvm.fshl.i64(i64, i64, i64) #4

declare i64 @llvm.umin.i64(i64, i64) #4

declare i32 @llvm.abs.i32(i32, i1 immarg) #4

declare i64 @llvm.abs.i64(i64, i1 immarg) #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree norecurse nosync nounwind memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = distinct !{!5, !2, !3}
