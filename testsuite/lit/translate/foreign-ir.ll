; RUN: tilec --split-input-file --verify-diagnostics %s
; IR for another target gets a warning, and only what is sure to go wrong is refused.

target triple = "armv7-none-eabi" ; expected-warning {{this IR was made for `armv7`}}
; -----
target triple = "x86_64-unknown-linux-gnux32" ; expected-warning {{this IR was made for `x86_64`}}
declare void @llvm.va_start.p0(ptr)
define void @f(ptr %list, ...) {
  call void @llvm.va_start.p0(ptr %list) ; expected-error {{holds registers that do not exist here}}
  ret void
}
; -----
target triple = "sparcel-unknown-unknown-elf" ; expected-warning {{`va_arg` cannot read a struct}}
declare void @llvm.va_start.p0(ptr)
define void @f(ptr %pair, ...) {
  call void (ptr, ...) @f(ptr null, ptr byval({ i32, i32 }) %pair) ; expected-error {{cannot read a struct that is passed by value}}
  ret void
}
; -----
define void @_Z4makev(ptr sret({ ptr, [8 x i8] }) %text) { ; expected-error {{a class that must be built in place}}
  ret void
}
; -----
source_filename = "text.cpp"
define void @f(ptr %make, ptr %text) {
  call void %make(ptr sret({ ptr, [8 x i8] }) %text) ; expected-error {{a class that must be built in place}}
  ret void
}
; -----
; Both kinds go through the address at this size.
define void @_Z4makev(ptr sret([44 x i8]) %text) {
  ret void
}
; -----
define void @_Z4makev(ptr sret({ i32, i32 }) %pair) {
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"tilec.sret.checked", i32 1}
; -----
define void @_ZN4core3fmt4make17h0123456789abcdefE(ptr sret({ i32, i32 }) %pair) {
  ret void
}
