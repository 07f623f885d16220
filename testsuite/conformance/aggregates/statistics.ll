; Carries a computed struct around a loop: a running sum, least and greatest.

%item = type { i16, i8, i8 }

declare i8 @llvm.smin.i8(i8, i8)
declare i8 @llvm.smax.i8(i8, i8)

define i32 @kernel(ptr %data, i32 %bytes) {
entry:
  %count = udiv i32 %bytes, 4
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %i.next, %loop ]
  %held = phi %item [ zeroinitializer, %entry ], [ %held.next, %loop ]
  %here = getelementptr inbounds %item, ptr %data, i32 %i
  %before = getelementptr inbounds %item, ptr %here, i32 -1
  %item = load %item, ptr %here, align 4
  %weight = extractvalue %item %item, 0
  %level = extractvalue %item %item, 1
  %sum = extractvalue %item %held, 0
  %least = extractvalue %item %held, 1
  %greatest = extractvalue %item %held, 2
  %sum.next = add i16 %sum, %weight
  %least.next = call i8 @llvm.smin.i8(i8 %least, i8 %level)
  %greatest.next = call i8 @llvm.smax.i8(i8 %greatest, i8 %level)
  %a = insertvalue %item %held, i16 %sum.next, 0
  %b = insertvalue %item %a, i8 %least.next, 1
  %held.next = insertvalue %item %b, i8 %greatest.next, 2
  store %item %held.next, ptr %before, align 4
  %i.next = add nuw nsw i32 %i, 1
  %is.done = icmp eq i32 %i.next, %count
  br i1 %is.done, label %done, label %loop
done:
  %result = load i32, ptr %before, align 4
  ret i32 %result
}
