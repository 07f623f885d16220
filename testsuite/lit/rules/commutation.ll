; A pattern also matches with commuting operands exchanged, and a comparison mirrored.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --verify-rules=loaded
; RUN: tilec --load-rules=%t.td --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; td def absorb : Rewrite<(G_OR (G_AND $x, $y), $x), (value $x)>;

; CHECK-LABEL: function @both_exchanged
; CHECK-NOT: G_OR
define i32 @both_exchanged(i32 %x, i32 %y) {
  %both = and i32 %y, %x
  %r = or i32 %x, %both
  ret i32 %r
}

; td def part_is_no_larger : Rewrite<(G_ICMP ule, (G_AND $x, $y), $x), (value 1)>;

; CHECK-LABEL: function @mirrored
; CHECK-NOT: G_ICMP
define i1 @mirrored(i32 %x, i32 %y) {
  %part = and i32 %x, %y
  %r = icmp uge i32 %x, %part
  ret i1 %r
}

; CHECK-LABEL: function @exchanged_but_not_mirrored
; CHECK: G_ICMP ule
define i1 @exchanged_but_not_mirrored(i32 %x, i32 %y) {
  %part = and i32 %x, %y
  %r = icmp ule i32 %x, %part
  ret i1 %r
}
