; RUN: tilec --verify-each %s -o - | tee %t.s | FileCheck %s
; RUN: tilec --filetype=obj %s -o %t.o
; RUN: for pass in translate abi-lower select regalloc relax; do \
; RUN:   tilec --stop-after=$pass %s -o %t.mir && tilec --start-after=$pass %t.mir -o - | diff - %t.s; done
; Calls in a row with one landing pad share a site, and plain calls get sites that let an exception pass.

; CHECK:      [[START:.LEH[0-9_]+]]:
; CHECK-NEXT: .cfi_personality 155, [[PERSONALITY:.*]]
; CHECK-NEXT: .cfi_lsda 27, [[TABLE:.*]]
; CHECK:      jal plt(work)
; CHECK-NEXT: [[FIRST:.LRA.*]]:
; CHECK:      jal plt(work)
; CHECK-NEXT: [[SECOND:.LRA.*]]:
; CHECK:      jal plt(work)
; CHECK-NEXT: [[THIRD:.LRA.*]]:
; CHECK:      .section .gcc_except_table
; CHECK-NEXT: [[TABLE]]:
; The types end 74 bytes on, and the sites take 52.
; CHECK-NEXT: .ascii "\377\233J\0034"
; CHECK-NEXT: .word [[START]] - [[START]]
; CHECK-NEXT: .word [[FIRST]] - [[START]]-8
; CHECK-NEXT: .zero 4
; CHECK-NEXT: .ascii "\000"
; CHECK-NEXT: .word [[FIRST]] - [[START]]-8
; CHECK-NEXT: .word [[SECOND]] - [[FIRST]]+8
; CHECK-NEXT: .word .LBB
; CHECK-NEXT: .ascii "\005"
; CHECK-NEXT: .word [[THIRD]] - [[START]]-8
; CHECK-NEXT: .word [[THIRD]] - [[THIRD]]+8
; CHECK-NEXT: .word .LBB
; CHECK-NEXT: .ascii "\007"
; CHECK-NEXT: .word [[THIRD]] - [[START]]
; CHECK-NEXT: .word .LEH{{.*}} - [[THIRD]]
; CHECK-NEXT: .zero 4
; CHECK-NEXT: .ascii "\000"
; Clean-up; type 2, then the record before; type 1, likewise; the first filter.
; CHECK-NEXT: .ascii "\000\000\002}\001}\177\000"
; CHECK:      .word [[TEXT:.LPTR[0-9_]+]] -
; CHECK-NEXT: .zero 4
; CHECK:      .word [[INT:.LPTR[0-9_]+]] -
; CHECK-NEXT: .ascii "\003\001\000"
; CHECK:      [[INT]]:
; CHECK-NEXT: .word int
; CHECK-NEXT: [[TEXT]]:
; CHECK-NEXT: .word text
; CHECK-NEXT: [[PERSONALITY]]:
; CHECK-NEXT: .word personality
@int = external constant ptr
@text = external constant ptr
declare i32 @personality(...)
declare i32 @work(i32)
declare void @note(i32)
declare i32 @llvm.eh.typeid.for.p0(ptr)

define i32 @f(i32 %x) personality ptr @personality {
entry:
  call void @note(i32 0)
  %a = invoke i32 @work(i32 %x) to label %second unwind label %pad
second:
  %b = invoke i32 @work(i32 %a) to label %third unwind label %pad
third:
  %c = invoke i32 @work(i32 %b) to label %done unwind label %strict
done:
  ret i32 %c
pad:
  %pair = landingpad { ptr, i32 } cleanup catch ptr @int catch ptr null
  call void @note(i32 %x)
  %selector = extractvalue { ptr, i32 } %pair, 1
  %wanted = call i32 @llvm.eh.typeid.for.p0(ptr @int)
  %matches = icmp eq i32 %selector, %wanted
  br i1 %matches, label %caught, label %onward
caught:
  ret i32 -1
onward:
  resume { ptr, i32 } %pair
strict:
  %broken = landingpad { ptr, i32 } filter [2 x ptr] [ptr @text, ptr @int]
  resume { ptr, i32 } %broken
}
