; RUN: tilec %s -o - | FileCheck %s
; RUN: tilec --function-sections --data-sections %s -o - | FileCheck %s --check-prefix=APART
; RUN: tilec --filetype=obj %s -o %t.o
$group = comdat any

; A function in a group takes its section with it.
; CHECK: .section .text.shared,"axG",@progbits,group,comdat
; CHECK: .weak shared
define linkonce_odr void @shared() comdat($group) {
  ret void
}

; APART: .section .text.start,"ax",@progbits
define internal void @start() {
  ret void
}

; Under PIC, a constant that holds an address is written by the dynamic linker.
; CHECK: .section .data.rel.ro,"aw",@progbits
; CHECK: table:
; CHECK-NEXT: .word zeros+4
@table = internal constant ptr getelementptr (i8, ptr @zeros, i32 4)

; CHECK: .section .bss,"aw",@nobits
; CHECK: zeros:
; CHECK-NEXT: .zero 1000000000
; APART: .section .bss.zeros,"aw",@nobits
@zeros = global [1000000000 x i8] zeroinitializer

; CHECK: .comm merged, 8, 8
@merged = common global i64 0, align 8

; A section that is asked for by name is writable if any member is.
; CHECK: .section mine,"aw",@progbits
; CHECK: fixed:
@fixed = constant i32 1, section "mine"
@changing = global i32 0, section "mine"

; CHECK: .section .tbss,"awT",@nobits
@per_thread = thread_local global i32 0

; CHECK: .set other_name, changing
@other_name = alias i32, ptr @changing

; CHECK: .section .init_array.00200,"aw",@init_array
; CHECK: .word start
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 200, ptr @start, ptr null }]
