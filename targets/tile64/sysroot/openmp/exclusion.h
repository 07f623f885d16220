/* Code that one thread runs, or one at a time, and data that one thread owns.  */

int __kmpc_master(location, int) { return !member()->id; }
void __kmpc_end_master(location, int) {}
int __kmpc_masked(location, int, int id) { return member()->id == id; }
void __kmpc_end_masked(location, int) {}

int __kmpc_single(location, int) {
  struct member *self = member();
  volatile int *taken = &self->team->singles;
  int number = self->singles++;
  return self->size == 1 || *taken == number && compare_swap(taken, number, number + 1u) == number;
}

void __kmpc_end_single(location, int) {}

void __kmpc_copyprivate(location where, int thread, size_t, void *variables, combiner *copy, int is_source) {
  struct team *team = member()->team;
  if (is_source) team->broadcast = variables;
  __kmpc_barrier(where, thread);
  if (!is_source) copy(variables, team->broadcast);
  __kmpc_barrier(where, thread);
}

/* clang gives each name some zeroed words.  */
void __kmpc_critical(location, int, int *name) { lock(name); }
void __kmpc_critical_with_hint(location, int, int *name, unsigned) { lock(name); }
void __kmpc_end_critical(location, int, int *name) { unlock(name); }

void omp_init_lock(omp_lock_t *simple) { *simple = (omp_lock_t){UNLOCKED}; }
void omp_init_lock_with_hint(omp_lock_t *simple, omp_sync_hint_t) { omp_init_lock(simple); }
void omp_destroy_lock(omp_lock_t *) {}
void omp_set_lock(omp_lock_t *simple) { lock(&simple->__state); }
void omp_unset_lock(omp_lock_t *simple) { unlock(&simple->__state); }
int omp_test_lock(omp_lock_t *simple) { return try_lock(&simple->__state); }

void omp_init_nest_lock(omp_nest_lock_t *nested) { *nested = (omp_nest_lock_t){UNLOCKED}; }
void omp_init_nest_lock_with_hint(omp_nest_lock_t *nested, omp_sync_hint_t) { omp_init_nest_lock(nested); }
void omp_destroy_nest_lock(omp_nest_lock_t *) {}

/* The owner is a task, not a thread.  */
void omp_set_nest_lock(omp_nest_lock_t *nested) {
  member();
  if (nested->__owner != here.task) lock(&nested->__state);
  nested->__owner = here.task;
  nested->__depth++;
}

int omp_test_nest_lock(omp_nest_lock_t *nested) {
  member();
  if (nested->__owner != here.task && !try_lock(&nested->__state)) return 0;
  nested->__owner = here.task;
  return ++nested->__depth;
}

void omp_unset_nest_lock(omp_nest_lock_t *nested) {
  if (--nested->__depth) return;
  nested->__owner = 0;
  unlock(&nested->__state);
}
