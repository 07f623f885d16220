; RUN: tilec --split-input-file --verify-diagnostics %s
; Text that is not IR is refused where it goes wrong.

int main() {} ; expected-error {{expected a definition or a declaration}}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = ad i32 %x, 1 ; expected-error {{expected an instruction}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = add i32 %x, 1
next: ; expected-error {{does not end in a terminator}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = add i32 %z, 1 ; expected-error {{`%z` is not defined}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  br label %gone ; expected-error {{`%gone` is not defined}}
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void @g() ; expected-error {{`@g` is not declared}}
  ret void
}
; -----
@g = global ptr @h ; expected-error {{`@h` is not declared}}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %x = add i32 1, 1 ; expected-error {{this name is defined twice}}
  ret void
}
; -----
@g = global i32 0
@g = global i32 1 ; expected-error {{`@g` is defined twice}}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = add i64 %x, 1 ; expected-error {{the type `i32` earlier, and `i64` here}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  br label %x ; expected-error {{the type `i32` earlier, and `label` here}}
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = store i32 1, ptr %p ; expected-error {{no result to name}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  store i32 1, ptr 5 ; expected-error {{expected a value of type `ptr`}}
  ret void
}
; -----
@g = global float 0.1 ; expected-error {{expected a value of type `float`}}
; -----
@g = global [2 x i8] c"abc" ; expected-error {{expected a value of type `[2 x i8]`}}
; -----
@g = global [3 x i32] [i32 1, i32 2] ; expected-error {{has 3 elements}}
; -----
@g = global { i32 } { i8 1 } ; expected-error {{expected an element of type `i32`}}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = load i32, ptr %p, align 3 ; expected-error {{a power of two}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = icmp oeq i32 %x, 1 ; expected-error {{expected a predicate of `icmp`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  fence always ; expected-error {{expected a memory ordering}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = extractvalue { i32 } poison, 1 ; expected-error {{`{ i32 }` has no member 1}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void (i32, ...) %p(i8 1) ; expected-error {{do not match the type `void (i32, ...)`}}
  ret void
}
; -----
%t = type { i8, %t } ; expected-error {{the type `%t` contains itself}}
; -----
%t = type { %u } ; expected-error {{the type `%u` is not defined}}
; -----
%t = type { i8 }
%t = type { i16 } ; expected-error {{the type `%t` is defined twice}}
; -----
@g = external global [2 x void] ; expected-error {{`void` cannot be a part of another type}}
; -----
@g = global ptr blockaddress(@f, %none) ; expected-error {{is not a block of that function}}
define void @f() {
  ret void
}
; -----
@g = global ptr blockaddress(@g, %b) ; expected-error {{needs a function with a body}}
; -----
@g = global i64 0
target datalayout = "e-p:32:32" ; expected-error {{must come before the first global}}
; -----
define void @f() { ; expected-error {{no closing brace}}
  ret void
; -----
@g = global [1 x i8] c"a ; expected-error {{this string has no end}}
