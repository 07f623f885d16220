; --suggest-rules finds a combine again once it is disabled, for any constants, and what it writes can be loaded.
; REQUIRES: z3
; RUN: tilec %s --suggest-rules --disable-rule=add_constants,add_back -o %t.td && FileCheck %s < %t.td
; RUN: tilec %s --disable-rule=add_constants,add_back --load-rules=%t.td --require-proofs -o %t.s
; RUN: tilec %s -o - | diff - %t.s

; The profile says which matters more.
; CHECK:      for the run that was profiled
; CHECK:      // Saves {{[0-9.]+}} cycles and 2000.0 operations, in 1 place.
; CHECK-NEXT: def add_sub_to_value : Rewrite<(G_ADD (G_SUB $a, $b), $b), (value $a)>;
; CHECK:      // Saves {{[0-9.]+}} cycles and 10.0 operations, in 1 place.
; CHECK-NEXT: def add_add_to_add : Rewrite<(G_ADD (once (G_ADD $a, imm:$c0)), imm:$c1), (G_ADD {{.*}}(plus $c0, $c1){{.*}})>;

define i32 @twice_added(i32 %x) !prof !0 {
  %more = add i32 %x, 5
  %r = add i32 %more, 9
  ret i32 %r
}

define i32 @added_back(i32 %x, i32 %y) !prof !1 {
  %less = sub i32 %x, %y
  %r = add i32 %less, %y
  ret i32 %r
}

!0 = !{!"function_entry_count", i64 10}
!1 = !{!"function_entry_count", i64 1000}
