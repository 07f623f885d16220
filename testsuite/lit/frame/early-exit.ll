; RUN: tilec --verify-each --relocation-model=static --disable-packetizer %s -o - | FileCheck %s
; The early exit runs without a frame, and the argument moves to a saved register only past it.
; CHECK-LABEL: visit:
; CHECK-NOT:   {{sp|r30}}
; CHECK:       {{bn?zt? r0}}
; CHECK:       sw sp, lr
; CHECK:       move r30, r0
; CHECK:       jal work
declare void @work(ptr)
define void @visit(ptr %node) {
  %none = icmp eq ptr %node, null
  br i1 %none, label %done, label %some, !prof !0
some:
  call void @work(ptr %node)
  call void @work(ptr %node)
  call void @work(ptr %node)
  br label %done
done:
  ret void
}
!0 = !{!"branch_weights", i32 1, i32 2}
