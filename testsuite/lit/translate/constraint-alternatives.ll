; RUN: tilec --verify-each %s -o - | FileCheck %s
; The first alternative of a constraint may be a tie.
; CHECK: addi [[BOTH:r[0-9]+]], [[BOTH]], 1
define i32 @increment(i32 %unused, i32 %x) {
  %y = call i32 asm "addi $0, $1, 1", "=r|r,0|m"(i32 %x)
  ret i32 %y
}
