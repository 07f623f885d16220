// Jumps that leave the function. Only the compiler tells them from `j` and `jr`.

class TailJump<Instruction real> : Instruction {
  let InOperandList = (ins unknown:$callee);
  let AsmOperands = ["callee"];
  let Mnemonic = real.Mnemonic;
  let Slots = real.Slots;
  let Size = real.Size;
  let isTerminator = 1;
  let isReturn = 1;
}

def TAIL_J  : TailJump<J>;
def TAIL_JR : TailJump<JR>;
