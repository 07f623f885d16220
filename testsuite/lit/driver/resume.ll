; Machine IR goes on from its stage, and gets only one frame.
; RUN: tilec --stop-after=abi-lower %s -o %t.mir && tilec --verify-each %t.mir -o %t.s && tile-sim %t.s
; RUN: tilec --stop-after=licm %s -o %t.mir && tilec --verify-each %t.mir -o %t.s && tile-sim %t.s
; RUN: tilec --stop-after=select %s -o %t.mir && tilec --verify-each %t.mir -o %t.s && tile-sim %t.s
; RUN: tilec --stop-after=frame %s -o %t.mir && tilec --verify-each %t.mir -o %t.s && tile-sim %t.s
; RUN: tilec --stop-after=relax %s -o %t.mir && tilec --verify-each %t.mir -o %t.s && tile-sim %t.s

; The input is never its own output.
; RUN: not tilec %t.mir -o %t.mir 2>&1 | FileCheck %s
; CHECK: error: the output would overwrite

define i32 @last([10 x i32] %registers, i32 %on_stack) {
  %kept = alloca i32
  store volatile i32 %on_stack, ptr %kept
  %result = load volatile i32, ptr %kept
  ret i32 %result
}

define i32 @main() {
  %seven = call i32 @last([10 x i32] zeroinitializer, i32 7)
  %status = sub i32 %seven, 7
  ret i32 %status
}
