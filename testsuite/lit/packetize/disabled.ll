; RUN: tilec %s -o - | FileCheck %s
; RUN: tilec --disable-packetizer %s -o - | FileCheck %s --check-prefix=SINGLE
; CHECK: { andi r0, r0, 127 ; jrp lr }
; SINGLE-LABEL: mask:
; SINGLE-NEXT: {{^.}}andi r0, r0, 127{{$}}
; SINGLE-NEXT: {{^.}}jrp lr{{$}}
define i32 @mask(i32 %x) {
  %low = and i32 %x, 127
  ret i32 %low
}
