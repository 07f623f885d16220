# RUN: tile-sim --disassemble %s | FileCheck %s
# Instructions take the slots that the GNU assembler gives them, so the words are the same.

# CHECK: 0806104070165000 { add r0, r2, r2 }
	add r0, r2, r2
# A lone load takes the Y form.
# CHECK-NEXT: dc05080068ba5000 { lw r11, r0 }
	lw r11, r0
# CHECK-NEXT: dfdd08001b7bfd9d { move r29, sp ; sw sp, lr }
	{ sw sp, lr ; move r29, sp }
# CHECK-NEXT: bf7046ccc9d0cd9b { addi r27, sp, 12 ; addi r25, sp, 8 ; sw r28, r29 }
	{
	  sw r28, r29
	  addi r27, sp, 12
	  addi r25, sp, 8
	}
# A solo instruction is padded with `nop`, and so is a gap in code.
# CHECK-NEXT: 400b980070166000 { swint1 }
# CHECK-NEXT: 400b880070166000 { nop ; nop }
	swint1
	.align 16
# CHECK-NEXT: { mm r1, r2, r3, 4, 31 ; swadd r5, r6, -128 }
	{ swadd r5, r6, -128 ; mm r1, r2, r3, 4, 31 }
# CHECK-NEXT: { add.sn r1, idn0, tp ; mfspr r2, 19975 }
	{ add.sn r1, idn0, r53 ; mfspr r2, 0x4e07 }
