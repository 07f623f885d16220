// The classes that give instructions their bits. Include this after Target.td.
#ifndef ENCODING_TD
#define ENCODING_TD

// The bits of an instruction in one slot of a bundle.
//
// A subclass declares a `bits` field for each operand, named as in `AsmOperands`, and places it with
// `let Inst{...} = field`. Bits that stay unset belong to other slots. Bits of a field that the
// instruction neither names nor fixes are written as zero, and ignored when decoding.
class Encoding<Slot slot> {
  Slot Slot = slot;
  bits<64> Inst;
}

def fixed;

// An instruction that an assembler knows. It has one encoding for each of its slots.
class EncodedInstruction<list<Encoding> encodings> : Instruction {
  list<Encoding> Encodings = encodings;
  let Slots = !foreach(encoding, Encodings, encoding.Slot);
  // Fields of the encodings that are no operands but hold a given number or register,
  // as in `(fixed 0:$mode, ZERO:$b)`.
  dag FixedFields = (fixed);
  // The instruction that this is another spelling of. Decoding always gives that one.
  Instruction AliasOf = ?;
  // For an alias: whether a disassembler prints it wherever it fits.
  bit isPreferredAlias = 1;
}

#endif
