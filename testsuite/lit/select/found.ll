; A choice between neighbouring numbers, or a limit of -1, needs no conditional move.
; RUN: tilec %s -o - | FileCheck %s --implicit-check-not=mvnz --implicit-check-not=mvz

; CHECK-LABEL: count_if:
; CHECK: add r0,
define i32 @count_if(i32 %count, i32 %a, i32 %b) {
  %test = icmp slt i32 %a, %b
  %more = add i32 %count, 1
  %r = select i1 %test, i32 %more, i32 %count
  ret i32 %r
}

; CHECK-LABEL: letter:
; CHECK: ctz
; CHECK: ori r0, r{{[0-9]+}}, 88
define i32 @letter(i1 zeroext %upper) {
  %r = select i1 %upper, i32 88, i32 120
  ret i32 %r
}

; CHECK-LABEL: at_least_minus_one:
; CHECK: srai
define i32 @at_least_minus_one(i32 %a) {
  %r = call i32 @llvm.smax.i32(i32 %a, i32 -1)
  ret i32 %r
}

declare i32 @llvm.smax.i32(i32, i32)
