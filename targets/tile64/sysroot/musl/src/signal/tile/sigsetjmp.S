#include "assembly.h"

/* Spare words of a `sigjmp_buf`: its flag, and the first one after the saved mask.  */
	.set SAVED_LR, 104
	.set SAVED_R30, 116

/* (buffer, whether to save the mask)
   Both returns of `setjmp` come back here, so that the mask is restored on the stack that is jumped to.  */
	.hidden __sigsetjmp_tail
	function sigsetjmp
	{ addi r2, r0, SAVED_LR ; bnz r1, 1f }
	j setjmp
1:	{ sw r2, lr ; addi r2, r0, SAVED_R30 }
	{ sw r2, r30 ; move r30, r0 }
	.cfi_undefined lr
	jal setjmp
	{ move r1, r0 ; move r0, r30 }
	{ addi r2, r30, SAVED_LR ; addi r3, r30, SAVED_R30 }
	lw lr, r2
	lw r30, r3
	j __sigsetjmp_tail
	end sigsetjmp

	alias __sigsetjmp, sigsetjmp
