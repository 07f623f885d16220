; RUN: tilec --verify-each --disable-packetizer %s -o - | FileCheck %s
; Each model has the shape that the linker knows how to rewrite.
@anywhere = external thread_local global i32
@at_start = external thread_local(initialexec) global i32
@own = thread_local(localexec) global i32 0

; CHECK-LABEL: general_dynamic:
; CHECK: auli [[HIGH:r[0-9]+]], r{{[0-9]+}}, tls_gd_ha16(anywhere)
; CHECK: addli r0, [[HIGH]], tls_gd_lo16(anywhere)
; CHECK: jal tls_gd_call(anywhere)
; CHECK: addi r0, r0, tls_gd_add(anywhere)
define ptr @general_dynamic() {
  ret ptr @anywhere
}

; CHECK-LABEL: initial_exec:
; CHECK: tls_ie_ha16(at_start)
; CHECK: tls_ie_lo16(at_start)
; CHECK: lw_tls [[OFFSET:r[0-9]+]], r{{[0-9]+}}, tls_ie_load(at_start)
; CHECK: add r0, tp, [[OFFSET]]
define ptr @initial_exec() {
  ret ptr @at_start
}

; CHECK-LABEL: local_exec:
; CHECK-NEXT: auli [[HIGH:r[0-9]+]], tp, tls_le_ha16(own)
; CHECK-NEXT: addli r0, [[HIGH]], tls_le_lo16(own)
define ptr @local_exec() {
  ret ptr @own
}

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
