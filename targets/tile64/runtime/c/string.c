// The functions of <string.h> that memory.c does not have.
#include "runtime.h"

char *strcpy(char *to, const char *from);
int strncmp(const char *a, const char *b, size_t limit);

size_t strnlen(const char *text, size_t limit) {
  size_t length = 0;
  while (length < limit && text[length]) length++;
  return length;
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
