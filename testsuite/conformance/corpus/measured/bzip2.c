// bzip2: sort a block, code it, and expand it again.
// with: ../bzip2/blocksort.c ../bzip2/bzlib.c ../bzip2/compress.c ../bzip2/crctable.c ../bzip2/decompress.c
// with: ../bzip2/huffman.c ../bzip2/randtable.c
#include "../bzip2/bzlib.h"
#include "../../workloads/workload.h"

static char text[30000], packed[30000], back[30000];

int main(void) {
  unsigned packed_size = sizeof packed, size = sizeof back;
  make_text(text, sizeof text);
  if (BZ2_bzBuffToBuffCompress(packed, &packed_size, text, sizeof text, 1, 0, 0) != BZ_OK) return 1;
  if (BZ2_bzBuffToBuffDecompress(back, &size, packed, packed_size, 0, 0) != BZ_OK) return 1;
  note_bytes(packed, packed_size);
  return memcmp(text, back, sizeof text) || report();
}
