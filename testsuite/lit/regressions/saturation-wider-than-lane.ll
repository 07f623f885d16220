; RUN: tilec --stop-after=vectorize --verify-each %s -o - | FileCheck %s

; A sum that saturates at a byte's bounds is done four at a time.
; CHECK-LABEL: function @eight_bits
; CHECK:       <4 x s8>
define void @eight_bits(ptr %start, ptr %end) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %byte = load i8, ptr %p
  %sum = call i8 @llvm.uadd.sat.i8(i8 %byte, i8 200)
  store i8 %sum, ptr %p
  %next = getelementptr i8, ptr %p, i32 1
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  ret void
}

; One that saturates at 511 is not.
; CHECK-LABEL: function @nine_bits
; CHECK-NOT:   <4 x s8>
define void @nine_bits(ptr %start, ptr %end) {
entry:
  br label %loop
loop:
  %p = phi ptr [ %start, %entry ], [ %next, %loop ]
  %byte = load i8, ptr %p
  %wide = zext i8 %byte to i9
  %sum = call i9 @llvm.uadd.sat.i9(i9 %wide, i9 200)
  %low = trunc i9 %sum to i8
  store i8 %low, ptr %p
  %next = getelementptr i8, ptr %p, i32 1
  %more = icmp ne ptr %next, %end
  br i1 %more, label %loop, label %done
done:
  ret void
}

declare i8 @llvm.uadd.sat.i8(i8, i8)
declare i9 @llvm.uadd.sat.i9(i9, i9)
