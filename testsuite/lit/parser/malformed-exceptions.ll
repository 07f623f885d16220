; RUN: tilec --split-input-file --verify-diagnostics %s
; Only unwinding leads to a landing pad, and an `invoke` has a result only when it returns.

define i32 @f(i1 %c) {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad ; expected-error {{needs a `personality`}}
ok:
  ret i32 0
pad:
  %e = landingpad i32 cleanup
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad ; expected-error {{must unwind to a block that starts with}}
ok:
  ret i32 0
pad:
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  br label %pad ; expected-error {{only unwinding can lead}}
pad:
  %e = landingpad i32 cleanup
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  invoke i32 @f(i1 %c) to label %pad unwind label %pad ; expected-error {{only unwinding can lead}}
pad:
  %e = landingpad i32 cleanup
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %a = add i32 1, 1
  %e = landingpad i32 cleanup ; expected-error {{must start a block}}
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad i32 ; expected-error {{needs `cleanup` or a clause}}
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad i32 catch i32 1 ; expected-error {{must be globals or `null`}}
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %e = landingpad i32 cleanup
  ret i32 %r ; expected-error {{not defined on every path}}
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad
ok:
  ret i32 0
pad:
  %p = phi i32 [ %r, %0 ] ; expected-error {{not defined on every path}}
  %e = landingpad i32 cleanup
  ret i32 0
}
; -----
define i32 @f(i1 %c) personality ptr @f {
  %r = invoke i32 @f(i1 %c) to label %ok unwind label %pad
ok:
  ret i32 %r ; expected-error {{not defined on every path}}
pad:
  %e = landingpad i32 cleanup
  br label %ok
}
