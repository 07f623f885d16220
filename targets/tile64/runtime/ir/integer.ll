; Generated from c/integer.c by ../regenerate. Do not edit.
source_filename = "c/integer.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

define dso_local i64 @__muldi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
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

define dso_local i64 @__ashldi3(i64 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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

define dso_local i64 @__lshrdi3(i64 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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

define dso_local i64 @__ashrdi3(i64 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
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

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
