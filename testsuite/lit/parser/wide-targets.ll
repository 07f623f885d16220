; RUN: tilec --stop-after=parse %s -o %t.ll && FileCheck %s < %t.ll
; RUN: tilec --stop-after=parse %t.ll -o - | FileCheck %s
; What a 64-bit target needs is kept, and prints so that it parses back.

target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"
; CHECK: target triple = "riscv64-unknown-linux-gnu"

@table = global [4 x ptr] zeroinitializer
; CHECK: @third = global ptr getelementptr (i8, ptr @table, i32 16)
@third = global ptr getelementptr ([4 x ptr], ptr @table, i64 0, i64 2)
; CHECK: @far = global ptr getelementptr (i8, ptr @table, i64 4294967296)
@far = global ptr getelementptr (i8, ptr @table, i64 4294967296)
; CHECK: @high = global ptr inttoptr (i64 4294967297 to ptr)
@high = global ptr inttoptr (i64 4294967297 to ptr)
; CHECK: @pi = global fp128 0xL8469898CC51701B84000921FB54442D1
@pi = global fp128 0xL8469898CC51701B84000921FB54442D1
; CHECK: !llvm.module.flags = !{!0}

; CHECK: define fp128 @f(fp128 %v0) "frame-pointer"="all" nounwind uwtable sspstrong "target-features"="+m,+a"
define fp128 @f(fp128 %x) #0 {
; CHECK: fmul reassoc nnan ninf nsz arcp contract afn fp128
  %square = fmul fast fp128 %x, %x
; CHECK: call nsz contract fp128 @f
  %result = call contract nsz fp128 @f(fp128 %square)
  ret fp128 %result
}

attributes #0 = { nounwind sspstrong uwtable(sync) "frame-pointer"="all" "target-features"="+m,+a" }
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"lp64d"}
