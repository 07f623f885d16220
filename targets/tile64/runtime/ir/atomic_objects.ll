; Generated from c/atomic_objects.c by ../regenerate. Do not edit.
source_filename = "c/atomic_objects.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@lock.locks = internal global [16 x i32] zeroinitializer, align 4

define dso_local noundef zeroext i1 @__atomic_is_lock_free(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = add i32 %0, -1
  %4 = ptrtoint ptr %1 to i32
  %5 = or i32 %4, %0
  %6 = or i32 %5, -8
  %7 = and i32 %6, %3
  %8 = icmp eq i32 %7, 0
  ret i1 %8
}

define dso_local void @__atomic_load(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #1 {
  %4 = alloca i64, align 8
  %5 = add i32 %0, -1
  %6 = ptrtoint ptr %1 to i32
  %7 = or i32 %6, %0
  %8 = or i32 %7, -8
  %9 = and i32 %8, %5
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %26

11:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #4
  switch i32 %0, label %21 [
    i32 1, label %12
    i32 2, label %15
    i32 4, label %18
  ]

12:
  %13 = tail call zeroext i8 @__atomic_load_1(ptr noundef %1) #5
  %14 = zext i8 %13 to i64
  br label %23

15:
  %16 = tail call zeroext i16 @__atomic_load_2(ptr noundef %1) #5
  %17 = zext i16 %16 to i64
  br label %23

18:
  %19 = tail call i32 @__atomic_load_4(ptr noundef %1) #5
  %20 = zext i32 %19 to i64
  br label %23

21:
  %22 = tail call i64 @__atomic_load_8(ptr noundef %1) #5
  br label %23

23:
  %24 = phi i64 [ %14, %12 ], [ %17, %15 ], [ %20, %18 ], [ %22, %21 ]
  store i64 %24, ptr %4, align 8
  %25 = call ptr @memcpy(ptr noundef %2, ptr noundef nonnull %4, i32 noundef %0) #5
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #4
  br label %39

26:
  %27 = lshr i32 %6, 6
  %28 = and i32 %27, 15
  %29 = getelementptr inbounds [16 x i32], ptr @lock.locks, i32 0, i32 %28
  %30 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %29, i32 noundef 1) #5
  %31 = icmp eq i32 %30, 0
  br i1 %31, label %36, label %32

32:
  %33 = tail call i32 @__tile_system_call(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 124) #5
  %34 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %29, i32 noundef 1) #5
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %32, !llvm.loop !1

36:
  %37 = tail call ptr @memcpy(ptr noundef %2, ptr noundef %1, i32 noundef %0) #5
  %38 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %29, i32 noundef 0) #5
  br label %39

39:
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare dso_local zeroext i8 @__atomic_load_1(ptr noundef) local_unnamed_addr #3

declare dso_local zeroext i16 @__atomic_load_2(ptr noundef) local_unnamed_addr #3

declare dso_local i32 @__atomic_load_4(ptr noundef) local_unnamed_addr #3

declare dso_local i64 @__atomic_load_8(ptr noundef) local_unnamed_addr #3

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local void @__atomic_exchange(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #1 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = add i32 %0, -1
  %8 = ptrtoint ptr %1 to i32
  %9 = or i32 %8, %0
  %10 = or i32 %9, -8
  %11 = and i32 %10, %7
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %35

13:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %6) #4
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %5) #4
  store i64 0, ptr %5, align 8
  %14 = call ptr @memcpy(ptr noundef nonnull %5, ptr noundef %2, i32 noundef %0) #5
  %15 = load i64, ptr %5, align 8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %5) #4
  store i64 %15, ptr %6, align 8
  switch i32 %0, label %30 [
    i32 1, label %16
    i32 2, label %20
    i32 4, label %24
    i32 8, label %28
  ]

16:
  %17 = trunc i64 %15 to i8
  %18 = call zeroext i8 @__atomic_exchange_1(ptr noundef %1, i8 noundef zeroext %17) #5
  %19 = zext i8 %18 to i64
  store i64 %19, ptr %6, align 8
  br label %30

20:
  %21 = trunc i64 %15 to i16
  %22 = call zeroext i16 @__atomic_exchange_2(ptr noundef %1, i16 noundef zeroext %21) #5
  %23 = zext i16 %22 to i64
  store i64 %23, ptr %6, align 8
  br label %30

24:
  %25 = trunc i64 %15 to i32
  %26 = call i32 @__atomic_exchange_4(ptr noundef %1, i32 noundef %25) #5
  %27 = zext i32 %26 to i64
  store i64 %27, ptr %6, align 8
  br label %30

28:
  %29 = call i64 @__atomic_exchange_8(ptr noundef %1, i64 noundef %15) #5
  store i64 %29, ptr %6, align 8
  br label %30

30:
  %31 = icmp eq ptr %3, null
  br i1 %31, label %34, label %32

32:
  %33 = call ptr @memcpy(ptr noundef nonnull %3, ptr noundef nonnull %6, i32 noundef %0) #5
  br label %34

34:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %6) #4
  br label %105

35:
  %36 = lshr i32 %8, 6
  %37 = and i32 %36, 15
  %38 = getelementptr inbounds [16 x i32], ptr @lock.locks, i32 0, i32 %37
  %39 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %38, i32 noundef 1) #5
  %40 = icmp eq i32 %39, 0
  br i1 %40, label %45, label %41

41:
  %42 = tail call i32 @__tile_system_call(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 124) #5
  %43 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %38, i32 noundef 1) #5
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %45, label %41, !llvm.loop !1

45:
  %46 = icmp eq i32 %0, 0
  br i1 %46, label %92, label %47

47:
  %48 = icmp eq ptr %3, null
  %49 = icmp ult i32 %0, 24
  br i1 %49, label %50, label %52

50:
  %51 = phi i32 [ 0, %52 ], [ 0, %47 ], [ %68, %90 ]
  br label %94

52:
  %53 = getelementptr i8, ptr %1, i32 %0
  %54 = getelementptr i8, ptr %3, i32 %0
  %55 = getelementptr i8, ptr %2, i32 %0
  %56 = icmp ugt ptr %54, %1
  %57 = icmp ugt ptr %53, %3
  %58 = and i1 %56, %57
  %59 = icmp ugt ptr %55, %1
  %60 = icmp ugt ptr %53, %2
  %61 = and i1 %59, %60
  %62 = or i1 %58, %61
  %63 = icmp ugt ptr %55, %3
  %64 = icmp ugt ptr %54, %2
  %65 = and i1 %63, %64
  %66 = or i1 %62, %65
  br i1 %66, label %50, label %67

67:
  %68 = and i32 %0, -4
  br label %69

69:
  %70 = phi i32 [ 0, %67 ], [ %88, %87 ]
  %71 = getelementptr inbounds i8, ptr %1, i32 %70
  %72 = load <4 x i8>, ptr %71, align 1, !alias.scope !4, !noalias !7
  %73 = getelementptr inbounds i8, ptr %2, i32 %70
  %74 = load <4 x i8>, ptr %73, align 1, !alias.scope !10
  store <4 x i8> %74, ptr %71, align 1, !alias.scope !4, !noalias !7
  br i1 %48, label %87, label %75

75:
  %76 = getelementptr inbounds i8, ptr %3, i32 %70
  %77 = extractelement <4 x i8> %72, i64 0
  store i8 %77, ptr %76, align 1, !alias.scope !11, !noalias !10
  %78 = or disjoint i32 %70, 1
  %79 = getelementptr inbounds i8, ptr %3, i32 %78
  %80 = extractelement <4 x i8> %72, i64 1
  store i8 %80, ptr %79, align 1, !alias.scope !11, !noalias !10
  %81 = or disjoint i32 %70, 2
  %82 = getelementptr inbounds i8, ptr %3, i32 %81
  %83 = extractelement <4 x i8> %72, i64 2
  store i8 %83, ptr %82, align 1, !alias.scope !11, !noalias !10
  %84 = or disjoint i32 %70, 3
  %85 = getelementptr inbounds i8, ptr %3, i32 %84
  %86 = extractelement <4 x i8> %72, i64 3
  store i8 %86, ptr %85, align 1, !alias.scope !11, !noalias !10
  br label %87

87:
  %88 = add nuw i32 %70, 4
  %89 = icmp eq i32 %88, %68
  br i1 %89, label %90, label %69, !llvm.loop !12

90:
  %91 = icmp eq i32 %68, %0
  br i1 %91, label %92, label %50

92:
  %93 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %38, i32 noundef 0) #5
  br label %105

94:
  %95 = phi i32 [ %103, %102 ], [ %51, %50 ]
  %96 = getelementptr inbounds i8, ptr %1, i32 %95
  %97 = load i8, ptr %96, align 1
  %98 = getelementptr inbounds i8, ptr %2, i32 %95
  %99 = load i8, ptr %98, align 1
  store i8 %99, ptr %96, align 1
  br i1 %48, label %102, label %100

100:
  %101 = getelementptr inbounds i8, ptr %3, i32 %95
  store i8 %97, ptr %101, align 1
  br label %102

102:
  %103 = add nuw i32 %95, 1
  %104 = icmp eq i32 %103, %0
  br i1 %104, label %92, label %94, !llvm.loop !15

105:
  ret void
}

declare dso_local zeroext i8 @__atomic_exchange_1(ptr noundef, i8 noundef zeroext) local_unnamed_addr #3

declare dso_local zeroext i16 @__atomic_exchange_2(ptr noundef, i16 noundef zeroext) local_unnamed_addr #3

declare dso_local i32 @__atomic_exchange_4(ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local i64 @__atomic_exchange_8(ptr noundef, i64 noundef) local_unnamed_addr #3

define dso_local void @__atomic_store(i32 noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #1 {
  tail call void @__atomic_exchange(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef null) #6
  ret void
}

define dso_local zeroext i1 @__atomic_compare_exchange(i32 noundef %0, ptr noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #1 {
  %5 = alloca i64, align 8
  %6 = alloca i64, align 8
  %7 = alloca i64, align 8
  %8 = add i32 %0, -1
  %9 = ptrtoint ptr %1 to i32
  %10 = or i32 %9, %0
  %11 = or i32 %10, -8
  %12 = and i32 %11, %8
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %45

14:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %6) #4
  store i64 0, ptr %6, align 8
  %15 = call ptr @memcpy(ptr noundef nonnull %6, ptr noundef %2, i32 noundef %0) #5
  %16 = load i64, ptr %6, align 8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %6) #4
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %7) #4
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %5) #4
  store i64 0, ptr %5, align 8
  %17 = call ptr @memcpy(ptr noundef nonnull %5, ptr noundef %3, i32 noundef %0) #5
  %18 = load i64, ptr %5, align 8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %5) #4
  store i64 %18, ptr %7, align 8
  switch i32 %0, label %36 [
    i32 1, label %19
    i32 2, label %24
    i32 4, label %29
    i32 8, label %34
  ]

19:
  %20 = trunc i64 %16 to i8
  %21 = trunc i64 %18 to i8
  %22 = call zeroext i8 @__sync_val_compare_and_swap_1(ptr noundef %1, i8 noundef zeroext %20, i8 noundef zeroext %21) #5
  %23 = zext i8 %22 to i64
  store i64 %23, ptr %7, align 8
  br label %36

24:
  %25 = trunc i64 %16 to i16
  %26 = trunc i64 %18 to i16
  %27 = call zeroext i16 @__sync_val_compare_and_swap_2(ptr noundef %1, i16 noundef zeroext %25, i16 noundef zeroext %26) #5
  %28 = zext i16 %27 to i64
  store i64 %28, ptr %7, align 8
  br label %36

29:
  %30 = trunc i64 %16 to i32
  %31 = trunc i64 %18 to i32
  %32 = call i32 @__sync_val_compare_and_swap_4(ptr noundef %1, i32 noundef %30, i32 noundef %31) #5
  %33 = zext i32 %32 to i64
  store i64 %33, ptr %7, align 8
  br label %36

34:
  %35 = call i64 @__sync_val_compare_and_swap_8(ptr noundef %1, i64 noundef %16, i64 noundef %18) #5
  store i64 %35, ptr %7, align 8
  br label %36

36:
  %37 = phi i64 [ %33, %29 ], [ %28, %24 ], [ %23, %19 ], [ %18, %14 ], [ %35, %34 ]
  %38 = icmp eq i64 %37, %16
  br i1 %38, label %42, label %39

39:
  %40 = call ptr @memcpy(ptr noundef %2, ptr noundef nonnull %7, i32 noundef %0) #5
  %41 = load i64, ptr %7, align 8
  br label %42

42:
  %43 = phi i64 [ %41, %39 ], [ %16, %36 ]
  %44 = icmp eq i64 %43, %16
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %7) #4
  br label %62

45:
  %46 = lshr i32 %9, 6
  %47 = and i32 %46, 15
  %48 = getelementptr inbounds [16 x i32], ptr @lock.locks, i32 0, i32 %47
  %49 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %48, i32 noundef 1) #5
  %50 = icmp eq i32 %49, 0
  br i1 %50, label %55, label %51

51:
  %52 = tail call i32 @__tile_system_call(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 124) #5
  %53 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %48, i32 noundef 1) #5
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %55, label %51, !llvm.loop !1

55:
  %56 = tail call i32 @memcmp(ptr noundef %1, ptr noundef %2, i32 noundef %0) #5
  %57 = icmp eq i32 %56, 0
  %58 = select i1 %57, ptr %1, ptr %2
  %59 = select i1 %57, ptr %3, ptr %1
  %60 = tail call ptr @memcpy(ptr noundef %58, ptr noundef %59, i32 noundef %0) #5
  %61 = tail call i32 @__atomic_exchange_4(ptr noundef nonnull %48, i32 noundef 0) #5
  br label %62

62:
  %63 = phi i1 [ %44, %42 ], [ %57, %55 ]
  ret i1 %63
}

declare dso_local zeroext i8 @__sync_val_compare_and_swap_1(ptr noundef, i8 noundef zeroext, i8 noundef zeroext) local_unnamed_addr #3

declare dso_local zeroext i16 @__sync_val_compare_and_swap_2(ptr noundef, i16 noundef zeroext, i16 noundef zeroext) local_unnamed_addr #3

declare dso_local i32 @__sync_val_compare_and_swap_4(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare dso_local i64 @__sync_val_compare_and_swap_8(ptr noundef, i64 noundef, i64 noundef) local_unnamed_addr #3

declare dso_local i32 @memcmp(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!5}
!5 = distinct !{!5, !6}
!6 = distinct !{!6, !"LVerDomain"}
!7 = !{!8, !9}
!8 = distinct !{!8, !6}
!9 = distinct !{!9, !6}
!10 = !{!9}
!11 = !{!8}
!12 = distinct !{!12, !2, !3, !13, !14}
!13 = !{!"llvm.loop.isvectorized", i32 1}
!14 = !{!"llvm.loop.unroll.runtime.disable"}
!15 = distinct !{!15, !2, !3, !13}
