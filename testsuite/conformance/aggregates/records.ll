; Reads one field and moves the rest: a pass of bubble sort on records with a 16-bit key.

%item = type { i16, i16, i8, i8, i8, i8, i32, i16, i8, i8 }

define i32 @kernel(ptr %data, i32 %bytes) {
entry:
  %count = udiv i32 %bytes, 16
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %i.next, %loop ]
  %held = phi %item [ zeroinitializer, %entry ], [ %held.next, %loop ]
  %here = getelementptr inbounds %item, ptr %data, i32 %i
  %before = getelementptr inbounds %item, ptr %here, i32 -1
  %item = load %item, ptr %here, align 4
  %key = extractvalue %item %item, 0
  %held.key = extractvalue %item %held, 0
  %is.less = icmp ult i16 %key, %held.key
  %lower = select i1 %is.less, %item %item, %item %held
  %held.next = select i1 %is.less, %item %held, %item %item
  store %item %lower, ptr %before, align 4
  %i.next = add nuw nsw i32 %i, 1
  %is.done = icmp eq i32 %i.next, %count
  br i1 %is.done, label %done, label %loop
done:
  %result = load i32, ptr %before, align 4
  ret i32 %result
}
