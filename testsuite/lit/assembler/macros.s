# RUN: tile-sim --disassemble %s | FileCheck %s
# Macros, repetition and conditions nest, and take defaults, keywords and variable arguments.

	.macro count_down register, from=2
	movei \register, \from
	.if \from > 1
	count_down \register, \from - 1
	.endif
	.endm

	.macro each action:req, items:vararg
	.irp item, \items
	\action \item
	.endr
	.endm

# CHECK:      movei r1, 2
# CHECK-NEXT: movei r1, 1
# CHECK-NEXT: movei r2, 1
	count_down r1
	count_down from=1, register=r2
# CHECK-NEXT: lnk r3
# CHECK-NEXT: lnk r4
	each lnk, r3, r4
# CHECK-NEXT: jr r15
# CHECK-NEXT: jr r15
# CHECK-NEXT: jr r25
# CHECK-NEXT: jr r25
	.irpc digit, 12
	.rept 2 ; jr r\digit\()5 ; .endr
	.endr
# CHECK-NEXT: movei r0, 2
# CHECK-NOT:  movei
	.ifdef missing
	  .if 1
	  movei r0, 1
	  .endif
	.elseif 1
	  movei r0, 2
	.else
	  movei r0, 3
	.endif
