; Generated from c/string.c by ../regenerate. Do not edit.
source_filename = "c/string.c"
target datalayout = "e-m:e-p:32:32-i64:64-f128:64-n32-S64"

define dso_local i32 @strnlen(ptr nocapture noundef readonly %0, i32 noundef %1) local_unnamed_addr #0 {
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
  br i1 %11, label %12, label %4, !llvm.loop !1

12:
  %13 = phi i32 [ 0, %2 ], [ %1, %9 ], [ %5, %4 ]
  ret i32 %13
}

define dso_local noundef ptr @strncpy(ptr noundef returned writeonly %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #1 {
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
  br i1 %15, label %5, label %6, !llvm.loop !4
}

define dso_local noundef ptr @strncat(ptr noundef returned %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #2 {
  %4 = tail call i32 @strlen(ptr noundef %0) #5
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = icmp eq i32 %2, 0
  br i1 %6, label %18, label %7

7:
  %8 = phi i32 [ %14, %13 ], [ %2, %3 ]
  %9 = phi ptr [ %16, %13 ], [ %5, %3 ]
  %10 = phi ptr [ %15, %13 ], [ %1, %3 ]
  %11 = load i8, ptr %10, align 1
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %18, label %13

13:
  %14 = add i32 %8, -1
  %15 = getelementptr inbounds i8, ptr %10, i32 1
  %16 = getelementptr inbounds i8, ptr %9, i32 1
  store i8 %11, ptr %9, align 1
  %17 = icmp eq i32 %14, 0
  br i1 %17, label %18, label %7, !llvm.loop !5

18:
  %19 = phi ptr [ %5, %3 ], [ %16, %13 ], [ %9, %7 ]
  store i8 0, ptr %19, align 1
  ret ptr %0
}

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #3

define dso_local noundef ptr @strcat(ptr noundef returned %0, ptr nocapture noundef readonly %1) local_unnamed_addr #2 {
  %3 = tail call i32 @strlen(ptr noundef %0) #5
  %4 = getelementptr inbounds i8, ptr %0, i32 %3
  br label %5

5:
  %6 = phi i32 [ %12, %11 ], [ -1, %2 ]
  %7 = phi ptr [ %14, %11 ], [ %4, %2 ]
  %8 = phi ptr [ %13, %11 ], [ %1, %2 ]
  %9 = load i8, ptr %8, align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %16, label %11

11:
  %12 = add i32 %6, -1
  %13 = getelementptr inbounds i8, ptr %8, i32 1
  %14 = getelementptr inbounds i8, ptr %7, i32 1
  store i8 %9, ptr %7, align 1
  %15 = icmp eq i32 %12, 0
  br i1 %15, label %16, label %5, !llvm.loop !5

16:
  %17 = phi ptr [ %14, %11 ], [ %7, %5 ]
  store i8 0, ptr %17, align 1
  ret ptr %0
}

define dso_local ptr @strrchr(ptr noundef readonly %0, i32 noundef %1) local_unnamed_addr #4 {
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
  br i1 %13, label %14, label %5, !llvm.loop !6

14:
  ret ptr %11
}

define dso_local noundef ptr @strstr(ptr noundef %0, ptr noundef %1) local_unnamed_addr #2 {
  %3 = tail call i32 @strlen(ptr noundef %1) #5
  %4 = tail call i32 @strncmp(ptr noundef %0, ptr noundef %1, i32 noundef %3) #5
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %14, label %6

6:
  %7 = phi ptr [ %11, %10 ], [ %0, %2 ]
  %8 = load i8, ptr %7, align 1
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %14, label %10

10:
  %11 = getelementptr inbounds i8, ptr %7, i32 1
  %12 = tail call i32 @strncmp(ptr noundef nonnull %11, ptr noundef %1, i32 noundef %3) #5
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %6, !llvm.loop !7

14:
  %15 = phi ptr [ %0, %2 ], [ null, %6 ], [ %11, %10 ]
  ret ptr %15
}

declare dso_local i32 @strncmp(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

define dso_local ptr @strdup(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call i32 @strlen(ptr noundef %0) #5
  %3 = add i32 %2, 1
  %4 = tail call ptr @malloc(i32 noundef %3) #5
  %5 = icmp eq ptr %4, null
  br i1 %5, label %8, label %6

6:
  %7 = tail call ptr @strcpy(ptr noundef nonnull %4, ptr noundef %0) #5
  br label %8

8:
  %9 = phi ptr [ %7, %6 ], [ null, %1 ]
  ret ptr %9
}

declare dso_local ptr @malloc(i32 noundef) local_unnamed_addr #3

declare dso_local ptr @strcpy(ptr noundef, ptr noundef) local_unnamed_addr #3

attributes #0 = { nofree norecurse nosync nounwind memory(argmem: read) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = distinct !{!1, !2, !3}
!2 = !{!"llvm.loop.mustprogress"}
!3 = !{!"llvm.loop.unroll.disable"}
!4 = distinct !{!4, !2, !3}
!5 = distinct !{!5, !2, !3}
!6 = distinct !{!6, !2, !3}
!7 = distinct !{!7, !2, !3}
