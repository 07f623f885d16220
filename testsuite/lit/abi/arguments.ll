; RUN: tilec --verify-each --stop-after=abi-lower %s | FileCheck %s
%nine = type { [9 x i32] }
%padded = type { i8, i32 }
declare void @callee(...)

; A value aligned to 8 skips an odd register.
; CHECK-LABEL: function @even_pair
; CHECK: CALL @callee, 1 in $r0, %{{[0-9]+}} in $r2, %{{[0-9]+}} in $r3, 3 in $r4
define void @even_pair(i64 %x) {
  call void (...) @callee(i32 1, i64 %x, i32 3)
  ret void
}

; What does not fit goes wholly on the stack, and later arguments do not go back to the free registers.
; CHECK-LABEL: function @not_split
; CHECK-DAG: slot{{[0-9]}} = outgoing 36 align 8 offset 8
; CHECK-DAG: slot{{[0-9]}} = outgoing 4 align 4 offset 44
; CHECK: CALL @callee, 1 in $r0, 2 in $r1{{$}}
define void @not_split(ptr %p) {
  call void (...) @callee(i32 1, i32 2, ptr byval(%nine) align 4 %p, i32 3)
  ret void
}

; A first-class aggregate keeps its padding, so its second member starts a new word.
; CHECK-LABEL: function @keeps_padding
; CHECK: %{{[0-9]+}}:s32 in $r0, %[[SECOND:[0-9]+]]:s32 in $r1 = ENTRY
; CHECK: RETURN %{{[0-9]+}} in $r0
define i32 @keeps_padding(%padded %s) {
  %second = extractvalue %padded %s, 1
  ret i32 %second
}

; The static chain takes no argument register.
; CHECK-LABEL: function @chain
; CHECK: in $r10, %{{[0-9]+}}:s32 in $r0 = ENTRY
define void @chain(ptr nest %frame, i32 %x) {
  ret void
}
