# RUN: tile-sim --trace %s 2>&1 | FileCheck %s
# All instructions of a bundle read before any writes, even when they form a cycle.

	.global _start
_start:
	{ movei r1, 5 ; movei r2, 7 }
# CHECK: r1=0x7  r2=0x5
	{ move r1, r2 ; move r2, r1 }
# Memory holds the argument count.
# CHECK: r1=0x5  r2={{0x.....+}}  r3=0x1
	{ move r3, sp }
	{ move r1, r2 ; move r2, r3 ; lw r3, r3 }
# The store takes the old r1, and the branch tests the old r3.
	{ movei r1, 9 ; sw r2, r1 }
	{ movei r3, 0 ; bnz r3, 1f }
	ill
# CHECK: lw r4, r2 {{.*}} r4=0x5
1:	lw r4, r2
# A call through lr goes to the old lr.
	moveli lr, lo16(done)
	auli lr, lr, ha16(done)
	jalr lr
	ill
done:
	{ movei r0, 0 ; movei r10, 94 }
	swint1
