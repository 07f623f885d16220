# RUN: tile-sim --stats %s 2>&1 | FileCheck %s --check-prefix=TOTAL
# RUN: tile-sim --trace --stats %s 2>&1 | FileCheck %s --check-prefixes=TRACE,TOTAL
# Each rule of the timing model costs what it should, whether bundles run in blocks or one by one.

	.global _start
_start:
# A load's result is a cycle late.
# TRACE:      {{^ +}}0 {{.*}} lw r1, sp {{.*}} r1=0x1
# TRACE-NEXT: {{^ +}}1 {{.*}} addi r2, r1, 1 {{.*}} r2=0x2
# TRACE-NEXT: {{^ +}}3 {{.*}} mulll_uu
	lw r1, sp
	addi r2, r1, 1
# A misprediction costs two cycles, which hide the wait for the product.
# TRACE-NEXT: {{^ +}}6 {{.*}} mullla_uu
	{ mulll_uu r3, r2, r2 ; bnz r1, 1f }
	ill
# A branch that goes as hinted is free, so the wait for the accumulator shows.
# TRACE-NEXT: {{^ +}}7 {{.*}} mullla_uu
# TRACE-NEXT: {{^ +}}9 {{.*}} lwadd
1:	{ mullla_uu r3, r2, r2 ; bnzt r1, 1f }
	ill
1:	{ mullla_uu r3, r2, r2 ; fnop }
# A post-incremented address is not late.
# TRACE-NEXT: {{^ +}}10 {{.*}} jal
	lwadd r4, sp, 0
	{ move r5, sp ; jal leaf }
# `jrp` is predicted and `jr` is not.
# TRACE-NEXT: {{^ +}}11 {{.*}} jrp lr
# TRACE:      {{^ +}}14 {{.*}} jr r6
# TRACE-NEXT: {{^ +}}17 {{.*}} mf
	lnk r6
	addi r6, r6, 16
	jr r6
	{ movei r10, 94 ; mf }
# A system call waits for no register.
	mulll_uu r0, zero, zero
	swint1
leaf:
	jrp lr

# TOTAL: cycles 20 bundles 14 instructions 17 stalls 2 mispredicts 2
