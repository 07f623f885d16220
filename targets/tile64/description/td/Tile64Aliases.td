// Other spellings of instructions, most of them with some operand fixed.

class Alias<Tile64Instruction real, Operands operands, dag fields = (fixed)>
    : Tile64Instruction<operands, real.Encodings> {
  let AliasOf = real;
  let FixedFields = !con(real.FixedFields, fields);
  let Defs = real.Defs;
  let Latency = real.Latency;
  let isTerminator = real.isTerminator;
  let isCall = real.isCall;
  let mayLoad = real.mayLoad;
  let AccessSize = real.AccessSize;
  let hasSideEffects = real.hasSideEffects;
}

multiclass SendableAlias<Tile64Instruction real, Operands operands, dag fields> {
  def "" : Alias<real, operands, fields>;
  def _SN : Alias<!cast<Tile64Instruction>(!cast<string>(real)#"_SN"), operands, fields>;
}

class RI<Immediate type> : Operands<(outs GPR:$dst), (ins type:$imm), ["dst", "imm"]>;
class OnlyImmediate<Immediate type> : Operands<(outs), (ins type:$imm), ["imm"]>;

defm MOVE   : SendableAlias<OR, RR, (fixed ZERO:$b)>;
defm MOVEI  : SendableAlias<ORI, RI<simm8>, (fixed ZERO:$a)>;
defm MOVELI : SendableAlias<ADDLI, RI<simm16>, (fixed ZERO:$a)>;

let hasSideEffects = 1 in {
  // Notes for a backtracer, which do nothing when they run.
  def INFO  : Alias<ANDI, OnlyImmediate<simm8>, (fixed ZERO:$dst, ZERO:$a)>;
  def INFOL : Alias<AULI, OnlyImmediate<simm16>, (fixed ZERO:$dst, ZERO:$a)>;

  let Latency = 1, isIntrinsic = 1 in
    def PREFETCH : Alias<LB, Source, (fixed ZERO:$dst)>;
}

// The kernel tells these from other illegal instructions by the unused register fields.
let Encodings = [X1Unary<7>] in {
  def RAISE : Alias<ILL, NoOperands, (fixed 29:$dst, 37:$a)>;
  let isSolo = 1 in
    def BPT : Alias<ILL, NoOperands, (fixed 28:$dst, 37:$a)>;
}

let isPreferredAlias = 0 in {
  def ADDLIS  : Alias<ADDLI_SN, RRI16>;
  def MOVELIS : Alias<ADDLI_SN, RI<simm16>, (fixed ZERO:$a)>;

  // Forwards and backwards. The direction is only the sign of the distance.
  def JF   : Alias<J, Jump>;
  def JB   : Alias<J, Jump>;
  def JALF : Alias<JAL, Jump>;
  def JALB : Alias<JAL, Jump>;

  // Marks the load of a thread-local offset. The linker always replaces it, so TILE64 can use it too.
  defm LW_TLS : SendableAlias<LWADD, RRI8, (fixed)>;
}
