// Mbed TLS: Camellia, from tables of bytes.
#include "../mbedtls.h"
#define MBEDTLS_CAMELLIA_C
#define MBEDTLS_CIPHER_MODE_CBC
#include "../mbedtls/library/camellia.c"
#include "../../workloads/workload.h"

static uint8_t text[32768];

int main(void) {
  uint8_t chain[16] = {0};
  mbedtls_camellia_context camellia;
  make_text((char *)text, sizeof text);
  mbedtls_camellia_setkey_enc(&camellia, text, 256);
  mbedtls_camellia_crypt_cbc(&camellia, MBEDTLS_CAMELLIA_ENCRYPT, sizeof text, chain, text, text);
  note_bytes(chain, sizeof chain);
  return report();
}
