/* musl's file, without its `malloc`.  */

#include <stdlib.h>

#define malloc __malloc_without_spans
#include "../lite_malloc.c"
