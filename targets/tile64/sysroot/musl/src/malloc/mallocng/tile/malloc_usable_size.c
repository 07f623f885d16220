#include <malloc.h>
#include <stdlib.h>
#include "../../tile/spans.h"

#define malloc_usable_size static __usable_size_outside_spans
#include "../malloc_usable_size.c"
#undef malloc_usable_size

size_t malloc_usable_size(void *block) {
  return is_in_span(block) ? span_of(block)->block_size : __usable_size_outside_spans(block);
}
