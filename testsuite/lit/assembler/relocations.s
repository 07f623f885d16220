# RUN: tile-sim --disassemble %s | FileCheck %s
# What only the linker can know becomes the relocation that the GNU assembler would write.

	.global exported
exported:
local:
# A global symbol may be replaced, so even a jump within the section keeps its relocation.
# CHECK:      { j
# CHECK-NEXT: R_TILEPRO_JOFFLONG_X1 exported
# CHECK-NEXT: { bz r0, local }
# CHECK-NEXT: { jal
# CHECK-NEXT: R_TILEPRO_JOFFLONG_X1_PLT a name, \"quoted\"
	j exported
	bz r0, local
	jal plt("a name, \"quoted\"")
# Where a value belongs, the name of a register is an ordinary symbol.
# CHECK:      R_TILEPRO_JOFFLONG_X1 lr
	jal lr
# A local symbol becomes an offset in its section, and a difference becomes relative.
# CHECK:      R_TILEPRO_IMM16_X0_LO .data+6
# CHECK-NEXT: R_TILEPRO_IMM16_X1_HA_PCREL .data+28
	{ moveli r0, lo16(datum + 2) ; auli r1, r1, ha16(datum - local - 8) }
# CHECK:      R_TILEPRO_IMM16_X0_GOT_HA datum
# CHECK-NEXT: R_TILEPRO_IMM16_X1_TLS_LE_LO counter
	{ auli r0, r1, got_ha16(datum) ; addli r2, r2, tls_le_lo16(counter) }
# CHECK:      R_TILEPRO_IMM8_Y0_TLS_GD_ADD counter
	{ addi r0, r0, tls_gd_add(counter) ; lw r1, r2 }

	.data
	.word 0
datum:
