/* __tile_omp_invoke(thread, id, body, count, arguments) calls body(thread, id, arguments[0], ...).
   Eight arguments fit in registers, and the rest go on the stack.  */
	.section .text.__tile_omp_invoke, "ax"
	.align 8
	.global __tile_omp_invoke
	.hidden __tile_omp_invoke
	.type __tile_omp_invoke, @function
__tile_omp_invoke:
	.cfi_startproc
	{ move r11, r2 ; move r12, r3 }
	{ move r13, r4 ; bz r3, 1f }
	.irp register, r2, r3, r4, r5, r6, r7, r8, r9
	{ lw \register, r13 ; addi r12, r12, -1 }
	{ addi r13, r13, 4 ; bz r12, 1f }
	.endr
	j 2f
1:	jr r11

2:	{ sw sp, lr ; move r14, sp }
	.cfi_offset lr, 0
	addi sp, sp, -8
	.cfi_def_cfa_offset 8
	sw sp, r52
	.cfi_offset r52, -8
	{ move r52, r14 ; shli r15, r12, 2 }
	.cfi_def_cfa r52, 0
	sub r15, sp, r15
	addi r15, r15, -8
	andi sp, r15, -8
	addi r15, sp, 4
	{ sw r15, r52 ; addi r15, r15, 4 }
3:	{ lw r16, r13 ; addi r13, r13, 4 ; addi r12, r12, -1 }
	{ sw r15, r16 ; addi r15, r15, 4 }
	bnzt r12, 3b
	jalr r11
	{ lw lr, r52 ; addi r15, r52, -8 ; move r14, r52 }
	{ lw r52, r15 ; move sp, r14 }
	.cfi_def_cfa sp, 0
	.cfi_restore r52
	jrp lr
	.cfi_endproc
	.size __tile_omp_invoke, . - __tile_omp_invoke
