# C++ names its executable or shared object by this address. GNU ld leaves it to GCC's start-up files.

	.section .bss.__dso_handle, "aw", @nobits
	.align 4
	.weak __dso_handle
	.hidden __dso_handle
__dso_handle:
	.zero 4
