; Computes every field: moves particles and bends their paths.

%item = type { i16, i16, i16, i16 }

define i32 @kernel(ptr %data, i32 %bytes) {
entry:
  %count = udiv i32 %bytes, 8
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %i.next, %loop ]
  %here = getelementptr inbounds %item, ptr %data, i32 %i
  %before = getelementptr inbounds %item, ptr %here, i32 -1
  %item = load %item, ptr %here, align 4
  %x = extractvalue %item %item, 0
  %y = extractvalue %item %item, 1
  %dx = extractvalue %item %item, 2
  %dy = extractvalue %item %item, 3
  %x.next = add i16 %x, %dx
  %y.next = add i16 %y, %dy
  %dx.next = xor i16 %dx, %y
  %dy.next = sub i16 %dy, 3
  %a = insertvalue %item poison, i16 %x.next, 0
  %b = insertvalue %item %a, i16 %y.next, 1
  %c = insertvalue %item %b, i16 %dx.next, 2
  %moved = insertvalue %item %c, i16 %dy.next, 3
  store %item %moved, ptr %here, align 4
  %i.next = add nuw nsw i32 %i, 1
  %is.done = icmp eq i32 %i.next, %count
  br i1 %is.done, label %done, label %loop
done:
  %result = load i32, ptr %before, align 4
  ret i32 %result
}
