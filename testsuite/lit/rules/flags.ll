; A rule can require, forbid, set and copy flags. What it builds has none unless it says so.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --verify-rules=loaded
; RUN: tilec --load-rules=%t.td --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; td def halve_double : Rewrite<(G_LSHR (G_ADD $x, $x, (MIFlags NoUWrap, (not NoSWrap))), 1), (value $x)>;

; CHECK-LABEL: function @required
; CHECK-NOT: G_LSHR
define i32 @required(i32 %x) {
  %twice = add nuw i32 %x, %x
  %r = lshr i32 %twice, 1
  ret i32 %r
}

; CHECK-LABEL: function @missing
; CHECK: G_LSHR
define i32 @missing(i32 %x) {
  %twice = add i32 %x, %x
  %r = lshr i32 %twice, 1
  ret i32 %r
}

; CHECK-LABEL: function @forbidden
; CHECK: G_LSHR
define i32 @forbidden(i32 %x) {
  %twice = add nuw nsw i32 %x, %x
  %r = lshr i32 %twice, 1
  ret i32 %r
}

; td def double_by_adding : GICombineRule<(defs root:$dst),
; td   (match (G_MUL $dst, s16:$x, 2):$product),
; td   (apply (G_ADD $dst, $x, $x, (MIFlags $product, (not NoUWrap))))>;

; CHECK-LABEL: function @copied
; CHECK: G_ADD nsw %
define i16 @copied(i16 %x) {
  %r = mul nuw nsw i16 %x, 2
  ret i16 %r
}

; td def clear_part : Rewrite<(G_XOR (G_AND:$part $x, $y), $x), (G_SUB $x, $part, (MIFlags NoUWrap))>;

; CHECK-LABEL: function @set
; CHECK: G_SUB nuw %
define i32 @set(i32 %x, i32 %y) {
  %part = and i32 %x, %y
  %r = xor i32 %part, %x
  ret i32 %r
}
