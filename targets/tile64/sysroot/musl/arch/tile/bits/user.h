/* A core dump holds the registers as `struct sigcontext` does. There are no floating-point ones.  */
#define ELF_NGREG 64
typedef unsigned long elf_greg_t, elf_gregset_t[ELF_NGREG];
typedef double elf_fpreg_t, elf_fpregset_t[0];
