// Where the bits of an instruction go in a 64-bit bundle.
//
// Bit 63 chooses between the two-slot X form and the three-slot Y form. Each slot has a major opcode,
// and most formats extend it with a minor one. The operand fields are named as in the instructions'
// operand lists; a field that an instruction does not name is ignored by the hardware.

class Tile64Encoding<Slot slot, bit isYForm> : Encoding<slot> {
  bits<6> dst;
  bits<6> a;
  bits<6> b;
  // Also sends the result to the static network. Only the X form has room for it.
  bits<1> sn;
  let Inst{63} = isYForm;
}

// Slot X0: arithmetic, multiplication and bit counting.

class X0Format<bits<3> major> : Tile64Encoding<X0, 0> {
  let Inst{30...28} = major;
  let Inst{11...6} = a;
  let Inst{5...0} = dst;
}
class X0Short<bits<3> major> : X0Format<major> {
  let Inst{27} = sn;
}
class X0RRR<bits<9> minor> : X0Short<0> {
  let Inst{26...18} = minor;
  let Inst{17...12} = b;
}
class X0Imm8<bits<3> major, bits<7> minor> : X0Short<major> {
  bits<8> imm;
  let Inst{26...20} = minor;
  let Inst{19...12} = imm;
}
class X0Shift<bits<10> minor> : X0Short<7> {
  bits<5> imm;
  let Inst{26...17} = minor;
  let Inst{16...12} = imm;
}
// The unary instructions are one of the shifts, with an opcode in place of the count.
class X0Unary<bits<5> minor> : X0Shift<11> {
  let imm = minor;
}
class X0Imm16<bits<3> major> : X0Format<major> {
  bits<16> imm;
  let Inst{27...12} = imm;
}
def X0Merge : X0Format<6> {
  bits<5> start;
  bits<5> end;
  let Inst{27...23} = start;
  let Inst{22...18} = end;
  let Inst{17...12} = b;
}

// Slot X1: arithmetic, memory, control flow and the system.

class X1Format<bits<4> major> : Tile64Encoding<X1, 0> {
  let Inst{62...59} = major;
  let Inst{42...37} = a;
  let Inst{36...31} = dst;
}
class X1Short<bits<4> major> : X1Format<major> {
  let Inst{58} = sn;
}
class X1RRR<bits<9> minor> : X1Short<1> {
  let Inst{57...49} = minor;
  let Inst{48...43} = b;
}
class X1Imm8<bits<7> minor> : X1Short<6> {
  bits<8> imm;
  let Inst{57...51} = minor;
  let Inst{50...43} = imm;
}
// A store has two sources, so most of its increment moves to the unused destination field.
class X1StoreImm8<bits<7> minor> : X1Imm8<minor> {
  let Inst{48...43} = b;
  let Inst{36...31} = imm{5...0};
}
class X1Shift<bits<10> minor> : X1Short<8> {
  bits<5> imm;
  let Inst{57...48} = minor;
  let Inst{47...43} = imm;
}
class X1Unary<bits<5> minor> : X1Shift<11> {
  let imm = minor;
}
class X1Imm16<bits<4> major> : X1Format<major> {
  bits<16> imm;
  let Inst{58...43} = imm;
}
def X1Merge : X1Format<7> {
  bits<5> start;
  bits<5> end;
  let Inst{58...54} = start;
  let Inst{53...49} = end;
  let Inst{48...43} = b;
}
class X1Branch<bits<3> condition, bit predictTaken> : X1Short<5> {
  bits<17> target;
  let Inst{57...43} = target{14...0};
  let Inst{36...35} = target{16...15};
  let Inst{34...32} = condition;
  let Inst{31} = predictTaken;
}
class X1Jump<bits<3> major> : Tile64Encoding<X1, 0> {
  bits<29> target;
  let Inst{62...60} = major;
  let Inst{59...58} = target{28...27};
  let Inst{57...43} = target{14...0};
  let Inst{42...37} = target{26...21};
  let Inst{36...35} = target{16...15};
  let Inst{34...31} = target{20...17};
}
// The low six bits of a special register's number take whichever register field is free.
class X1Special<bits<7> minor> : X1Imm8<minor> {
  bits<15> spr;
  let Inst{58} = spr{14};
  let Inst{50...43} = spr{13...6};
}
def X1FromSpecial : X1Special<7> {
  let Inst{42...37} = spr{5...0};
}
def X1ToSpecial : X1Special<10> {
  let Inst{36...31} = spr{5...0};
}

// Slot Y0: the common part of X0.

class Y0Format<bits<4> major> : Tile64Encoding<Y0, 1> {
  let Inst{30...27} = major;
  let Inst{11...6} = a;
  let Inst{5...0} = dst;
}
class Y0RRR<bits<4> major, bits<2> minor> : Y0Format<major> {
  let Inst{19...18} = minor;
  let Inst{17...12} = b;
}
class Y0Imm8<bits<4> major> : Y0Format<major> {
  bits<8> imm;
  let Inst{19...12} = imm;
}
class Y0Shift<bits<3> minor> : Y0Format<13> {
  bits<5> imm;
  let Inst{19...17} = minor;
  let Inst{16...12} = imm;
}
class Y0Unary<bits<5> minor> : Y0Shift<5> {
  let imm = minor;
}

// Slot Y1: the common arithmetic of X1.

class Y1Format<bits<4> major> : Tile64Encoding<Y1, 1> {
  let Inst{62...59} = major;
  let Inst{42...37} = a;
  let Inst{36...31} = dst;
}
class Y1RRR<bits<4> major, bits<2> minor> : Y1Format<major> {
  let Inst{50...49} = minor;
  let Inst{48...43} = b;
}
class Y1Imm8<bits<4> major> : Y1Format<major> {
  bits<8> imm;
  let Inst{50...43} = imm;
}
class Y1Shift<bits<3> minor> : Y1Format<11> {
  bits<5> imm;
  let Inst{50...48} = minor;
  let Inst{47...43} = imm;
}
class Y1Unary<bits<5> minor> : Y1Shift<5> {
  let imm = minor;
}

// Slot Y2: a load or a store, in the bits that Y0 and Y1 leave.

class Y2Format<bits<3> major> : Tile64Encoding<Y2, 1> {
  let Inst{58...56} = major;
  let Inst{55...51} = a{5...1};
  let Inst{26} = a{0};
}
class Y2Load<bits<3> major> : Y2Format<major> {
  let Inst{25...20} = dst;
}
class Y2Store<bits<3> major> : Y2Format<major> {
  let Inst{25...20} = b;
}
