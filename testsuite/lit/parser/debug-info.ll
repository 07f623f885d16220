; RUN: tilec --stop-after=parse %s -o - | tee %t.ll | FileCheck %s
; RUN: tilec --stop-after=parse %t.ll -o - | FileCheck %s
; Debug nodes, locations and records are kept, and calls of `llvm.dbg.*` become records.

; CHECK: @g = global i32 0, !dbg !9
@g = global i32 0, !dbg !9

; CHECK: !llvm.dbg.cu = !{!0}
; CHECK: !0 = !DICompileUnit(file: !1, language: 29, producer: "a \22b\22", emissionKind: 1)
; CHECK: !1 = !DIFile(filename: "caf\E9.c", directory: "/")
; CHECK: !2 = !DISubprogram(name: "f", line: 3, flags: 320, spFlags: 24, unit: !0)
; CHECK: !4 = !DIBasicType(tag: 36, name: "int", size: 32, encoding: 5)
; CHECK: !8 = !DISubrange(count: 0, lowerBound: -1)
; CHECK: !9 = !DIGlobalVariableExpression(var: !10, expr: [[EMPTY:![0-9]+]])
; CHECK: !11 = !DIEnumerator(name: "most", value: 18446744073709551615, isUnsigned: 1)
; CHECK: [[EMPTY]] = !DIExpression()

; CHECK:      define i32 @f(i32 %v0, ptr %v1) !dbg !2 {
; CHECK-NEXT: b0:
; CHECK-NEXT: #dbg_value(i32 %v0, !3, !DIExpression(), !DILocation(line: 4, column: 7, scope: !2))
; CHECK-NEXT: #dbg_value(!DIArgList(i32 %v0, i32 1), !3, !DIExpression(4101, 0, 4101, 1, 34, 159), !DI
; CHECK-NEXT: add i32 %v0, 1, !dbg !DILocation(line: 9, column: 0, scope: !2, inlinedAt: !5)
; CHECK-NEXT: #dbg_declare(ptr %v1, !3, !DIExpression(), !DI
; CHECK-NEXT: #dbg_value(ptr %v1, !3, !DIExpression(6, 4096, 0, 8), !DI
; CHECK-NEXT: #dbg_value(!{}, !3,
; CHECK-NEXT: #dbg_assign(i32 %v2, !3, !DIExpression(), !{}, ptr %v1, !DIExpression(35, 4), !DI
; CHECK-NEXT: #dbg_label(!7, !DI
; CHECK-NEXT: call void asm "nop", ""(), !srcloc !12
; CHECK-NEXT: ret i32 %v2{{$}}
define i32 @f(i32 %x, ptr %p) !dbg !2 {
    #dbg_value(i32 %x, !3, !DIExpression(), !5)
    #dbg_value(!DIArgList(i32 %x, i32 1), !3, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !5)
  %y = add i32 %x, 1, !dbg !6
  call void @llvm.dbg.declare(metadata ptr %p, metadata !3, metadata !DIExpression()), !dbg !5
  tail call void @llvm.dbg.addr(metadata ptr %p, metadata !3, metadata !DIExpression(DW_OP_LLVM_fragment, 0, 8)) nounwind, !dbg !5
  call void @llvm.dbg.value(metadata !{}, metadata !3, metadata !DIExpression()), !dbg !5
    #dbg_assign(i32 %y, !3, !DIExpression(), !13, ptr %p, !DIExpression(DW_OP_plus_uconst, 4), !5)
    #dbg_label(!7, !5)
  call void asm "nop", ""(), !srcloc !12
  ret i32 %y
}

!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, producer: "a \22b\22", isOptimized: false, emissionKind: FullDebug, nameTableKind: None)
!1 = !DIFile(filename: "caf\E9.c", directory: "/")
!2 = distinct !DISubprogram(name: "f", scope: null, line: 3, flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0)
!3 = !DILocalVariable(name: "x", arg: 1, scope: !2, type: !4)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DILocation(line: 4, column: 7, scope: !2)
!6 = !DILocation(line: 9, scope: !2, inlinedAt: !5)
!7 = !DILabel(scope: !2, name: "out", file: !1, line: 5)
!8 = !DISubrange(count: 0, lowerBound: -1)
!9 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "g", scope: !0, type: !4, isLocal: false, isDefinition: true)
!11 = !DIEnumerator(name: "most", value: 18446744073709551615, isUnsigned: true)
!12 = !{i64 42}
!13 = distinct !DIAssignID()
