; A load goes above its branch only if an earlier access shows that it cannot trap.
; RUN: tilec --verify-each --relocation-model=static %s -o - | FileCheck %s

@sink = global i32 0
@flag = global i32 0

; The object reaches from the pointer to the field that was read.
; CHECK-LABEL: {{^}}earlier_field:
; CHECK: lw {{r[0-9]+}}, r0
; CHECK: {{ bn?zt? }}
define i32 @earlier_field(ptr %p) {
  %field = getelementptr inbounds i8, ptr %p, i32 8
  %tag = load i32, ptr %field, align 4
  %wanted = icmp ugt i32 %tag, 100
  br i1 %wanted, label %more, label %done, !prof !0
more:
  %value = load i32, ptr %p, align 4
  store i32 %value, ptr @sink
  br label %done
done:
  ret i32 0
}

; Without `inbounds`, the pointer may be outside the object.
; CHECK-LABEL: {{^}}not_in_bounds:
; CHECK: {{ bn?zt? }}
; CHECK: lw {{r[0-9]+}}, r0
define i32 @not_in_bounds(ptr %p) {
  %field = getelementptr i8, ptr %p, i32 8
  %tag = load i32, ptr %field, align 4
  %wanted = icmp ugt i32 %tag, 100
  br i1 %wanted, label %more, label %done, !prof !0
more:
  %value = load i32, ptr %p, align 4
  store i32 %value, ptr @sink
  br label %done
done:
  ret i32 0
}

; The object may end after the field that was read.
; CHECK-LABEL: {{^}}later_field:
; CHECK: {{ bn?zt? }}
; CHECK: lw {{r[0-9]+}}, r0
define i32 @later_field(ptr %p) {
  %field = getelementptr inbounds i8, ptr %p, i32 -4
  %tag = load i32, ptr %field, align 4
  %wanted = icmp ugt i32 %tag, 100
  br i1 %wanted, label %more, label %done, !prof !0
more:
  %value = load i32, ptr %p, align 4
  store i32 %value, ptr @sink
  br label %done
done:
  ret i32 0
}

; A byte says nothing of the alignment of a word.
; CHECK-LABEL: {{^}}perhaps_misaligned:
; CHECK: {{ bn?zt? }}
; CHECK: lw {{r[0-9]+}}, r0
define i32 @perhaps_misaligned(ptr %p) {
  %field = getelementptr inbounds i8, ptr %p, i32 8
  %byte = load i8, ptr %field
  %tag = zext i8 %byte to i32
  %wanted = icmp ugt i32 %tag, 100
  br i1 %wanted, label %more, label %done, !prof !0
more:
  %value = load i32, ptr %p, align 4
  store i32 %value, ptr @sink
  br label %done
done:
  ret i32 0
}

; Another thread may free the object once it sees this store.
; CHECK-LABEL: {{^}}perhaps_freed:
; CHECK: {{ bn?zt? }}
; CHECK: lw {{r[0-9]+}}, r0
define i32 @perhaps_freed(ptr %p) {
  %field = getelementptr inbounds i8, ptr %p, i32 8
  %tag = load i32, ptr %field, align 4
  store volatile i32 1, ptr @flag
  %wanted = icmp ugt i32 %tag, 100
  br i1 %wanted, label %more, label %done, !prof !0
more:
  %value = load i32, ptr %p, align 4
  store i32 %value, ptr @sink
  br label %done
done:
  ret i32 0
}

!0 = !{!"branch_weights", i32 9, i32 1}
