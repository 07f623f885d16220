; RUN: tilec --verify-each --stop-after=abi-lower %s | FileCheck %s

; A result of 40 bytes comes back in registers, so `sret` passes no pointer.
; CHECK-LABEL: function @forty
; CHECK: %{{[0-9]+}}:s32 in $r0 = ENTRY
; CHECK: RETURN {{.*}} in $r9{{$}}
define void @forty(ptr sret([10 x i32]) %out, i32 %x) {
  store i32 %x, ptr %out
  ret void
}

; A direct result of 44 bytes gets a pointer ahead of the arguments, which is also returned.
; CHECK-LABEL: function @forty_four
; CHECK: %[[OUT:[0-9]+]]:s32 in $r0, %{{[0-9]+}}:s32 in $r1 = ENTRY
; CHECK: RETURN %[[OUT]] in $r0{{$}}
define [11 x i32] @forty_four(i32 %x) {
  %all = insertvalue [11 x i32] zeroinitializer, i32 %x, 3
  ret [11 x i32] %all
}

; The callee extends a narrow result.
; CHECK-LABEL: function @narrow
; CHECK: %[[WIDE:[0-9]+]]:s32 = G_SEXT
; CHECK: RETURN %[[WIDE]] in $r0
define signext i8 @narrow(i8 %x) {
  ret i8 %x
}
