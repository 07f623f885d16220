// Rules that are right for plain numbers, but not for poison, flags or NaN.
// RUN: not %S/Inputs/without-solver tilec --load-rules=%s --verify-rules=loaded 2>&1 | FileCheck %s

// The reused shift may be `exact`, and so poison where the select did not choose it.
// CHECK: error: rule 'drop_guard' is wrong
// CHECK: (flags $s) =
// CHECK: but the replacement is poison
def drop_guard : Rewrite<(G_SELECT (G_ICMP eq, (G_AND $x, 1), 0), (G_LSHR:$s $x, 1), (G_LSHR (G_AND $x, -2), 1)), (value $s)>;

// CHECK: error: rule 'one_word' is wrong
// CHECK: is poison in lane
def one_word : Rewrite<(G_AND v4s8:$x, $y), (G_BITCAST (G_AND (s32 (G_BITCAST $x)), (s32 (G_BITCAST $y))))>;

// CHECK: error: rule 'cancels' is wrong
def cancels : Rewrite<(G_FSUB $x, $x), (value 0)>;

// CHECK: error: rule 'signed_zero' is wrong
def signed_zero : Rewrite<(G_FADD $x, 0), (value $x)>;

// With the flags that excuse those cases, the same rules are right.
// CHECK-NOT: error:
def cancels_finite : Rewrite<(G_FSUB $x, $x, (MIFlags FmNoNans)), (value 0)>;
def any_zero : Rewrite<(G_FADD $x, 0, (MIFlags FmNsz)), (value $x)>;
