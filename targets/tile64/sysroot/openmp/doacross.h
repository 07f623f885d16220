/* Loops whose iterations wait for others, with `ordered(n)`. A bit for each iteration says that it has posted.  */

/* As clang lays it out.  */
struct dimension {
  int64_t lower, upper, step;
};

struct doacross {
  struct shared_loop *shared;
  int rank;
  struct dimension dimensions[];
};

static u64 extent(const struct dimension *dimension) {
  return TRIP_COUNT(u64, dimension->lower, dimension->upper, dimension->step);
}

void __kmpc_doacross_init(location, int, int rank, const struct dimension *dimensions) {
  struct member *self = member();
  if (self->size == 1) return;
  struct doacross *nest = self->doacross = take_block(sizeof *nest + rank * sizeof *dimensions);
  struct shared_loop *shared = nest->shared = enter_shared_loop(self);
  nest->rank = rank;
  u32 iterations = 1;
  for (int index = 0; index < rank; index++) {
    nest->dimensions[index] = dimensions[index];
    if (__builtin_mul_overflow(iterations, extent(&dimensions[index]), &iterations))
      fail("a loop with `ordered(n)` has more than 2^32 iterations");
  }
  lock(&shared->lock);
  if (!shared->posted) shared->posted = allocate((iterations / 32 + 1) * sizeof(int));
  unlock(&shared->lock);
}

/* Returns whether the nest has such an iteration.  */
static bool find_iteration(struct doacross *nest, const int64_t *indices, u32 *number) {
  *number = 0;
  for (int index = 0; index < nest->rank; index++) {
    struct dimension part = nest->dimensions[index];
    u64 count = extent(&part);
    part.upper = indices[index];
    u64 position = extent(&part);
    if (!position || position > count) return false;
    *number = *number * (u32)count + (u32)position - 1;
  }
  return true;
}

void __kmpc_doacross_wait(location, int, const int64_t *indices) {
  struct doacross *nest = here.member->doacross;
  u32 number;
  if (nest && find_iteration(nest, indices, &number))
    AWAIT(bell_for(number), nest->shared->posted[number / 32] >> number % 32 & 1);
}

void __kmpc_doacross_post(location, int, const int64_t *indices) {
  struct doacross *nest = here.member->doacross;
  u32 number;
  if (!nest || !find_iteration(nest, indices, &number)) return;
  fetch_or(&nest->shared->posted[number / 32], 1u << number % 32);
  ring(bell_for(number));
}

void __kmpc_doacross_fini(location, int) {
  struct member *self = here.member;
  if (!self->doacross) return;
  leave_shared_loop(self, self->doacross->shared);
  give_block(self->doacross);
  self->doacross = 0;
}
