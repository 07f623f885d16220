; A hot loop's float arithmetic is done in line at -O3, and the helpers are left for unusual values.
; RUN: tilec -O3 --verify-each -pass-remarks=inline-floats %s -o %t.s 2>&1 | FileCheck %s
; RUN: FileCheck --check-prefix=INLINE %s < %t.s
; Without a profile, -O2 does not pay the size.
; RUN: tilec -O2 %s -o - | FileCheck --check-prefix=CALLS %s

; CHECK: did 2 operations on floats in line
; INLINE: mulhh_uu
; INLINE: __mulsf3
; CALLS-NOT: mulhh_uu
; CALLS: __mulsf3
; CALLS-NOT: mulhh_uu
define float @squares(ptr %values, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi float [ 0.0, %entry ], [ %more, %loop ]
  %at = getelementptr float, ptr %values, i32 %i
  %value = load float, ptr %at
  %square = fmul float %value, %value
  %more = fadd float %sum, %square
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  ret float %more
}
