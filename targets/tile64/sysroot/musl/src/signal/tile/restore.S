#include "assembly.h"

/* Where a handler returns to. The kernel's backtracer and GCC's unwinder know a signal frame by these two
   bundles. An unwinder looks one byte before a return address, which must not be in another function.  */
	.section .text.__restore_rt, "ax"
	.align 8
	nop
	.global __restore_rt
	.hidden __restore_rt, __restore
	.type __restore_rt, @function
__restore_rt:
	moveli r10, SYS_rt_sigreturn
	swint1
	.size __restore_rt, . - __restore_rt

	alias __restore, __restore_rt
