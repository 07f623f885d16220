; RUN: tile-sim %s | FileCheck %s
; An atomic helper changes only its own bytes, and returns the old or the new value as its name says.
; CHECK: ff ff0f 0 11223344 11223344ff0f0088 11223344ff0f0089

@format = constant [23 x i8] c"%x %x %d %x %llx %llx\0A\00"
@cell = global i64 u0x1122334400F0FF88, align 8

declare i32 @printf(ptr, ...)
declare i32 @__atomic_fetch_add_1(ptr, i32, i32)
declare i32 @__sync_nand_and_fetch_2(ptr, i32)
declare i32 @__atomic_compare_exchange_4(ptr, ptr, i32, i32, i32)
declare i64 @__sync_fetch_and_or_8(ptr, i64)

define i32 @main() {
  %old = call i32 @__atomic_fetch_add_1(ptr getelementptr (i8, ptr @cell, i32 1), i32 1, i32 5)
  %new = call i32 @__sync_nand_and_fetch_2(ptr getelementptr (i8, ptr @cell, i32 2), i32 4095)
  %expected = alloca i32
  store i32 0, ptr %expected
  %swapped = call i32 @__atomic_compare_exchange_4(ptr getelementptr (i8, ptr @cell, i32 4), ptr %expected, i32 9, i32 5, i32 5)
  %seen = load i32, ptr %expected
  %before = call i64 @__sync_fetch_and_or_8(ptr @cell, i64 1)
  %after = load i64, ptr @cell
  call i32 (ptr, ...) @printf(ptr @format, i32 %old, i32 %new, i32 %swapped, i32 %seen, i64 %before, i64 %after)
  ret i32 0
}
