# A trap names its cause, its place and the calls that led there. The status is 128 plus the signal.
# The number of arguments picks the case.
# RUN: run() { tile-sim --max-cycles 1000 %s "$@" 2>&1 || echo "status $?"; }; \
# RUN: (run; run 1; run 1 2; run 1 2 3; run 1 2 3 4; run 1 2 3 4 5; run 1 2 3 4 5 6; run 1 2 3 4 5 6 7) | FileCheck %s

	.global _start
_start:
	{ lw r0, sp ; addi sp, sp, -8 }
	jal choose

choose:
	{ addi sp, sp, -8 ; lnk r1 }
	s3a r1, r0, r1
	addi r1, r1, 24
	jalr r1
	ill
	j misaligned
	j unmapped
	j protected
	j wild
	j network
	j twice
	j garbage
	j forever

# CHECK:      trap: load from misaligned address 0x00000002, at 0x{{.*}} in misaligned+0x10
# CHECK-NEXT:     { lw r2, r1 }
# CHECK-NEXT:   #0  0x{{.*}} misaligned+0x10
# CHECK-NEXT:   #1  0x{{.*}} choose+0x18
# CHECK-NEXT:   #2  0x{{.*}} _start+0x8
# CHECK-NEXT: status 135
misaligned:
	movei r1, 2
	lw zero, r1	# A prefetch never faults.
	lw r2, r1

# CHECK: trap: store to unmapped address 0x00000000, {{.*}} in unmapped
# CHECK: status 139
unmapped:
	sb zero, r1

# CHECK: trap: store to protected address {{.*}} in protected
# CHECK: status 139
protected:
	sw r1, r1

# CHECK: trap: jump to unmapped address 0x00000000, at 0x00000000
# CHECK: #1 {{.*}} choose+0x18
# CHECK: status 139
wild:
	jr zero

# CHECK: trap: illegal bundle: the thread has not activated the user network, {{.*}} in network
# CHECK: status 132
network:
	move r0, udn0

# CHECK: trap: illegal bundle: two writes to one register, {{.*}} in twice
twice:
	.allow_suspicious_bundles
	{ movei r1, 1 ; movei r1, 2 }

# CHECK: trap: illegal bundle: no instruction has this encoding, {{.*}} in garbage
# CHECK-NEXT: .quad 0x0000000000000000
garbage:
	.quad 0

# CHECK: trap: still running after 1000 cycles, {{.*}} in forever
# CHECK: status 152
forever:
	j forever
