	.data
	.global overridden
overridden:
	.word 10
	.comm shared, 64, 64
	.section .data.once, "awG", @progbits, once, comdat
	.global once
once:	.word 1000
	.section table, "a"
	.word 0
