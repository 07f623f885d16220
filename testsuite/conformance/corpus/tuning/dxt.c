// stb_dxt: fit colours to blocks of a texture, in integers and floats.
#include "../../workloads/workload.h"
#define STB_DXT_IMPLEMENTATION
#include <stb/stb_dxt.h>

static uint8_t image[64 * 64 * 4];

int main(void) {
  make_image(image, 64, 64, 4);
  for (size_t at = 0; at < sizeof image; at += 64) {
    uint8_t block[16];
    stb_compress_dxt_block(block, image + at, 1, STB_DXT_HIGHQUAL);
    note_bytes(block, sizeof block);
  }
  return report();
}
