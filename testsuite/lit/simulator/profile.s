# RUN: tile-sim --profile %s 2>&1 | FileCheck %s
# RUN: tile-sim --profile=_start %s 2>&1 | FileCheck %s --check-prefix=NAMED
# The profile charges stalls and mispredictions to the function and the bundle that had them.

# CHECK:      %  cycles  bundles  stalls  mispredicts  IPC  entries  function
# CHECK-NEXT: 91.67  44  32  10  1  0.95  1  work
# CHECK-NEXT:  8.33   4   4   0  0  1.25  1  _start
# CHECK:      work: 91.67%, cycles 44
# CHECK:      41.67  10  10  0x10  { add r2, r2, r1 }
# CHECK-NEXT: 25.00  10   1  0x18  { bnzt r0, work+0x8 }

# NAMED-NOT: work:
# NAMED:     _start: 8.33%
# NAMED-NOT: work:

	.global _start
_start:
	movei r0, 10
	jal work
	{ movei r0, 0 ; movei r10, 94 }
	swint1
work:
	movei r2, 0
1:	{ lw r1, sp ; addi r0, r0, -1 }
	add r2, r2, r1
	bnzt r0, 1b
	jrp lr
