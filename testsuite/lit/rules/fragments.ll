; A fragment has alternatives and parameters, and may use itself to a bounded depth.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --verify-rules=loaded
; RUN: tilec --load-rules=%t.td --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; td def keeps_count : GICombinePatFrag<(outs root:$dst), (ins $from),
; td   !foreach(op, [G_BITREVERSE, G_BSWAP], (pattern (op $dst, $from)))>;
; td def count_unmoved : GICombineRule<(defs root:$dst),
; td   (match (keeps_count $moved, $x), (G_CTPOP $dst, $moved)), (apply (G_CTPOP $dst, $x))>;

; CHECK-LABEL: function @first_alternative
; CHECK-NOT: G_BITREVERSE
define i32 @first_alternative(i32 %x) {
  %moved = call i32 @llvm.bitreverse.i32(i32 %x)
  %r = call i32 @llvm.ctpop.i32(i32 %moved)
  ret i32 %r
}

; CHECK-LABEL: function @second_alternative
; CHECK-NOT: G_BSWAP
define i32 @second_alternative(i32 %x) {
  %moved = call i32 @llvm.bswap.i32(i32 %x)
  %r = call i32 @llvm.ctpop.i32(i32 %moved)
  ret i32 %r
}

; A sum that does not wrap is at least each of its terms.
; td let MaxDepth = 2 in
; td def sum_with : GICombinePatFrag<(outs root:$dst), (ins $part), [
; td   (pattern (G_ADD $dst, $part, $other, (MIFlags NoUWrap))),
; td   (pattern (G_ADD $dst, (recurse $part), $other, (MIFlags NoUWrap)))]>;
; td def max_of_sum : Rewrite<(G_UMAX (sum_with:$sum s8:$x), $x), (value $sum)>;

; CHECK-LABEL: function @within_the_depth
; CHECK-NOT: G_UMAX
define i8 @within_the_depth(i8 %x, i8 %y) {
  %a = add nuw i8 %x, %y
  %b = add nuw i8 %a, %y
  %c = add nuw i8 %y, %b
  %r = call i8 @llvm.umax.i8(i8 %c, i8 %x)
  ret i8 %r
}

; CHECK-LABEL: function @past_the_depth
; CHECK: G_UMAX
define i8 @past_the_depth(i8 %x, i8 %y) {
  %a = add nuw i8 %x, %y
  %b = add nuw i8 %a, %y
  %c = add nuw i8 %b, %y
  %d = add nuw i8 %c, %y
  %r = call i8 @llvm.umax.i8(i8 %d, i8 %x)
  ret i8 %r
}

declare i32 @llvm.bitreverse.i32(i32)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.ctpop.i32(i32)
declare i8 @llvm.umax.i8(i8, i8)
