// stb_rect_pack: search a linked skyline for the best place.
#include "../../workloads/workload.h"
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

enum { COUNT = 900, WIDTH = 700 };
static stbrp_rect rectangles[COUNT];
static stbrp_node nodes[WIDTH];

int main(void) {
  stbrp_context context;
  stbrp_init_target(&context, WIDTH, 4096, nodes, WIDTH);
  stbrp_setup_heuristic(&context, STBRP_HEURISTIC_Skyline_BF_sortHeight);
  // One at a time, since C libraries sort equal elements differently.
  for (stbrp_rect *next = rectangles; next < rectangles + COUNT; next++) {
    next->w = 2 + next_random() % 30, next->h = 2 + next_random() % 30;
    if (!stbrp_pack_rects(&context, next, 1)) return 1;
    note(next->x + next->y * WIDTH);
  }
  return report();
}
