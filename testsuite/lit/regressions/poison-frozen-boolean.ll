; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; A frozen boolean is 0 or 1, even if it compares a value that broke its range.
define i32 @f(ptr %p) noinline {
  %s = load i32, ptr %p, !range !0
  %t = icmp ne i32 %s, 0
  %fz = freeze i1 %t
  %y = zext i1 %fz to i32
  ret i32 %y
}
@g = global i32 -2
define i32 @main() {
  %v = call i32 @f(ptr @g)
  %c = icmp ugt i32 %v, 1
  %z = zext i1 %c to i32
  ret i32 %z
}
!0 = !{i32 0, i32 2}
