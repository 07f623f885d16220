/* r30 to r52, sp, lr, and the link word of the caller's frame.  */
typedef unsigned long __jmp_buf[26];
