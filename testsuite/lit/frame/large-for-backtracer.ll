; RUN: tilec --verify-each %s -o - | FileCheck %s
; RUN: tile-sim -O0 %s && tile-sim -O2 %s
; Where a frame is too large for `addli`, r52 holds its address whenever `sp` is set, as Linux's backtracer expects.
define void @use(ptr %bytes) noinline {
  store volatile i8 0, ptr %bytes
  ret void
}

; CHECK-LABEL: large:
; CHECK:       move r52, sp
; CHECK:       move sp, r
; CHECK:       jal
; CHECK-NOT:   {{(lw|move) r52}}
; CHECK:       move sp, r52
; CHECK:       .size large
define void @large() noinline {
  %bytes = alloca [40000 x i8]
  call void @use(ptr %bytes)
  ret void
}

define i32 @main() {
  %kept = call i32 asm "movei $0, 9", "={r52}"()
  call void @large()
  %after = call i32 asm "move $0, r52", "=r"()
  %status = sub i32 %after, 9
  ret i32 %status
}
