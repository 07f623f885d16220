; LLVM's G_SBFX and G_UBFX can be matched and built, though this machine IR has shifts in their place.
; RUN: echo 'def low_byte : Rewrite<(G_SBFX $x, 3, 8), (G_SEXT_INREG (G_ROTR $x, 3), 8)>;' > %t.td
; RUN: echo 'def nibble : Rewrite<(G_AND (G_ROTR s32:$x, 4), 15), (G_UBFX $x, 4, 4)>;' >> %t.td
; RUN: tilec --load-rules=%t.td --run-pass=pre-combine %s | FileCheck %s

; CHECK-LABEL: function @matched
; CHECK: G_ROTR %0, 3
define i32 @matched(i32 %x) {
  %up = shl i32 %x, 21
  %r = ashr i32 %up, 24
  ret i32 %r
}

; CHECK-LABEL: function @built
; CHECK: G_SHL %0, 24
; CHECK-NEXT: G_LSHR {{%[0-9]+}}, 28
define i32 @built(i32 %x) {
  %turned = call i32 @llvm.fshr.i32(i32 %x, i32 %x, i32 4)
  %r = and i32 %turned, 15
  ret i32 %r
}

declare i32 @llvm.fshr.i32(i32, i32, i32)
