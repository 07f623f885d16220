; RUN: tilec -O1 --verify-each --stop-after=place-constants %s | FileCheck %s --check-prefix=PLACED
; RUN: tilec --relocation-model=static --disable-packetizer %s -o - | FileCheck %s
@first = internal global i32 0
@second = internal global i32 0

; A constant that needs a register is made before the loop.
; PLACED-LABEL: function @hoisted
; PLACED: %[[MASK:[0-9]+]]:s32 = COPY 305419896
; PLACED: bb{{[0-9]+}}(%
; PLACED: XOR {{.*}}%[[MASK]]
define void @hoisted(ptr %p) {
entry:
  br label %loop
loop:
  %state = phi i32 [ 0, %entry ], [ %mixed, %loop ]
  %word = load volatile i32, ptr %p
  %sum = add i32 %word, %state
  %mixed = xor i32 %sum, 305419896
  %done = icmp eq i32 %word, %state
  br i1 %done, label %exit, label %loop
exit:
  ret void
}

; One variable is reached from its neighbour's address.
; CHECK-LABEL: neighbours:
; CHECK: auli [[FIRST:r[0-9]+]], [[FIRST]], ha16(first)
; CHECK-NOT: lo16
; CHECK: addi r{{[0-9]+}}, [[FIRST]], 4
; CHECK: {{^}}first:
; CHECK-NEXT: .zero 4
; CHECK: {{^}}second:
define void @neighbours(i32 %x) {
  store volatile i32 %x, ptr @first
  store volatile i32 %x, ptr @second
  ret void
}
