; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; A poison field leaves its neighbour in the result register alone.
define {i8,i8,i32} @f(i8 zeroext %a, i8 zeroext %b, i8 zeroext %c) noinline {
  %s = add nuw i8 %a, %b
  %x = insertvalue {i8,i8,i32} poison, i8 %s, 0
  %y = insertvalue {i8,i8,i32} %x, i8 %c, 1
  %e = extractvalue {i8,i8,i32} %y, 1
  store volatile i8 %e, ptr @g
  ret {i8,i8,i32} %y
}
@g = global i8 0
define i32 @main() {
  %v = call {i8,i8,i32} @f(i8 zeroext 200, i8 zeroext 200, i8 zeroext 0)
  %e = extractvalue {i8,i8,i32} %v, 1
  %z = zext i8 %e to i32
  ret i32 %z
}
