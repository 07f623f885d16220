; RUN: tilec --verify-each %s -o - | FileCheck %s
; RUN: (tile-sim -O0 %s || echo "status $?") | grep "status 42"
; RUN: (tile-sim -O2 %s || echo "status $?") | grep "status 42"
; Each level protects the functions that LLVM's does, and an overflow is caught before the return.
@thread = global [4 x i32] [i32 0, i32 0, i32 305419896, i32 0]
declare void @exit(i32)
declare void @llvm.write_register.i32(metadata, i32)
declare void @llvm.memset.p0.i32(ptr, i8, i32, i1)

define void @fill(ptr %bytes, i32 %size) noinline {
  call void @llvm.memset.p0.i32(ptr %bytes, i8 64, i32 %size, i1 false)
  ret void
}

; CHECK-LABEL: characters:
; CHECK:       __stack_chk_fail
define void @characters(i32 %size) ssp {
  %buffer = alloca [8 x i8]
  call void @fill(ptr %buffer, i32 %size)
  ret void
}

; CHECK-LABEL: words:
; CHECK-NOT:   __stack_chk_fail
define void @words() ssp {
  %buffer = alloca [8 x i32]
  call void @fill(ptr %buffer, i32 32)
  ret void
}

; CHECK-LABEL: address_taken:
; CHECK:       __stack_chk_fail
define void @address_taken() sspstrong {
  %word = alloca i32
  call void @fill(ptr %word, i32 4)
  ret void
}

; CHECK-LABEL: no_variables:
; CHECK-NOT:   __stack_chk_fail
define void @no_variables() sspstrong {
  ret void
}

; CHECK-LABEL: always:
; CHECK-DAG:   __stack_chk_fail
; CHECK-DAG:   j {{.*}}no_variables
define void @always() sspreq {
  musttail call void @no_variables()
  ret void
}

@may_fail = global i32 1
; CHECK-LABEL: __stack_chk_fail:
define void @__stack_chk_fail() {
  %status = load i32, ptr @may_fail
  call void @exit(i32 %status)
  unreachable
}

define i32 @main() {
  call void @llvm.write_register.i32(metadata !0, i32 ptrtoint (ptr getelementptr (i8, ptr @thread, i32 16) to i32))
  call void @characters(i32 8)
  call void @address_taken()
  call void @always()
  store i32 42, ptr @may_fail
  call void @characters(i32 9)
  ret i32 0
}
!0 = !{!"tp"}
