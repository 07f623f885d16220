; Machine IR that is written after any stage compiles on to a program that runs.
; RUN: for pass in translate abi-lower legalize select regalloc layout packetize; do \
; RUN:   tilec --stop-after=$pass %S/../../../examples/dot.ll > %t.mir && \
; RUN:   tilec --verify-each --start-after=$pass %t.mir -o %t.s && \
; RUN:   tile-sim %t.s | FileCheck %s --check-prefix=RUNS || exit 1; done
; RUNS: dot product = 157

; RUN: tilec --print-before=select --print-after=select --filter-print-funcs=second %s -o %t.s 2>&1 | FileCheck %s
; CHECK-NOT: @first
; CHECK: before select
; CHECK: G_ADD
; CHECK: after select
; CHECK: ADDI

; RUN: tilec --time-passes --filetype=null %s 2>&1 | FileCheck %s --check-prefix=TIME
; TIME: regalloc
; TIME: 100.0%  total

; RUN: tilec --list-passes | FileCheck %s --check-prefix=LIST
; LIST: translate
; LIST: legalize {{ *}}-O0

; A pass refuses a function of the wrong stage.
; RUN: not tilec --run-pass=regalloc %s 2>&1 | FileCheck %s --check-prefix=STAGE
; STAGE: passes.ll:[[#@LINE+2]]:{{[0-9]+}}: error: `regalloc` needs a selected function, but this one is generic

define void @first() {
  ret void
}

define i32 @second(i32 %x) {
  %next = add i32 %x, 1
  ret i32 %next
}
