; Generated from c/memory.c by ../regenerate. Do not edit.
source_filename = "c/memory.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@memcmp = weak dso_local alias i32 (ptr, ptr, i32), ptr @compare_bytes
@bcmp = weak dso_local alias i32 (ptr, ptr, i32), ptr @compare_bytes

define weak dso_local ptr @memmove(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  br i1 %7, label %10, label %8

8:
  %9 = tail call ptr @__tile_copy_upwards(ptr noundef %0, ptr noundef %1, i32 noundef %2) #6
  br label %76

10:
  %11 = getelementptr inbounds i8, ptr %0, i32 %2
  %12 = getelementptr inbounds i8, ptr %1, i32 %2
  %13 = icmp ugt i32 %2, 7
  br i1 %13, label %14, label %65

14:
  %15 = ptrtoint ptr %11 to i32
  %16 = and i32 %15, 3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %27, label %18, !prof !1

18:
  %19 = phi ptr [ %23, %18 ], [ %11, %14 ]
  %20 = phi ptr [ %21, %18 ], [ %12, %14 ]
  %21 = getelementptr inbounds i8, ptr %20, i32 -1
  %22 = load i8, ptr %21, align 1
  %23 = getelementptr inbounds i8, ptr %19, i32 -1
  store i8 %22, ptr %23, align 1
  %24 = ptrtoint ptr %23 to i32
  %25 = and i32 %24, 3
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %27, label %18, !prof !2, !llvm.loop !3

27:
  %28 = phi ptr [ %12, %14 ], [ %21, %18 ]
  %29 = phi ptr [ %11, %14 ], [ %23, %18 ]
  %30 = phi i32 [ %15, %14 ], [ %24, %18 ]
  %31 = getelementptr inbounds i8, ptr %0, i32 3
  %32 = ptrtoint ptr %31 to i32
  %33 = and i32 %32, -4
  %34 = inttoptr i32 %33 to ptr
  %35 = ptrtoint ptr %28 to i32
  %36 = and i32 %35, 3
  %37 = icmp eq i32 %36, 0
  br i1 %37, label %38, label %47, !prof !7

38:
  %39 = icmp eq ptr %29, %34
  br i1 %39, label %65, label %40

40:
  %41 = phi ptr [ %45, %40 ], [ %29, %38 ]
  %42 = phi ptr [ %43, %40 ], [ %28, %38 ]
  %43 = getelementptr inbounds i8, ptr %42, i32 -4
  %44 = load i32, ptr %43, align 4
  %45 = getelementptr inbounds i8, ptr %41, i32 -4
  store i32 %44, ptr %45, align 4
  %46 = icmp eq ptr %45, %34
  br i1 %46, label %65, label %40, !llvm.loop !8

47:
  %48 = shl nuw nsw i32 %36, 3
  %49 = sub i32 %33, %30
  %50 = getelementptr inbounds i8, ptr %28, i32 %49
  %51 = icmp eq ptr %29, %34
  br i1 %51, label %65, label %52

52:
  %53 = and i32 %35, -4
  %54 = inttoptr i32 %53 to ptr
  %55 = load i32, ptr %54, align 4
  br label %56

56:
  %57 = phi i32 [ %61, %56 ], [ %55, %52 ]
  %58 = phi ptr [ %60, %56 ], [ %54, %52 ]
  %59 = phi ptr [ %63, %56 ], [ %29, %52 ]
  %60 = getelementptr inbounds i8, ptr %58, i32 -4
  %61 = load i32, ptr %60, align 4
  %62 = tail call i32 @llvm.fshr.i32(i32 %57, i32 %61, i32 %48)
  %63 = getelementptr inbounds i8, ptr %59, i32 -4
  store i32 %62, ptr %63, align 4
  %64 = icmp eq ptr %63, %34
  br i1 %64, label %65, label %56, !llvm.loop !9

65:
  %66 = phi ptr [ %12, %10 ], [ %28, %38 ], [ %50, %47 ], [ %43, %40 ], [ %50, %56 ]
  %67 = phi ptr [ %11, %10 ], [ %29, %38 ], [ %29, %47 ], [ %45, %40 ], [ %63, %56 ]
  %68 = icmp eq ptr %67, %0
  br i1 %68, label %76, label %69

69:
  %70 = phi ptr [ %74, %69 ], [ %67, %65 ]
  %71 = phi ptr [ %72, %69 ], [ %66, %65 ]
  %72 = getelementptr inbounds i8, ptr %71, i32 -1
  %73 = load i8, ptr %72, align 1
  %74 = getelementptr inbounds i8, ptr %70, i32 -1
  store i8 %73, ptr %74, align 1
  %75 = icmp eq ptr %74, %0
  br i1 %75, label %76, label %69, !llvm.loop !10

76:
  %77 = phi ptr [ %9, %8 ], [ %0, %65 ], [ %0, %69 ]
  ret ptr %77
}

declare hidden ptr @__tile_copy_upwards(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

define internal i32 @compare_bytes(ptr noundef %0, ptr noundef %1, i32 noundef %2) #2 {
  %4 = getelementptr inbounds i8, ptr %0, i32 %2
  %5 = ptrtoint ptr %0 to i32
  %6 = ptrtoint ptr %1 to i32
  %7 = or i32 %6, %5
  %8 = and i32 %7, 3
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %34

10:
  %11 = ptrtoint ptr %4 to i32
  %12 = and i32 %11, -4
  %13 = inttoptr i32 %12 to ptr
  %14 = icmp eq ptr %13, %0
  br i1 %14, label %34, label %15

15:
  %16 = phi ptr [ %22, %21 ], [ %0, %10 ]
  %17 = phi ptr [ %23, %21 ], [ %1, %10 ]
  %18 = load i32, ptr %16, align 4
  %19 = load i32, ptr %17, align 4
  %20 = icmp eq i32 %18, %19
  br i1 %20, label %21, label %25

21:
  %22 = getelementptr inbounds i8, ptr %16, i32 4
  %23 = getelementptr inbounds i8, ptr %17, i32 4
  %24 = icmp eq ptr %22, %13
  br i1 %24, label %34, label %15, !llvm.loop !11

25:
  %26 = xor i32 %19, %18
  %27 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %26, i1 true)
  %28 = and i32 %27, 24
  %29 = lshr i32 %18, %28
  %30 = and i32 %29, 255
  %31 = lshr i32 %19, %28
  %32 = and i32 %31, 255
  %33 = sub nsw i32 %30, %32
  br label %52

34:
  %35 = phi ptr [ %1, %3 ], [ %1, %10 ], [ %23, %21 ]
  %36 = phi ptr [ %0, %3 ], [ %0, %10 ], [ %22, %21 ]
  %37 = icmp eq ptr %36, %4
  br i1 %37, label %52, label %38

38:
  %39 = phi ptr [ %49, %48 ], [ %36, %34 ]
  %40 = phi ptr [ %50, %48 ], [ %35, %34 ]
  %41 = load i8, ptr %39, align 1
  %42 = load i8, ptr %40, align 1
  %43 = icmp eq i8 %41, %42
  br i1 %43, label %48, label %44

44:
  %45 = zext i8 %42 to i32
  %46 = zext i8 %41 to i32
  %47 = sub nsw i32 %46, %45
  br label %52

48:
  %49 = getelementptr inbounds i8, ptr %39, i32 1
  %50 = getelementptr inbounds i8, ptr %40, i32 1
  %51 = icmp eq ptr %49, %4
  br i1 %51, label %52, label %38, !llvm.loop !12

52:
  %53 = phi i32 [ %47, %44 ], [ %33, %25 ], [ 0, %34 ], [ 0, %48 ]
  ret i32 %53
}

define weak dso_local ptr @memchr(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %48, label %5

5:
  %6 = ptrtoint ptr %0 to i32
  %7 = and i32 %6, -4
  %8 = inttoptr i32 %7 to ptr
  %9 = sub i32 0, %2
  %10 = icmp ult i32 %9, %6
  %11 = getelementptr inbounds i8, ptr %0, i32 %2
  %12 = getelementptr inbounds i8, ptr %11, i32 -1
  %13 = ptrtoint ptr %12 to i32
  %14 = and i32 %13, -4
  %15 = select i1 %10, i32 -4, i32 %14
  %16 = inttoptr i32 %15 to ptr
  %17 = and i32 %1, 255
  %18 = mul nuw i32 %17, 16843009
  %19 = load i32, ptr %8, align 4
  %20 = tail call i32 @llvm.tile64.seqb(i32 noundef %19, i32 noundef %18) #7
  %21 = shl i32 %6, 3
  %22 = and i32 %21, 24
  %23 = shl nsw i32 -1, %22
  %24 = and i32 %20, %23
  %25 = icmp eq i32 %24, 0
  %26 = icmp ne ptr %8, %16
  %27 = select i1 %25, i1 %26, i1 false
  br i1 %27, label %28, label %36

28:
  %29 = phi ptr [ %30, %28 ], [ %8, %5 ]
  %30 = getelementptr inbounds i8, ptr %29, i32 4
  %31 = load i32, ptr %30, align 4
  %32 = tail call i32 @llvm.tile64.seqb(i32 noundef %31, i32 noundef %18) #7
  %33 = icmp eq i32 %32, 0
  %34 = icmp ne ptr %30, %16
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %28, label %36, !llvm.loop !13

36:
  %37 = phi ptr [ %8, %5 ], [ %30, %28 ]
  %38 = phi i32 [ %24, %5 ], [ %32, %28 ]
  %39 = phi i1 [ %25, %5 ], [ %33, %28 ]
  br i1 %39, label %48, label %40

40:
  %41 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %38, i1 true)
  %42 = lshr i32 %41, 3
  %43 = getelementptr inbounds i8, ptr %37, i32 %42
  %44 = ptrtoint ptr %43 to i32
  %45 = sub i32 %44, %6
  %46 = icmp ult i32 %45, %2
  %47 = select i1 %46, ptr %43, ptr null
  br label %48

48:
  %49 = phi ptr [ null, %3 ], [ %47, %40 ], [ null, %36 ]
  ret ptr %49
}

declare dso_local i32 @llvm.tile64.seqb(i32 noundef, i32 noundef) #3

define weak dso_local i32 @strlen(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i32
  %3 = and i32 %2, -4
  %4 = inttoptr i32 %3 to ptr
  %5 = load i32, ptr %4, align 4
  %6 = tail call i32 @llvm.tile64.seqb(i32 noundef %5, i32 noundef 0) #7
  %7 = shl i32 %2, 3
  %8 = and i32 %7, 24
  %9 = shl nsw i32 -1, %8
  %10 = and i32 %6, %9
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %20

12:
  %13 = phi ptr [ %14, %12 ], [ %4, %1 ]
  %14 = getelementptr inbounds i8, ptr %13, i32 4
  %15 = load i32, ptr %14, align 4
  %16 = tail call i32 @llvm.tile64.seqb(i32 noundef %15, i32 noundef 0) #7
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %12, label %18, !llvm.loop !14

18:
  %19 = ptrtoint ptr %14 to i32
  br label %20

20:
  %21 = phi i32 [ %3, %1 ], [ %19, %18 ]
  %22 = phi i32 [ %10, %1 ], [ %16, %18 ]
  %23 = sub i32 %21, %2
  %24 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %22, i1 true)
  %25 = lshr i32 %24, 3
  %26 = add i32 %23, %25
  ret i32 %26
}

define weak dso_local ptr @strchr(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = and i32 %3, -4
  %5 = inttoptr i32 %4 to ptr
  %6 = and i32 %1, 255
  %7 = mul nuw i32 %6, 16843009
  %8 = load i32, ptr %5, align 4
  %9 = tail call i32 @llvm.tile64.seqb(i32 noundef %8, i32 noundef 0) #7
  %10 = tail call i32 @llvm.tile64.seqb(i32 noundef %8, i32 noundef %7) #7
  %11 = or i32 %10, %9
  %12 = shl i32 %3, 3
  %13 = and i32 %12, 24
  %14 = shl nsw i32 -1, %13
  %15 = and i32 %11, %14
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %25

17:
  %18 = phi ptr [ %19, %17 ], [ %5, %2 ]
  %19 = getelementptr inbounds i8, ptr %18, i32 4
  %20 = load i32, ptr %19, align 4
  %21 = tail call i32 @llvm.tile64.seqb(i32 noundef %20, i32 noundef 0) #7
  %22 = tail call i32 @llvm.tile64.seqb(i32 noundef %20, i32 noundef %7) #7
  %23 = or i32 %22, %21
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %17, label %25, !llvm.loop !15

25:
  %26 = phi i32 [ %15, %2 ], [ %23, %17 ]
  %27 = phi ptr [ %5, %2 ], [ %19, %17 ]
  %28 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %26, i1 true)
  %29 = lshr i32 %28, 3
  %30 = getelementptr inbounds i8, ptr %27, i32 %29
  %31 = load i8, ptr %30, align 1
  %32 = sext i8 %31 to i32
  %33 = shl i32 %1, 24
  %34 = ashr exact i32 %33, 24
  %35 = icmp eq i32 %34, %32
  %36 = select i1 %35, ptr %30, ptr null
  ret ptr %36
}

define weak dso_local i32 @strcmp(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = ptrtoint ptr %1 to i32
  %5 = or i32 %4, %3
  %6 = and i32 %5, 3
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %14, label %8

8:
  %9 = load i8, ptr %0, align 1
  %10 = load i8, ptr %1, align 1
  %11 = icmp ne i8 %9, %10
  %12 = icmp eq i8 %9, 0
  %13 = or i1 %12, %11
  br i1 %13, label %53, label %43

14:
  %15 = load i32, ptr %0, align 4
  %16 = load i32, ptr %1, align 4
  %17 = xor i32 %16, %15
  %18 = tail call i32 @llvm.tile64.seqb(i32 noundef %15, i32 noundef 0) #7
  %19 = or i32 %17, %18
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %32, label %21

21:
  %22 = phi i32 [ %15, %14 ], [ %37, %32 ]
  %23 = phi i32 [ %16, %14 ], [ %38, %32 ]
  %24 = phi i32 [ %19, %14 ], [ %41, %32 ]
  %25 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %24, i1 true)
  %26 = and i32 %25, 24
  %27 = lshr i32 %22, %26
  %28 = and i32 %27, 255
  %29 = lshr i32 %23, %26
  %30 = and i32 %29, 255
  %31 = sub nsw i32 %28, %30
  br label %59

32:
  %33 = phi ptr [ %35, %32 ], [ %0, %14 ]
  %34 = phi ptr [ %36, %32 ], [ %1, %14 ]
  %35 = getelementptr inbounds i8, ptr %33, i32 4
  %36 = getelementptr inbounds i8, ptr %34, i32 4
  %37 = load i32, ptr %35, align 4
  %38 = load i32, ptr %36, align 4
  %39 = xor i32 %38, %37
  %40 = tail call i32 @llvm.tile64.seqb(i32 noundef %37, i32 noundef 0) #7
  %41 = or i32 %39, %40
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %32, label %21, !llvm.loop !16

43:
  %44 = phi ptr [ %46, %43 ], [ %0, %8 ]
  %45 = phi ptr [ %47, %43 ], [ %1, %8 ]
  %46 = getelementptr inbounds i8, ptr %44, i32 1
  %47 = getelementptr inbounds i8, ptr %45, i32 1
  %48 = load i8, ptr %46, align 1
  %49 = load i8, ptr %47, align 1
  %50 = icmp ne i8 %48, %49
  %51 = icmp eq i8 %48, 0
  %52 = or i1 %51, %50
  br i1 %52, label %53, label %43, !llvm.loop !17

53:
  %54 = phi i8 [ %9, %8 ], [ %48, %43 ]
  %55 = phi i8 [ %10, %8 ], [ %49, %43 ]
  %56 = zext i8 %54 to i32
  %57 = zext i8 %55 to i32
  %58 = sub nsw i32 %56, %57
  br label %59

59:
  %60 = phi i32 [ %31, %21 ], [ %58, %53 ]
  ret i32 %60
}

define weak dso_local i32 @strncmp(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %23, label %5

5:
  %6 = phi i32 [ %19, %18 ], [ %2, %3 ]
  %7 = phi ptr [ %21, %18 ], [ %1, %3 ]
  %8 = phi ptr [ %20, %18 ], [ %0, %3 ]
  %9 = load i8, ptr %8, align 1
  %10 = load i8, ptr %7, align 1
  %11 = icmp ne i8 %9, %10
  %12 = icmp eq i8 %9, 0
  %13 = or i1 %12, %11
  br i1 %13, label %14, label %18

14:
  %15 = zext i8 %9 to i32
  %16 = zext i8 %10 to i32
  %17 = sub nsw i32 %15, %16
  br label %23

18:
  %19 = add i32 %6, -1
  %20 = getelementptr inbounds i8, ptr %8, i32 1
  %21 = getelementptr inbounds i8, ptr %7, i32 1
  %22 = icmp eq i32 %19, 0
  br i1 %22, label %23, label %5, !llvm.loop !18

23:
  %24 = phi i32 [ %17, %14 ], [ 0, %3 ], [ 0, %18 ]
  ret i32 %24
}

define weak dso_local ptr @stpcpy(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = ptrtoint ptr %1 to i32
  %5 = or i32 %4, %3
  %6 = and i32 %5, 3
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %10, label %8

8:
  %9 = load i8, ptr %1, align 1
  br label %26

10:
  %11 = load i32, ptr %1, align 4
  %12 = tail call i32 @llvm.tile64.seqb(i32 noundef %11, i32 noundef 0) #7
  %13 = icmp eq i32 %12, 0
  %14 = trunc i32 %11 to i8
  br i1 %13, label %15, label %26

15:
  %16 = phi i32 [ %21, %15 ], [ %11, %10 ]
  %17 = phi ptr [ %19, %15 ], [ %0, %10 ]
  %18 = phi ptr [ %20, %15 ], [ %1, %10 ]
  store i32 %16, ptr %17, align 4
  %19 = getelementptr inbounds i8, ptr %17, i32 4
  %20 = getelementptr inbounds i8, ptr %18, i32 4
  %21 = load i32, ptr %20, align 4
  %22 = tail call i32 @llvm.tile64.seqb(i32 noundef %21, i32 noundef 0) #7
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %15, label %24, !llvm.loop !19

24:
  %25 = trunc i32 %21 to i8
  br label %26

26:
  %27 = phi i8 [ %9, %8 ], [ %14, %10 ], [ %25, %24 ]
  %28 = phi ptr [ %1, %8 ], [ %1, %10 ], [ %20, %24 ]
  %29 = phi ptr [ %0, %8 ], [ %0, %10 ], [ %19, %24 ]
  store i8 %27, ptr %29, align 1
  %30 = icmp eq i8 %27, 0
  br i1 %30, label %38, label %31

31:
  %32 = phi ptr [ %35, %31 ], [ %29, %26 ]
  %33 = phi ptr [ %34, %31 ], [ %28, %26 ]
  %34 = getelementptr inbounds i8, ptr %33, i32 1
  %35 = getelementptr inbounds i8, ptr %32, i32 1
  %36 = load i8, ptr %34, align 1
  store i8 %36, ptr %35, align 1
  %37 = icmp eq i8 %36, 0
  br i1 %37, label %38, label %31, !llvm.loop !20

38:
  %39 = phi ptr [ %29, %26 ], [ %35, %31 ]
  ret ptr %39
}

define weak dso_local ptr @strcpy(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = ptrtoint ptr %1 to i32
  %5 = or i32 %4, %3
  %6 = and i32 %5, 3
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %10, label %8

8:
  %9 = load i8, ptr %1, align 1
  br label %26

10:
  %11 = load i32, ptr %1, align 4
  %12 = tail call i32 @llvm.tile64.seqb(i32 noundef %11, i32 noundef 0) #7
  %13 = icmp eq i32 %12, 0
  %14 = trunc i32 %11 to i8
  br i1 %13, label %15, label %26

15:
  %16 = phi i32 [ %21, %15 ], [ %11, %10 ]
  %17 = phi ptr [ %19, %15 ], [ %0, %10 ]
  %18 = phi ptr [ %20, %15 ], [ %1, %10 ]
  store i32 %16, ptr %17, align 4
  %19 = getelementptr inbounds i8, ptr %17, i32 4
  %20 = getelementptr inbounds i8, ptr %18, i32 4
  %21 = load i32, ptr %20, align 4
  %22 = tail call i32 @llvm.tile64.seqb(i32 noundef %21, i32 noundef 0) #7
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %15, label %24, !llvm.loop !19

24:
  %25 = trunc i32 %21 to i8
  br label %26

26:
  %27 = phi i8 [ %9, %8 ], [ %14, %10 ], [ %25, %24 ]
  %28 = phi ptr [ %1, %8 ], [ %1, %10 ], [ %20, %24 ]
  %29 = phi ptr [ %0, %8 ], [ %0, %10 ], [ %19, %24 ]
  store i8 %27, ptr %29, align 1
  %30 = icmp eq i8 %27, 0
  br i1 %30, label %38, label %31

31:
  %32 = phi ptr [ %35, %31 ], [ %29, %26 ]
  %33 = phi ptr [ %34, %31 ], [ %28, %26 ]
  %34 = getelementptr inbounds i8, ptr %33, i32 1
  %35 = getelementptr inbounds i8, ptr %32, i32 1
  %36 = load i8, ptr %34, align 1
  store i8 %36, ptr %35, align 1
  %37 = icmp eq i8 %36, 0
  br i1 %37, label %38, label %31, !llvm.loop !20

38:
  ret ptr %0
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #4

declare i32 @llvm.fshr.i32(i32, i32, i32) #5

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!"branch_weights", i32 1999, i32 1}
!2 = !{!"branch_weights", i32 1, i32 0}
!3 = distinct !{!3, !4, !5, !6}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.unroll.disable"}
!6 = !{!"llvm.loop.vectorize.width", i32 1}
!7 = !{!"branch_weights", !"expected", i32 2000, i32 1}
!8 = distinct !{!8, !4, !5}
!9 = distinct !{!9, !4, !5}
!10 = distinct !{!10, !4, !5, !6}
!11 = distinct !{!11, !4, !5, !6}
!12 = distinct !{!12, !4, !5, !6}
!13 = distinct !{!13, !4, !5}
!14 = distinct !{!14, !4, !5}
!15 = distinct !{!15, !4, !5}
!16 = distinct !{!16, !5}
!17 = distinct !{!17, !4, !5}
!18 = distinct !{!18, !4, !5}
!19 = distinct !{!19, !4, !5}
!20 = distinct !{!20, !4, !5}
