; Changes one byte of a large value: forwards packets with one hop less to live.

%item = type { i8, i8, i16, i32, [56 x i8] }

define i32 @kernel(ptr %data, i32 %bytes) {
entry:
  %count = udiv i32 %bytes, 64
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %i.next, %loop ]
  %here = getelementptr inbounds %item, ptr %data, i32 %i
  %before = getelementptr inbounds %item, ptr %here, i32 -1
  %item = load %item, ptr %here, align 4
  %hops = extractvalue %item %item, 1
  %fewer = sub i8 %hops, 1
  %forwarded = insertvalue %item %item, i8 %fewer, 1
  store %item %forwarded, ptr %before, align 4
  %i.next = add nuw nsw i32 %i, 1
  %is.done = icmp eq i32 %i.next, %count
  br i1 %is.done, label %done, label %loop
done:
  %result = load i32, ptr %before, align 4
  ret i32 %result
}
