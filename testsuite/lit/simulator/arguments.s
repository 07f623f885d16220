# RUN: tile-sim %s -stats | FileCheck %s --check-prefix=OPTION
# RUN: tile-sim %s -- data.s | FileCheck %s --check-prefix=FILE
# What follows the program is the program's, even if it looks like an option or, after `--`, an input.
# OPTION: {{^}}-stats
# FILE: {{^}}data.s

	.global _start
_start:
	addi r1, sp, 8
	{ lw r1, r1 ; movei r0, 1 ; movei r2, 6 }
	movei r10, 64
	swint1
	{ movei r0, 0 ; movei r10, 94 }
	swint1
