; RUN: tilec --disable-packetizer %s -o - | FileCheck %s --check-prefixes=CHECK,PIC
; RUN: tilec --disable-packetizer --relocation-model=static %s -o - | FileCheck %s --check-prefixes=CHECK,STATIC
@hidden = hidden global i32 1
@exported = dso_local global i32 2
@preemptible = external global [4 x i32]
@maybe = extern_weak hidden global i32
declare void @elsewhere()

; A local symbol is a distance from the code.
; CHECK-LABEL: local:
; PIC-NEXT: [[BASE:.LPC[0-9_]+]] = . + 8
; PIC-NEXT: lnk r0
; PIC-NEXT: addli r0, r0, lo16(hidden - [[BASE]])
; PIC-NEXT: auli r0, r0, ha16(hidden - [[BASE]])
; STATIC-NEXT: moveli r0, lo16(hidden)
; STATIC-NEXT: auli r0, r0, ha16(hidden)
define ptr @local() {
  ret ptr @hidden
}

; A shared object reaches its own export through a local alias.
; CHECK-LABEL: through_alias:
; PIC: lo16([[ALIAS:.LA[0-9]+]] - .LPC
define ptr @through_alias() {
  ret ptr @exported
}

; The offset table takes no addend, so that is added after the load.
; CHECK-LABEL: through_table:
; PIC: got_lo16(preemptible)
; PIC: lw r0, r0
; PIC-NEXT: addi r0, r0, 8
; STATIC: lo16(preemptible+8)
define ptr @through_table() {
  ret ptr getelementptr (i8, ptr @preemptible, i32 8)
}

; No distance from movable code is null, so a weak declaration uses the table even when hidden.
; CHECK-LABEL: may_be_null:
; PIC: got_lo16(maybe)
define ptr @may_be_null() {
  ret ptr @maybe
}

; CHECK-LABEL: calls:
; PIC: jal plt(elsewhere)
; STATIC: jal elsewhere
define void @calls() {
  call void @elsewhere()
  ret void
}

; PIC: {{^}}exported:
; PIC-NEXT: [[ALIAS]]:
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"PIC Level", i32 2}
