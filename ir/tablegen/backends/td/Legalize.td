// The classes that say how each generic operation becomes ones that a target has.
// Include this after Target.td.
#ifndef LEGALIZE_TD
#define LEGALIZE_TD

#ifndef TARGET_TD
class Instruction;
#endif

// Something that a rule can ask about an operation.
class Condition;

// Every type is in exactly one class. As a condition, it asks about the input of a conversion, or
// the width of a `G_SEXT_INREG`.
class TypeClass<int widest> : Condition {
  // The most bits that a member has; 0 for no limit.
  int Widest = widest;
}

def type_s8      : TypeClass<8>;
def type_s16     : TypeClass<16>;
def type_s32     : TypeClass<32>;
def type_s64     : TypeClass<64>;
def type_s128    : TypeClass<128>;
def odd_short    : TypeClass<31>;  // Any other scalar below 32 bits.
def odd_long     : TypeClass<63>;  // From 33 to 63 bits.
def huge         : TypeClass<0>;   // Any other whole number of words.
def odd_huge     : TypeClass<0>;   // Any other scalar above 64 bits.
def byte_vector  : TypeClass<0>;
def half_vector  : TypeClass<0>;
def other_vector : TypeClass<0>;

defvar s8 = [type_s8];
defvar s16 = [type_s16];
defvar s32 = [type_s32];
defvar s64 = [type_s64];
defvar s128 = [type_s128];
defvar Short = [type_s8, type_s16, odd_short];
defvar Scalars = Short # s32 # s64 # s128 # [odd_long, huge, odd_huge];
defvar Vectors = [byte_vector, half_vector, other_vector];
defvar AnyType = Scalars # Vectors;

def aligned       : Condition;  // The address is a multiple of the access's size, or of a word.
def misaligned    : Condition;  // It may not be, and the access is neither volatile nor atomic.
def atomic        : Condition;  // The access is aligned and atomic.
def constant      : Condition;  // The last input is a constant.
def splat         : Condition;  // The count of a vector shift is one constant in all lanes.
def power_of_two  : Condition;  // The divisor is a constant power of two.
def one_word      : Condition;  // The inputs of a division are zero above their low words.
def with_low_half : Condition;  // The low word of the product is wanted too, before the high one.

// A step for operations whose main type is in `types`. That is the type of the result; for a test,
// that of the inputs; and for a load or store, a scalar as wide as the access.
class Action<list<TypeClass> types> {
  list<TypeClass> Types = types;
  // If there are any, one of these must hold.
  list<Condition> When = [];
  list<Feature> Features = [];
  // Applies only where speed matters more than size.
  bit isForSpeed = 0;
}

// The target has it.
class Legal<list<TypeClass> types> : Action<types>;
// It only moves bits, or passes them on, which the map from values to words does.
class Repack<list<TypeClass> types> : Action<types>;
// Do it in `width` bits, or in the next whole number of words.
class Widen<list<TypeClass> types, int width = 0> : Action<types> { int Bits = width; }
// The same for the input of a conversion.
class WidenSource<list<TypeClass> types, int width = 0> : Action<types> { int Bits = width; }
// Do it a word at a time, or a load or store in smaller pieces.
class Narrow<list<TypeClass> types> : Action<types>;
// Do it a lane at a time.
class Scalarize<list<TypeClass> types> : Action<types>;
// Do it on the bits of a vector as one scalar.
class AsScalar<list<TypeClass> types> : Action<types>;
// The target has it for as many lanes as fill a word.
class Packed<list<TypeClass> types> : Action<types>;
// Write it in terms of simpler operations.
class Lower<list<TypeClass> types> : Action<types>;
// Call a helper. A short copy or fill is done inline instead.
class Libcall<list<TypeClass> types, string name> : Action<types> { string Name = name; }
// It is this atomic instruction, on one word for each input.
class Native<list<TypeClass> types, Instruction instruction> : Action<types> { Instruction Native = instruction; }
// Call the target's Rust function of this name.
class Custom<list<TypeClass> types, string name> : Action<types> { string Name = name; }
// Refuse the program, for this reason.
class Unsupported<list<TypeClass> types, string reason> : Action<types> { string Name = reason; }

// Wrappers that restrict an action.
class Restricted<Action action> : Action<action.Types> {
  Action Inner = action;
  let When = action.When;
  let Features = action.Features;
  let isForSpeed = action.isForSpeed;
}
class If<list<Condition> conditions, Action action> : Restricted<action> { let When = conditions; }
class With<Feature feature, Action action> : Restricted<action> { let Features = action.Features # [feature]; }
class ForSpeed<Action action> : Restricted<action> { let isForSpeed = 1; }

// The first action that fits an operation is taken. An opcode may be in several sets, which are
// tried in the order of their definition, and together must cover every type.
class LegalizeRules<list<GenericInstruction> opcodes, list<Action> actions> {
  list<GenericInstruction> Opcodes = opcodes;
  list<Action> Actions = actions;
  // Whether earlier sets may leave some of its actions with nothing to do.
  bit isFallback = 0;
}

#endif
