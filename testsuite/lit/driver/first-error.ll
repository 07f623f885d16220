; Functions go through the passes together, but reports and errors are as if they had gone one by one:
; the error is that of the first wrong function, though the parser finds the last one's sooner.
; RUN: not tilec -j1 --print-after=translate,select %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=@later
; RUN: not tilec -j2 --print-after=translate,select %s -o /dev/null 2>&1 | FileCheck %s --implicit-check-not=@later

; CHECK: after translate
; CHECK-NEXT: @right
; CHECK: after select
; CHECK-NEXT: @right
define void @right() {
  ret void
}

; CHECK: after translate
; CHECK-NEXT: @wrong
; CHECK: after select
; CHECK-NEXT: @wrong
; CHECK: first-error.ll:[[@LINE+1]]:{{[0-9]+}}: error: the stack frame needs
define void @wrong() {
  %object = alloca [2000000000 x i8]
  store volatile i8 0, ptr %object
  ret void
}

define void @later() {
  ret void
}

define void @later_and_wrong() {
  ret i32 %nothing
}
