// A mistake in MIR text is reported at its rule, with the line of text.
// RUN: not tilec --load-rules=%s --list-rules 2>&1 | FileCheck %s --implicit-check-not=error:

// CHECK: :[[@LINE+1]]:5: error: 'mir' takes a block of text
def no_text : GICombineRule<(defs root:$dst), (match (mir 3)), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: unknown name 'G_ADDD' (did you mean 'G_ADD'?), in '%dst = G_ADDD %x, 0'
def misspelt : GICombineRule<(defs root:$dst), (match (mir [{ %dst = G_ADDD %x, 0 }])), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: expected '='
def no_equals : GICombineRule<(defs root:$dst), (match (mir [{ %dst G_ABS %x }])), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: expected a name after '%'
def no_name : GICombineRule<(defs root:$dst), (match (mir [{ %dst = G_ADD %x, % }])), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: expected an operand
def no_operand : GICombineRule<(defs root:$dst), (match (mir [{ %dst = G_ADD %x, }])), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: '12z' is not a number
def bad_number : GICombineRule<(defs root:$dst), (match (mir [{ %dst = G_ADD %x, 12z }])), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: expected ')'
def unclosed : GICombineRule<(defs root:$dst), (match (mir [{ is_boolean(%x }])), (apply (GIReplaceReg $dst, $x))>;

// CHECK: :[[@LINE+1]]:5: error: unexpected '%y'
def no_comma : GICombineRule<(defs root:$dst), (match (mir [{ %dst = G_ADD %x %y }])), (apply (GIReplaceReg $dst, $x))>;
