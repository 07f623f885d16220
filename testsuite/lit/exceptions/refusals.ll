; RUN: tilec --split-input-file --verify-diagnostics %s
define void @f() personality ptr @f {
  invoke void asm sideeffect unwind "", ""() to label %done unwind label %pad ; expected-error {{assembly cannot unwind}}
done:
  ret void
pad:
  %pair = landingpad { ptr, i32 } cleanup
  ret void
}
; -----
declare i32 @llvm.eh.typeid.for.p0(ptr)
define i32 @f(ptr %type) {
  %number = call i32 @llvm.eh.typeid.for.p0(ptr %type) ; expected-error {{needs the address of a global}}
  ret i32 %number
}
; -----
define void @f() personality ptr @f {
  resume {} zeroinitializer ; expected-error {{must start with the exception's address}}
}
