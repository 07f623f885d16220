// What the parts of printf share.
#pragma once
#include "runtime.h"

// Where text goes: a file through a buffer, or a string of limited size.
typedef struct {
  char *buffer;
  size_t capacity, used;
  // Negative for a string.
  int file;
  // All the characters so far, stored or not.
  int total;
} Sink;

typedef struct {
  bool left, zeros, alternate;
  // What precedes a number that is not negative: nothing, a plus or a space.
  char sign;
  char letter;
  // A precision that is not given is negative.
  int width, precision;
} Conversion;

void __tile_put(Sink *sink, const char *text, int length);
void __tile_repeat(Sink *sink, char character, int count);
// Writes the padding and the prefix of a field. Returns the spaces that must follow its body.
int __tile_open_field(Sink *sink, const Conversion *conversion, const char *prefix, int body_length);
void __tile_format_double(Sink *sink, Conversion *conversion, double value);
