; RUN: tilec --stop-after=parse %s -o - | FileCheck %s --check-prefix=TILE
; RUN: tilec -mtriple=riscv64-linux-gnu --stop-after=parse %s -o - | FileCheck %s --check-prefix=RISCV
; RUN: tilec -mtriple=riscv64-linux-gnu %s -o /dev/null
; A module that states no data layout gets its target's.

; TILE: getelementptr (i8, ptr @pair, i32 4)
; RISCV: getelementptr (i8, ptr @pair, i32 8)
@pair = global [2 x ptr] [ptr null, ptr getelementptr (ptr, ptr @pair, i32 1)]
