// Jumps that leave the function, and calls that end a block. Only the compiler tells them from the real ones.

class Ending<Instruction real> : Instruction {
  let InOperandList = (ins unknown:$callee);
  let AsmOperands = ["callee"];
  let Mnemonic = real.Mnemonic;
  let Slots = real.Slots;
  let Size = real.Size;
  let isTerminator = 1;
}

let isReturn = 1 in {
  def TAIL_J  : Ending<J>;
  def TAIL_JR : Ending<JR>;
}

let isCall = 1, Defs = [LR] in {
  def INVOKE_JAL  : Ending<JAL>;
  def INVOKE_JALR : Ending<JALR>;
}
