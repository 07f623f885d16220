// The string functions that programs spend their time in, a word at a time. copy.s has two more.
//
// They may read the rest of an aligned word that holds a byte of their object, which cannot trap. They are weak,
// so that any linker lets a program or a C library have its own.
#include "runtime.h"

#define TUNED __attribute__((weak))
// Most calls are short, and would only pay for preparing a faster loop.
#define PLAIN_LOOP _Pragma("clang loop unroll(disable) vectorize(disable)")

typedef u32 __attribute__((may_alias)) Word;
enum : size_t { WORD = sizeof(Word) };

// Has a 1 in each byte in which the two are equal.
u32 equal_bytes(u32 a, u32 b) asm("llvm.tile64.seqb") __attribute__((const));

INLINE size_t misalignment(const void *address) { return (size_t)address % WORD; }
INLINE const Word *word_of(const void *address) { return (const Word *)((size_t)address & -WORD); }
INLINE u32 spread(int byte) { return (u8)byte * 0x01010101u; }
INLINE size_t first_marked(u32 marks) { return __builtin_ctz(marks) / 8; }
// The bits of the first word that are not before `address`.
INLINE u32 from_address(const void *address) { return -1u << 8 * misalignment(address); }

// memcpy, which also serves memory that overlaps if `to` is the lower.
__attribute__((visibility("hidden"))) void *__tile_copy_upwards(void *to, const void *from, size_t size);

TUNED void *memmove(void *to, const void *from, size_t size) {
  if ((size_t)to - (size_t)from >= size) return __tile_copy_upwards(to, from, size);
  u8 *out = to + size;
  const u8 *in = from + size;
  if (size >= 2 * WORD) {
    PLAIN_LOOP while (UNLIKELY(misalignment(out))) *--out = *--in;
    u8 *first = (u8 *)word_of(to + WORD - 1);
    if (LIKELY(!misalignment(in))) {
      while (out != first) *(Word *)(out -= WORD) = *(Word *)(in -= WORD);
    } else {
      u32 shift = 8 * misalignment(in);
      const Word *next = word_of(in);
      in -= out - first;
      for (Word held = *next; out != first;) {
        Word word = *--next;
        *(Word *)(out -= WORD) = word >> shift | held << (32 - shift), held = word;
      }
    }
  }
  PLAIN_LOOP while (out != to) *--out = *--in;
  return to;
}

static int compare_bytes(const void *first, const void *second, size_t size) {
  const u8 *a = first, *b = second, *end = a + size;
  if (misalignment(a) + misalignment(b) == 0) {
    PLAIN_LOOP for (const u8 *last = (u8 *)word_of(end); a != last; a += WORD, b += WORD) {
      Word left = *(Word *)a, right = *(Word *)b;
      if (left == right) continue;
      int shift = 8 * first_marked(left ^ right);
      return (u8)(left >> shift) - (u8)(right >> shift);
    }
  }
  PLAIN_LOOP for (; a != end; a++, b++)
    if (*a != *b) return *a - *b;
  return 0;
}

TUNED int memcmp(const void *first, const void *second, size_t size) __attribute__((alias("compare_bytes")));
TUNED int bcmp(const void *first, const void *second, size_t size) __attribute__((alias("compare_bytes")));

TUNED void *memchr(const void *start, int byte, size_t size) {
  if (size == 0) return NULL;
  // The size may be more than there is memory, if the byte is sure to be there.
  const Word *at = word_of(start), *last = word_of(size - 1 > ~(size_t)start ? (void *)-1 : start + size - 1);
  u32 wanted = spread(byte), marks = equal_bytes(*at, wanted) & from_address(start);
  while (!marks && at != last) marks = equal_bytes(*++at, wanted);
  if (!marks) return NULL;
  u8 *found = (u8 *)at + first_marked(marks);
  return (size_t)(found - (u8 *)start) < size ? found : NULL;
}

TUNED size_t strlen(const char *text) {
  const Word *at = word_of(text);
  u32 marks = equal_bytes(*at, 0) & from_address(text);
  while (!marks) marks = equal_bytes(*++at, 0);
  return (const char *)at - text + first_marked(marks);
}

TUNED char *strchr(const char *text, int character) {
  const Word *at = word_of(text);
  u32 wanted = spread(character), marks = (equal_bytes(*at, 0) | equal_bytes(*at, wanted)) & from_address(text);
  while (!marks) at++, marks = equal_bytes(*at, 0) | equal_bytes(*at, wanted);
  char *found = (char *)at + first_marked(marks);
  return *found == (char)character ? found : NULL;
}

TUNED int strcmp(const char *first, const char *second) {
  const u8 *a = (const u8 *)first, *b = (const u8 *)second;
  if (misalignment(a) + misalignment(b) == 0) {
    for (;; a += WORD, b += WORD) {
      Word left = *(Word *)a, right = *(Word *)b, marks = (left ^ right) | equal_bytes(left, 0);
      if (!marks) continue;
      int shift = 8 * first_marked(marks);
      return (u8)(left >> shift) - (u8)(right >> shift);
    }
  }
  while (*a == *b && *a) a++, b++;
  return *a - *b;
}

TUNED int strncmp(const char *first, const char *second, size_t limit) {
  for (const u8 *a = (const u8 *)first, *b = (const u8 *)second; limit--; a++, b++)
    if (*a != *b || !*a) return *a - *b;
  return 0;
}

INLINE char *copy_string(char *to, const char *from) {
  if (misalignment(to) + misalignment(from) == 0)
    for (Word word; !equal_bytes(word = *(Word *)from, 0); to += WORD, from += WORD) *(Word *)to = word;
  while ((*to = *from++)) to++;
  return to;
}

TUNED char *stpcpy(char *to, const char *from) { return copy_string(to, from); }

TUNED char *strcpy(char *to, const char *from) {
  copy_string(to, from);
  return to;
}
