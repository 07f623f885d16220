#include "assembly.h"

/* (address of the cancellation flag, number, six arguments)
   A signal that finds the pc between `__cp_begin` and `__cp_end` knows that the call has had no effect yet, and
   moves the pc to `__cp_cancel`.  */
	.global __cp_begin, __cp_end, __cp_cancel
	.hidden __cp_begin, __cp_end, __cp_cancel, __cancel, __syscall_cp_asm
	function __syscall_cp_asm
__cp_begin:
	{ lw r8, r0 ; move r10, r1 ; move r0, r2 }
	{ move r1, r3 ; move r2, r4 }
	{ move r3, r5 ; move r4, r6 }
	{ move r5, r7 ; bnz r8, __cp_cancel }
	swint1
__cp_end:
	jrp lr
__cp_cancel:
	j __cancel
	end __syscall_cp_asm
