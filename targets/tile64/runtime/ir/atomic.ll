; Generated from c/atomic.c by ../regenerate. Do not edit.
source_filename = "c/atomic.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

@__sync_fetch_and_add_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_fetch_add_1
@__sync_add_and_fetch_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_add_fetch_1
@__sync_fetch_and_sub_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_fetch_sub_1
@__sync_sub_and_fetch_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_sub_fetch_1
@__sync_fetch_and_and_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_fetch_and_1
@__sync_and_and_fetch_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_and_fetch_1
@__sync_fetch_and_or_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_fetch_or_1
@__sync_or_and_fetch_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_or_fetch_1
@__sync_fetch_and_xor_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_fetch_xor_1
@__sync_xor_and_fetch_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_xor_fetch_1
@__sync_fetch_and_nand_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_fetch_nand_1
@__sync_nand_and_fetch_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_nand_fetch_1
@__sync_lock_test_and_set_1 = dso_local alias i8 (ptr, i8), ptr @__atomic_exchange_1
@__sync_fetch_and_add_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_fetch_add_2
@__sync_add_and_fetch_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_add_fetch_2
@__sync_fetch_and_sub_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_fetch_sub_2
@__sync_sub_and_fetch_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_sub_fetch_2
@__sync_fetch_and_and_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_fetch_and_2
@__sync_and_and_fetch_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_and_fetch_2
@__sync_fetch_and_or_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_fetch_or_2
@__sync_or_and_fetch_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_or_fetch_2
@__sync_fetch_and_xor_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_fetch_xor_2
@__sync_xor_and_fetch_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_xor_fetch_2
@__sync_fetch_and_nand_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_fetch_nand_2
@__sync_nand_and_fetch_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_nand_fetch_2
@__sync_lock_test_and_set_2 = dso_local alias i16 (ptr, i16), ptr @__atomic_exchange_2
@__sync_fetch_and_add_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_fetch_add_4
@__sync_add_and_fetch_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_add_fetch_4
@__sync_fetch_and_sub_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_fetch_sub_4
@__sync_sub_and_fetch_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_sub_fetch_4
@__sync_fetch_and_and_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_fetch_and_4
@__sync_and_and_fetch_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_and_fetch_4
@__sync_fetch_and_or_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_fetch_or_4
@__sync_or_and_fetch_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_or_fetch_4
@__sync_fetch_and_xor_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_fetch_xor_4
@__sync_xor_and_fetch_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_xor_fetch_4
@__sync_fetch_and_nand_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_fetch_nand_4
@__sync_nand_and_fetch_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_nand_fetch_4
@__sync_lock_test_and_set_4 = dso_local alias i32 (ptr, i32), ptr @__atomic_exchange_4
@__sync_fetch_and_add_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_fetch_add_8
@__sync_add_and_fetch_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_add_fetch_8
@__sync_fetch_and_sub_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_fetch_sub_8
@__sync_sub_and_fetch_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_sub_fetch_8
@__sync_fetch_and_and_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_fetch_and_8
@__sync_and_and_fetch_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_and_fetch_8
@__sync_fetch_and_or_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_fetch_or_8
@__sync_or_and_fetch_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_or_fetch_8
@__sync_fetch_and_xor_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_fetch_xor_8
@__sync_xor_and_fetch_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_xor_fetch_8
@__sync_fetch_and_nand_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_fetch_nand_8
@__sync_nand_and_fetch_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_nand_fetch_8
@__sync_lock_test_and_set_8 = dso_local alias i64 (ptr, i64), ptr @__atomic_exchange_8

define dso_local zeroext i8 @__atomic_fetch_add_1(ptr noundef %0, i8 noundef zeroext %1) #0 {
  %3 = load volatile i8, ptr %0, align 1
  br label %4

4:
  %5 = phi i8 [ %3, %2 ], [ %10, %4 ]
  %6 = add i8 %5, %1
  %7 = zext i8 %5 to i32
  %8 = zext i8 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 255) #2
  %10 = trunc i32 %9 to i8
  %11 = icmp eq i8 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !1

12:
  ret i8 %5
}

define dso_local zeroext i8 @__atomic_add_fetch_1(ptr noundef %0, i8 noundef zeroext %1) #1 {
  %3 = tail call zeroext i8 @__atomic_fetch_add_1(ptr noundef %0, i8 noundef zeroext %1) #2
  %4 = add i8 %3, %1
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_sub_1(ptr noundef %0, i8 noundef zeroext %1) #0 {
  %3 = load volatile i8, ptr %0, align 1
  br label %4

4:
  %5 = phi i8 [ %3, %2 ], [ %10, %4 ]
  %6 = sub i8 %5, %1
  %7 = zext i8 %5 to i32
  %8 = zext i8 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 255) #2
  %10 = trunc i32 %9 to i8
  %11 = icmp eq i8 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !4

12:
  ret i8 %5
}

define dso_local zeroext i8 @__atomic_sub_fetch_1(ptr noundef %0, i8 noundef zeroext %1) #1 {
  %3 = tail call zeroext i8 @__atomic_fetch_sub_1(ptr noundef %0, i8 noundef zeroext %1) #2
  %4 = sub i8 %3, %1
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_and_1(ptr noundef %0, i8 noundef zeroext %1) #0 {
  %3 = load volatile i8, ptr %0, align 1
  br label %4

4:
  %5 = phi i8 [ %3, %2 ], [ %10, %4 ]
  %6 = and i8 %5, %1
  %7 = zext i8 %5 to i32
  %8 = zext i8 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 255) #2
  %10 = trunc i32 %9 to i8
  %11 = icmp eq i8 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !5

12:
  ret i8 %5
}

define dso_local zeroext i8 @__atomic_and_fetch_1(ptr noundef %0, i8 noundef zeroext %1) #1 {
  %3 = tail call zeroext i8 @__atomic_fetch_and_1(ptr noundef %0, i8 noundef zeroext %1) #2
  %4 = and i8 %3, %1
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_or_1(ptr noundef %0, i8 noundef zeroext %1) #0 {
  %3 = load volatile i8, ptr %0, align 1
  br label %4

4:
  %5 = phi i8 [ %3, %2 ], [ %10, %4 ]
  %6 = or i8 %5, %1
  %7 = zext i8 %5 to i32
  %8 = zext i8 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 255) #2
  %10 = trunc i32 %9 to i8
  %11 = icmp eq i8 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !6

12:
  ret i8 %5
}

define dso_local zeroext i8 @__atomic_or_fetch_1(ptr noundef %0, i8 noundef zeroext %1) #1 {
  %3 = tail call zeroext i8 @__atomic_fetch_or_1(ptr noundef %0, i8 noundef zeroext %1) #2
  %4 = or i8 %3, %1
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_xor_1(ptr noundef %0, i8 noundef zeroext %1) #0 {
  %3 = load volatile i8, ptr %0, align 1
  br label %4

4:
  %5 = phi i8 [ %3, %2 ], [ %10, %4 ]
  %6 = xor i8 %5, %1
  %7 = zext i8 %5 to i32
  %8 = zext i8 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 255) #2
  %10 = trunc i32 %9 to i8
  %11 = icmp eq i8 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !7

12:
  ret i8 %5
}

define dso_local zeroext i8 @__atomic_xor_fetch_1(ptr noundef %0, i8 noundef zeroext %1) #1 {
  %3 = tail call zeroext i8 @__atomic_fetch_xor_1(ptr noundef %0, i8 noundef zeroext %1) #2
  %4 = xor i8 %3, %1
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_nand_1(ptr noundef %0, i8 noundef zeroext %1) #0 {
  %3 = load volatile i8, ptr %0, align 1
  br label %4

4:
  %5 = phi i8 [ %3, %2 ], [ %11, %4 ]
  %6 = and i8 %5, %1
  %7 = xor i8 %6, -1
  %8 = zext i8 %5 to i32
  %9 = zext i8 %7 to i32
  %10 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %8, i32 noundef %9, i32 noundef 255) #2
  %11 = trunc i32 %10 to i8
  %12 = icmp eq i8 %5, %11
  br i1 %12, label %13, label %4, !llvm.loop !8

13:
  ret i8 %5
}

define dso_local zeroext i8 @__atomic_nand_fetch_1(ptr noundef %0, i8 noundef zeroext %1) #1 {
  %3 = tail call zeroext i8 @__atomic_fetch_nand_1(ptr noundef %0, i8 noundef zeroext %1) #2
  %4 = and i8 %3, %1
  %5 = xor i8 %4, -1
  ret i8 %5
}

define dso_local zeroext i8 @__atomic_exchange_1(ptr noundef %0, i8 noundef zeroext %1) #0 {
  %3 = load volatile i8, ptr %0, align 1
  %4 = zext i8 %1 to i32
  br label %5

5:
  %6 = phi i8 [ %3, %2 ], [ %9, %5 ]
  %7 = zext i8 %6 to i32
  %8 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %4, i32 noundef 255) #2
  %9 = trunc i32 %8 to i8
  %10 = icmp eq i8 %6, %9
  br i1 %10, label %11, label %5, !llvm.loop !9

11:
  ret i8 %6
}

define dso_local void @__atomic_store_1(ptr noundef %0, i8 noundef zeroext %1) local_unnamed_addr #1 {
  %3 = tail call zeroext i8 @__atomic_exchange_1(ptr noundef %0, i8 noundef zeroext %1) #2
  ret void
}

define dso_local zeroext i8 @__atomic_load_1(ptr noundef %0) local_unnamed_addr #1 {
  %2 = load volatile i8, ptr %0, align 1
  tail call void asm sideeffect "mf", "~{memory}"() #3, !srcloc !10
  ret i8 %2
}

define dso_local zeroext i8 @__sync_val_compare_and_swap_1(ptr noundef %0, i8 noundef zeroext %1, i8 noundef zeroext %2) local_unnamed_addr #1 {
  %4 = zext i8 %1 to i32
  %5 = zext i8 %2 to i32
  %6 = tail call fastcc i32 @compare_swap_part(ptr noundef %0, i32 noundef %4, i32 noundef %5, i32 noundef 255) #2
  %7 = trunc i32 %6 to i8
  ret i8 %7
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_1(ptr noundef %0, i8 noundef zeroext %1, i8 noundef zeroext %2) local_unnamed_addr #1 {
  %4 = zext i8 %1 to i32
  %5 = zext i8 %2 to i32
  %6 = tail call fastcc i32 @compare_swap_part(ptr noundef %0, i32 noundef %4, i32 noundef %5, i32 noundef 255) #2
  %7 = trunc i32 %6 to i8
  %8 = icmp eq i8 %7, %1
  ret i1 %8
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_1(ptr noundef %0, ptr nocapture noundef %1, i8 noundef zeroext %2) local_unnamed_addr #1 {
  %4 = load i8, ptr %1, align 1
  %5 = zext i8 %4 to i32
  %6 = zext i8 %2 to i32
  %7 = tail call fastcc i32 @compare_swap_part(ptr noundef %0, i32 noundef %5, i32 noundef %6, i32 noundef 255) #2
  %8 = trunc i32 %7 to i8
  %9 = icmp eq i8 %4, %8
  br i1 %9, label %11, label %10

10:
  store i8 %8, ptr %1, align 1
  br label %11

11:
  ret i1 %9
}

define dso_local zeroext i16 @__atomic_fetch_add_2(ptr noundef %0, i16 noundef zeroext %1) #0 {
  %3 = load volatile i16, ptr %0, align 2
  br label %4

4:
  %5 = phi i16 [ %3, %2 ], [ %10, %4 ]
  %6 = add i16 %5, %1
  %7 = zext i16 %5 to i32
  %8 = zext i16 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 65535) #2
  %10 = trunc i32 %9 to i16
  %11 = icmp eq i16 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !11

12:
  ret i16 %5
}

define dso_local zeroext i16 @__atomic_add_fetch_2(ptr noundef %0, i16 noundef zeroext %1) #1 {
  %3 = tail call zeroext i16 @__atomic_fetch_add_2(ptr noundef %0, i16 noundef zeroext %1) #2
  %4 = add i16 %3, %1
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_sub_2(ptr noundef %0, i16 noundef zeroext %1) #0 {
  %3 = load volatile i16, ptr %0, align 2
  br label %4

4:
  %5 = phi i16 [ %3, %2 ], [ %10, %4 ]
  %6 = sub i16 %5, %1
  %7 = zext i16 %5 to i32
  %8 = zext i16 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 65535) #2
  %10 = trunc i32 %9 to i16
  %11 = icmp eq i16 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !12

12:
  ret i16 %5
}

define dso_local zeroext i16 @__atomic_sub_fetch_2(ptr noundef %0, i16 noundef zeroext %1) #1 {
  %3 = tail call zeroext i16 @__atomic_fetch_sub_2(ptr noundef %0, i16 noundef zeroext %1) #2
  %4 = sub i16 %3, %1
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_and_2(ptr noundef %0, i16 noundef zeroext %1) #0 {
  %3 = load volatile i16, ptr %0, align 2
  br label %4

4:
  %5 = phi i16 [ %3, %2 ], [ %10, %4 ]
  %6 = and i16 %5, %1
  %7 = zext i16 %5 to i32
  %8 = zext i16 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 65535) #2
  %10 = trunc i32 %9 to i16
  %11 = icmp eq i16 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !13

12:
  ret i16 %5
}

define dso_local zeroext i16 @__atomic_and_fetch_2(ptr noundef %0, i16 noundef zeroext %1) #1 {
  %3 = tail call zeroext i16 @__atomic_fetch_and_2(ptr noundef %0, i16 noundef zeroext %1) #2
  %4 = and i16 %3, %1
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_or_2(ptr noundef %0, i16 noundef zeroext %1) #0 {
  %3 = load volatile i16, ptr %0, align 2
  br label %4

4:
  %5 = phi i16 [ %3, %2 ], [ %10, %4 ]
  %6 = or i16 %5, %1
  %7 = zext i16 %5 to i32
  %8 = zext i16 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 65535) #2
  %10 = trunc i32 %9 to i16
  %11 = icmp eq i16 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !14

12:
  ret i16 %5
}

define dso_local zeroext i16 @__atomic_or_fetch_2(ptr noundef %0, i16 noundef zeroext %1) #1 {
  %3 = tail call zeroext i16 @__atomic_fetch_or_2(ptr noundef %0, i16 noundef zeroext %1) #2
  %4 = or i16 %3, %1
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_xor_2(ptr noundef %0, i16 noundef zeroext %1) #0 {
  %3 = load volatile i16, ptr %0, align 2
  br label %4

4:
  %5 = phi i16 [ %3, %2 ], [ %10, %4 ]
  %6 = xor i16 %5, %1
  %7 = zext i16 %5 to i32
  %8 = zext i16 %6 to i32
  %9 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %8, i32 noundef 65535) #2
  %10 = trunc i32 %9 to i16
  %11 = icmp eq i16 %5, %10
  br i1 %11, label %12, label %4, !llvm.loop !15

12:
  ret i16 %5
}

define dso_local zeroext i16 @__atomic_xor_fetch_2(ptr noundef %0, i16 noundef zeroext %1) #1 {
  %3 = tail call zeroext i16 @__atomic_fetch_xor_2(ptr noundef %0, i16 noundef zeroext %1) #2
  %4 = xor i16 %3, %1
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_nand_2(ptr noundef %0, i16 noundef zeroext %1) #0 {
  %3 = load volatile i16, ptr %0, align 2
  br label %4

4:
  %5 = phi i16 [ %3, %2 ], [ %11, %4 ]
  %6 = and i16 %5, %1
  %7 = xor i16 %6, -1
  %8 = zext i16 %5 to i32
  %9 = zext i16 %7 to i32
  %10 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %8, i32 noundef %9, i32 noundef 65535) #2
  %11 = trunc i32 %10 to i16
  %12 = icmp eq i16 %5, %11
  br i1 %12, label %13, label %4, !llvm.loop !16

13:
  ret i16 %5
}

define dso_local zeroext i16 @__atomic_nand_fetch_2(ptr noundef %0, i16 noundef zeroext %1) #1 {
  %3 = tail call zeroext i16 @__atomic_fetch_nand_2(ptr noundef %0, i16 noundef zeroext %1) #2
  %4 = and i16 %3, %1
  %5 = xor i16 %4, -1
  ret i16 %5
}

define dso_local zeroext i16 @__atomic_exchange_2(ptr noundef %0, i16 noundef zeroext %1) #0 {
  %3 = load volatile i16, ptr %0, align 2
  %4 = zext i16 %1 to i32
  br label %5

5:
  %6 = phi i16 [ %3, %2 ], [ %9, %5 ]
  %7 = zext i16 %6 to i32
  %8 = tail call fastcc i32 @compare_swap_part(ptr noundef nonnull %0, i32 noundef %7, i32 noundef %4, i32 noundef 65535) #2
  %9 = trunc i32 %8 to i16
  %10 = icmp eq i16 %6, %9
  br i1 %10, label %11, label %5, !llvm.loop !17

11:
  ret i16 %6
}

define dso_local void @__atomic_store_2(ptr noundef %0, i16 noundef zeroext %1) local_unnamed_addr #1 {
  %3 = tail call zeroext i16 @__atomic_exchange_2(ptr noundef %0, i16 noundef zeroext %1) #2
  ret void
}

define dso_local zeroext i16 @__atomic_load_2(ptr noundef %0) local_unnamed_addr #1 {
  %2 = load volatile i16, ptr %0, align 2
  tail call void asm sideeffect "mf", "~{memory}"() #3, !srcloc !18
  ret i16 %2
}

define dso_local zeroext i16 @__sync_val_compare_and_swap_2(ptr noundef %0, i16 noundef zeroext %1, i16 noundef zeroext %2) local_unnamed_addr #1 {
  %4 = zext i16 %1 to i32
  %5 = zext i16 %2 to i32
  %6 = tail call fastcc i32 @compare_swap_part(ptr noundef %0, i32 noundef %4, i32 noundef %5, i32 noundef 65535) #2
  %7 = trunc i32 %6 to i16
  ret i16 %7
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_2(ptr noundef %0, i16 noundef zeroext %1, i16 noundef zeroext %2) local_unnamed_addr #1 {
  %4 = zext i16 %1 to i32
  %5 = zext i16 %2 to i32
  %6 = tail call fastcc i32 @compare_swap_part(ptr noundef %0, i32 noundef %4, i32 noundef %5, i32 noundef 65535) #2
  %7 = trunc i32 %6 to i16
  %8 = icmp eq i16 %7, %1
  ret i1 %8
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_2(ptr noundef %0, ptr nocapture noundef %1, i16 noundef zeroext %2) local_unnamed_addr #1 {
  %4 = load i16, ptr %1, align 2
  %5 = zext i16 %4 to i32
  %6 = zext i16 %2 to i32
  %7 = tail call fastcc i32 @compare_swap_part(ptr noundef %0, i32 noundef %5, i32 noundef %6, i32 noundef 65535) #2
  %8 = trunc i32 %7 to i16
  %9 = icmp eq i16 %4, %8
  br i1 %9, label %11, label %10

10:
  store i16 %8, ptr %1, align 2
  br label %11

11:
  ret i1 %9
}

define dso_local i32 @__atomic_fetch_add_4(ptr noundef %0, i32 noundef %1) #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %1, i32 -2, i32 %3, i32 -1) #3, !srcloc !19
  %5 = extractvalue { i32, i32 } %4, 0
  ret i32 %5
}

define dso_local i32 @__atomic_add_fetch_4(ptr noundef %0, i32 noundef %1) #1 {
  %3 = tail call i32 @__atomic_fetch_add_4(ptr noundef %0, i32 noundef %1) #2
  %4 = add i32 %3, %1
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_sub_4(ptr noundef %0, i32 noundef %1) #0 {
  %3 = sub i32 0, %1
  %4 = ptrtoint ptr %0 to i32
  %5 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %3, i32 -2, i32 %4, i32 -1) #3, !srcloc !19
  %6 = extractvalue { i32, i32 } %5, 0
  ret i32 %6
}

define dso_local i32 @__atomic_sub_fetch_4(ptr noundef %0, i32 noundef %1) #1 {
  %3 = tail call i32 @__atomic_fetch_sub_4(ptr noundef %0, i32 noundef %1) #2
  %4 = sub i32 %3, %1
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_and_4(ptr noundef %0, i32 noundef %1) #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 0, i32 -2, i32 %3, i32 %1) #3, !srcloc !19
  %5 = extractvalue { i32, i32 } %4, 0
  ret i32 %5
}

define dso_local i32 @__atomic_and_fetch_4(ptr noundef %0, i32 noundef %1) #1 {
  %3 = tail call i32 @__atomic_fetch_and_4(ptr noundef %0, i32 noundef %1) #2
  %4 = and i32 %3, %1
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_or_4(ptr noundef %0, i32 noundef %1) #0 {
  %3 = xor i32 %1, -1
  %4 = ptrtoint ptr %0 to i32
  %5 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %1, i32 -2, i32 %4, i32 %3) #3, !srcloc !19
  %6 = extractvalue { i32, i32 } %5, 0
  ret i32 %6
}

define dso_local i32 @__atomic_or_fetch_4(ptr noundef %0, i32 noundef %1) #1 {
  %3 = tail call i32 @__atomic_fetch_or_4(ptr noundef %0, i32 noundef %1) #2
  %4 = or i32 %3, %1
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_xor_4(ptr noundef %0, i32 noundef %1) #0 {
  %3 = load volatile i32, ptr %0, align 4
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i32 [ %3, %2 ], [ %9, %5 ]
  %7 = xor i32 %6, %1
  %8 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %7, i32 -1, i32 %4, i32 %6) #3, !srcloc !19
  %9 = extractvalue { i32, i32 } %8, 0
  %10 = icmp eq i32 %9, %6
  br i1 %10, label %11, label %5, !llvm.loop !20

11:
  ret i32 %6
}

define dso_local i32 @__atomic_xor_fetch_4(ptr noundef %0, i32 noundef %1) #1 {
  %3 = tail call i32 @__atomic_fetch_xor_4(ptr noundef %0, i32 noundef %1) #2
  %4 = xor i32 %3, %1
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_nand_4(ptr noundef %0, i32 noundef %1) #0 {
  %3 = load volatile i32, ptr %0, align 4
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i32 [ %3, %2 ], [ %10, %5 ]
  %7 = and i32 %6, %1
  %8 = xor i32 %7, -1
  %9 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %8, i32 -1, i32 %4, i32 %6) #3, !srcloc !19
  %10 = extractvalue { i32, i32 } %9, 0
  %11 = icmp eq i32 %10, %6
  br i1 %11, label %12, label %5, !llvm.loop !21

12:
  ret i32 %6
}

define dso_local i32 @__atomic_nand_fetch_4(ptr noundef %0, i32 noundef %1) #1 {
  %3 = tail call i32 @__atomic_fetch_nand_4(ptr noundef %0, i32 noundef %1) #2
  %4 = and i32 %3, %1
  %5 = xor i32 %4, -1
  ret i32 %5
}

define dso_local i32 @__atomic_exchange_4(ptr noundef %0, i32 noundef %1) #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %1, i32 -2, i32 %3, i32 0) #3, !srcloc !19
  %5 = extractvalue { i32, i32 } %4, 0
  ret i32 %5
}

define dso_local void @__atomic_store_4(ptr noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = tail call i32 @__atomic_exchange_4(ptr noundef %0, i32 noundef %1) #2
  ret void
}

define dso_local i32 @__atomic_load_4(ptr noundef %0) local_unnamed_addr #1 {
  %2 = load volatile i32, ptr %0, align 4
  tail call void asm sideeffect "mf", "~{memory}"() #3, !srcloc !22
  ret i32 %2
}

define dso_local i32 @__sync_val_compare_and_swap_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %0 to i32
  %5 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %2, i32 -1, i32 %4, i32 %1) #3, !srcloc !19
  %6 = extractvalue { i32, i32 } %5, 0
  ret i32 %6
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %0 to i32
  %5 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %2, i32 -1, i32 %4, i32 %1) #3, !srcloc !19
  %6 = extractvalue { i32, i32 } %5, 0
  %7 = icmp eq i32 %6, %1
  ret i1 %7
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_4(ptr noundef %0, ptr nocapture noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load i32, ptr %1, align 4
  %5 = ptrtoint ptr %0 to i32
  %6 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %2, i32 -1, i32 %5, i32 %4) #3, !srcloc !19
  %7 = extractvalue { i32, i32 } %6, 0
  %8 = icmp eq i32 %7, %4
  br i1 %8, label %10, label %9

9:
  store i32 %7, ptr %1, align 4
  br label %10

10:
  ret i1 %8
}

define dso_local i64 @__atomic_fetch_add_8(ptr noundef %0, i64 noundef %1) #0 {
  %3 = load volatile i64, ptr %0, align 8
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i64 [ %3, %2 ], [ %20, %5 ]
  %7 = add i64 %6, %1
  %8 = trunc i64 %6 to i32
  %9 = lshr i64 %6, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = trunc i64 %7 to i32
  %12 = lshr i64 %7, 32
  %13 = trunc nuw i64 %12 to i32
  %14 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %8, i32 %10, i32 %11, i32 %13, i32 -3, i32 %4) #3, !srcloc !23
  %15 = extractvalue { i32, i32 } %14, 0
  %16 = extractvalue { i32, i32 } %14, 1
  %17 = zext i32 %16 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %15 to i64
  %20 = or disjoint i64 %18, %19
  %21 = icmp eq i64 %20, %6
  br i1 %21, label %22, label %5, !llvm.loop !24

22:
  ret i64 %6
}

define dso_local i64 @__atomic_add_fetch_8(ptr noundef %0, i64 noundef %1) #1 {
  %3 = tail call i64 @__atomic_fetch_add_8(ptr noundef %0, i64 noundef %1) #2
  %4 = add i64 %3, %1
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_sub_8(ptr noundef %0, i64 noundef %1) #0 {
  %3 = load volatile i64, ptr %0, align 8
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i64 [ %3, %2 ], [ %20, %5 ]
  %7 = sub i64 %6, %1
  %8 = trunc i64 %6 to i32
  %9 = lshr i64 %6, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = trunc i64 %7 to i32
  %12 = lshr i64 %7, 32
  %13 = trunc nuw i64 %12 to i32
  %14 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %8, i32 %10, i32 %11, i32 %13, i32 -3, i32 %4) #3, !srcloc !23
  %15 = extractvalue { i32, i32 } %14, 0
  %16 = extractvalue { i32, i32 } %14, 1
  %17 = zext i32 %16 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %15 to i64
  %20 = or disjoint i64 %18, %19
  %21 = icmp eq i64 %20, %6
  br i1 %21, label %22, label %5, !llvm.loop !25

22:
  ret i64 %6
}

define dso_local i64 @__atomic_sub_fetch_8(ptr noundef %0, i64 noundef %1) #1 {
  %3 = tail call i64 @__atomic_fetch_sub_8(ptr noundef %0, i64 noundef %1) #2
  %4 = sub i64 %3, %1
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_and_8(ptr noundef %0, i64 noundef %1) #0 {
  %3 = load volatile i64, ptr %0, align 8
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i64 [ %3, %2 ], [ %20, %5 ]
  %7 = and i64 %6, %1
  %8 = trunc i64 %6 to i32
  %9 = lshr i64 %6, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = trunc i64 %7 to i32
  %12 = lshr i64 %7, 32
  %13 = trunc nuw i64 %12 to i32
  %14 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %8, i32 %10, i32 %11, i32 %13, i32 -3, i32 %4) #3, !srcloc !23
  %15 = extractvalue { i32, i32 } %14, 0
  %16 = extractvalue { i32, i32 } %14, 1
  %17 = zext i32 %16 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %15 to i64
  %20 = or disjoint i64 %18, %19
  %21 = icmp eq i64 %20, %6
  br i1 %21, label %22, label %5, !llvm.loop !26

22:
  ret i64 %6
}

define dso_local i64 @__atomic_and_fetch_8(ptr noundef %0, i64 noundef %1) #1 {
  %3 = tail call i64 @__atomic_fetch_and_8(ptr noundef %0, i64 noundef %1) #2
  %4 = and i64 %3, %1
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_or_8(ptr noundef %0, i64 noundef %1) #0 {
  %3 = load volatile i64, ptr %0, align 8
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i64 [ %3, %2 ], [ %20, %5 ]
  %7 = or i64 %6, %1
  %8 = trunc i64 %6 to i32
  %9 = lshr i64 %6, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = trunc i64 %7 to i32
  %12 = lshr i64 %7, 32
  %13 = trunc nuw i64 %12 to i32
  %14 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %8, i32 %10, i32 %11, i32 %13, i32 -3, i32 %4) #3, !srcloc !23
  %15 = extractvalue { i32, i32 } %14, 0
  %16 = extractvalue { i32, i32 } %14, 1
  %17 = zext i32 %16 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %15 to i64
  %20 = or disjoint i64 %18, %19
  %21 = icmp eq i64 %20, %6
  br i1 %21, label %22, label %5, !llvm.loop !27

22:
  ret i64 %6
}

define dso_local i64 @__atomic_or_fetch_8(ptr noundef %0, i64 noundef %1) #1 {
  %3 = tail call i64 @__atomic_fetch_or_8(ptr noundef %0, i64 noundef %1) #2
  %4 = or i64 %3, %1
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_xor_8(ptr noundef %0, i64 noundef %1) #0 {
  %3 = load volatile i64, ptr %0, align 8
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i64 [ %3, %2 ], [ %20, %5 ]
  %7 = xor i64 %6, %1
  %8 = trunc i64 %6 to i32
  %9 = lshr i64 %6, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = trunc i64 %7 to i32
  %12 = lshr i64 %7, 32
  %13 = trunc nuw i64 %12 to i32
  %14 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %8, i32 %10, i32 %11, i32 %13, i32 -3, i32 %4) #3, !srcloc !23
  %15 = extractvalue { i32, i32 } %14, 0
  %16 = extractvalue { i32, i32 } %14, 1
  %17 = zext i32 %16 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %15 to i64
  %20 = or disjoint i64 %18, %19
  %21 = icmp eq i64 %20, %6
  br i1 %21, label %22, label %5, !llvm.loop !28

22:
  ret i64 %6
}

define dso_local i64 @__atomic_xor_fetch_8(ptr noundef %0, i64 noundef %1) #1 {
  %3 = tail call i64 @__atomic_fetch_xor_8(ptr noundef %0, i64 noundef %1) #2
  %4 = xor i64 %3, %1
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_nand_8(ptr noundef %0, i64 noundef %1) #0 {
  %3 = load volatile i64, ptr %0, align 8
  %4 = ptrtoint ptr %0 to i32
  br label %5

5:
  %6 = phi i64 [ %3, %2 ], [ %21, %5 ]
  %7 = and i64 %6, %1
  %8 = xor i64 %7, -1
  %9 = trunc i64 %6 to i32
  %10 = lshr i64 %6, 32
  %11 = trunc nuw i64 %10 to i32
  %12 = trunc i64 %8 to i32
  %13 = lshr i64 %8, 32
  %14 = trunc nuw i64 %13 to i32
  %15 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %9, i32 %11, i32 %12, i32 %14, i32 -3, i32 %4) #3, !srcloc !23
  %16 = extractvalue { i32, i32 } %15, 0
  %17 = extractvalue { i32, i32 } %15, 1
  %18 = zext i32 %17 to i64
  %19 = shl nuw i64 %18, 32
  %20 = zext i32 %16 to i64
  %21 = or disjoint i64 %19, %20
  %22 = icmp eq i64 %21, %6
  br i1 %22, label %23, label %5, !llvm.loop !29

23:
  ret i64 %6
}

define dso_local i64 @__atomic_nand_fetch_8(ptr noundef %0, i64 noundef %1) #1 {
  %3 = tail call i64 @__atomic_fetch_nand_8(ptr noundef %0, i64 noundef %1) #2
  %4 = and i64 %3, %1
  %5 = xor i64 %4, -1
  ret i64 %5
}

define dso_local i64 @__atomic_exchange_8(ptr noundef %0, i64 noundef %1) #0 {
  %3 = load volatile i64, ptr %0, align 8
  %4 = ptrtoint ptr %0 to i32
  %5 = trunc i64 %1 to i32
  %6 = lshr i64 %1, 32
  %7 = trunc nuw i64 %6 to i32
  br label %8

8:
  %9 = phi i64 [ %3, %2 ], [ %19, %8 ]
  %10 = trunc i64 %9 to i32
  %11 = lshr i64 %9, 32
  %12 = trunc nuw i64 %11 to i32
  %13 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %10, i32 %12, i32 %5, i32 %7, i32 -3, i32 %4) #3, !srcloc !23
  %14 = extractvalue { i32, i32 } %13, 0
  %15 = extractvalue { i32, i32 } %13, 1
  %16 = zext i32 %15 to i64
  %17 = shl nuw i64 %16, 32
  %18 = zext i32 %14 to i64
  %19 = or disjoint i64 %17, %18
  %20 = icmp eq i64 %19, %9
  br i1 %20, label %21, label %8, !llvm.loop !30

21:
  ret i64 %9
}

define dso_local void @__atomic_store_8(ptr noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = tail call i64 @__atomic_exchange_8(ptr noundef %0, i64 noundef %1) #2
  ret void
}

define dso_local i64 @__atomic_load_8(ptr noundef %0) local_unnamed_addr #1 {
  %2 = load volatile i64, ptr %0, align 8
  tail call void asm sideeffect "mf", "~{memory}"() #3, !srcloc !31
  %3 = xor i64 %2, -1
  %4 = ptrtoint ptr %0 to i32
  %5 = trunc i64 %3 to i32
  %6 = lshr i64 %3, 32
  %7 = trunc nuw i64 %6 to i32
  %8 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %5, i32 %7, i32 %5, i32 %7, i32 -3, i32 %4) #3, !srcloc !23
  %9 = extractvalue { i32, i32 } %8, 0
  %10 = extractvalue { i32, i32 } %8, 1
  %11 = zext i32 %10 to i64
  %12 = shl nuw i64 %11, 32
  %13 = zext i32 %9 to i64
  %14 = or disjoint i64 %12, %13
  ret i64 %14
}

define dso_local i64 @__sync_val_compare_and_swap_8(ptr noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %0 to i32
  %5 = trunc i64 %1 to i32
  %6 = lshr i64 %1, 32
  %7 = trunc nuw i64 %6 to i32
  %8 = trunc i64 %2 to i32
  %9 = lshr i64 %2, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %5, i32 %7, i32 %8, i32 %10, i32 -3, i32 %4) #3, !srcloc !23
  %12 = extractvalue { i32, i32 } %11, 0
  %13 = extractvalue { i32, i32 } %11, 1
  %14 = zext i32 %13 to i64
  %15 = shl nuw i64 %14, 32
  %16 = zext i32 %12 to i64
  %17 = or disjoint i64 %15, %16
  ret i64 %17
}

define dso_local zeroext i1 @__sync_bool_compare_and_swap_8(ptr noundef %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %0 to i32
  %5 = trunc i64 %1 to i32
  %6 = lshr i64 %1, 32
  %7 = trunc nuw i64 %6 to i32
  %8 = trunc i64 %2 to i32
  %9 = lshr i64 %2, 32
  %10 = trunc nuw i64 %9 to i32
  %11 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %5, i32 %7, i32 %8, i32 %10, i32 -3, i32 %4) #3, !srcloc !23
  %12 = extractvalue { i32, i32 } %11, 0
  %13 = extractvalue { i32, i32 } %11, 1
  %14 = zext i32 %13 to i64
  %15 = shl nuw i64 %14, 32
  %16 = zext i32 %12 to i64
  %17 = or disjoint i64 %15, %16
  %18 = icmp eq i64 %17, %1
  ret i1 %18
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_8(ptr noundef %0, ptr nocapture noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = load i64, ptr %1, align 8
  %5 = ptrtoint ptr %0 to i32
  %6 = trunc i64 %4 to i32
  %7 = lshr i64 %4, 32
  %8 = trunc nuw i64 %7 to i32
  %9 = trunc i64 %2 to i32
  %10 = lshr i64 %2, 32
  %11 = trunc nuw i64 %10 to i32
  %12 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r3},{r4},{r5},{r10},{r0},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %6, i32 %8, i32 %9, i32 %11, i32 -3, i32 %5) #3, !srcloc !23
  %13 = extractvalue { i32, i32 } %12, 0
  %14 = extractvalue { i32, i32 } %12, 1
  %15 = zext i32 %14 to i64
  %16 = shl nuw i64 %15, 32
  %17 = zext i32 %13 to i64
  %18 = or disjoint i64 %16, %17
  %19 = icmp eq i64 %18, %4
  br i1 %19, label %21, label %20

20:
  store i64 %18, ptr %1, align 8
  br label %21

21:
  ret i1 %19
}

define internal fastcc i32 @compare_swap_part(ptr noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #0 {
  %5 = ptrtoint ptr %0 to i32
  %6 = and i32 %5, -4
  %7 = inttoptr i32 %6 to ptr
  %8 = shl i32 %5, 3
  %9 = and i32 %8, 24
  %10 = load volatile i32, ptr %7, align 4
  %11 = shl i32 %3, %9
  %12 = xor i32 %11, -1
  %13 = and i32 %10, %12
  %14 = shl i32 %1, %9
  %15 = shl i32 %2, %9
  br label %16

16:
  %17 = phi i32 [ %13, %4 ], [ %26, %25 ]
  %18 = or i32 %17, %14
  %19 = or i32 %17, %15
  %20 = tail call { i32, i32 } asm sideeffect "mf\0A\09swint1\0A\09mf", "={r0},={r1},{r2},{r10},{r0},{r1},~{r20},~{r21},~{r22},~{r23},~{r24},~{r25},~{r26},~{r27},~{r28},~{r29},~{memory}"(i32 %19, i32 -1, i32 %6, i32 %18) #3, !srcloc !19
  %21 = extractvalue { i32, i32 } %20, 0
  %22 = lshr i32 %21, %9
  %23 = and i32 %22, %3
  %24 = icmp eq i32 %23, %1
  br i1 %24, label %25, label %28

25:
  %26 = xor i32 %14, %21
  %27 = icmp eq i32 %26, %17
  br i1 %27, label %28, label %16, !llvm.loop !32

28:
  %29 = phi i32 [ %1, %25 ], [ %23, %16 ]
  ret i32 %29
}

attributes #0 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin "no-builtins" }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = distinct !{!5, !2, !3}
!6 = distinct !{!6, !2, !3}
!7 = distinct !{!7, !2, !3}
!8 = distinct !{!8, !2, !3}
!9 = distinct !{!9, !2, !3}
!10 = !{i64 2147513099}
!11 = distinct !{!11, !2, !3}
!12 = distinct !{!12, !2, !3}
!13 = distinct !{!13, !2, !3}
!14 = distinct !{!14, !2, !3}
!15 = distinct !{!15, !2, !3}
!16 = distinct !{!16, !2, !3}
!17 = distinct !{!17, !2, !3}
!18 = !{i64 2147535495}
!19 = !{i64 685, i64 690, i64 700}
!20 = distinct !{!20, !2, !3}
!21 = distinct !{!21, !2, !3}
!22 = !{i64 2147558104}
!23 = !{i64 1114, i64 1119, i64 1129}
!24 = distinct !{!24, !2, !3}
!25 = distinct !{!25, !2, !3}
!26 = distinct !{!26, !2, !3}
!27 = distinct !{!27, !2, !3}
!28 = distinct !{!28, !2, !3}
!29 = distinct !{!29, !2, !3}
!30 = distinct !{!30, !2, !3}
!31 = !{i64 2147584774}
!32 = distinct !{!32, !3}
