// The minimal run-time library of -fsanitize=undefined. It says what went wrong and where, once for each place.
#include "runtime.h"

enum { STANDARD_ERROR = 2, MOST_PLACES = 20, LONGEST_LINE = 64, BUNDLE_BYTES = 8 };

static char *append(char *end, const char *text) {
  for (; *text; text++) *end++ = *text == '_' ? '-' : *text;
  return end;
}

static __attribute__((noinline)) void report(const char *kind, void *return_address) {
  static u32 places[MOST_PLACES], count;
  u32 place = (u32)return_address - BUNDLE_BYTES, seen = count;
  for (u32 index = 0; index < seen && index < MOST_PLACES; index++)
    if (places[index] == place) return;
  if (seen > MOST_PLACES) return;
  count = seen + 1;
  char line[LONGEST_LINE], *end = append(line, "ubsan: ");
  if (seen == MOST_PLACES) {
    end = append(end, "too many errors");
  } else {
    places[seen] = place;
    end = append(append(end, kind), " by 0x");
    for (int shift = 28; shift >= 0; shift -= 4) *end++ = "0123456789abcdef"[place >> shift & 15];
  }
  *end++ = '\n';
  __tile_system_call(STANDARD_ERROR, (long)line, end - line, SYS_WRITE);
}

#define RECOVERING(kind) \
  void __ubsan_handle_##kind##_minimal(void) { report(#kind, __builtin_return_address(0)); }
#define FATAL(kind, suffix) \
  void __ubsan_handle_##kind##_##suffix(void) { report(#kind, __builtin_return_address(0)), abort(); }
#define HANDLERS(kind) RECOVERING(kind) FATAL(kind, minimal_abort)

FATAL(builtin_unreachable, minimal)
FATAL(missing_return, minimal)
HANDLERS(add_overflow)
HANDLERS(alignment_assumption)
HANDLERS(divrem_overflow)
HANDLERS(float_cast_overflow)
HANDLERS(implicit_conversion)
HANDLERS(invalid_builtin)
HANDLERS(load_invalid_value)
HANDLERS(local_out_of_bounds)
HANDLERS(mul_overflow)
HANDLERS(negate_overflow)
HANDLERS(nonnull_arg)
HANDLERS(nonnull_return)
HANDLERS(nullability_arg)
HANDLERS(nullability_return)
HANDLERS(out_of_bounds)
HANDLERS(pointer_overflow)
HANDLERS(shift_out_of_bounds)
HANDLERS(sub_overflow)
HANDLERS(type_mismatch)
HANDLERS(vla_bound_not_positive)
