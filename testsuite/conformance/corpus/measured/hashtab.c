// libiberty: a hash table of strings with open addressing.
// with: libiberty/hashtab.c
#include "../libiberty.h"
#include "hashtab.h"
#include "../../workloads/workload.h"

static char text[60000];

int main(void) {
  htab_t table = htab_create(16, htab_hash_string, htab_eq_string, NULL);
  make_text(text, sizeof text);
  for (size_t at = 7; at < sizeof text; at += 8) text[at] = 0;
  for (int round = 0; round < 3; round++) {
    for (char *key = text; key < text + sizeof text; key += 8) {
      void **slot = htab_find_slot(table, key + round, INSERT);
      if (*slot && next_random() & 1) htab_clear_slot(table, slot);
      else *slot = key + round;
    }
    note(htab_elements(table));
  }
  return report();
}
