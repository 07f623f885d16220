// libgsm: code and decode speech in saturating 16-bit arithmetic.
// with: ../libgsm/src/add.c ../libgsm/src/code.c ../libgsm/src/decode.c ../libgsm/src/gsm_decode.c
// with: ../libgsm/src/gsm_encode.c ../libgsm/src/long_term.c ../libgsm/src/lpc.c ../libgsm/src/preprocess.c
// with: ../libgsm/src/rpe.c ../libgsm/src/short_term.c ../libgsm/src/table.c
#include <gsm.h>
#include <private.h>
#include "../../workloads/workload.h"

static struct gsm_state coder = {.nrp = 40}, decoder = {.nrp = 40};

int main(void) {
  gsm_signal samples[160];
  gsm_frame frame;
  for (int round = 0, time = 0; round < 30; round++) {
    for (int index = 0; index < 160; index++, time++)
      samples[index] = abs(time % 74 - 37) * 300 - abs(time % 22 - 11) * 700 + (next_random() & 511);
    gsm_encode(&coder, samples, frame);
    if (gsm_decode(&decoder, frame, samples)) return 1;
    note_bytes(samples, sizeof samples);
  }
  return report();
}
