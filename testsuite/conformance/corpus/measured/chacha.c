// Mbed TLS: ChaCha20 and Poly1305, which add, rotate and multiply.
#include "../mbedtls.h"
#define MBEDTLS_CHACHA20_C
#define MBEDTLS_POLY1305_C
#include "../mbedtls/library/chacha20.c"
#include "../mbedtls/library/poly1305.c"
#include "../../workloads/workload.h"

static uint8_t text[16384], key[32];

int main(void) {
  make_text((char *)text, sizeof text);
  for (int round = 0; round < 4; round++) {
    mbedtls_chacha20_crypt(key, key, round, sizeof text, text, text);
    mbedtls_poly1305_mac(text, text, sizeof text, key);
  }
  note_bytes(key, sizeof key);
  return report();
}
