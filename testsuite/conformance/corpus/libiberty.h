/* The allocators that libiberty's containers call. */
#include <stdlib.h>

void *xmalloc(size_t size) { return malloc(size); }
void *xcalloc(size_t count, size_t size) { return calloc(count, size); }
void *xrealloc(void *old, size_t size) { return realloc(old, size); }
