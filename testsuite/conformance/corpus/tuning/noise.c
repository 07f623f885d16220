// stb_perlin: interpolate gradients in floats.
#include "../../workloads/workload.h"
#define STB_PERLIN_IMPLEMENTATION
#include <stb/stb_perlin.h>

int main(void) {
  float depth = (next_random() & 255) / 16.0f;
  for (int y = 0; y < 24; y++)
    for (int x = 0; x < 24; x++) note((int)(1000 * stb_perlin_fbm_noise3(x * 0.13f, y * 0.17f, depth, 2, 0.5f, 3)));
  return report();
}
