# The routines that C cannot express.

	.macro function name
	.section .text.\name, "ax"
	.align 8
	.global \name
	.type \name, @function
\name:
	.endm

# (first, second, third, number)
	function __tile_system_call
	move r10, r3
	swint1
	jrp lr

# (start, end): makes code that was written as data safe to run.
	function __clear_cache
	{ andi r0, r0, -64 ; mf }
1:	{ addi r0, r0, 64 ; icoh r0 }
	slt_u r2, r0, r1
	bnzt r2, 1b
	drain
	jrp lr
