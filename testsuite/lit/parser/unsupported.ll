; RUN: tilec --split-input-file --verify-diagnostics %s
; What is not supported is refused by name.

target datalayout = "E-p:32:32" ; expected-error {{a big-endian data layout}}
; -----
target datalayout = "e-m:e-i64:64-n8:16:32:64-S128" ; expected-error {{64-bit pointers}}
; -----
define void @f() personality ptr @f {
  invoke void @f() to label %a unwind label %b
b:
  %pad = cleanuppad within none [] ; expected-error {{Windows exception handling}}
a:
  ret void
}
; -----
declare x86_fp80 @f() ; expected-error {{the type `x86_fp80`}}
; -----
declare token @f() ; expected-error {{the type `token`}}
; -----
declare <vscale x 4 x i8> @f() ; expected-error {{scalable vectors}}
; -----
@g = external global ptr addrspace(1) ; expected-error {{address spaces}}
; -----
@g = ifunc void (), ptr @g ; expected-error {{`ifunc`}}
; -----
declare void @f() gc "shadow-stack" ; expected-error {{`gc` on a function}}
; -----
declare void @f(ptr inalloca(i32)) ; expected-error {{the attribute `inalloca`}}
; -----
define void @f(...) {
  musttail call void (...) @f(...) ; expected-error {{passes on `...`}}
  ret void
}
; -----
@g = global ptr addrspacecast (ptr addrspace(1) null to ptr) ; expected-error {{address spaces are not supported}}
; -----
@g = global ptr ptrauth (ptr @g, i32 0) ; expected-error {{this kind of constant is not supported}}
; -----
define void @f() {
  %a = alloca inalloca i32 ; expected-error {{`inalloca` and `swifterror` are not supported}}
  ret void
}
