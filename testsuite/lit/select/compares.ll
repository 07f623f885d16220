; Branches and choices test what they can themselves, and comparisons avoid making a constant.
; RUN: tilec --stop-after=select --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @sign selected
; CHECK: ENTRY
; CHECK-NEXT: {{BLZ|BGEZ}}
define void @sign(i32 %x) {
  %test = icmp slt i32 %x, 0
  br i1 %test, label %yes, label %no
yes:
  store volatile i32 0, ptr null
  br label %no
no:
  ret void
}

; CHECK-LABEL: function @low_bit selected
; CHECK: ENTRY
; CHECK-NEXT: {{BBS|BBNS}}
define void @low_bit(i32 %x) {
  %bit = and i32 %x, 1
  %test = icmp eq i32 %bit, 0
  br i1 %test, label %yes, label %no
yes:
  store volatile i32 0, ptr null
  br label %no
no:
  ret void
}

; CHECK-LABEL: function @greater selected
; CHECK: SLTI %{{[0-9]+}}, #10
; CHECK-NEXT: {{BZ|BNZ}}
define void @greater(i32 %x) {
  %test = icmp sgt i32 %x, 9
  br i1 %test, label %yes, label %no
yes:
  store volatile i32 0, ptr null
  br label %no
no:
  ret void
}

; CHECK-LABEL: function @digit selected
; CHECK: ADDI
; CHECK-NEXT: SLTIB_U %{{[0-9]+}}, #10
; CHECK-NEXT: {{BBS|BBNS}}
define void @digit(i8 %x) {
  %offset = add i8 %x, -48
  %test = icmp ult i8 %offset, 10
  br i1 %test, label %yes, label %no
yes:
  store volatile i32 0, ptr null
  br label %no
no:
  ret void
}

; CHECK-LABEL: function @large_byte selected
; CHECK: ENTRY
; CHECK-NEXT: = SEQIB %{{[0-9]+}}, #-56
; CHECK-NEXT: RETURN
define i1 @large_byte(i8 zeroext %x) {
  %r = icmp eq i8 %x, 200
  ret i1 %r
}

; CHECK-LABEL: function @large_word selected
; CHECK: ENTRY
; CHECK-NEXT: = SEQ %{{[0-9]+}}, 200
; CHECK-NEXT: RETURN
define i1 @large_word(i32 %x) {
  %r = icmp eq i32 %x, 200
  ret i1 %r
}

; CHECK-LABEL: function @value_or_zero selected
; CHECK: ENTRY
; CHECK-NEXT: = MNZ{{ }}
; CHECK-NEXT: RETURN
define i32 @value_or_zero(i32 %x, i32 %y) {
  %test = icmp ne i32 %x, 0
  %r = select i1 %test, i32 %y, i32 0
  ret i32 %r
}

; CHECK-LABEL: function @constants_four_apart selected
; CHECK: ENTRY
; CHECK-NEXT: = SLT{{ }}
; CHECK-NEXT: = S2A{{ }}
; CHECK-NEXT: RETURN
define i32 @constants_four_apart(i32 %x, i32 %y) {
  %test = icmp slt i32 %x, %y
  %r = select i1 %test, i32 68, i32 64
  ret i32 %r
}

; CHECK-LABEL: function @constants_five_apart selected
; CHECK: ENTRY
; CHECK-NEXT: = SLT{{ }}
; CHECK-NEXT: = MVZ{{ }}
; CHECK-NEXT: RETURN
define i32 @constants_five_apart(i32 %x, i32 %y) {
  %test = icmp slt i32 %x, %y
  %r = select i1 %test, i32 69, i32 64
  ret i32 %r
}

; CHECK-LABEL: function @either selected
; CHECK: ENTRY
; CHECK-NEXT: = SLT{{ }}
; CHECK-NEXT: = SLT{{ }}
; CHECK-NEXT: = OR{{ }}
; CHECK-NEXT: RETURN
define i1 @either(i32 %x, i32 %y, i32 %z) {
  %a = icmp slt i32 %x, %y
  %b = icmp slt i32 %y, %z
  %r = select i1 %a, i1 true, i1 %b
  ret i1 %r
}
