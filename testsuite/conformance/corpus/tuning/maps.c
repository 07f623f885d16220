// stb_ds: hash maps of integers and of strings.
#include "../../workloads/workload.h"
#define STB_DS_IMPLEMENTATION
#include <stb/stb_ds.h>

static char text[24000];

int main(void) {
  struct { uint32_t key, value; } *numbers = NULL;
  struct { char *key; int value; } *words = NULL;
  for (int round = 0; round < 8000; round++) {
    uint32_t key = next_random() & 4095;
    if (hmgeti(numbers, key) >= 0) (void)hmdel(numbers, key);
    else hmput(numbers, key, round);
  }
  make_text(text, sizeof text);
  for (char *key = text; key < text + sizeof text; key += 8) {
    key[7] = 0;
    int count = shget(words, key);
    shput(words, key, count + 1);
    note(count);
  }
  note(hmlen(numbers));
  return report();
}
