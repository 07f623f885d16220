; Machine IR remembers its processor, and is refused for one that lacks its instructions.
; RUN: tilec %s -mcpu=tilepro --stop-after=select -o %t.mir
; RUN: tilec %t.mir -o - | FileCheck %s
; CHECK: lw_na
; RUN: not tilec %t.mir -mcpu=tile64 -o - 2>&1 | FileCheck %s --check-prefix=OLDER
; OLDER: .mir:{{[0-9]+}}:3: error: the processor `tile64` has no `LW_NA`
; OLDER: help: this file needs -mcpu=tilepro

define i32 @misaligned(ptr %p) {
  %v = load i32, ptr %p, align 1
  ret i32 %v
}
