; Stopping after any pass and resuming gives the same bytes, whether or not the pass is named again.
; RUN: tilec %s -o %t.s
; RUN: for pass in $(tilec --print-pipeline | tr , ' '); do \
; RUN:   tilec %s --stop-after=$pass | tilec - | diff - %t.s || exit 1; done
; RUN: tilec %s --stop-after=rotate | tilec - --start-after=rotate | diff - %t.s

; What --print-after prints can be fed back too.
; RUN: tilec %s --print-after=unroll --filetype=null 2>&1 | tilec - | diff - %t.s
; RUN: tilec %s --print-before=select --filter-print-funcs=scan --filetype=null 2>&1 | tilec - | FileCheck %s
; CHECK: scan:

@table = global [4 x i8] c"\01Lzt"

define void @scan(ptr %start) {
entry:
  br label %loop
loop:
  %at = phi ptr [ @table, %entry ], [ %start, %join ]
  %letter = load i8, ptr %at
  switch i8 %letter, label %done [ i8 1, label %one  i8 0, label %join  i8 76, label %long  i8 122, label %long  i8 116, label %long ]
one:
  br label %join
long:
  br label %join
join:
  br label %loop
done:
  ret void
}
