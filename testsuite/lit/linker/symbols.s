# RUN: tile-sim --trace %s %S/Inputs/other.s 2>&1 | FileCheck %s
# RUN: not tile-sim %s %S/Inputs/other.s %S/Inputs/other.s 2>&1 | FileCheck %s --check-prefix=TWICE
# Strong beats weak, the first comdat group wins, common symbols merge, and a missing weak one is zero.
# TWICE: error: `overridden` is defined twice: in {{.*}}other.s and in {{.*}}other.s

	.macro address register, symbol
	moveli \register, lo16(\symbol)
	auli \register, \register, ha16(\symbol)
	.endm

	.global _start
_start:
# CHECK: lw r1, r1 {{.*}} r1=0xa
	address r1, overridden
	lw r1, r1
# CHECK: lw r2, r2 {{.*}} r2=0x7
	address r2, once
	lw r2, r2
# CHECK: andi r3, r3, 63 {{.*}} r3=0x0
	address r3, shared
	andi r3, r3, 63
# CHECK: lw r4, r4 {{.*}} r4=0x0
	address r4, _GLOBAL_OFFSET_TABLE_
	addli r4, r4, got(absent)
	lw r4, r4
# CHECK: sub r5, r6, r5 {{.*}} r5=0x8
	address r5, __start_table
	address r6, __stop_table
	sub r5, r6, r5
	{ movei r0, 0 ; movei r10, 94 }
	swint1

	.weak absent, overridden
	.data
	.align 4
overridden:
	.word 1
	.lcomm padding, 4
	.comm shared, 4, 4
	.section .data.once, "awG", @progbits, once, comdat
	.global once
once:	.word 7
	.section table, "a"
	.word 0
