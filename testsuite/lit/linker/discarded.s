# A reference into a group that lost to an earlier copy is an error, not a jump to zero.
# RUN: tilec --filetype=obj %s -o %t.o
# RUN: not tile-sim %t.o %t.o 2>&1 | FileCheck %s
# CHECK: refers to `{{.*}}` in the section `.text.inside`, which was discarded

	.section .text.inside, "axG", @progbits, group, comdat
inside:	jrp lr

	.text
	.weak main
main:	j inside
