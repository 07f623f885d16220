; Each part is compiled alone, on its own line numbers. The expected errors, and only they, are accepted.
; RUN: tilec %s --split-input-file --verify-diagnostics | FileCheck %s
; RUN: not tilec %s --split-input-file 2>&1 | FileCheck %s --check-prefix=PLAIN
; RUN: sed 's/{{%%first/{{other/' %s | not tilec - --split-input-file --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=WRONG
; RUN: grep -v below %s | not tilec - --split-input-file --verify-diagnostics 2>&1 | FileCheck %s --check-prefix=SURPRISE

define i32 @f() {
  ret i32 %first ; expected-error {{%first}}
  ; PLAIN: .ll:[[@LINE-1]]:{{[0-9]+}}: error:
  ; WRONG: error: this error did not happen
}

; -----

; CHECK: f:
define void @f() {
  ret void
}

; -----

define i32 @f() {
  ; expected-error@below {{%second}}
  ret i32 %second
  ; PLAIN: .ll:[[@LINE-1]]:{{[0-9]+}}: error:
  ; SURPRISE: comment predicts this
}
