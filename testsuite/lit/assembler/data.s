# RUN: tile-sim %s | od -An -v -tx1 -w100 | FileCheck %s
# Data directives store the right bytes. A LEB128 number grows to fit a distance that is known later.
# CHECK: 01 ff 34 12 78 56 34 12 61 0a 01 23 3b 00 07 07 00 00 80 3f 02 00 02 00 7f c8 01 ee 1d 00 00 00{{$}}

	.section .rodata
	.align 4
first:	.byte 1, -1
	.short 0x1234
	.word 0x12345678
	.ascii "a\n" /* joined */ "\1"
	.asciz "#;"
	.skip 2, 7
	.float 1.0
	.fill 2, 2, 2
	.sleb128 -1
	.uleb128 far - last
	.balign 4, 0xee
	.word . - first + 1
last:	.zero 200
far:

	.text
	.global _start
_start:
	{ moveli r1, lo16(first) ; movei r0, 1 }
	{ auli r1, r1, ha16(first) ; movei r2, last - first }
	movei r10, 64
	swint1
	{ movei r0, 0 ; movei r10, 94 }
	swint1
