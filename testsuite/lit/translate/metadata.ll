; RUN: tilec --stop-after=translate %s -o - | FileCheck %s
; Alias tags, scopes, weights and ranges reach machine IR, as far as they hold there.

; Kinds of pointer are one class, `char` is none, and a member is the same through any outer struct.
; CHECK-LABEL: function @types
; CHECK:      G_STORE 1, {{.*}} class [[#INT:]]{{$}}
; CHECK-NEXT: G_STORE 2, {{.*}} class [[#INT]] member [[#SECOND:]]{{$}}
; CHECK-NEXT: G_STORE 3, {{.*}} class [[#INT]] member [[#SECOND]]{{$}}
; CHECK-NEXT: G_STORE 4, {{.*}} class [[#POINTER:]]{{$}}
; CHECK-NEXT: G_STORE 5, {{.*}} class [[#POINTER]]{{$}}
; CHECK-NEXT: G_STORE 6, {{.*}} offset 0{{$}}
define void @types(ptr %p) {
  store i32 1, ptr %p, !tbaa !10
  store i32 2, ptr %p, !tbaa !11
  store i32 3, ptr %p, !tbaa !12
  store i32 4, ptr %p, !tbaa !13
  store i32 5, ptr %p, !tbaa !14
  store i32 6, ptr %p, !tbaa !15
  ret void
}

; A scope that is declared in a loop holds for one trip only.
; CHECK-LABEL: function @scopes
; CHECK:      G_STORE 1, {{.*}} scopes 1{{$}}
; CHECK-NEXT: G_STORE 2, {{.*}} excludes 1{{$}}
; CHECK-NEXT: G_STORE 3, {{.*}} offset 0{{$}}
; CHECK-NEXT: G_STORE 4, {{.*}} offset 0{{$}}
; CHECK-NEXT: G_BRCOND {{.*}} 0.75, {{.*}} 0.25
; CHECK:      G_ASSERT_ZEXT {{.*}}, #9
define i32 @scopes(ptr %p, i1 %again) {
  call void @llvm.experimental.noalias.scope.decl(metadata !23)
  br label %loop
loop:
  call void @llvm.experimental.noalias.scope.decl(metadata !24)
  store i32 1, ptr %p, !alias.scope !23
  store i32 2, ptr %p, !noalias !23
  store i32 3, ptr %p, !alias.scope !24
  store i32 4, ptr %p, !noalias !24
  br i1 %again, label %loop, label %done, !prof !30
done:
  %small = load i32, ptr %p, !range !31
  ret i32 %small
}

declare void @llvm.experimental.noalias.scope.decl(metadata)

!0 = !{!"root"}
!1 = !{!"omnipotent char", !0, i64 0}
!2 = !{!"int", !1, i64 0}
!3 = !{!"any pointer", !1, i64 0}
!4 = !{!"p1 int", !3, i64 0}
!5 = !{!"pair", !2, i64 0, !2, i64 4}
!6 = !{!"outer", !3, i64 0, !5, i64 4}
!10 = !{!2, !2, i64 0}
!11 = !{!5, !2, i64 4}
!12 = !{!6, !2, i64 8}
!13 = !{!3, !3, i64 0}
!14 = !{!4, !4, i64 0}
!15 = !{!1, !1, i64 0}
!20 = distinct !{!20}
!21 = distinct !{!21, !20}
!22 = distinct !{!22, !20}
!23 = !{!21}
!24 = !{!22}
!30 = !{!"branch_weights", !"expected", i32 3, i32 1}
!31 = !{i32 0, i32 257}
