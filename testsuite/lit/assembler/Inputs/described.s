        .cfi_sections .eh_frame, .debug_frame
        .ident "a compiler"
        .file 0 "/src" "main.c"
        .file 1 "main.c"
        .file 2 "/usr/include" "stdio.h"
        .text
plain:  .cfi_startproc
        .loc 1 10 3
        { sw sp, lr ; addi sp, sp, -16 }
        .cfi_def_cfa_offset 16
        .cfi_offset lr, 0
        .loc 2 400 1 prologue_end discriminator 3
        nop
        .cfi_rel_offset r30, 8
        .cfi_remember_state
        .cfi_adjust_cfa_offset -16
        .cfi_restore 30, lr
        .fill 100, 8, 0
        .cfi_restore_state
        .cfi_adjust_cfa_offset 8
        .loc 1 9 0 is_stmt 0 view .LV0
        .loc 1 11 2 view .LV1
        jrp lr
        .cfi_endproc

        .section .text.other, "ax"
fancy:  .cfi_startproc
        .cfi_personality 0x9b, personality
        .cfi_lsda 0x1b, table
        .cfi_signal_frame
        .cfi_return_column 56
        .cfi_def_cfa r52, 8
        .loc 1 20 1 is_stmt 1
        nop
        .cfi_register lr, r1
        .cfi_undefined 31
        .cfi_same_value 32
        .cfi_val_offset 33, -8
        .cfi_offset 70, 12
        .fill 300, 8, 0
        .cfi_def_cfa_register sp
        .cfi_escape 0x2e, 0x10
        nop
        .cfi_endproc

        .data
table:  .byte .LV0, .LV1
