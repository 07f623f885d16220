; In a loop, `tblidxb` makes the address of an entry in a table of 256 words, which is aligned for it.
; RUN: tilec --verify-each %s -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: tile-sim %t.s

@table = internal global [256 x i32] zeroinitializer, align 4
@longer = internal global [257 x i32] zeroinitializer, align 4

; CHECK-LABEL: {{^}}in_a_loop:
; CHECK: tblidxb1
define i32 @in_a_loop(i32 %start) noinline {
entry:
  br label %loop
loop:
  %x = phi i32 [ %start, %entry ], [ %next, %loop ]
  %down = lshr i32 %x, 8
  %byte = and i32 %down, 255
  %at = getelementptr i32, ptr @table, i32 %byte
  %next = load i32, ptr %at
  %done = icmp slt i32 %next, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %next
}

; CHECK-LABEL: {{^}}not_aligned:
; CHECK-NOT: tblidxb
define i32 @not_aligned(i32 %start) {
entry:
  br label %loop
loop:
  %x = phi i32 [ %start, %entry ], [ %next, %loop ]
  %byte = and i32 %x, 255
  %at = getelementptr i32, ptr @longer, i32 %byte
  %next = load i32, ptr %at
  %done = icmp slt i32 %next, 0
  br i1 %done, label %exit, label %loop
exit:
  ret i32 %next
}

; CHECK-LABEL: {{^}}main:
define i32 @main() {
  store i32 u0x7700fe33, ptr getelementptr (i32, ptr @table, i32 u0x12)
  store i32 -5, ptr getelementptr (i32, ptr @table, i32 u0xfe)
  %last = call i32 @in_a_loop(i32 u0x55661234)
  %r = add i32 %last, 5
  ret i32 %r
}

; CHECK: .align 1024
