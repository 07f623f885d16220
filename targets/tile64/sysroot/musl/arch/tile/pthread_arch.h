/* tp points at the program's thread-local block. The descriptor ends just below it, which puts the table of
   modules at tp - 4 and the stack guard at tp - 8, as the ABI has them.  */
#define TLS_ABOVE_TP
#define GAP_ABOVE_TP 0

#define MC_PC pc

static inline uintptr_t __get_tp(void) {
  uintptr_t pointer;
  __asm__("move %0, tp" : "=r"(pointer));
  return pointer;
}
