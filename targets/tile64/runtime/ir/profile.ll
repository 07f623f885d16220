; Generated from c/profile.c by ../regenerate. Do not edit.
source_filename = "c/profile.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.Call = type { i32, i32, i32, i32 }
%struct.anon = type { [8 x i8], i64, i32, i32, i32, i32, i32, i32 }

@calls = internal global [4096 x %struct.Call] zeroinitializer, align 4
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

define dso_local void @__llvm_profile_instrument_target(i64 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %1 to i32
  %5 = add i32 %4, %2
  %6 = mul i32 %5, 31
  %7 = trunc i64 %0 to i32
  %8 = add i32 %6, %7
  %9 = mul i32 %8, -1640531527
  %10 = lshr i32 %9, 20
  br label %11

11:
  %12 = phi i32 [ 0, %3 ], [ %39, %38 ]
  %13 = add nuw nsw i32 %12, %10
  %14 = and i32 %13, 4095
  %15 = getelementptr inbounds [4096 x %struct.Call], ptr @calls, i32 0, i32 %14
  %16 = getelementptr inbounds i8, ptr %15, i32 12
  %17 = load i32, ptr %16, align 4
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %22

19:
  store i32 %4, ptr %15, align 4
  %20 = getelementptr inbounds i8, ptr %15, i32 4
  store i32 %2, ptr %20, align 4
  %21 = getelementptr inbounds i8, ptr %15, i32 8
  store i32 %7, ptr %21, align 4
  br label %25

22:
  %23 = load i32, ptr %15, align 4
  %24 = icmp eq i32 %23, %4
  br i1 %24, label %25, label %38

25:
  %26 = getelementptr inbounds i8, ptr %15, i32 4
  %27 = load i32, ptr %26, align 4
  %28 = icmp eq i32 %27, %2
  br i1 %28, label %29, label %38

29:
  %30 = getelementptr inbounds i8, ptr %15, i32 8
  %31 = load i32, ptr %30, align 4
  %32 = icmp eq i32 %31, %7
  br i1 %32, label %33, label %38

33:
  %34 = getelementptr inbounds i8, ptr %15, i32 12
  %35 = icmp ne i32 %17, -1
  %36 = zext i1 %35 to i32
  %37 = add i32 %17, %36
  store i32 %37, ptr %34, align 4
  br label %41

38:
  %39 = add nuw nsw i32 %12, 1
  %40 = icmp eq i32 %39, 16
  br i1 %40, label %41, label %11, !llvm.loop !1

41:
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local void @__llvm_profile_instrument_memop(i64 noundef %0, ptr nocapture noundef readnone %1, i32 noundef %2) local_unnamed_addr #0 {
  ret void
}

define internal void @write_profile() #4 {
  %1 = alloca %struct.anon, align 4
  %2 = alloca [4096 x i8], align 1
  %3 = icmp ne ptr @__llvm_profile_raw_version, null
  %4 = icmp ne ptr @__llvm_profile_filename, null
  %5 = and i1 %3, %4
  br i1 %5, label %6, label %175

6:
  %7 = phi i32 [ %18, %16 ], [ 0, %0 ]
  %8 = phi i32 [ %17, %16 ], [ 0, %0 ]
  %9 = getelementptr inbounds [4096 x %struct.Call], ptr @calls, i32 0, i32 %7
  %10 = getelementptr inbounds i8, ptr %9, i32 12
  %11 = load i32, ptr %10, align 4
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %16, label %13

13:
  %14 = add i32 %8, 1
  %15 = getelementptr inbounds [4096 x %struct.Call], ptr @calls, i32 0, i32 %8
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(16) %15, ptr noundef nonnull align 4 dereferenceable(16) %9, i32 16, i1 false)
  br label %16

16:
  %17 = phi i32 [ %14, %13 ], [ %8, %6 ]
  %18 = add nuw nsw i32 %7, 1
  %19 = icmp eq i32 %18, 4096
  br i1 %19, label %20, label %6, !llvm.loop !4

20:
  call void @llvm.lifetime.start.p0(i64 40, ptr nonnull %1) #6
  store i8 116, ptr %1, align 4
  %21 = getelementptr inbounds i8, ptr %1, i32 1
  store i8 105, ptr %21, align 1
  %22 = getelementptr inbounds i8, ptr %1, i32 2
  store i8 108, ptr %22, align 2
  %23 = getelementptr inbounds i8, ptr %1, i32 3
  store i8 101, ptr %23, align 1
  %24 = getelementptr inbounds i8, ptr %1, i32 4
  store i8 112, ptr %24, align 4
  %25 = getelementptr inbounds i8, ptr %1, i32 5
  store i8 114, ptr %25, align 1
  %26 = getelementptr inbounds i8, ptr %1, i32 6
  store i8 111, ptr %26, align 2
  %27 = getelementptr inbounds i8, ptr %1, i32 7
  store i8 102, ptr %27, align 1
  %28 = getelementptr inbounds i8, ptr %1, i32 8
  %29 = load i64, ptr @__llvm_profile_raw_version, align 8
  store i64 %29, ptr %28, align 4
  %30 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 ptrtoint (ptr @__start___llvm_prf_data to i32), ptr %30, align 4
  %31 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 sub (i32 ptrtoint (ptr @__stop___llvm_prf_data to i32), i32 ptrtoint (ptr @__start___llvm_prf_data to i32)), ptr %31, align 4
  %32 = getelementptr inbounds i8, ptr %1, i32 24
  store i32 ptrtoint (ptr @__start___llvm_prf_cnts to i32), ptr %32, align 4
  %33 = getelementptr inbounds i8, ptr %1, i32 28
  store i32 sub (i32 ptrtoint (ptr @__stop___llvm_prf_cnts to i32), i32 ptrtoint (ptr @__start___llvm_prf_cnts to i32)), ptr %33, align 4
  %34 = getelementptr inbounds i8, ptr %1, i32 32
  store i32 sub (i32 ptrtoint (ptr @__stop___llvm_prf_names to i32), i32 ptrtoint (ptr @__start___llvm_prf_names to i32)), ptr %34, align 4
  %35 = getelementptr inbounds i8, ptr %1, i32 36
  %36 = shl i32 %17, 4
  store i32 %36, ptr %35, align 4
  call void @llvm.lifetime.start.p0(i64 4096, ptr nonnull %2) #6
  %37 = ptrtoint ptr %2 to i32
  br label %38

38:
  %39 = phi i32 [ 0, %20 ], [ %55, %52 ]
  %40 = phi ptr [ %2, %20 ], [ %53, %52 ]
  %41 = getelementptr inbounds [0 x i8], ptr @__llvm_profile_filename, i32 0, i32 %39
  %42 = load i8, ptr %41, align 1
  switch i8 %42, label %52 [
    i8 0, label %43
    i8 47, label %48
  ]

43:
  %44 = phi ptr [ %40, %38 ], [ %53, %52 ]
  %45 = call ptr @memcpy(ptr noundef %44, ptr noundef nonnull @open_profile.NAME, i32 noundef 18) #7
  %46 = call i32 @__tile_system_call(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 172) #7
  %47 = shl i32 %46, 10
  br label %57

48:
  %49 = getelementptr inbounds i8, ptr %2, i32 %39
  store i8 0, ptr %49, align 1
  %50 = getelementptr inbounds i8, ptr %49, i32 1
  %51 = call i32 @__tile_system_call(i32 noundef -100, i32 noundef %37, i32 noundef 511, i32 noundef 34) #7
  br label %52

52:
  %53 = phi ptr [ %50, %48 ], [ %40, %38 ]
  %54 = getelementptr inbounds i8, ptr %2, i32 %39
  store i8 %42, ptr %54, align 1
  %55 = add nuw nsw i32 %39, 1
  %56 = icmp eq i32 %55, 4078
  br i1 %56, label %43, label %38, !llvm.loop !5

57:
  %58 = phi i32 [ %47, %43 ], [ %62, %59 ]
  br label %64

59:
  %60 = call { i32, i32, i32, i32, i32 } asm sideeffect "swint1", "={r0},={r1},={r2},={r3},={r10},{r0},{r1},{r2},{r3},{r10},~{r4},~{r5},~{r6},~{r7},~{r8},~{r9},~{r11},~{r12},~{r13},~{r14},~{r15},~{r16},~{r17},~{r18},~{r19},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 -100, i32 %37, i32 193, i32 438, i32 56) #6, !srcloc !6
  %61 = extractvalue { i32, i32, i32, i32, i32 } %60, 0
  %62 = add i32 %58, 1
  %63 = icmp eq i32 %61, -17
  br i1 %63, label %57, label %75, !llvm.loop !7

64:
  %65 = phi i32 [ 0, %57 ], [ %73, %64 ]
  %66 = shl nuw nsw i32 %65, 2
  %67 = sub nuw nsw i32 28, %66
  %68 = lshr i32 %58, %67
  %69 = and i32 %68, 15
  %70 = getelementptr inbounds [17 x i8], ptr @.str, i32 0, i32 %69
  %71 = load i8, ptr %70, align 1
  %72 = getelementptr inbounds i8, ptr %44, i32 %65
  store i8 %71, ptr %72, align 1
  %73 = add nuw nsw i32 %65, 1
  %74 = icmp eq i32 %73, 8
  br i1 %74, label %59, label %64, !llvm.loop !8

75:
  %76 = icmp sgt i32 %61, -1
  br i1 %76, label %77, label %137

77:
  %78 = phi i32 [ %85, %84 ], [ 0, %75 ]
  %79 = getelementptr inbounds i8, ptr %1, i32 %78
  %80 = ptrtoint ptr %79 to i32
  %81 = sub nsw i32 40, %78
  %82 = call i32 @__tile_system_call(i32 noundef %61, i32 noundef %80, i32 noundef %81, i32 noundef 64) #7
  %83 = icmp sgt i32 %82, 0
  br i1 %83, label %84, label %137

84:
  %85 = add nuw nsw i32 %82, %78
  %86 = icmp eq i32 %85, 40
  br i1 %86, label %87, label %77, !llvm.loop !9

87:
  %88 = icmp eq ptr @__start___llvm_prf_data, @__stop___llvm_prf_data
  br i1 %88, label %98, label %89

89:
  %90 = phi ptr [ %96, %95 ], [ @__start___llvm_prf_data, %87 ]
  %91 = ptrtoint ptr %90 to i32
  %92 = sub i32 ptrtoint (ptr @__stop___llvm_prf_data to i32), %91
  %93 = call i32 @__tile_system_call(i32 noundef %61, i32 noundef %91, i32 noundef %92, i32 noundef 64) #7
  %94 = icmp sgt i32 %93, 0
  br i1 %94, label %95, label %137

95:
  %96 = getelementptr inbounds i8, ptr %90, i32 %93
  %97 = icmp eq ptr %96, @__stop___llvm_prf_data
  br i1 %97, label %98, label %89, !llvm.loop !9

98:
  %99 = icmp eq ptr @__start___llvm_prf_cnts, @__stop___llvm_prf_cnts
  br i1 %99, label %109, label %100

100:
  %101 = phi ptr [ %107, %106 ], [ @__start___llvm_prf_cnts, %98 ]
  %102 = ptrtoint ptr %101 to i32
  %103 = sub i32 ptrtoint (ptr @__stop___llvm_prf_cnts to i32), %102
  %104 = call i32 @__tile_system_call(i32 noundef %61, i32 noundef %102, i32 noundef %103, i32 noundef 64) #7
  %105 = icmp sgt i32 %104, 0
  br i1 %105, label %106, label %137

106:
  %107 = getelementptr inbounds i8, ptr %101, i32 %104
  %108 = icmp eq ptr %107, @__stop___llvm_prf_cnts
  br i1 %108, label %109, label %100, !llvm.loop !9

109:
  %110 = icmp eq ptr @__start___llvm_prf_names, @__stop___llvm_prf_names
  br i1 %110, label %120, label %111

111:
  %112 = phi ptr [ %118, %117 ], [ @__start___llvm_prf_names, %109 ]
  %113 = ptrtoint ptr %112 to i32
  %114 = sub i32 ptrtoint (ptr @__stop___llvm_prf_names to i32), %113
  %115 = call i32 @__tile_system_call(i32 noundef %61, i32 noundef %113, i32 noundef %114, i32 noundef 64) #7
  %116 = icmp sgt i32 %115, 0
  br i1 %116, label %117, label %137

117:
  %118 = getelementptr inbounds i8, ptr %112, i32 %115
  %119 = icmp eq ptr %118, @__stop___llvm_prf_names
  br i1 %119, label %120, label %111, !llvm.loop !9

120:
  %121 = getelementptr inbounds %struct.Call, ptr @calls, i32 %17
  %122 = icmp eq i32 %17, 0
  br i1 %122, label %134, label %123

123:
  %124 = ptrtoint ptr %121 to i32
  br label %125

125:
  %126 = phi ptr [ @calls, %123 ], [ %132, %131 ]
  %127 = ptrtoint ptr %126 to i32
  %128 = sub i32 %124, %127
  %129 = call i32 @__tile_system_call(i32 noundef %61, i32 noundef %127, i32 noundef %128, i32 noundef 64) #7
  %130 = icmp sgt i32 %129, 0
  br i1 %130, label %131, label %137

131:
  %132 = getelementptr inbounds i8, ptr %126, i32 %129
  %133 = icmp eq ptr %132, %121
  br i1 %133, label %134, label %125, !llvm.loop !9

134:
  %135 = call i32 @__tile_system_call(i32 noundef %61, i32 noundef 0, i32 noundef 0, i32 noundef 57) #7
  %136 = icmp eq i32 %135, 0
  br i1 %136, label %174, label %137

137:
  br label %138

138:
  %139 = phi i32 [ %145, %138 ], [ 0, %137 ]
  %140 = getelementptr inbounds i8, ptr @write_profile.BEFORE, i32 %139
  %141 = ptrtoint ptr %140 to i32
  %142 = sub nsw i32 26, %139
  %143 = call i32 @__tile_system_call(i32 noundef 2, i32 noundef %141, i32 noundef %142, i32 noundef 64) #7
  %144 = icmp slt i32 %143, 1
  %145 = add nsw i32 %143, %139
  %146 = icmp eq i32 %145, 26
  %147 = select i1 %144, i1 true, i1 %146
  br i1 %147, label %148, label %138, !llvm.loop !9

148:
  %149 = call i32 @strlen(ptr noundef nonnull %2) #7
  %150 = getelementptr inbounds i8, ptr %2, i32 %149
  %151 = icmp eq i32 %149, 0
  br i1 %151, label %163, label %152

152:
  %153 = ptrtoint ptr %150 to i32
  br label %154

154:
  %155 = phi ptr [ %2, %152 ], [ %160, %154 ]
  %156 = ptrtoint ptr %155 to i32
  %157 = sub i32 %153, %156
  %158 = call i32 @__tile_system_call(i32 noundef 2, i32 noundef %156, i32 noundef %157, i32 noundef 64) #7
  %159 = icmp slt i32 %158, 1
  %160 = getelementptr inbounds i8, ptr %155, i32 %158
  %161 = icmp eq ptr %160, %150
  %162 = select i1 %159, i1 true, i1 %161
  br i1 %162, label %163, label %154, !llvm.loop !9

163:
  br label %164

164:
  %165 = phi i32 [ %171, %164 ], [ 0, %163 ]
  %166 = getelementptr inbounds i8, ptr @write_profile.AFTER, i32 %165
  %167 = ptrtoint ptr %166 to i32
  %168 = sub nsw i32 39, %165
  %169 = call i32 @__tile_system_call(i32 noundef 2, i32 noundef %167, i32 noundef %168, i32 noundef 64) #7
  %170 = icmp slt i32 %169, 1
  %171 = add nsw i32 %169, %165
  %172 = icmp eq i32 %171, 39
  %173 = select i1 %170, i1 true, i1 %172
  br i1 %173, label %174, label %164, !llvm.loop !9

174:
  call void @llvm.lifetime.end.p0(i64 4096, ptr nonnull %2) #6
  call void @llvm.lifetime.end.p0(i64 40, ptr nonnull %1) #6
  br label %175

175:
  ret void
}

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #5

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #5

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = distinct !{!5, !2, !3}
!6 = !{i64 2232}
!7 = distinct !{!7, !2, !3}
!8 = distinct !{!8, !2, !3}
!9 = distinct !{!9, !2, !3}
