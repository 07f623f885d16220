// Selects multiplications. The hardware multiplies 16-bit halves in two cycles, on one pipeline, so
// a full product takes three such steps and any knowledge of the operands saves some.

let InOrder = 1 in {

def : Pat<(G_MUL $a, $b), (MULHLSA_UU (MULHLSA_UU (MULLL_UU $a, $b), $a, $b), $b, $a)>;

// The middle terms are added so that neither sum can carry.
def : Pat<(G_UMULH $a, $b),
          (ADD (MULHHA_UU (SHRI (MULHLA_UU:$first (SHRI (MULLL_UU $a, $b), 16), $a, $b), 16), $a, $b),
               (SHRI (MULHLA_UU (INTLH 0, $first), $b, $a), 16))>;
def : Pat<(G_SMULH $a, $b),
          (ADD (MULHHA_SS (SRAI (MULHLA_SU:$first (SHRI (MULLL_UU $a, $b), 16), $a, $b), 16), $a, $b),
               (SRAI (MULHLA_SU (INTLH 0, $first), $b, $a), 16))>;

}
