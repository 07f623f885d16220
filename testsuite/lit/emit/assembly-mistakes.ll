; RUN: not tilec --filetype=obj %s -o %t.o 2>&1 | FileCheck %s
; A mistake in inline assembly is blamed on its instruction, and quoted.
define i32 @f(i32 %x) {
  %y = add i32 %x, 1
  ; CHECK: assembly-mistakes.ll:[[@LINE+1]]:{{[0-9]+}}: error: 300 is out of range (-128 to 127), in the assembly `addi r0, r{{[01]}}, 300`
  %z = call i32 asm "nop\0A\09addi $0, $1, 300", "=r,r"(i32 %y)
  ret i32 %z
}
