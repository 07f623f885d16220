// The solver proves what testing can only sample, and refutes what testing misses.
// REQUIRES: z3

// RUN: tilec --load-rules=%s --verify-rules=carry_free | FileCheck %s --check-prefix=PROVED
// PROVED: {{^}}1 proved, 0 tested, 0 unchecked
// RUN: %S/Inputs/without-solver tilec --load-rules=%s --verify-rules=carry_free | FileCheck %s --check-prefix=TESTED
// TESTED: z3 is not on the path
// TESTED-NEXT: {{^}}0 proved, 1 tested, 0 unchecked
// RUN: not %S/Inputs/without-solver tilec --load-rules=%s --verify-rules=carry_free --require-proofs 2>&1 | FileCheck %s --check-prefix=REQUIRED
// REQUIRED: error: rule 'carry_free' is only tested
def carry_free : Rewrite<(G_SUB (G_OR $x, $y), (G_AND $x, $y)), (G_XOR $x, $y)>;

// RUN: %S/Inputs/without-solver tilec --load-rules=%s --verify-rules=needle
// RUN: not tilec --load-rules=%s --verify-rules=needle 2>&1 | FileCheck %s --check-prefix=NEEDLE
// NEEDLE: :[[@LINE+2]]:5: error: rule 'needle' is wrong
// NEEDLE: $x = 305419896
def needle : Rewrite<(G_ICMP eq, s32:$x, 0x12345678), (value 0)>;

// RUN: not tilec --load-rules=%s --verify-rules=vacuous 2>&1 | FileCheck %s --check-prefix=VACUOUS
// VACUOUS: :[[@LINE+1]]:5: error: rule 'vacuous' can never apply
def vacuous : Rewrite<(G_SMIN $x, imm:$c), (value 0), (when (less $c, 0), (less 0, $c))>;

// A product is proved in 16-bit digits, and a constant that has few values is proved for each.
// RUN: tilec --verify-rules=mul_to_mulll_uu_mulhlsa_uu_mulhlsa_uu,udiv_by_power_of_two | FileCheck %s --check-prefix=HARD
// HARD: {{^}}2 proved, 0 tested, 0 unchecked
