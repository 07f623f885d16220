// Each mistake in what a rule matches is reported at that rule.
// RUN: not tilec --load-rules=%s --list-rules 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:5: error: 'defs' must name exactly one root
def no_root : GICombineRule<(defs), (match (G_ABS $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: expected '(match ...)'
def swapped : GICombineRule<(defs root:$dst), (apply (G_ABS $dst, $x)), (match (G_ABS $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: cannot find root 'dst' in the match pattern
def lost_root : GICombineRule<(defs root:$dst), (match (G_ABS $y, $x)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:76: error: pattern 'stray' ('COPY') is unreachable from the pattern root!
def apart : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x), (COPY $a, $b):$stray), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: patterns look through copies
def copied : GICombineRule<(defs root:$dst), (match (COPY $y, $x), (G_ABS $dst, $y)), (apply (G_ABS $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: a rule cannot hold code
def with_code : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x), [{ return true; }]), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:71: error: expected an instruction or a condition
def bare_number : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x), 7), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:55: error: 'G_ADD' takes 3 operands, but has 2
def too_few : GICombineRule<(defs root:$dst), (match (G_ADD $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:77: error: 'GIEraseRoot' cannot be used in a match pattern
def erase_early : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x), (GIEraseRoot)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:52: error: patterns cannot use 'G_CALL'
def call : GICombineRule<(defs root:$dst), (match (G_CALL $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:79: error: 'dst' is defined more than once
def twice : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x), (G_CTPOP $dst, $x)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: an instruction of the match pattern depends on itself
def circle : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x), (G_CTPOP $x, $dst)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:66: error: 'x' names more than one thing
def reused : GICombineRule<(defs root:$dst), (match (G_ABS $dst, $x):$x), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:61: error: the constant 1 cannot be the result of 'G_ABS'
def number_result : GICombineRule<(defs root:$dst), (match (G_ABS 1, $x)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:78: error: 'c' cannot be both 1 and 2
def two_values : GICombineRule<(defs root:$dst), (match (G_ADD $dst, 1:$c, 2:$c)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:48: error: 'p' is used as two different kinds of operand
def two_kinds : Rewrite<(G_ADD imm:$p, address:$p), (value 0)>;

// CHECK: :[[@LINE+1]]:59: error: 'n' is not a register
def literal_input : Rewrite<(G_ADD (G_SEXT_INREG $x, $n), $n), (value $x)>;

// CHECK: :[[@LINE+1]]:37: error: 'PreCombine' cannot be an operand
def record_operand : Rewrite<(G_ADD $x, PreCombine), (value $x)>;

// CHECK: :[[@LINE+1]]:37: error: a string cannot be an operand
def string_operand : Rewrite<(G_ADD $x, "one"), (value $x)>;

// CHECK: :[[@LINE+1]]:5: error: '[1]' cannot be an operand
def list_operand : Rewrite<(G_ADD $x, [1]), (value $x)>;

// CHECK: :[[@LINE+1]]:31: error: expected a flag such as 'NoSWrap'
def bad_flag : Rewrite<(G_ADD $x, 0, (MIFlags eq)), (value $x)>;

// CHECK: :[[@LINE+1]]:58: error: 'wip_match_opcode' needs an opcode
def no_opcodes : GICombineRule<(defs root:$dst), (match (wip_match_opcode):$dst), (apply (offset_address $dst))>;

// CHECK: :[[@LINE+1]]:61: error: the operands of 'wip_match_opcode' must be opcodes
def number_opcode : GICombineRule<(defs root:$dst), (match (wip_match_opcode 3):$dst), (apply (offset_address $dst))>;

// CHECK: :[[@LINE+1]]:59: error: 's32' is no opcode
def type_opcode : GICombineRule<(defs root:$dst), (match (wip_match_opcode s32):$dst), (apply (offset_address $dst))>;

// CHECK: :[[@LINE+1]]:5: error: 'G_VA_START' has side effects, so it can only be the root
def inner_effect : Rewrite<(G_ABS (G_VA_START)), (value 0)>;

// CHECK: :[[@LINE+1]]:32: error: a rule can match at most 12 instructions
def long : Rewrite<!foldl((s32 $x), !range(13), inner, n, (G_ABS inner)), (value $x)>;

// CHECK: :[[@LINE+1]]:5: error: the pattern is nested too deeply
def deep : Rewrite<!foldl((s32 $x), !range(70), inner, n, (s32 inner)), (value $x)>;

// CHECK: :[[@LINE+1]]:5: error: the rule has more than 1024 commuted forms
def symmetric : Rewrite<!foldl((s32 $x), !range(11), inner, n, (G_ADD inner, $x)), (value $x)>;
