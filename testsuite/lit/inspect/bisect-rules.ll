; Bisection counts each rule that applies. Past the limit, selection takes the plainest pattern.
; RUN: tilec %s --pass-pipeline=pre-combine --opt-bisect-limit=2 2>%t.log | FileCheck %s --check-prefix=CODE
; RUN: FileCheck %s < %t.log
; CHECK:      BISECT: running pass (1) pre-combine on @f
; CHECK-NEXT: BISECT: running rule (2) mul_by_power_of_two on @f
; CHECK-NEXT: BISECT: NOT running rule (3) sub_constant on @f
; CODE: G_SHL
; CODE: G_SUB

; RUN: tilec %s -o - | FileCheck %s --check-prefix=BEST
; BEST: s2a
; RUN: tilec %s --stop-before=select | tilec - --opt-bisect-limit=0 2>%t.log | FileCheck %s --check-prefix=PLAIN
; PLAIN-NOT: s2a
; PLAIN: shl r

define i32 @f(i32 %x, i32 %y) {
  %scaled = mul i32 %x, 4
  %less = sub i32 %y, 5
  %sum = add i32 %scaled, %less
  ret i32 %sum
}
