; The dot product of two vectors of 16-bit samples, and a program that prints one.

@samples = internal global [8 x i16] [i16 3, i16 1, i16 4, i16 1, i16 5, i16 9, i16 2, i16 6]
@weights = internal global [8 x i16] [i16 2, i16 7, i16 1, i16 8, i16 2, i16 8, i16 1, i16 8]
@format = private constant [18 x i8] c"dot product = %d\0A\00"

define dso_local i32 @dot(ptr %a, ptr %b, i32 %count) optsize {
entry:
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ 0, %entry ], [ %total, %loop ]
  %a.at = getelementptr inbounds i16, ptr %a, i32 %i
  %b.at = getelementptr inbounds i16, ptr %b, i32 %i
  %x = load i16, ptr %a.at, align 2
  %y = load i16, ptr %b.at, align 2
  %x.wide = sext i16 %x to i32
  %y.wide = sext i16 %y to i32
  %product = mul nsw i32 %x.wide, %y.wide
  %total = add nsw i32 %sum, %product
  %next = add nuw nsw i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop

exit:
  ret i32 %total
}

declare dso_local i32 @printf(ptr, ...)

define dso_local i32 @main() {
  %result = call i32 @dot(ptr @samples, ptr @weights, i32 8)
  call i32 (ptr, ...) @printf(ptr @format, i32 %result)
  ret i32 0
}
