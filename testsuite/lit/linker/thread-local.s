# RUN: tile-sim --trace %s 2>&1 | FileCheck %s
# All three sequences for a thread-local address are rewritten to the same offset from tp.

	.global _start
_start:
	{ moveli tp, 0x1000 ; movei r9, -1 }
# CHECK: addli r1, r1, {{.*}} r1=0x13010
	auli r1, tp, tls_le_ha16(last)
	addli r1, r1, tls_le_lo16(last)
# CHECK: add r2, tp, r2 {{.*}} r2=0x13010
	auli r2, r9, tls_ie_ha16(last)
	addli r2, r2, tls_ie_lo16(last)
	lw_tls r2, r2, tls_ie_load(last)
	add r2, tp, r2
# CHECK: add r3, r0, tp {{.*}} r3=0x13010
	{ auli r0, r9, tls_gd_ha16(last) ; nop }
	addli r0, r0, tls_gd_lo16(last)
	jal tls_gd_call(last)
	{ addi r3, r0, tls_gd_add(last) ; lw r4, sp }
	{ movei r0, 0 ; movei r10, 94 }
	swint1

	.section .tdata
	.word 1
	.section .tbss
	.align 16
	.zero 0x12000
last:	.zero 4
