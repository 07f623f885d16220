// The opcodes that every target shares. `Summary` becomes the opcode's documentation.
//
// Every input is a virtual register unless its kind says otherwise; a constant is a register with
// no position. Operands of the same type index have the same type. A pointer is a scalar,
// a float is a scalar of its width, and an operation on vectors works lane by lane.

class TypeIndex<int index> : Operand {
  int Index = index;
}
def type0 : TypeIndex<0>;
def type1 : TypeIndex<1>;
def type2 : TypeIndex<2>;

// A number that is part of the instruction.
def literal : Operand;
// The test of a comparison.
def predicate : Operand;
// Any operand.
def unknown : Operand;

class GenericInstruction<string summary, dag results, dag inputs> : Instruction {
  string Summary = summary;
  let OutOperandList = results;
  let InOperandList = inputs;
}

// Marks the type indices that are floats.
class Floats<list<int> indices> {
  list<int> FloatTypes = indices;
}

class Unary<string summary> : GenericInstruction<summary, (outs type0:$dst), (ins type0:$a)>;
class Convert<string summary> : GenericInstruction<summary, (outs type0:$dst), (ins type1:$a)>;
class Binary<string summary> : GenericInstruction<summary, (outs type0:$dst), (ins type0:$a, type0:$b)>;
class Commutative<string summary> : Binary<summary> { let isCommutable = 1; }
class Ternary<string summary>
    : GenericInstruction<summary, (outs type0:$dst), (ins type0:$a, type0:$b, type0:$c)>;
class WithWidth<string summary>
    : GenericInstruction<summary, (outs type0:$dst), (ins type0:$a, literal:$width)>;
class WithOverflow<string summary>
    : GenericInstruction<summary, (outs type0:$dst, type1:$overflow), (ins type0:$a, type0:$b)>;
class Compare<string summary>
    : GenericInstruction<summary, (outs type0:$dst), (ins predicate:$test, type1:$a, type1:$b)>;
class Variadic<string summary> : GenericInstruction<summary, (outs variable_ops), (ins variable_ops)>;

//===--- Opcodes that outlive selection -----------------------------------===//

def COPY : GenericInstruction<"Copies a register, or puts a constant in one.", (outs unknown:$dst), (ins unknown:$a)>;
def SPILL : GenericInstruction<"Stores a register in a spill slot.", (outs), (ins unknown:$value, unknown:$slot)> {
  let mayStore = 1;
}
def RELOAD : GenericInstruction<"Loads a register from a spill slot.", (outs unknown:$dst), (ins unknown:$slot)> {
  let mayLoad = 1;
}
def CALL : Variadic<"A lowered call: the callee, then words in fixed registers."> { let isCall = 1; }

let hasSideEffects = 1 in {
  def ENTRY : Variadic<"Starts the entry block, and defines the argument words in their fixed registers.">;
  def INLINE_ASM : Variadic<"Inline assembly, on words. Its outputs and inputs are numbered as one list.">;
  def FENCE : GenericInstruction<"Orders all memory accesses.", (outs), (ins)>;
  def TRAP : GenericInstruction<"Stops the program.", (outs), (ins)>;
  def DEBUG_TRAP : GenericInstruction<"Stops the program for a debugger, which may let it go on.", (outs), (ins)>;
  def STACK_ALLOCATE : GenericInstruction<
      "Grows the stack by `size` bytes, a multiple of its alignment, and gives their address.",
      (outs unknown:$dst), (ins unknown:$size)>;
  def STACK_RESTORE : GenericInstruction<
      "Sets the stack pointer to an earlier value.", (outs), (ins unknown:$saved)>;
}

// A terminator names no blocks: its block has the edges, in the order given here.
let isTerminator = 1 in {
  def BR : GenericInstruction<"Takes the only edge. After layout it falls through.", (outs), (ins)>;
  def BR_INDIRECT : GenericInstruction<
      "Jumps to an address. With a jump table as a second operand, the address came from that table.",
      (outs), (ins unknown:$address, variable_ops)>;
  def UNREACHABLE : GenericInstruction<"Is never reached.", (outs), (ins)>;
  def INLINE_ASM_BR : Variadic<"Inline assembly that falls into edge 0 or jumps along another."> {
    let hasSideEffects = 1;
  }
  def INVOKE : Variadic<"A `CALL` that returns along edge 0 or unwinds along edge 1. Operands end as for `G_INVOKED`."> {
    let isCall = 1;
  }
  def G_INVOKED : GenericInstruction<
      "Follows a `G_CALL`. Takes edge 0 if that returned, or edge 1 if it threw what `handler` stops.",
      (outs type0:$exception, type0:$selector), (ins literal:$handler)>;
  let isReturn = 1 in {
    def RETURN : Variadic<"A lowered return: words in fixed registers.">;
    def TAIL_CALL : Variadic<"Leaves the frame, then jumps to a callee. Operands as for `CALL`.">;
    def G_RETURN : Variadic<"Returns the pieces of the result in the function's signature.">;
  }
  def G_BRCOND : GenericInstruction<"Takes edge 0 if `test` is not zero, or else edge 1.", (outs), (ins type0:$test)>;
  def G_SWITCH : GenericInstruction<
      "Takes edge `i + 1` if `value` equals the `i`th of the constants after it, or else edge 0.",
      (outs), (ins type0:$value, variable_ops)>;
}

//===--- Calls and frames, until ABI lowering -----------------------------===//

def G_CALL : Variadic<"Calls its first input with the pieces of the arguments in its signature."> { let isCall = 1; }
let hasSideEffects = 1 in {
  def G_ENTRY : Variadic<"Starts the entry block, and defines the pieces of the function's parameters.">;
  def G_VA_START : GenericInstruction<"The address of the first unnamed argument.", (outs type0:$dst), (ins)>;
  def G_DYN_STACKALLOC : GenericInstruction<
      "Takes `size` bytes from the stack.", (outs type0:$dst), (ins type0:$size, literal:$align)>;
  def G_STACKSAVE : GenericInstruction<"A value for `STACK_RESTORE`.", (outs type0:$dst), (ins)>;
  def G_READCYCLECOUNTER : GenericInstruction<"The 64-bit cycle count.", (outs type0:$dst), (ins)>;
  def G_CLEAR_CACHE : GenericInstruction<
      "Makes the code from `start` to `end` executable.", (outs), (ins type0:$start, type0:$end)>;
}
def G_INCOMING_SP : GenericInstruction<"The stack pointer on entry.", (outs type0:$dst), (ins)>;
def G_FRAME_ADDRESS : GenericInstruction<"The frame `depth` calls up.", (outs type0:$dst), (ins literal:$depth)>;
def G_RETURN_ADDRESS : GenericInstruction<
    "The return address `depth` calls up.", (outs type0:$dst), (ins literal:$depth)>;
def G_THREAD_POINTER : GenericInstruction<"The thread pointer.", (outs type0:$dst), (ins)>;
def G_THREAD_LOCAL : GenericInstruction<
    "This thread's address of a symbol, which is never a constant.", (outs type0:$dst), (ins unknown:$symbol)>;

//===--- Integers ---------------------------------------------------------===//

def G_ADD : Commutative<"`a + b`, on addresses too.">;
def G_SUB : Binary<"`a - b`.">;
def G_MUL : Commutative<"The low half of `a * b`.">;
def G_UMULH : Commutative<"The high half of the unsigned product.">;
def G_SMULH : Commutative<"The high half of the signed product.">;
let mayTrap = 1 in {
  def G_UDIV : Binary<"The unsigned quotient.">;
  def G_SDIV : Binary<"The signed quotient, rounded towards zero.">;
  def G_UREM : Binary<"The unsigned remainder.">;
  def G_SREM : Binary<"The remainder with the sign of `a`.">;
}
def G_AND : Commutative<"`a & b`.">;
def G_OR : Commutative<"`a | b`.">;
def G_XOR : Commutative<"`a ^ b`.">;
def G_SHL : Binary<"Shifts left; poison if `b` is the width or more.">;
def G_LSHR : Binary<"Shifts right with zeros; poison if `b` is the width or more.">;
def G_ASHR : Binary<"Shifts right with the sign; poison if `b` is the width or more.">;
def G_ROTL : Binary<"Rotates left by `b` modulo the width.">;
def G_ROTR : Binary<"Rotates right by `b` modulo the width.">;
def G_FSHL : Ternary<"The high half of `a:b` shifted left by `c` modulo the width.">;
def G_FSHR : Ternary<"The low half of `a:b` shifted right by `c` modulo the width.">;
def G_UMIN : Commutative<"The unsigned minimum.">;
def G_UMAX : Commutative<"The unsigned maximum.">;
def G_SMIN : Commutative<"The signed minimum.">;
def G_SMAX : Commutative<"The signed maximum.">;
def G_ABS : Unary<"The absolute value, which wraps.">;
def G_UAVGCEIL : Commutative<"Unsigned `(a + b + 1) >> 1` without overflow.">;
def G_SAVGCEIL : Commutative<"Signed `(a + b + 1) >> 1` without overflow.">;
def G_UABD : Commutative<"The unsigned distance between `a` and `b`.">;
def G_SABD : Commutative<"The distance between signed `a` and `b`, as an unsigned number.">;
def G_CTLZ : Unary<"Leading zeros; the width for zero.">;
def G_CTTZ : Unary<"Trailing zeros; the width for zero.">;
def G_CTPOP : Unary<"The number of ones.">;
def G_BSWAP : Unary<"Reverses the bytes.">;
def G_BITREVERSE : Unary<"Reverses the bits.">;
def G_FREEZE : Unary<"`a`, or some fixed value if it is poison.">;

def G_UADDO : WithOverflow<"The sum, and whether it carried.">;
def G_SADDO : WithOverflow<"The sum, and whether it overflowed.">;
def G_USUBO : WithOverflow<"The difference, and whether it borrowed.">;
def G_SSUBO : WithOverflow<"The difference, and whether it overflowed.">;
def G_UMULO : WithOverflow<"The product, and whether it overflowed as unsigned.">;
def G_SMULO : WithOverflow<"The product, and whether it overflowed as signed.">;
def G_UADDSAT : Commutative<"The unsigned sum, saturated.">;
def G_SADDSAT : Commutative<"The signed sum, saturated.">;
def G_USUBSAT : Binary<"The unsigned difference, saturated.">;
def G_SSUBSAT : Binary<"The signed difference, saturated.">;
def G_USHLSAT : Binary<"The unsigned left shift, saturated.">;
def G_SSHLSAT : Binary<"The signed left shift, saturated.">;

def G_ICMP : Compare<"1 if the test holds, or else 0. The result is `s1` until legalization, then a word.">;
def G_SELECT : GenericInstruction<
    "`a` if `test` is not zero, or else `b`. A scalar test may choose between vectors.",
    (outs type0:$dst), (ins type1:$test, type0:$a, type0:$b)>;

def G_TRUNC : Convert<"The low bits.">;
def G_ZEXT : Convert<"Widens with zeros.">;
def G_SEXT : Convert<"Widens with the sign.">;
def G_ANYEXT : Convert<"Widens with bits that nobody may rely on.">;
def G_BITCAST : Convert<"The same bits as another type of the same size. Lane 0 is lowest.">;
def G_SEXT_INREG : WithWidth<"Extends the sign of the low `width` bits.">;
def G_ASSERT_ZEXT : WithWidth<"`a`, which is known to be zero-extended from `width` bits, or else poison.">;
def G_ASSERT_SEXT : WithWidth<"`a`, which is known to be sign-extended from `width` bits, or else poison.">;

def G_MERGE_VALUES : GenericInstruction<
    "Joins scalars of one type into a wider scalar, lowest first.", (outs type0:$dst), (ins variable_ops)>;
def G_UNMERGE_VALUES : GenericInstruction<
    "Cuts a scalar into scalars of one type, lowest first.", (outs variable_ops), (ins type0:$a)>;
def G_EXTRACT : GenericInstruction<
    "The bits of scalar `a` from bit `offset` up.", (outs type0:$dst), (ins type1:$a, literal:$offset)>;
def G_INSERT : GenericInstruction<
    "Scalar `a`, with `b` in place of its bits from `offset` up.",
    (outs type0:$dst), (ins type0:$a, type1:$b, literal:$offset)>;

//===--- Vectors ----------------------------------------------------------===//

def G_BUILD_VECTOR : GenericInstruction<"A vector of its inputs, lane 0 first.", (outs type0:$dst), (ins variable_ops)>;
def G_EXTRACT_VECTOR_ELT : GenericInstruction<
    "One lane; poison if there is no such lane.", (outs type0:$dst), (ins type1:$vector, type2:$lane)>;
def G_INSERT_VECTOR_ELT : GenericInstruction<
    "The vector with one lane replaced; poison if there is no such lane.",
    (outs type0:$dst), (ins type0:$vector, type1:$value, type2:$lane)>;
def G_SHUFFLE_VECTOR : GenericInstruction<
    "Lanes of `a` then `b`, chosen by the literals that follow; -1 stands for any value.",
    (outs type0:$dst), (ins type1:$a, type1:$b, variable_ops)>;
def G_USAD : GenericInstruction<
    "The sum of the lanes' unsigned distances, as a scalar.", (outs type0:$dst), (ins type1:$a, type1:$b)> {
  let isCommutable = 1;
}
def G_SSAD : GenericInstruction<
    "The sum of the lanes' signed distances, as a scalar.", (outs type0:$dst), (ins type1:$a, type1:$b)> {
  let isCommutable = 1;
}

//===--- Floats: half, float, double and quad, told apart by width ---------===//

def G_FADD : Commutative<"The float sum.">, Floats<[0]>;
def G_FSUB : Binary<"The float difference.">, Floats<[0]>;
def G_FMUL : Commutative<"The float product.">, Floats<[0]>;
def G_FDIV : Binary<"The float quotient.">, Floats<[0]>;
def G_FREM : Binary<"As C's `fmod`.">, Floats<[0]>;
def G_FMA : Ternary<"`a * b + c`, rounded once.">, Floats<[0]>;
def G_FSQRT : Unary<"The float square root.">, Floats<[0]>;
def G_FNEG : Unary<"Flips the sign bit.">, Floats<[0]>;
def G_FABS : Unary<"Clears the sign bit.">, Floats<[0]>;
def G_FCOPYSIGN : Binary<"`a` with the sign bit of `b`.">, Floats<[0]>;
def G_FCANONICALIZE : Unary<"`a`, with a signalling NaN made quiet.">, Floats<[0]>;
def G_FCMP : Compare<"1 if the float test holds, or else 0.">, Floats<[1]>;
def G_IS_FPCLASS : GenericInstruction<
    "Whether `a` is in one of the classes of `llvm.is.fpclass`.", (outs type0:$dst), (ins type1:$a, literal:$classes)>,
    Floats<[1]>;
def G_FPEXT : Convert<"A wider float.">, Floats<[0, 1]>;
def G_FPTRUNC : Convert<"A narrower float.">, Floats<[0, 1]>;
def G_FPTOSI : Convert<"Float to signed; poison if out of range.">, Floats<[1]>;
def G_FPTOUI : Convert<"Float to unsigned; poison if out of range.">, Floats<[1]>;
def G_FPTOSI_SAT : Convert<"Float to signed, saturated; 0 for NaN.">, Floats<[1]>;
def G_FPTOUI_SAT : Convert<"Float to unsigned, saturated; 0 for NaN.">, Floats<[1]>;
def G_SITOFP : Convert<"Signed to float.">, Floats<[0]>;
def G_UITOFP : Convert<"Unsigned to float.">, Floats<[0]>;
def G_FMINNUM : Commutative<"The smaller float, ignoring one NaN.">, Floats<[0]>;
def G_FMAXNUM : Commutative<"The larger float, ignoring one NaN.">, Floats<[0]>;
def G_FMINIMUM : Commutative<"The smaller float, with -0 below +0; NaN if either is.">, Floats<[0]>;
def G_FMAXIMUM : Commutative<"The larger float, with -0 below +0; NaN if either is.">, Floats<[0]>;

//===--- Memory: each of these carries a description of its access --------===//

class Load<string summary> : GenericInstruction<summary, (outs type0:$dst), (ins type1:$address)> { let mayLoad = 1; }
def G_LOAD : Load<"Loads a value. The access covers its bits, rounded up to bytes.">;
def G_ZEXTLOAD : Load<"Loads fewer bytes than the result has, and widens with zeros.">;
def G_SEXTLOAD : Load<"Loads fewer bytes than the result has, and widens with the sign.">;

let mayStore = 1 in {
  def G_STORE : GenericInstruction<
      "Stores the low bytes of a value, as many as the access covers.", (outs), (ins type0:$value, type1:$address)>;
  def G_MEMSET : GenericInstruction<
      "Fills `size` bytes with an `s8`. The access gives the alignment.",
      (outs), (ins type0:$to, type1:$byte, type0:$size)>;
  let mayLoad = 1 in
    foreach name = ["MEMCPY", "MEMMOVE"] in
      def G_#name : GenericInstruction<
          "Copies `size` bytes. The access describes `to`; `align` is that of `from`.",
          (outs), (ins type0:$to, type0:$from, type0:$size, literal:$align)>;
}
def G_PREFETCH : GenericInstruction<"Asks for a cache line. It has no access.", (outs), (ins type0:$address)> {
  let hasSideEffects = 1;
}

// Atomic accesses are relaxed: the translator puts a `FENCE` where an ordering needs one.
let mayLoad = 1, mayStore = 1, hasSideEffects = 1 in {
  def G_ATOMIC_CMPXCHG : GenericInstruction<
      "Stores `new` if memory holds `expected`, and gives the old value.",
      (outs type0:$old), (ins type1:$address, type0:$expected, type0:$new)>;
  foreach operation = ["XCHG", "ADD", "SUB", "AND", "NAND", "OR", "XOR"] in
    def G_ATOMICRMW_#operation : GenericInstruction<
        "Combines memory with `value`, and gives the old value.", (outs type0:$old), (ins type1:$address, type0:$value)>;
}
