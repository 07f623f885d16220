; RUN: tilec -mcpu=tilepro --stop-after=legalize %s -o - | FileCheck %s
; The word that two misaligned loads share still names the variable, so it cannot pass a store to it.
; CHECK-COUNT-3: LW_NA {{.*}} base slot0
; CHECK-NOT:     LW_NA
define i32 @f(i32 %i) {
  %records = alloca [32 x i8]
  %a = getelementptr i8, ptr %records, i32 %i
  %b = getelementptr i8, ptr %a, i32 4
  %x = load i32, ptr %a, align 1, !tbaa !0
  %y = load i32, ptr %b, align 1
  %sum = add i32 %x, %y
  ret i32 %sum
}
!0 = !{!1, !1, i64 0}
!1 = !{!"int", !2, i64 0}
!2 = !{!"omnipotent char", !3, i64 0}
!3 = !{!"root"}
