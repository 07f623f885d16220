// A program that holds the network itself keeps it, and OpenMP then works through memory.
// RUN: --tiles=16
#include <assert.h>
#include <omp.h>
#include <stdio.h>
#include <tile/udn.h>

int main(void) {
  int network = tile_udn_open(tile_allowed());
  assert(network >= 0 && tile_udn_open(1) == -1 && errno == EBUSY);
#pragma omp parallel
  {
    unsigned tile = omp_get_thread_num();
    uint32_t words[200];
    assert(omp_get_num_threads() == 16 && !tile_udn_join(network, tile) && !tile_udn_has_word(3));
    for (unsigned index = 0; index < 200; index++) words[index] = tile * index;
#pragma omp barrier
    if (tile % 2) tile_udn_send(tile - 1, 3, words, 200);
    else for (unsigned index = 0; index < 200; index++) assert(tile_udn_receive(3) == (tile + 1) * index);
  }
  puts("done");
}
