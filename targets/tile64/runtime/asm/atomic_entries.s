# The many names for changing memory atomically. Each makes a request of `__tile_atomic_update`.

	.set RETURNS_NEW, 0x80

	.macro entry name, size, request
	.section .text.\name\()_\size, "ax"
	.align 8
	.global \name\()_\size
	.type \name\()_\size, @function
\name\()_\size:
	# The operand goes in r2 and r3, where one of eight bytes already is.
	.if \size < 8
	{ move r2, r1 ; move r3, zero }
	.endif
	{ moveli r1, \size + (\request) ; j __tile_atomic_update }
	.endm

	.macro entries name, size, operation
	entry __atomic_fetch_\name, \size, \operation
	entry __sync_fetch_and_\name, \size, \operation
	entry __atomic_\name\()_fetch, \size, \operation + RETURNS_NEW
	entry __sync_\name\()_and_fetch, \size, \operation + RETURNS_NEW
	.endm

	.irp size, 1, 2, 4, 8
	entry __atomic_exchange, \size, 0
	entry __sync_lock_test_and_set, \size, 0
	# In the order of the operations in atomic.c.
	.set operation, 0
	.irp name, add, sub, and, or, xor, nand
	.set operation, operation + 0x10
	entries \name, \size, operation
	.endr
	.endr
