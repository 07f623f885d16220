; A loaded rule changes the assembly, and outranks those that are built in. A wrong one is an error.
; RUN: tilec %s -o - | FileCheck %s --check-prefix=PLAIN
; PLAIN: shli r0, r0, 1

; RUN: echo 'def double : Pat<(G_SHL $x, 1), (ADD $x, $x)>;' > %t.td
; RUN: tilec --load-rules=%t.td %s -o - | FileCheck %s --check-prefix=LOADED
; LOADED: add r0, r0, r0

; RUN: echo 'def double : Pat<(G_SHL $x, 1), (S1A $x, $x)>;' > %t.td
; RUN: not tilec --load-rules=%t.td %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=WRONG
; WRONG: .td:1:5: error: rule 'double' is wrong
; WRONG: note: counterexample

; RUN: echo 'def leftover : Rewrite<(G_FREM (G_FREM:$r $x, $y), $y), (value $r)>;' > %t.td
; RUN: tilec --load-rules=%t.td %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=UNCHECKED -DKIND=warning
; RUN: not tilec --load-rules=%t.td --crash-in=select %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=UNCHECKED -DKIND=warning
; RUN: not tilec --load-rules=%t.td --require-proofs %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=UNCHECKED -DKIND=error
; UNCHECKED: .td:1:5: [[KIND]]: rule 'leftover' is unchecked, since 'G_FREM' has no semantics

; RUN: echo 'def double : Pat<(G_SHL $x 1), (ADD $x, $x)>;' > %t.td
; RUN: not tilec --load-rules=%t.td %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=SYNTAX
; SYNTAX: .td:1:28: error:

; RUN: echo 'def : Semantics<G_ADD, (minus $a, $b)>;' > %t.td
; RUN: not tilec --load-rules=%t.td %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=REDEFINED
; REDEFINED: .td:1:{{[0-9]+}}: error: 'G_ADD' already has semantics

; RUN: echo 'def : Semantics<CRC32_8, (value $c)>;' > %t.td
; RUN: not tilec --load-rules=%t.td %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=OPERAND
; OPERAND: .td:1:{{[0-9]+}}: error: 'CRC32_8' has no operand 'c'

; RUN: echo 'def G_NEW : GenericInstruction<"", (outs), (ins)>;' > %t.td
; RUN: not tilec --load-rules=%t.td %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=OPCODE
; OPCODE: .td:1:5: error: loaded rules cannot define the instruction 'G_NEW'

; RUN: echo 'def : Computes<CRC32_8, (value $a), [(value 1)]>;' > %t.td
; RUN: not %S/Inputs/without-solver tilec --load-rules=%t.td --verify-rules 2>&1 | FileCheck %s --check-prefix=DEMANDS
; DEMANDS: .td:1:{{[0-9]+}}: error: 'CRC32_8' reads bits that its 'Demands' leave out

define i32 @twice(i32 %x) {
  %r = shl i32 %x, 1
  ret i32 %r
}
