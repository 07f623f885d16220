; RUN: tilec --verify-diagnostics %s -o %t.s
; expected-error@+1 {{assembly cannot spell this symbol's name}}
@"two\0Alines" = global i32 1
