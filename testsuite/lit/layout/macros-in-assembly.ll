; RUN: tilec --verify-each %s -o - | FileCheck %s
; A word that is no instruction may be a macro of any length, wherever that was defined.
define void @defines() {
  call void asm sideeffect ".macro pad\0A.rept 70000\0Anop\0A.endr\0A.endm", ""()
  ret void
}

; CHECK-LABEL: past_macro:
; CHECK:       {{[[:space:]]}}j .LBB
; CHECK:       pad
define void @past_macro(i1 %test, ptr %p) {
  br i1 %test, label %padded, label %done, !prof !0
padded:
  call void asm sideeffect "1: pad", ""()
  br label %done
done:
  call void asm sideeffect "", ""()
  ret void
}

; CHECK-LABEL: past_instructions:
; CHECK-NOT:   {{[[:space:]]}}j .LBB
; CHECK:       .size past_instructions
define void @past_instructions(i1 %test, ptr %p) {
  br i1 %test, label %padded, label %done, !prof !0
padded:
  call void asm sideeffect "1: $( move r1, $0 ; nop $)\0A# a comment", "r,~{r1}"(ptr %p)
  br label %done
done:
  call void asm sideeffect "", ""()
  ret void
}
!0 = !{!"branch_weights", i32 9, i32 1}
