; Generated from c/string.c by ../regenerate. Do not edit.
source_filename = "c/string.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@bcmp = dso_local alias i32 (ptr, ptr, i32), ptr @memcmp

define dso_local noundef ptr @memcpy(ptr noundef returned %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = or i32 %5, %4
  %7 = and i32 %6, 3
  %8 = icmp eq i32 %7, 0
  %9 = icmp ugt i32 %2, 3
  %10 = and i1 %9, %8
  br i1 %10, label %11, label %20

11:
  %12 = phi i32 [ %16, %11 ], [ %2, %3 ]
  %13 = phi ptr [ %17, %11 ], [ %0, %3 ]
  %14 = phi ptr [ %18, %11 ], [ %1, %3 ]
  %15 = load i32, ptr %14, align 4
  store i32 %15, ptr %13, align 4
  %16 = add i32 %12, -4
  %17 = getelementptr inbounds i8, ptr %13, i32 4
  %18 = getelementptr inbounds i8, ptr %14, i32 4
  %19 = icmp ugt i32 %16, 3
  br i1 %19, label %11, label %20

20:
  %21 = phi i32 [ %2, %3 ], [ %16, %11 ]
  %22 = phi ptr [ %0, %3 ], [ %17, %11 ]
  %23 = phi ptr [ %1, %3 ], [ %18, %11 ]
  %24 = icmp eq i32 %21, 0
  br i1 %24, label %59, label %25

25:
  %26 = ptrtoint ptr %23 to i32
  %27 = ptrtoint ptr %22 to i32
  %28 = icmp ult i32 %21, 4
  %29 = sub i32 %27, %26
  %30 = icmp ult i32 %29, 4
  %31 = select i1 %28, i1 true, i1 %30
  br i1 %31, label %46, label %32

32:
  %33 = and i32 %21, -4
  %34 = getelementptr i8, ptr %23, i32 %33
  %35 = getelementptr i8, ptr %22, i32 %33
  %36 = and i32 %21, 3
  br label %37

37:
  %38 = phi i32 [ 0, %32 ], [ %42, %37 ]
  %39 = getelementptr i8, ptr %23, i32 %38
  %40 = getelementptr i8, ptr %22, i32 %38
  %41 = load <4 x i8>, ptr %39, align 1
  store <4 x i8> %41, ptr %40, align 1
  %42 = add nuw i32 %38, 4
  %43 = icmp eq i32 %42, %33
  br i1 %43, label %44, label %37, !llvm.loop !1

44:
  %45 = icmp eq i32 %21, %33
  br i1 %45, label %59, label %46

46:
  %47 = phi ptr [ %23, %25 ], [ %34, %44 ]
  %48 = phi ptr [ %22, %25 ], [ %35, %44 ]
  %49 = phi i32 [ %21, %25 ], [ %36, %44 ]
  br label %50

50:
  %51 = phi ptr [ %55, %50 ], [ %47, %46 ]
  %52 = phi ptr [ %57, %50 ], [ %48, %46 ]
  %53 = phi i32 [ %54, %50 ], [ %49, %46 ]
  %54 = add i32 %53, -1
  %55 = getelementptr inbounds i8, ptr %51, i32 1
  %56 = load i8, ptr %51, align 1
  %57 = getelementptr inbounds i8, ptr %52, i32 1
  store i8 %56, ptr %52, align 1
  %58 = icmp eq i32 %54, 0
  br i1 %58, label %59, label %50, !llvm.loop !6

59:
  ret ptr %0
}

define dso_local noundef ptr @memmove(ptr noundef returned %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  br i1 %7, label %62, label %8

8:
  %9 = or i32 %5, %4
  %10 = and i32 %9, 3
  %11 = icmp eq i32 %10, 0
  %12 = icmp ugt i32 %2, 3
  %13 = and i1 %12, %11
  br i1 %13, label %14, label %23

14:
  %15 = phi i32 [ %19, %14 ], [ %2, %8 ]
  %16 = phi ptr [ %20, %14 ], [ %0, %8 ]
  %17 = phi ptr [ %21, %14 ], [ %1, %8 ]
  %18 = load i32, ptr %17, align 4
  store i32 %18, ptr %16, align 4
  %19 = add i32 %15, -4
  %20 = getelementptr inbounds i8, ptr %16, i32 4
  %21 = getelementptr inbounds i8, ptr %17, i32 4
  %22 = icmp ugt i32 %19, 3
  br i1 %22, label %14, label %23

23:
  %24 = phi i32 [ %2, %8 ], [ %19, %14 ]
  %25 = phi ptr [ %0, %8 ], [ %20, %14 ]
  %26 = phi ptr [ %1, %8 ], [ %21, %14 ]
  %27 = icmp eq i32 %24, 0
  br i1 %27, label %69, label %28

28:
  %29 = ptrtoint ptr %26 to i32
  %30 = ptrtoint ptr %25 to i32
  %31 = icmp ult i32 %24, 4
  %32 = sub i32 %30, %29
  %33 = icmp ult i32 %32, 4
  %34 = select i1 %31, i1 true, i1 %33
  br i1 %34, label %49, label %35

35:
  %36 = and i32 %24, -4
  %37 = getelementptr i8, ptr %26, i32 %36
  %38 = getelementptr i8, ptr %25, i32 %36
  %39 = and i32 %24, 3
  br label %40

40:
  %41 = phi i32 [ 0, %35 ], [ %45, %40 ]
  %42 = getelementptr i8, ptr %26, i32 %41
  %43 = getelementptr i8, ptr %25, i32 %41
  %44 = load <4 x i8>, ptr %42, align 1
  store <4 x i8> %44, ptr %43, align 1
  %45 = add nuw i32 %41, 4
  %46 = icmp eq i32 %45, %36
  br i1 %46, label %47, label %40, !llvm.loop !7

47:
  %48 = icmp eq i32 %24, %36
  br i1 %48, label %69, label %49

49:
  %50 = phi ptr [ %26, %28 ], [ %37, %47 ]
  %51 = phi ptr [ %25, %28 ], [ %38, %47 ]
  %52 = phi i32 [ %24, %28 ], [ %39, %47 ]
  br label %53

53:
  %54 = phi ptr [ %58, %53 ], [ %50, %49 ]
  %55 = phi ptr [ %60, %53 ], [ %51, %49 ]
  %56 = phi i32 [ %57, %53 ], [ %52, %49 ]
  %57 = add i32 %56, -1
  %58 = getelementptr inbounds i8, ptr %54, i32 1
  %59 = load i8, ptr %54, align 1
  %60 = getelementptr inbounds i8, ptr %55, i32 1
  store i8 %59, ptr %55, align 1
  %61 = icmp eq i32 %57, 0
  br i1 %61, label %69, label %53, !llvm.loop !8

62:
  %63 = phi i32 [ %64, %62 ], [ %2, %3 ]
  %64 = add i32 %63, -1
  %65 = getelementptr inbounds i8, ptr %1, i32 %64
  %66 = load i8, ptr %65, align 1
  %67 = getelementptr inbounds i8, ptr %0, i32 %64
  store i8 %66, ptr %67, align 1
  %68 = icmp eq i32 %64, 0
  br i1 %68, label %69, label %62, !llvm.loop !9

69:
  ret ptr %0
}

define dso_local noundef ptr @memset(ptr noundef returned %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = icmp eq i32 %2, 0
  %5 = ptrtoint ptr %0 to i32
  %6 = and i32 %5, 3
  %7 = icmp eq i32 %6, 0
  %8 = or i1 %4, %7
  br i1 %8, label %11, label %9

9:
  %10 = trunc i32 %1 to i8
  br label %18

11:
  %12 = phi i32 [ %2, %3 ], [ %22, %18 ]
  %13 = phi ptr [ %0, %3 ], [ %21, %18 ]
  %14 = icmp ugt i32 %12, 3
  br i1 %14, label %15, label %28

15:
  %16 = and i32 %1, 255
  %17 = mul nuw i32 %16, 16843009
  br label %34

18:
  %19 = phi ptr [ %0, %9 ], [ %21, %18 ]
  %20 = phi i32 [ %2, %9 ], [ %22, %18 ]
  %21 = getelementptr inbounds i8, ptr %19, i32 1
  store i8 %10, ptr %19, align 1
  %22 = add i32 %20, -1
  %23 = icmp eq i32 %22, 0
  %24 = ptrtoint ptr %21 to i32
  %25 = and i32 %24, 3
  %26 = icmp eq i32 %25, 0
  %27 = select i1 %23, i1 true, i1 %26
  br i1 %27, label %11, label %18, !llvm.loop !10

28:
  %29 = phi i32 [ %12, %11 ], [ %37, %34 ]
  %30 = phi ptr [ %13, %11 ], [ %38, %34 ]
  %31 = icmp eq i32 %29, 0
  br i1 %31, label %46, label %32

32:
  %33 = trunc i32 %1 to i8
  br label %40

34:
  %35 = phi ptr [ %13, %15 ], [ %38, %34 ]
  %36 = phi i32 [ %12, %15 ], [ %37, %34 ]
  store i32 %17, ptr %35, align 4
  %37 = add i32 %36, -4
  %38 = getelementptr inbounds i8, ptr %35, i32 4
  %39 = icmp ugt i32 %37, 3
  br i1 %39, label %34, label %28, !llvm.loop !11

40:
  %41 = phi ptr [ %44, %40 ], [ %30, %32 ]
  %42 = phi i32 [ %43, %40 ], [ %29, %32 ]
  %43 = add i32 %42, -1
  %44 = getelementptr inbounds i8, ptr %41, i32 1
  store i8 %33, ptr %41, align 1
  %45 = icmp eq i32 %43, 0
  br i1 %45, label %46, label %40, !llvm.loop !12

46:
  ret ptr %0
}

define dso_local i32 @memcmp(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, i32 noundef %2) #2 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %21, label %5

5:
  %6 = phi i32 [ %17, %16 ], [ %2, %3 ]
  %7 = phi ptr [ %19, %16 ], [ %1, %3 ]
  %8 = phi ptr [ %18, %16 ], [ %0, %3 ]
  %9 = load i8, ptr %8, align 1
  %10 = load i8, ptr %7, align 1
  %11 = icmp eq i8 %9, %10
  br i1 %11, label %16, label %12

12:
  %13 = zext i8 %10 to i32
  %14 = zext i8 %9 to i32
  %15 = sub nsw i32 %14, %13
  br label %21

16:
  %17 = add i32 %6, -1
  %18 = getelementptr inbounds i8, ptr %8, i32 1
  %19 = getelementptr inbounds i8, ptr %7, i32 1
  %20 = icmp eq i32 %17, 0
  br i1 %20, label %21, label %5, !llvm.loop !13

21:
  %22 = phi i32 [ %15, %12 ], [ 0, %3 ], [ 0, %16 ]
  ret i32 %22
}

define dso_local noundef ptr @memchr(ptr noundef readonly %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #2 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %16, label %5

5:
  %6 = trunc i32 %1 to i8
  br label %7

7:
  %8 = phi i32 [ %2, %5 ], [ %13, %12 ]
  %9 = phi ptr [ %0, %5 ], [ %14, %12 ]
  %10 = load i8, ptr %9, align 1
  %11 = icmp eq i8 %10, %6
  br i1 %11, label %16, label %12

12:
  %13 = add i32 %8, -1
  %14 = getelementptr inbounds i8, ptr %9, i32 1
  %15 = icmp eq i32 %13, 0
  br i1 %15, label %16, label %7, !llvm.loop !14

16:
  %17 = phi ptr [ null, %3 ], [ %9, %7 ], [ null, %12 ]
  ret ptr %17
}

define dso_local i32 @strnlen(ptr nocapture noundef readonly %0, i32 noundef %1) local_unnamed_addr #3 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %12, label %4

4:
  %5 = phi i32 [ %10, %9 ], [ 0, %2 ]
  %6 = getelementptr inbounds i8, ptr %0, i32 %5
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %12, label %9

9:
  %10 = add nuw i32 %5, 1
  %11 = icmp eq i32 %10, %1
  br i1 %11, label %12, label %4, !llvm.loop !15

12:
  %13 = phi i32 [ 0, %2 ], [ %1, %9 ], [ %5, %4 ]
  ret i32 %13
}

define dso_local i32 @strlen(ptr nocapture noundef readonly %0) local_unnamed_addr #3 {
  br label %2

2:
  %3 = phi i32 [ %8, %7 ], [ 0, %1 ]
  %4 = getelementptr inbounds i8, ptr %0, i32 %3
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %10, label %7

7:
  %8 = add nuw i32 %3, 1
  %9 = icmp eq i32 %8, -1
  br i1 %9, label %10, label %2, !llvm.loop !15

10:
  %11 = phi i32 [ -1, %7 ], [ %3, %2 ]
  ret i32 %11
}

define dso_local range(i32 -255, 256) i32 @strncmp(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #2 {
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
  br i1 %22, label %23, label %5, !llvm.loop !16

23:
  %24 = phi i32 [ %17, %14 ], [ 0, %3 ], [ 0, %18 ]
  ret i32 %24
}

define dso_local range(i32 -255, 256) i32 @strcmp(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #2 {
  br label %3

3:
  %4 = phi i32 [ %17, %16 ], [ -1, %2 ]
  %5 = phi ptr [ %19, %16 ], [ %1, %2 ]
  %6 = phi ptr [ %18, %16 ], [ %0, %2 ]
  %7 = load i8, ptr %6, align 1
  %8 = load i8, ptr %5, align 1
  %9 = icmp ne i8 %7, %8
  %10 = icmp eq i8 %7, 0
  %11 = or i1 %10, %9
  br i1 %11, label %12, label %16

12:
  %13 = zext i8 %7 to i32
  %14 = zext i8 %8 to i32
  %15 = sub nsw i32 %13, %14
  br label %21

16:
  %17 = add i32 %4, -1
  %18 = getelementptr inbounds i8, ptr %6, i32 1
  %19 = getelementptr inbounds i8, ptr %5, i32 1
  %20 = icmp eq i32 %17, 0
  br i1 %20, label %21, label %3, !llvm.loop !16

21:
  %22 = phi i32 [ %15, %12 ], [ 0, %16 ]
  ret i32 %22
}

define dso_local noundef ptr @stpcpy(ptr noundef writeonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds i8, ptr %6, i32 1
  %9 = getelementptr inbounds i8, ptr %7, i32 1
  %10 = load i8, ptr %8, align 1
  store i8 %10, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5, !llvm.loop !17

12:
  %13 = phi ptr [ %0, %2 ], [ %9, %5 ]
  ret ptr %13
}

define dso_local noundef ptr @strcpy(ptr noundef returned writeonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds i8, ptr %6, i32 1
  %9 = getelementptr inbounds i8, ptr %7, i32 1
  %10 = load i8, ptr %8, align 1
  store i8 %10, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5, !llvm.loop !17

12:
  ret ptr %0
}

define dso_local noundef ptr @strncpy(ptr noundef returned writeonly %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #4 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %5, label %6

5:
  ret ptr %0

6:
  %7 = phi i32 [ %14, %6 ], [ 0, %3 ]
  %8 = phi ptr [ %12, %6 ], [ %1, %3 ]
  %9 = load i8, ptr %8, align 1
  %10 = icmp ne i8 %9, 0
  %11 = zext i1 %10 to i32
  %12 = getelementptr inbounds i8, ptr %8, i32 %11
  %13 = getelementptr inbounds i8, ptr %0, i32 %7
  store i8 %9, ptr %13, align 1
  %14 = add nuw i32 %7, 1
  %15 = icmp eq i32 %14, %2
  br i1 %15, label %5, label %6, !llvm.loop !18
}

define dso_local noundef ptr @strncat(ptr noundef returned %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #0 {
  br label %4

4:
  %5 = phi i32 [ %10, %9 ], [ 0, %3 ]
  %6 = getelementptr inbounds i8, ptr %0, i32 %5
  %7 = load i8, ptr %6, align 1
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %12, label %9

9:
  %10 = add nuw i32 %5, 1
  %11 = icmp eq i32 %10, -1
  br i1 %11, label %12, label %4, !llvm.loop !15

12:
  %13 = phi i32 [ -1, %9 ], [ %5, %4 ]
  %14 = getelementptr inbounds i8, ptr %0, i32 %13
  %15 = icmp eq i32 %2, 0
  br i1 %15, label %27, label %16

16:
  %17 = phi i32 [ %23, %22 ], [ %2, %12 ]
  %18 = phi ptr [ %25, %22 ], [ %14, %12 ]
  %19 = phi ptr [ %24, %22 ], [ %1, %12 ]
  %20 = load i8, ptr %19, align 1
  %21 = icmp eq i8 %20, 0
  br i1 %21, label %27, label %22

22:
  %23 = add i32 %17, -1
  %24 = getelementptr inbounds i8, ptr %19, i32 1
  %25 = getelementptr inbounds i8, ptr %18, i32 1
  store i8 %20, ptr %18, align 1
  %26 = icmp eq i32 %23, 0
  br i1 %26, label %27, label %16, !llvm.loop !19

27:
  %28 = phi ptr [ %14, %12 ], [ %25, %22 ], [ %18, %16 ]
  store i8 0, ptr %28, align 1
  ret ptr %0
}

define dso_local noundef ptr @strcat(ptr noundef returned %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  br label %3

3:
  %4 = phi i32 [ %9, %8 ], [ 0, %2 ]
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = load i8, ptr %5, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %11, label %8

8:
  %9 = add nuw i32 %4, 1
  %10 = icmp eq i32 %9, -1
  br i1 %10, label %11, label %3, !llvm.loop !15

11:
  %12 = phi i32 [ -1, %8 ], [ %4, %3 ]
  %13 = getelementptr inbounds i8, ptr %0, i32 %12
  br label %14

14:
  %15 = phi i32 [ %21, %20 ], [ -1, %11 ]
  %16 = phi ptr [ %23, %20 ], [ %13, %11 ]
  %17 = phi ptr [ %22, %20 ], [ %1, %11 ]
  %18 = load i8, ptr %17, align 1
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %25, label %20

20:
  %21 = add i32 %15, -1
  %22 = getelementptr inbounds i8, ptr %17, i32 1
  %23 = getelementptr inbounds i8, ptr %16, i32 1
  store i8 %18, ptr %16, align 1
  %24 = icmp eq i32 %21, 0
  br i1 %24, label %25, label %14, !llvm.loop !19

25:
  %26 = phi ptr [ %23, %20 ], [ %16, %14 ]
  store i8 0, ptr %26, align 1
  ret ptr %0
}

define dso_local noundef ptr @strchr(ptr noundef readonly %0, i32 noundef %1) local_unnamed_addr #2 {
  %3 = shl i32 %1, 24
  %4 = ashr exact i32 %3, 24
  %5 = load i8, ptr %0, align 1
  %6 = sext i8 %5 to i32
  %7 = icmp eq i32 %4, %6
  br i1 %7, label %17, label %8

8:
  %9 = phi i8 [ %14, %12 ], [ %5, %2 ]
  %10 = phi ptr [ %13, %12 ], [ %0, %2 ]
  %11 = icmp eq i8 %9, 0
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds i8, ptr %10, i32 1
  %14 = load i8, ptr %13, align 1
  %15 = sext i8 %14 to i32
  %16 = icmp eq i32 %4, %15
  br i1 %16, label %17, label %8, !llvm.loop !20

17:
  %18 = phi ptr [ %0, %2 ], [ %13, %12 ], [ null, %8 ]
  ret ptr %18
}

define dso_local ptr @strrchr(ptr noundef readonly %0, i32 noundef %1) local_unnamed_addr #2 {
  %3 = shl i32 %1, 24
  %4 = ashr exact i32 %3, 24
  br label %5

5:
  %6 = phi ptr [ %0, %2 ], [ %12, %5 ]
  %7 = phi ptr [ null, %2 ], [ %11, %5 ]
  %8 = load i8, ptr %6, align 1
  %9 = sext i8 %8 to i32
  %10 = icmp eq i32 %4, %9
  %11 = select i1 %10, ptr %6, ptr %7
  %12 = getelementptr inbounds i8, ptr %6, i32 1
  %13 = icmp eq i8 %8, 0
  br i1 %13, label %14, label %5, !llvm.loop !21

14:
  ret ptr %11
}

define dso_local ptr @strstr(ptr noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #2 {
  br label %3

3:
  %4 = phi i32 [ %9, %8 ], [ 0, %2 ]
  %5 = getelementptr inbounds i8, ptr %1, i32 %4
  %6 = load i8, ptr %5, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %11, label %8

8:
  %9 = add nuw i32 %4, 1
  %10 = icmp eq i32 %9, -1
  br i1 %10, label %13, label %3, !llvm.loop !15

11:
  %12 = icmp eq i32 %4, 0
  br i1 %12, label %38, label %13

13:
  %14 = phi i32 [ %4, %11 ], [ -1, %8 ]
  br label %15

15:
  %16 = phi ptr [ %37, %36 ], [ %0, %13 ]
  br label %17

17:
  %18 = phi i32 [ %27, %26 ], [ %14, %15 ]
  %19 = phi ptr [ %29, %26 ], [ %1, %15 ]
  %20 = phi ptr [ %28, %26 ], [ %16, %15 ]
  %21 = load i8, ptr %20, align 1
  %22 = load i8, ptr %19, align 1
  %23 = icmp ne i8 %21, %22
  %24 = icmp eq i8 %21, 0
  %25 = or i1 %24, %23
  br i1 %25, label %31, label %26

26:
  %27 = add i32 %18, -1
  %28 = getelementptr inbounds i8, ptr %20, i32 1
  %29 = getelementptr inbounds i8, ptr %19, i32 1
  %30 = icmp eq i32 %27, 0
  br i1 %30, label %38, label %17, !llvm.loop !16

31:
  %32 = icmp eq i8 %21, %22
  br i1 %32, label %38, label %33

33:
  %34 = load i8, ptr %16, align 1
  %35 = icmp eq i8 %34, 0
  br i1 %35, label %38, label %36

36:
  %37 = getelementptr inbounds i8, ptr %16, i32 1
  br label %15

38:
  %39 = phi ptr [ %0, %11 ], [ %16, %26 ], [ null, %33 ], [ %16, %31 ]
  ret ptr %39
}

define dso_local ptr @strdup(ptr nocapture noundef readonly %0) local_unnamed_addr #5 {
  br label %2

2:
  %3 = phi i32 [ %8, %7 ], [ 0, %1 ]
  %4 = getelementptr inbounds i8, ptr %0, i32 %3
  %5 = load i8, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %10, label %7

7:
  %8 = add nuw i32 %3, 1
  %9 = icmp eq i32 %8, -1
  br i1 %9, label %10, label %2, !llvm.loop !15

10:
  %11 = phi i32 [ -1, %7 ], [ %3, %2 ]
  %12 = add i32 %11, 1
  %13 = tail call ptr @malloc(i32 noundef %12) #7
  %14 = icmp eq ptr %13, null
  br i1 %14, label %25, label %15

15:
  %16 = load i8, ptr %0, align 1
  store i8 %16, ptr %13, align 1
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %25, label %18

18:
  %19 = phi ptr [ %21, %18 ], [ %0, %15 ]
  %20 = phi ptr [ %22, %18 ], [ %13, %15 ]
  %21 = getelementptr inbounds i8, ptr %19, i32 1
  %22 = getelementptr inbounds i8, ptr %20, i32 1
  %23 = load i8, ptr %21, align 1
  store i8 %23, ptr %22, align 1
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %25, label %18, !llvm.loop !17

25:
  ret ptr %13
}

declare dso_local ptr @malloc(i32 noundef) local_unnamed_addr #6

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(write, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3, !4, !5}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = !{!"llvm.loop.isvectorized", i32 1}
!5 = !{!"llvm.loop.unroll.runtime.disable"}
!6 = distinct !{!6, !2, !3, !4}
!7 = distinct !{!7, !2, !3, !4, !5}
!8 = distinct !{!8, !2, !3, !4}
!9 = distinct !{!9, !2, !3}
!10 = distinct !{!10, !2, !3}
!11 = distinct !{!11, !2, !3}
!12 = distinct !{!12, !2, !3, !4}
!13 = distinct !{!13, !2, !3}
!14 = distinct !{!14, !2, !3}
!15 = distinct !{!15, !2, !3}
!16 = distinct !{!16, !2, !3}
!17 = distinct !{!17, !2, !3}
!18 = distinct !{!18, !2, !3}
!19 = distinct !{!19, !2, !3}
!20 = distinct !{!20, !2, !3}
!21 = distinct !{!21, !2, !3}
