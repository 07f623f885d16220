; RUN: tilec --stop-after=parse %s -o - | FileCheck %s
; RUN: tilec %s -o /dev/null
; What llvm-as accepts although no compiler writes it.

; CHECK: @0 = global [3 x i32]
; CHECK: @1 = global <2 x i8>
@0 = global [3x i32] zeroinitializer
@"" = global <2x i8> zeroinitializer

; CHECK: @short = global fp128 0xL00000000000000000000000000000001
@short = global fp128 0xL01

; CHECK-LABEL: define internal i32 @2(
; CHECK: call void @g() strictfp
; CHECK: call i32 @llvm.ctpop.i32(i32 %v0)
define internal i32 @""(i32 %x) {
  call void @g()
      strictfp
      nofree
  call void @llvm.dbg.func.start(metadata !"gone")
  %"" = call i32 @llvm.ctpop.i32(i32 %x), !odd\20name !{}
  ret i32 %1
}
declare void @g()

; CHECK-LABEL: @ignores_the_result(
; CHECK: musttail call
; CHECK-NEXT: ret i32 undef
define i32 @ignores_the_result(i32 %x) {
  %r = musttail call i32 @2(i32 %x)
  ret i32 undef
}
!odd\20name = !{}
