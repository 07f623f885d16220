/* The kernel leaves argc at sp. Below it go the two words that every caller keeps; a zero link ends backtraces.  */
__asm__(".text\n"
        ".align 8\n"
        ".global " START "\n"
        ".type " START ", @function\n" START ":\n"
        ".cfi_startproc\n"
        ".cfi_undefined lr\n"
        "{ move r0, sp ; andi r1, sp, -8 }\n"
        "{ addi sp, r1, -8 ; addi r1, r1, -4 }\n"
        "sw r1, zero\n"
        "jal " START "_c\n"
        "ill\n"
        ".cfi_endproc\n"
        ".size " START ", . - " START "\n");
