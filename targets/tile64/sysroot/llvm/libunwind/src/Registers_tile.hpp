// A thread's registers by their DWARF numbers: r0 to r52, tp, sp, lr, and then the pc, as in a signal's frame.
class _LIBUNWIND_HIDDEN Registers_tile {
public:
  Registers_tile() = default;
  Registers_tile(const void *context) {
    static_assert(check_fit<Registers_tile, unw_context_t>::does_fit, "the registers must fit in unw_context_t");
    memcpy(_words, context, sizeof _words);
  }

  bool validRegister(int number) const { return index(number) >= 0 && index(number) <= PC; }
  uint32_t getRegister(int number) const { return _words[checkedIndex(number)]; }
  void setRegister(int number, uint32_t value) { _words[checkedIndex(number)] = value; }
  uint64_t getSP() const { return _words[SP]; }
  void setSP(uint32_t value) { _words[SP] = value; }
  uint64_t getIP() const { return _words[PC]; }
  void setIP(uint32_t value) { _words[PC] = value; }
  void jumpto() __asm__("__tile_unwind_jump");

  bool validFloatRegister(int) const { return false; }
  double getFloatRegister(int) const { _LIBUNWIND_ABORT("Tile has no floating-point registers"); }
  void setFloatRegister(int, double) { _LIBUNWIND_ABORT("Tile has no floating-point registers"); }
  bool validVectorRegister(int) const { return false; }
  v128 getVectorRegister(int) const { _LIBUNWIND_ABORT("Tile has no vector registers"); }
  void setVectorRegister(int, v128) { _LIBUNWIND_ABORT("Tile has no vector registers"); }

  static const char *getRegisterName(int number) {
    return index(number) == PC ? "pc" : index(number) == SP ? "sp" : "general register";
  }
  static constexpr int lastDwarfRegNum() { return PC; }
  static int getArch() { return REGISTERS_TILE; }

private:
  enum { SP = 54, PC = 56 };

  static int index(int number) { return number == UNW_REG_IP ? PC : number == UNW_REG_SP ? SP : number; }
  int checkedIndex(int number) const {
    if (!validRegister(number))
      _LIBUNWIND_ABORT("Tile has no such register");
    return index(number);
  }

  uint32_t _words[PC + 1] = {};
};
