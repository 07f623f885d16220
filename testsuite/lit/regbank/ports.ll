; An instruction reads or writes a network port itself, unless that would repeat or reorder an access.
; RUN: tilec --stop-after=regbank --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @read
; CHECK-NOT: COPY
; CHECK: = ADDI sideeffects $udn0, #1
define i32 @read() {
  %word = call i32 @llvm.tile64.udn0.receive()
  %r = add i32 %word, 1
  ret i32 %r
}

; CHECK-LABEL: function @write
; CHECK: $udn0 = XOR sideeffects
; CHECK-NOT: COPY
define void @write(i32 %x, i32 %y) {
  %word = xor i32 %x, %y
  call void @llvm.tile64.udn0.send(i32 %word)
  ret void
}

; The product's instructions read the word three times, and the port gives it once.
; CHECK-LABEL: function @read_again
; CHECK: COPY sideeffects $udn0
; CHECK-NOT: $udn0
define i32 @read_again(i32 %x) {
  %word = call i32 @llvm.tile64.udn0.receive()
  %r = mul i32 %word, %x
  ret i32 %r
}

; CHECK-LABEL: function @keeps_the_order
; CHECK: [[FIRST:%[0-9]+]]:s32 = COPY sideeffects $udn0
; CHECK-NEXT: = SUB sideeffects [[FIRST]], $udn1
define i32 @keeps_the_order() {
  %first = call i32 @llvm.tile64.udn0.receive()
  %second = call i32 @llvm.tile64.udn1.receive()
  %r = sub i32 %first, %second
  ret i32 %r
}

; CHECK-LABEL: function @not_past_a_store
; CHECK: COPY sideeffects $udn0
; CHECK-NEXT: SW
; CHECK-NEXT: = ADDI %
define i32 @not_past_a_store(ptr %p) {
  %word = call i32 @llvm.tile64.udn0.receive()
  store i32 0, ptr %p
  %r = add i32 %word, 1
  ret i32 %r
}

; CHECK-LABEL: function @sent_and_kept
; CHECK: $udn0 = COPY sideeffects
define i32 @sent_and_kept(i32 %x, i32 %y) {
  %word = xor i32 %x, %y
  call void @llvm.tile64.udn0.send(i32 %word)
  ret i32 %word
}

declare i32 @llvm.tile64.udn0.receive()
declare i32 @llvm.tile64.udn1.receive()
declare void @llvm.tile64.udn0.send(i32)
