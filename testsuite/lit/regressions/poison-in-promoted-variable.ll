; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; A poison byte leaves its neighbours alone when the variable is kept in a register.
define i32 @f(ptr %p) noinline {
  %m = alloca i32
  store i32 0, ptr %m
  %s = load i32, ptr %p, !range !0
  %t = trunc i32 %s to i8
  store i8 %t, ptr %m
  %v = load <4 x i8>, ptr %m
  %w = call i32 @lane1(<4 x i8> %v)
  ret i32 %w
}
define i32 @lane1(<4 x i8> %v) noinline {
  %e = extractelement <4 x i8> %v, i32 1
  %z = zext i8 %e to i32
  ret i32 %z
}
@g = global i32 -2
define i32 @main() {
  %v = call i32 @f(ptr @g)
  ret i32 %v
}
!0 = !{i32 0, i32 200}
