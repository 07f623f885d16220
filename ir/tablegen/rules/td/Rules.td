// The classes and operators that rules are written with. Describe the target first.
#ifndef RULES_TD
#define RULES_TD

//===--- Rules ------------------------------------------------------------===//

class RulePass<string name> {
  string Name = name;
}
def PreCombine  : RulePass<"pre-combine">;
def PostCombine : RulePass<"post-combine">;
def Select      : RulePass<"select">;

// A rule or a group of them. `--disable-rule` takes the name of either.
class GICombine {
  // Groups that hold it, besides those that list it.
  list<GICombine> Groups = [];
}

class GICombineGroup<list<GICombine> rules = []> : GICombine {
  list<GICombine> Rules = rules;
}

foreach name = ["defs", "root", "match", "apply", "when", "pattern"] in
  def name;

// Holds on the processors that have all of some features and none of others.
class Predicate<list<Feature> with, list<Feature> without = []> {
  list<Feature> With = with;
  list<Feature> Without = without;
}

class Rule<dag results, dag from, dag to> : GICombine {
  dag Defs = results;
  dag Match = from;
  dag Apply = to;
  list<RulePass> Passes;
  // Of two rules that match, the one with the higher priority applies; then the one whose pattern
  // is larger. Any other overlap is an error, unless both rules leave it to their written order.
  int Priority = 0;
  bit InOrder = 0;
  list<Predicate> Predicates = [];
  // Says that the solver gives up on it, so that `--require-proofs` settles for tests.
  bit BeyondSolver = 0;
}

// After legalization, it applies only if the target can select all that it builds.
class GICombineRule<dag results, dag from, dag to> : Rule<results, from, to> {
  let Passes = [PreCombine, PostCombine];
}

class GISelectRule<dag results, dag from, dag to> : Rule<results, from, to> {
  let Passes = [Select];
}

// `(define $name, OPERAND)` names an operand, which may be a nested instruction.
def define;

// `(also_computed G_SDIV)`: the root's block applies this opcode to the root's inputs too.
def also_computed;
// In a fragment, `(derive_constant $name, EXPRESSION)` gives a parameter its value.
def derive_constant;

// Short forms, for a tree that becomes another. The result of both is `$dst`.
class Rewrite<dag from, dag to, dag conditions = (when)>
    : GICombineRule<(defs root:$dst), !con((match (define $dst, from)), !setdagop(conditions, match)),
                    (apply (define $dst, to))>;
class Pat<dag from, dag to, dag conditions = (when)>
    : GISelectRule<(defs root:$dst), !con((match (define $dst, from)), !setdagop(conditions, match)),
                   (apply (define $dst, to))>;

// Instructions in MIR text, one to a line, as in `(match (mir [{ %dst = G_ADD %x, 0 }]))`.
def mir;

// A part of a pattern with alternatives. Its operands are `outputs`, then `parameters`.
class GICombinePatFrag<dag outputs, dag parameters, list<dag> alternatives> {
  dag OutOperands = outputs;
  dag InOperands = parameters;
  list<dag> Alternatives = alternatives;
  // How many times it may be nested in itself. It names itself as `recurse`.
  int MaxDepth = 0;
}
def recurse;

// `(GIReplaceReg $root, VALUE)` replaces the root's result; `(GIEraseRoot)` drops a root with none.
def GIReplaceReg;
def GIEraseRoot;

// `(wip_match_opcode OPCODE...):$root` matches on the opcode alone, for a hook in `apply` to go on.
def wip_match_opcode;
class Hook;
def offset_address : Hook;

//===--- Operands ---------------------------------------------------------===//

// `s32:$x` and `(s32 OPERAND)` allow only these types. With no such mark, any scalar up to 64 bits
// whose width is a power of two is allowed.
class ValueTypes<list<string> names> {
  list<string> Names = names;
}
foreach size = [1, 8, 16, 32, 64] in {
  def s#size : ValueTypes<["s"#size]>;
  def i#size : ValueTypes<["s"#size]>;
}
foreach name = ["v4s8", "v2s16", "v8s8", "v4s16", "v2s32"] in
  def name : ValueTypes<[name]>;
def float : ValueTypes<["s16", "s32", "s64"]>;
def any_scalar : ValueTypes<["s1", "s2", "s4", "s8", "s16", "s32", "s64"]>;
def any_vector : ValueTypes<["v4s8", "v2s16", "v8s8", "v4s16", "v2s32"]>;
def any_type : ValueTypes<any_scalar.Names # any_vector.Names>;
def whole_bytes : ValueTypes<["s8", "s16", "s32", "s64"]>;

defvar WordWidth = !head(!instances<Target>()).WordWidth;
// The scalar that fills a general register, and every type that does.
def iword : ValueTypes<["s"#!cast<string>(WordWidth)]>;
def word : ValueTypes<!if(!eq(WordWidth, 32), ["s32", "v4s8", "v2s16"], ["s64", "v8s8", "v4s16", "v2s32"])>;
// The scalars from 32 bits to a word.
def native : ValueTypes<!if(!eq(WordWidth, 32), ["s32"], ["s32", "s64"])>;
def p0 : ValueTypes<["s"#!head(!instances<Target>()).PointerWidth]>;

// The types that legal code keeps in a bank; without this record, only `iword`. A register's bits above
// its value are arbitrary. An operand whose pattern names no type has one of the first list.
// `Bank:$x` and `(Bank OPERAND)` ask for a bank; a pattern asks by itself for those of what it builds.
class BankContents<RegisterBank bank, list<ValueTypes> types, list<ValueTypes> whereNamed = []> {
  RegisterBank Bank = bank;
  list<ValueTypes> Types = types;
  list<ValueTypes> WhereNamed = whereNamed;
}

// The type of another operand, as in `GITypeOf<"$x">:$y`.
class GITypeOf<string name> {
  string Name = name;
}

// `imm:$c` is an integer constant, and `address:$p` a constant address. The others mark the
// parameters of fragments.
foreach name = ["imm", "address", "undef", "gi_imm", "gi_mo"] in
  def name;

// In `apply`, `(moved_address $p, EXPRESSION)` is a constant address at an offset from a matched one.
def moved_address;

// `(once INSTRUCTION)`: only this pattern reads it, and it is in the root's block.
def once;

// A name for a number.
class NamedNumber<int number> {
  int Number = number;
}

class ComparisonTest<int number> : NamedNumber<number>;
class IntPredicate<int number> : ComparisonTest<number>;
class FloatPredicate<int number> : ComparisonTest<number>;
defvar PredicateNames = ["eq", "ne", "ult", "uge", "ugt", "ule", "slt", "sge", "sgt", "sle"];
foreach name = PredicateNames in
  def name : IntPredicate<!head(!filter(number, !range(PredicateNames), !eq(PredicateNames[number], name)))>;
defvar FloatPredicateNames = ["foeq", "fune", "fone", "fueq", "folt", "fuge", "fogt", "fule", "fole", "fugt",
                              "foge", "fult", "ford", "funo"];
foreach index = !range(FloatPredicateNames) in {
  defvar name = FloatPredicateNames[index];
  def name : FloatPredicate<!add(!size(PredicateNames), index)>;
}

// A last operand `(MIFlags NoSWrap, (not NoUWrap))` tests or sets flags; `$name` there copies them.
def MIFlags;
class MIFlag<int number> : NamedNumber<number>;
def NoSWrap  : MIFlag<1>;
def NoUWrap  : MIFlag<2>;
def IsExact  : MIFlag<4>;
def Disjoint : MIFlag<8>;
def NonNeg   : MIFlag<16>;
// A rule that needs one of these cannot be checked, since they allow results that nothing pins down.
class ApproximatingFlag<int number> : MIFlag<number>;
def FmNoNans   : MIFlag<!shl(1, 14)>;
def FmNoInfs   : MIFlag<!shl(1, 15)>;
def FmNsz      : MIFlag<!shl(1, 16)>;
def FmArcp     : ApproximatingFlag<!shl(1, 17)>;
def FmContract : MIFlag<!shl(1, 18)>;
def FmAfn      : ApproximatingFlag<!shl(1, 19)>;
def FmReassoc  : ApproximatingFlag<!shl(1, 20)>;

// After any flags, `(MIAccess OFFSET, SIZE)` makes a built load read only those bytes of the matched one.
def MIAccess;

//===--- Expressions ------------------------------------------------------===//

// Expressions compute on signed 128-bit integers, and a constant enters sign-extended.
class Primitive;
foreach name = ["plus", "minus", "times", "quotient", "remainder", "bit_and", "bit_or", "bit_xor",
                "shift_left", "shift_right", "sign_extend", "zero_extend", "count_ones", "bit_length",
                "reverse_bits", "equal", "less", "at_most", "if_else", "all_of", "any_of",
                "value", "width", "lane_width", "known_zeros", "known_ones", "sign_bits", "demanded", "flags",
                "has_one_use", "in_same_block", "in_loop", "in_small_loop", "wants_speed",
                "access_size", "access_align", "access_is_plain",
                // Only in semantics: whether an input is poison, and bits that nobody may rely on.
                "is_poison", "arbitrary",
                // Only in semantics: IEEE arithmetic. See `FloatSemantics.td`.
                "ieee_add", "ieee_multiply", "ieee_divide", "ieee_multiply_add", "ieee_square_root",
                "ieee_convert", "ieee_from_integer"] in
  def name : Primitive;

class Function<dag parameters, dag body> {
  dag Parameters = parameters;
  dag Body = body;
}

def not      : Function<(ins $a), (equal $a, 0)>;
def differs  : Function<(ins $a, $b), (not (equal $a, $b))>;
def in_range : Function<(ins $a, $low, $high), (all_of (at_most $low, $a), (at_most $a, $high))>;
def negate   : Function<(ins $a), (minus 0, $a)>;
def smaller  : Function<(ins $a, $b), (if_else (less $a, $b), $a, $b)>;
def larger   : Function<(ins $a, $b), (if_else (less $a, $b), $b, $a)>;
def absolute : Function<(ins $a), (if_else (less $a, 0), (negate $a), $a)>;
def clamp    : Function<(ins $a, $low, $high), (smaller (larger $a, $low), $high)>;

def bit_not  : Function<(ins $a), (bit_xor $a, -1)>;
def power    : Function<(ins $n), (shift_left 1, $n)>;
def low_bits : Function<(ins $n), (zero_extend -1, $n)>;
def unsigned : Function<(ins $a), (zero_extend $a, (width $a))>;
def log2     : Function<(ins $a), (minus (bit_length $a, 64), 1)>;
def trailing_zeros : Function<(ins $a), (bit_length (bit_and (minus $a, 1), (bit_not $a)), 64)>;
def is_power_of_two : Function<(ins $a), (all_of (not (bit_and $a, (minus $a, 1))), (less 0, $a))>;
// Whether the ones of a positive number are all together.
def is_run   : Function<(ins $a), (is_power_of_two (plus (bit_or $a, (minus $a, 1)), 1))>;
def is_subset : Function<(ins $a, $b), (equal (bit_and $a, $b), $a)>;

// The top bit's index, and the limits, of the type of `$x`.
def top_bit    : Function<(ins $x), (minus (width $x), 1)>;
def signed_max : Function<(ins $x), (low_bits (top_bit $x))>;
def signed_min : Function<(ins $x), (shift_left -1, (top_bit $x))>;
def is_shift_of : Function<(ins $n, $x), (in_range $n, 0, (top_bit $x))>;

// The bits of `$x` that may be set, which is also its greatest unsigned value.
def possible_ones : Function<(ins $x), (zero_extend (bit_not (known_zeros $x)), (width $x))>;
def known_clear   : Function<(ins $x, $mask), (not (bit_and (possible_ones $x), $mask))>;
def fits_unsigned : Function<(ins $x, $n), (not (shift_right (possible_ones $x), $n))>;
def fits_signed   : Function<(ins $x, $n), (less (minus (width $x), (sign_bits $x)), $n)>;
def is_boolean    : Function<(ins $x), (fits_unsigned $x, 1)>;
def is_non_negative : Function<(ins $x), (fits_unsigned $x, (top_bit $x))>;
def are_disjoint  : Function<(ins $x, $y), (known_clear $x, (possible_ones $y))>;

def has_flag : Function<(ins $x, $flag), (bit_and (flags $x), $flag)>;
def inverse  : Function<(ins $test), (bit_xor $test, 1)>;
def is_equality : Function<(ins $test), (at_most $test, ne)>;
def is_signed_test : Function<(ins $test), (at_most slt, $test)>;

//===--- Semantics --------------------------------------------------------===//

// What an opcode computes, in terms of its operands' names. The constant folder and the prover
// both read this. For a branch, the value says whether it is taken.
class Semantics<Instruction opcode, dag result> {
  Instruction Opcode = opcode;
  // Only as many low bits count as the result has.
  dag Value = result;
  // The values of its other results.
  list<dag> LaterValues = [];
  // When the result is poison, besides when an input is.
  dag Poison = (value 0);
  bit PropagatesPoison = 1;
  // When running it is undefined behaviour.
  dag Undefined = (value 0);
  // What its types and literals must satisfy.
  dag Requires = (value 1);
  // The bits of the result that anything may rely on.
  dag Significant = (value -1);
  // For each input, the bits that the `(demanded $dst)` bits depend on.
  list<dag> Demands = [];
  // The operand that says where it loads or stores. A load finds `(arbitrary)` there, and the value
  // of a store is what it leaves.
  string Address = "none";
  // A target instruction works on lanes of this width; a generic one on those of its type.
  int LaneWidth = 0;
  // Operands that are not cut into lanes. With `dst` among them, none is.
  list<string> Whole = [];
  // A target instruction reads this many low bits of its registers, and sign-extends its result from there.
  int Width = 0;
  // The inputs whose bits it only moves, so that their poison goes where the bits do. The operands of a
  // `variable_ops` are one value, with the first lowest: `$rest` among the inputs, or else `$dst`.
  list<string> Moves = [];
  // The types that the operands with each type index can have.
  list<ValueTypes> Types = [];
  // For each input, the value if that input is the product of `$left` and `$right`, and `contract` fuses it.
  list<dag> Fused = [];
  bit IsProduct = 0;
}

include "GenericSemantics.td"
include "FloatSemantics.td"
include "Spellings.td"

#endif
