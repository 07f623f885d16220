# RUN: tile-sim %s || echo "status $?" > %t
# RUN: FileCheck %s < %t
# After `icoh`, code that the program has rewritten runs in its new form.
# CHECK: status 42

	.macro install template
	moveli r1, lo16(\template)
	auli r1, r1, ha16(\template)
	{ lw r2, r1 ; addi r1, r1, 4 }
	{ lw r3, r1 ; addi r4, sp, 4 }
	sw sp, r2
	sw r4, r3
	icoh sp
	jalr sp
	.endm

	.global _start
_start:
	{ movei r0, 0 ; addi sp, sp, -8 }
	install add_forty
	install add_two
	movei r10, 94
	swint1
add_forty:
	{ addi r0, r0, 40 ; jrp lr }
add_two:
	{ addi r0, r0, 2 ; jrp lr }
