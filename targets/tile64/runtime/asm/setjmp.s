# setjmp and longjmp.

	.macro function name
	.section .text.\name, "ax"
	.align 8
	.global \name
	.type \name, @function
\name:
	.endm

# A jump buffer holds these registers, and then the word that links the caller's frame to its own
# caller's, which a later `alloca` may have overwritten.
	.macro for_saved_registers action
	.irp register, r30, r31, r32, r33, r34, r35, r36, r37, r38, r39, r40, r41
	\action \register
	.endr
	.irp register, r42, r43, r44, r45, r46, r47, r48, r49, r50, r51, r52, sp, lr
	\action \register
	.endr
	.endm

	.macro save register
	{ sw r0, \register ; addi r0, r0, 4 }
	.endm

	.macro restore register
	{ lw \register, r0 ; addi r0, r0, 4 }
	.endm

	function setjmp
	addi r1, sp, 4
	lw r1, r1
	for_saved_registers save
	sw r0, r1
	{ move r0, zero ; jrp lr }

	function longjmp
	for_saved_registers restore
	{ lw r2, r0 ; addi r3, sp, 4 ; movei r4, 1 }
	{ sw r3, r2 ; mvz r1, r1, r4 }
	{ move r0, r1 ; jrp lr }

	.global _setjmp
	.global _longjmp
	.set _setjmp, setjmp
	.set _longjmp, longjmp
