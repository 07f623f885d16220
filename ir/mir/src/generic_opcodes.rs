/// Takes the only edge. After layout it falls through.
pub const BR: Opcode = Opcode(0);
/// Jumps to an address. With a jump table as a second operand, the address came from that table.
pub const BR_INDIRECT: Opcode = Opcode(1);
/// A lowered call: the callee, then words in fixed registers.
pub const CALL: Opcode = Opcode(2);
/// Copies a register, or puts a constant in one.
pub const COPY: Opcode = Opcode(3);
/// Starts the entry block, and defines the argument words in their fixed registers.
pub const ENTRY: Opcode = Opcode(4);
/// Orders all memory accesses.
pub const FENCE: Opcode = Opcode(5);
/// The absolute value, which wraps.
pub const G_ABS: Opcode = Opcode(6);
/// `a + b`, on addresses too.
pub const G_ADD: Opcode = Opcode(7);
/// `a & b`.
pub const G_AND: Opcode = Opcode(8);
/// Widens with bits that nobody may rely on.
pub const G_ANYEXT: Opcode = Opcode(9);
/// Shifts right with the sign; poison if `b` is the width or more.
pub const G_ASHR: Opcode = Opcode(10);
/// `a`, which is known to be sign-extended from `width` bits, or else poison.
pub const G_ASSERT_SEXT: Opcode = Opcode(11);
/// `a`, which is known to be zero-extended from `width` bits, or else poison.
pub const G_ASSERT_ZEXT: Opcode = Opcode(12);
/// Combines memory with `value`, and gives the old value.
pub const G_ATOMICRMW_ADD: Opcode = Opcode(13);
/// Combines memory with `value`, and gives the old value.
pub const G_ATOMICRMW_AND: Opcode = Opcode(14);
/// Combines memory with `value`, and gives the old value.
pub const G_ATOMICRMW_NAND: Opcode = Opcode(15);
/// Combines memory with `value`, and gives the old value.
pub const G_ATOMICRMW_OR: Opcode = Opcode(16);
/// Combines memory with `value`, and gives the old value.
pub const G_ATOMICRMW_SUB: Opcode = Opcode(17);
/// Combines memory with `value`, and gives the old value.
pub const G_ATOMICRMW_XCHG: Opcode = Opcode(18);
/// Combines memory with `value`, and gives the old value.
pub const G_ATOMICRMW_XOR: Opcode = Opcode(19);
/// Stores `new` if memory holds `expected`, and gives the old value.
pub const G_ATOMIC_CMPXCHG: Opcode = Opcode(20);
/// The same bits as another type of the same size. Lane 0 is lowest.
pub const G_BITCAST: Opcode = Opcode(21);
/// Reverses the bits.
pub const G_BITREVERSE: Opcode = Opcode(22);
/// Takes edge 0 if `test` is not zero, or else edge 1.
pub const G_BRCOND: Opcode = Opcode(23);
/// Reverses the bytes.
pub const G_BSWAP: Opcode = Opcode(24);
/// A vector of its inputs, lane 0 first.
pub const G_BUILD_VECTOR: Opcode = Opcode(25);
/// Calls its first input with the pieces of the arguments in its signature.
pub const G_CALL: Opcode = Opcode(26);
/// Makes the code from `start` to `end` executable.
pub const G_CLEAR_CACHE: Opcode = Opcode(27);
/// Leading zeros; the width for zero.
pub const G_CTLZ: Opcode = Opcode(28);
/// The number of ones.
pub const G_CTPOP: Opcode = Opcode(29);
/// Trailing zeros; the width for zero.
pub const G_CTTZ: Opcode = Opcode(30);
/// Takes `size` bytes from the stack.
pub const G_DYN_STACKALLOC: Opcode = Opcode(31);
/// Starts the entry block, and defines the pieces of the function's parameters.
pub const G_ENTRY: Opcode = Opcode(32);
/// The bits of scalar `a` from bit `offset` up.
pub const G_EXTRACT: Opcode = Opcode(33);
/// One lane; poison if there is no such lane.
pub const G_EXTRACT_VECTOR_ELT: Opcode = Opcode(34);
/// Clears the sign bit.
pub const G_FABS: Opcode = Opcode(35);
/// The float sum.
pub const G_FADD: Opcode = Opcode(36);
/// `a`, with a signalling NaN made quiet.
pub const G_FCANONICALIZE: Opcode = Opcode(37);
/// 1 if the float test holds, or else 0.
pub const G_FCMP: Opcode = Opcode(38);
/// `a` with the sign bit of `b`.
pub const G_FCOPYSIGN: Opcode = Opcode(39);
/// The float quotient.
pub const G_FDIV: Opcode = Opcode(40);
/// `a * b + c`, rounded once.
pub const G_FMA: Opcode = Opcode(41);
/// The larger float, with -0 below +0; NaN if either is.
pub const G_FMAXIMUM: Opcode = Opcode(42);
/// The larger float, ignoring one NaN.
pub const G_FMAXNUM: Opcode = Opcode(43);
/// The smaller float, with -0 below +0; NaN if either is.
pub const G_FMINIMUM: Opcode = Opcode(44);
/// The smaller float, ignoring one NaN.
pub const G_FMINNUM: Opcode = Opcode(45);
/// The float product.
pub const G_FMUL: Opcode = Opcode(46);
/// Flips the sign bit.
pub const G_FNEG: Opcode = Opcode(47);
/// A wider float.
pub const G_FPEXT: Opcode = Opcode(48);
/// Float to signed; poison if out of range.
pub const G_FPTOSI: Opcode = Opcode(49);
/// Float to signed, saturated; 0 for NaN.
pub const G_FPTOSI_SAT: Opcode = Opcode(50);
/// Float to unsigned; poison if out of range.
pub const G_FPTOUI: Opcode = Opcode(51);
/// Float to unsigned, saturated; 0 for NaN.
pub const G_FPTOUI_SAT: Opcode = Opcode(52);
/// A narrower float.
pub const G_FPTRUNC: Opcode = Opcode(53);
/// The frame `depth` calls up.
pub const G_FRAME_ADDRESS: Opcode = Opcode(54);
/// `a`, or some fixed value if it is poison.
pub const G_FREEZE: Opcode = Opcode(55);
/// As C's `fmod`.
pub const G_FREM: Opcode = Opcode(56);
/// The high half of `a:b` shifted left by `c` modulo the width.
pub const G_FSHL: Opcode = Opcode(57);
/// The low half of `a:b` shifted right by `c` modulo the width.
pub const G_FSHR: Opcode = Opcode(58);
/// The float difference.
pub const G_FSUB: Opcode = Opcode(59);
/// 1 if the test holds, or else 0. The result is `s1` until legalization, then a word.
pub const G_ICMP: Opcode = Opcode(60);
/// The stack pointer on entry.
pub const G_INCOMING_SP: Opcode = Opcode(61);
/// Scalar `a`, with `b` in place of its bits from `offset` up.
pub const G_INSERT: Opcode = Opcode(62);
/// The vector with one lane replaced; poison if there is no such lane.
pub const G_INSERT_VECTOR_ELT: Opcode = Opcode(63);
/// Whether `a` is in one of the classes of `llvm.is.fpclass`.
pub const G_IS_FPCLASS: Opcode = Opcode(64);
/// Loads a value. The access covers its bits, rounded up to bytes.
pub const G_LOAD: Opcode = Opcode(65);
/// Shifts right with zeros; poison if `b` is the width or more.
pub const G_LSHR: Opcode = Opcode(66);
/// Copies `size` bytes. The access describes `to`; `align` is that of `from`.
pub const G_MEMCPY: Opcode = Opcode(67);
/// Copies `size` bytes. The access describes `to`; `align` is that of `from`.
pub const G_MEMMOVE: Opcode = Opcode(68);
/// Fills `size` bytes with an `s8`. The access gives the alignment.
pub const G_MEMSET: Opcode = Opcode(69);
/// Joins scalars of one type into a wider scalar, lowest first.
pub const G_MERGE_VALUES: Opcode = Opcode(70);
/// The low half of `a * b`.
pub const G_MUL: Opcode = Opcode(71);
/// `a | b`.
pub const G_OR: Opcode = Opcode(72);
/// Asks for a cache line. It has no access.
pub const G_PREFETCH: Opcode = Opcode(73);
/// The 64-bit cycle count.
pub const G_READCYCLECOUNTER: Opcode = Opcode(74);
/// Returns the pieces of the result in the function's signature.
pub const G_RETURN: Opcode = Opcode(75);
/// The return address `depth` calls up.
pub const G_RETURN_ADDRESS: Opcode = Opcode(76);
/// Rotates left by `b` modulo the width.
pub const G_ROTL: Opcode = Opcode(77);
/// Rotates right by `b` modulo the width.
pub const G_ROTR: Opcode = Opcode(78);
/// The distance between signed `a` and `b`, as an unsigned number.
pub const G_SABD: Opcode = Opcode(79);
/// The sum, and whether it overflowed.
pub const G_SADDO: Opcode = Opcode(80);
/// The signed sum, saturated.
pub const G_SADDSAT: Opcode = Opcode(81);
/// Signed `(a + b + 1) >> 1` without overflow.
pub const G_SAVGCEIL: Opcode = Opcode(82);
/// The signed quotient, rounded towards zero.
pub const G_SDIV: Opcode = Opcode(83);
/// `a` if `test` is not zero, or else `b`. A scalar test may choose between vectors.
pub const G_SELECT: Opcode = Opcode(84);
/// Widens with the sign.
pub const G_SEXT: Opcode = Opcode(85);
/// Loads fewer bytes than the result has, and widens with the sign.
pub const G_SEXTLOAD: Opcode = Opcode(86);
/// Extends the sign of the low `width` bits.
pub const G_SEXT_INREG: Opcode = Opcode(87);
/// Shifts left; poison if `b` is the width or more.
pub const G_SHL: Opcode = Opcode(88);
/// Lanes of `a` then `b`, chosen by the literals that follow; -1 stands for any value.
pub const G_SHUFFLE_VECTOR: Opcode = Opcode(89);
/// Signed to float.
pub const G_SITOFP: Opcode = Opcode(90);
/// The signed maximum.
pub const G_SMAX: Opcode = Opcode(91);
/// The signed minimum.
pub const G_SMIN: Opcode = Opcode(92);
/// The high half of the signed product.
pub const G_SMULH: Opcode = Opcode(93);
/// The product, and whether it overflowed as signed.
pub const G_SMULO: Opcode = Opcode(94);
/// The remainder with the sign of `a`.
pub const G_SREM: Opcode = Opcode(95);
/// The sum of the lanes' signed distances, as a scalar.
pub const G_SSAD: Opcode = Opcode(96);
/// The signed left shift, saturated.
pub const G_SSHLSAT: Opcode = Opcode(97);
/// The difference, and whether it overflowed.
pub const G_SSUBO: Opcode = Opcode(98);
/// The signed difference, saturated.
pub const G_SSUBSAT: Opcode = Opcode(99);
/// A value for `STACK_RESTORE`.
pub const G_STACKSAVE: Opcode = Opcode(100);
/// Stores the low bytes of a value, as many as the access covers.
pub const G_STORE: Opcode = Opcode(101);
/// `a - b`.
pub const G_SUB: Opcode = Opcode(102);
/// Takes edge `i + 1` if `value` equals the `i`th of the constants after it, or else edge 0.
pub const G_SWITCH: Opcode = Opcode(103);
/// This thread's address of a symbol, which is never a constant.
pub const G_THREAD_LOCAL: Opcode = Opcode(104);
/// The thread pointer.
pub const G_THREAD_POINTER: Opcode = Opcode(105);
/// The low bits.
pub const G_TRUNC: Opcode = Opcode(106);
/// The unsigned distance between `a` and `b`.
pub const G_UABD: Opcode = Opcode(107);
/// The sum, and whether it carried.
pub const G_UADDO: Opcode = Opcode(108);
/// The unsigned sum, saturated.
pub const G_UADDSAT: Opcode = Opcode(109);
/// Unsigned `(a + b + 1) >> 1` without overflow.
pub const G_UAVGCEIL: Opcode = Opcode(110);
/// The unsigned quotient.
pub const G_UDIV: Opcode = Opcode(111);
/// Unsigned to float.
pub const G_UITOFP: Opcode = Opcode(112);
/// The unsigned maximum.
pub const G_UMAX: Opcode = Opcode(113);
/// The unsigned minimum.
pub const G_UMIN: Opcode = Opcode(114);
/// The high half of the unsigned product.
pub const G_UMULH: Opcode = Opcode(115);
/// The product, and whether it overflowed as unsigned.
pub const G_UMULO: Opcode = Opcode(116);
/// Cuts a scalar into scalars of one type, lowest first.
pub const G_UNMERGE_VALUES: Opcode = Opcode(117);
/// The unsigned remainder.
pub const G_UREM: Opcode = Opcode(118);
/// The sum of the lanes' unsigned distances, as a scalar.
pub const G_USAD: Opcode = Opcode(119);
/// The unsigned left shift, saturated.
pub const G_USHLSAT: Opcode = Opcode(120);
/// The difference, and whether it borrowed.
pub const G_USUBO: Opcode = Opcode(121);
/// The unsigned difference, saturated.
pub const G_USUBSAT: Opcode = Opcode(122);
/// The address of the first unnamed argument.
pub const G_VA_START: Opcode = Opcode(123);
/// `a ^ b`.
pub const G_XOR: Opcode = Opcode(124);
/// Widens with zeros.
pub const G_ZEXT: Opcode = Opcode(125);
/// Loads fewer bytes than the result has, and widens with zeros.
pub const G_ZEXTLOAD: Opcode = Opcode(126);
/// Inline assembly, on words. Its outputs and inputs are numbered as one list.
pub const INLINE_ASM: Opcode = Opcode(127);
/// Inline assembly that falls into edge 0 or jumps along another.
pub const INLINE_ASM_BR: Opcode = Opcode(128);
/// Loads a register from a spill slot.
pub const RELOAD: Opcode = Opcode(129);
/// A lowered return: words in fixed registers.
pub const RETURN: Opcode = Opcode(130);
/// Stores a register in a spill slot.
pub const SPILL: Opcode = Opcode(131);
/// Grows the stack by `size` bytes, a multiple of its alignment, and gives their address.
pub const STACK_ALLOCATE: Opcode = Opcode(132);
/// Sets the stack pointer to an earlier value.
pub const STACK_RESTORE: Opcode = Opcode(133);
/// Leaves the frame, then jumps to a callee. Operands as for `CALL`.
pub const TAIL_CALL: Opcode = Opcode(134);
/// The address of a thread-local symbol in the general dynamic model; a call, with a fixed result.
pub const THREAD_ADDRESS: Opcode = Opcode(135);
/// Stops the program.
pub const TRAP: Opcode = Opcode(136);
/// Is never reached.
pub const UNREACHABLE: Opcode = Opcode(137);
/// The number of generic opcodes.
pub const COUNT: usize = 138;
