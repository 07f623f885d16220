define i32 @first(i32 %x) {
  %y = add i32 %x, 1
  ret i32 %y
}

define i32 @sum(ptr %words, i32 %count) {
entry:
  br label %loop
loop:
  %index = phi i32 [0, %entry], [%next, %loop]
  %total = phi i32 [0, %entry], [%more, %loop]
  %address = getelementptr i32, ptr %words, i32 %index
  %word = load i32, ptr %address
  %more = add i32 %total, %word
  %next = add i32 %index, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  ret i32 %more
}
