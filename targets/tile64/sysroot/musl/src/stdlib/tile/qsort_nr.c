#include <stdlib.h>

/* Arguments travel in registers, so a function of two ignores a third.  */
void qsort(void *base, size_t count, size_t width, int (*compare)(const void *, const void *)) {
  __qsort_r(base, count, width, (int (*)(const void *, const void *, void *))compare, 0);
}
