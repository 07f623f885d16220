; Input that just keeps to each limit compiles in 30 seconds of CPU time and 2 GB of address space.
; RUN: ulimit -t 30 -v 2000000
; RUN: tilec -O0 -j1 %s -o - | FileCheck %s
; RUN: tilec -O2 -j2 %s -o - | FileCheck %s

; CHECK: {{^}}widest_integer:
define i4096 @widest_integer(i4096 %a, i4096 %b) {
  %product = mul i4096 %a, %b
  %quotient = sdiv i4096 %product, %b
  %shifted = shl i4096 %quotient, %a
  ret i4096 %shifted
}

; CHECK: {{^}}longest_vector:
define <1024 x i32> @longest_vector(<1024 x i32> %a, <1024 x i32> %b, i32 %lane) {
  %product = mul <1024 x i32> %a, %b
  %changed = insertelement <1024 x i32> %product, i32 7, i32 %lane
  ret <1024 x i32> %changed
}

; CHECK: {{^}}largest_aggregate:
define void @largest_aggregate(ptr %from, ptr %to) {
  %value = load [65536 x i32], ptr %from
  %changed = insertvalue [65536 x i32] %value, i32 7, 65535
  store [65536 x i32] %changed, ptr %to
  ret void
}

; CHECK: {{^}}largest_frame:
declare void @use(ptr)
define void @largest_frame() {
  %object = alloca [1073741000 x i8]
  call void @use(ptr %object)
  ret void
}

; CHECK: 2147483647
@largest_variable = global [2147483647 x i8] zeroinitializer
