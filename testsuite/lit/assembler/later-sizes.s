# RUN: tile-sim %s
# Gaps may depend on labels that come later, and conditions compare text as GNU as does.
        .macro expect value, wanted
        moveli r1, (\value) - (\wanted)
        or r0, r0, r1
        .endm
        .macro one_byte
        .byte 1
        .IF 1
        .exitm
        .ENDIF
        .byte 2
        .endm

        .data
start:  .long 9
        .space (4f - 3f) - (. - start)
spaced: .fill 4f - 3f, 2, 7
filled: .org start + 5 * (4f - 3f)
moved:  .space 3f - 4f
        .org LATER
        one_byte
        .ifc left half, left   half
        .byte 0
        .endif
        .ifc a + b,a+b
        .byte 0
        .endif
        .ifnc ab, a b
        .byte 0
        .endif
        .ifeqs "a", "\141"
        .byte 0
        .endif
end:

        .text
        .byte 0
        # Until this is known, the bundles after it seem misaligned.
        .skip 4f - 3f - 13
        .global main
main:   movei r0, 0
        expect spaced - start, 20
        expect filled - spaced, 40
        expect moved - start, 100
        expect end - moved, 7
        jrp lr

        .section .rodata
        LATER = 102
3:      .long 1, 2, 3, 4, 5
4:
