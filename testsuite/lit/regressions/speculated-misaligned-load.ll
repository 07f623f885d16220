; RUN: tile-sim -O2 %s
; A load that lies within the frame but is misaligned stays behind its guard.
define i32 @fill(ptr %p) noinline {
  store volatile i8 0, ptr %p
  ret i32 0
}

define i32 @f(i32 %x) noinline {
  %buffer = alloca [8 x i8]
  %filled = call i32 @fill(ptr %buffer)
  %square = mul i32 %x, %x
  %product = mul i32 %square, %filled
  %second = getelementptr i8, ptr %buffer, i32 1
  %is_zero = icmp eq i32 %product, 0
  br i1 %is_zero, label %byte, label %word
word:
  %whole = load i32, ptr %second, align 4
  %scaled = mul i32 %whole, %x
  ret i32 %scaled
byte:
  %first = load i8, ptr %buffer
  %wide = sext i8 %first to i32
  ret i32 %wide
}

define i32 @main() {
  %status = call i32 @f(i32 5)
  ret i32 %status
}
