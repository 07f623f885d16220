/* Saves and restores the words of a Registers_tile. Only those that a call keeps matter, and the four in which a
   personality routine hands data to a landing pad.  */
	.macro for_kept_registers action
	.irp register, r30, r31, r32, r33, r34, r35, r36, r37, r38, r39, r40, r41
	\action \register
	.endr
	.irp register, r42, r43, r44, r45, r46, r47, r48, r49, r50, r51, r52
	\action \register
	.endr
	.endm

	.macro save register
	{ sw r0, \register ; addi r0, r0, 4 }
	.endm

	.macro restore register
	{ lw \register, r0 ; addi r0, r0, 4 }
	.endm

	.text
	.align 8
	.global __unw_getcontext
	.hidden __unw_getcontext
	.type __unw_getcontext, @function
__unw_getcontext:
	.cfi_startproc
	addi r0, r0, 4 * 30
	for_kept_registers save
	.irp register, tp, sp, lr, lr
	save \register
	.endr
	{ move r0, zero ; jrp lr }
	.cfi_endproc
	.size __unw_getcontext, . - __unw_getcontext

	.weak unw_getcontext
	.set unw_getcontext, __unw_getcontext

/* The words lie below the new sp, where a signal may overwrite them, so sp changes last.  */
	.global __tile_unwind_jump
	.hidden __tile_unwind_jump
	.type __tile_unwind_jump, @function
__tile_unwind_jump:
	addi r0, r0, 4 * 12
	.irp register, r12, r13, r14, r15
	restore \register
	.endr
	addi r0, r0, 4 * (30 - 16)
	for_kept_registers restore
	addi r0, r0, 4
	.irp register, r1, lr, r2
	restore \register
	.endr
	{ move sp, r1 ; jr r2 }
	.size __tile_unwind_jump, . - __tile_unwind_jump
