// mini-gmp: factorials, roots, greatest common divisors and decimal digits.
// with: ../gmp/mini-gmp/mini-gmp.c
#include "../gmp/mini-gmp/mini-gmp.h"
#include "../../workloads/workload.h"

int main(void) {
  mpz_t factorial, root, divisor;
  mpz_init(factorial), mpz_init(root), mpz_init(divisor);
  mpz_fac_ui(factorial, 500 + next_random() % 16);
  mpz_sqrt(root, factorial);
  mpz_gcd(divisor, root, factorial);
  mpz_addmul(factorial, root, divisor);
  char *digits = mpz_get_str(NULL, 10, factorial);
  note_bytes(digits, strlen(digits));
  return report();
}
