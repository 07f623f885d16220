// What the instructions on bytes and halves compute.

class InLanes<string name, int width, dag result, list<string> whole = []>
    : Semantics<!cast<Instruction>(name), result> {
  let LaneWidth = width;
  let Whole = whole;
}

// An immediate is copied to every lane, so it is read as the lane's type.
def lane_unsigned : Function<(ins $n, $lane), (zero_extend $n, (width $lane))>;

foreach size = ["B", "H"] in {
  defvar width = !if(!eq(size, "B"), 8, 16);
  defvar count = (bit_and $b, !sub(width, 1));
  defvar fixedCount = (bit_and $imm, !sub(width, 1));
  def : InLanes<"ADD"#size, width, (plus $a, $b)>;
  def : InLanes<"ADDI"#size, width, (plus $a, $imm)>;
  def : InLanes<"SUB"#size, width, (minus $a, $b)>;
  def : InLanes<"SHL"#size, width, (shift_left $a, count), ["b"]>;
  def : InLanes<"SHR"#size, width, (shift_right (unsigned $a), count), ["b"]>;
  def : InLanes<"SRA"#size, width, (shift_right $a, count), ["b"]>;
  def : InLanes<"SHLI"#size, width, (shift_left $a, fixedCount)>;
  def : InLanes<"SHRI"#size, width, (shift_right (unsigned $a), fixedCount)>;
  def : InLanes<"SRAI"#size, width, (shift_right $a, fixedCount)>;
  def : InLanes<"SEQ"#size, width, (equal $a, $b)>;
  def : InLanes<"SEQI"#size, width, (equal $a, $imm)>;
  def : InLanes<"SNE"#size, width, (differs $a, $b)>;
  def : InLanes<"SLT"#size, width, (less $a, $b)>;
  def : InLanes<"SLTE"#size, width, (at_most $a, $b)>;
  def : InLanes<"SLTI"#size, width, (less $a, $imm)>;
  def : InLanes<"SLT"#size#"_U", width, (less (unsigned $a), (unsigned $b))>;
  def : InLanes<"SLTE"#size#"_U", width, (at_most (unsigned $a), (unsigned $b))>;
  def : InLanes<"SLTI"#size#"_U", width, (less (unsigned $a), (lane_unsigned $imm, $a))>;
  def : InLanes<"MNZ"#size, width, (if_else $a, $b, 0)>;
  def : InLanes<"MZ"#size, width, (if_else $a, 0, $b)>;
}

def : InLanes<"MINB_U", 8, (smaller (unsigned $a), (unsigned $b))>;
def : InLanes<"MAXB_U", 8, (larger (unsigned $a), (unsigned $b))>;
def : InLanes<"MINIB_U", 8, (smaller (unsigned $a), (lane_unsigned $imm, $a))>;
def : InLanes<"MAXIB_U", 8, (larger (unsigned $a), (lane_unsigned $imm, $a))>;
def : InLanes<"AVGB_U", 8, (average (unsigned $a), (unsigned $b))>;
def : InLanes<"ADIFFB_U", 8, (distance (unsigned $a), (unsigned $b))>;
def : InLanes<"ADDBS_U", 8, (saturate_unsigned (plus (unsigned $a), (unsigned $b)), $a)>;
def : InLanes<"SUBBS_U", 8, (saturate_unsigned (minus (unsigned $a), (unsigned $b)), $a)>;

def : InLanes<"MINH", 16, (smaller $a, $b)>;
def : InLanes<"MAXH", 16, (larger $a, $b)>;
def : InLanes<"MINIH", 16, (smaller $a, $imm)>;
def : InLanes<"MAXIH", 16, (larger $a, $imm)>;
def : InLanes<"AVGH", 16, (average $a, $b)>;
def : InLanes<"ADIFFH", 16, (distance $a, $b)>;
def : InLanes<"ADDHS", 16, (saturate_signed (plus $a, $b), $a)>;
def : InLanes<"SUBHS", 16, (saturate_signed (minus $a, $b), $a)>;

multiclass Distances<Instruction plain, Instruction adding, dag sum> {
  def : Computes<plain, sum>;
  def : Computes<adding, (plus $old, sum)>;
}
defm : Distances<SADB_U, SADAB_U, (unsigned_distances $a, $b, 8)>;
defm : Distances<SADH_U, SADAH_U, (unsigned_distances $a, $b, 16)>;
defm : Distances<SADH, SADAH, (signed_distances $a, $b, 16)>;

// A word from its bytes or halves, highest first.
def from_bytes : Function<(ins $a, $b, $c, $d), (bit_or (shift_left $a, 24), (shift_left $b, 16), (shift_left $c, 8), $d)>;
def from_halves : Function<(ins $high, $low), (bit_or (shift_left $high, 16), (zero_extend $low, 16))>;

def even_bytes : Function<(ins $bits), (bit_or (bit_and $bits, 0xff), (bit_and (shift_right $bits, 8), 0xff00))>;

defvar LowHalf = (value 0xffff);
defvar HighHalf = (value 0xffff0000);
def : Computes<INTLB, (from_bytes (byte_of $a, 1), (byte_of $b, 1), (byte_of $a, 0), (byte_of $b, 0)),
               [(even_bytes (shift_right Wanted, 8)), (even_bytes Wanted)]>;
def : Computes<INTHB, (from_bytes (byte_of $a, 3), (byte_of $b, 3), (byte_of $a, 2), (byte_of $b, 2)), [HighHalf, HighHalf]>;
def : Computes<PACKLB, (from_bytes (byte_of $a, 2), (byte_of $a, 0), (byte_of $b, 2), (byte_of $b, 0))>;
def : Computes<PACKHB, (from_bytes (byte_of $a, 3), (byte_of $a, 1), (byte_of $b, 3), (byte_of $b, 1))>;
def : Computes<INTLH, (from_halves $a, $b), [LowHalf, LowHalf]>;
def : Computes<INTHH, (from_halves (shift_right $a, 16), (shift_right $b, 16)), [HighHalf, HighHalf]>;
def : Computes<PACKHS, (from_halves (clamp $a, -32768, 32767), (clamp $b, -32768, 32767))>;
