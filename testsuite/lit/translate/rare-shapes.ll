; RUN: tile-sim %s | FileCheck %s
; RUN: tilec -O0 --verify-each --aggregates=packed %s -o %t.s && tile-sim %t.s | FileCheck %s
; Wide cases, vectors of addresses, expressions that no linker computes, and attributes that only the
; declaration states all give the right values.
; CHECK: switch 1 2 0 gather 30 masked 8 bits 93 far 1 declared -1

@format = constant [64 x i8] c"switch %d %d %d gather %d masked %d bits %x far %d declared %d\0A\00"
@words = global [4 x i32] [i32 10, i32 20, i32 30, i32 40], align 16
@bits = global <2 x i4> <i4 3, i4 -7>
@far = global i64 ptrtoint (ptr @words to i64)
declare i32 @printf(ptr, ...)

define i32 @wide(i128 %x) {
  switch i128 %x, label %none [ i128 18446744073709551616, label %high  i128 0, label %low ]
high:
  ret i32 1
low:
  ret i32 2
none:
  ret i32 0
}

define i32 @widen(i8 signext %x) {
  %y = sext i8 %x to i32
  ret i32 %y
}

define i32 @main() {
entry:
  %high = call i32 @wide(i128 18446744073709551616)
  %low = call i32 @wide(i128 0)
  %none = call i32 @wide(i128 1)
  %addresses = getelementptr [4 x i32], ptr @words, i32 0, <2 x i8> <i8 0, i8 2>
  %address = extractelement <2 x ptr> %addresses, i32 1
  %gathered = load i32, ptr %address
  br label %next
next:
  %masked = phi i32 [ and (i32 xor (i32 ptrtoint (ptr @words to i32), i32 8), i32 15), %entry ]
  %byte = load volatile i8, ptr @bits
  %bits = zext i8 %byte to i32
  %far = load volatile i64, ptr @far
  %is.same = icmp eq i64 %far, ptrtoint (ptr @words to i64)
  %same = zext i1 %is.same to i32
  %ones = or i8 %byte, 127
  %declared = call i32 @widen(i8 %ones)
  call i32 (ptr, ...) @printf(ptr @format, i32 %high, i32 %low, i32 %none, i32 %gathered, i32 %masked, i32 %bits, i32 %same, i32 %declared)
  ret i32 0
}
