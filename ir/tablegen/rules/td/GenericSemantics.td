// The meaning of the generic opcodes. Inputs are sign-extended, and so is `$dst`.

// Poison if a flag promised that the result is the exact signed or unsigned one.
def wraps : Function<(ins $dst, $signed, $unsigned),
  (any_of (all_of (has_flag $dst, NoSWrap), (differs $dst, $signed)),
          (all_of (has_flag $dst, NoUWrap), (differs (unsigned $dst), $unsigned)))>;

class Wrapping<Instruction opcode, Primitive operator> : Semantics<opcode, (operator $a, $b)> {
  let Poison = (wraps $dst, (operator $a, $b), (operator (unsigned $a), (unsigned $b)));
}
def : Wrapping<G_ADD, plus>;
def : Wrapping<G_SUB, minus>;
def : Wrapping<G_MUL, times>;
def : Semantics<G_UMULH, (shift_right (times (unsigned $a), (unsigned $b)), (width $a))>;
def : Semantics<G_SMULH, (shift_right (times $a, $b), (width $a))>;

class Overflowing<Instruction opcode, dag exact, Primitive extend> : Semantics<opcode, exact> {
  let LaterValues = [(differs exact, (extend exact, (width $a)))];
}
foreach each = [["ADD", "plus"], ["SUB", "minus"], ["MUL", "times"]] in {
  defvar operator = !cast<Primitive>(each[1]);
  def : Overflowing<!cast<Instruction>("G_U"#each[0]#"O"), (operator (unsigned $a), (unsigned $b)), zero_extend>;
  def : Overflowing<!cast<Instruction>("G_S"#each[0]#"O"), (operator $a, $b), sign_extend>;
}

let Undefined = (any_of (not $b), (is_poison $b)) in {
  def : Semantics<G_UDIV, (quotient (unsigned $a), (unsigned $b))> {
    let Poison = (all_of (has_flag $dst, IsExact), (remainder (unsigned $a), (unsigned $b)));
  }
  def : Semantics<G_UREM, (remainder (unsigned $a), (unsigned $b))>;
}
let Undefined = (any_of (not $b), (is_poison $b),
                        (all_of (equal $b, -1), (any_of (equal $a, (signed_min $a)), (is_poison $a)))) in {
  def : Semantics<G_SDIV, (quotient $a, $b)> {
    let Poison = (all_of (has_flag $dst, IsExact), (remainder $a, $b));
  }
  def : Semantics<G_SREM, (remainder $a, $b)>;
}

def : Semantics<G_AND, (bit_and $a, $b)>;
def : Semantics<G_XOR, (bit_xor $a, $b)>;
def : Semantics<G_OR, (bit_or $a, $b)> {
  let Poison = (all_of (has_flag $dst, Disjoint), (bit_and $a, $b));
}

def shift_count : Function<(ins $b), (bit_and $b, (top_bit $b))>;
def shifts_too_far : Function<(ins $b), (at_most (width $b), (unsigned $b))>;
def : Semantics<G_SHL, (shift_left $a, (shift_count $b))> {
  let Poison = (any_of (shifts_too_far $b),
                       (wraps $dst, (shift_left $a, (shift_count $b)), (shift_left (unsigned $a), (shift_count $b))));
}
let Poison = (any_of (shifts_too_far $b), (all_of (has_flag $dst, IsExact), (zero_extend $a, (shift_count $b)))) in {
  def : Semantics<G_LSHR, (shift_right (unsigned $a), (shift_count $b))>;
  def : Semantics<G_ASHR, (shift_right $a, (shift_count $b))>;
}

// The high half of `$a:$b` shifted left by `$n`, which is at most the width.
def funnel : Function<(ins $a, $b, $n),
  (bit_or (shift_left $a, $n), (shift_right (unsigned $b), (minus (width $a), $n)))>;
def : Semantics<G_ROTL, (funnel $a, $a, (shift_count $b))>;
def : Semantics<G_ROTR, (funnel $a, $a, (minus (width $a), (shift_count $b)))>;
def : Semantics<G_FSHL, (funnel $a, $b, (shift_count $c))>;
def : Semantics<G_FSHR, (funnel $a, $b, (minus (width $a), (shift_count $c)))>;

def : Semantics<G_UMIN, (smaller (unsigned $a), (unsigned $b))>;
def : Semantics<G_UMAX, (larger (unsigned $a), (unsigned $b))>;
def : Semantics<G_SMIN, (smaller $a, $b)>;
def : Semantics<G_SMAX, (larger $a, $b)>;
def : Semantics<G_ABS, (absolute $a)>;

def average : Function<(ins $a, $b), (shift_right (plus $a, $b, 1), 1)>;
def distance : Function<(ins $a, $b), (absolute (minus $a, $b))>;
def : Semantics<G_UAVGCEIL, (average (unsigned $a), (unsigned $b))>;
def : Semantics<G_SAVGCEIL, (average $a, $b)>;
def : Semantics<G_UABD, (distance (unsigned $a), (unsigned $b))>;
def : Semantics<G_SABD, (distance $a, $b)>;

// `$n`, limited to the range of the type of `$x`.
def saturate_signed : Function<(ins $n, $x), (clamp $n, (signed_min $x), (signed_max $x))>;
def saturate_unsigned : Function<(ins $n, $x), (clamp $n, 0, (low_bits (width $x)))>;
def : Semantics<G_UADDSAT, (saturate_unsigned (plus (unsigned $a), (unsigned $b)), $a)>;
def : Semantics<G_USUBSAT, (saturate_unsigned (minus (unsigned $a), (unsigned $b)), $a)>;
def : Semantics<G_SADDSAT, (saturate_signed (plus $a, $b), $a)>;
def : Semantics<G_SSUBSAT, (saturate_signed (minus $a, $b), $a)>;

def byte_of : Function<(ins $a, $n), (zero_extend (shift_right $a, (times $n, 8)), 8)>;
def reverse_bytes : Function<(ins $a), (shift_right
  !dag(bit_or, !foreach(n, !range(8), (shift_left (byte_of $a, n), !sub(56, !mul(n, 8)))), ?),
  (minus 64, (width $a)))>;
def : Semantics<G_CTLZ, (minus (width $a), (bit_length $a, (width $a)))>;
def : Semantics<G_CTTZ, (smaller (trailing_zeros $a), (width $a))>;
def : Semantics<G_CTPOP, (count_ones $a, (width $a))>;
def : Semantics<G_BITREVERSE, (reverse_bits $a, (width $a))>;
def : Semantics<G_BSWAP, (reverse_bytes $a)> {
  let Requires = (at_most 16, (width $a));
}

def : Semantics<COPY, (value $a)>;
def : Semantics<G_FREEZE, (if_else (is_poison $a), (arbitrary), $a)> {
  let PropagatesPoison = 0;
}

// Of each pair of opposite tests, the first has an even number.
def compare : Function<(ins $test, $a, $b), (bit_xor (bit_and $test, 1),
  (if_else (at_most $test, ne), (equal $a, $b),
  (if_else (at_most $test, uge), (less (unsigned $a), (unsigned $b)),
  (if_else (at_most $test, ule), (less (unsigned $b), (unsigned $a)),
  (if_else (at_most $test, sge), (less $a, $b), (less $b, $a))))))>;
def : Semantics<G_ICMP, (compare $test, $a, $b)>;
def : Semantics<G_SELECT, (if_else $test, $a, $b)> {
  let PropagatesPoison = 0;
  let Poison = (any_of (is_poison $test), (if_else $test, (is_poison $a), (is_poison $b)));
}
def : Semantics<G_BRCOND, (differs $test, 0)> {
  let Undefined = (is_poison $test);
}

def : Semantics<G_TRUNC, (value $a)> {
  let Requires = (less (width $dst), (width $a));
  let Poison = (wraps $dst, $a, (unsigned $a));
}
let Requires = (less (width $a), (width $dst)) in {
  def : Semantics<G_SEXT, (value $a)>;
  def : Semantics<G_ZEXT, (unsigned $a)> {
    let Poison = (all_of (has_flag $dst, NonNeg), (less $a, 0));
  }
  def : Semantics<G_ANYEXT, (bit_or (unsigned $a), (shift_left (arbitrary), (width $a)))> {
    let Significant = (low_bits (width $a));
  }
}
def : Semantics<G_BITCAST, (value $a)> {
  let Requires = (equal (width $dst), (width $a));
  let Whole = ["dst"];
}
let Requires = (in_range $width, 1, (width $a)) in {
  def : Semantics<G_SEXT_INREG, (sign_extend $a, $width)>;
  def : Semantics<G_ASSERT_SEXT, (value $a)> {
    let Poison = (differs $a, (sign_extend $a, $width));
  }
  def : Semantics<G_ASSERT_ZEXT, (value $a)> {
    let Poison = (shift_right (unsigned $a), $width);
  }
}

defvar AccessBits = (times (access_size $dst), 8);
let Address = "address", Whole = ["dst"], PropagatesPoison = 0, Undefined = (is_poison $address) in {
  def : Semantics<G_LOAD, (arbitrary)> {
    let Requires = (equal AccessBits, (larger (width $dst), 8));
  }
  let Requires = (in_range AccessBits, 8, (minus (width $dst), 1)) in {
    def : Semantics<G_ZEXTLOAD, (zero_extend (arbitrary), AccessBits)>;
    def : Semantics<G_SEXTLOAD, (sign_extend (arbitrary), AccessBits)>;
  }
  def : Semantics<G_STORE, (zero_extend $value, AccessBits)> {
    let Requires = (in_range AccessBits, 8, (larger (width $value), 8));
    let Moves = ["value"];
  }
}
def : Semantics<G_PREFETCH, (value 0)> {
  let Address = "address";
  let PropagatesPoison = 0;
}

let Types = [any_scalar, any_scalar, any_scalar, any_scalar] in {
  def : Semantics<G_MERGE_VALUES, (value $rest)> {
    let Requires = (equal (width $dst), (width $rest));
  }
  def : Semantics<G_UNMERGE_VALUES, (value $a)> {
    let Requires = (equal (width $dst), (width $a));
  }
  def : Semantics<G_EXTRACT, (shift_right $a, $offset)> {
    let Requires = (in_range $offset, 0, (minus (width $a), (width $dst)));
  }
}

// The first bit of a lane. Past the last lane the result is poison, so this need only stay small.
def lane_start : Function<(ins $vector, $lane), (times (bit_and $lane, 7), (lane_width $vector))>;
def lane_mask : Function<(ins $vector, $lane), (shift_left (low_bits (lane_width $vector)), (lane_start $vector, $lane))>;
let Whole = ["dst"] in {
  def : Semantics<G_BUILD_VECTOR, (value $rest)> {
    let Types = [any_vector, any_scalar, any_scalar, whole_bytes];
    let Requires = (equal (width $dst), (width $rest));
    let Moves = ["rest"];
  }
  let Poison = (at_most (quotient (width $vector), (lane_width $vector)), (unsigned $lane)) in {
    def : Semantics<G_EXTRACT_VECTOR_ELT, (shift_right $vector, (lane_start $vector, $lane))> {
      let Types = [whole_bytes, any_vector, whole_bytes];
      let Requires = (equal (width $dst), (lane_width $vector));
      let Moves = ["vector"];
    }
    def : Semantics<G_INSERT_VECTOR_ELT, (bit_or (bit_and $vector, (bit_not (lane_mask $vector, $lane))),
                                                 (shift_left (unsigned $value), (lane_start $vector, $lane)))> {
      let Types = [any_vector, whole_bytes, whole_bytes];
      let Requires = (equal (width $value), (lane_width $vector));
      let Moves = ["vector", "value"];
    }
  }
}

// The sum of the distances between the `$bits`-wide lanes of two values of up to 64 bits.
class SumOfDistances<Primitive extend> : Function<(ins $a, $b, $bits), !dag(plus, !foreach(n, !range(8),
  (if_else (less (times $bits, n), (width $a)),
           (distance (extend (shift_right $a, (times $bits, n)), $bits),
                     (extend (shift_right $b, (times $bits, n)), $bits)), 0)), ?)>;
def unsigned_distances : SumOfDistances<zero_extend>;
def signed_distances : SumOfDistances<sign_extend>;
let Whole = ["dst"] in {
  def : Semantics<G_USAD, (unsigned_distances $a, $b, (lane_width $a))>;
  def : Semantics<G_SSAD, (signed_distances $a, $b, (lane_width $a))>;
}
