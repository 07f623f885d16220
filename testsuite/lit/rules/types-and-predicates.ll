; --show-rule-types shows what was inferred, a predicate keeps a rule to some processors, and a trace names every rule.
; RUN: echo 'def IsPro : Predicate<[FeatureTilePro]>; let Predicates = [IsPro] in' > %t.td
; RUN: echo 'def shared : Rewrite<(G_XOR (G_SHL $a, $n), (G_SHL $b, $n)), (G_SHL (G_XOR $a, $b), $n)>;' >> %t.td
; RUN: echo 'def other : Rewrite<(G_XOR (G_LSHR $a, $n), (G_LSHR $b, $n)), (G_LSHR (G_XOR $a, $b), $n)>;' >> %t.td
; RUN: tilec --load-rules=%t.td --show-rule-types=shared | FileCheck %s --check-prefix=TYPES
; TYPES: match  $dst:T0 = G_XOR
; TYPES: where  T0 is scalar

; RUN: tilec --load-rules=%t.td -mcpu=tilepro --run-pass=pre-combine --trace-rules %s 2>%t.log | grep -c G_SHL | grep -x 1
; RUN: FileCheck %s --check-prefix=TRACE < %t.log
; TRACE: rules out {{.*}}other
; TRACE: yes apply shared
; RUN: tilec --load-rules=%t.td --run-pass=pre-combine %s | grep -c G_SHL | grep -x 2

define i32 @f(i32 %a, i32 %b, i32 %n) {
  %x = shl i32 %a, %n
  %y = shl i32 %b, %n
  %r = xor i32 %x, %y
  ret i32 %r
}
