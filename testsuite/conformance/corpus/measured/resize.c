// stb_image_resize: filter an image in floats.
#include "../../workloads/workload.h"
#define STB_IMAGE_RESIZE_IMPLEMENTATION
#include <stb/stb_image_resize.h>

static uint8_t image[64 * 64 * 3], smaller[40 * 40 * 3], larger[56 * 56 * 3];

int main(void) {
  make_image(image, 64, 64, 3);
  if (!stbir_resize_uint8(image, 64, 64, 0, smaller, 40, 40, 0, 3)) return 1;
  if (!stbir_resize_uint8(smaller, 40, 40, 0, larger, 56, 56, 0, 3)) return 1;
  note_bytes(larger, sizeof larger);
  return report();
}
