; `--list-rules` shows a table's tests and replacements, and `--trace-rules` shows which test failed.
; RUN: sed -n 's/^; td //p' %s > %t.td
; td def rotate_once : Rewrite<(G_ROTR (G_ROTL s32:$x, imm:$n), 1), (G_ROTL $x, (minus $n, 1)), (when (at_most 2, $n))>;

; RUN: tilec --load-rules=%t.td --list-rules=pre-combine | FileCheck %s --check-prefix=LIST
; LIST: table pre-combine
; LIST: {{^}}G_ROTR:
; LIST: $2 equals 1, else
; LIST-NEXT: $1 is G_ROTL, else
; LIST-NEXT: take the inputs of $1 from $3 on
; LIST-NEXT: $4 is an integer, else
; LIST-NEXT: $0 has type s32, else
; LIST-NEXT: $4 is at least 2, else
; LIST-NEXT: apply rotate_once
; LIST-NEXT: $0 = G_ROTL $3, (minus $4, 1)
; LIST-NOT: table

; Many rules look for an opcode on either side of a sum. One question for each side skips them all.
; RUN: tilec --list-rules=select | FileCheck %s --check-prefix=GUARD
; GUARD: {{^}}G_ADD:
; GUARD-NEXT: switch on $1: G_MUL [[RULES:[0-9]+]], G_AND [[RULES]], G_SHL [[RULES]],
; GUARD-NEXT: switch on $2: G_MUL [[RULES]], G_AND [[RULES]], G_SHL [[RULES]],

; RUN: tilec --load-rules=%t.td --trace-rules --filter-print-funcs=fires,misses --stop-after=pre-combine %s -o /dev/null 2>&1 \
; RUN:   | FileCheck %s

; CHECK: in @fires:
; CHECK: pre-combine: %{{.*}} = G_ROTR
; CHECK: yes $4 is at least 2
; CHECK-NEXT: yes apply rotate_once
define i32 @fires(i32 %x) {
  %left = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 5)
  %r = call i32 @llvm.fshr.i32(i32 %left, i32 %left, i32 1)
  ret i32 %r
}

; CHECK: in @misses:
; CHECK: no  $4 is at least 2; rules out rotate_once
define i32 @misses(i32 %x) {
  %left = call i32 @llvm.fshl.i32(i32 %x, i32 %x, i32 1)
  %r = call i32 @llvm.fshr.i32(i32 %left, i32 %left, i32 1)
  ret i32 %r
}

; CHECK-NOT: in @unwatched
define i32 @unwatched(i32 %x) {
  %r = add i32 %x, 0
  ret i32 %r
}

declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
