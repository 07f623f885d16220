// Opcodes that LLVM has and this machine IR does not, so that rules written for LLVM load as they stand.

// A constant is a register here, and not an instruction. A float constant is its bits.
class ConstantOpcode;
def G_CONSTANT : ConstantOpcode;
def G_FCONSTANT : ConstantOpcode;
def G_IMPLICIT_DEF : ConstantOpcode;

// A pointer is a scalar.
defvar G_PTR_ADD = G_ADD;

// A fragment that `apply` can use too, where it stands for `builds`.
class Spelling<dag inputs, list<dag> alternatives, dag builds> : GICombinePatFrag<(outs root:$dst), inputs, alternatives> {
  dag Builds = builds;
}

class BitField<Instruction right, list<dag> others> : Spelling<(ins $x, $start, $length), others # [
  (pattern (right $dst, (G_SHL $x, imm:$up), imm:$down), (in_range $up, 0, $down), (is_shift_of $down, $x),
           (derive_constant $start, (minus $down, $up)), (derive_constant $length, (minus (width $x), $down)))],
  (right (G_SHL $x, (G_SUB (G_SUB (width $x), $start), $length)), (G_SUB (width $x), $length))>;

def G_SBFX : BitField<G_ASHR, !foreach(shift, [G_LSHR, G_ASHR],
  (pattern (G_SEXT_INREG $dst, (shift $x, imm:$down), $bits), (in_range $down, 0, (minus (width $x), $bits)),
           (derive_constant $start, $down), (derive_constant $length, $bits)))>;
def G_UBFX : BitField<G_LSHR, [
  (pattern (G_AND $dst, (G_LSHR $x, imm:$down), imm:$mask), (less 0, $mask), (is_power_of_two (plus $mask, 1)),
           (in_range $down, 0, (minus (width $x), (count_ones $mask, 64))),
           (derive_constant $start, $down), (derive_constant $length, (count_ones $mask, 64)))]>;
