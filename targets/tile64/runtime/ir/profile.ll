; Generated from c/profile.c by ../regenerate. Do not edit.
source_filename = "c/profile.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.anon = type <{ [8 x i8], i64, i32, i32, i32, i32, i32 }>

@__llvm_profile_raw_version = extern_weak dso_local constant i64, align 8
@__llvm_profile_filename = extern_weak dso_local constant [0 x i8], align 1
@__start___llvm_prf_data = extern_weak dso_local constant [0 x i8], align 1
@__stop___llvm_prf_data = extern_weak dso_local constant [0 x i8], align 1
@__start___llvm_prf_cnts = extern_weak dso_local constant [0 x i8], align 1
@__stop___llvm_prf_cnts = extern_weak dso_local constant [0 x i8], align 1
@__stop___llvm_prf_names = extern_weak dso_local constant [0 x i8], align 1
@__start___llvm_prf_names = extern_weak dso_local constant [0 x i8], align 1
@write_profile.BEFORE = internal constant [27 x i8] c"cannot write the profile '\00", align 1
@write_profile.AFTER = internal constant [40 x i8] c"'; tile-sim needs --dir for its folder\0A\00", align 1
@__llvm_profile_runtime = dso_local local_unnamed_addr global i32 0, align 4
@open_profile.NAME = internal constant [18 x i8] c"00000000.tileprof\00", align 1
@.str = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 101, ptr @write_profile, ptr null }]

define dso_local void @__llvm_profile_register_function(ptr nocapture noundef readnone %0) local_unnamed_addr #0 {
  ret void
}

define dso_local void @__llvm_profile_register_names_function(ptr nocapture noundef readnone %0, i64 noundef %1) local_unnamed_addr #0 {
  ret void
}

define internal void @write_profile() #1 {
  %1 = alloca %struct.anon, align 4
  %2 = alloca [4096 x i8], align 1
  %3 = icmp ne ptr @__llvm_profile_raw_version, null
  %4 = icmp ne ptr @__llvm_profile_filename, null
  %5 = and i1 %3, %4
  br i1 %5, label %6, label %145

6:
  call void @llvm.lifetime.start.p0(i64 36, ptr nonnull %1) #4
  store i8 116, ptr %1, align 4
  %7 = getelementptr inbounds i8, ptr %1, i32 1
  store i8 105, ptr %7, align 1
  %8 = getelementptr inbounds i8, ptr %1, i32 2
  store i8 108, ptr %8, align 2
  %9 = getelementptr inbounds i8, ptr %1, i32 3
  store i8 101, ptr %9, align 1
  %10 = getelementptr inbounds i8, ptr %1, i32 4
  store i8 112, ptr %10, align 4
  %11 = getelementptr inbounds i8, ptr %1, i32 5
  store i8 114, ptr %11, align 1
  %12 = getelementptr inbounds i8, ptr %1, i32 6
  store i8 111, ptr %12, align 2
  %13 = getelementptr inbounds i8, ptr %1, i32 7
  store i8 102, ptr %13, align 1
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load i64, ptr @__llvm_profile_raw_version, align 8
  store i64 %15, ptr %14, align 4
  %16 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 ptrtoint (ptr @__start___llvm_prf_data to i32), ptr %16, align 4
  %17 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 sub (i32 ptrtoint (ptr @__stop___llvm_prf_data to i32), i32 ptrtoint (ptr @__start___llvm_prf_data to i32)), ptr %17, align 4
  %18 = getelementptr inbounds i8, ptr %1, i32 24
  store i32 ptrtoint (ptr @__start___llvm_prf_cnts to i32), ptr %18, align 4
  %19 = getelementptr inbounds i8, ptr %1, i32 28
  store i32 sub (i32 ptrtoint (ptr @__stop___llvm_prf_cnts to i32), i32 ptrtoint (ptr @__start___llvm_prf_cnts to i32)), ptr %19, align 4
  %20 = getelementptr inbounds i8, ptr %1, i32 32
  store i32 sub (i32 ptrtoint (ptr @__stop___llvm_prf_names to i32), i32 ptrtoint (ptr @__start___llvm_prf_names to i32)), ptr %20, align 4
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %2) #4
  %21 = ptrtoint ptr %2 to i32
  br label %22

22:
  %23 = phi i32 [ 0, %6 ], [ %39, %36 ]
  %24 = phi ptr [ %2, %6 ], [ %37, %36 ]
  %25 = getelementptr inbounds [0 x i8], ptr @__llvm_profile_filename, i32 0, i32 %23
  %26 = load i8, ptr %25, align 1
  switch i8 %26, label %36 [
    i8 0, label %27
    i8 47, label %32
  ]

27:
  %28 = phi ptr [ %24, %22 ], [ %37, %36 ]
  %29 = call ptr @memcpy(ptr noundef %28, ptr noundef nonnull @open_profile.NAME, i32 noundef 18) #5
  %30 = call i32 @__tile_system_call(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 172) #5
  %31 = shl i32 %30, 10
  br label %41

32:
  %33 = getelementptr inbounds i8, ptr %2, i32 %23
  store i8 0, ptr %33, align 1
  %34 = getelementptr inbounds i8, ptr %33, i32 1
  %35 = call i32 @__tile_system_call(i32 noundef -100, i32 noundef %21, i32 noundef 511, i32 noundef 34) #5
  br label %36

36:
  %37 = phi ptr [ %34, %32 ], [ %24, %22 ]
  %38 = getelementptr inbounds i8, ptr %2, i32 %23
  store i8 %26, ptr %38, align 1
  %39 = add nuw nsw i32 %23, 1
  %40 = icmp eq i32 %39, 4078
  br i1 %40, label %27, label %22, !llvm.loop !1

41:
  %42 = phi i32 [ %31, %27 ], [ %46, %43 ]
  br label %48

43:
  %44 = call { i32, i32, i32, i32, i32 } asm sideeffect "swint1", "={r0},={r1},={r2},={r3},={r10},{r0},{r1},{r2},{r3},{r10},~{r4},~{r5},~{r6},~{r7},~{r8},~{r9},~{r11},~{r12},~{r13},~{r14},~{r15},~{r16},~{r17},~{r18},~{r19},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 -100, i32 %21, i32 193, i32 438, i32 56) #4, !srcloc !4
  %45 = extractvalue { i32, i32, i32, i32, i32 } %44, 0
  %46 = add i32 %42, 1
  %47 = icmp eq i32 %45, -17
  br i1 %47, label %41, label %59, !llvm.loop !5

48:
  %49 = phi i32 [ 0, %41 ], [ %57, %48 ]
  %50 = shl nuw nsw i32 %49, 2
  %51 = sub nuw nsw i32 28, %50
  %52 = lshr i32 %42, %51
  %53 = and i32 %52, 15
  %54 = getelementptr inbounds [17 x i8], ptr @.str, i32 0, i32 %53
  %55 = load i8, ptr %54, align 1
  %56 = getelementptr inbounds i8, ptr %28, i32 %49
  store i8 %55, ptr %56, align 1
  %57 = add nuw nsw i32 %49, 1
  %58 = icmp eq i32 %57, 8
  br i1 %58, label %43, label %48, !llvm.loop !6

59:
  %60 = icmp sgt i32 %45, -1
  br i1 %60, label %61, label %107

61:
  %62 = phi i32 [ %69, %68 ], [ 0, %59 ]
  %63 = getelementptr inbounds i8, ptr %1, i32 %62
  %64 = ptrtoint ptr %63 to i32
  %65 = sub nsw i32 36, %62
  %66 = call i32 @__tile_system_call(i32 noundef %45, i32 noundef %64, i32 noundef %65, i32 noundef 64) #5
  %67 = icmp sgt i32 %66, 0
  br i1 %67, label %68, label %107

68:
  %69 = add nuw nsw i32 %66, %62
  %70 = icmp eq i32 %69, 36
  br i1 %70, label %71, label %61, !llvm.loop !7

71:
  %72 = icmp eq ptr @__start___llvm_prf_data, @__stop___llvm_prf_data
  br i1 %72, label %82, label %73

73:
  %74 = phi ptr [ %80, %79 ], [ @__start___llvm_prf_data, %71 ]
  %75 = ptrtoint ptr %74 to i32
  %76 = sub i32 ptrtoint (ptr @__stop___llvm_prf_data to i32), %75
  %77 = call i32 @__tile_system_call(i32 noundef %45, i32 noundef %75, i32 noundef %76, i32 noundef 64) #5
  %78 = icmp sgt i32 %77, 0
  br i1 %78, label %79, label %107

79:
  %80 = getelementptr inbounds i8, ptr %74, i32 %77
  %81 = icmp eq ptr %80, @__stop___llvm_prf_data
  br i1 %81, label %82, label %73, !llvm.loop !7

82:
  %83 = icmp eq ptr @__start___llvm_prf_cnts, @__stop___llvm_prf_cnts
  br i1 %83, label %93, label %84

84:
  %85 = phi ptr [ %91, %90 ], [ @__start___llvm_prf_cnts, %82 ]
  %86 = ptrtoint ptr %85 to i32
  %87 = sub i32 ptrtoint (ptr @__stop___llvm_prf_cnts to i32), %86
  %88 = call i32 @__tile_system_call(i32 noundef %45, i32 noundef %86, i32 noundef %87, i32 noundef 64) #5
  %89 = icmp sgt i32 %88, 0
  br i1 %89, label %90, label %107

90:
  %91 = getelementptr inbounds i8, ptr %85, i32 %88
  %92 = icmp eq ptr %91, @__stop___llvm_prf_cnts
  br i1 %92, label %93, label %84, !llvm.loop !7

93:
  %94 = icmp eq ptr @__start___llvm_prf_names, @__stop___llvm_prf_names
  br i1 %94, label %104, label %95

95:
  %96 = phi ptr [ %102, %101 ], [ @__start___llvm_prf_names, %93 ]
  %97 = ptrtoint ptr %96 to i32
  %98 = sub i32 ptrtoint (ptr @__stop___llvm_prf_names to i32), %97
  %99 = call i32 @__tile_system_call(i32 noundef %45, i32 noundef %97, i32 noundef %98, i32 noundef 64) #5
  %100 = icmp sgt i32 %99, 0
  br i1 %100, label %101, label %107

101:
  %102 = getelementptr inbounds i8, ptr %96, i32 %99
  %103 = icmp eq ptr %102, @__stop___llvm_prf_names
  br i1 %103, label %104, label %95, !llvm.loop !7

104:
  %105 = call i32 @__tile_system_call(i32 noundef %45, i32 noundef 0, i32 noundef 0, i32 noundef 57) #5
  %106 = icmp eq i32 %105, 0
  br i1 %106, label %144, label %107

107:
  br label %108

108:
  %109 = phi i32 [ %115, %108 ], [ 0, %107 ]
  %110 = getelementptr inbounds i8, ptr @write_profile.BEFORE, i32 %109
  %111 = ptrtoint ptr %110 to i32
  %112 = sub nsw i32 26, %109
  %113 = call i32 @__tile_system_call(i32 noundef 2, i32 noundef %111, i32 noundef %112, i32 noundef 64) #5
  %114 = icmp slt i32 %113, 1
  %115 = add nsw i32 %113, %109
  %116 = icmp eq i32 %115, 26
  %117 = select i1 %114, i1 true, i1 %116
  br i1 %117, label %118, label %108, !llvm.loop !7

118:
  %119 = call i32 @strlen(ptr noundef nonnull %2) #5
  %120 = getelementptr inbounds i8, ptr %2, i32 %119
  %121 = icmp eq i32 %119, 0
  br i1 %121, label %133, label %122

122:
  %123 = ptrtoint ptr %120 to i32
  br label %124

124:
  %125 = phi ptr [ %2, %122 ], [ %130, %124 ]
  %126 = ptrtoint ptr %125 to i32
  %127 = sub i32 %123, %126
  %128 = call i32 @__tile_system_call(i32 noundef 2, i32 noundef %126, i32 noundef %127, i32 noundef 64) #5
  %129 = icmp slt i32 %128, 1
  %130 = getelementptr inbounds i8, ptr %125, i32 %128
  %131 = icmp eq ptr %130, %120
  %132 = select i1 %129, i1 true, i1 %131
  br i1 %132, label %133, label %124, !llvm.loop !7

133:
  br label %134

134:
  %135 = phi i32 [ %141, %134 ], [ 0, %133 ]
  %136 = getelementptr inbounds i8, ptr @write_profile.AFTER, i32 %135
  %137 = ptrtoint ptr %136 to i32
  %138 = sub nsw i32 39, %135
  %139 = call i32 @__tile_system_call(i32 noundef 2, i32 noundef %137, i32 noundef %138, i32 noundef 64) #5
  %140 = icmp slt i32 %139, 1
  %141 = add nsw i32 %139, %135
  %142 = icmp eq i32 %141, 39
  %143 = select i1 %140, i1 true, i1 %142
  br i1 %143, label %144, label %134, !llvm.loop !7

144:
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %2) #4
  call void @llvm.lifetime.end.p0(i64 36, ptr nonnull %1) #4
  br label %145

145:
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{i64 1158}
!5 = distinct !{!5, !2, !3}
!6 = distinct !{!6, !2, !3}
!7 = distinct !{!7, !2, !3}
