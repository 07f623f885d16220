; Misaligned loads in a row, at every alignment, with byte stores before and between them.

@bytes = global [40 x i8] c"the quick brown fox jumps over a lazy do", align 4

define i32 @by_bytes(ptr %p, i32 %offset) noinline {
  %at = getelementptr i8, ptr %p, i32 %offset
  %word = load volatile i32, ptr %at, align 1
  ret i32 %word
}

; Returns 0 if the loads agree with the bytes.
define i32 @check(ptr %p, i8 %mark) noinline {
  %p1 = getelementptr i8, ptr %p, i32 1
  %p4 = getelementptr i8, ptr %p, i32 4
  %p12 = getelementptr i8, ptr %p, i32 12
  %p16 = getelementptr i8, ptr %p, i32 16
  %p17 = getelementptr i8, ptr %p, i32 17
  %p19 = getelementptr i8, ptr %p, i32 19
  store i8 %mark, ptr %p1
  %a = load i32, ptr %p, align 1
  %pair = load i64, ptr %p4, align 1
  %d = load i32, ptr %p12, align 1
  store i8 %mark, ptr %p17
  %e = load i32, ptr %p16, align 1
  %f = load i32, ptr %p19, align 1
  %b = trunc i64 %pair to i32
  %high = lshr i64 %pair, 32
  %c = trunc i64 %high to i32

  %a.right = call i32 @by_bytes(ptr %p, i32 0)
  %b.right = call i32 @by_bytes(ptr %p, i32 4)
  %c.right = call i32 @by_bytes(ptr %p, i32 8)
  %d.right = call i32 @by_bytes(ptr %p, i32 12)
  %e.right = call i32 @by_bytes(ptr %p, i32 16)
  %f.right = call i32 @by_bytes(ptr %p, i32 19)
  %a.wrong = xor i32 %a, %a.right
  %b.wrong = xor i32 %b, %b.right
  %c.wrong = xor i32 %c, %c.right
  %d.wrong = xor i32 %d, %d.right
  %e.wrong = xor i32 %e, %e.right
  %f.wrong = xor i32 %f, %f.right
  %ab = or i32 %a.wrong, %b.wrong
  %cd = or i32 %c.wrong, %d.wrong
  %ef = or i32 %e.wrong, %f.wrong
  %abcd = or i32 %ab, %cd
  %wrong = or i32 %abcd, %ef
  ret i32 %wrong
}

define i32 @main() {
entry:
  br label %loop
loop:
  %offset = phi i32 [ 0, %entry ], [ %next, %passed ]
  %p = getelementptr i8, ptr @bytes, i32 %offset
  %mark = trunc i32 %offset to i8
  %wrong = call i32 @check(ptr %p, i8 %mark)
  %next = add i32 %offset, 1
  %is_right = icmp eq i32 %wrong, 0
  br i1 %is_right, label %passed, label %done
passed:
  %again = icmp ult i32 %next, 8
  br i1 %again, label %loop, label %done
done:
  %status = select i1 %is_right, i32 0, i32 %next
  ret i32 %status
}
