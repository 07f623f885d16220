# Makes the system calls that its arguments spell, for `--strace` to show: `NUMBER ARGUMENT... , NUMBER ...`.
# A word that starts with a digit is a decimal number, `cwd` stands for AT_FDCWD, `@` is a buffer, and any other
# word is a string.
	.global _start
_start:
	addi r30, sp, 8
call:
	moveli r31, lo16(words)
	auli r31, r31, ha16(words)
	move r32, r31
	.rept 7
	{ sw r32, zero ; addi r32, r32, 4 }
	.endr
	move r32, r31
word:
	{ lw r33, r30 ; addi r30, r30, 4 }
	bz r33, make
	lb_u r1, r33
	seqi r2, r1, ','
	bnz r2, make
	moveli r0, lo16(buffer)
	{ auli r0, r0, ha16(buffer) ; seqi r2, r1, '@' }
	bnz r2, keep
	{ movei r0, -100 ; seqi r2, r1, 'c' }
	bnz r2, keep
	addi r1, r1, -'0'
	{ move r0, r33 ; slti_u r2, r1, 10 }
	bz r2, keep
	move r0, zero
digit:
	{ s2a r0, r0, r0 ; addi r3, r33, 1 }
	{ s1a r0, r0, r1 ; move r33, r3 }
	lb_u r2, r33
	{ addi r1, r2, -'0' ; bnz r2, digit }
keep:
	{ sw r32, r0 ; addi r32, r32, 4 }
	j word
make:
	.irp register, r10, r0, r1, r2, r3, r4, r5
	{ lw \register, r31 ; addi r31, r31, 4 }
	.endr
	swint1
	bnz r33, call
	{ movei r0, 0 ; movei r10, 94 }
	swint1

	.bss
	.align 8
words:	.space 32
buffer:	.space 4096
