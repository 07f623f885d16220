; REQUIRES: llvm-as-19
; RUN: llvm-as-19 %s -o %t.bc && tile-sim %t.bc
; The simulator takes bitcode wherever it takes text.

@answer = global i32 42

define i32 @main() {
  %answer = load volatile i32, ptr @answer
  %status = sub i32 %answer, 42
  ret i32 %status
}
