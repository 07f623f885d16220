#include "assembly.h"

/* The interrupted registers follow the two words of a frame, a `siginfo_t`, and the start of a `ucontext_t`.
   They are in the order of their DWARF numbers, and the pc counts as 56.  */
	.set SAVED, 8 + 128 + 20

/* Where a handler returns to. The kernel's backtracer and GCC's unwinder know a signal frame by these two
   bundles. An unwinder looks one byte before a return address, which must not be in another function.  */
	.section .text.__restore_rt, "ax"
	.align 8
	.cfi_startproc
	.cfi_signal_frame
	.cfi_return_column 56
	.irp number, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 54, 55, 56
	.cfi_offset \number, SAVED + 4 * \number
	.endr
	nop
	.global __restore_rt
	.hidden __restore_rt, __restore
	.type __restore_rt, @function
__restore_rt:
	moveli r10, SYS_rt_sigreturn
	swint1
	.cfi_endproc
	.size __restore_rt, . - __restore_rt

	alias __restore, __restore_rt
