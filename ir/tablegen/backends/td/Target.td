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
  // What unwind tables and debug information call it.
  int DwarfNumber = number;
  // An access is an event: it is never dropped, repeated or reordered.
  bit isVolatile = 0;
  bit isWritable = 1;
}

// The kind of an instruction's operand.
class Operand;
class Instruction;

class RegisterClass<list<Register> members> : Operand {
  list<Register> Members = members;
}

// Registers between which a value moves at the same cost. The first bank defined is the default.
class RegisterBank<string name, list<Register> members> {
  string Name = name;
  list<Register> Members = members;
  // Never allocated, so that a cycle of copies within the bank has a register to work in. The
  // default bank's is the calling convention's.
  list<Register> Scratch = [];
  // The letter by which inline assembly asks for one of its registers, unless it is the default bank.
  string Constraint = "";
}

class CopyCost<RegisterBank from, RegisterBank to, int cost> {
  RegisterBank From = from;
  RegisterBank To = to;
  int Cost = cost;
}

// The instruction that copies a value of this width from one bank to another.
class BankCopy<RegisterBank from, RegisterBank to, int width, Instruction instruction> {
  RegisterBank From = from;
  RegisterBank To = to;
  int Width = width;
  Instruction Copy = instruction;
}

// One way to run generic instructions: the bank of each type index of their operands, and the cost.
// `regbank` takes the way that is cheapest with its copies. An opcode with no mapping stays in the
// default bank, and the parameters of a block may be in any.
class BankMapping<list<Instruction> opcodes, list<RegisterBank> banks, int cost = 0> {
  list<Instruction> Opcodes = opcodes;
  list<RegisterBank> Banks = banks;
  int Cost = cost;
}

//===--- Operands ---------------------------------------------------------===//

class Immediate<int width, bit signed> : Operand {
  int Width = width;
  bit isSigned = signed;
}

// Where a branch, jump or call goes. The machine IR leaves this operand out of a branch, whose
// block has the edges.
class CodeOffset<int width, int unit = 1> : Immediate<width, 1> {
  // The bytes that it counts in.
  int Unit = unit;
}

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
  // The text around those, if it is not the mnemonic and commas. Each `%` and digit stands for one, in order.
  string AsmString = "";
  // An output that shares the register of an input, as [output, input], or empty.
  list<string> Tie = [];
  // Registers that it writes without naming them.
  list<Register> Defs = [];
  // The slots that can hold it; none for an instruction that only the compiler knows.
  list<Slot> Slots = [];
  // Cycles until the first output is ready. Any other output takes one.
  int Latency = 1;
  list<Feature> Features = [];
  // The most bytes that it takes, alone or in a bundle.
  int Size = 0;
  // For a load or store that adds an immediate to a register, the names of those two inputs.
  list<string> Address = [];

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

// Each conditional branch must be in the key column of one mapping to the opposite test, with the same hint:
class InverseBranchMapping : InstrMapping;
// If branches have hints, also of one to the same test, with the opposite hint:
class OtherHintMapping : InstrMapping;

//===--- What unwinders and debuggers follow ------------------------------===//

// Instructions whose output is the sum of their inputs, each times its factor. Every instruction that
// copies a register, or helps to compute the stack pointer or an address in the frame, must be in one.
class Sum<list<Instruction> opcodes, list<int> factors> {
  list<Instruction> Opcodes = opcodes;
  list<int> Factors = factors;
}

// The loads and stores that save, restore and spill registers. Without an `Address`, the first input is one.
class Transfer<list<Instruction> opcodes> {
  list<Instruction> Opcodes = opcodes;
}

//===--- Calls ------------------------------------------------------------===//

// Arguments take whole words.
class CallingConvention {
  // The value of IR's `target-abi` flag, if that tells it from others.
  string Name = "";
  list<Register> Arguments;
  list<Register> Results;
  // Named floats that fit a register take these while they last, and then go as integers do.
  list<Register> FloatArguments = [];
  list<Register> FloatResults = [];
  // An argument may start in the last registers and go on in memory. Otherwise it goes wholly on the
  // stack, and the registers that are left stay unused.
  bit SplitsArguments = 0;
  // Named arguments skip registers to keep their alignment, as unnamed ones always do.
  bit AlignsRegisters = 0;
  // Structs go in their memory layout: a `byval` one in words, and a small `sret` one in the result
  // registers. Otherwise the front end has taken them apart: each field of a first-class aggregate is
  // an argument of its own, `byval` passes the address of a copy, and `sret` is an ordinary address.
  bit PassesMemoryImages = 0;
  list<Register> CalleeSaved;
  // The allocator's registers.
  list<Register> Allocatable;
  // Those of them that give shorter instructions, and so are taken first.
  list<Register> Compact = [];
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
  // Where the stack protector's secret lies from the thread pointer; 0 if it is `__stack_chk_guard`.
  int StackGuardOffset = 0;
  // Where a landing pad finds the exception, and the number of the clause that matched it.
  list<Register> ExceptionRegisters = [];
}

//===--- Costs ------------------------------------------------------------===//

// What the passes before selection know of the code that a generic instruction will become.
class CostModel {
  // Operations that can start in one cycle, loads and stores apart if they have a slot to themselves.
  int OperationsPerCycle = 1;
  bit HasMemorySlot = 0;
  int LoadLatency = 1;
  // The width of the multiplier's inputs, and the cycles of each step.
  int MultiplierWidth;
  int MultiplyLatency = 1;
  // Whether a product can be added to something for free.
  bit HasMultiplyAdd = 0;
  // The largest left shift that an addition does for free.
  int FreeShift = 0;
  // The width of the largest signed constant that an addition takes.
  int AddWidth;
  // The width of the signed offset that a load or store adds to its register; 0 if there is none.
  int OffsetWidth = 0;
  // Whether a branch compares two registers. Otherwise it tests one against zero.
  bit BranchesCompare = 0;
  // The most stores that a copy or fill becomes, in place of a call.
  int MostInlineStores = 8;
  // The most instructions that unrolling may give a loop at -O2. -O3 allows twice as many.
  int LongestUnrolledLoop = 28;
}

// Generic operations on words that take more than one instruction.
class OperationCost<list<Instruction> opcodes, int operations, int latency> {
  list<Instruction> Opcodes = opcodes;
  int Operations = operations;
  int Latency = latency;
}

//===--- The whole machine ------------------------------------------------===//

class Target<string name> {
  string Name = name;
  // The architectures, as in a triple, whose IR is meant for it.
  list<string> Architectures = [];
  // The data layout of IR that states none.
  string DataLayout = "e-m:e-p:32:32-i64:64-n32-S64";
  // The width of its general registers: 32 or 64. The machine is little-endian.
  int WordWidth;
  // The width of an address, which so far must fill a word.
  int PointerWidth = WordWidth;
  // A narrower width at which its arithmetic extends the sign of each result for free, or 0.
  int SignExtendedWidth = 0;
  // What inline assembly has before and after the register of an operand in memory.
  list<string> MemoryOperand = ["", ""];
  // The instruction that jumps to a block, and the one for when that does not reach.
  string Jump;
  string FarJump = Jump;
  // The functions that assembly can apply to an address.
  list<string> Modifiers = [];
  // Cycles lost by a branch that goes against its hint, or by an indirect jump.
  int MispredictPenalty = 0;
}

include "GenericOpcodes.td"

#endif
