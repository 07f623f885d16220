; New constants and temporaries take their types from the opcodes, or from `GITypeOf`.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --verify-rules=loaded
; RUN: tilec --load-rules=%t.td --stop-after=pre-combine --verify-each %s -o - | FileCheck %s

; td def times_seven : GICombineRule<(defs root:$dst),
; td   (match (G_MUL $dst, $x, 7), (at_most 8, (width $x))),
; td   (apply (G_SHL $eight, $x, 3), (G_SUB $dst, $eight, $x))>;

; CHECK-LABEL: function @inferred
; CHECK: [[EIGHT:%[0-9]+]]:s16 = G_SHL [[X:%[0-9]+]], s16 3
; CHECK: :s16 = G_SUB [[EIGHT]], [[X]]
define i16 @inferred(i16 %x) {
  %r = mul i16 %x, 7
  ret i16 %r
}

; td def compare_narrow : GICombineRule<(defs root:$dst),
; td   (match (G_ZEXT $wide, $x), (G_ICMP $dst, eq, $wide, 0)),
; td   (apply (G_CONSTANT GITypeOf<"$x">:$zero, 0), (G_ICMP $dst, eq, $x, $zero))>;

; CHECK-LABEL: function @named
; CHECK: G_ICMP eq, %{{[0-9]+}}, s8 0
define i1 @named(i8 %x) {
  %wide = zext i8 %x to i64
  %r = icmp eq i64 %wide, 0
  ret i1 %r
}

; td def only_bytes : Rewrite<(G_XOR i8:$x, -128), (G_ADD $x, (i8 -128))>;

; CHECK-LABEL: function @limited
; CHECK: :s8 = G_ADD
; CHECK: :s16 = G_XOR
define i16 @limited(i8 %x, i16 %y, ptr %p) {
  %byte = xor i8 %x, -128
  store i8 %byte, ptr %p
  %half = xor i16 %y, -128
  ret i16 %half
}
