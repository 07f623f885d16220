// KISS FFT: butterflies of radix 2 to 5, in floats.
// with: ../kissfft/kiss_fft.c
#include "../kissfft/kiss_fft.h"
#include "../../workloads/workload.h"

enum { SIZE = 480 };
static kiss_fft_cpx signal[SIZE], spectrum[SIZE];

int main(void) {
  kiss_fft_cfg plan = kiss_fft_alloc(SIZE, 0, NULL, NULL);
  for (int round = 0; round < 10; round++) {
    for (int index = 0; index < SIZE; index++) signal[index].r = next_random() & 255, signal[index].i = index & 15;
    kiss_fft(plan, signal, spectrum);
    for (int index = 0; index < SIZE; index += 7) note((int)spectrum[index].r);
  }
  return report();
}
