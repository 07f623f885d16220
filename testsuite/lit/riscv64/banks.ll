; Values that only move take the bank of the instructions around them.
; RUN: tilec --stop-after=regbank --verify-each %s -o %t.mir && FileCheck %s < %t.mir
; RUN: tilec --start-after=regbank %t.mir -o - | FileCheck %s --check-prefix=CODE
target triple = "riscv64-unknown-linux-gnu"

; CHECK-LABEL: function @sum
; CHECK: bb{{[0-9]+}}({{.*}}:fpr(s64)
; CHECK: :fpr(s64) = G_LOAD
; CODE-LABEL: sum:
; CODE: fld
; CODE-NOT: fmv.x.d
; CODE: fadd.d
define double @sum(ptr %from, ptr %end, double %first) optsize {
entry:
  br label %loop
loop:
  %at = phi ptr [ %from, %entry ], [ %next, %loop ]
  %total = phi double [ %first, %entry ], [ %more, %loop ]
  %each = load double, ptr %at
  %more = fadd double %total, %each
  %next = getelementptr double, ptr %at, i64 1
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  ret double %more
}

; CHECK-LABEL: function @copy
; CHECK-NOT: fpr
; CODE-LABEL: copy:
; CODE: {{[[:space:]]}}ld
; CODE-NEXT: {{[[:space:]]}}sd
define void @copy(ptr %from, ptr %to) {
  %value = load double, ptr %from
  store double %value, ptr %to
  ret void
}

; CHECK-LABEL: function @exponent
; CHECK: [[SQUARE:%[0-9]+]]:fpr(s64) = G_FMUL
; CHECK-NEXT: :gpr(s64) = COPY [[SQUARE]]
; CODE-LABEL: exponent:
; CODE: fmv.x.d
define i64 @exponent(double %x) {
  %square = fmul double %x, %x
  %bits = bitcast double %square to i64
  %high = lshr i64 %bits, 52
  ret i64 %high
}
