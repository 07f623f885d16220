# The call graph counts a recursive function's time once, and names are shown as their languages write them.
# RUN: not tile-sim --profile=none --callgrind %t %s 2>&1 | FileCheck %s
# RUN: FileCheck %s --check-prefix=CALLGRIND < %t

# CHECK:      #0 {{.*}} demo::stop
# CHECK-NEXT: #1 {{.*}} _start+0x8
# CHECK:      with calls
# CHECK-NEXT: 100.00 21 _start
# CHECK-NEXT:        19 1 > shapes::count(int)
# CHECK-NEXT:         0 1 > demo::stop
# CHECK-NEXT:  90.48 19 shapes::count(int)
# CHECK-NEXT:        19 1 < _start
# CHECK-NEXT:         0 2 < shapes::count(int)

# CALLGRIND:      events: Cycles Bundles Instructions Stalls Mispredicts
# CALLGRIND-NEXT: summary: 21
# CALLGRIND:      fn=(1) shapes::count(int)
# CALLGRIND:      fn=(2) _start
# CALLGRIND:      cfn=(1)
# CALLGRIND-NEXT: calls=1
# CALLGRIND-NEXT: 0x{{.*}} 0 19

	.global _start
_start:
	{ movei r0, 2 ; jal _ZN6shapes5countEi }
	jal _RNvC4demo4stop

# Seven cycles at each of two levels, and then five.
_ZN6shapes5countEi:
	{ addi r0, r0, -1 ; sw sp, lr }
	blz r0, 1f
	{ addi sp, sp, -8 ; jal _ZN6shapes5countEi }
	addi sp, sp, 8
	lw lr, sp
1:	jrp lr

_RNvC4demo4stop:
	ill
