; A string literal is aligned to a word, as with GCC. An array with a name keeps the alignment that it asks for.
; RUN: tilec %s -o - | FileCheck %s

; CHECK: .align 4
; CHECK-NEXT: .L.str:
; CHECK-NOT: .align 4
; CHECK: {{^}}named:
@.str = private unnamed_addr constant [4 x i8] c"odd\00", align 1
@named = constant [5 x i8] c"even\00", align 1
@use = global ptr @.str
