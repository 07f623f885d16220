/* Barriers, reductions and cancellation. A barrier gathers the members at member 0, which then releases them.

   A team that is not on the network gathers through a tree of words in memory, and is released by one word.  */

enum { MEMORY_FAN_IN = 4 };

static void announce_tasks(struct member *self) {
  struct team *team = self->team;
  self->sees_tasks = true;
  if (team->has_tasks || swap(&team->has_tasks, true)) return;
  if (self->on_network) return announce_tasks_on_network(self);
  for (int id = 0; id < self->size; id++) ring(&team->seats[id].thread->bell);
  ring(&team->bell);
}

static void await_count(struct member *self, struct bell *bell, volatile unsigned *word, unsigned count) {
  struct team *team = self->team;
  AWAIT(bell, *word == count || team->has_tasks);
  HELP_UNTIL(self, 0, *word == count);
}

OUTLINE void gather_in_memory(struct member *self, void *contribution, combiner *combine) {
  struct seat *seats = self->team->seats;
  unsigned id = self->id, size = self->size, arrivals = ++self->arrivals, stride = 1;
  for (; stride < size && !(id & MEMORY_FAN_IN * stride - 1); stride *= MEMORY_FAN_IN)
    for (unsigned child = id + stride; child < MIN(id + MEMORY_FAN_IN * stride, size); child += stride) {
      await_count(self, &here.thread->bell, &seats[child].arrivals, arrivals);
      if (combine) combine(contribution, seats[child].contribution);
    }
  if (!id) return;
  /* After the last arrival of a region, the team may be gone.  */
  struct thread *parent = seats[id & -(MEMORY_FAN_IN * stride)].thread;
  if (combine) seats[id].contribution = contribution;
  tile_fence();
  seats[id].arrivals = arrivals;
  ring(&parent->bell);
}

OUTLINE void release_in_memory(struct member *self) {
  struct team *team = self->team;
  unsigned releases = ++self->releases;
  if (self->id) return await_count(self, &team->bell, &team->releases, releases);
  tile_fence();
  team->releases = releases;
  ring(&team->bell);
}

INLINE void gather(struct member *self, void *contribution, combiner *combine) {
  if (self->on_network) gather_on_network(self, contribution, combine);
  else gather_in_memory(self, contribution, combine);
}

INLINE void release(struct member *self) {
  if (self->on_network) release_on_network(self);
  else release_in_memory(self);
}

/* While the others wait, so that all come out of the barrier with one view.  */
OUTLINE void settle_cancellation(struct team *team) {
  team->loop_is_cancelled = false;
  team->was_cancelled = team->is_cancelled;
  team->had_finished = team->finishers == team->size;
  tile_fence();
}

void __kmpc_barrier(location, int) {
  struct member *self = member();
  bool settles = !self->id && settings.cancellation;
  if (RARELY(self->sees_tasks)) finish_own_tasks(self);
  gather(self, 0, 0);
  if (RARELY(settles)) settle_cancellation(self->team);
  release(self);
}

/* GCC's name for it, which some programs call themselves.  */
void GOMP_barrier(void) { __kmpc_barrier(0, 0); }

void __kmpc_flush(location) { tile_fence(); }

/* `contribution` lists the addresses of a member's copies. The member that gets 1 adds its own to the originals.
   The others stay until theirs have been read. When members may leave early, each adds its own under the lock.  */
int __kmpc_reduce(location, int, int, size_t, void *contribution, combiner *combine, int *name) {
  struct member *self = member();
  if (RARELY(settings.cancellation)) return lock(name), 1;
  gather(self, contribution, combine);
  if (self->id) release(self);
  return !self->id;
}

/* clang follows this with a barrier of its own if the construct ends with one.  */
void __kmpc_end_reduce(location, int, int *name) {
  if (RARELY(settings.cancellation)) return unlock(name);
  tile_fence();
  release(here.member);
}

__typeof__(__kmpc_reduce) __kmpc_reduce_nowait __attribute__((alias("__kmpc_reduce")));
__typeof__(__kmpc_end_reduce) __kmpc_end_reduce_nowait __attribute__((alias("__kmpc_end_reduce")));

enum { CANCEL_PARALLEL = 1, CANCEL_LOOP, CANCEL_SECTIONS, CANCEL_TASK_GROUP };

int __kmpc_cancellationpoint(location, int, int kind) {
  struct team *team = member()->team;
  if (!settings.cancellation) return false;
  if (kind == CANCEL_TASK_GROUP) return is_cancelled(here.task);
  return kind == CANCEL_PARALLEL ? team->is_cancelled : team->loop_is_cancelled;
}

int __kmpc_cancel(location, int, int kind) {
  struct team *team = member()->team;
  if (!settings.cancellation) return false;
  if (kind == CANCEL_PARALLEL) team->is_cancelled = true;
  else if (kind != CANCEL_TASK_GROUP) team->loop_is_cancelled = true;
  else if (here.task->group) here.task->group->is_cancelled = true;
  tile_fence();
  return true;
}

int __kmpc_cancel_barrier(location where, int thread) {
  __kmpc_barrier(where, thread);
  return settings.cancellation && here.member->team->was_cancelled;
}

/* A member that cancels the region still goes through a barrier, which those at the region's end must match.  */
OUTLINE void match_barriers(struct member *self) {
  fetch_add(&self->team->finishers, 1);
  do __kmpc_barrier(0, 0);
  while (!self->team->had_finished);
}
