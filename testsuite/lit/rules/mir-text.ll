; A rule may be written in MIR text, with its types, flags and conditions.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --verify-rules=loaded
; RUN: tilec --load-rules=%t.td --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; td def merge_shifts : GICombineRule<(defs root:$dst),
; td   (match (mir [{
; td     %up:s32 = G_SHL nuw %x, imm:%n
; td     %dst = G_LSHR %up, imm:%m       ; by less than it went up
; td     in_range(%m, 0, %n)
; td   }])),
; td   (apply (mir [{ %dst = G_SHL nuw %x, minus(%n, %m) }]))>;

; CHECK-LABEL: function @matches
; CHECK: G_SHL nuw %{{[0-9]+}}, 3
; CHECK-NOT: G_LSHR
define i32 @matches(i32 %x) {
  %up = shl nuw i32 %x, 5
  %r = lshr i32 %up, 2
  ret i32 %r
}

; CHECK-LABEL: function @lacks_the_flag
; CHECK: G_LSHR
define i32 @lacks_the_flag(i32 %x) {
  %up = shl i32 %x, 5
  %r = lshr i32 %up, 2
  ret i32 %r
}

; CHECK-LABEL: function @fails_the_condition
; CHECK: G_LSHR
define i32 @fails_the_condition(i32 %x) {
  %up = shl nuw i32 %x, 5
  %r = lshr i32 %up, 6
  ret i32 %r
}
