// libiberty: a splay tree.
// with: libiberty/splay-tree.c
#include "../libiberty.h"
#include "splay-tree.h"
#include "../../workloads/workload.h"

int main(void) {
  splay_tree tree = splay_tree_new(splay_tree_compare_ints, NULL, NULL);
  for (int round = 0; round < 12000; round++) {
    uint32_t key = next_random() & 2047;
    splay_tree_node found = round & 1 ? splay_tree_lookup(tree, key) : splay_tree_successor(tree, key);
    if (found) note(found->value);
    if (found && round & 2) splay_tree_remove(tree, found->key);
    else splay_tree_insert(tree, key, round);
  }
  return report();
}
