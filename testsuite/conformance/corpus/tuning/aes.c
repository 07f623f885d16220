// Mbed TLS: AES from tables, in two modes.
#include "../mbedtls.h"
#define MBEDTLS_AES_C
#define MBEDTLS_CIPHER_MODE_CBC
#define MBEDTLS_CIPHER_MODE_CTR
#include "../mbedtls/library/aes.c"
#include "../../workloads/workload.h"

static uint8_t text[16384];

int main(void) {
  uint8_t chain[16] = {0}, stream[16];
  size_t offset = 0;
  mbedtls_aes_context aes;
  make_text((char *)text, sizeof text);
  mbedtls_aes_setkey_enc(&aes, text, 256);
  mbedtls_aes_crypt_ctr(&aes, sizeof text, &offset, chain, stream, text, text);
  mbedtls_aes_crypt_cbc(&aes, MBEDTLS_AES_ENCRYPT, sizeof text, chain, text, text);
  mbedtls_aes_setkey_dec(&aes, text, 128);
  mbedtls_aes_crypt_cbc(&aes, MBEDTLS_AES_DECRYPT, sizeof text, chain, text, text);
  note_bytes(text, sizeof text);
  return report();
}
