; An access notes how far back its object reaches, by the `inbounds` steps that led to it.
; RUN: tilec --stop-after=translate %s -o %t.mir && FileCheck %s < %t.mir
; RUN: tilec --run-pass=simplify-cfg %t.mir -o - | FileCheck %s

; CHECK: G_STORE 1, {{.*}} lead 12{{$}}
; CHECK: G_STORE 2, {{.*}} lead 8{{$}}
; CHECK: G_STORE 3, {{.*}} lead 4{{$}}
; CHECK-NOT: lead
define void @stores(ptr %p, i32 %i) {
  %field = getelementptr inbounds i8, ptr %p, i32 12
  store i32 1, ptr %field
  %back = getelementptr inbounds i8, ptr %field, i32 -4
  store i32 2, ptr %back
  %of_element = getelementptr inbounds { i32, i32 }, ptr %field, i32 %i, i32 1
  store i32 3, ptr %of_element
  ; The index may be negative.
  %indexed = getelementptr inbounds { i32, [4 x i32] }, ptr %p, i32 0, i32 1, i32 %i
  store i32 4, ptr %indexed
  %unchecked = getelementptr i8, ptr %field, i32 4
  store i32 5, ptr %unchecked
  ret void
}

; The head of a list is no element, although such code treats it as one.
define void @list(ptr %head) {
entry:
  %first = getelementptr inbounds i8, ptr %head, i32 -16
  br label %loop
loop:
  %element = phi ptr [ %first, %entry ], [ %next, %loop ]
  %link = getelementptr inbounds i8, ptr %element, i32 16
  %target = load ptr, ptr %link
  %next = getelementptr inbounds i8, ptr %target, i32 -16
  %again = getelementptr inbounds i8, ptr %next, i32 16
  store ptr %link, ptr %again
  %done = icmp eq ptr %target, %head
  br i1 %done, label %exit, label %loop
exit:
  ret void
}
