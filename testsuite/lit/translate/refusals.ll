; RUN: tilec --split-input-file --verify-diagnostics %s
; What cannot be translated is refused by name.

declare void @llvm.masked.load.v2i8.p0()
define void @f(i32 %x, ptr %p) {
  call void @llvm.masked.load.v2i8.p0() ; expected-error {{the intrinsic `llvm.masked.load.v2i8.p0` is not supported}}
  ret void
}
; -----
declare i32 @llvm.tile64.adifb_u(i32, i32)
define void @f(i32 %x, ptr %p) {
  call i32 @llvm.tile64.adifb_u(i32 1, i32 2) ; expected-error {{there is no intrinsic `llvm.tile64.adifb_u`}}
  ret void
}
; -----
declare i32 @llvm.tile64.adds(i32, i32)
define void @f(i32 %x, ptr %p) {
  call i32 @llvm.tile64.adds(i32 1, i32 2) ; expected-error {{processor does not have `llvm.tile64.adds`}}
  ret void
}
; -----
declare i32 @llvm.tile64.addb(i32)
define void @f(i32 %x, ptr %p) {
  call i32 @llvm.tile64.addb(i32 1) ; expected-error {{takes 2 arguments}}
  ret void
}
; -----
declare i32 @llvm.tile64.addib(i32, i32)
define void @f(i32 %x, ptr %p) {
  call i32 @llvm.tile64.addib(i32 1, i32 128) ; expected-error {{must be a constant from -128 to 127}}
  ret void
}
; -----
declare i32 @llvm.tile64.addb(i64, i32)
define void @f(i32 %x, ptr %p) {
  call i32 @llvm.tile64.addb(i64 1, i32 1) ; expected-error {{must have 32 bits}}
  ret void
}
; -----
declare void @llvm.va_start.p0(ptr)
define void @f(i32 %x, ptr %p) {
  call void @llvm.va_start.p0(ptr %p) ; expected-error {{needs a function that takes `...`}}
  ret void
}
; -----
declare i32 @llvm.read_register.i32(metadata)
define void @f(i32 %x, ptr %p) {
  call i32 @llvm.read_register.i32(metadata !0) ; expected-error {{`r30` cannot be a global register variable}}
  ret void
}
!0 = !{!"r30"}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = va_arg ptr %p, { i32 } ; expected-error {{`va_arg` of a struct}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  %y = load atomic i32, ptr %p acquire, align 2 ; expected-error {{must be aligned to its size}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void asm "", "i"(i32 %x) ; expected-error {{does not meet the constraint `i`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void asm "", "r,r"(i32 %x) ; expected-error {{do not match the arguments}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void asm "move $1, $0", "r"(i32 %x) ; expected-error {{`$1` is not an operand}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void asm "${0:q}", "r"(i32 %x) ; expected-error {{the modifier `q`}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void asm "", "{r1},{r1}"(i32 %x, i32 0) ; expected-error {{ask for one register}}
  ret void
}
; -----
define void @f(i32 %x, ptr %p, i1 %c) {
  call void asm "", "{r99}"(i32 %x) ; expected-error {{`r99` is not a register}}
  ret void
}
; -----
@g = global i32 xor (i32 ptrtoint (ptr @g to i32), i32 1) ; expected-error {{not a number, an address plus a number}}
; -----
@t = thread_local global i32 0
@g = global ptr @t ; expected-error {{not a number, an address plus a number}}
; -----
@a = alias i8, ptr @b ; expected-error {{a cycle of aliases}}
@b = alias i8, ptr @a
; -----
@a = alias i8, ptr @b ; expected-error {{must be defined in this module}}
@b = external global i8
; -----
@a = global i8 0
@"\01a" = global i8 0 ; expected-error {{the same name in the object file}}
; -----
define void @f(i32 %size) {
  %bytes = alloca i8, i32 %size
  call void asm sideeffect "movei r52, 0", "r,~{r52}"(ptr %bytes) ; expected-error {{takes `r52`, which is this function's frame pointer}}
  ret void
}
; -----
define void @f(ptr %p) {
  call void asm "", "=*r"(ptr %p) ; expected-error {{needs a pointer with an `elementtype`}}
  ret void
}
