#include "assembly.h"

/* (base, size): a detached thread frees its own stack, and so must end without using it.  */
	.hidden __unmapself
	function __unmapself
	moveli r10, SYS_munmap
	swint1
	{ move r0, zero ; moveli r10, SYS_exit }
	swint1
	end __unmapself
