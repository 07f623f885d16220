// The sets of types that depend on the width of a word. Define `WordBits` before including this.
#ifndef LEGALIZE_TYPES_TD
#define LEGALIZE_TYPES_TD

include "Legalize.td"

defvar Word = !if(!eq(WordBits, 64), s64, s32);
defvar BelowWord = !if(!eq(WordBits, 64), Short # s32 # [odd_long], Short);
// Those that leave part of a word empty.
defvar Partial = !if(!eq(WordBits, 64), BelowWord, Short # [odd_long]) # [odd_huge];
defvar Multiword = !if(!eq(WordBits, 64), s128, s64 # s128) # [huge];
defvar FloatTypes = s16 # s32 # s64 # s128;

#endif
