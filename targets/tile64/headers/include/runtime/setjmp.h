/* The part of <setjmp.h> that the built-in run-time library has.  */

#pragma once

#ifdef __cplusplus
extern "C" {
#endif

typedef long jmp_buf[28];

int setjmp(jmp_buf);
__attribute__((__noreturn__)) void longjmp(jmp_buf, int);

#ifdef __cplusplus
}
#endif
