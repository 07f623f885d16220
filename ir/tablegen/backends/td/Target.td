// The classes that describe a machine. A target's root file includes this first.
#ifndef TARGET_TD
#define TARGET_TD

include "InstrMapping.td"

//===--- Processors -------------------------------------------------------===//

// Something that only some processors of a family have.
class Feature<string name> {
  string Name = name;
}

// A value of `-mcpu`. The first one defined is the default.
class Processor<string name, string description, list<Feature> features = []> {
  string Name = name;
  string Description = description;
  list<Feature> Features = features;
}

//===--- Registers --------------------------------------------------------===//

// Numbers run from 0 to 63 without gaps, so that a set of registers is one word.
class Register<string name, int number> {
  string AsmName = name;
  list<string> AltNames = [];
  int Number = number;
  // An access is an event: it is never dropped, repeated or reordered.
  bit isVolatile = 0;
  bit isWritable = 1;
}

// The kind of an instruction's operand.
class Operand;

class RegisterClass<list<Register> members> : Operand {
  list<Register> Members = members;
}

// Registers between which a value moves at the same cost. The first bank defined is the default.
class RegisterBank<string name, list<Register> members> {
  string Name = name;
  list<Register> Members = members;
}

class CopyCost<RegisterBank from, RegisterBank to, int cost> {
  RegisterBank From = from;
  RegisterBank To = to;
  int Cost = cost;
}

//===--- Operands ---------------------------------------------------------===//

class Immediate<int width, bit signed> : Operand {
  int Width = width;
  bit isSigned = signed;
}

// Where a branch, jump or call goes. The machine IR leaves this operand out of a branch, whose
// block has the edges.
class CodeOffset<int width> : Immediate<width, 1>;

//===--- Bundles ----------------------------------------------------------===//

// A place for one instruction in a bundle.
class Slot {
  // False if the slot has no empty encoding, so that its form cannot be used without it.
  bit isOptional = 1;
}

// One way to divide a bundle into slots.
class BundleForm<list<Slot> slots> {
  list<Slot> Slots = slots;
}

//===--- Instructions -----------------------------------------------------===//

def outs;
def ins;
// Ends an operand list that may go on.
def variable_ops;

class Instruction {
  dag OutOperandList = (outs);
  dag InOperandList = (ins);
  string Mnemonic = "";
  // The names of the operands that assembly spells out, in its order.
  list<string> AsmOperands = [];
  // An output that shares the register of an input, as [output, input], or empty.
  list<string> Tie = [];
  // Registers that it writes without naming them.
  list<Register> Defs = [];
  // The slots that can hold it; none for an instruction that only the compiler knows.
  list<Slot> Slots = [];
  // Cycles until the first output is ready. Any other output takes one.
  int Latency = 1;
  list<Feature> Features = [];

  // The hint of a conditional branch.
  bit isPredictedTaken = 0;

  // The first two inputs that are not tied can be swapped.
  bit isCommutable = 0;
  bit isTerminator = 0;
  bit isCall = 0;
  bit isReturn = 0;
  bit mayLoad = 0;
  bit mayStore = 0;
  // Bytes that it loads or stores, where that is fixed.
  int AccessSize = 0;
  // Pure, but undefined for some inputs: it can be dropped, but not run ahead of its guard.
  bit mayTrap = 0;
  bit hasSideEffects = 0;
  // Shares its bundle with nothing.
  bit isSolo = 0;
  // Callable from IR as `llvm.<target>.<mnemonic>`.
  bit isIntrinsic = 0;
}

// Each conditional branch must be in the key column of one mapping of each of these two kinds.
// To the opposite test, with the same hint:
class InverseBranchMapping : InstrMapping;
// To the same test, with the opposite hint:
class OtherHintMapping : InstrMapping;

//===--- Calls ------------------------------------------------------------===//

// Arguments take whole words, and go wholly in registers or wholly on the stack.
class CallingConvention {
  list<Register> Arguments;
  list<Register> Results;
  list<Register> CalleeSaved;
  // The allocator's registers.
  list<Register> Allocatable;
  Register StackPointer;
  Register FramePointer;
  Register ReturnAddress;
  Register ThreadPointer;
  Register StaticChain;
  // Reads as zero.
  Register Zero;
  // Never allocated, so that spills and cycles of copies always have a register to work in.
  Register Scratch;
  // Bytes between the stack pointer and the first stack argument.
  int LinkArea;
  // The stack's alignment, which is also the most that an argument gets.
  int StackAlign;
}

class Target<string name> {
  string Name = name;
  // The instruction that jumps to a block.
  string Jump;
  // The functions that assembly can apply to an address.
  list<string> Modifiers = [];
  // Cycles lost by a branch that goes against its hint, or by an indirect jump.
  int MispredictPenalty = 0;
}

include "GenericOpcodes.td"

#endif
