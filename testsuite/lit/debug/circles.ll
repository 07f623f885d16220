; RUN: tilec %s -o - | FileCheck %s
; Scopes and types that contain themselves do no harm.
; CHECK: .loc 1 3 5 prologue_end
; CHECK: .section .debug_info
define i32 @f(i32 %x) !dbg !3 {
    #dbg_value(i32 %x, !6, !DIExpression(DW_OP_plus, DW_OP_stack_value), !5)
  %y = add i32 %x, 1, !dbg !5
  ret i32 %y, !dbg !9
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a \22b\22\0A.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !3, file: !1, line: 2, spFlags: DISPFlagDefinition, unit: !0)
!4 = distinct !DILexicalBlock(scope: !4, file: !1, line: 3)
!5 = !DILocation(line: 3, column: 5, scope: !4)
!6 = !DILocalVariable(name: "x", scope: !4, file: !1, line: 2, type: !7)
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, scope: !7, baseType: !7, elements: !8, templateParams: !8)
!8 = !{!7, !10}
!9 = distinct !DILocation(line: 4, scope: !3, inlinedAt: !9)
!10 = distinct !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, value: !8)
