; `wip_match_opcode` tries a hook on each of its opcodes, and the hook may decline.
; RUN: sed -n 's/^; td //p' %s > %t.td
; RUN: tilec --load-rules=%t.td --relocation-model=static --stop-after=pre-combine --stats %s -o - 2>&1 | FileCheck %s
; RUN: tilec --load-rules=%t.td --verify-rules=loaded | FileCheck %s --check-prefix=PROOF

; td def by_hook : GICombineRule<(defs root:$root),
; td   (match (wip_match_opcode G_SUB, G_ADD):$root), (apply (offset_address $root))>;

; PROOF: by_hook: unchecked, since it calls a hook
; PROOF: 0 proved, 0 tested, 1 unchecked

@table = dso_local global [8 x i32] zeroinitializer

; CHECK-DAG: G_STORE %{{[0-9]+}}, &@table+12
; CHECK-DAG: G_ADD
; CHECK-DAG: {{ }}1  pre-combine.by_hook
define void @f(i32 %x, i32 %y) {
  %sum = add i32 %x, %y
  %address = ptrtoint ptr @table to i32
  %later = add i32 %address, 12
  %p = inttoptr i32 %later to ptr
  store i32 %sum, ptr %p
  ret void
}
