# With --emulate-misaligned, loads and stores work at any address, even across pages. `tns` still traps.
# RUN: not tile-sim --emulate-misaligned --trace %s 2>&1 | FileCheck %s
# RUN: not tile-sim --emulate-misaligned --caches --trace %s 2>&1 | FileCheck %s
# RUN: not tile-sim %s 2>&1 | FileCheck %s --check-prefix=STRICT
# CHECK:      lw r3, r1 {{.*}} r3=0x11228344
# CHECK-NEXT: lh r4, r1 {{.*}} r4=0xffff8344
# CHECK-NEXT: trap: load from misaligned address 0xbffeffff
# CHECK-NEXT: tns
# STRICT: trap: store to misaligned address 0xbffeffff
	.global _start
_start:
	{ moveli r1, lo16(0xbffeffff) ; moveli r2, lo16(0x11228344) }
	{ auli r1, r1, ha16(0xbffeffff) ; auli r2, r2, ha16(0x11228344) }
	sw r1, r2
	lw r3, r1
	lh r4, r1
	tns r5, r1
