; RUN: tile-sim %s | FileCheck %s
; Freed memory is used again and cleared by calloc, realloc keeps the contents, and too much gives null.
; CHECK: reused 1 cleared 0 kept 7 misaligned 0 refused 0x0 0x0

@format = constant [58 x i8] c"reused %d cleared %d kept %d misaligned %d refused %p %p\0A\00"

declare i32 @printf(ptr, ...)
declare ptr @malloc(i32)
declare ptr @calloc(i32, i32)
declare ptr @realloc(ptr, i32)
declare ptr @aligned_alloc(i32, i32)
declare void @free(ptr)

define i32 @main() {
  %first = call ptr @malloc(i32 100)
  store volatile i32 -1, ptr %first
  call void @free(ptr %first)
  %second = call ptr @calloc(i32 25, i32 4)
  %is_same = icmp eq ptr %first, %second
  %reused = zext i1 %is_same to i32
  %cleared = load i32, ptr %second
  store i32 7, ptr %second
  %larger = call ptr @realloc(ptr %second, i32 1000000)
  %kept = load i32, ptr %larger
  %page = call ptr @aligned_alloc(i32 4096, i32 10)
  %address = ptrtoint ptr %page to i32
  %misaligned = and i32 %address, 4095
  %huge = call ptr @malloc(i32 -8)
  %overflow = call ptr @calloc(i32 65536, i32 65536)
  call i32 (ptr, ...) @printf(ptr @format, i32 %reused, i32 %cleared, i32 %kept, i32 %misaligned, ptr %huge, ptr %overflow)
  ret i32 0
}
