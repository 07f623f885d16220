# An instruction of the TILEPro traps on a TILE64.
# RUN: tile-sim %s && tile-sim --mcpu tilepro %s
# RUN: (tile-sim --mcpu tile64 %s 2>&1 || echo "status $?") | FileCheck %s
# RUN: (tile-sim --mcpu tilegx %s 2>&1 || echo "status $?") | FileCheck %s --check-prefix=UNKNOWN
# CHECK:      trap: illegal bundle: a TILEPro instruction on a TILE64
# CHECK-NEXT: lwadd
# CHECK:      status 132
# UNKNOWN:      unknown processor 'tilegx'
# UNKNOWN-NEXT: status 2
	.global main
main:	move r1, sp
	lwadd r2, r1, 4
	{ movei r0, 0 ; jrp lr }
