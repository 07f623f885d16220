// Selects integer arithmetic, shifts and memory accesses.
//
// A constant that does not fit the immediate of what a pattern builds keeps it from matching. Where
// several patterns fit, the cheapest is written first.

// The constant with its unread bits all set or all clear, whichever is smaller.
def narrowed : Function<(ins $c, $read), (sign_extend $c, (bit_length $read, 64))>;
// A mask of low bits that `andi` cannot hold, and the number of bits above it.
def is_long_mask : Function<(ins $c), (all_of (less 2047, $c), (is_power_of_two (plus $c, 1)))>;
def above : Function<(ins $c), (minus 64, (bit_length $c, 64))>;

defvar WantsLow = (not (shift_right Wanted, 32));
// Outside a loop, a constant in a register costs an instruction or two each time.
defvar Seldom = (not (in_small_loop $dst));

let InOrder = 1 in {

//===--- Instructions that change no bit which is read --------------------===//

let Priority = 9 in {
  def drop_freeze : Pat<(G_FREEZE s64:$a), (value $a)>;
  def drop_float_freeze : Pat<(G_FREEZE s32:$a), (value $a)>;
  def drop_assert_zext : Pat<(G_ASSERT_ZEXT $a, $n), (value $a)>;
  def drop_assert_sext : Pat<(G_ASSERT_SEXT $a, $n), (value $a)>;
  def drop_unread_mask : Pat<(G_AND $a, imm:$c), (value $a), (when (known_clear $a, (bit_and Wanted, (bit_not $c))))>;
  def drop_unread_sign : Pat<(G_SEXT_INREG $a, $n), (value $a),
                             (when (any_of (not (shift_right Wanted, $n)), (fits_signed $a, $n)))>;
}

//===--- Arithmetic -------------------------------------------------------===//

def : Pat<(G_ADD $a, imm:$c), (ADDI $a, $c)>;
def : Pat<(G_ADD $a, imm:$c), (ADDI $a, (narrowed $c, Lower))>;
def : Pat<(G_ADD $a, $b), (ADD $a, $b)>;
def : Pat<(G_SUB $a, imm:$c), (ADDI $a, (negate $c))>;
// As in a shift by `64 - n`, or by `63 - n`.
def sub_from_unread : Pat<(G_SUB imm:$c, $b), (SUB 0, $b), (when (differs $c, 0), (not (bit_and $c, Lower)))>;
def sub_from_ones : Pat<(G_SUB imm:$c, $b), (XORI $b, -1), (when (is_subset Lower, $c))>;
def sub_from_mask : Pat<(G_SUB imm:$c, $b), (XORI $b, $c), (when (less 0, $c), (is_subset (possible_ones $b), $c))>;
def : Pat<(G_SUB $a, $b), (SUB $a, $b)>;
foreach n = 1...3 in
  def : Pat<(G_MUL $a, !add(!shl(1, n), 1)), (ADD (SLLI $a, n), $a), (when Seldom)>;
def : Pat<(G_MUL $a, $b), (MUL $a, $b)>;
def : Pat<(G_SMULH $a, $b), (MULH $a, $b)>;
def : Pat<(G_UMULH $a, $b), (MULHU $a, $b)>;
def : Pat<(G_ABS $a), (SUB (XOR $a, (SRAI:$sign $a, 63)), $sign)>;

// A `W` form is quicker, and lets the extensions of its inputs go.
multiclass Division<Instruction generic, Instruction whole, Instruction half, dag fits> {
  let BeyondSolver = 1 in {
    def : Pat<(G_SEXT_INREG (once (generic $a, $b)), 32), (half $a, $b), fits>;
    def : Pat<(generic $a, $b), (half $a, $b), !con((when WantsLow), fits)>;
  }
  def : Pat<(generic $a, $b), (whole $a, $b)>;
}
defvar BothSigned = (when (fits_signed $a, 32), (fits_signed $b, 32));
defvar BothUnsigned = (when (fits_unsigned $a, 32), (fits_unsigned $b, 32));
defm : Division<G_SDIV, DIV, DIVW, BothSigned>;
defm : Division<G_SREM, REM, REMW, BothSigned>;
defm : Division<G_UDIV, DIVU, DIVUW, BothUnsigned>;
defm : Division<G_UREM, REMU, REMUW, BothUnsigned>;

//===--- Logic ------------------------------------------------------------===//

def : Pat<(G_AND $a, imm:$c), (ANDI $a, $c)>;
def : Pat<(G_AND $a, imm:$c), (ANDI $a, (narrowed $c, (bit_and Wanted, (possible_ones $a))))>;
def mask_by_shifts : Pat<(G_AND $a, imm:$c), (SRLI (SLLI $a, (above $c)), (above $c)), (when (is_long_mask $c), Seldom)>;
def : Pat<(G_AND $a, $b), (AND $a, $b)>;
def : Pat<(G_OR $a, imm:$c), (ORI $a, (narrowed $c, Wanted))>;
def : Pat<(G_OR $a, $b), (OR $a, $b)>;
def : Pat<(G_XOR $a, imm:$c), (XORI $a, (narrowed $c, Wanted))>;
def : Pat<(G_XOR $a, $b), (XOR $a, $b)>;

//===--- Shifts -----------------------------------------------------------===//

// The hardware reads six bits of a count, so a mask on it is dropped as unread.
multiclass Shift<Instruction generic, Instruction byRegister, Instruction byNumber> {
  def : Pat<(generic $a, imm:$n), (byNumber $a, (bit_and $n, 63))>;
  def : Pat<(generic $a, $n), (byRegister $a, $n)>;
}
defvar ShortCount = (fits_unsigned $n, 5);
def : Pat<(G_SHL $a, $n), (SLLW $a, $n), (when WantsLow, ShortCount, (differs (possible_ones $n), (known_ones $n)))>;
defm : Shift<G_SHL, SLL, SLLI>;
defm : Shift<G_LSHR, SRL, SRLI>;
defm : Shift<G_ASHR, SRA, SRAI>;
def : Pat<(G_ROTL $a, imm:$n), (OR (SLLI $a, (bit_and $n, 63)), (SRLI $a, (bit_and (negate $n), 63)))>;
def : Pat<(G_ROTL $a, $n), (OR (SLL $a, $n), (SRL $a, (SUB 0, $n)))>;

// Shifts of 32 bits.
defvar Zeros = (G_AND $a, 0xffffffff);
def : Pat<(G_LSHR Zeros, imm:$n), (SRLIW $a, $n), (when (in_range $n, 1, 31))>;
def : Pat<(G_LSHR Zeros, $n), (SRLW $a, $n), (when WantsLow, ShortCount)>;
def : Pat<(G_ASHR (G_SEXT_INREG $a, 32), imm:$n), (SRAIW $a, $n)>;
def : Pat<(G_ASHR (G_SEXT_INREG $a, 32), $n), (SRAW $a, $n), (when ShortCount)>;
def : Pat<(G_AND (G_LSHR $a, imm:$n), imm:$c), (SRLIW $a, $n),
          (when (in_range $n, 1, 31), (equal $c, (shift_right 0xffffffff, $n)))>;
// With a known extension, the mask that keeps the count below 32 can go.
def : Pat<(G_LSHR $a, (G_AND $n, 31)), (SRLW $a, $n), (when WantsLow, (fits_unsigned $a, 32))>;
def : Pat<(G_ASHR $a, (G_AND $n, 31)), (SRAW $a, $n), (when (fits_signed $a, 32))>;

// A field takes one shift to the top, and one to where it is wanted.
def : Pat<(G_LSHR (once (G_AND $a, imm:$c)), imm:$n), (SRLI (SLLI $a, (above $c)), (plus (above $c), $n)),
          (when (is_long_mask $c), (at_most 0, $n), (shift_right (shift_left Wanted, $n), (bit_length $c, 64)))>;
def : Pat<(G_SHL (once (G_AND $a, imm:$c)), imm:$n), (SRLI (SLLI $a, (above $c)), (minus (above $c), $n)),
          (when (is_long_mask $c), (at_most 0, $n), (shift_right Wanted, (plus $n, (bit_length $c, 64))))>;
def : Pat<(G_AND (once (G_LSHR $a, imm:$n)), imm:$c), (SRLI (SLLI $a, (minus (above $c), $n)), (above $c)),
          (when (is_long_mask $c), (at_most 0, $n))>;
def : Pat<(G_ASHR (once (G_SEXT_INREG $a, $n)), imm:$m), (SRAI (SLLI $a, (minus 64, $n)), (plus (minus 64, $n), $m)),
          (when (at_most 0, $m), (less $n, 32))>;
def : Pat<(G_SHL (once (G_SEXT_INREG $a, $n)), imm:$m), (SRAI (SLLI $a, (minus 64, $n)), (minus (minus 64, $n), $m)),
          (when (at_most 0, $m), (less $n, 32), (shift_right Wanted, (plus $n, $m)))>;

//===--- Extending the sign -----------------------------------------------===//

class OfLowHalf<dag operation, dag form, dag conditions = (when)> : Pat<(G_SEXT_INREG operation, 32), form, conditions>;
def : OfLowHalf<(G_ADD $a, imm:$c), (ADDIW $a, (sign_extend $c, 32))>;
def : OfLowHalf<(G_ADD $a, $b), (ADDW $a, $b)>;
def : OfLowHalf<(G_SUB $a, $b), (SUBW $a, $b)>;
def : OfLowHalf<(once (G_MUL $a, $b)), (MULW $a, $b)>;
def : OfLowHalf<(G_SHL $a, imm:$n), (SLLIW $a, $n)>;
def : OfLowHalf<(G_SHL $a, $n), (SLLW $a, $n), (when ShortCount)>;
def : OfLowHalf<(G_LSHR $a, $n), (SRLW $a, $n), (when ShortCount, (fits_unsigned $a, 32))>;
// LLVM's optimizer writes some sums of 32 bits in the high half.
def : Pat<(G_ASHR (G_ADD (G_SHL $a, 32), imm:$c), 32), (ADDIW $a, (shift_right $c, 32))>;
def : Pat<(G_SEXT_INREG $a, 32), (SEXT_W $a)>;
def : Pat<(G_SEXT_INREG $a, $n), (SRAI (SLLI $a, (minus 64, $n)), (minus 64, $n))>;

//===--- Memory: the selector itself folds offsets into these --------------===//

class Sized<dag from, dag to, Instruction opcode> : Pat<from, to, (when (equal (access_size $dst), opcode.AccessSize))>;
foreach load = [LB, LH, LW] in
  def : Sized<(G_SEXTLOAD $p), (load $p, 0), load>;
foreach load = [LBU, LHU, LWU] in
  def : Sized<(G_ZEXTLOAD $p), (load $p, 0), load>;
foreach load = [LD, FLD] in
  def : Sized<(s64 (G_LOAD $p)), (load $p, 0), load>;
def : Sized<(s32 (G_LOAD $p)), (FLW $p, 0), FLW>;
foreach store = [SB, SH, SW, SD, FSD] in
  def : Sized<(G_STORE s64:$v, $p), (store $v, $p, 0), store>;
def : Sized<(G_STORE s32:$v, $p), (FSW $v, $p, 0), FSW>;
def : Pat<(G_PREFETCH $p), (PREFETCH $p)>;

}
