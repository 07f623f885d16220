#include "assembly.h"

	.hidden __set_thread_area
	function __set_thread_area
	move tp, r0
	{ move r0, zero ; jrp lr }
	end __set_thread_area
