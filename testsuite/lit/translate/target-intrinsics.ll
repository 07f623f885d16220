; RUN: tilec -mcpu=tilepro --verify-each %s -o - | FileCheck %s
; An intrinsic is its instruction, on any 32-bit type, or an access to a network port.

; CHECK-LABEL: lanes:
; CHECK: addib {{.*}}, -3
; CHECK: sadab_u
; CHECK: adds
define i32 @lanes(<4 x i8> %a, i32 %sum) {
  %less = call <4 x i8> @llvm.tile64.addib(<4 x i8> %a, i32 -3)
  %total = call i32 @llvm.tile64.sadab_u(i32 %sum, <4 x i8> %a, <4 x i8> %less)
  %clamped = call i32 @llvm.tile64.adds(i32 %total, i32 %sum)
  ret i32 %clamped
}

; CHECK-LABEL: echo:
; CHECK: move {{.*}}, udn1
; CHECK: inv r0
define void @echo(ptr %p) {
  %word = call i32 @llvm.tile64.udn1.receive()
  call void @llvm.tile64.udn0.send(i32 %word)
  call void @llvm.tile64.inv(ptr %p)
  ret void
}

declare <4 x i8> @llvm.tile64.addib(<4 x i8>, i32)
declare i32 @llvm.tile64.sadab_u(i32, <4 x i8>, <4 x i8>)
declare i32 @llvm.tile64.adds(i32, i32)
declare i32 @llvm.tile64.udn1.receive()
declare void @llvm.tile64.udn0.send(i32)
declare void @llvm.tile64.inv(ptr)
