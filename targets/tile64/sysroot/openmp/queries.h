/* The routines that read or set a variable of the run-time library.  */

int omp_get_thread_num(void) { return member()->id; }
int omp_get_num_threads(void) { return member()->size; }
int omp_get_max_threads(void) { return controls()->threads; }
void omp_set_num_threads(int threads) { controls()->threads = MAX(threads, 1); }
int omp_get_thread_limit(void) { return controls()->thread_limit; }
int omp_get_dynamic(void) { return controls()->dynamic; }
void omp_set_dynamic(int is_dynamic) { controls()->dynamic = !!is_dynamic; }
int omp_get_cancellation(void) { return member(), settings.cancellation; }
void omp_set_schedule(omp_sched_t schedule, int chunk) { set_schedule(controls(), schedule, chunk); }

void omp_get_schedule(omp_sched_t *schedule, int *chunk) {
  *schedule = controls()->schedule;
  *chunk = controls()->chunk;
}

int omp_get_level(void) { return member()->team->level; }
int omp_get_active_level(void) { return member()->team->active_level; }
int omp_in_parallel(void) { return omp_get_active_level() > 0; }
int omp_get_supported_active_levels(void) { return MOST_LEVELS; }
int omp_get_max_active_levels(void) { return controls()->active_levels; }
int omp_get_nested(void) { return omp_get_max_active_levels() > MAX(omp_get_active_level(), 1); }

void omp_set_max_active_levels(int levels) {
  if (levels >= 0) controls()->active_levels = MIN(levels, MOST_LEVELS);
}

void omp_set_nested(int is_nested) {
  omp_set_max_active_levels(is_nested ? MOST_LEVELS : MIN(omp_get_max_active_levels(), 1));
}

static struct member *ancestor_at(int level) {
  struct member *ancestor = member();
  while (ancestor && ancestor->team->level != level) ancestor = ancestor->team->leader;
  return ancestor;
}

int omp_get_ancestor_thread_num(int level) { return ancestor_at(level) ? ancestor_at(level)->id : -1; }
int omp_get_team_size(int level) { return ancestor_at(level) ? ancestor_at(level)->size : -1; }

int omp_get_num_teams(void) { return member()->team->league->teams; }
int omp_get_team_num(void) { return member()->team->league->number; }
int omp_get_max_teams(void) { return member(), settings.teams; }
int omp_get_teams_thread_limit(void) { return member(), settings.teams_thread_limit; }

void omp_set_num_teams(int teams) {
  member();
  if (teams > 0) settings.teams = teams;
}

void omp_set_teams_thread_limit(int limit) {
  member();
  if (limit > 0) settings.teams_thread_limit = limit;
}

int omp_in_final(void) { return member(), !!(here.task->flags & IS_FINAL); }
int omp_in_explicit_task(void) { return member(), here.task->depth > 0; }
int omp_get_max_task_priority(void) { return member(), settings.task_priority; }

void omp_display_env(int) {
  member();
  display_settings();
}

static double seconds(int (*ask)(clockid_t, struct timespec *)) {
  struct timespec time;
  ask(CLOCK_MONOTONIC, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

double omp_get_wtime(void) { return seconds(clock_gettime); }
double omp_get_wtick(void) { return seconds(clock_getres); }

/* The `error` directive.  */
void __kmpc_error(location, int severity, const char *message) {
  enum { WARNING = 1 };
  message = message ?: "an `error` directive was reached";
  if (severity != WARNING) fail(message);
  fprintf(stderr, "OpenMP: warning: %s\n", message);
}
