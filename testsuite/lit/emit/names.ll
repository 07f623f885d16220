; RUN: tilec %s -o - | FileCheck %s
; A user's name stays text: it is quoted, and our own labels move out of its way.
; CHECK-DAG: "a\"; ill":
; CHECK-DAG: .LBB0_1:
; CHECK-DAG: .L_p.mine:
; CHECK-DAG: .ascii "\"\012\\"
@"a\22; ill" = global i32 1
@.LBB0_1 = global i32 2
@mine = private global [3 x i8] c"\22\0A\5C"
