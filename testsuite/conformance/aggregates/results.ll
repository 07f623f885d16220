; Crosses calls: a tagged result goes through two functions, as in Rust.

%item = type { i8, i8, i16, i32 }

define %item @check(%item %input) noinline {
  %value = extractvalue %item %input, 3
  %is.bad = icmp slt i32 %value, -2000000000
  %tripled = mul i32 %value, 3
  %good = insertvalue %item %input, i32 %tripled, 3
  %output = select i1 %is.bad, %item { i8 1, i8 7, i16 0, i32 0 }, %item %good
  ret %item %output
}

define %item @forward(%item %input) noinline {
entry:
  %first = call %item @check(%item %input)
  %tag = extractvalue %item %first, 0
  %failed = icmp eq i8 %tag, 1
  br i1 %failed, label %done, label %again
again:
  %second = call %item @check(%item %first)
  br label %done
done:
  %output = phi %item [ %first, %entry ], [ %second, %again ]
  ret %item %output
}

define i32 @kernel(ptr %data, i32 %bytes) {
entry:
  %count = udiv i32 %bytes, 8
  br label %loop
loop:
  %i = phi i32 [ 1, %entry ], [ %i.next, %loop ]
  %here = getelementptr inbounds %item, ptr %data, i32 %i
  %before = getelementptr inbounds %item, ptr %here, i32 -1
  %item = load %item, ptr %here, align 4
  %checked = call %item @forward(%item %item)
  store %item %checked, ptr %before, align 4
  %i.next = add nuw nsw i32 %i, 1
  %is.done = icmp eq i32 %i.next, %count
  br i1 %is.done, label %done, label %loop
done:
  %result = load i32, ptr %before, align 4
  ret i32 %result
}
