// LibTomMath: products, squares and quotients in digits of 28 bits.
// with: ../libtommath/bn_cutoffs.c ../libtommath/bn_mp_abs.c ../libtommath/bn_mp_add.c ../libtommath/bn_mp_add_d.c
// with: ../libtommath/bn_mp_clamp.c ../libtommath/bn_mp_clear.c ../libtommath/bn_mp_clear_multi.c
// with: ../libtommath/bn_mp_cmp.c ../libtommath/bn_mp_cmp_mag.c ../libtommath/bn_mp_copy.c
// with: ../libtommath/bn_mp_count_bits.c ../libtommath/bn_mp_div.c ../libtommath/bn_mp_div_2.c
// with: ../libtommath/bn_mp_div_2d.c ../libtommath/bn_mp_div_3.c ../libtommath/bn_mp_exch.c ../libtommath/bn_mp_grow.c
// with: ../libtommath/bn_mp_init.c ../libtommath/bn_mp_init_copy.c ../libtommath/bn_mp_init_multi.c
// with: ../libtommath/bn_mp_init_size.c ../libtommath/bn_mp_lshd.c ../libtommath/bn_mp_mod_2d.c
// with: ../libtommath/bn_mp_mul.c ../libtommath/bn_mp_mul_2.c ../libtommath/bn_mp_mul_2d.c ../libtommath/bn_mp_mul_d.c
// with: ../libtommath/bn_mp_rshd.c ../libtommath/bn_mp_set.c ../libtommath/bn_mp_sqr.c ../libtommath/bn_mp_sub.c
// with: ../libtommath/bn_mp_sub_d.c ../libtommath/bn_mp_zero.c ../libtommath/bn_s_mp_add.c
// with: ../libtommath/bn_s_mp_balance_mul.c ../libtommath/bn_s_mp_karatsuba_mul.c
// with: ../libtommath/bn_s_mp_karatsuba_sqr.c ../libtommath/bn_s_mp_mul_digs.c ../libtommath/bn_s_mp_mul_digs_fast.c
// with: ../libtommath/bn_s_mp_sqr.c ../libtommath/bn_s_mp_sqr_fast.c ../libtommath/bn_s_mp_sub.c
// with: ../libtommath/bn_s_mp_toom_mul.c ../libtommath/bn_s_mp_toom_sqr.c
#include "../libtommath/tommath.h"
#include "../../workloads/workload.h"

int main(void) {
  mp_int a, b, modulus, product;
  if (mp_init(&a) || mp_init(&b) || mp_init(&modulus) || mp_init(&product)) return 1;
  for (int digit = 0; digit < 40; digit++) {
    if (mp_mul_2d(&modulus, 28, &modulus) || mp_add_d(&modulus, next_random() >> 4, &modulus)) return 1;
    if (mp_mul_2d(&a, 27, &a) || mp_add_d(&a, next_random() >> 5, &a)) return 1;
  }
  for (int round = 0; round < 20; round++) {
    if (mp_sqr(&a, &product) || mp_div(&product, &modulus, NULL, &b)) return 1;
    if (mp_mul(&a, &b, &product) || mp_div(&product, &modulus, NULL, &a)) return 1;
    note(a.dp[0]);
  }
  return report();
}
