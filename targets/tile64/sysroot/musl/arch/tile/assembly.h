/* What the port's assembly files share.  */
#include <bits/syscall.h>

	.macro function name
	.section .text.\name, "ax"
	.align 8
	.global \name
	.type \name, @function
\name:
	.cfi_startproc
	.endm

	.macro end name
	.cfi_endproc
	.size \name, . - \name
	.endm

	.macro alias name, original
	.global \name
	.type \name, @function
	.set \name, \original
	.endm
