/* Explicit tasks. Each member queues its own and runs the newest first; an idle member steals another's oldest.

   No count is shared by the whole team. A task lives until its descendants have ended, so a member that waits for
   its own implicit task before a barrier has waited for all that came from it.  */

/* What clang sees of a task. It follows the `struct task`, and the private variables follow it.  */
struct closure {
  void *shared;
  int (*run)(int thread, struct closure *);
  int part;
  int (*destroy)(int thread, struct closure *);
};
enum { IS_FINAL = 2, HAS_DESTRUCTORS = 8, IS_DETACHED = 0x40 };

/* A member with so many tasks queued runs a new one at once.  */
enum { LONGEST_QUEUE = 256 };

struct task_group {
  struct task_group *outer;
  struct task *owner;
  volatile int pending; /* The owner's children that still live.  */
  volatile bool is_cancelled;
  int reduction_count;
  struct reduction *reductions;
};

INLINE struct task *task_of(struct closure *closure) { return (struct task *)closure - 1; }
INLINE struct closure *closure_of(struct task *task) { return (struct closure *)(task + 1); }
INLINE struct seat *own_seat(struct member *self) { return &self->team->seats[self->id]; }

static void enqueue(struct seat *seat, struct task *task) {
  task->newer = 0;
  latch(&seat->lock);
  task->older = seat->newest;
  *(seat->newest ? &seat->newest->newer : &seat->oldest) = task;
  seat->newest = task;
  seat->queued++;
  unlatch(&seat->lock);
}

static bool descends_from(struct task *task, struct task *ancestor) {
  while (task->depth > ancestor->depth) task = task->parent;
  return task == ancestor;
}

/* A task that waits may only be interrupted by its descendants, or it could wait for a lock that it holds itself.  */
static struct task *dequeue(struct seat *seat, bool is_own, struct task *ancestor) {
  if (is_own) latch(&seat->lock);
  else if (!try_latch(&seat->lock)) return 0;
  struct task *task = is_own ? seat->newest : seat->oldest;
  while (task && ancestor && !descends_from(task, ancestor)) task = is_own ? task->older : task->newer;
  if (task) {
    *(task->older ? &task->older->newer : &seat->oldest) = task->newer;
    *(task->newer ? &task->newer->older : &seat->newest) = task->older;
    seat->queued--;
  }
  unlatch(&seat->lock);
  return task;
}

static struct task *find_task(struct member *self, struct task *ancestor) {
  struct seat *seats = self->team->seats;
  struct task *task;
  if (seats[self->id].queued && (task = dequeue(&seats[self->id], true, ancestor))) return task;
  /* The last victim probably has more.  */
  for (unsigned victim = self->victim, size = self->size, left = size; left; left--) {
    if (seats[victim].queued && (task = dequeue(&seats[victim], false, ancestor))) {
      self->victim = victim;
      return task;
    }
    if (++victim == size) victim = 0;
  }
  return 0;
}

/* `seat` gets the tasks that this lets start.  */
static void end_task(struct task *task, struct seat *seat) {
  if (RARELY(task->flags & IS_DETACHED) && fetch_add(&task->steps_to_end, -1) > 1) return;
  if (task->node) end_node(task->node, seat);
  if (task->dependences) forget_dependences(task);
  fetch_add(&task->parent->ended, 1);
  int change = task->children - OWN_HOLD;
  if (task->children && fetch_add(&task->holds, change) + change) return;
  /* An implicit task never gives up its own hold, and may be gone once it has no other.  */
  for (bool is_free = true; is_free;) {
    struct task *parent = task->parent;
    bool is_explicit = parent->depth;
    if (task->counts_in_group) fetch_add(&task->group->pending, -1);
    give_block(task);
    is_free = fetch_add(&parent->holds, -1) == 1 && is_explicit;
    task = parent;
  }
}

static bool is_cancelled(struct task *task) {
  for (struct task_group *group = task->group; group; group = group->outer)
    if (group->is_cancelled) return true;
  return here.member->team->is_cancelled;
}

/* An untied task returns at each point where it could move to another thread, after asking to run again.  */
INLINE void complete(struct task *task) {
  struct closure *closure = closure_of(task);
  while (task->runs_again) {
    task->runs_again = false;
    closure->run(0, closure);
  }
  if (task->flags & HAS_DESTRUCTORS) closure->destroy(0, closure);
}

static void run_task(struct member *self, struct task *task) {
  struct task *interrupted = here.task;
  here.task = task;
  task->runs_again = !(RARELY(settings.cancellation) && is_cancelled(task));
  complete(task);
  here.task = interrupted;
  end_task(task, own_seat(self));
}

static void help(struct member *self, struct task *ancestor, struct patience *patience) {
  struct task *task = find_task(self, ancestor);
  if (!task) return pause_between_polls(patience);
  run_task(self, task);
  *patience = (struct patience){0};
}

/* Runs the descendants of `ancestor`, or any task if that is null, until the condition holds.  */
#define HELP_UNTIL(self, ancestor, condition)                                                                   \
  do {                                                                                                          \
    for (struct patience patience = {0}; !(condition);) help(self, ancestor, &patience);                        \
    acquire();                                                                                                  \
  } while (0)

OUTLINE void finish_own_tasks(struct member *self) {
  struct task *task = &self->task;
  HELP_UNTIL(self, 0, task->holds == (int)(OWN_HOLD - (unsigned)task->children));
  if (task->dependences) forget_dependences(task);
}

/* Call it before a task may outlast the call that starts it.  */
INLINE void expect_tasks(struct member *self) {
  if (RARELY(!self->sees_tasks)) announce_tasks(self);
}

INLINE void adopt_child(struct member *self, struct task *task) {
  struct task *parent = task->parent;
  parent->children++;
  task->counts_in_group = task->group && task->group->owner == parent;
  if (task->counts_in_group) fetch_add(&task->group->pending, 1);
  if (RARELY(task->flags & IS_DETACHED)) expect_tasks(self);
}

INLINE void start_task(struct member *self, struct task *task) {
  struct seat *seat = task->home;
  if (self->size == 1 || task->parent->flags & IS_FINAL || seat->queued >= LONGEST_QUEUE) return run_task(self, task);
  enqueue(seat, task);
  expect_tasks(self);
}

struct closure *__kmpc_omp_task_alloc(location, int, int flags, size_t closure_size, size_t shared_size,
                                      int (*run)(int, struct closure *)) {
  struct member *self = member();
  size_t shared_at = sizeof(struct task) + (closure_size + 7 & -8), size = shared_at + shared_size;
  struct task *parent = here.task, *task = take_block(size);
  *task = (struct task){.parent = parent, .group = parent->group, .home = own_seat(self),
                        .controls = parent->controls, .depth = parent->depth + 1, .size = size,
                        .flags = flags | parent->flags & IS_FINAL, .holds = OWN_HOLD};
  struct closure *closure = closure_of(task);
  closure->shared = shared_size ? (char *)task + shared_at : 0;
  closure->run = run;
  closure->part = 0;
  return closure;
}

struct closure *__kmpc_omp_target_task_alloc(location where, int thread, int flags, size_t closure_size,
                                             size_t shared_size, int (*run)(int, struct closure *), int64_t) {
  return __kmpc_omp_task_alloc(where, thread, flags, closure_size, shared_size, run);
}

int __kmpc_omp_task(location, int, struct closure *closure) {
  struct task *task = task_of(closure);
  if (task == here.task) {
    task->runs_again = true;
  } else {
    adopt_child(here.member, task);
    start_task(here.member, task);
  }
  return 0;
}

void __kmpc_omp_task_begin_if0(location, int, struct closure *closure) {
  adopt_child(here.member, task_of(closure));
  here.task = task_of(closure);
}

void __kmpc_omp_task_complete_if0(location, int, struct closure *closure) {
  struct task *task = task_of(closure);
  complete(task);
  here.task = task->parent;
  end_task(task, task->home);
}

static struct node *depend(struct task *task, int count, struct dependence *list, int more, struct dependence *rest) {
  struct node *node = new_node(here.task, task);
  add_dependences(here.task->dependences, node, list, count);
  add_dependences(here.task->dependences, node, rest, more);
  return node;
}

int __kmpc_omp_task_with_deps(location, int, struct closure *closure, int count, struct dependence *list, int more,
                              struct dependence *rest) {
  struct member *self = here.member;
  struct task *task = task_of(closure);
  adopt_child(self, task);
  expect_tasks(self);
  task->node = depend(task, count, list, more, rest);
  if (fetch_add(&task->node->blockers, -1) == 1) start_task(self, task);
  return 0;
}

void __kmpc_omp_wait_deps(location, int, int count, struct dependence *list, int more, struct dependence *rest) {
  struct member *self = member();
  if (!here.task->dependences) return;
  struct node *node = depend(0, count, list, more, rest);
  HELP_UNTIL(self, here.task, node->blockers == 1);
  end_node(node, own_seat(self));
}

/* Waiting is also right for `nowait`.  */
void __kmpc_omp_taskwait_deps_51(location where, int thread, int count, struct dependence *list, int more,
                                 struct dependence *rest, int) {
  __kmpc_omp_wait_deps(where, thread, count, list, more, rest);
}

int __kmpc_omp_taskwait(location, int) {
  struct member *self = member();
  struct task *task = here.task;
  HELP_UNTIL(self, task, task->ended == task->children);
  return 0;
}

int __kmpc_omp_taskyield(location, int, int) {
  struct member *self = member();
  struct task *task = find_task(self, here.task);
  if (task) run_task(self, task);
  return 0;
}

/* `affinity` is a hint.  */
int __kmpc_omp_reg_task_with_affinity(location, int, struct closure *, int, void *) { return 0; }

struct task *__kmpc_task_allow_completion_event(location, int, struct closure *closure) {
  struct task *task = task_of(closure);
  task->flags |= IS_DETACHED;
  task->steps_to_end = 2;
  return task;
}

void omp_fulfill_event(omp_event_handle_t event) {
  struct task *task = (struct task *)event;
  end_task(task, task->home);
}
