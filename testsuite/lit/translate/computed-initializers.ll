; RUN: tile-sim %s
; An initializer may be computed lane by lane, with wide indices, or by an operation that leaves an address as it is.

@cells = global [4 x i32] zeroinitializer
@lanes = global <2 x ptr> getelementptr (i32, ptr @cells, <2 x i32> <i32 3, i32 -1>)
@wide = global ptr getelementptr ([4 x i32], ptr @cells, i84 0, i84 2)
@same = global i32 xor (i32 ptrtoint (ptr @cells to i32), i32 0)
@cast = global <2 x i16> bitcast (<1 x i32> <i32 65538> to <2 x i16>)

define internal i32 @differs(ptr %at, i32 %index, i32 %expected) {
  %address = getelementptr i32, ptr %at, i32 %index
  %word = load volatile i32, ptr %address
  %offset = sub i32 %word, ptrtoint (ptr @cells to i32)
  %difference = xor i32 %offset, %expected
  ret i32 %difference
}

define i32 @main() {
  %a = call i32 @differs(ptr @lanes, i32 0, i32 12)
  %b = call i32 @differs(ptr @lanes, i32 1, i32 -4)
  %c = call i32 @differs(ptr @wide, i32 0, i32 8)
  %d = call i32 @differs(ptr @same, i32 0, i32 0)
  %word = load volatile i32, ptr @cast
  %e = xor i32 %word, 65538
  %ab = or i32 %a, %b
  %cd = or i32 %c, %d
  %abcd = or i32 %ab, %cd
  %all = or i32 %abcd, %e
  %failed = icmp ne i32 %all, 0
  %status = zext i1 %failed to i32
  ret i32 %status
}
