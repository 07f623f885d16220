; `--disable-rule` switches off a rule or a group, built in or loaded, and `--stats` counts what applied.
; RUN: tilec --stats %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=ALL
; ALL: {{ }}2  pre-combine.mul_by_power_of_two
; ALL: {{ }}1  pre-combine.xor_self

; RUN: tilec --stats --disable-rule=mul_by_power_of_two %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=RULE
; RUN: tilec --stats --disable-rule=reassociation %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=RULE
; RULE-NOT: mul_by_power_of_two
; RULE: pre-combine.xor_self

; RUN: not tilec --disable-rule=xor_slef %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=TYPO
; TYPO: error: there is no rule or group `xor_slef`; did you mean `xor_self`?

; Without a rule that it needs, the selector says so.
; RUN: not tilec --disable-rule=store_to_sw %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=NEEDED
; NEEDED: error: no rule selects 'G_STORE

; A loaded rule may undo a built-in one only when that is switched off.
; RUN: sed -n 's/^; td //p' %s > %t.td
; td def shift_by_product : Rewrite<(G_SHL s32:$x, 3), (G_MUL $x, 8)>;
; td def inner : GICombineGroup<[shift_by_product]>;
; td def outer : GICombineGroup<[inner]>;
; RUN: not tilec --load-rules=%t.td %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=LOOP
; LOOP: error: rule 'shift_by_product' could loop
; RUN: tilec --load-rules=%t.td --disable-rule=reassociation --stats %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=UNDONE
; UNDONE: pre-combine.shift_by_product
; RUN: tilec --load-rules=%t.td --disable-rule=outer --stats %s -o /dev/null 2>&1 | FileCheck %s --check-prefix=ALL

define i32 @f(i32 %x, i32 %y, ptr %p) {
  %a = mul i32 %x, 4
  %b = mul i32 %y, 32
  %zero = xor i32 %x, %x
  store i32 %zero, ptr %p
  %c = shl i32 %x, 3
  %ab = and i32 %a, %b
  %r = xor i32 %ab, %c
  ret i32 %r
}
