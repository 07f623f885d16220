; A store may give memory a new type, so alias tags must not let it pass an earlier access.

define i32 @overwrite(ptr %int, ptr %long, i32 %x) noinline {
  %slow = mul i32 %x, %x
  store i32 %slow, ptr %int, align 4, !tbaa !3
  store i32 0, ptr %long, align 4, !tbaa !5
  %seen = load i8, ptr %int, align 4
  %wide = zext i8 %seen to i32
  ret i32 %wide
}

define i32 @read_then_reuse(ptr %table, ptr %long) noinline {
  %int = load ptr, ptr %table, align 4, !tbaa !7
  %old = load i32, ptr %int, align 4, !tbaa !3
  store i32 0, ptr %long, align 4, !tbaa !5
  ret i32 %old
}

define i32 @main() {
  %cell = alloca i32, align 4
  %table = alloca ptr, align 4
  store ptr %cell, ptr %table, align 4
  %last = call i32 @overwrite(ptr %cell, ptr %cell, i32 3)
  store i32 5, ptr %cell, align 4
  %old = call i32 @read_then_reuse(ptr %table, ptr %cell)
  %wrong = xor i32 %old, 5
  %status = or i32 %last, %wrong
  ret i32 %status
}

!0 = !{!"root"}
!1 = !{!"char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!2, !2, i64 0}
!4 = !{!"long", !1, i64 0}
!5 = !{!4, !4, i64 0}
!6 = !{!"pointer", !1, i64 0}
!7 = !{!6, !6, i64 0}
