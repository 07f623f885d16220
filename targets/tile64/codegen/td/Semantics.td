// What the instructions on whole words compute, and which bits of their inputs that takes.
//
// With what it includes, this is all that a file given to `--load-rules` can refer to.

include "Tile64.td"
include "Rules.td"

def : BankContents<GeneralBank, [word]>;

defvar Wanted = (demanded $dst);
// A carry moves only upwards, so a sum needs no bit above the highest that is wanted.
def up_to_highest : Function<(ins $bits), (low_bits (bit_length $bits, 32))>;
defvar Lower = (up_to_highest Wanted);
defvar All = (value -1);

class Computes<Instruction opcode, dag result, list<dag> demands = []> : Semantics<opcode, result> {
  let Demands = demands;
}

def : Computes<ADD, (plus $a, $b), [Lower, Lower]>;
def : Computes<SUB, (minus $a, $b), [Lower, Lower]>;
def : Computes<ADDI, (plus $a, $imm), [Lower]>;
def : Computes<ADDLI, (plus $a, $imm), [Lower]>;
def : Computes<AULI, (plus $a, (shift_left $imm, 16)), [Lower]>;
foreach n = 1...3 in
  def : Computes<!cast<Instruction>("S"#n#"A"), (plus (shift_left $a, n), $b), [(shift_right Lower, n), Lower]>;
def : Computes<ADDS, (saturate_signed (plus $a, $b), $a)>;
def : Computes<SUBS, (saturate_signed (minus $a, $b), $a)>;

// The second input keeps every wanted bit, so its known zeros still mask the first.
def : Computes<AND, (bit_and $a, $b), [(bit_and Wanted, (possible_ones $b)), Wanted]>;
def : Computes<OR, (bit_or $a, $b), [Wanted, Wanted]>;
def : Computes<XOR, (bit_xor $a, $b), [Wanted, Wanted]>;
def : Computes<NOR, (bit_not (bit_or $a, $b)), [Wanted, Wanted]>;
def : Computes<ANDI, (bit_and $a, $imm), [(bit_and Wanted, $imm)]>;
def : Computes<ORI, (bit_or $a, $imm), [(bit_and Wanted, (bit_not $imm))]>;
def : Computes<XORI, (bit_xor $a, $imm), [Wanted]>;

defvar Count = (bit_and $b, 31);
def : Computes<SHL, (shift_left $a, Count), [Lower, (value 31)]>;
def : Computes<SHR, (shift_right (unsigned $a), Count), [All, (value 31)]>;
def : Computes<SRA, (shift_right $a, Count), [All, (value 31)]>;
def : Computes<RL, (funnel $a, $a, Count), [All, (value 31)]>;
def : Computes<SHLI, (shift_left $a, $imm), [(shift_right Wanted, $imm)]>;
def : Computes<SHRI, (shift_right (unsigned $a), $imm), [(shift_left Wanted, $imm)]>;
def : Computes<SRAI, (shift_right $a, $imm),
               [(bit_or (shift_left Wanted, $imm), (if_else (shift_right Wanted, (minus 32, $imm)), 0x80000000, 0))]>;
def : Computes<RLI, (funnel $a, $a, $imm)>;

def : Computes<SEQ, (equal $a, $b)>;
def : Computes<SNE, (differs $a, $b)>;
def : Computes<SLT, (less $a, $b)>;
def : Computes<SLTE, (at_most $a, $b)>;
def : Computes<SLT_U, (less (unsigned $a), (unsigned $b))>;
def : Computes<SLTE_U, (at_most (unsigned $a), (unsigned $b))>;
def : Computes<SEQI, (equal $a, $imm)>;
def : Computes<SLTI, (less $a, $imm), [(if_else $imm, -1, 0x80000000)]>;
def : Computes<SLTI_U, (less (unsigned $a), (zero_extend $imm, 32))>;

def : Computes<MNZ, (if_else $a, $b, 0), [All, Wanted]>;
def : Computes<MZ, (if_else $a, 0, $b), [All, Wanted]>;
def : Computes<MVNZ, (if_else $a, $b, $old), [Wanted, All, Wanted]>;
def : Computes<MVZ, (if_else $a, $old, $b), [Wanted, All, Wanted]>;

// Bits `$start` to `$end`, which wrap past bit 31.
def bit_range : Function<(ins $start, $end),
  (bit_xor (low_bits $start), (low_bits (plus $end, 1)), (negate (less $end, $start)))>;
def merge : Function<(ins $a, $b, $mask), (bit_or (bit_and $a, $mask), (bit_and $b, (bit_not $mask)))>;
defvar Range = (bit_range $start, $end);
def : Computes<MM, (merge $a, $b, Range), [(bit_and Wanted, Range), (bit_and Wanted, (bit_not Range))]>;
foreach n = 0...3 in
  def : Computes<!cast<Instruction>("TBLIDXB"#n), (merge (shift_left (byte_of $a, n), 2), $old, 0x3fc),
                 [Wanted, (shift_left 255, !mul(n, 8))]>;

def : Computes<CLZ, (minus 32, (bit_length $a, 32))>;
def : Computes<CTZ, (smaller (trailing_zeros $a), 32)>;
def : Computes<PCNT, (count_ones $a, 32)>;
def : Computes<BITX, (reverse_bits $a, 32)>;
def : Computes<BYTEX, (reverse_bytes $a)>;

// The half of an operand that a letter of a multiply's name chooses, and how the suffix reads it.
class Half<dag operand, string place, string sign> {
  int Shift = !if(!eq(place, "H"), 16, 0);
  dag Value = !dag(!if(!eq(sign, "S"), sign_extend, zero_extend), [(shift_right operand, Shift), (value 16)], ?);
  dag Bits = (value !shl(0xffff, Shift));
}
multiclass Multiplies<string halves, string signs> {
  defvar a = Half<(value $a), !substr(halves, 0, 1), !substr(signs, 0, 1)>;
  defvar b = Half<(value $b), !substr(halves, 1, 1), !substr(signs, 1, 1)>;
  defvar product = (times a.Value, b.Value);
  def : Computes<!cast<Instruction>("MUL"#halves#"_"#signs), product, [a.Bits, b.Bits]>;
  def : Computes<!cast<Instruction>("MUL"#halves#"A_"#signs), (plus $old, product), [Lower, a.Bits, b.Bits]>;
  if !eq(signs, "UU") then
    def : Computes<!cast<Instruction>("MUL"#halves#"SA_UU"), (plus $old, (shift_left product, 16)),
                   [Lower, a.Bits, b.Bits]>;
}
foreach halves = ["HH", "HL", "LL"] in
  foreach signs = ["SS", "SU", "UU"] in
    defm : Multiplies<halves, signs>;
defm : Multiplies<"HL", "US">;

def : Computes<BZ, (equal $a, 0)>;
def : Computes<BNZ, (differs $a, 0)>;
def : Computes<BGZ, (less 0, $a)>;
def : Computes<BLEZ, (at_most $a, 0)>;
def : Computes<BLZ, (less $a, 0), [(value 0x80000000)]>;
def : Computes<BGEZ, (at_most 0, $a), [(value 0x80000000)]>;
def : Computes<BBS, (bit_and $a, 1), [(value 1)]>;
def : Computes<BBNS, (not (bit_and $a, 1)), [(value 1)]>;

class Accesses<Instruction opcode, dag result, list<dag> demands = []> : Computes<opcode, result, demands> {
  let Address = "a";
  let Requires = (equal (access_size $dst), opcode.AccessSize);
}
def : Accesses<LB, (sign_extend (arbitrary), 8)>;
def : Accesses<LH, (sign_extend (arbitrary), 16)>;
def : Accesses<LB_U, (zero_extend (arbitrary), 8)>;
def : Accesses<LH_U, (zero_extend (arbitrary), 16)>;
def : Accesses<LW, (arbitrary)>;
def : Accesses<SB, (zero_extend $b, 8), [All, (value 0xff)]>;
def : Accesses<SH, (zero_extend $b, 16), [All, (value 0xffff)]>;
def : Accesses<SW, (unsigned $b)>;
let Address = "a" in
  def : Semantics<PREFETCH, (value 0)>;

include "SemanticsPacked.td"
