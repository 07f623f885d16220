# The entry point of a program that the built-in linker links.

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
