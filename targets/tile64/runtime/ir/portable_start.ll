; Generated from c/portable_start.c by ../regenerate. Do not edit.
source_filename = "c/portable_start.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

module asm ".section .text._start, \22ax\22"
module asm ".align 8"
module asm ".global _start"
module asm ".type _start, @function"
module asm "_start: { lw r0, sp ; addi r1, sp, 4 }"
module asm "{ addi sp, sp, -8 ; jal __tile_make_thread }"

%struct.anon = type { [7 x i32], i32, [3 x i32], i16 }
%struct.Segment = type { i32, i32, i32, i32, i32, i32, i32, i32 }

@__ehdr_start = extern_weak dso_local constant %struct.anon, align 4

define hidden void @__tile_make_thread(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr @__ehdr_start, null
  br i1 %3, label %11, label %4

4:
  %5 = load i16, ptr getelementptr inbounds (i8, ptr @__ehdr_start, i32 44), align 4
  %6 = zext i16 %5 to i32
  %7 = icmp eq i16 %5, 0
  br i1 %7, label %11, label %8

8:
  %9 = load i32, ptr getelementptr inbounds (i8, ptr @__ehdr_start, i32 28), align 4
  %10 = getelementptr inbounds i8, ptr @__ehdr_start, i32 %9
  br label %32

11:
  %12 = phi i32 [ 0, %2 ], [ 0, %4 ], [ %60, %58 ]
  %13 = phi i32 [ 0, %2 ], [ 0, %4 ], [ %61, %58 ]
  %14 = phi i32 [ 0, %2 ], [ 0, %4 ], [ %59, %58 ]
  %15 = phi i32 [ 0, %2 ], [ 0, %4 ], [ %62, %58 ]
  %16 = phi i32 [ 1, %2 ], [ 1, %4 ], [ %63, %58 ]
  %17 = add i32 %16, -1
  %18 = or i32 %17, 7
  %19 = add i32 %15, 16
  %20 = add i32 %19, %18
  %21 = alloca i8, i32 %20, align 8
  %22 = ptrtoint ptr %21 to i32
  %23 = add i32 %16, 15
  %24 = add i32 %23, %22
  %25 = xor i32 %18, -1
  %26 = and i32 %24, %25
  %27 = inttoptr i32 %26 to ptr
  %28 = call ptr @memset(ptr noundef %27, i32 noundef 0, i32 noundef %15) #3
  %29 = add i32 %14, %13
  %30 = inttoptr i32 %29 to ptr
  %31 = call ptr @memcpy(ptr noundef %28, ptr noundef %30, i32 noundef %12) #3
  call void asm sideeffect "move tp, $0", "r,~{memory}"(ptr %27) #4, !srcloc !1
  call void @__tile_run(i32 noundef %0, ptr noundef %1) #5
  unreachable

32:
  %33 = phi i32 [ %60, %58 ], [ 0, %8 ]
  %34 = phi i32 [ %61, %58 ], [ 0, %8 ]
  %35 = phi i32 [ %59, %58 ], [ 0, %8 ]
  %36 = phi i32 [ %64, %58 ], [ 0, %8 ]
  %37 = phi i32 [ %62, %58 ], [ 0, %8 ]
  %38 = phi i32 [ %63, %58 ], [ 1, %8 ]
  %39 = getelementptr inbounds %struct.Segment, ptr %10, i32 %36
  %40 = load i32, ptr %39, align 4
  switch i32 %40, label %58 [
    i32 1, label %41
    i32 7, label %49
  ]

41:
  %42 = getelementptr inbounds i8, ptr %39, i32 4
  %43 = load i32, ptr %42, align 4
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %45, label %58

45:
  %46 = getelementptr inbounds i8, ptr %39, i32 8
  %47 = load i32, ptr %46, align 4
  %48 = sub i32 ptrtoint (ptr @__ehdr_start to i32), %47
  br label %58

49:
  %50 = getelementptr inbounds i8, ptr %39, i32 8
  %51 = load i32, ptr %50, align 4
  %52 = getelementptr inbounds i8, ptr %39, i32 16
  %53 = load i32, ptr %52, align 4
  %54 = getelementptr inbounds i8, ptr %39, i32 20
  %55 = load i32, ptr %54, align 4
  %56 = getelementptr inbounds i8, ptr %39, i32 28
  %57 = load i32, ptr %56, align 4
  br label %58

58:
  %59 = phi i32 [ %35, %49 ], [ %35, %41 ], [ %48, %45 ], [ %35, %32 ]
  %60 = phi i32 [ %53, %49 ], [ %33, %41 ], [ %33, %45 ], [ %33, %32 ]
  %61 = phi i32 [ %51, %49 ], [ %34, %41 ], [ %34, %45 ], [ %34, %32 ]
  %62 = phi i32 [ %55, %49 ], [ %37, %41 ], [ %37, %45 ], [ %37, %32 ]
  %63 = phi i32 [ %57, %49 ], [ %38, %41 ], [ %38, %45 ], [ %38, %32 ]
  %64 = add nuw nsw i32 %36, 1
  %65 = icmp eq i32 %64, %6
  br i1 %65, label %11, label %32
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #1

declare dso_local ptr @memset(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #1

declare dso_local void @__tile_run(i32 noundef, ptr noundef) local_unnamed_addr #2

attributes #0 = { noreturn nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin nounwind "no-builtins" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin noreturn nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i64 1567}
