// Mbed TLS: Montgomery's powers, inverses and division of 512-bit numbers.
#include "../mbedtls.h"
#define MBEDTLS_BIGNUM_C
#include "../mbedtls/library/bignum.c"
#include "../mbedtls/library/constant_time.c"
#include "../../workloads/workload.h"

int main(void) {
  mbedtls_mpi numbers[4];
  uint8_t bytes[64];
  for (int index = 0; index < 4; index++) {
    for (int at = 0; at < 64; at++) bytes[at] = next_random() | (at == 63);
    mbedtls_mpi_init(&numbers[index]);
    mbedtls_mpi_read_binary(&numbers[index], bytes, sizeof bytes);
  }
  if (mbedtls_mpi_exp_mod(&numbers[0], &numbers[1], &numbers[2], &numbers[3], NULL)) return 1;
  mbedtls_mpi_write_binary(&numbers[0], bytes, sizeof bytes);
  note_bytes(bytes, sizeof bytes);
  note(mbedtls_mpi_inv_mod(&numbers[1], &numbers[0], &numbers[3]) + mbedtls_mpi_bitlen(&numbers[1]));
  return report();
}
