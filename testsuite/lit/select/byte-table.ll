; One merge makes the address of an entry in a table of 256 bytes, which is aligned for it.
; RUN: tilec --verify-each %s -o %t.s
; RUN: FileCheck %s < %t.s
; RUN: tile-sim %t.s

@before = internal global i8 0
@table = internal global [256 x i8] zeroinitializer

; CHECK-LABEL: {{^}}entry_of:
; CHECK: mm [[ADDRESS:r[0-9]+]], r0, r{{[0-9]+}}, 0, 7
; CHECK-NEXT: lb_u r0, [[ADDRESS]]
define i8 @entry_of(i32 %x) noinline {
  %byte = and i32 %x, 255
  %at = getelementptr i8, ptr @table, i32 %byte
  %entry = load i8, ptr %at
  ret i8 %entry
}

; CHECK-LABEL: {{^}}unknown_table:
; CHECK: mm {{.*}}, r0, zero, 0, 7
define i8 @unknown_table(i32 %x, ptr %table) {
  %byte = and i32 %x, 255
  %at = getelementptr i8, ptr %table, i32 %byte
  %entry = load i8, ptr %at
  ret i8 %entry
}

define i32 @main() {
  store i8 9, ptr @before
  store i8 5, ptr getelementptr (i8, ptr @table, i32 u0xfe)
  %entry = call i8 @entry_of(i32 u0x123456fe)
  %wrong = icmp ne i8 %entry, 5
  %status = zext i1 %wrong to i32
  ret i32 %status
}

; CHECK: .align 256
