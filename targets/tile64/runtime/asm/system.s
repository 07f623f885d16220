# The entry point, and the routines that C cannot express.

	.macro function name
	.section .text.\name, "ax"
	.align 8
	.global \name
	.type \name, @function
\name:
	.endm

# The kernel leaves argc at the stack pointer, and the arguments after it. There is one thread, so it
# uses the thread-local block that the linker laid out.
	function _start
	{ lw r0, sp ; addi r1, sp, 4 }
	{ moveli tp, lo16(__tls_start) ; addi sp, sp, -8 }
	{ auli tp, tp, ha16(__tls_start) ; jal __tile_run }

# (first, second, third, number)
	function __tile_system_call
	move r10, r3
	swint1
	jrp lr

# (address, expected, desired): the arguments are already where the kernel wants them.
	function __tile_compare_swap
	{ movei r10, -3 ; mf }
	swint1
	mf
	jrp lr

# (start, end): makes code that was written as data safe to run.
	function __clear_cache
	{ andi r0, r0, -64 ; mf }
1:	{ addi r0, r0, 64 ; icoh r0 }
	slt_u r2, r0, r1
	bnzt r2, 1b
	drain
	jrp lr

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

	.global _setjmp, _longjmp
	.set _setjmp, setjmp
	.set _longjmp, longjmp
