; Generated from c/process.c by ../regenerate. Do not edit.
source_filename = "c/process.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

%struct.anon = type { ptr, ptr }

@exit_handler_count = internal unnamed_addr global i32 0, align 4
@exit_handlers = internal unnamed_addr global [64 x %struct.anon] zeroinitializer, align 4
@__fini_array_end = external dso_local global [0 x ptr], align 4
@__fini_array_start = external dso_local global [0 x ptr], align 4
@__init_array_end = external dso_local global [0 x ptr], align 4
@__init_array_start = external dso_local global [0 x ptr], align 4

@_Exit = dso_local alias void (i32), ptr @_exit

define dso_local range(i32 -1, 1) i32 @__cxa_atexit(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readnone %2) local_unnamed_addr #0 {
  %4 = load i32, ptr @exit_handler_count, align 4
  %5 = icmp eq i32 %4, 64
  br i1 %5, label %10, label %6

6:
  %7 = getelementptr inbounds [64 x %struct.anon], ptr @exit_handlers, i32 0, i32 %4
  store ptr %0, ptr %7, align 4
  %8 = add nsw i32 %4, 1
  store i32 %8, ptr @exit_handler_count, align 4
  %9 = getelementptr inbounds [64 x %struct.anon], ptr @exit_handlers, i32 0, i32 %4, i32 1
  store ptr %1, ptr %9, align 4
  br label %10

10:
  %11 = phi i32 [ 0, %6 ], [ -1, %3 ]
  ret i32 %11
}

define dso_local range(i32 -1, 1) i32 @atexit(ptr noundef %0) local_unnamed_addr #0 {
  %2 = load i32, ptr @exit_handler_count, align 4
  %3 = icmp eq i32 %2, 64
  br i1 %3, label %8, label %4

4:
  %5 = getelementptr inbounds [64 x %struct.anon], ptr @exit_handlers, i32 0, i32 %2
  store ptr %0, ptr %5, align 4
  %6 = add nsw i32 %2, 1
  store i32 %6, ptr @exit_handler_count, align 4
  %7 = getelementptr inbounds [64 x %struct.anon], ptr @exit_handlers, i32 0, i32 %2, i32 1
  store ptr null, ptr %7, align 4
  br label %8

8:
  %9 = phi i32 [ 0, %4 ], [ -1, %1 ]
  ret i32 %9
}

define dso_local void @_exit(i32 noundef %0) #1 {
  %2 = tail call i32 @__tile_system_call(i32 noundef %0, i32 noundef 0, i32 noundef 0, i32 noundef 94) #6
  tail call void @llvm.trap()
  unreachable
}

declare dso_local i32 @__tile_system_call(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare void @llvm.trap() #3

define dso_local void @exit(i32 noundef %0) local_unnamed_addr #1 {
  %2 = load i32, ptr @exit_handler_count, align 4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %13, label %4

4:
  %5 = phi i32 [ %11, %4 ], [ %2, %1 ]
  %6 = add nsw i32 %5, -1
  store i32 %6, ptr @exit_handler_count, align 4
  %7 = getelementptr inbounds [64 x %struct.anon], ptr @exit_handlers, i32 0, i32 %6
  %8 = load ptr, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %7, i32 4
  %10 = load ptr, ptr %9, align 4
  tail call void %8(ptr noundef %10) #6
  %11 = load i32, ptr @exit_handler_count, align 4
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %4, !llvm.loop !1

13:
  %14 = icmp eq i32 sub (i32 ptrtoint (ptr @__fini_array_end to i32), i32 ptrtoint (ptr @__fini_array_start to i32)), 0
  br i1 %14, label %17, label %15

15:
  %16 = ashr exact i32 sub (i32 ptrtoint (ptr @__fini_array_end to i32), i32 ptrtoint (ptr @__fini_array_start to i32)), 2
  br label %18

17:
  tail call void @_exit(i32 noundef %0) #7
  unreachable

18:
  %19 = phi i32 [ %20, %18 ], [ %16, %15 ]
  %20 = add i32 %19, -1
  %21 = getelementptr inbounds [0 x ptr], ptr @__fini_array_start, i32 0, i32 %20
  %22 = load ptr, ptr %21, align 4
  tail call void %22() #6
  %23 = icmp eq i32 %20, 0
  br i1 %23, label %17, label %18, !llvm.loop !4
}

define dso_local void @abort() local_unnamed_addr #1 {
  %1 = tail call i32 @__tile_system_call(i32 noundef 0, i32 noundef 6, i32 noundef 0, i32 noundef 129) #6
  tail call void @llvm.trap()
  unreachable
}

define dso_local void @__tile_run(i32 noundef %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = icmp eq i32 sub (i32 ptrtoint (ptr @__init_array_end to i32), i32 ptrtoint (ptr @__init_array_start to i32)), 0
  br i1 %3, label %7, label %4

4:
  %5 = ashr exact i32 sub (i32 ptrtoint (ptr @__init_array_end to i32), i32 ptrtoint (ptr @__init_array_start to i32)), 2
  %6 = tail call i32 @llvm.umax.i32(i32 %5, i32 1)
  br label %11

7:
  %8 = getelementptr inbounds ptr, ptr %1, i32 %0
  %9 = getelementptr inbounds i8, ptr %8, i32 4
  %10 = tail call i32 @main(i32 noundef %0, ptr noundef %1, ptr noundef nonnull %9) #6
  tail call void @exit(i32 noundef %10) #7
  unreachable

11:
  %12 = phi i32 [ %15, %11 ], [ 0, %4 ]
  %13 = getelementptr inbounds [0 x ptr], ptr @__init_array_start, i32 0, i32 %12
  %14 = load ptr, ptr %13, align 4
  tail call void %14() #6
  %15 = add nuw i32 %12, 1
  %16 = icmp eq i32 %15, %6
  br i1 %16, label %7, label %11, !llvm.loop !5
}

declare dso_local i32 @main(i32 noundef, ptr noundef, ptr noundef) local_unnamed_addr #2

define dso_local i32 @read(i32 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #4 {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__tile_system_call(i32 noundef %0, i32 noundef %4, i32 noundef %2, i32 noundef 63) #6
  %6 = tail call i32 @llvm.smax.i32(i32 %5, i32 -1)
  ret i32 %6
}

define dso_local i32 @write(i32 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #4 {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__tile_system_call(i32 noundef %0, i32 noundef %4, i32 noundef %2, i32 noundef 64) #6
  %6 = tail call i32 @llvm.smax.i32(i32 %5, i32 -1)
  ret i32 %6
}

declare i32 @llvm.smax.i32(i32, i32) #5

declare i32 @llvm.umax.i32(i32, i32) #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { cold noreturn nounwind memory(inaccessiblemem: write) }
attributes #4 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin noreturn "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = distinct !{!5, !2, !3}
