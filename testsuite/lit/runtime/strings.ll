; RUN: tile-sim %s | FileCheck %s
; Overlapping moves, searching, sorting and reading numbers give the standard results.
; CHECK: aabcdefg defg abc -255 z 2147483647

@format = constant [19 x i8] c"%s %s %s %d %s %d\0A\00"
@letters = global [9 x i8] c"abcdefgh\00"
@part = constant [3 x i8] c"de\00"
@unsorted = global [6 x i8] c"c\00a\00b\00"
@hexadecimal = constant [8 x i8] c" -0xffz\00"
@large = constant [12 x i8] c"99999999999\00"

declare i32 @printf(ptr, ...)
declare ptr @memmove(ptr, ptr, i32)
declare ptr @strstr(ptr, ptr)
declare ptr @strcat(ptr, ptr)
declare i32 @strcmp(ptr, ptr)
declare i32 @strtol(ptr, ptr, i32)
declare void @qsort(ptr, i32, i32, ptr)

define i32 @main() {
  call ptr @memmove(ptr getelementptr (i8, ptr @letters, i32 1), ptr @letters, i32 7)
  %found = call ptr @strstr(ptr @letters, ptr @part)
  call void @qsort(ptr @unsorted, i32 3, i32 2, ptr @strcmp)
  %joined = alloca i32
  store i32 0, ptr %joined
  call ptr @strcat(ptr %joined, ptr @unsorted)
  call ptr @strcat(ptr %joined, ptr getelementptr (i8, ptr @unsorted, i32 2))
  call ptr @strcat(ptr %joined, ptr getelementptr (i8, ptr @unsorted, i32 4))
  %end = alloca ptr
  %number = call i32 @strtol(ptr @hexadecimal, ptr %end, i32 0)
  %rest = load ptr, ptr %end
  %largest = call i32 @strtol(ptr @large, ptr null, i32 10)
  call i32 (ptr, ...) @printf(ptr @format, ptr @letters, ptr %found, ptr %joined, i32 %number, ptr %rest, i32 %largest)
  ret i32 0
}
