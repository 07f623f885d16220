; Remarks say what became of each loop, at its place in the source, and change no code.
; RUN: tilec %s -pass-remarks=. -pass-remarks-missed='vector|unroll|pipeline' -o %t.s 2>&1 | FileCheck %s
; RUN: tilec %s -o - | diff - %t.s
; RUN: tilec %s -pass-remarks=unroll -o %t.s 2>&1 | FileCheck %s --check-prefix=ONLY --implicit-check-not=vectorize --implicit-check-not=missed
; ONLY: remark: unrolled loop

; CHECK: bytes.c:7:3: remark: vectorized loop, 4 elements at a time [vectorize]
define void @bytes(ptr noalias %to, ptr noalias %from, i32 %count) !dbg !3 {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %source = getelementptr i8, ptr %from, i32 %i
  %byte = load i8, ptr %source
  %more = add i8 %byte, 1
  %target = getelementptr i8, ptr %to, i32 %i
  store i8 %more, ptr %target
  %next = add nuw i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done, !dbg !4
done:
  ret void
}

; Without debug locations, a remark points at the IR.
; CHECK: remarks.ll:[[#@LINE+10]]:3: remark: loop not vectorized: it does not work on bytes or half words [vectorize, missed]
; CHECK: remarks.ll:[[#@LINE+9]]:3: remark: loop not unrolled: its iterations cannot be counted before it starts [unroll, missed]
; CHECK: remarks.ll:[[#@LINE+8]]:3: remark: loop not pipelined:
define ptr @last(ptr %list) {
entry:
  br label %loop
loop:
  %at = phi ptr [ %list, %entry ], [ %next, %loop ]
  %next = load ptr, ptr %at
  %again = icmp ne ptr %next, null
  br i1 %again, label %loop, label %done
done:
  ret ptr %at
}

; CHECK: remark: loop not unrolled: it has a call or another side effect
define void @calls(i32 %count) {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  call void @work()
  %next = add i32 %i, 1
  %again = icmp ult i32 %next, %count
  br i1 %again, label %loop, label %done
done:
  ret void
}

declare void @work()

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: NoDebug)
!1 = !DIFile(filename: "bytes.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "bytes", file: !1, line: 5, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 7, column: 3, scope: !3)
