// Selects multiplications. The hardware multiplies 16-bit halves in two cycles, on one pipeline, so
// a full product takes three such steps, and any knowledge of the operands saves some.

// An operand that is one half of `word`, as a letter of a multiply's name and one of its suffix say.
class Factor<dag word, string place, string sign> {
  defvar signed = !eq(sign, "S");
  defvar shift = !if(signed, G_ASHR, G_LSHR);
  defvar fits = !if(signed, fits_signed, fits_unsigned);
  dag Pattern = !if(!eq(place, "H"), !con(!setdagop(word, shift), (shift 16)), !setdagop(word, s32));
  dag When = !if(!eq(place, "H"), (when), (when (fits word, 16)));
}

multiclass HalfProduct<string halves, string signs> {
  defvar a = Factor<(value $a), !substr(halves, 0, 1), !substr(signs, 0, 1)>;
  defvar b = Factor<(value $b), !substr(halves, 1, 1), !substr(signs, 1, 1)>;
  defvar plain = !cast<Instruction>("MUL"#halves#"_"#signs);
  defvar adding = !cast<Instruction>("MUL"#halves#"A_"#signs);
  def : Pat<(G_MUL a.Pattern, b.Pattern), (plain $a, $b), !con(a.When, b.When)>;
  let BeyondSolver = !eq(halves#signs, "LLSS") in
    def : Pat<(G_ADD (once (G_MUL a.Pattern, b.Pattern)), $sum), (adding $sum, $a, $b), !con(a.When, b.When)>;
}

class Scaled<int n> {
  Instruction Add = !cast<Instruction>(!if(n, "S"#n#"A", "ADD"));
  int Factor = !add(!shl(1, n), 1);
}

defvar Low = (trailing_zeros $c);

let InOrder = 1 in {

//===--- Constants that take one or two quick instructions ----------------===//

let Priority = 2 in {
  def : Pat<(G_MUL $x, imm:$c), (SHLI $x, Low), (when (is_power_of_two (unsigned $c)))>;
  foreach n = 1...3 in {
    defvar add = Scaled<n>.Add;
    def : Pat<(G_MUL $x, Scaled<n>.Factor), (add $x, $x)>;
    def : Pat<(G_MUL $x, imm:$c), (SHLI (add $x, $x), Low), (when (equal (odd_part $c), Scaled<n>.Factor))>;
    foreach m = 1...3 in {
      defvar outer = Scaled<m>.Add;
      def : Pat<(G_ADD (once (G_MUL $x, !shl(Scaled<n>.Factor, m))), $base), (outer (add $x, $x), $base)>;
    }
  }
}

//===--- Halves -----------------------------------------------------------===//

let Priority = 1 in {
  // Only the forms with equal signs fit a three-instruction bundle.
  def : Pat<(G_MUL $a, $b), (MULLL_UU $a, $b), (when (not (shift_right Wanted, 16)))>;
  foreach signs = ["UU", "SS", "SU"] in
    foreach halves = ["HH", "HL", "LL"] in
      defm : HalfProduct<halves, signs>;
  defm : HalfProduct<"HL", "US">;
}

//===--- Constants that take two or three ---------------------------------===//

// Each factor is made from 3, 5 or 9 times `$x` by one more scaled addition.
foreach n = 1...3 in
  foreach m = 1...3 in {
    defvar inner = Scaled<n>.Add;
    defvar outer = Scaled<m>.Add;
    defvar both = !mul(Scaled<n>.Factor, Scaled<m>.Factor);
    if !and(!le(n, m), !ne(both, 9)) then {
      def : Pat<(G_MUL $x, both), (outer (inner:$t $x, $x), $t)>;
      def : Pat<(G_MUL $x, imm:$c), (SHLI (outer (inner:$t $x, $x), $t), Low), (when (equal (odd_part $c), both))>;
    }
    defvar sum = !add(!shl(Scaled<n>.Factor, m), 1);
    if !ne(sum, 25) then
      def : Pat<(G_MUL $x, sum), (outer (inner $x, $x), $x)>;
  }
foreach n = 0...3 in {
  defvar add = Scaled<n>.Add;
  defvar rest = (minus $c, !shl(1, n));
  def : Pat<(G_MUL $x, imm:$c), (add $x, (SHLI $x, (log2 rest))), (when (is_power_of_two rest))>;
}
def : Pat<(G_MUL $x, imm:$c), (SUB (SHLI $x, (log2 (plus $c, 1))), $x), (when (is_power_of_two (plus $c, 1)))>;
def : Pat<(G_MUL $x, imm:$c), (SUB $x, (SHLI $x, (log2 (minus 1, $c)))), (when (is_power_of_two (minus 1, $c)))>;
def : Pat<(G_MUL $x, imm:$c), (SUB 0, (SHLI $x, Low)), (when (is_power_of_two (negate $c)))>;
def : Pat<(G_MUL $x, imm:$c), (ADD (SHLI $x, (log2 $c)), (SHLI $x, Low)), (when (less 0, $c), (equal (count_ones $c, 32), 2))>;
def : Pat<(G_MUL $x, imm:$c), (SUB (SHLI $x, (bit_length $c, 32)), (SHLI $x, Low)), (when (less 0, $c), (is_run $c))>;

//===--- Words ------------------------------------------------------------===//

// A fixed-point constant is often a half that has been shifted up.
def : Pat<(G_MUL $a, imm:$c), (SHLI (MULLL_SS $a, (odd_part $c)), Low),
          (when (in_range (odd_part $c), -32768, 32767), (fits_signed $a, 16))> {
  let BeyondSolver = 1;
}

// A byte in every lane.
def : Pat<(G_MUL $a, 0x01010101), (INTLB (INTLB:$pair $a, $a), $pair), (when (fits_unsigned $a, 8))>;

def : Pat<(G_MUL $a, $b), (MULHLSA_UU (MULLL_UU $a, $b), $a, $b), (when (fits_unsigned $b, 16))>;
def : Pat<(G_MUL $a, $b), (MULHLSA_UU (MULLL_SU $b, $a), $a, $b), (when (fits_signed $b, 16))>;
def : Pat<(G_MUL $a, $b), (MULHLSA_UU (MULHLSA_UU (MULLL_UU $a, $b), $a, $b), $b, $a)>;

// The terms of the middle half are added in an order that cannot overflow.
defvar Carried = (SHRI (MULLL_UU $a, $b), 16);
def : Pat<(G_UMULH $a, $b), (SHRI (MULHLA_UU Carried, $a, $b), 16), (when (fits_unsigned $b, 16))>;
def : Pat<(G_UMULH $a, $b),
          (ADD (MULHHA_UU (SHRI (MULHL_UU:$cross $a, $b), 16), $a, $b),
               (SHRI (ADD (MULHLA_UU Carried, $b, $a), (INTLH 0, $cross)), 16))>;

let BeyondSolver = 1 in {
def : Pat<(G_SMULH $a, $b), (SRAI (MULHLA_SU Carried, $a, $b), 16), (when (fits_unsigned $b, 16))>;
def : Pat<(G_SMULH $a, $b),
          (ADD (MULHHA_SS (SRAI (MULHLA_SU:$first Carried, $a, $b), 16), $a, $b),
               (SRAI (MULHLA_SU (INTLH 0, $first), $b, $a), 16))>;
}

// The middle word of a product, as in 16.16 fixed point. Its terms may all wrap.
class MiddleWord<Instruction high, Instruction cross>
    : Pat<(G_OR (G_SHL (once (high $a, $b)), 16), (G_LSHR (G_MUL $a, $b), 16)),
          (MULHHSA_UU (cross (cross Carried, $a, $b), $b, $a), $a, $b)> {
  let BeyondSolver = 1;
}
def : MiddleWord<G_SMULH, MULHLA_SU>;
def : MiddleWord<G_UMULH, MULHLA_UU>;

}

//===--- Sums of 64-bit products ------------------------------------------===//

// Selected apart, the two words of a signed product would take seven multiplications, and not four.
defvar BothWords = (G_OR (G_ZEXT (once (G_MUL s32:$a, $b))), (G_SHL (G_ZEXT (once (G_SMULH $a, $b))), 32));
defvar FirstCross = (MULHLA_SU:$first (G_LSHR (MULLL_UU:$bottom $a, $b), 16), $a, $b);
defvar LowWord = (INTLH (MULHLA_SU:$second (G_AND FirstCross, 0xffff), $b, $a), $bottom);
defvar HighWord = (G_ADD (MULHHA_SS (G_ASHR $first, 16), $a, $b), (G_ASHR $second, 16));
let Passes = [PreCombine], BeyondSolver = 1 in
  def accumulate_wide_product : Rewrite<(G_ADD (once BothWords), s64:$sum),
                                        (G_ADD (G_OR (G_ZEXT (s32 LowWord)), (G_SHL (G_ZEXT HighWord), 32)), $sum)>;
