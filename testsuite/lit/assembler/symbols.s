# REQUIRES: llvm-nm-19
# RUN: tilec --filetype=obj %s -o %t.o 2>&1 | FileCheck %s --check-prefix=WARN
# RUN: llvm-nm-19 -S -a %t.o | FileCheck %s
# The target of a weak reference is weak only if nothing names it directly. A common symbol may be repeated.
        .file "symbols.c"
        .data
        .weakref first, direct
        .weakref second, indirect
        .long first, direct, second
        .comm shared, 4, 4
        .comm shared, 4, 4
        .comm shared, 8, 4
# WARN-NOT: warning
# WARN: symbols.s:[[@LINE-2]]:9: warning: the size stays 4
        .warning "look here"
# WARN: symbols.s:[[@LINE-1]]:9: warning: look here
        .require_canonical_reg_names
        .text
        move r54, r0
# WARN: symbols.s:[[@LINE-1]]:14: warning: the name of `r54` is `sp`

# CHECK: U direct
# CHECK: w indirect
# CHECK: 00000004 C shared
# CHECK: a symbols.c
