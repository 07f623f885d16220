// utf8proc: normalize and fold text through large tables.
// with: ../utf8proc/utf8proc.c
#include "../utf8proc/utf8proc.h"
#include "../../workloads/workload.h"

static utf8proc_uint8_t text[12000];

int main(void) {
  static const int BLOCKS[] = {'A', 'a', 'a', 0xc0, 0x300, 0x391, 0x1ea0, 0xac00};
  int length = 0;
  while (length < (int)sizeof text - 4) {
    uint32_t choice = next_random();
    length += utf8proc_encode_char(BLOCKS[choice & 7] + (choice >> 8 & 15), text + length);
  }
  for (int round = 0; round < 2; round++) {
    utf8proc_uint8_t *result;
    int size = utf8proc_map(text, length, &result, round ? UTF8PROC_COMPOSE : UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD);
    if (size < 0) return 1;
    note_bytes(result, size);
    free(result);
  }
  return report();
}
