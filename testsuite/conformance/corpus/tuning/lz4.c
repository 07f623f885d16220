// LZ4: fast and thorough matching, and copying.
// with: ../lz4/lib/lz4.c ../lz4/lib/lz4hc.c
#include "../lz4/lib/lz4hc.h"
#include "../../workloads/workload.h"

static char text[40000], packed[41000], back[40000];

int main(void) {
  make_text(text, sizeof text);
  for (int round = 0; round < 4; round++) {
    int size = round ? LZ4_compress_fast(text, packed, sizeof text, sizeof packed, round)
                     : LZ4_compress_HC(text, packed, sizeof text, sizeof packed, 3);
    if (LZ4_decompress_safe(packed, back, size, sizeof back) != sizeof back || memcmp(text, back, sizeof text)) return 1;
    note(size);
  }
  return report();
}
