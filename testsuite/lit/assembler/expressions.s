# RUN: tile-sim --disassemble %s | FileCheck %s
# Expressions have GNU's precedence, and may use labels and names that are defined later.

# CHECK: moveli r0, 7
	moveli r0, 1 + 2 * 3
# `|` binds tighter than `+`, and a true comparison is -1.
# CHECK-NEXT: moveli r0, 4
# CHECK-NEXT: moveli r0, -1
	moveli r0, 1 + 1 | 2
	moveli r0, 2 > 1
# CHECK-NEXT: moveli r0, 128
	moveli r0, 0x10 + 010 + 0b111 + 'a'
# CHECK-NEXT: moveli r0, -32768 ; auli r1, r0, 4661
	{ moveli r0, lo16(0x12348000) ; auli r1, r0, ha16(0x12348000) }
# CHECK-NEXT: movei r0, 3
# CHECK-NEXT: movei r0, 9
1:	movei r0, (1f - 1b) / 8
	movei r0, later
# Each use of a variable sees the value that it had then.
	.set step, 1
	.set step, step + 1
# CHECK-NEXT: movei r0, 2
	movei r0, step
1:	.set step, 5
	later = 9
