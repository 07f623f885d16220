; RUN: tilec %s -o - | FileCheck %s
; Variables lie in the order of their definitions, whatever mentions them earlier.

; CHECK: first:
; CHECK: second:
; CHECK: third:
@first = global ptr @third, section ".list"
@second = global ptr null, section ".list"
@third = global ptr @second, section ".list"
