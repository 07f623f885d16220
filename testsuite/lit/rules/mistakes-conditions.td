// Each mistake in a rule's expressions or types is reported at that rule.
// RUN: not tilec --load-rules=%s --list-rules 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:5: error: a condition of the rule is never true
def never : Rewrite<(G_ABS $x), (value $x), (when (less 2, 1))>;

// CHECK: :[[@LINE+1]]:65: error: 'y' is not bound by the match pattern
def unbound : Rewrite<(G_ABS $x), (value $x), (when (is_boolean $y))>;

// CHECK: :[[@LINE+1]]:41: error: 'x' is not a constant; match it with 'imm:'
def not_constant : Rewrite<(G_ABS $x), (value $x), (when (less 0, $x))>;

// CHECK: :[[@LINE+1]]:5: error: 'dst' has no demanded bits
def demand_in_combine : Rewrite<(G_ABS $x), (value $x), (when (demanded $dst))>;

// CHECK: :[[@LINE+1]]:43: error: 'x' is not a matched instruction, so it has no flags
def flags_of_input : Rewrite<(G_ABS $x), (value $x), (when (has_flag $x, NoSWrap))>;

// CHECK: :[[@LINE+1]]:5: error: 'dst' is not a matched load or store
def no_access : Rewrite<(G_ABS $x), (value $x), (when (access_size $dst))>;

// CHECK: :[[@LINE+1]]:84: error: 'n' is not a register
def bits_of_literal : Rewrite<(G_SEXT_INREG $x, $n), (value $x), (when (known_ones $n))>;

// CHECK: :[[@LINE+1]]:5: error: 'is_poison', 'arbitrary' and float arithmetic can only be used in semantics
def sees_poison : Rewrite<(G_ABS $x), (value $x), (when (is_poison $x))>;

// CHECK: :[[@LINE+1]]:53: error: 'G_ADD' cannot be used in an expression
def opcode : Rewrite<(G_ABS $x), (value $x), (when (not (G_ADD $x, 1)))>;

// CHECK: :[[@LINE+1]]:61: error: expected a number, a '$name' or an expression
def type_as_number : Rewrite<(G_ABS $x), (value $x), (when (not s32))>;

// CHECK: :[[@LINE+1]]:70: error: 'less' takes 2 operands, but has 3
def primitive_count : Rewrite<(G_ADD $x, imm:$c), (value $x), (when (less 0, $c, 9))>;

// CHECK: :[[@LINE+1]]:69: error: 'in_range' takes 3 operands, but has 2
def function_count : Rewrite<(G_ADD $x, imm:$c), (value $x), (when (in_range $c, 9))>;

// CHECK: :[[@LINE+1]]:62: error: the operand of 'width' must be the name of a matched value
def width_of_number : Rewrite<(G_ABS $x), (value $x), (when (width 3))>;

def leaky : Function<(ins $a), (plus $a, $b)>;
// CHECK: :[[@LINE+1]]:56: error: 'b' is not a parameter of 'leaky'
def free_name : Rewrite<(G_ABS $x), (value $x), (when (leaky 1))>;

def oracle : Primitive;
// CHECK: :[[@LINE+1]]:60: error: 'oracle' is not built in
def new_primitive : Rewrite<(G_ABS $x), (value $x), (when (oracle $x))>;

// CHECK: :[[@LINE+1]]:35: error: the expression is too large
def huge : Rewrite<(G_ADD $x, imm:$c), (value $x), (when !foldl((value $c), !range(12), inner, n, (absolute inner)))>;

// CHECK: :[[@LINE+1]]:40: error: conflicting types for 'y': 's32' and 's64'
def mixed : Rewrite<(G_ADD s32:$x, s64:$y), (value $x)>;

// CHECK: :[[@LINE+1]]:49: error: cannot infer the type of the result of 'G_TRUNC'
def unknown_type : Rewrite<(G_ABS $x), (G_ZEXT (G_TRUNC $x))>;

// CHECK: :[[@LINE+1]]:47: error: the operand of 'GITypeOf' must start with '$'
def no_dollar : Rewrite<(G_ABS $x), (G_CTPOP (GITypeOf<"x"> 1))>;

// CHECK: :[[@LINE+1]]:53: error: 'y' has no type
def type_of_nothing : Rewrite<(G_ABS $x), (G_CTPOP (GITypeOf<"$y"> 1))>;

def s7 : ValueTypes<["s7"]>;
// CHECK: :[[@LINE+1]]:34: error: rules cannot use the type 's7'
def odd_type : Rewrite<(G_ABS s7:$x), (value $x)>;
