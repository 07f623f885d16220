// The functions of <string.h>.
#include "runtime.h"

typedef u32 __attribute__((may_alias)) Word;

void *memcpy(void *to, const void *from, size_t size) {
  u8 *out = to;
  const u8 *in = from;
  if (((size_t)out | (size_t)in) % sizeof(Word) == 0)
    for (; size >= sizeof(Word); size -= sizeof(Word), out += sizeof(Word), in += sizeof(Word))
      *(Word *)out = *(const Word *)in;
  while (size--) *out++ = *in++;
  return to;
}

void *memmove(void *to, const void *from, size_t size) {
  // Our memcpy goes upwards, which is right unless the destination starts inside the source.
  if ((size_t)to - (size_t)from >= size) return memcpy(to, from, size);
  while (size--) ((u8 *)to)[size] = ((const u8 *)from)[size];
  return to;
}

void *memset(void *to, int byte, size_t size) {
  u8 *out = to;
  for (; size && (size_t)out % sizeof(Word); size--) *out++ = byte;
  for (; size >= sizeof(Word); size -= sizeof(Word), out += sizeof(Word)) *(Word *)out = (u8)byte * 0x01010101u;
  while (size--) *out++ = byte;
  return to;
}

int memcmp(const void *first, const void *second, size_t size) {
  for (const u8 *a = first, *b = second; size--; a++, b++)
    if (*a != *b) return *a - *b;
  return 0;
}

int bcmp(const void *first, const void *second, size_t size) __attribute__((alias("memcmp")));

void *memchr(const void *start, int byte, size_t size) {
  for (const u8 *at = start; size--; at++)
    if (*at == (u8)byte) return (void *)at;
  return NULL;
}

size_t strnlen(const char *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length]) length++;
  return length;
}

size_t strlen(const char *text) { return strnlen(text, -1); }

int strncmp(const char *a, const char *b, size_t limit) {
  for (; limit--; a++, b++)
    if (*a != *b || !*a) return (u8)*a - (u8)*b;
  return 0;
}

int strcmp(const char *a, const char *b) { return strncmp(a, b, -1); }

char *stpcpy(char *to, const char *from) {
  while ((*to = *from++)) to++;
  return to;
}

char *strcpy(char *to, const char *from) {
  stpcpy(to, from);
  return to;
}

char *strncpy(char *to, const char *from, size_t size) {
  for (size_t index = 0; index < size; index++) to[index] = *from ? *from++ : 0;
  return to;
}

char *strncat(char *to, const char *from, size_t limit) {
  char *end = to + strlen(to);
  while (limit-- && *from) *end++ = *from++;
  *end = 0;
  return to;
}

char *strcat(char *to, const char *from) { return strncat(to, from, -1); }

char *strchr(const char *text, int character) {
  for (; *text != (char)character; text++)
    if (!*text) return NULL;
  return (char *)text;
}

char *strrchr(const char *text, int character) {
  const char *last = NULL;
  do
    if (*text == (char)character) last = text;
  while (*text++);
  return (char *)last;
}

char *strstr(const char *text, const char *part) {
  for (size_t length = strlen(part); strncmp(text, part, length); text++)
    if (!*text) return NULL;
  return (char *)text;
}

char *strdup(const char *text) {
  char *copy = malloc(strlen(text) + 1);
  return copy ? strcpy(copy, text) : NULL;
}
