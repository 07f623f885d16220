#include "assembly.h"

/* (function, stack, flags, argument, parent's tid, tls, child's tid)
   The kernel takes (flags, stack, parent's tid, child's tid, tls), and keeps no argument register. So the child
   finds the function and its argument on its own stack, above the two words that a caller keeps.  */
	.hidden __clone
	function __clone
	andi r1, r1, -8
	{ addi r7, r1, -4 ; addi r8, r1, -8 }
	{ sw r7, r3 ; addi r7, r1, -12 }
	{ sw r8, r0 ; addi r1, r1, -16 }
	{ sw r7, zero ; move r0, r2 }
	{ move r2, r4 ; move r3, r6 }
	{ move r4, r5 ; moveli r10, SYS_clone }
	swint1
	bz r0, 1f
	jrp lr
	.cfi_undefined lr
1:	{ addi r0, sp, 12 ; addi r1, sp, 8 }
	lw r1, r1
	lw r0, r0
	jalr r1
	moveli r10, SYS_exit
	swint1
	end __clone
