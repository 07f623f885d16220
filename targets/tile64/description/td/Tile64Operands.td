// The operand lists that instructions share, and the classes that build instructions from them.

def simm8  : Immediate<8, 1>;
def simm16 : Immediate<16, 1>;
def uimm5  : Immediate<5, 0>;
// The number of a special-purpose register.
def uimm15 : Immediate<15, 0>;
// Distances in bundles, from the bundle of the branch.
def branch_target : CodeOffset<17, unit = 8>;
def jump_target   : CodeOffset<29, unit = 8>;

// The names are those of the fields in Tile64Formats.td.
class Operands<dag outputs, dag inputs, list<string> written, list<string> tie = []> {
  dag Outputs = outputs;
  dag Inputs = inputs;
  list<string> Written = written;
  list<string> Tie = tie;
}

def NoOperands : Operands<(outs), (ins), []>;
def Source     : Operands<(outs), (ins GPR:$a), ["a"]>;
def Result     : Operands<(outs GPR:$dst), (ins), ["dst"]>;
def RR         : Operands<(outs GPR:$dst), (ins GPR:$a), ["dst", "a"]>;
def RRR        : Operands<(outs GPR:$dst), (ins GPR:$a, GPR:$b), ["dst", "a", "b"]>;
def Merge      : Operands<(outs GPR:$dst), (ins GPR:$a, GPR:$b, uimm5:$start, uimm5:$end),
                          ["dst", "a", "b", "start", "end"]>;

class RRI<Immediate type> : Operands<(outs GPR:$dst), (ins GPR:$a, type:$imm), ["dst", "a", "imm"]>;
def RRI5  : RRI<uimm5>;
def RRI8  : RRI<simm8>;
def RRI16 : RRI<simm16>;

// These also read their destination.
def UpdateR  : Operands<(outs GPR:$dst), (ins GPR:$old, GPR:$a), ["dst", "a"], ["dst", "old"]>;
def UpdateRR : Operands<(outs GPR:$dst), (ins GPR:$old, GPR:$a, GPR:$b), ["dst", "a", "b"], ["dst", "old"]>;

// The mnemonic is the name of the def, so `ADD_SN` is written `add.sn`.
class Tile64Instruction<Operands operands, list<Encoding> encodings> : EncodedInstruction<encodings> {
  let Mnemonic = !tolower(!subst("_SN", ".sn", NAME));
  let OutOperandList = operands.Outputs;
  let InOperandList = operands.Inputs;
  let AsmOperands = operands.Written;
  let Tie = operands.Tie;
  let Size = 8;
}

// A form that also sends its result to the static network.
class SendingInstruction<Operands operands, list<Encoding> encodings>
    : Tile64Instruction<operands, !filter(each, encodings, !or(!eq(each.Slot, X0), !eq(each.Slot, X1)))> {
  let Defs = [SN];
  let hasSideEffects = 1;
}

// An instruction and its `.sn` form, which differ in one bit.
multiclass Sendable<Operands operands, list<Encoding> encodings> {
  let FixedFields = (fixed 0:$sn) in
    def "" : Tile64Instruction<operands, encodings>;
  let FixedFields = (fixed 1:$sn) in
    def _SN : SendingInstruction<operands, encodings>;
}
