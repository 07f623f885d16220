; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; `alloca(0)` gives the end of the stack, in the entry block as anywhere else.
define i32 @main() {
entry:
  %variable = alloca [3 x i32]
  store volatile i32 0, ptr %variable
  %first = alloca i8, i32 0, align 8
  br label %later
later:
  %second = alloca i8, i32 0, align 8
  %differ = icmp ne ptr %first, %second
  %status = zext i1 %differ to i32
  ret i32 %status
}
