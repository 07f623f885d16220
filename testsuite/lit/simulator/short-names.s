# A plain name that happens to spell a C++ type is not demangled.
# RUN: not tile-sim %s 2>&1 | FileCheck %s
# CHECK: #0 0x{{[0-9a-f]+}} f{{$}}
	.global _start
_start:	jal f
f:	ill
