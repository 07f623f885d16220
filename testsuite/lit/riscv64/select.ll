; RUN: tilec --verify-each %s -o - | FileCheck %s
target triple = "riscv64-unknown-linux-gnu"

; CHECK-LABEL: field:
; CHECK: lw a0, 2040(a0)
; CHECK-NEXT: ret
define signext i32 @field(ptr %record) {
  %at = getelementptr i8, ptr %record, i64 2040
  %value = load i32, ptr %at
  ret i32 %value
}

; Only the last operation extends the sign.
; CHECK-LABEL: narrow:
; CHECK-NOT: sext.w
; CHECK: addw a0,
; CHECK-NEXT: ret
define signext i32 @narrow(i32 signext %a, i32 signext %b, i32 signext %c) {
  %product = mul i32 %a, %b
  %sum = add i32 %product, %c
  ret i32 %sum
}

; CHECK-LABEL: guard:
; CHECK-NOT: {{slt|sext.w|srli}}
; CHECK: {{bltu|bgeu}} a0, a1
define void @guard(i32 signext %index, i32 signext %size, ptr %flag) {
  %inside = icmp ult i32 %index, %size
  br i1 %inside, label %set, label %exit
set:
  store i8 0, ptr %flag
  br label %exit
exit:
  ret void
}

; CHECK-LABEL: mask:
; CHECK: li a0, -1
; CHECK-NEXT: srli a0, a0, 8
define i64 @mask() {
  ret i64 u0x00ffffffffffffff
}

; CHECK-LABEL: fused:
; CHECK: fmadd.s fa0, fa0, fa1, fa2
define float @fused(float %a, float %b, float %c) {
  %product = fmul contract float %a, %b
  %sum = fadd contract float %product, %c
  ret float %sum
}

; CHECK-LABEL: rounded_twice:
; CHECK: fmul.s
; CHECK: fadd.s
define float @rounded_twice(float %a, float %b, float %c) {
  %product = fmul float %a, %b
  %sum = fadd float %product, %c
  ret float %sum
}
