// Rules in the spelling of LLVM's MIR patterns are accepted, with no `include`, and pass their checks.
// RUN: tilec --load-rules=%s --verify-rules=spelt_as_llvm | FileCheck %s
// CHECK: {{^(4 proved, 0|0 proved, 4)}} tested, 0 unchecked

def abs_ignores_negation : GICombineRule<
  (defs root:$out),
  (match (G_FNEG $flipped, $in), (G_FABS $out, $flipped)),
  (apply (G_FABS $out, $in))>;

def applied_twice : GICombinePatFrag<
  (outs root:$second, $first), (ins),
  !foreach(opcode, [G_FABS, G_FCANONICALIZE, G_FREEZE], (pattern (opcode $second, $first), (opcode $first, $in)))>;

def once_is_enough : GICombineRule<
  (defs root:$out),
  (match (applied_twice $out, $earlier)),
  (apply (GIReplaceReg $out, $earlier))>;

def negate_by_subtracting : GICombineRule<
  (defs root:$out),
  (match (G_MUL $out, $in, -1)),
  (apply (G_SUB $out, 0, $in))>;

def nothing_times : GICombineRule<
  (defs root:$out),
  (match (G_CONSTANT $zero, 0), (G_MUL $out, $in, $zero)),
  (apply (COPY $out, (GITypeOf<"$in"> 0)))>;

def spelt_as_llvm : GICombineGroup<[abs_ignores_negation, once_is_enough, negate_by_subtracting, nothing_times]>;
