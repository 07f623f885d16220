; RUN: ulimit -t 10 -v 2000000
; RUN: tilec --split-input-file --verify-diagnostics %s
; Input past a limit is refused at once, with its place.

@g = external global i4097 ; expected-error {{from 1 to 4096 bits}}
; -----
@g = external global <4294967296 x i8> ; expected-error {{from 1 to 1024 elements}}
; -----
@g = external global <1024 x i64> ; expected-error {{at most 32768 bits}}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = load [4294967295 x i64], ptr %p ; expected-error {{the limit of 65536 words}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  store [4294967295 x i64] zeroinitializer, ptr %p ; expected-error {{the limit of 65536 words}}
  ret void
}
; -----
define void @f([65537 x i8] %a) { ; expected-error {{the limit of 65536 words}}
  ret void
}
; -----
@g = global [4294967295 x i64] zeroinitializer ; expected-error {{the limit of 2147483647 bytes}}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = alloca i64, i32 -1 ; expected-error {{the limit of 2147483647 bytes}}
  ret void
}
; -----
@g = external global [18446744073709551615 x [2 x i8]] ; expected-error {{this type is too large}}
; -----
@g = external global i8, align 4294967296 ; expected-error {{a power of two up to 536870912}}
; -----
declare void @use(ptr, ptr)
define void @f() { ; expected-error {{the limit is 1 GiB}}
  %a = alloca [600000000 x i8]
  %b = alloca [600000000 x i8]
  call void @use(ptr %a, ptr %b)
  ret void
}
