; RUN: tilec --split-input-file --verify-diagnostics %s
; IR that parses but breaks a rule never reaches the translator.

define void @f(i32 %x, ptr %p, i1 %c) {
  %y = add ptr %p, %p ; expected-error {{`add` cannot take `ptr`, `ptr`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = fadd i32 %x, %x ; expected-error {{`fadd` cannot take `i32`, `i32`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = zext i32 %x to i8 ; expected-error {{`zext` cannot take `i32` and give `i8`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = bitcast i32 %x to ptr ; expected-error {{`bitcast` cannot take `i32` and give `ptr`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = select i1 %c, i32 %x, ptr %p ; expected-error {{`select` cannot take `i1`, `i32`, `ptr`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = load i32, i32 %x ; expected-error {{`load` cannot take `i32`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = load atomic i24, ptr %p acquire, align 4 ; expected-error {{`load` cannot take `ptr` and give `i24`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = getelementptr { i8, i8 }, ptr %p, i32 0, i32 %x ; expected-error {{`getelementptr` cannot take}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = shufflevector <2 x i8> poison, <2 x i8> poison, <1 x i32> <i32 4> ; expected-error {{`shufflevector` cannot take}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  br i32 %x, label %a, label %a ; expected-error {{`br` cannot take `i32`}}
a:
  ret void
}
; -----
@g = global i32 trunc (i8 1 to i32) ; expected-error {{`trunc` cannot take `i8`}}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  ret i32 %x ; expected-error {{returns `i32` from a function that returns `void`}}
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  switch i32 %x, label %a [ i32 1, label %a i32 1, label %a ] ; expected-error {{the same value}}
a:
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = add i32 %y, 1 ; expected-error {{not defined on every path}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  br i1 %c, label %a, label %b
a:
  %y = add i32 %x, 1
  br label %b
b:
  store i32 %y, ptr %p ; expected-error {{not defined on every path}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
e:
  br i1 %c, label %a, label %b
a:
  %y = add i32 %x, 1
  br label %b
b:
  %z = phi i32 [ %y, %e ], [ %y, %a ] ; expected-error {{not defined on every path}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
e:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %z = phi i32 [ 1, %a ] ; expected-error {{one entry for each edge}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
e:
  br i1 %c, label %a, label %b
a:
  br label %b
b:
  %z = phi i32 [ 1, %a ], [ 1, %a ] ; expected-error {{one entry for each edge}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
e:
  br i1 %c, label %b, label %b
b:
  %z = phi i32 [ 1, %e ], [ 2, %e ] ; expected-error {{different values for one predecessor}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
e:
  br label %b
b:
  store i32 1, ptr %p
  %z = phi i32 [ 1, %e ] ; expected-error {{must come before the other instructions}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
e:
  br label %e ; expected-error {{the entry block cannot be the target}}
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  musttail call void %p() ; expected-error {{must be followed by a `ret`}}
  unreachable
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void %p(i32 byval(i32) %x) ; expected-error {{only a pointer can be `byval`}}
  ret void
}
; -----
define i32 @f(ptr sret(i32) %r) { ; expected-error {{can have no other result}}
  ret i32 0
}
; -----
%t = type opaque
@g = global %t zeroinitializer ; expected-error {{has no size}}
; -----
@g = common global i32 1 ; expected-error {{must start as zero}}
; -----
declare internal void @f() ; expected-error {{without a body cannot be `internal`}}
; -----
declare i8 @llvm.bswap.i8(i8)
define i8 @f() {
  %y = call i8 @llvm.bswap.i8(i8 1) ; expected-error {{`llvm.bswap` cannot be called with these types}}
  ret i8 %y
}
; -----
declare ptr @llvm.frameaddress.p0(i32)
define ptr @f(i32 %x) {
  %y = call ptr @llvm.frameaddress.p0(i32 %x) ; expected-error {{argument 1 of `llvm.frameaddress` must be a constant}}
  ret ptr %y
}
