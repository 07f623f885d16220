// RV64GC. GNU as encodes, compresses and relaxes the instructions, so only their text is described.

include "Target.td"

def RiscV64 : Target<"riscv64"> {
  let Architectures = ["riscv64"];
  let DataLayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128";
  let WordWidth = 64;
  let SignExtendedWidth = 32;
  let Jump = "J";
  let FarJump = "JUMP";
  let MemoryOperand = ["0(", ")"];
  let MispredictPenalty = 3;
}

def CpuGeneric : Processor<"generic-rv64", "any RV64GC processor">;

// Most of these cores hide latencies by themselves, so what counts is the number of instructions.
def RiscV64Costs : CostModel {
  let MultiplierWidth = 64;
  let AddWidth = 12;
  let OffsetWidth = 12;
  let BranchesCompare = 1;
}

def simm12 : Immediate<12, 1>;
def uimm20 : Immediate<20, 0>;
def uimm6  : Immediate<6, 0>;
def uimm5  : Immediate<5, 0>;

// `operands` are the names that assembly spells out, and `count` is the most instructions that GNU as makes of it.
class Op<string mnemonic, dag results, dag inputs, list<string> operands, int count = 1> : Instruction {
  let Mnemonic = mnemonic;
  let OutOperandList = results;
  let InOperandList = inputs;
  let AsmOperands = operands;
  let Size = !mul(4, count);
}

// The mnemonic that a record's name stands for.
class Dotted<string name> {
  string Text = !subst("_", ".", !tolower(name));
}

include "RiscV64Registers.td"
include "RiscV64Integer.td"
include "RiscV64Float.td"
include "RiscV64Memory.td"
include "RiscV64Control.td"
include "RiscV64Banks.td"

// What unwind tables are derived from.
def : Sum<[ADD, ADDI, ADDIW], [1, 1]>;
def : Sum<[SUB], [1, -1]>;
def : Sum<[MV, LI, FMV_D], [1]>;
def : Sum<[LUI], [4096]>;
def : Transfer<[LD, SD, FLD, FSD, LW, SW, FLW, FSW]>;
