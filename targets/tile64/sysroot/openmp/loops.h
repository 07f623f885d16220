/* Shares a loop's iterations among a team, and gives `ordered` regions their turns.  */

/* clang's numbers for the schedules.  */
enum {
  STATIC_CHUNKED = 33, STATIC, DYNAMIC, GUIDED, RUNTIME, AUTO, STATIC_SIMD = 45, GUIDED_SIMD, RUNTIME_SIMD,
  ORDERED_OFFSET = 32, FIRST_ORDERED = STATIC_CHUNKED + ORDERED_OFFSET, DISTRIBUTE_CHUNKED = 91, DISTRIBUTE,
  WITHOUT_MODIFIERS = 0xffff
};

/* Division is done in software, so the common cases are worth a test.  */
INLINE u64 divide(u64 dividend, u64 divisor) {
  if (RARELY((dividend | divisor) >> 32)) return dividend / divisor;
  u32 narrow = divisor;
  return narrow & narrow - 1 ? (u32)dividend / narrow : (u32)dividend >> __builtin_ctz(narrow);
}

INLINE u64 divide_up(u64 dividend, u64 divisor) { return dividend ? divide(dividend - 1, divisor) + 1 : 0; }

#define TRIP_COUNT(Unsigned, lower, upper, step)                                                                \
  (step > 0 ? upper < lower ? 0 : divide((Unsigned)upper - lower, step) + 1                                     \
            : lower < upper ? 0 : divide((Unsigned)lower - upper, -(Unsigned)step) + 1)

/* A member's first chunk, and the distance to its next.  */
struct share {
  u64 first, count, stride;
  bool is_last;
};

INLINE struct share even_share(u64 count, unsigned id, unsigned size) {
  u64 each = divide(count, size);
  unsigned longer = (u32)count - (u32)each * size;
  struct share share = {each * id + MIN(id, longer), each + (id < longer), count};
  share.is_last = share.count && share.first + share.count == count;
  return share;
}

OUTLINE struct share chunked_share(u64 count, unsigned id, unsigned size, u64 chunk) {
  chunk = MIN(chunk, count);
  u64 chunks = divide_up(count, chunk), last = chunks - 1;
  return (struct share){id * chunk, id < chunks ? chunk : 0, MIN(chunks, size) * chunk,
                        id == last - divide(last, size) * size};
}

INLINE struct share static_share(int schedule, u64 count, int64_t chunk) {
  struct member *self = member();
  schedule &= WITHOUT_MODIFIERS;
  if (schedule == STATIC) return even_share(count, self->id, self->size);
  struct league_member *league = self->team->league;
  chunk = MAX(chunk, 1);
  switch (schedule) {
    case DISTRIBUTE: return even_share(count, league->number, league->teams);
    case DISTRIBUTE_CHUNKED: return chunked_share(count, league->number, league->teams, chunk);
    case STATIC_SIMD: chunk *= divide_up(divide_up(count, self->size), chunk);
  }
  return chunked_share(count, self->id, self->size, chunk);
}

void __kmpc_for_static_fini(location, int) {}

/* Members may be several loops apart, so the team has a ring of shared loops. The last to leave one resets it.  */
static void leave_shared_loop(struct member *self, struct shared_loop *shared) {
  if (fetch_add(&shared->leavers, 1) != self->size - 1) return;
  free((void *)shared->posted);
  shared->posted = 0;
  shared->iterations_taken = shared->turn = shared->chunks_taken = shared->leavers = 0;
  tile_fence();
  shared->round++;
  ring(&self->team->bell);
}

static struct shared_loop *enter_shared_loop(struct member *self) {
  struct team *team = self->team;
  unsigned number = self->loops++;
  struct shared_loop *shared = &team->loops[number % LOOPS_IN_FLIGHT];
  if (!team->has_loops) team->has_loops = true;
  AWAIT(&team->bell, shared->round * LOOPS_IN_FLIGHT == (number & -LOOPS_IN_FLIGHT));
  return shared;
}

static void end_loop(struct member *self) {
  if (self->loop.shared) leave_shared_loop(self, self->loop.shared);
  self->loop.shared = 0;
}

static void start_loop(int schedule, u64 lower, u64 step, u64 count, int64_t chunk) {
  struct member *self = member();
  struct loop *loop = &self->loop;
  /* The last one may have been cancelled.  */
  end_loop(self);
  schedule &= WITHOUT_MODIFIERS;
  *loop = (struct loop){enter_shared_loop(self), lower, step, count, .next_chunk = self->id};
  if ((loop->is_ordered = schedule >= FIRST_ORDERED)) schedule -= ORDERED_OFFSET;
  switch (schedule) {
    case STATIC: chunk = 0; [[fallthrough]];
    case STATIC_CHUNKED:
    case STATIC_SIMD: loop->schedule = omp_sched_static; break;
    case DYNAMIC: loop->schedule = omp_sched_dynamic; break;
    case RUNTIME:
    case RUNTIME_SIMD:
      loop->schedule = here.task->controls.schedule & ~omp_sched_monotonic;
      chunk = here.task->controls.chunk;
      break;
    default: loop->schedule = omp_sched_guided;
  }
  /* A static loop without a chunk size keeps 0.  */
  loop->chunk = chunk > 0 ? chunk : loop->schedule != omp_sched_static;
  loop->chunks = loop->chunk ? divide_up(count, loop->chunk) : self->size;
}

static struct share next_share(struct member *self, struct loop *loop) {
  struct shared_loop *shared = loop->shared;
  u64 index;
  if (loop->schedule == omp_sched_static) {
    index = loop->next_chunk;
    loop->next_chunk += self->size;
    if (!loop->chunk && index < loop->chunks) return even_share(loop->count, self->id, self->size);
  } else if (loop->schedule == omp_sched_dynamic && loop->chunks <= INT_MAX) {
    index = (u32)fetch_add(&shared->chunks_taken, 1);
  } else {
    latch(&shared->lock);
    u64 first = shared->iterations_taken, left = loop->count - first;
    u64 count = loop->schedule == omp_sched_dynamic ? 0 : divide(left, 2 * self->size);
    count = MIN(MAX(count, loop->chunk), left);
    shared->iterations_taken = first + count;
    unlatch(&shared->lock);
    return (struct share){first, count};
  }
  if (index >= loop->chunks) return (struct share){0};
  u64 first = index * loop->chunk;
  return (struct share){first, MIN(loop->chunk, loop->count - first)};
}

/* Returns whether there is another chunk.  */
INLINE bool next_chunk(int *is_last, u64 *lower, u64 *upper) {
  struct member *self = here.member;
  struct loop *loop = &self->loop;
  struct share share = loop->shared ? next_share(self, loop) : (struct share){0};
  if (!share.count) return end_loop(self), false;
  if (is_last) *is_last = share.first + share.count == loop->count;
  *lower = loop->lower + share.first * loop->step;
  *upper = *lower + (share.count - 1) * loop->step;
  loop->turn = loop->iteration = share.first;
  loop->next_turn = share.first + share.count;
  loop->has_turn_to_pass = loop->is_ordered;
  return true;
}

/* A turn covers a whole chunk, and is known by the low bits of the chunk's first iteration.  */
static void await_turn(struct loop *loop) { AWAIT(bell_for(loop->turn), loop->shared->turn == loop->turn); }

static void pass_turn(struct loop *loop) {
  await_turn(loop);
  loop->has_turn_to_pass = false;
  tile_fence();
  loop->shared->turn = loop->next_turn;
  ring(bell_for(loop->next_turn));
}

void __kmpc_ordered(location, int) {
  struct loop *loop = &member()->loop;
  if (loop->shared && loop->has_turn_to_pass) await_turn(loop);
}

void __kmpc_end_ordered(location, int) {
  struct loop *loop = &here.member->loop;
  if (loop->shared && loop->has_turn_to_pass && loop->iteration + 1 == loop->next_turn) pass_turn(loop);
}

static void end_ordered_iteration(void) {
  struct loop *loop = &here.member->loop;
  if (++loop->iteration == loop->next_turn && loop->has_turn_to_pass) pass_turn(loop);
}

void __kmpc_dispatch_deinit(location, int) { end_loop(here.member); }

#define DEFINE_LOOPS(suffix, Index, Signed, Unsigned)                                                           \
  void __kmpc_for_static_init_##suffix(location, int, int schedule, int *is_last, Index *lower, Index *upper,   \
                                       Signed *stride, Signed step, Signed chunk) {                             \
    u64 count = TRIP_COUNT(Unsigned, *lower, *upper, step);                                                     \
    struct share share = count ? static_share(schedule, count, chunk) : (struct share){.stride = 1};            \
    *is_last = share.is_last;                                                                                   \
    *stride = (Unsigned)share.stride * step;                                                                    \
    if (share.count) {                                                                                          \
      *lower += (Unsigned)share.first * step;                                                                   \
      *upper = *lower + ((Unsigned)share.count - 1) * step;                                                     \
    } else if (count) {                                                                                         \
      *lower = (Unsigned)*upper + step;                                                                         \
    }                                                                                                           \
  }                                                                                                             \
  void __kmpc_dispatch_init_##suffix(location, int, int schedule, Index lower, Index upper, Signed step,        \
                                     Signed chunk) {                                                            \
    start_loop(schedule, lower, step, TRIP_COUNT(Unsigned, lower, upper, step), chunk);                         \
  }                                                                                                             \
  int __kmpc_dispatch_next_##suffix(location, int, int *is_last, Index *lower, Index *upper, Signed *stride) {  \
    u64 first, last;                                                                                            \
    if (!next_chunk(is_last, &first, &last)) return false;                                                      \
    *lower = first;                                                                                             \
    *upper = last;                                                                                              \
    *stride = here.member->loop.step;                                                                           \
    return true;                                                                                                \
  }                                                                                                             \
  void __kmpc_dispatch_fini_##suffix(location, int) { end_ordered_iteration(); }

DEFINE_LOOPS(4, int32_t, int32_t, u32)
DEFINE_LOOPS(4u, u32, int32_t, u32)
DEFINE_LOOPS(8, int64_t, int64_t, u64)
DEFINE_LOOPS(8u, u64, int64_t, u64)
