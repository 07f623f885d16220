// Each mistake in the use of a fragment is reported at the rule that uses it.
// RUN: not tilec --load-rules=%s --list-rules 2>&1 | FileCheck %s --implicit-check-not=error:

def unary : GICombinePatFrag<(outs root:$dst), (ins $a), [(pattern (G_ABS $dst, $a)), (pattern (G_CTPOP $dst, $a))]>;

// CHECK: :[[@LINE+1]]:55: error: 'unary' takes 2 operands, but has 1
def too_few : GICombineRule<(defs root:$dst), (match (unary $dst)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:55: error: 'recurse' can only be used in a fragment
def outside : GICombineRule<(defs root:$dst), (match (recurse $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

def chain : GICombinePatFrag<(outs root:$dst), (ins $a), [(pattern (G_ABS $dst, (recurse $a)))]>;
// CHECK: :[[@LINE-1]]:82: error: 'chain' is recursive, so it needs a 'MaxDepth'
def unbounded : GICombineRule<(defs root:$dst), (match (chain $dst, $x)), (apply (GIReplaceReg $dst, $x))>;
// CHECK: :[[@LINE-3]]:5: note: in this fragment

let MaxDepth = 2 in
def endless : GICombinePatFrag<(outs root:$dst), (ins $a), [(pattern (G_ABS $dst, (recurse $a)))]>;
// CHECK: :[[@LINE+1]]:5: error: no alternative of the rule can match
def bottomless : GICombineRule<(defs root:$dst), (match (endless $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

let MaxDepth = 99 in
def spiral : GICombinePatFrag<(outs root:$dst), (ins $a), [(pattern (recurse $dst, $a))]>;
// CHECK: :[[@LINE-1]]:70: error: fragments are nested too deeply
def too_deep : GICombineRule<(defs root:$dst), (match (spiral $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

def twins : GICombinePatFrag<(outs root:$a), (ins $a), [(pattern (G_ABS $a, $b))]>;
// CHECK: :[[@LINE+1]]:70: error: each operand of 'twins' needs a name of its own
def same_names : GICombineRule<(defs root:$dst), (match (twins $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

def hollow : GICombinePatFrag<(outs root:$dst), (ins $a), []>;
// CHECK: :[[@LINE+1]]:76: error: 'hollow' needs at least one operand and one alternative
def no_alternatives : GICombineRule<(defs root:$dst), (match (hollow $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: the rule has more than 512 alternatives
def too_many : Rewrite<!foldl((s32 $x), !range(10), inner, n, (unary inner)), (value $x)>;
