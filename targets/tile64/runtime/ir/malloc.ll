; Generated from c/malloc.c by ../regenerate. Do not edit.
source_filename = "c/malloc.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@heap_end = internal unnamed_addr global ptr null, align 4
@unused = internal unnamed_addr global ptr null, align 4
@free_lists = internal unnamed_addr global [128 x ptr] zeroinitializer, align 4

define dso_local ptr @aligned_alloc(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp ugt i32 %1, 1073741824
  %4 = icmp ugt i32 %0, 536870912
  %5 = or i1 %4, %3
  br i1 %5, label %68, label %6

6:
  %7 = add nuw nsw i32 %0, 1073741823
  %8 = and i32 %7, %0
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %68

10:
  %11 = tail call i32 @llvm.umax.i32(i32 %0, i32 8)
  %12 = add nuw nsw i32 %11, %1
  %13 = tail call i32 @llvm.umax.i32(i32 %12, i32 32)
  %14 = sub nsw i32 0, %13
  %15 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %13, i1 true)
  %16 = sub nuw nsw i32 29, %15
  %17 = shl nsw i32 -1, %16
  %18 = xor i32 %17, -1
  %19 = and i32 %18, %14
  %20 = add nuw nsw i32 %19, %13
  %21 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %20, i1 true)
  %22 = sub nuw nsw i32 29, %21
  %23 = shl nuw nsw i32 %22, 2
  %24 = lshr i32 %20, %22
  %25 = add nuw nsw i32 %23, %24
  %26 = getelementptr inbounds [128 x ptr], ptr @free_lists, i32 0, i32 %25
  %27 = load ptr, ptr %26, align 4
  %28 = icmp eq ptr %27, null
  br i1 %28, label %31, label %29

29:
  %30 = load ptr, ptr %27, align 4
  store ptr %30, ptr %26, align 4
  br label %58

31:
  %32 = load ptr, ptr @heap_end, align 4
  %33 = icmp eq ptr %32, null
  br i1 %33, label %37, label %34

34:
  %35 = load ptr, ptr @unused, align 4
  %36 = ptrtoint ptr %32 to i32
  br label %40

37:
  %38 = tail call i32 @__tile_system_call(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 214) #5
  %39 = inttoptr i32 %38 to ptr
  store ptr %39, ptr @heap_end, align 4
  store ptr %39, ptr @unused, align 4
  br label %40

40:
  %41 = phi ptr [ %39, %37 ], [ %35, %34 ]
  %42 = phi i32 [ %38, %37 ], [ %36, %34 ]
  %43 = ptrtoint ptr %41 to i32
  %44 = sub i32 %42, %43
  %45 = icmp ult i32 %44, %20
  br i1 %45, label %46, label %54

46:
  %47 = getelementptr inbounds i8, ptr %41, i32 %20
  %48 = getelementptr inbounds i8, ptr %47, i32 65536
  %49 = ptrtoint ptr %48 to i32
  %50 = tail call i32 @__tile_system_call(i32 noundef %49, i32 noundef 0, i32 noundef 0, i32 noundef 214) #5
  %51 = icmp eq i32 %50, %49
  br i1 %51, label %52, label %68

52:
  store ptr %48, ptr @heap_end, align 4
  %53 = load ptr, ptr @unused, align 4
  br label %54

54:
  %55 = phi ptr [ %53, %52 ], [ %41, %40 ]
  %56 = getelementptr inbounds i8, ptr %55, i32 %20
  store ptr %56, ptr @unused, align 4
  %57 = icmp eq ptr %55, null
  br i1 %57, label %68, label %58

58:
  %59 = phi ptr [ %27, %29 ], [ %55, %54 ]
  %60 = ptrtoint ptr %59 to i32
  %61 = add i32 %11, %60
  %62 = sub nsw i32 0, %11
  %63 = and i32 %61, %62
  %64 = inttoptr i32 %63 to ptr
  %65 = getelementptr inbounds i8, ptr %64, i32 -8
  %66 = sub i32 %63, %60
  store i32 %20, ptr %65, align 4
  %67 = getelementptr inbounds i8, ptr %64, i32 -4
  store i32 %66, ptr %67, align 4
  br label %68

68:
  %69 = phi ptr [ null, %6 ], [ null, %2 ], [ %64, %58 ], [ null, %54 ], [ null, %46 ]
  ret ptr %69
}

define dso_local ptr @malloc(i32 noundef %0) local_unnamed_addr #0 {
  %2 = tail call ptr @aligned_alloc(i32 noundef 8, i32 noundef %0) #6
  ret ptr %2
}

define dso_local void @free(ptr noundef %0) local_unnamed_addr #1 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %17, label %3

3:
  %4 = getelementptr inbounds i8, ptr %0, i32 -8
  %5 = load i32, ptr %4, align 4
  %6 = getelementptr inbounds i8, ptr %0, i32 -4
  %7 = load i32, ptr %6, align 4
  %8 = sub i32 0, %7
  %9 = getelementptr inbounds i8, ptr %0, i32 %8
  %10 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %11 = sub nsw i32 29, %10
  %12 = shl nsw i32 %11, 2
  %13 = lshr i32 %5, %11
  %14 = add i32 %12, %13
  %15 = getelementptr inbounds [128 x ptr], ptr @free_lists, i32 0, i32 %14
  %16 = load ptr, ptr %15, align 4
  store ptr %16, ptr %9, align 4
  store ptr %9, ptr %15, align 4
  br label %17

17:
  ret void
}

define dso_local ptr @calloc(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %1)
  %4 = extractvalue { i32, i1 } %3, 1
  %5 = extractvalue { i32, i1 } %3, 0
  br i1 %4, label %11, label %6

6:
  %7 = tail call ptr @aligned_alloc(i32 noundef 8, i32 noundef %5) #6
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = tail call ptr @memset(ptr noundef nonnull %7, i32 noundef 0, i32 noundef %5) #5
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ null, %6 ], [ null, %2 ]
  ret ptr %12
}

declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #2

declare dso_local ptr @memset(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

define dso_local ptr @realloc(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6

4:
  %5 = tail call ptr @aligned_alloc(i32 noundef 8, i32 noundef %1) #6
  br label %29

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 -8
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %0, i32 -4
  %10 = load i32, ptr %9, align 4
  %11 = sub i32 %8, %10
  %12 = icmp ult i32 %11, %1
  br i1 %12, label %13, label %29

13:
  %14 = tail call ptr @aligned_alloc(i32 noundef 8, i32 noundef %1) #6
  %15 = icmp eq ptr %14, null
  br i1 %15, label %29, label %16

16:
  %17 = tail call ptr @memcpy(ptr noundef nonnull %14, ptr noundef nonnull %0, i32 noundef %11) #5
  %18 = load i32, ptr %7, align 4
  %19 = load i32, ptr %9, align 4
  %20 = sub i32 0, %19
  %21 = getelementptr inbounds i8, ptr %0, i32 %20
  %22 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %18, i1 true)
  %23 = sub nsw i32 29, %22
  %24 = shl nsw i32 %23, 2
  %25 = lshr i32 %18, %23
  %26 = add i32 %24, %25
  %27 = getelementptr inbounds [128 x ptr], ptr @free_lists, i32 0, i32 %26
  %28 = load ptr, ptr %27, align 4
  store ptr %28, ptr %21, align 4
  store ptr %21, ptr %27, align 4
  br label %29

29:
  %30 = phi ptr [ %5, %4 ], [ %0, %6 ], [ %14, %16 ], [ null, %13 ]
  ret ptr %30
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare i32 @llvm.umax.i32(i32, i32) #4

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
