; Generated from c/atomic.c by ../regenerate. Do not edit.
source_filename = "c/atomic.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

define dso_local i64 @__tile_atomic_update(ptr noundef %0, i32 noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = and i32 %1, 15
  %5 = ptrtoint ptr %0 to i32
  %6 = and i32 %5, -8
  %7 = inttoptr i32 %6 to ptr
  %8 = shl i32 %5, 3
  %9 = and i32 %8, 56
  %10 = zext nneg i32 %9 to i64
  %11 = shl nuw nsw i32 %4, 3
  %12 = sub nsw i32 64, %11
  %13 = zext nneg i32 %12 to i64
  %14 = lshr i64 -1, %13
  %15 = lshr i32 %1, 4
  %16 = and i32 %15, 7
  br label %17

17:
  %18 = load volatile i64, ptr %7, align 8
  %19 = lshr i64 %18, %10
  %20 = and i64 %19, %14
  switch i32 %16, label %34 [
    i32 1, label %21
    i32 2, label %23
    i32 3, label %25
    i32 4, label %27
    i32 5, label %29
    i32 6, label %31
  ]

21:
  %22 = add i64 %20, %2
  br label %34

23:
  %24 = sub i64 %20, %2
  br label %34

25:
  %26 = and i64 %20, %2
  br label %34

27:
  %28 = or i64 %20, %2
  br label %34

29:
  %30 = xor i64 %20, %2
  br label %34

31:
  %32 = and i64 %20, %2
  %33 = xor i64 %32, -1
  br label %34

34:
  %35 = phi i64 [ %2, %17 ], [ %33, %31 ], [ %30, %29 ], [ %28, %27 ], [ %26, %25 ], [ %24, %23 ], [ %22, %21 ]
  %36 = and i64 %35, %14
  %37 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef %4, i64 noundef %20, i64 noundef %36) #3
  %38 = icmp eq i64 %37, %20
  br i1 %38, label %39, label %17, !llvm.loop !1

39:
  %40 = and i32 %1, 128
  %41 = icmp eq i32 %40, 0
  %42 = select i1 %41, i64 %20, i64 %36
  ret i64 %42
}

define internal fastcc i64 @compare_swap(ptr noundef %0, i32 noundef %1, i64 noundef %2, i64 noundef %3) unnamed_addr #1 {
  %5 = ptrtoint ptr %0 to i32
  %6 = and i32 %5, -8
  %7 = inttoptr i32 %6 to ptr
  %8 = shl i32 %5, 3
  %9 = and i32 %8, 56
  %10 = zext nneg i32 %9 to i64
  %11 = shl nuw nsw i32 %1, 3
  %12 = sub nsw i32 64, %11
  %13 = zext nneg i32 %12 to i64
  %14 = lshr i64 -1, %13
  br label %15

15:
  %16 = load volatile i64, ptr %7, align 8
  %17 = lshr i64 %16, %10
  %18 = and i64 %17, %14
  %19 = icmp eq i64 %18, %2
  %20 = xor i64 %18, %3
  %21 = shl i64 %20, %10
  %22 = select i1 %19, i64 %21, i64 0
  %23 = xor i64 %22, %16
  %24 = tail call i64 @__tile_compare_swap(ptr noundef nonnull %7, i64 noundef %16, i64 noundef %23) #4
  %25 = icmp eq i64 %24, %16
  br i1 %25, label %26, label %15

26:
  ret i64 %18
}

define dso_local zeroext i8 @__sync_val_compare_and_swap_1(ptr noundef %0, i8 noundef zeroext %1, i8 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = zext i8 %1 to i64
  %5 = zext i8 %2 to i64
  %6 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 1, i64 noundef %4, i64 noundef %5) #3
  %7 = trunc i64 %6 to i8
  ret i8 %7
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_1(ptr noundef %0, i8 noundef zeroext %1, i8 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = zext i8 %1 to i64
  %5 = zext i8 %2 to i64
  %6 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 1, i64 noundef %4, i64 noundef %5) #3
  %7 = icmp eq i64 %6, %4
  ret i1 %7
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_1(ptr noundef %0, ptr nocapture noundef %1, i8 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = load i8, ptr %1, align 1
  %5 = zext i8 %4 to i64
  %6 = zext i8 %2 to i64
  %7 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 1, i64 noundef %5, i64 noundef %6) #3
  %8 = trunc i64 %7 to i8
  %9 = icmp eq i8 %4, %8
  br i1 %9, label %11, label %10

10:
  store i8 %8, ptr %1, align 1
  br label %11

11:
  ret i1 %9
}

define dso_local zeroext i16 @__sync_val_compare_and_swap_2(ptr noundef %0, i16 noundef zeroext %1, i16 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = zext i16 %1 to i64
  %5 = zext i16 %2 to i64
  %6 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 2, i64 noundef %4, i64 noundef %5) #3
  %7 = trunc i64 %6 to i16
  ret i16 %7
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_2(ptr noundef %0, i16 noundef zeroext %1, i16 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = zext i16 %1 to i64
  %5 = zext i16 %2 to i64
  %6 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 2, i64 noundef %4, i64 noundef %5) #3
  %7 = icmp eq i64 %6, %4
  ret i1 %7
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_2(ptr noundef %0, ptr nocapture noundef %1, i16 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = load i16, ptr %1, align 2
  %5 = zext i16 %4 to i64
  %6 = zext i16 %2 to i64
  %7 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 2, i64 noundef %5, i64 noundef %6) #3
  %8 = trunc i64 %7 to i16
  %9 = icmp eq i16 %4, %8
  br i1 %9, label %11, label %10

10:
  store i16 %8, ptr %1, align 2
  br label %11

11:
  ret i1 %9
}

define dso_local i32 @__sync_val_compare_and_swap_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = zext i32 %1 to i64
  %5 = zext i32 %2 to i64
  %6 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 4, i64 noundef %4, i64 noundef %5) #3
  %7 = trunc i64 %6 to i32
  ret i32 %7
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = zext i32 %1 to i64
  %5 = zext i32 %2 to i64
  %6 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 4, i64 noundef %4, i64 noundef %5) #3
  %7 = icmp eq i64 %6, %4
  ret i1 %7
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_4(ptr noundef %0, ptr nocapture noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = load i32, ptr %1, align 4
  %5 = zext i32 %4 to i64
  %6 = zext i32 %2 to i64
  %7 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 4, i64 noundef %5, i64 noundef %6) #3
  %8 = trunc i64 %7 to i32
  %9 = icmp eq i32 %4, %8
  br i1 %9, label %11, label %10

10:
  store i32 %8, ptr %1, align 4
  br label %11

11:
  ret i1 %9
}

define dso_local i64 @__sync_val_compare_and_swap_8(ptr noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 8, i64 noundef %1, i64 noundef %2) #3
  ret i64 %4
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_8(ptr noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 8, i64 noundef %1, i64 noundef %2) #3
  %5 = icmp eq i64 %4, %1
  ret i1 %5
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_8(ptr noundef %0, ptr nocapture noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = load i64, ptr %1, align 8
  %5 = tail call fastcc i64 @compare_swap(ptr noundef %0, i32 noundef 8, i64 noundef %4, i64 noundef %2) #3
  %6 = icmp eq i64 %5, %4
  br i1 %6, label %8, label %7

7:
  store i64 %5, ptr %1, align 8
  br label %8

8:
  ret i1 %6
}

declare dso_local i64 @__tile_compare_swap(ptr noundef, i64 noundef, i64 noundef) local_unnamed_addr #2

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin "no-builtins" }
attributes #4 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2}
!2 = !{!"llvm.loop.unroll.disable"}
