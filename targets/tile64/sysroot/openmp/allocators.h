/* Allocators. There is one kind of memory, so they differ only in alignment, size of pool and what a failure does.  */

struct allocator {
  size_t alignment, pool_size;
  omp_uintptr_t fallback;
  omp_allocator_handle_t substitute;
  volatile int used;
};

/* It comes just before the memory that is handed out.  */
struct allocation {
  void *start;
  size_t size;
  omp_allocator_handle_t allocator;
};

/* The predefined ones have no description.  */
static struct allocator *allocator_of(omp_allocator_handle_t handle) {
  return handle > omp_thread_mem_alloc ? (struct allocator *)handle : 0;
}

omp_allocator_handle_t omp_init_allocator(omp_memspace_handle_t space, int count, const omp_alloctrait_t traits[]) {
  struct allocator allocator = {1, SIZE_MAX, omp_atv_default_mem_fb};
  bool is_possible = space <= omp_low_lat_mem_space;
  for (int index = 0; index < count; index++) {
    omp_uintptr_t value = traits[index].value;
    if (value == omp_atv_default) continue;
    switch (traits[index].key) {
      case omp_atk_alignment: allocator.alignment = value; break;
      case omp_atk_pool_size: allocator.pool_size = value; break;
      case omp_atk_fallback: allocator.fallback = value; break;
      case omp_atk_fb_data: allocator.substitute = value; break;
      case omp_atk_pinned: is_possible &= value == omp_atv_false; break;
      case omp_atk_sync_hint:
      case omp_atk_access:
      case omp_atk_partition: break;
      default: is_possible = false;
    }
  }
  if (!is_possible || __builtin_popcount(allocator.alignment) != 1) return omp_null_allocator;
  return (omp_allocator_handle_t)memcpy(allocate(sizeof allocator), &allocator, sizeof allocator);
}

void omp_destroy_allocator(omp_allocator_handle_t handle) { free(allocator_of(handle)); }
void omp_set_default_allocator(omp_allocator_handle_t handle) { controls()->allocator = handle ?: omp_default_mem_alloc; }
omp_allocator_handle_t omp_get_default_allocator(void) { return controls()->allocator; }

static bool charge(struct allocator *allocator, size_t size) {
  for (size_t used; allocator;) {
    if (size > allocator->pool_size - (used = allocator->used)) return false;
    if (compare_swap(&allocator->used, used, used + size) == (int)used) break;
  }
  return true;
}

static void refund(struct allocator *allocator, size_t size) {
  if (allocator) fetch_add(&allocator->used, -size);
}

void *omp_aligned_alloc(size_t alignment, size_t size, omp_allocator_handle_t handle) {
  if (!size) return 0;
  handle = handle ?: omp_get_default_allocator();
  struct allocator *allocator = allocator_of(handle);
  alignment = MAX(MAX(alignment, _Alignof(max_align_t)), allocator ? allocator->alignment : 1);
  size_t whole;
  if (!__builtin_add_overflow(size, sizeof(struct allocation) + alignment, &whole) && charge(allocator, size)) {
    char *start = malloc(whole);
    if (start) {
      struct allocation *memory = (void *)((uintptr_t)start + sizeof *memory + alignment - 1 & -alignment);
      memory[-1] = (struct allocation){start, size, handle};
      return memory;
    }
    refund(allocator, size);
  }
  switch (allocator ? allocator->fallback : omp_atv_null_fb) {
    case omp_atv_default_mem_fb: return omp_aligned_alloc(alignment, size, omp_default_mem_alloc);
    case omp_atv_allocator_fb: return omp_aligned_alloc(alignment, size, allocator->substitute ?: omp_default_mem_alloc);
    case omp_atv_abort_fb: fail("an allocator is out of memory");
    default: return 0;
  }
}

void *omp_aligned_calloc(size_t alignment, size_t count, size_t each, omp_allocator_handle_t handle) {
  size_t size = __builtin_mul_overflow(count, each, &size) ? SIZE_MAX : size;
  void *memory = omp_aligned_alloc(alignment, size, handle);
  return memory ? memset(memory, 0, size) : 0;
}

void *omp_alloc(size_t size, omp_allocator_handle_t handle) { return omp_aligned_alloc(1, size, handle); }
void *omp_calloc(size_t count, size_t each, omp_allocator_handle_t handle) { return omp_aligned_calloc(1, count, each, handle); }

void omp_free(void *memory, omp_allocator_handle_t) {
  if (!memory) return;
  struct allocation *allocation = (struct allocation *)memory - 1;
  refund(allocator_of(allocation->allocator), allocation->size);
  free(allocation->start);
}

void *omp_realloc(void *memory, size_t size, omp_allocator_handle_t handle, omp_allocator_handle_t old_handle) {
  if (!memory) return omp_alloc(size, handle);
  struct allocation *old = (struct allocation *)memory - 1;
  /* The old memory does not count against the pool meanwhile.  */
  refund(allocator_of(old->allocator), old->size);
  void *moved = omp_alloc(size, handle ?: old->allocator);
  refund(allocator_of(old->allocator), -old->size);
  if (moved) memcpy(moved, memory, MIN(size, old->size));
  if (moved || !size) omp_free(memory, old_handle);
  return moved;
}

void *__kmpc_alloc(int, size_t size, omp_allocator_handle_t handle) { return omp_alloc(size, handle); }
void __kmpc_free(int, void *memory, omp_allocator_handle_t handle) { omp_free(memory, handle); }
void __kmpc_destroy_allocator(int, omp_allocator_handle_t handle) { omp_destroy_allocator(handle); }

void *__kmpc_aligned_alloc(int, size_t alignment, size_t size, omp_allocator_handle_t handle) {
  return omp_aligned_alloc(alignment, size, handle);
}

omp_allocator_handle_t __kmpc_init_allocator(int, omp_memspace_handle_t space, int count, omp_alloctrait_t *traits) {
  return omp_init_allocator(space, count, traits);
}
