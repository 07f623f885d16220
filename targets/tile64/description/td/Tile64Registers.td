// The 64 registers: 56 that hold values, seven network ports, and zero.

foreach number = 0...52 in
  def R#number : Register<"r"#number, number>;

class SpecialRegister<int number> : Register<!tolower(NAME), number> {
  let AltNames = ["r"#number];
}

def TP : SpecialRegister<53>;
def SP : SpecialRegister<54>;
def LR : SpecialRegister<55>;

// A read takes a word from a network, and waits for one. A write sends a word.
class Port<int number, bit canSend = 0> : SpecialRegister<number> {
  let isVolatile = 1;
  let isWritable = canSend;
}

def SN   : Port<56, canSend = 1>;
def IDN0 : Port<57, canSend = 1>;
def IDN1 : Port<58>;
def UDN0 : Port<59, canSend = 1>;
def UDN1 : Port<60>;
def UDN2 : Port<61>;
def UDN3 : Port<62>;

// Reads as zero and forgets what is written. A load into it is a prefetch.
def ZERO : SpecialRegister<63>;

defvar GeneralRegisters = !foreach(number, !range(53), !cast<Register>("R"#number)) # [TP, SP, LR, ZERO];
defvar NetworkPorts = [SN, IDN0, IDN1, UDN0, UDN1, UDN2, UDN3];

// Any register operand can name a port as well.
def GPR : RegisterClass<!listconcat(GeneralRegisters, NetworkPorts)>;

def GeneralBank : RegisterBank<"gpr", GeneralRegisters>;
def NetworkBank : RegisterBank<"net", NetworkPorts>;

def : CopyCost<GeneralBank, NetworkBank, 1>;
def : CopyCost<NetworkBank, GeneralBank, 1>;
