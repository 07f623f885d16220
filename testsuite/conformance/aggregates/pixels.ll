; Copies: moves pixels down by one, and replaces every eighth with a fixed colour.

%item = type { i8, i8, i8, i8 }

define i32 @kernel(ptr %data, i32 %bytes) {
entry:
  %count = udiv i32 %bytes, 4
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %i.next, %loop ]
  %here = getelementptr inbounds %item, ptr %data, i32 %i
  %before = getelementptr inbounds %item, ptr %here, i32 -1
  %item = load %item, ptr %here, align 4
  %column = and i32 %i, 7
  %is.grid = icmp eq i32 %column, 0
  %shown = select i1 %is.grid, %item { i8 16, i8 32, i8 64, i8 -1 }, %item %item
  store %item %shown, ptr %before, align 4
  %i.next = add nuw nsw i32 %i, 1
  %is.done = icmp eq i32 %i.next, %count
  br i1 %is.done, label %done, label %loop
done:
  %result = load i32, ptr %before, align 4
  ret i32 %result
}
