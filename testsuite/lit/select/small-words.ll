; A word that fits one lane borrows the packed instructions.
; RUN: tilec --stop-after=select --verify-each %s -o - | FileCheck %s

; CHECK-LABEL: function @distance selected
; CHECK: ENTRY
; CHECK-NEXT: = SADAH_U{{ }}
; CHECK-NEXT: RETURN
define i32 @distance(i32 %sum, i8 zeroext %x, i8 zeroext %y) {
  %a = zext i8 %x to i32
  %b = zext i8 %y to i32
  %d = sub i32 %a, %b
  %abs = call i32 @llvm.abs.i32(i32 %d, i1 false)
  %r = add i32 %sum, %abs
  ret i32 %r
}

; CHECK-LABEL: function @distance_of_words selected
; CHECK-NOT: SAD
define i32 @distance_of_words(i32 %x, i32 %y) {
  %d = sub i32 %x, %y
  %r = call i32 @llvm.abs.i32(i32 %d, i1 false)
  ret i32 %r
}

; CHECK-LABEL: function @average selected
; CHECK: ENTRY
; CHECK-NEXT: = AVGB_U{{ }}
; CHECK-NEXT: RETURN
define i32 @average(i8 zeroext %x, i8 zeroext %y) {
  %a = zext i8 %x to i32
  %b = zext i8 %y to i32
  %sum = add i32 %a, %b
  %up = add i32 %sum, 1
  %r = lshr i32 %up, 1
  ret i32 %r
}

; CHECK-LABEL: function @average_rounded_down selected
; CHECK: ENTRY
; CHECK-NEXT: = ADD{{ }}
; CHECK-NEXT: = SHRI{{ }}
; CHECK-NEXT: RETURN
define i32 @average_rounded_down(i8 zeroext %x, i8 zeroext %y) {
  %a = zext i8 %x to i32
  %b = zext i8 %y to i32
  %sum = add i32 %a, %b
  %r = lshr i32 %sum, 1
  ret i32 %r
}

; CHECK-LABEL: function @minimum selected
; CHECK: ENTRY
; CHECK-NEXT: = SRAI{{ }}
; CHECK-NEXT: = SRAI{{ }}
; CHECK-NEXT: = MINH{{ }}
; CHECK-NEXT: RETURN
define i32 @minimum(i32 %x, i32 %y) {
  %a = ashr i32 %x, 16
  %b = ashr i32 %y, 16
  %r = call i32 @llvm.smin.i32(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: function @minimum_of_wider selected
; CHECK: ENTRY
; CHECK-NEXT: = SRAI{{ }}
; CHECK-NEXT: = SRAI{{ }}
; CHECK-NEXT: = SLT{{ }}
; CHECK-NEXT: = MVNZ{{ }}
; CHECK-NEXT: RETURN
define i32 @minimum_of_wider(i32 %x, i32 %y) {
  %a = ashr i32 %x, 15
  %b = ashr i32 %y, 16
  %r = call i32 @llvm.smin.i32(i32 %a, i32 %b)
  ret i32 %r
}

; CHECK-LABEL: function @clamp selected
; CHECK: MAXIH
; CHECK-NEXT: MINH
; CHECK-NEXT: SB
define void @clamp(i32 %x, ptr %p) {
  %v = ashr i32 %x, 17
  %outside = icmp ugt i32 %v, 255
  %positive = icmp sgt i32 %v, -1
  %limit = sext i1 %positive to i8
  %byte = trunc i32 %v to i8
  %r = select i1 %outside, i8 %limit, i8 %byte
  store i8 %r, ptr %p
  ret void
}

declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.smin.i32(i32, i32)
