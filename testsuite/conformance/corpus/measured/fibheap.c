// libiberty: shortest paths on a grid with a Fibonacci heap.
// with: libiberty/fibheap.c
#include "../libiberty.h"
#include "fibheap.h"
#include "../../workloads/workload.h"

enum { SIDE = 80, COUNT = SIDE * SIDE };
static struct Place { fibnode_t node; long distance, cost; } places[COUNT];

int main(void) {
  fibheap_t heap = fibheap_new();
  for (struct Place *place = places; place < places + COUNT; place++) {
    place->distance = place == places ? 0 : 1 << 30, place->cost = 1 + (next_random() & 255);
    place->node = fibheap_insert(heap, place->distance, place);
  }
  for (struct Place *nearest; (nearest = fibheap_extract_min(heap)); note(nearest->distance)) {
    static const int STEPS[] = {1, SIDE, COUNT - 1, COUNT - SIDE};
    for (int step = 0; step < 4; step++) {
      struct Place *next = &places[(nearest - places + STEPS[step]) % COUNT];
      long distance = nearest->distance + next->cost;
      if (distance < next->distance) fibheap_replace_key(heap, next->node, next->distance = distance);
    }
  }
  return report();
}
