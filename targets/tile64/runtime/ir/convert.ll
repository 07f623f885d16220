; Generated from c/convert.c by ../regenerate. Do not edit.
source_filename = "c/convert.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

define dso_local i32 @strtol(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 2147483647, i1 noundef zeroext true) #7
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define internal fastcc i64 @parse(ptr noundef %0, ptr noundef writeonly %1, i32 noundef %2, i64 noundef %3, i1 noundef zeroext %4) unnamed_addr #1 {
  br label %6

6:
  %7 = phi ptr [ %0, %5 ], [ %10, %9 ]
  %8 = load i8, ptr %7, align 1
  switch i8 %8, label %11 [
    i8 32, label %9
    i8 13, label %9
    i8 12, label %9
    i8 11, label %9
    i8 10, label %9
    i8 9, label %9
  ]

9:
  %10 = getelementptr inbounds i8, ptr %7, i32 1
  br label %6, !llvm.loop !1

11:
  %12 = icmp eq i8 %8, 45
  %13 = icmp eq i8 %8, 43
  %14 = or i1 %12, %13
  %15 = zext i1 %14 to i32
  %16 = getelementptr inbounds i8, ptr %7, i32 %15
  %17 = and i32 %2, -17
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %41

19:
  %20 = load i8, ptr %16, align 1
  %21 = icmp eq i8 %20, 48
  br i1 %21, label %22, label %37

22:
  %23 = getelementptr inbounds i8, ptr %16, i32 1
  %24 = load i8, ptr %23, align 1
  %25 = and i8 %24, -33
  %26 = icmp eq i8 %25, 88
  br i1 %26, label %27, label %37

27:
  %28 = getelementptr inbounds i8, ptr %16, i32 2
  %29 = load i8, ptr %28, align 1
  %30 = sext i8 %29 to i32
  %31 = add nsw i32 %30, -48
  %32 = icmp ult i32 %31, 10
  br i1 %32, label %41, label %33

33:
  %34 = or i32 %30, 32
  %35 = add nsw i32 %34, -97
  %36 = icmp ult i32 %35, 6
  br i1 %36, label %41, label %37

37:
  %38 = phi i32 [ 8, %33 ], [ 8, %22 ], [ 10, %19 ]
  %39 = icmp eq i32 %2, 0
  %40 = select i1 %39, i32 %38, i32 %2
  br label %41

41:
  %42 = phi ptr [ %16, %11 ], [ %28, %27 ], [ %28, %33 ], [ %16, %37 ]
  %43 = phi i32 [ %2, %11 ], [ 16, %27 ], [ 16, %33 ], [ %40, %37 ]
  %44 = zext i32 %43 to i64
  br label %45

45:
  %46 = phi ptr [ %42, %41 ], [ %74, %63 ]
  %47 = phi ptr [ %0, %41 ], [ %74, %63 ]
  %48 = phi i1 [ false, %41 ], [ %73, %63 ]
  %49 = phi i64 [ 0, %41 ], [ %71, %63 ]
  %50 = load i8, ptr %46, align 1
  %51 = sext i8 %50 to i32
  %52 = add nsw i32 %51, -48
  %53 = icmp ult i32 %52, 10
  br i1 %53, label %54, label %56

54:
  %55 = icmp ult i32 %52, %43
  br i1 %55, label %63, label %75

56:
  %57 = or i32 %51, 32
  %58 = add nsw i32 %57, -97
  %59 = icmp ult i32 %58, 26
  %60 = add nsw i32 %57, -87
  %61 = icmp ult i32 %60, %43
  %62 = select i1 %59, i1 %61, i1 false
  br i1 %62, label %63, label %75

63:
  %64 = phi i32 [ %52, %54 ], [ %60, %56 ]
  %65 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %49, i64 %44)
  %66 = extractvalue { i64, i1 } %65, 1
  %67 = extractvalue { i64, i1 } %65, 0
  %68 = zext i32 %64 to i64
  %69 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %67, i64 %68)
  %70 = extractvalue { i64, i1 } %69, 1
  %71 = extractvalue { i64, i1 } %69, 0
  %72 = or i1 %66, %70
  %73 = or i1 %48, %72
  %74 = getelementptr inbounds i8, ptr %46, i32 1
  br label %45, !llvm.loop !4

75:
  %76 = icmp eq ptr %1, null
  br i1 %76, label %78, label %77

77:
  store ptr %47, ptr %1, align 4
  br label %78

78:
  %79 = and i1 %12, %4
  %80 = zext i1 %79 to i64
  %81 = add i64 %80, %3
  %82 = icmp ugt i64 %49, %81
  %83 = select i1 %48, i1 true, i1 %82
  %84 = sub i64 0, %49
  %85 = select i1 %12, i64 %84, i64 %49
  %86 = select i1 %83, i64 %81, i64 %85
  ret i64 %86
}

define dso_local i32 @strtoul(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 4294967295, i1 noundef zeroext false) #7
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define dso_local i64 @strtoll(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 9223372036854775807, i1 noundef zeroext true) #7
  ret i64 %4
}

define dso_local i64 @strtoull(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef -1, i1 noundef zeroext false) #7
  ret i64 %4
}

define dso_local i32 @atoi(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef null, i32 noundef 10, i64 noundef 2147483647, i1 noundef zeroext true) #7
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

define dso_local i32 @atol(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call fastcc i64 @parse(ptr noundef %0, ptr noundef null, i32 noundef 10, i64 noundef 2147483647, i1 noundef zeroext true) #7
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

define dso_local void @qsort(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr nocapture noundef readonly %3) local_unnamed_addr #3 {
  %5 = icmp ugt i32 %1, 1
  br i1 %5, label %6, label %19

6:
  %7 = lshr i32 %1, 1
  %8 = icmp eq i32 %2, 0
  %9 = getelementptr i8, ptr %0, i32 %2
  %10 = icmp ult i32 %2, 4
  %11 = and i32 %2, -4
  %12 = getelementptr i8, ptr %0, i32 %11
  %13 = and i32 %2, 3
  %14 = icmp eq i32 %11, %2
  %15 = icmp ult i32 %2, 4
  %16 = and i32 %2, -4
  %17 = and i32 %2, 3
  %18 = icmp eq i32 %16, %2
  br label %20

19:
  ret void

20:
  %21 = phi i32 [ %7, %6 ], [ %64, %134 ]
  %22 = phi i32 [ %1, %6 ], [ %63, %134 ]
  %23 = icmp eq i32 %21, 0
  br i1 %23, label %26, label %24

24:
  %25 = add nsw i32 %21, -1
  br label %62

26:
  %27 = add i32 %22, -1
  br i1 %8, label %62, label %28

28:
  %29 = mul i32 %27, %2
  %30 = getelementptr i8, ptr %0, i32 %29
  br i1 %10, label %48, label %31

31:
  %32 = mul i32 %22, %2
  %33 = getelementptr i8, ptr %0, i32 %32
  %34 = icmp ugt ptr %33, %0
  %35 = icmp ult ptr %30, %9
  %36 = and i1 %34, %35
  br i1 %36, label %48, label %37

37:
  %38 = getelementptr i8, ptr %30, i32 %11
  br label %39

39:
  %40 = phi i32 [ 0, %37 ], [ %45, %39 ]
  %41 = getelementptr i8, ptr %0, i32 %40
  %42 = getelementptr i8, ptr %30, i32 %40
  %43 = load <4 x i8>, ptr %41, align 1, !alias.scope !5, !noalias !8
  %44 = load <4 x i8>, ptr %42, align 1, !alias.scope !8
  store <4 x i8> %44, ptr %41, align 1, !alias.scope !5, !noalias !8
  store <4 x i8> %43, ptr %42, align 1, !alias.scope !8
  %45 = add nuw i32 %40, 4
  %46 = icmp eq i32 %45, %11
  br i1 %46, label %47, label %39, !llvm.loop !10

47:
  br i1 %14, label %62, label %48

48:
  %49 = phi ptr [ %0, %31 ], [ %0, %28 ], [ %12, %47 ]
  %50 = phi i32 [ %2, %31 ], [ %2, %28 ], [ %13, %47 ]
  %51 = phi ptr [ %30, %31 ], [ %30, %28 ], [ %38, %47 ]
  br label %52

52:
  %53 = phi ptr [ %59, %52 ], [ %49, %48 ]
  %54 = phi i32 [ %56, %52 ], [ %50, %48 ]
  %55 = phi ptr [ %60, %52 ], [ %51, %48 ]
  %56 = add i32 %54, -1
  %57 = load i8, ptr %53, align 1
  %58 = load i8, ptr %55, align 1
  %59 = getelementptr inbounds i8, ptr %53, i32 1
  store i8 %58, ptr %53, align 1
  %60 = getelementptr inbounds i8, ptr %55, i32 1
  store i8 %57, ptr %55, align 1
  %61 = icmp eq i32 %56, 0
  br i1 %61, label %62, label %52, !llvm.loop !13

62:
  %63 = phi i32 [ %22, %24 ], [ %27, %26 ], [ %27, %47 ], [ %27, %52 ]
  %64 = phi i32 [ %25, %24 ], [ 0, %26 ], [ 0, %47 ], [ 0, %52 ]
  %65 = shl i32 %64, 1
  %66 = or disjoint i32 %65, 1
  %67 = icmp ult i32 %66, %63
  br i1 %67, label %68, label %134

68:
  %69 = phi i32 [ %132, %130 ], [ %66, %62 ]
  %70 = phi i32 [ %131, %130 ], [ %65, %62 ]
  %71 = phi i32 [ %84, %130 ], [ %64, %62 ]
  %72 = add nuw i32 %70, 2
  %73 = icmp ult i32 %72, %63
  br i1 %73, label %74, label %81

74:
  %75 = mul i32 %69, %2
  %76 = getelementptr inbounds i8, ptr %0, i32 %75
  %77 = mul i32 %72, %2
  %78 = getelementptr inbounds i8, ptr %0, i32 %77
  %79 = tail call i32 %3(ptr noundef %76, ptr noundef %78) #8
  %80 = icmp slt i32 %79, 0
  br label %81

81:
  %82 = phi i1 [ false, %68 ], [ %80, %74 ]
  %83 = zext i1 %82 to i32
  %84 = add nuw i32 %69, %83
  %85 = mul i32 %71, %2
  %86 = getelementptr inbounds i8, ptr %0, i32 %85
  %87 = mul i32 %84, %2
  %88 = getelementptr inbounds i8, ptr %0, i32 %87
  %89 = tail call i32 %3(ptr noundef %86, ptr noundef %88) #8
  %90 = icmp sgt i32 %89, -1
  br i1 %90, label %134, label %91

91:
  br i1 %8, label %130, label %92

92:
  br i1 %15, label %116, label %93

93:
  %94 = add i32 %71, 1
  %95 = mul i32 %94, %2
  %96 = getelementptr i8, ptr %0, i32 %95
  %97 = add i32 %69, 1
  %98 = or disjoint i32 %97, %83
  %99 = mul i32 %98, %2
  %100 = getelementptr i8, ptr %0, i32 %99
  %101 = icmp ult ptr %86, %100
  %102 = icmp ult ptr %88, %96
  %103 = and i1 %101, %102
  br i1 %103, label %116, label %104

104:
  %105 = getelementptr i8, ptr %86, i32 %16
  %106 = getelementptr i8, ptr %88, i32 %16
  br label %107

107:
  %108 = phi i32 [ 0, %104 ], [ %113, %107 ]
  %109 = getelementptr i8, ptr %86, i32 %108
  %110 = getelementptr i8, ptr %88, i32 %108
  %111 = load <4 x i8>, ptr %109, align 1, !alias.scope !14, !noalias !17
  %112 = load <4 x i8>, ptr %110, align 1, !alias.scope !17
  store <4 x i8> %112, ptr %109, align 1, !alias.scope !14, !noalias !17
  store <4 x i8> %111, ptr %110, align 1, !alias.scope !17
  %113 = add nuw i32 %108, 4
  %114 = icmp eq i32 %113, %16
  br i1 %114, label %115, label %107, !llvm.loop !19

115:
  br i1 %18, label %130, label %116

116:
  %117 = phi ptr [ %86, %93 ], [ %86, %92 ], [ %105, %115 ]
  %118 = phi i32 [ %2, %93 ], [ %2, %92 ], [ %17, %115 ]
  %119 = phi ptr [ %88, %93 ], [ %88, %92 ], [ %106, %115 ]
  br label %120

120:
  %121 = phi ptr [ %127, %120 ], [ %117, %116 ]
  %122 = phi i32 [ %124, %120 ], [ %118, %116 ]
  %123 = phi ptr [ %128, %120 ], [ %119, %116 ]
  %124 = add i32 %122, -1
  %125 = load i8, ptr %121, align 1
  %126 = load i8, ptr %123, align 1
  %127 = getelementptr inbounds i8, ptr %121, i32 1
  store i8 %126, ptr %121, align 1
  %128 = getelementptr inbounds i8, ptr %123, i32 1
  store i8 %125, ptr %123, align 1
  %129 = icmp eq i32 %124, 0
  br i1 %129, label %130, label %120, !llvm.loop !20

130:
  %131 = shl i32 %84, 1
  %132 = or disjoint i32 %131, 1
  %133 = icmp ult i32 %132, %63
  br i1 %133, label %68, label %134, !llvm.loop !21

134:
  %135 = icmp ugt i32 %63, 1
  br i1 %135, label %20, label %19, !llvm.loop !22
}

define dso_local noundef i32 @abs(i32 noundef %0) local_unnamed_addr #4 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}

define dso_local noundef i32 @labs(i32 noundef %0) local_unnamed_addr #4 {
  %2 = tail call noundef i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}

define dso_local noundef range(i64 0, -9223372036854775807) i64 @llabs(i64 noundef %0) local_unnamed_addr #4 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #5

declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64) #5

declare i32 @llvm.abs.i32(i32, i1 immarg) #6

declare i64 @llvm.abs.i64(i64, i1 immarg) #6

attributes #0 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = !{!6}
!6 = distinct !{!6, !7}
!7 = distinct !{!7, !"LVerDomain"}
!8 = !{!9}
!9 = distinct !{!9, !7}
!10 = distinct !{!10, !2, !3, !11, !12}
!11 = !{!"llvm.loop.isvectorized", i32 1}
!12 = !{!"llvm.loop.unroll.runtime.disable"}
!13 = distinct !{!13, !2, !3, !11}
!14 = !{!15}
!15 = distinct !{!15, !16}
!16 = distinct !{!16, !"LVerDomain"}
!17 = !{!18}
!18 = distinct !{!18, !16}
!19 = distinct !{!19, !2, !3, !11, !12}
!20 = distinct !{!20, !2, !3, !11}
!21 = distinct !{!21, !2, !3}
!22 = distinct !{!22, !2, !3}
