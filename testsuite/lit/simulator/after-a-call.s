# A fault in the bundle after a system call is that bundle's, and a signal that the call sent is the call's.
# RUN: not tile-sim %s 2>&1 | FileCheck %s --check-prefix=FAULT
# RUN: not tile-sim %s abort 2>&1 | FileCheck %s --check-prefix=SIGNAL
# FAULT:  trap: illegal bundle: a trap instruction, {{.*}} in _start+0x28
# SIGNAL: trap: aborted, {{.*}} in _start+0x20
	.global _start
_start:
	{ lw r1, sp ; movei r2, 6 }
	addi r1, r1, -1
	mnz r1, r1, r2
	moveli r10, 129
	swint1
	ill
