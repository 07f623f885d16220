# memcpy and memset. Most calls are short, so the bits of the size choose among straight runs of stores.
#
# They are weak, so that any linker lets a program or a C library have its own.

	.macro function name
	.section .text.\name, "ax"
	.align 8
	.weak \name
	.type \name, @function
\name:
	.endm

	.macro load register
	{ lw \register, r1 ; addi r1, r1, 4 }
	.endm

	.macro store register
	{ sw r3, \register ; addi r3, r3, 4 }
	.endm

# r3 is where to write, r1 where to read, and r2 how much is left. It goes upwards, as memmove needs.
	function memcpy
	.global __tile_copy_upwards
	.hidden __tile_copy_upwards
__tile_copy_upwards:
	{ or r4, r0, r1 ; slti_u r5, r2, 8 }
	{ andi r4, r4, 3 ; move r3, r0 }
	{ shri r6, r2, 4 ; bnz r4, .Lmisaligned }
.Laligned:
	{ andi r7, r2, 8 ; bzt r6, 2f }
1:	{ lw r8, r1 ; addi r1, r1, 4 ; addi r6, r6, -1 }
	load r9
	load r10
	load r11
	store r8
	store r9
	store r10
	store r11
	bnzt r6, 1b
2:	{ andi r6, r2, 4 ; bzt r7, 3f }
	load r8
	load r9
	store r8
	store r9
3:	{ andi r2, r2, 3 ; bzt r6, 4f }
	load r8
	store r8
4:	bnz r2, .Lsome_bytes
	jrp lr

.Lmisaligned:
	{ andi r4, r3, 3 ; bnz r5, .Lbytes }
	{ andi r5, r1, 3 ; bzt r4, 2f }
1:	{ lb r8, r1 ; addi r1, r1, 1 ; addi r4, r3, 1 }
	{ andi r4, r4, 3 ; addi r2, r2, -1 }
	{ sb r3, r8 ; addi r3, r3, 1 ; andi r5, r1, 3 }
	bnz r4, 1b
2:	{ shri r6, r2, 4 ; bz r5, .Laligned }
	# Each word is made of two that are read whole: r6 has the rest of the first, and r5 is the second.
	{ andi r10, r1, -4 ; shli r8, r1, 3 }
	{ lw r6, r10 ; addi r10, r10, 4 ; andi r12, r2, -4 }
	{ lw r5, r10 ; add r1, r1, r12 ; sub r9, zero, r8 }
	{ shr r6, r6, r8 ; addi r12, r12, -4 }
	{ addi r10, r10, 4 ; bz r12, 4f }
3:	{ shl r7, r5, r9 ; shr r4, r5, r8 ; lw r5, r10 }
	{ or r7, r7, r6 ; addi r10, r10, 4 }
	{ sw r3, r7 ; addi r3, r3, 4 ; addi r12, r12, -4 }
	{ move r6, r4 ; bnzt r12, 3b }
4:	{ shl r7, r5, r9 ; andi r2, r2, 3 }
	or r7, r7, r6
	store r7
.Lbytes:
	bz r2, 3f
.Lsome_bytes:
	{ lb r8, r1 ; addi r1, r1, 1 ; addi r2, r2, -1 }
	bz r2, 2f
1:	{ sb r3, r8 ; addi r3, r3, 1 }
	{ lb r8, r1 ; addi r1, r1, 1 ; addi r2, r2, -1 }
	bnzt r2, 1b
2:	sb r3, r8
3:	jrp lr
	.size memcpy, . - memcpy

# r3 is where to write, r1 the byte in every lane, and r2 how much is left.
	function memset
	{ intlb r1, r1, r1 ; slti_u r5, r2, 4 }
	{ intlh r1, r1, r1 ; andi r4, r0, 3 }
	{ move r3, r0 ; bnz r5, 6f }
	{ shri r6, r2, 5 ; bnz r4, 9f }
1:	{ andi r7, r2, 16 ; bzt r6, 3f }
2:	{ sw r3, r1 ; addi r3, r3, 4 ; addi r6, r6, -1 }
	.rept 7
	store r1
	.endr
	bnzt r6, 2b
3:	{ andi r6, r2, 8 ; bzt r7, 4f }
	.rept 4
	store r1
	.endr
4:	{ andi r7, r2, 4 ; bzt r6, 5f }
	store r1
	store r1
5:	{ andi r2, r2, 3 ; bzt r7, 6f }
	store r1
6:	bnz r2, 7f
	jrp lr
7:	{ sb r3, r1 ; addi r3, r3, 1 ; addi r2, r2, -1 }
	bnzt r2, 7b
	jrp lr
9:	{ sb r3, r1 ; addi r3, r3, 1 ; addi r2, r2, -1 }
	andi r4, r3, 3
	{ shri r6, r2, 5 ; bnz r4, 9b }
	j 1b
	.size memset, . - memset
