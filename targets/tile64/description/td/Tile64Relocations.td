// The relocations of the processor supplement to ELF, for the assembler and the linker.

include "Tile64.td"
include "SearchableTable.td"

// The bits that receive a value: some bytes of data, or an operand as some instruction has it.
class Place<string expression> {
  string Expression = expression;
}
class DataPlace<int bytes> : Place<"Place::Data("#bytes#")">;
class OperandPlace<Instruction instruction, Slot slot, int operand>
    : Place<"Place::operand(Opcode::"#instruction#", Slot::"#slot#", "#operand#")">;

// `formula` and `part` name members of the object crate's `Formula` and `Part`.
class Relocation<int number, Place place, string formula = "Address", string part = "Whole"> {
  bits<32> Number = number;
  string Name = NAME;
  string Kind = "|| RelocationKind { place: "#place.Expression#", formula: Formula::"#formula#
                ", part: Part::"#part#" }";
}

def Relocations : GenericTable {
  let FilterClass = "Relocation";
  let CppTypeName = "Row";
  let Fields = ["Number", "Name", "Kind"];
  string RustTypeOf_Kind = "fn() -> RelocationKind";
  let PrimaryKey = ["Number"];
  let PrimaryKeyName = "row_numbered";
}

foreach index = 0...2 in {
  defvar bytes = !shl(1, !sub(2, index));
  def R_TILEPRO_#!mul(8, bytes) : Relocation<!add(1, index), DataPlace<bytes>>;
  def R_TILEPRO_#!mul(8, bytes)#_PCREL : Relocation<!add(4, index), DataPlace<bytes>, "Relative">;
}
def R_TILEPRO_LO16 : Relocation<7, DataPlace<2>, part = "Low">;
def R_TILEPRO_HI16 : Relocation<8, DataPlace<2>, part = "High">;
def R_TILEPRO_HA16 : Relocation<9, DataPlace<2>, part = "HighAdjusted">;

def R_TILEPRO_BROFF_X1        : Relocation<14, OperandPlace<BZ, X1, 1>, "Relative">;
def R_TILEPRO_JOFFLONG_X1     : Relocation<15, OperandPlace<J, X1, 0>, "Relative">;
def R_TILEPRO_JOFFLONG_X1_PLT : Relocation<16, OperandPlace<J, X1, 0>, "Plt">;
def R_TILEPRO_MT_IMM15_X1     : Relocation<21, OperandPlace<MTSPR, X1, 0>>;
def R_TILEPRO_MF_IMM15_X1     : Relocation<22, OperandPlace<MFSPR, X1, 1>>;
def R_TILEPRO_DEST_IMM8_X1    : Relocation<55, OperandPlace<SWADD, X1, 2>>;
def R_TILEPRO_TLS_GD_CALL     : Relocation<60, OperandPlace<JAL, X1, 0>, "TlsGdCall">;
def R_TILEPRO_TLS_IE_LOAD     : Relocation<65, OperandPlace<LW_TLS, X1, 2>, "TlsIeLoad">;

foreach index = 0...3 in {
  defvar by_unit = [X0, Y0, X1, Y1][index];
  def R_TILEPRO_IMM8_#by_unit : Relocation<!add(17, index), OperandPlace<ADDI, by_unit, 2>>;

  defvar slot = [X0, X1, Y0, Y1][index];
  def R_TILEPRO_SHAMT_#slot : Relocation<!add(51, index), OperandPlace<SHLI, slot, 2>>;
  def R_TILEPRO_IMM8_#slot#_TLS_GD_ADD : Relocation<!add(61, index), OperandPlace<ADDI, slot, 2>, "TlsGdAdd">;
}

// The whole value and its three halves, numbered with X0 and X1 in turn.
multiclass Immediate16<int first, Slot slot, string formula, string suffix = ""> {
  defvar endings = ["", "_LO", "_HI", "_HA"];
  defvar parts = ["Whole", "Low", "High", "HighAdjusted"];
  foreach index = 0...3 in
    def NAME#endings[index]#suffix
      : Relocation<!add(first, !mul(2, index)), OperandPlace<ADDLI, slot, 2>, formula, parts[index]>;
}

foreach index = 0...1 in {
  defvar slot = [X0, X1][index];
  def R_TILEPRO_MMSTART_#slot : Relocation<!add(47, !mul(2, index)), OperandPlace<MM, slot, 3>>;
  def R_TILEPRO_MMEND_#slot   : Relocation<!add(48, !mul(2, index)), OperandPlace<MM, slot, 4>>;

  defm R_TILEPRO_IMM16_#slot         : Immediate16<!add(23, index), slot, "Address">;
  defm R_TILEPRO_IMM16_#slot         : Immediate16<!add(31, index), slot, "Relative", "_PCREL">;
  defm R_TILEPRO_IMM16_#slot#_GOT    : Immediate16<!add(39, index), slot, "Got">;
  defm R_TILEPRO_IMM16_#slot#_TLS_GD : Immediate16<!add(66, index), slot, "TlsGd">;
  defm R_TILEPRO_IMM16_#slot#_TLS_IE : Immediate16<!add(74, index), slot, "TlsIe">;
  defm R_TILEPRO_IMM16_#slot#_TLS_LE : Immediate16<!add(85, index), slot, "TlsLe">;
}
