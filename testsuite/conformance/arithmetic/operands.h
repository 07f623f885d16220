// Seeded operands for the compiler's helpers, the same on every machine.
#include <stdint.h>

typedef union { uint64_t bits; double value; } Double;
typedef union { uint32_t bits; float value; } Single;

static uint32_t state[2] = {0x9e3779b9, 0x7f4a7c15};

static inline uint32_t word(void) {
  uint32_t mixed = state[0] ^ state[0] << 10;
  state[0] = state[1];
  return (state[1] ^= state[1] >> 10 ^ mixed ^ mixed >> 13) + state[0];
}

static inline uint64_t pair(void) {
  uint64_t high = word();
  return high << 32 | word();
}

// Plain random bits, short numbers, or long runs of ones and zeros, which make ties and carries.
static inline uint64_t pattern(void) {
  uint32_t choice = word();
  uint64_t runs = -1ull >> (choice >> 8 & 63) ^ -1ull >> (choice >> 14 & 63) ^ -1ull >> (choice >> 20 & 63);
  switch (choice & 3) {
    case 0: return pair();
    case 1: return (int64_t)pair() >> (choice >> 8 & 63);
    case 2: return pair() << (choice >> 8 & 63);
    default: return choice & 4 ? runs : ~runs;
  }
}
