// Registers that are made of smaller ones: `--gen-sub-registers`.
#ifndef SUB_REGISTERS_TD
#define SUB_REGISTERS_TD

// The name of a part of a register. A negative size or offset is unknown.
class SubRegIndex<int size = -1, int offset = 0> {
  int Size = size;
  int Offset = offset;
  // Empty, or [A, B] if this is part B of part A.
  list<SubRegIndex> ComposedOf = [];
}

class ComposedSubRegIndex<SubRegIndex outer, SubRegIndex inner>
    : SubRegIndex<inner.Size, !if(!or(!lt(outer.Offset, 0), !lt(inner.Offset, 0)),
                                  -1, !add(outer.Offset, inner.Offset))> {
  let ComposedOf = [outer, inner];
}

// Include this file before the one that completes the class, or after Target.td.
#ifndef TARGET_TD
class Register;
#endif

// For a register to inherit from: its parts, and the name of each.
class HasSubRegs<list<Register> parts, list<SubRegIndex> indices> {
  list<Register> SubRegs = parts;
  list<SubRegIndex> SubRegIndices = indices;
}

#endif
