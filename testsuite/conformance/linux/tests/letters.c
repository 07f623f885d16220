// The forms of <ctype.h> in line agree with the library's.
#include <assert.h>
#include <ctype.h>
#include <stdio.h>

#define CHECK(name)                                                                      \
  for (int letter = EOF; letter < 256; letter++) {                                       \
    int (*volatile in_library)(int) = name;                                              \
    assert((name)(letter) == in_library(letter));                                        \
  }

int main(void) {
  CHECK(isalpha) CHECK(isalnum) CHECK(isxdigit) CHECK(isspace) CHECK(tolower) CHECK(toupper)
  puts("done");
}
