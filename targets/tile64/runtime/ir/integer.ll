; Generated from c/integer.c by ../regenerate. Do not edit.
source_filename = "c/integer.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

define dso_local i32 @__udivsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %4, label %5

4:
  tail call void @llvm.trap()
  unreachable

5:
  %6 = icmp ult i32 %0, %1
  br i1 %6, label %28, label %7

7:
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %9 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %10 = sub nsw i32 %8, %9
  %11 = icmp sgt i32 %10, -1
  br i1 %11, label %12, label %28

12:
  %13 = shl i32 %1, %10
  br label %14

14:
  %15 = phi i32 [ %21, %14 ], [ %0, %12 ]
  %16 = phi i32 [ %25, %14 ], [ %10, %12 ]
  %17 = phi i32 [ %24, %14 ], [ 0, %12 ]
  %18 = phi i32 [ %26, %14 ], [ %13, %12 ]
  %19 = icmp uge i32 %15, %18
  %20 = select i1 %19, i32 %18, i32 0
  %21 = sub i32 %15, %20
  %22 = shl i32 %17, 1
  %23 = zext i1 %19 to i32
  %24 = or disjoint i32 %22, %23
  %25 = add nsw i32 %16, -1
  %26 = lshr i32 %18, 1
  %27 = icmp eq i32 %16, 0
  br i1 %27, label %28, label %14, !llvm.loop !1

28:
  %29 = phi i32 [ 0, %5 ], [ 0, %7 ], [ %24, %14 ]
  ret i32 %29
}

define dso_local i32 @__umodsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %4, label %5

4:
  tail call void @llvm.trap()
  unreachable

5:
  %6 = icmp ult i32 %0, %1
  br i1 %6, label %24, label %7

7:
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %9 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %10 = sub nsw i32 %8, %9
  %11 = icmp sgt i32 %10, -1
  br i1 %11, label %12, label %24

12:
  %13 = shl i32 %1, %10
  br label %14

14:
  %15 = phi i32 [ %20, %14 ], [ %0, %12 ]
  %16 = phi i32 [ %21, %14 ], [ %10, %12 ]
  %17 = phi i32 [ %22, %14 ], [ %13, %12 ]
  %18 = icmp ult i32 %15, %17
  %19 = select i1 %18, i32 0, i32 %17
  %20 = sub i32 %15, %19
  %21 = add nsw i32 %16, -1
  %22 = lshr i32 %17, 1
  %23 = icmp eq i32 %16, 0
  br i1 %23, label %24, label %14, !llvm.loop !1

24:
  %25 = phi i32 [ %0, %5 ], [ %0, %7 ], [ %20, %14 ]
  ret i32 %25
}

define dso_local i32 @__divsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = xor i32 %1, %0
  %4 = icmp slt i32 %3, 0
  %5 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %6 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %7 = icmp eq i32 %1, 0
  br i1 %4, label %8, label %36

8:
  br i1 %7, label %9, label %10

9:
  tail call void @llvm.trap()
  unreachable

10:
  %11 = icmp ult i32 %5, %6
  br i1 %11, label %33, label %12

12:
  %13 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %6, i1 true)
  %14 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %15 = sub nsw i32 %13, %14
  %16 = icmp sgt i32 %15, -1
  br i1 %16, label %17, label %33

17:
  %18 = shl i32 %6, %15
  br label %19

19:
  %20 = phi i32 [ %26, %19 ], [ %5, %17 ]
  %21 = phi i32 [ %30, %19 ], [ %15, %17 ]
  %22 = phi i32 [ %29, %19 ], [ 0, %17 ]
  %23 = phi i32 [ %31, %19 ], [ %18, %17 ]
  %24 = icmp uge i32 %20, %23
  %25 = select i1 %24, i32 %23, i32 0
  %26 = sub i32 %20, %25
  %27 = shl i32 %22, 1
  %28 = zext i1 %24 to i32
  %29 = or disjoint i32 %27, %28
  %30 = add nsw i32 %21, -1
  %31 = lshr i32 %23, 1
  %32 = icmp eq i32 %21, 0
  br i1 %32, label %33, label %19, !llvm.loop !1

33:
  %34 = phi i32 [ 0, %10 ], [ 0, %12 ], [ %29, %19 ]
  %35 = sub i32 0, %34
  br label %61

36:
  br i1 %7, label %37, label %38

37:
  tail call void @llvm.trap()
  unreachable

38:
  %39 = icmp ult i32 %5, %6
  br i1 %39, label %61, label %40

40:
  %41 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %6, i1 true)
  %42 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %43 = sub nsw i32 %41, %42
  %44 = icmp sgt i32 %43, -1
  br i1 %44, label %45, label %61

45:
  %46 = shl i32 %6, %43
  br label %47

47:
  %48 = phi i32 [ %54, %47 ], [ %5, %45 ]
  %49 = phi i32 [ %58, %47 ], [ %43, %45 ]
  %50 = phi i32 [ %57, %47 ], [ 0, %45 ]
  %51 = phi i32 [ %59, %47 ], [ %46, %45 ]
  %52 = icmp uge i32 %48, %51
  %53 = select i1 %52, i32 %51, i32 0
  %54 = sub i32 %48, %53
  %55 = shl i32 %50, 1
  %56 = zext i1 %52 to i32
  %57 = or disjoint i32 %55, %56
  %58 = add nsw i32 %49, -1
  %59 = lshr i32 %51, 1
  %60 = icmp eq i32 %49, 0
  br i1 %60, label %61, label %47, !llvm.loop !1

61:
  %62 = phi i32 [ %35, %33 ], [ 0, %38 ], [ 0, %40 ], [ %57, %47 ]
  ret i32 %62
}

define dso_local i32 @__modsi3(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp slt i32 %0, 0
  br i1 %3, label %4, label %31

4:
  %5 = sub i32 0, %0
  %6 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %7 = icmp eq i32 %1, 0
  br i1 %7, label %8, label %9

8:
  tail call void @llvm.trap()
  unreachable

9:
  %10 = icmp ugt i32 %6, %5
  br i1 %10, label %28, label %11

11:
  %12 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %6, i1 true)
  %13 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %5, i1 true)
  %14 = sub nsw i32 %12, %13
  %15 = icmp sgt i32 %14, -1
  br i1 %15, label %16, label %28

16:
  %17 = shl i32 %6, %14
  br label %18

18:
  %19 = phi i32 [ %24, %18 ], [ %5, %16 ]
  %20 = phi i32 [ %25, %18 ], [ %14, %16 ]
  %21 = phi i32 [ %26, %18 ], [ %17, %16 ]
  %22 = icmp ult i32 %19, %21
  %23 = select i1 %22, i32 0, i32 %21
  %24 = sub i32 %19, %23
  %25 = add nsw i32 %20, -1
  %26 = lshr i32 %21, 1
  %27 = icmp eq i32 %20, 0
  br i1 %27, label %28, label %18, !llvm.loop !1

28:
  %29 = phi i32 [ %5, %9 ], [ %5, %11 ], [ %24, %18 ]
  %30 = sub i32 0, %29
  br label %54

31:
  %32 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %33 = icmp eq i32 %1, 0
  br i1 %33, label %34, label %35

34:
  tail call void @llvm.trap()
  unreachable

35:
  %36 = icmp ugt i32 %32, %0
  br i1 %36, label %54, label %37

37:
  %38 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %32, i1 true)
  %39 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %40 = sub nsw i32 %38, %39
  %41 = icmp sgt i32 %40, -1
  br i1 %41, label %42, label %54

42:
  %43 = shl i32 %32, %40
  br label %44

44:
  %45 = phi i32 [ %50, %44 ], [ %0, %42 ]
  %46 = phi i32 [ %51, %44 ], [ %40, %42 ]
  %47 = phi i32 [ %52, %44 ], [ %43, %42 ]
  %48 = icmp ult i32 %45, %47
  %49 = select i1 %48, i32 0, i32 %47
  %50 = sub i32 %45, %49
  %51 = add nsw i32 %46, -1
  %52 = lshr i32 %47, 1
  %53 = icmp eq i32 %46, 0
  br i1 %53, label %54, label %44, !llvm.loop !1

54:
  %55 = phi i32 [ %30, %28 ], [ %0, %35 ], [ %0, %37 ], [ %50, %44 ]
  ret i32 %55
}

define dso_local i64 @__udivmoddi4(i64 noundef %0, i64 noundef %1, ptr noundef writeonly %2) local_unnamed_addr #1 {
  %4 = icmp eq i64 %1, 0
  br i1 %4, label %5, label %6

5:
  tail call void @llvm.trap()
  unreachable

6:
  %7 = icmp ult i64 %0, %1
  br i1 %7, label %32, label %8

8:
  %9 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = sub nsw i32 %10, %12
  %14 = icmp sgt i32 %13, -1
  br i1 %14, label %15, label %32

15:
  %16 = zext nneg i32 %13 to i64
  %17 = shl i64 %1, %16
  br label %18

18:
  %19 = phi i64 [ %25, %18 ], [ %0, %15 ]
  %20 = phi i32 [ %29, %18 ], [ %13, %15 ]
  %21 = phi i64 [ %28, %18 ], [ 0, %15 ]
  %22 = phi i64 [ %30, %18 ], [ %17, %15 ]
  %23 = icmp uge i64 %19, %22
  %24 = select i1 %23, i64 %22, i64 0
  %25 = sub i64 %19, %24
  %26 = shl i64 %21, 1
  %27 = zext i1 %23 to i64
  %28 = or disjoint i64 %26, %27
  %29 = add nsw i32 %20, -1
  %30 = lshr i64 %22, 1
  %31 = icmp eq i32 %20, 0
  br i1 %31, label %32, label %18, !llvm.loop !4

32:
  %33 = phi i64 [ 0, %6 ], [ 0, %8 ], [ %28, %18 ]
  %34 = phi i64 [ %0, %6 ], [ %0, %8 ], [ %25, %18 ]
  %35 = icmp eq ptr %2, null
  br i1 %35, label %37, label %36

36:
  store i64 %34, ptr %2, align 8
  br label %37

37:
  ret i64 %33
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local i64 @__udivdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = tail call i64 @__udivmoddi4(i64 noundef %0, i64 noundef %1, ptr noundef null) #8
  ret i64 %3
}

define dso_local i64 @__umoddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca i64, align 8
  store i64 %0, ptr %3, align 8
  %4 = call i64 @__udivmoddi4(i64 noundef %0, i64 noundef %1, ptr noundef nonnull %3) #8
  %5 = load i64, ptr %3, align 8
  ret i64 %5
}

define dso_local i64 @__divdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #3 {
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = tail call i64 @__udivmoddi4(i64 noundef %3, i64 noundef %4, ptr noundef null) #8
  %6 = xor i64 %1, %0
  %7 = icmp slt i64 %6, 0
  %8 = sub i64 0, %5
  %9 = select i1 %7, i64 %8, i64 %5
  ret i64 %9
}

define dso_local i64 @__moddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = alloca i64, align 8
  %4 = icmp slt i64 %0, 0
  %5 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %6 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %3)
  store i64 %5, ptr %3, align 8
  %7 = call i64 @__udivmoddi4(i64 noundef %5, i64 noundef %6, ptr noundef nonnull %3) #8
  %8 = load i64, ptr %3, align 8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %3)
  %9 = sub i64 0, %8
  %10 = select i1 %4, i64 %9, i64 %8
  ret i64 %10
}

define dso_local i64 @__muldi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = trunc i64 %0 to i32
  %4 = and i32 %3, 65535
  %5 = lshr i32 %3, 16
  %6 = trunc i64 %1 to i32
  %7 = and i32 %6, 65535
  %8 = lshr i32 %6, 16
  %9 = mul nuw i32 %7, %5
  %10 = mul nuw i32 %7, %4
  %11 = lshr i32 %10, 16
  %12 = add nuw i32 %11, %9
  %13 = mul nuw i32 %8, %4
  %14 = and i32 %12, 65535
  %15 = add nuw i32 %14, %13
  %16 = mul nuw i32 %8, %5
  %17 = lshr i32 %12, 16
  %18 = lshr i32 %15, 16
  %19 = lshr i64 %0, 32
  %20 = trunc nuw i64 %19 to i32
  %21 = mul i32 %20, %6
  %22 = lshr i64 %1, 32
  %23 = trunc nuw i64 %22 to i32
  %24 = mul i32 %23, %3
  %25 = add i32 %16, %21
  %26 = add i32 %25, %24
  %27 = add i32 %26, %17
  %28 = add i32 %27, %18
  %29 = mul i32 %6, %3
  %30 = zext i32 %28 to i64
  %31 = shl nuw i64 %30, 32
  %32 = zext i32 %29 to i64
  %33 = or disjoint i64 %31, %32
  ret i64 %33
}

define dso_local i64 @__ashldi3(i64 noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = trunc i64 %0 to i32
  %6 = and i32 %1, 32
  %7 = icmp eq i32 %6, 0
  %8 = select i1 %7, i32 %4, i32 %5
  %9 = select i1 %7, i32 %5, i32 0
  %10 = and i32 %1, 31
  %11 = shl i32 %8, %10
  %12 = lshr i32 %9, 1
  %13 = xor i32 %10, 31
  %14 = lshr i32 %12, %13
  %15 = or i32 %14, %11
  %16 = shl i32 %9, %10
  %17 = zext i32 %15 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %16 to i64
  %20 = or disjoint i64 %18, %19
  ret i64 %20
}

define dso_local i64 @__lshrdi3(i64 noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = trunc i64 %0 to i32
  %6 = and i32 %1, 32
  %7 = icmp eq i32 %6, 0
  %8 = select i1 %7, i32 %4, i32 0
  %9 = select i1 %7, i32 %5, i32 %4
  %10 = and i32 %1, 31
  %11 = lshr i32 %8, %10
  %12 = lshr i32 %9, %10
  %13 = shl i32 %8, 1
  %14 = xor i32 %10, 31
  %15 = shl i32 %13, %14
  %16 = or i32 %15, %12
  %17 = zext i32 %11 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %16 to i64
  %20 = or disjoint i64 %18, %19
  ret i64 %20
}

define dso_local i64 @__ashrdi3(i64 noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = lshr i64 %0, 32
  %4 = trunc nuw i64 %3 to i32
  %5 = ashr i32 %4, 31
  %6 = zext i32 %5 to i64
  %7 = mul nuw i64 %6, 4294967297
  %8 = xor i64 %7, %0
  %9 = lshr i64 %8, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = trunc i64 %8 to i32
  %12 = and i32 %1, 32
  %13 = icmp eq i32 %12, 0
  %14 = select i1 %13, i32 %10, i32 0
  %15 = select i1 %13, i32 %11, i32 %10
  %16 = and i32 %1, 31
  %17 = lshr i32 %14, %16
  %18 = lshr i32 %15, %16
  %19 = shl i32 %14, 1
  %20 = xor i32 %16, 31
  %21 = shl i32 %19, %20
  %22 = or i32 %21, %18
  %23 = zext i32 %17 to i64
  %24 = shl nuw i64 %23, 32
  %25 = zext i32 %22 to i64
  %26 = or disjoint i64 %24, %25
  %27 = xor i64 %26, %7
  ret i64 %27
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

declare void @llvm.trap() #5

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #6

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #6

declare i32 @llvm.abs.i32(i32, i1 immarg) #7

declare i64 @llvm.abs.i64(i64, i1 immarg) #7

attributes #0 = { nounwind memory(inaccessiblemem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind memory(argmem: write, inaccessiblemem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nounwind memory(write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
