// Selects arithmetic, logic, shifts and memory accesses.
//
// A constant that does not fit the immediate of what a pattern builds keeps it from matching. Where
// several patterns fit, the cheapest is written first: `xori`, `addli` and `mm` cannot go in a
// three-instruction bundle, and a constant in a register costs up to two more instructions.

// The constant with its unread bits all set or all clear, whichever is smaller.
def narrowed : Function<(ins $c, $read), (sign_extend $c, (bit_length $read, 32))>;
// The first and last bit of a run of ones.
def run_start : Function<(ins $c), (trailing_zeros $c)>;
def run_end : Function<(ins $c), (log2 (zero_extend $c, 32))>;
def is_mask : Function<(ins $c), (is_run (zero_extend $c, 32))>;

// What `auli` must add, after `addli` has added the low half with its sign.
def high_half : Function<(ins $c), (sign_extend (shift_right (plus $c, 0x8000), 16), 16)>;

def table_indices : GICombineGroup;

let InOrder = 1 in {

//===--- Instructions that change no bit which is read --------------------===//

let Priority = 9 in {
  def drop_freeze : Pat<(G_FREEZE word:$a), (value $a)>;
  def drop_bitcast : Pat<(word (G_BITCAST word:$a)), (value $a)>;
  def drop_assert_zext : Pat<(G_ASSERT_ZEXT $a, $n), (value $a)>;
  def drop_assert_sext : Pat<(G_ASSERT_SEXT $a, $n), (value $a)>;
  def drop_unread_mask : Pat<(G_AND $a, imm:$c), (value $a), (when (known_clear $a, (bit_and Wanted, (bit_not $c))))>;
  def drop_unread_sign : Pat<(G_SEXT_INREG $a, $n), (value $a),
                             (when (any_of (not (shift_right Wanted, $n)), (fits_signed $a, $n)))>;
  def drop_shift_of_sign : Pat<(G_ASHR $a, imm:$n), (value $a), (when (equal Wanted, 0x80000000))>;
}

//===--- Addition ---------------------------------------------------------===//

def : Pat<(G_ADD $a, imm:$c), (ADDI $a, $c)>;
def : Pat<(G_ADD $a, imm:$c), (ADDLI $a, $c)>;
def : Pat<(G_ADD $a, imm:$c), (AULI $a, (shift_right $c, 16)), (when (not (zero_extend $c, 16)))>;
// Making a large constant takes two instructions, which is no saving unless it is used again.
def add_in_halves : Pat<(G_ADD $a, imm:$c), (AULI (ADDLI $a, (sign_extend $c, 16)), (high_half $c)),
                        (when (has_one_use $c), (not (in_small_loop $dst)))>;
def : Pat<(G_ADD $a, $b), (ADD $a, $b)>;
def : Pat<(G_SUB $a, imm:$c), (ADDI $a, (negate $c))>;
// As in a shift by `32 - n`, or by `31 - n`.
def sub_from_unread : Pat<(G_SUB imm:$c, $b), (SUB 0, $b), (when (differs $c, 0), (not (bit_and $c, Lower)))>;
def sub_from_ones : Pat<(G_SUB imm:$c, $b), (NOR $b, 0), (when (is_subset Lower, $c))>;
def : Pat<(G_SUB $a, $b), (SUB $a, $b)>;
def : Pat<(G_SADDSAT $a, $b), (ADDS $a, $b)>;
def : Pat<(G_SSUBSAT $a, $b), (SUBS $a, $b)>;

foreach n = 1...3 in {
  defvar scaled = !cast<Instruction>("S"#n#"A");
  def : Pat<(G_ADD (G_SHL $a, n), $b), (scaled $a, $b)>;
  def : Pat<(G_OR (G_SHL:$up $a, n), $b), (scaled $a, $b), (when (are_disjoint $up, $b))>;
}

//===--- Logic ------------------------------------------------------------===//

def : Pat<(G_AND $a, imm:$c), (ANDI $a, $c)>;
def : Pat<(G_AND $a, imm:$c), (ANDI $a, (narrowed $c, (bit_and Wanted, (possible_ones $a))))>;
def : Pat<(G_AND $a, imm:$c), (MM $a, 0, (run_start $c), (run_end $c)), (when (is_mask $c))>;
def : Pat<(G_AND $a, imm:$c), (MM 0, $a, (run_start (bit_not $c)), (run_end (bit_not $c))), (when (is_mask (bit_not $c)))>;
def : Pat<(G_AND $a, $b), (AND $a, $b)>;
def : Pat<(G_OR $a, imm:$c), (ORI $a, (narrowed $c, Wanted))>;
def : Pat<(G_OR $a, imm:$c), (ADDLI $a, $c), (when (known_clear $a, $c))>;
def : Pat<(G_OR $a, imm:$c), (AULI $a, (shift_right $c, 16)), (when (not (zero_extend $c, 16)), (known_clear $a, $c))>;
def : Pat<(G_OR $a, $b), (OR $a, $b)>;
def : Pat<(G_XOR $a, imm:$c), (NOR $a, 0), (when (is_subset Wanted, $c))>;
def : Pat<(G_XOR (once (G_SHL 1, $n)), -1), (RL -2, $n)>;
def : Pat<(G_XOR $a, 1), (SEQI $a, 0), (when (is_boolean $a))>;
def : Pat<(G_XOR $a, 0x80000000), (AULI $a, -32768)>;
def : Pat<(G_XOR $a, imm:$c), (XORI $a, (narrowed $c, Wanted))>;
def : Pat<(G_XOR $a, $b), (XOR $a, $b)>;
def : Pat<(G_XOR (G_OR $a, $b), -1), (NOR $a, $b)>;
def : Pat<(G_AND (G_XOR $a, -1), (G_XOR $b, -1)), (NOR $a, $b)>;

// A field from one word, and the rest from another.
def : Pat<(G_OR (G_AND $a, imm:$c), (G_AND $b, (bit_not $c))), (MM $a, $b, (run_start $c), (run_end $c)),
          (when (is_mask $c))>;
def : Pat<(G_OR (G_AND $a, imm:$c), $b), (MM $a, $b, (run_start $c), (run_end $c)),
          (when (is_mask $c), (known_clear $b, $c))>;
def : Pat<(G_OR (G_AND $a, imm:$c), $b), (MM $b, $a, (run_start (bit_not $c)), (run_end (bit_not $c))),
          (when (is_mask (bit_not $c)), (known_clear $b, $c))>;

// One word of a shift of two. A scaled addition does as well for the smallest counts.
def funnel_by_merge : Pat<(G_OR (once (G_SHL $a, imm:$n)), (once (G_LSHR $b, (minus 32, $n)))),
                          (RLI (MM $a, $b, 0, (minus 31, $n)), $n), (when (in_range $n, 4, 31), (differs $n, 16))>;

//===--- Shifts and bit counts --------------------------------------------===//

// The hardware reads five bits of a count, so a mask on it is dropped as unread.
multiclass Shift<Instruction generic, Instruction byRegister, Instruction byNumber> {
  def : Pat<(generic $a, imm:$n), (byNumber $a, (bit_and $n, 31))>;
  def : Pat<(generic $a, $n), (byRegister $a, $n)>;
}
defm : Shift<G_SHL, SHL, SHLI>;
defm : Shift<G_LSHR, SHR, SHRI>;
defm : Shift<G_ASHR, SRA, SRAI>;
defm : Shift<G_ROTL, RL, RLI>;

def sign_alone : Pat<(G_SEXT_INREG $a, $n), (SHLI $a, (minus 32, $n)), (when (equal Wanted, 0x80000000))>;
def : Pat<(G_ASHR (once (G_SEXT_INREG $a, $n)), imm:$m), (SRAI (SHLI $a, (minus 32, $n)), (plus (minus 32, $n), $m)),
          (when (at_most 0, $m))>;
def : Pat<(G_SHL (once (G_SEXT_INREG $a, $n)), imm:$m), (SRAI (SHLI $a, (minus 32, $n)), (minus (minus 32, $n), $m)),
          (when (less 3, $m), (shift_right Wanted, (plus $n, $m)))>;
def : Pat<(G_SEXT_INREG $a, $n), (SRAI (SHLI $a, (minus 32, $n)), (minus 32, $n))>;
def : Pat<(G_CTLZ $a), (CLZ $a)>;
def : Pat<(G_CTTZ $a), (CTZ $a)>;
def : Pat<(G_CTPOP $a), (PCNT $a)>;
def : Pat<(G_BSWAP $a), (BYTEX $a)>;
def : Pat<(G_BITREVERSE $a), (BITX $a)>;

//===--- Tables of 256 bytes or words -------------------------------------===//

// Where a table is aligned to its size, one merge both masks the index and adds it.
let Groups = [table_indices] in
  def index_by_merge : Pat<(G_ADD (once (G_AND $x, 255)), $table), (MM $x, $table, 0, 7),
                           (when (known_clear $table, 255))>;

// `tblidxb` overwrites its table's address, which must be copied first and so be in a register.
class TableIndex<int byte, dag offset, dag conditions = (when)>
    : Pat<(G_ADD offset, $table), !dag(!cast<Instruction>("TBLIDXB"#byte), [(value $table), (value $x)], ?),
          !con((when (known_clear $table, 0x3fc), (in_loop $dst)), conditions)>;
let Priority = 1, Groups = [table_indices] in {
  def : TableIndex<0, (G_SHL (once (G_AND $x, 255)), 2)>;
  foreach byte = 1...2 in
    def : TableIndex<byte, (G_SHL (once (G_AND (G_LSHR $x, !mul(byte, 8)), 255)), 2)>;
  def : TableIndex<3, (G_SHL (once (G_LSHR $x, 24)), 2)>;
}

//===--- Memory -----------------------------------------------------------===//

def : Pat<(word (G_LOAD $p)), (LW $p), (when (equal (access_size $dst), 4))>;
def : Pat<(G_ZEXTLOAD $p), (LB_U $p), (when (equal (access_size $dst), 1))>;
def : Pat<(G_ZEXTLOAD $p), (LH_U $p), (when (equal (access_size $dst), 2))>;
def : Pat<(G_SEXTLOAD $p), (LB $p), (when (equal (access_size $dst), 1))>;
def : Pat<(G_SEXTLOAD $p), (LH $p), (when (equal (access_size $dst), 2))>;
def : Pat<(G_STORE word:$v, $p), (SW $p, $v), (when (equal (access_size $dst), 4))>;
def : Pat<(G_STORE $v, $p), (SH $p, $v), (when (equal (access_size $dst), 2))>;
def : Pat<(G_STORE $v, $p), (SB $p, $v), (when (equal (access_size $dst), 1))>;
def : Pat<(G_PREFETCH $p), (PREFETCH $p)>;

}
