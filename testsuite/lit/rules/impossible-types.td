// An alternative whose types contradict its caller's is dropped with a warning, and the others stay.
// RUN: tilec --load-rules=%s --verify-rules=loaded 2>&1 | FileCheck %s

def counted : GICombinePatFrag<(outs root:$dst), (ins $bits), [
  (pattern (G_CTPOP $dst, i32:$bits)),
  (pattern (G_CTLZ $dst, $bits))]>;

// CHECK: :[[@LINE+3]]:5: warning: impossible type constraints: operand 1 of 'use' has type 'i64', but 'counted' constrains it to 'i32'
// CHECK: note: operand 1 of 'use' is 'x'
// CHECK: note: argument 1 of 'counted' is 'bits'
def count_is_small : GICombineRule<(defs root:$dst),
  (match (counted $count, i64:$x):$use, (G_UMIN $dst, $count, 64)),
  (apply (GIReplaceReg $dst, $count))>;
// CHECK: 0 unchecked
