; A hot loop's float arithmetic is done in line, and the helpers are left for unusual values.
; RUN: tilec -O2 --verify-each -pass-remarks=inline-floats %s -o %t.s 2>&1 | FileCheck %s --implicit-check-not='in line'
; RUN: FileCheck --check-prefix=INLINE %s < %t.s
; Without a profile, only -O3 pays the size of a long run.
; RUN: tilec -O3 -pass-remarks=inline-floats %s -o /dev/null 2>&1 | FileCheck --check-prefixes=CHECK,LONG %s

; CHECK: did 2 operations on floats in line
; INLINE-LABEL: {{^}}squares:
; INLINE: mulhh_uu
; INLINE: __mulsf3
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

; LONG: did 13 operations on floats in line
; INLINE-LABEL: {{^}}powers:
; INLINE-NOT: mulhh_uu
; INLINE: __mulsf3
; INLINE-NOT: mulhh_uu
define float @powers(float %base, i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %p0 = phi float [ 1.0, %entry ], [ %p13, %loop ]
  %p1 = fmul float %p0, %base
  %p2 = fmul float %p1, %base
  %p3 = fmul float %p2, %base
  %p4 = fmul float %p3, %base
  %p5 = fmul float %p4, %base
  %p6 = fmul float %p5, %base
  %p7 = fmul float %p6, %base
  %p8 = fmul float %p7, %base
  %p9 = fmul float %p8, %base
  %p10 = fmul float %p9, %base
  %p11 = fmul float %p10, %base
  %p12 = fmul float %p11, %base
  %p13 = fmul float %p12, %base
  %next = add i32 %i, 1
  %done = icmp eq i32 %next, %count
  br i1 %done, label %exit, label %loop
exit:
  ret float %p13
}
