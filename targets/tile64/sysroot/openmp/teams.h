/* Forks and joins teams.

   The main thread's outermost team is on the network if it can be, and keeps its workers. Any other team borrows
   workers from a pool, in the same order each time, so that `threadprivate` variables keep their values.  */

/* In invoke.S.  */
void __tile_omp_invoke(int *thread, int *id, region_body *body, int count, void **arguments);

static struct team network_team;
static struct seat network_seats[MOST_TILES];
static volatile int network_joiners;

static struct thread *idle_workers;
static volatile int idle_lock;

INLINE void run_body(struct member *self) {
  struct team *team = self->team;
  int thread = 0, id = self->id;
  if (RARELY(settings.displays_affinity)) display_new_affinity();
  __tile_omp_invoke(&thread, &id, team->body, team->argument_count, team->arguments);
  if (RARELY(settings.cancellation)) match_barriers(self);
  if (RARELY(self->sees_tasks)) finish_own_tasks(self);
}

INLINE void leave(struct member *self) {
  here.member = self->team->leader;
  here.task = self->outer_task;
}

/* Members that may be looking for tasks need a release to stop them, and a second gathering to show that they have.  */
static void dismiss_on_network(struct member *self) {
  self->sees_tasks = false;
  links.tasks_word = 0;
  send_down(RELEASE);
  gather_on_network(self, 0, 0);
}

static void *work_on_network(void *thread) {
  here.thread = thread;
  int id = here.thread->place;
  if (tile_udn_join(network.descriptor, tile_at(id))) fail("a thread cannot join the network");
  fetch_add(&network_joiners, 1);
  ring(&network_team.bell);
  for (struct member self = {.id = id};;) {
    u32 word = receive(&self);
    if (word == RELEASE) {
      dismiss_on_network(&self);
      continue;
    }
    bool has_tasks = spread_fork(id, word);
    enter(&self, &network_team, id, true);
    self.sees_tasks = has_tasks;
    run_body(&self);
    gather_on_network(&self, 0, 0);
  }
}

OUTLINE void grow_network_team(int size) {
  for (; network.members < size; network.members++) {
    struct thread *worker = new_thread();
    worker->place = network.members;
    start_thread(work_on_network, worker);
  }
  AWAIT(&network_team.bell, network_joiners == size - 1);
}

INLINE void lead_on_network(struct team *team) {
  struct member self;
  team->seats = network_seats;
  if (RARELY(network.members < team->size)) grow_network_team(team->size);
  tile_fence();
  spread_fork(0, ++network.regions << REGION_SHIFT | team->size << SIZE_SHIFT | FORK);
  enter(&self, team, 0, true);
  run_body(&self);
  gather_on_network(&self, 0, 0);
  if (RARELY(team->has_tasks)) dismiss_on_network(&self);
  leave(&self);

  /* Storing only what has changed leaves the lines in the workers' caches.  */
  if (team->has_tasks | team->singles | team->finishers) {
    team->has_tasks = team->singles = team->finishers = 0;
    team->loop_is_cancelled = team->is_cancelled = false;
  }
  if (team->has_loops) {
    team->has_loops = false;
    memset(team->loops, 0, sizeof team->loops);
  }
}

static void take_part_in_memory(struct team *team, int id) {
  struct member self;
  enter(&self, team, id, false);
  run_body(&self);
  gather_in_memory(&self, 0, 0);
  release_in_memory(&self);
  leave(&self);
  gather_in_memory(&self, 0, 0);
}

static void *work_in_memory(void *argument) {
  struct thread *thread = here.thread = argument;
  /* Its creator may be bound to one tile.  */
  tile_confine(settings.tiles);
  for (;;) {
    AWAIT(&thread->bell, thread->next_team);
    struct team *team = thread->next_team;
    thread->next_team = 0;
    move_to(place_for(team, thread->next_id));
    take_part_in_memory(team, thread->next_id);
  }
}

static void lead_in_memory(struct team *team) {
  struct seat *seats = team->seats;
  if (team->binding && here.thread->place < 0) move_to(0);
  seats[0].thread = here.thread;
  lock(&idle_lock);
  for (int id = 1; id < team->size; id++) {
    if ((seats[id].thread = idle_workers)) idle_workers = idle_workers->next_idle;
    else start_thread(work_in_memory, seats[id].thread = new_thread());
    seats[id].thread->next_id = id;
  }
  unlock(&idle_lock);
  for (int id = 1; id < team->size; id++) seats[id].thread->next_team = team;
  tile_fence();
  for (int id = 1; id < team->size; id++) ring_after_fence(&seats[id].thread->bell);
  take_part_in_memory(team, 0);
  lock(&idle_lock);
  for (int id = team->size; --id;) {
    seats[id].thread->next_idle = idle_workers;
    idle_workers = seats[id].thread;
  }
  unlock(&idle_lock);
}

/* The child of `fork` has none of the workers, and its parent keeps the network.  */
static void forget_workers(void) {
  idle_workers = 0;
  idle_lock = retired_lock = UNLOCKED;
  thread_count = 1;
  if (network.descriptor < 0) return;
  close(network.descriptor);
  network.descriptor = -1;
  if (here.thread) move_to(-1);
}

__attribute__((constructor)) static void watch_forks(void) { pthread_atfork(0, 0, forget_workers); }

INLINE void inherit(struct team *team, struct member *leader, int size) {
  int level = leader->team->level + 1;
  team->leader = leader;
  team->size = size;
  team->level = level;
  team->active_level = leader->team->active_level + (size > 1);
  team->league = leader->team->league;
  team->controls = here.task->controls;
  if (level < LISTED_LEVELS && settings.threads[level]) team->controls.threads = settings.threads[level];
  if (level < LISTED_LEVELS && settings.bindings[level]) team->controls.binding = settings.bindings[level] - 1;
  team->binding = here.binding ?: here.task->controls.binding;
  here.threads = here.binding = 0;
}

void __kmpc_serialized_parallel(location, int) {
  struct member *leader = member();
  struct solo *solo = allocate_lines(sizeof *solo);
  solo->seat.thread = here.thread;
  solo->team.seats = &solo->seat;
  inherit(&solo->team, leader, 1);
  enter(&solo->member, &solo->team, 0, false);
}

void __kmpc_end_serialized_parallel(location, int) {
  struct member *self = here.member;
  finish_own_tasks(self);
  leave(self);
  free(self->team);
}

static void run_alone(region_body *body, int count, void **arguments) {
  int thread = 0, id = 0;
  __tile_omp_invoke(&thread, &id, body, count, arguments);
  __kmpc_end_serialized_parallel(0, 0);
}

/* Takes up to `wanted` workers out of what the thread limit leaves.  */
OUTLINE int reserve_workers(struct league_member *league, int wanted, int limit) {
  for (;;) {
    int taken = league->workers, granted = MAX(MIN(wanted, limit - 1 - taken), 0);
    if (compare_swap(&league->workers, taken, taken + granted) == taken) return granted;
  }
}

/* The leader may use its own copy of the list, since it outlasts the region.  */
#define COLLECT(arguments, count, last)                                                                         \
  void *arguments[count + 1];                                                                                   \
  va_list list;                                                                                                 \
  va_start(list, last);                                                                                         \
  for (int index = 0; index < count; index++) arguments[index] = va_arg(list, void *);                          \
  va_end(list)

void __kmpc_fork_call(location, int count, region_body *body, ...) {
  COLLECT(arguments, count, body);
  struct member *leader = member();
  struct controls *controls = &here.task->controls;
  struct league_member *league = leader->team->league;
  int active_level = leader->team->active_level, size = here.threads ?: controls->threads;
  if (active_level >= controls->active_levels) size = 1;
  if (controls->dynamic) size = MIN(size, MAX(settings.tile_count / leader->size, 1));
  bool is_limited = controls->thread_limit != INT_MAX;
  if (RARELY(is_limited)) size = 1 + reserve_workers(league, size - 1, controls->thread_limit);
  if (size == 1) {
    __kmpc_serialized_parallel(0, 0);
    return run_alone(body, count, arguments);
  }

  /* The network's members are placed as `close` would place them.  */
  int binding = here.binding ?: controls->binding;
  bool fits = binding != omp_proc_bind_primary && (binding != omp_proc_bind_spread || size == settings.tile_count);
  bool on_network = !active_level && fits && can_use_network(size);
  struct team *team = on_network ? &network_team : allocate_lines(sizeof *team + size * sizeof(struct seat));
  team->body = body;
  team->arguments = arguments;
  team->argument_count = count;
  inherit(team, leader, size);
  if (on_network) {
    lead_on_network(team);
  } else {
    team->seats = (struct seat *)(team + 1);
    lead_in_memory(team);
    free(team);
  }
  if (RARELY(is_limited)) fetch_add(&league->workers, 1 - size);
}

/* Teams cannot wait for each other, so they take turns, and each has all the tiles for its parallel regions.  */
void __kmpc_fork_teams(location, int count, region_body *body, ...) {
  COLLECT(arguments, count, body);
  member();
  int teams = here.teams ?: settings.teams ?: 1, limit = here.thread_limit ?: settings.teams_thread_limit;
  here.teams = here.thread_limit = 0;
  for (int number = 0; number < teams; number++) {
    struct league_member league = {number, teams};
    struct controls outer = here.task->controls;
    __kmpc_serialized_parallel(0, 0);
    here.member->team->league = &league;
    here.member->team->level--;
    here.task->controls = outer;
    if (limit) here.task->controls.thread_limit = limit;
    run_alone(body, count, arguments);
  }
}

int __kmpc_global_thread_num(location) { return 0; }
void __kmpc_push_num_threads(location, int, int threads) { here.threads = MAX(threads, 0); }

void __kmpc_push_num_threads_strict(location, int, int threads, int, const char *) { here.threads = MAX(threads, 0); }

void __kmpc_push_proc_bind(location, int, int binding) {
  enum { CLANG_PRIMARY = 5 };
  here.binding = binding == CLANG_PRIMARY ? omp_proc_bind_primary : binding > omp_proc_bind_spread ? 0 : binding;
}

void __kmpc_push_num_teams(location, int, int teams, int thread_limit) {
  here.teams = MAX(teams, 0);
  here.thread_limit = MAX(thread_limit, 0);
}

void __kmpc_push_num_teams_51(location where, int thread, int least, int most, int thread_limit) {
  __kmpc_push_num_teams(where, thread, least ?: most, thread_limit);
}

void __kmpc_set_thread_limit(location, int, int limit) {
  if (limit > 0) controls()->thread_limit = limit;
}
