// Each mistake in what a rule builds is reported at that rule.
// RUN: not tilec --load-rules=%s --list-rules 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:44: error: invalid output operand 'y': operand is not a live-in of the match pattern, and it has no definition
def unbound : Rewrite<(G_ABS $x), (G_CTPOP $y)>;

// CHECK: :[[@LINE+1]]:82: error: expected an instruction
def bare_name : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply $x)>;

// CHECK: :[[@LINE+1]]:83: error: 'once' cannot be used in an apply pattern
def statement : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (once $x))>;

// CHECK: :[[@LINE+1]]:45: error: 'once' cannot be used in an apply pattern
def operand : Rewrite<(G_ABS $x), (G_CTPOP (once $x))>;

// CHECK: :[[@LINE+1]]:100: error: 'GIReplaceReg' can only replace the result of the root
def replace_input : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (GIReplaceReg $x, $dst))>;

// CHECK: :[[@LINE+1]]:94: error: 'GIReplaceReg' takes 2 operands, but has 1
def replace_with_nothing : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (GIReplaceReg $dst))>;

// CHECK: :[[@LINE+1]]:85: error: 'GIEraseRoot' can only erase a root that has no result
def erase_value : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (GIEraseRoot))>;

// CHECK: :[[@LINE+1]]:131: error: the root is replaced more than once
def replace_twice : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (GIReplaceReg $dst, $x), (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: the root is replaced more than once
def replace_and_build : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (GIReplaceReg $dst, $x), (G_CTPOP $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: the apply pattern does not replace or erase the root
def empty : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply)>;

// CHECK: :[[@LINE+1]]:93: error: 'x' is already defined
def overwrite : GICombineRule<(defs root:$dst), (match (G_ADD $dst, $x, $y)), (apply (G_ABS $x, $y), (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:88: error: 't' is built but never read
def wasted : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (G_CTPOP $t, $x), (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:97: error: 'dst' is being replaced, so it cannot be read
def read_root : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (G_CTPOP $dst, $dst))>;

// CHECK: :[[@LINE+1]]:5: error: an instruction of the apply pattern depends on itself
def circle : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (G_ADD $t, $t, $x), (G_CTPOP $dst, $t))>;

// CHECK: :[[@LINE+1]]:69: error: 'G_STORE' cannot define 'dst'
def store_for_value : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (G_STORE $x, $x))>;

// CHECK: :[[@LINE+1]]:59: error: 'y' is not a constant
def register_as_immediate : Pat<(G_ADD $x, $y), (ADDI $x, $y)>;

// CHECK: :[[@LINE+1]]:49: error: the constant 128 does not fit its operand
def wide_immediate : Pat<(G_ADD $x, 128), (ADDI $x, 128)>;

// CHECK: :[[@LINE+1]]:40: error: a rule can build at most 20 instructions
def long : Rewrite<(G_ABS $x), !foldl((value $x), !range(21), inner, n, (G_CTPOP inner))>;

// CHECK: :[[@LINE+1]]:5: error: a terminator can only be replaced by a terminator
def erase_branch : GICombineRule<(defs root:$dst), (match (G_BRCOND $x):$dst), (apply (GIEraseRoot))>;

// CHECK: :[[@LINE+1]]:5: error: an instruction with side effects can only replace a root that has them
def new_effect : Rewrite<(G_ABS $x), (G_VA_START)>;

// CHECK: :[[@LINE+1]]:5: error: a rule can build one load or store, in place of one that it matches
def new_load : Rewrite<(G_ABS $x), (G_LOAD $x)>;

// CHECK: :[[@LINE+1]]:5: error: a selection rule cannot build 'G_CTPOP'
def unselected : Pat<(G_ABS $x), (G_CTPOP $x)>;

// CHECK: :[[@LINE+1]]:5: error: a selection rule cannot call a hook
def hook_selects : GISelectRule<(defs root:$dst), (match (G_ADD $dst, $x, $y)), (apply (offset_address $dst))>;

def magic : Hook;
// CHECK: :[[@LINE+1]]:86: error: the compiler has no hook called 'magic'
def no_such_hook : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x)), (apply (magic $dst))>;

// CHECK: :[[@LINE+1]]:5: error: 'BR' is not a conditional branch, so a rule cannot use it
def drop_edge : GICombineRule<(defs root:$dst), (match (G_BRCOND $x):$dst), (apply (BR))>;

// CHECK: :[[@LINE+1]]:{{[0-9]+}}: error: the constant 6 does not fit its operand
def float_test : Rewrite<(G_FCMP $test, (G_FNEG $x), (G_FNEG $y)), (G_FCMP slt, $y, $x)>;
