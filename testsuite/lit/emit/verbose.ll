; RUN: tilec --asm-verbose %s -o - | FileCheck %s
; Each bundle has the slots that the assembler will give it, and the cycles that it waits.
; CHECK-LABEL: load_and_add:
; CHECK-NEXT: lw {{.*}} # Y2{{$}}
; CHECK-NEXT: { add r0, {{.*}} ; jrp lr } {{ *}}# X0 X1, stalls 1
define i32 @load_and_add(ptr %p, i32 %x) {
  %loaded = load i32, ptr %p
  %sum = add i32 %loaded, %x
  ret i32 %sum
}
