// Prints doubles. Every decimal digit of the value is worked out first, so rounding is exact.
#include "format.h"
#include "number.h"

// The smallest doubles have 767 significant digits.
enum { DIGIT_LIMIT = 800, STEP_LIMIT = 12 };

// The value is the sum of digits[i] * 10^(i + lowest). The last digit is not zero.
typedef struct {
  u8 digits[DIGIT_LIMIT];
  int count, lowest;
} Decimal;

static int highest(const Decimal *decimal) { return decimal->count ? decimal->lowest + decimal->count - 1 : 0; }

static int digit_at(const Decimal *decimal, int place) {
  u32 index = place - decimal->lowest;
  return index < decimal->count ? decimal->digits[index] : 0;
}

// Multiplies the digits from `first` on by `factor`, and adds `carry` to them.
static __attribute__((noinline)) void multiply_add(Decimal *decimal, int first, u32 factor, u32 carry) {
  for (int index = first; index < decimal->count || carry; index++, carry /= 10) {
    if (index == decimal->count) decimal->digits[decimal->count++] = 0;
    carry += decimal->digits[index] * factor;
    decimal->digits[index] = carry % 10;
  }
}

static void expand(Decimal *decimal, Number x) {
  decimal->count = decimal->lowest = 0;
  if (x.kind == ZERO) return;
  int zeros = __builtin_ctzll(x.significand), power = x.exponent - 63 + zeros;
  for (int shift = 48; shift >= 0; shift -= 16)
    multiply_add(decimal, 0, 1 << 16, (u16)(x.significand >> zeros >> shift));
  // Halving is multiplying by five and moving the point.
  if (power < 0) decimal->lowest = power;
  for (int left = power < 0 ? -power : power; left;) {
    u32 factor = 1;
    for (int step = 0; step < STEP_LIMIT && left; step++, left--) factor *= power < 0 ? 5 : 2;
    multiply_add(decimal, 0, factor, 0);
  }
}

// Rounds to a multiple of 10^place, ties to even. Lower digits are left as they are, and never printed.
static void round_at(Decimal *decimal, int place) {
  int first = place - decimal->lowest, next = digit_at(decimal, place - 1);
  if (next < 5) return;
  bool is_tie = next == 5;
  for (int index = 0; index < first - 1; index++) is_tie &= decimal->digits[index] == 0;
  if (!is_tie || digit_at(decimal, place) % 2) multiply_add(decimal, first, 1, 1);
}

// Writes a letter and a signed exponent to `text`, and returns their length.
static int spell_exponent(char *text, char letter, int exponent, int least_digits) {
  u32 magnitude = exponent < 0 ? -exponent : exponent;
  int digits = magnitude > 999 ? 4 : magnitude > 99 ? 3 : magnitude > 9 ? 2 : least_digits;
  text[0] = letter, text[1] = exponent < 0 ? '-' : '+';
  for (int index = digits + 1; index > 1; index--, magnitude /= 10) text[index] = '0' + magnitude % 10;
  return 2 + digits;
}

static int format_decimal(Sink *sink, const Conversion *conversion, const char *sign, Number x) {
  Decimal decimal;
  expand(&decimal, x);
  char style = conversion->letter | 32, suffix[6];
  int precision = conversion->precision < 0 ? 6 : conversion->precision;
  if (style == 'g' && precision > 0) precision--;
  round_at(&decimal, (style == 'f' ? 0 : highest(&decimal)) - precision);

  int exponent = highest(&decimal), last = (style == 'f' ? 0 : exponent) - precision;
  bool is_scientific = style == 'e' || (style == 'g' && (exponent < -4 || exponent > precision));
  int point = is_scientific ? exponent : 0, first = exponent > point ? exponent : point;
  while (style == 'g' && !conversion->alternate && last < point && digit_at(&decimal, last) == 0) last++;
  bool has_point = last < point || conversion->alternate;
  int suffix_length = is_scientific ? spell_exponent(suffix, 'E' | (conversion->letter & 32), exponent, 2) : 0;

  int spaces = __tile_open_field(sink, conversion, sign, first - last + 1 + has_point + suffix_length);
  for (int place = first; place >= last; place--) {
    __tile_repeat(sink, '0' + digit_at(&decimal, place), 1);
    __tile_repeat(sink, '.', place == point && has_point);
  }
  __tile_put(sink, suffix, suffix_length);
  return spaces;
}

static int format_hexadecimal(Sink *sink, const Conversion *conversion, char *prefix, Number x) {
  char lower_case = conversion->letter & 32, suffix[6], *end = prefix + strlen(prefix);
  end[0] = '0', end[1] = 'X' | lower_case;
  // The top four bits are the digit before the point.
  u64 digits = x.significand >> 3;
  int precision = conversion->precision;
  if (precision < 0) precision = digits ? 15 - __builtin_ctzll(digits) / 4 : 0;
  if (precision < 15) digits += (1ull << (59 - 4 * precision)) - 1 + (digits >> (60 - 4 * precision) & 1);
  bool has_point = precision > 0 || conversion->alternate;
  int suffix_length = spell_exponent(suffix, 'P' | lower_case, x.exponent, 1);
  int spaces = __tile_open_field(sink, conversion, prefix, 1 + has_point + precision + suffix_length);
  for (int place = 0; place <= precision; place++, digits <<= 4) {
    __tile_repeat(sink, "0123456789ABCDEF"[digits >> 60] | lower_case, 1);
    __tile_repeat(sink, '.', place == 0 && has_point);
  }
  __tile_put(sink, suffix, suffix_length);
  return spaces;
}

void __tile_format_double(Sink *sink, Conversion *conversion, double value) {
  Number x = from_double(value);
  char prefix[4] = {x.negative ? '-' : conversion->sign};
  int spaces;
  if (x.kind >= INFINITE) {
    conversion->zeros = false;
    spaces = __tile_open_field(sink, conversion, prefix, 3);
    __tile_put(sink, &"INFNANinfnan"[3 * (x.kind == NOT_A_NUMBER) + 6 * (conversion->letter >= 'a')], 3);
  } else if ((conversion->letter | 32) == 'a') {
    spaces = format_hexadecimal(sink, conversion, prefix, x);
  } else {
    spaces = format_decimal(sink, conversion, prefix, x);
  }
  __tile_repeat(sink, ' ', spaces);
}
