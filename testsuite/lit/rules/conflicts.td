// A table is refused if nothing chooses between two rules, if rules could loop, or if one fits no pass.
// RUN: not tilec --load-rules=%s --list-rules 2>&1 | FileCheck %s --implicit-check-not=error:

def small_count : Rewrite<(G_CTPOP $x), (value $x), (when (is_boolean $x))>;
// CHECK: :[[@LINE+3]]:5: error: rules 'sign_count' and 'small_count' overlap and have the same priority
// CHECK: note: 'small_count' is defined here
// CHECK: help: give one a higher 'Priority', or set 'InOrder' on both
def sign_count : Rewrite<(G_CTPOP $x), (G_AND $x, (width $x)), (when (fits_signed $x, 1))>;

// A priority, the written order, a larger pattern or different types is enough.
let Priority = 1 in
  def ranked : Rewrite<(G_CTPOP $x), (value 0), (when (known_clear $x, -1))>;
let InOrder = 1 in {
  def earlier : Rewrite<(G_CTTZ $x), (value 0), (when (is_subset 1, (known_ones $x)))>;
  def later : Rewrite<(G_CTTZ $x), (width $x), (when (known_clear $x, -1))>;
}
def larger_pattern : Rewrite<(G_CTPOP (G_BSWAP $x)), (value 0), (when (known_clear $x, -1))>;
def of_a_bit : Rewrite<(G_BITREVERSE s1:$x), (value $x)>;
def of_a_byte : Rewrite<(G_BITREVERSE s8:$x), (value 0), (when (known_clear $x, -1))>;

def to_right : Rewrite<(G_ROTL $x, $n), (G_ROTR $x, (G_SUB 0, $n))>;
// CHECK-DAG: :[[@LINE+2]]:5: error: rule 'to_left' could loop: what it builds leads back to it
// CHECK-DAG: note: 'to_right' is part of the loop
def to_left : Rewrite<(G_ROTR $x, $n), (G_ROTL $x, (G_SUB 0, $n))>;

// CHECK-DAG: :[[@LINE+1]]:5: error: rule 'exchange' could loop
def exchange : Rewrite<(G_UABD $x, $y), (G_UABD $y, $x)>;

// CHECK: :[[@LINE+2]]:7: error: rule 'too_late' needs types or opcodes that its passes never see
let Passes = [PostCombine] in
  def too_late : Rewrite<(G_ABS (G_ABS:$inner s64:$x)), (value $inner)>;
