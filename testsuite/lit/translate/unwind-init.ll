; RUN: tilec --verify-each %s -o - | FileCheck %s
; RUN: tilec --verify-each -O0 --frame-pointer %s -o - | FileCheck %s
; A garbage collector gets every callee-saved register onto the stack before it scans.
; CHECK-DAG: sw {{r[0-9]+}}, r30
; CHECK-DAG: sw {{r[0-9]+}}, r41
; CHECK-DAG: sw {{r[0-9]+}}, r52
; CHECK:     jal
declare void @scan()
declare void @llvm.eh.unwind.init()

define void @collect() {
  call void @llvm.eh.unwind.init()
  call void @scan()
  ret void
}
