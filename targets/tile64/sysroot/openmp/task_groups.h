/* Task groups, the reductions over their tasks, and `taskloop`.  */

/* As clang lays it out.  */
struct reduction_item {
  void *shared, *original;
  size_t size;
  void (*initialize)(void *copy, void *original), (*destroy)(void *copy);
  combiner *combine;
  unsigned flags;
};

struct reduction {
  struct reduction_item item;
  void *volatile *copies; /* One for each member, made when it first needs it.  */
};

void __kmpc_taskgroup(location, int) {
  member();
  struct task_group *group = take_block(sizeof *group);
  *group = (struct task_group){.outer = here.task->group, .owner = here.task};
  here.task->group = group;
}

static void finish_reduction(struct reduction *reduction, int members) {
  for (int id = 0; id < members; id++) {
    void *copy = reduction->copies[id];
    if (!copy) continue;
    reduction->item.combine(reduction->item.shared, copy);
    if (reduction->item.destroy) reduction->item.destroy(copy);
    free(copy);
  }
  free((void *)reduction->copies);
}

void __kmpc_end_taskgroup(location, int) {
  struct member *self = here.member;
  struct task_group *group = here.task->group;
  HELP_UNTIL(self, group->owner, !group->pending);
  for (int index = 0; index < group->reduction_count; index++) finish_reduction(&group->reductions[index], self->size);
  free(group->reductions);
  here.task->group = group->outer;
  give_block(group);
}

struct task_group *__kmpc_taskred_init(int, int count, struct reduction_item *items) {
  struct task_group *group = here.task->group;
  group->reductions = allocate(count * sizeof *group->reductions);
  group->reduction_count = count;
  for (int index = 0; index < count; index++)
    group->reductions[index] = (struct reduction){items[index], allocate(here.member->size * sizeof(void *))};
  return group;
}

/* With `reduction(task, ...)`, a member's tasks reduce into that member's copy, which the team then combines.  */
struct task_group *__kmpc_taskred_modifier_init(location where, int thread, int, int count,
                                                struct reduction_item *items) {
  __kmpc_taskgroup(where, thread);
  return __kmpc_taskred_init(thread, count, items);
}

void __kmpc_task_reduction_modifier_fini(location where, int thread, int) { __kmpc_end_taskgroup(where, thread); }

/* A task knows the variable by its parent's copy, if that takes part too.  */
static bool reduces(struct reduction *reduction, void *variable, int members) {
  if (variable == reduction->item.shared || variable == reduction->item.original) return true;
  for (int id = 0; id < members; id++)
    if (variable == reduction->copies[id]) return true;
  return false;
}

void *__kmpc_task_reduction_get_th_data(int, struct task_group *group, void *variable) {
  struct member *self = here.member;
  for (group = group ?: here.task->group; group; group = group->outer)
    for (int index = 0; index < group->reduction_count; index++) {
      struct reduction *reduction = &group->reductions[index];
      if (!reduces(reduction, variable, self->size)) continue;
      if (!reduction->copies[self->id]) {
        struct reduction_item *item = &reduction->item;
        void *copy = allocate_lines(item->size);
        if (item->initialize) item->initialize(copy, item->original ?: item->shared);
        reduction->copies[self->id] = copy;
      }
      return reduction->copies[self->id];
    }
  fail("a task has `in_reduction` for a variable that no enclosing construct reduces");
}

enum { BY_DEFAULT, BY_GRAIN_SIZE, BY_TASK_COUNT };
enum { TASKS_PER_MEMBER = 4 };
typedef void duplicator(struct closure *to, struct closure *from, int is_last);

/* The place in `copy` that corresponds to one in `model`.  */
INLINE void *same_place(struct task *copy, struct task *model, void *place) {
  return (char *)copy + ((char *)place - (char *)model);
}

void __kmpc_taskloop_5(location where, int thread, struct closure *closure, int is_deferred, u64 *lower, u64 *upper,
                       int64_t step, int has_no_group, int division, u64 amount, int is_strict, duplicator *duplicate) {
  struct member *self = here.member;
  struct task *model = task_of(closure);
  if (!has_no_group) __kmpc_taskgroup(where, thread);
  model->group = here.task->group;

  u64 count = (step > 0 ? (*upper - *lower) / step : (*lower - *upper) / -step) + 1;
  amount = MAX(amount, 1);
  u64 tasks = division == BY_GRAIN_SIZE   ? MAX(count / amount, 1)
              : division == BY_TASK_COUNT ? amount
                                          : TASKS_PER_MEMBER * self->size;
  u64 each = count / tasks, longer = count % tasks;
  if (is_strict && division == BY_GRAIN_SIZE) each = amount, longer = 0;

  for (u64 next = *lower; count;) {
    u64 part = MIN(each + !!longer, count);
    longer -= !!longer;
    count -= part;
    struct task *task = memcpy(take_block(model->size), model, model->size);
    if (closure->shared) closure_of(task)->shared = same_place(task, model, closure->shared);
    *(u64 *)same_place(task, model, lower) = next;
    next += part * step;
    *(u64 *)same_place(task, model, upper) = next - step;
    if (duplicate) duplicate(closure_of(task), closure, !count);
    adopt_child(self, task);
    (is_deferred ? start_task : run_task)(self, task);
  }
  complete(model);
  give_block(model);
  if (!has_no_group) __kmpc_end_taskgroup(where, thread);
}

void __kmpc_taskloop(location where, int thread, struct closure *closure, int is_deferred, u64 *lower, u64 *upper,
                     int64_t step, int has_no_group, int division, u64 amount, duplicator *duplicate) {
  __kmpc_taskloop_5(where, thread, closure, is_deferred, lower, upper, step, has_no_group, division, amount, false,
                    duplicate);
}
