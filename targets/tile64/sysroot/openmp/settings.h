/* Reads the OMP_* variables of the environment, once.  */

enum { MOST_LEVELS = 255, LISTED_LEVELS = 8 };

static struct {
  struct controls controls;
  /* By level of nesting. 0 means that of the level above.  */
  int threads[LISTED_LEVELS], bindings[LISTED_LEVELS];
  int teams, teams_thread_limit, task_priority, tile_count;
  size_t stack_size;
  u64 tiles;
  bool cancellation, is_passive, wants_network, displays_affinity;
  const char *affinity_format;
} settings = {
    .controls = {.thread_limit = INT_MAX, .schedule = omp_sched_static, .allocator = omp_default_mem_alloc,
                 .active_levels = 1},
    .stack_size = 2 << 20,
    .wants_network = true,
    .affinity_format = "level %L thread %n of %N on tiles %A",
};

static const char *const TRUTHS[] = {"false", "true", 0};
static const char *const SCHEDULES[] = {"static", "dynamic", "guided", "auto", 0};
static const char *const BINDINGS[] = {"false", "true", "primary", "close", "spread", "master", 0};
static const char *const ALLOCATORS[] = {
    "omp_default_mem_alloc", "omp_large_cap_mem_alloc", "omp_const_mem_alloc", "omp_high_bw_mem_alloc",
    "omp_low_lat_mem_alloc", "omp_cgroup_mem_alloc",    "omp_pteam_mem_alloc", "omp_thread_mem_alloc", 0};

/* The rest of the variable that is being read.  */
static const char *unread;

static bool take(const char *word) {
  while (isspace(*unread)) unread++;
  bool is_there = !strncasecmp(unread, word, strlen(word));
  if (is_there) unread += strlen(word);
  return is_there;
}

static bool is_at_end(void) { return take("") && !*unread; }

/* These return -1 if something else comes next.  */
static int take_choice(const char *const *words) {
  for (int index = 0; words[index]; index++)
    if (take(words[index])) return index;
  return -1;
}

static int take_number(void) {
  if (!take("") || !isdigit(*unread)) return -1;
  unsigned long number = strtoul(unread, (char **)&unread, 10);
  return number > INT_MAX ? -1 : (int)number;
}

static int take_threads(void) { return take_number() ?: -1; }

/* One more than the policy, since 0 means none.  */
static int take_binding(void) {
  int choice = take_choice(BINDINGS);
  return choice < 0 ? -1 : 1 + (choice > omp_proc_bind_spread ? omp_proc_bind_primary : choice);
}

static bool is_set(const char *name) { return (unread = getenv(name)); }

static bool check(const char *name, bool is_valid) {
  is_valid = is_valid && is_at_end();
  if (!is_valid) fprintf(stderr, "OpenMP: ignoring %s, since '%s' is not a value that it can have\n", name, getenv(name));
  return is_valid;
}

static int read_number(const char *name, int least, int otherwise) {
  int number;
  return is_set(name) && check(name, (number = take_number()) >= least) ? number : otherwise;
}

static int read_choice(const char *name, const char *const *words, int otherwise) {
  int choice;
  return is_set(name) && check(name, (choice = take_choice(words)) >= 0) ? choice : otherwise;
}

static void read_list(const char *name, int (*take_item)(void), int *list) {
  if (!is_set(name)) return;
  int items[LISTED_LEVELS] = {0}, count = 0;
  do items[count] = take_item();
  while (items[count++] > 0 && count < LISTED_LEVELS && take(","));
  if (check(name, items[count - 1] > 0)) memcpy(list, items, sizeof items);
}

static void set_schedule(struct controls *controls, omp_sched_t schedule, int chunk) {
  omp_sched_t kind = schedule & ~omp_sched_monotonic;
  if (kind < omp_sched_static || kind > omp_sched_auto) return;
  controls->schedule = schedule;
  controls->chunk = chunk > 0 && kind != omp_sched_auto ? chunk : kind != omp_sched_static;
}

static void read_schedule(void) {
  if (!is_set("OMP_SCHEDULE")) return;
  unsigned modifier = take("monotonic") ? omp_sched_monotonic : 0;
  bool is_valid = !(modifier || take("nonmonotonic")) || take(":");
  int kind = take_choice(SCHEDULES), chunk = take(",") ? take_number() : 0;
  if (check("OMP_SCHEDULE", is_valid && kind >= 0 && chunk >= 0))
    set_schedule(&settings.controls, (omp_sched_static + kind) | modifier, chunk);
}

static void read_stack_size(void) {
  if (!is_set("OMP_STACKSIZE")) return;
  int number = take_number(), unit = take_choice((const char *[]){"b", "k", "m", "g", 0});
  u64 size = (u64)number << 10 * (unit < 0 ? 1 : unit);
  if (check("OMP_STACKSIZE", number > 0 && size <= INT_MAX / 2)) settings.stack_size = MAX(size, 16 << 10);
}

static void display_settings(void) {
  const struct controls *controls = &settings.controls;
  fprintf(stderr,
          "OPENMP DISPLAY ENVIRONMENT BEGIN\n  _OPENMP='202011'\n  OMP_NUM_THREADS='%d'\n  OMP_THREAD_LIMIT='%d'\n"
          "  OMP_DYNAMIC='%s'\n  OMP_MAX_ACTIVE_LEVELS='%d'\n  OMP_SCHEDULE='%s,%d'\n  OMP_PROC_BIND='%s'\n"
          "  OMP_PLACES='cores'\n  OMP_STACKSIZE='%zuB'\n  OMP_WAIT_POLICY='%s'\n  OMP_CANCELLATION='%s'\n"
          "  OMP_NUM_TEAMS='%d'\n  OMP_TEAMS_THREAD_LIMIT='%d'\n  OMP_MAX_TASK_PRIORITY='%d'\n"
          "  OMP_DEFAULT_DEVICE='%d'\n  OMP_ALLOCATOR='%s'\n  OMP_DISPLAY_AFFINITY='%s'\n  OMP_AFFINITY_FORMAT='%s'\n"
          "  TILE_OMP_NETWORK='%s'\nOPENMP DISPLAY ENVIRONMENT END\n",
          controls->threads, controls->thread_limit, TRUTHS[controls->dynamic], controls->active_levels,
          SCHEDULES[(controls->schedule & ~omp_sched_monotonic) - 1], controls->chunk, BINDINGS[controls->binding],
          settings.stack_size, settings.is_passive ? "passive" : "active", TRUTHS[settings.cancellation],
          settings.teams, settings.teams_thread_limit, settings.task_priority, controls->device,
          ALLOCATORS[controls->allocator - 1], TRUTHS[settings.displays_affinity], settings.affinity_format,
          TRUTHS[settings.wants_network]);
}

static void read_settings(void) {
  struct controls *controls = &settings.controls;
  settings.tiles = tile_allowed() ?: 1;
  settings.threads[0] = settings.tile_count = __builtin_popcountll(settings.tiles);
  read_list("OMP_NUM_THREADS", take_threads, settings.threads);
  controls->threads = settings.threads[0];

  bool has_places = read_choice("OMP_PLACES", (const char *[]){"threads", "cores", 0}, -1) >= 0;
  settings.bindings[0] = 1 + (has_places ? omp_proc_bind_true : omp_proc_bind_false);
  read_list("OMP_PROC_BIND", take_binding, settings.bindings);
  controls->binding = settings.bindings[0] - 1;

  bool is_nested = read_choice("OMP_NESTED", TRUTHS, settings.threads[1] || settings.bindings[1]);
  int levels = read_number("OMP_MAX_ACTIVE_LEVELS", 0, is_nested ? MOST_LEVELS : 1);
  controls->active_levels = MIN(levels, MOST_LEVELS);
  controls->dynamic = read_choice("OMP_DYNAMIC", TRUTHS, false);
  controls->thread_limit = read_number("OMP_THREAD_LIMIT", 1, INT_MAX);
  controls->device = read_number("OMP_DEFAULT_DEVICE", 0, 0);
  controls->allocator = omp_default_mem_alloc + read_choice("OMP_ALLOCATOR", ALLOCATORS, 0);
  read_schedule();
  read_stack_size();

  settings.teams = read_number("OMP_NUM_TEAMS", 1, 0);
  settings.teams_thread_limit = read_number("OMP_TEAMS_THREAD_LIMIT", 1, 0);
  settings.task_priority = read_number("OMP_MAX_TASK_PRIORITY", 0, 0);
  settings.cancellation = read_choice("OMP_CANCELLATION", TRUTHS, false);
  settings.is_passive = read_choice("OMP_WAIT_POLICY", (const char *[]){"active", "passive", 0}, 0);
  /* A thread that waits for the network keeps its tile.  */
  settings.wants_network = read_choice("TILE_OMP_NETWORK", TRUTHS, !settings.is_passive);
  settings.displays_affinity = read_choice("OMP_DISPLAY_AFFINITY", TRUTHS, false);
  settings.affinity_format = strdup(getenv("OMP_AFFINITY_FORMAT") ?: settings.affinity_format) ?: "";
  if (read_choice("OMP_DISPLAY_ENV", (const char *[]){"false", "true", "verbose", 0}, 0)) display_settings();
}
