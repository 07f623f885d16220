// The Tilera ABI's use of registers and the stack.

class Registers<int first, int last> {
  list<Register> List = !foreach(number, !range(first, !add(last, 1)), !cast<Register>("R"#number));
}

def TileraConvention : CallingConvention {
  let Arguments = Registers<0, 9>.List;
  let Results = Arguments;
  let AlignsRegisters = 1;
  let PassesMemoryImages = 1;
  let CalleeSaved = Registers<30, 52>.List;
  let Allocatable = Registers<0, 28>.List # CalleeSaved;
  let StackPointer = SP;
  let FramePointer = R52;
  let ReturnAddress = LR;
  let ThreadPointer = TP;
  let StaticChain = R10;
  let Zero = ZERO;
  let Scratch = R29;
  // The callee's place for lr, and the caller's own incoming sp.
  let LinkArea = 8;
  let StackAlign = 8;
  let StackGuardOffset = -8;
  let ExceptionRegisters = [R12, R13];
}
