// The two register files, and their use in the lp64d calling convention.

defvar IntegerNames = ["zero", "ra", "sp", "gp", "tp", "t0", "t1", "t2", "s0", "s1", "a0", "a1", "a2", "a3", "a4", "a5",
                       "a6", "a7", "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "t3", "t4", "t5", "t6"];
defvar FloatNames = ["ft0", "ft1", "ft2", "ft3", "ft4", "ft5", "ft6", "ft7", "fs0", "fs1", "fa0", "fa1", "fa2", "fa3",
                     "fa4", "fa5", "fa6", "fa7", "fs2", "fs3", "fs4", "fs5", "fs6", "fs7", "fs8", "fs9", "fs10", "fs11",
                     "ft8", "ft9", "ft10", "ft11"];

foreach number = 0...31 in {
  def !toupper(IntegerNames[number]) : Register<IntegerNames[number], number> {
    let AltNames = ["x"#number] # !if(!eq(number, 8), ["fp"], []<string>);
  }
  def !toupper(FloatNames[number]) : Register<FloatNames[number], !add(32, number)> {
    let AltNames = ["f"#number];
  }
}

class Series<string prefix, int count> {
  list<Register> List = !foreach(number, !range(count), !cast<Register>(prefix#number));
}

defvar IntegerRegisters = !foreach(name, IntegerNames, !cast<Register>(!toupper(name)));
defvar FloatRegisters = !foreach(name, FloatNames, !cast<Register>(!toupper(name)));

def GPR : RegisterClass<IntegerRegisters>;
def FPR : RegisterClass<FloatRegisters>;

def Lp64d : CallingConvention {
  let Name = "lp64d";
  let Arguments = Series<"A", 8>.List;
  let Results = [A0, A1];
  let FloatArguments = Series<"FA", 8>.List;
  let FloatResults = [FA0, FA1];
  let SplitsArguments = 1;
  let CalleeSaved = Series<"S", 12>.List # Series<"FS", 12>.List;
  let Allocatable = Arguments # FloatArguments # CalleeSaved # Series<"T", 6>.List # Series<"FT", 11>.List # [RA];
  // Most two-byte instructions can name only these.
  let Compact = [S0, S1, FS0, FS1] # Series<"A", 6>.List # Series<"FA", 6>.List;
  let StackPointer = SP;
  let FramePointer = S0;
  let ReturnAddress = RA;
  let ThreadPointer = TP;
  let StaticChain = T2;
  let Zero = ZERO;
  let Scratch = T6;
  let LinkArea = 0;
  let StackAlign = 16;
  let ExceptionRegisters = [A0, A1];
}
