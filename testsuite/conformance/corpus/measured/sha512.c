// Mbed TLS: SHA-512, all in 64-bit words.
#include "../mbedtls.h"
#define MBEDTLS_SHA512_C
#include "../mbedtls/library/sha512.c"
#include "../../workloads/workload.h"

static uint8_t text[16384];

int main(void) {
  make_text((char *)text, sizeof text);
  for (int round = 0; round < 4; round++) mbedtls_sha512_ret(text, sizeof text - round, text, 0);
  note_bytes(text, 64);
  return report();
}
