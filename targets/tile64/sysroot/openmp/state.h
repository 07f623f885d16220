/* What the parts share: threads, the teams that they are members of, and the tasks that they run.  */

#define INLINE static inline __attribute__((always_inline))
#define OUTLINE static __attribute__((noinline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
/* Words that different tiles write are kept on different lines of the cache.  */
#define OWN_LINE __attribute__((aligned(64)))

typedef uint32_t u32;
typedef uint64_t u64;
typedef const struct location { int unused[4]; const char *text; } *location;
typedef void region_body(int *thread, int *id, ...);
typedef void combiner(void *into, void *from);

enum { MOST_TILES = 64, LOOPS_IN_FLIGHT = 8 };

/* The variables that a task inherits and may then change.  */
struct controls {
  int threads, thread_limit, chunk, device;
  omp_sched_t schedule;
  omp_allocator_handle_t allocator;
  unsigned char active_levels, dynamic, binding;
};

/* Where threads sleep until another has changed what they wait for.  */
struct bell {
  volatile int rings, has_sleepers;
};

struct task {
  struct task *parent, *older, *newer;
  struct task_group *group; /* The innermost one around the code that it runs.  */
  struct seat *home;        /* Where its creator sits.  */
  struct node *node;
  struct dependences *dependences; /* Among its children.  */
  struct controls controls;
  unsigned depth, size, flags;
  bool runs_again, counts_in_group;
  /* Only the task itself writes `children`. A child adds to `ended` when it ends, and takes from `holds` when its
     descendants have ended too.  */
  int children;
  volatile int ended, holds, steps_to_end;
} __attribute__((aligned(8)));

/* What a team knows of one member.  */
struct seat {
  volatile int lock, queued;
  struct task *oldest, *newest;
  struct thread *thread;
  volatile unsigned arrivals;
  void *volatile contribution;
} OWN_LINE;

/* What the members share of a loop that hands out its chunks as it runs.  */
struct shared_loop {
  volatile unsigned round, turn;
  volatile int lock, chunks_taken, leavers;
  u64 iterations_taken;
  volatile int *volatile posted;
} OWN_LINE;

/* A member's own view of such a loop. Iterations count from 0.  */
struct loop {
  struct shared_loop *shared;
  u64 lower, step, count, chunk, chunks, next_chunk;
  omp_sched_t schedule;
  bool is_ordered, has_turn_to_pass;
  unsigned turn, iteration, next_turn;
};

/* An initial thread and all that it starts.  */
struct league_member {
  int number, teams;
  volatile int workers;
};

struct team {
  region_body *body;
  void **arguments;
  int argument_count, size, level, active_level;
  struct member *leader; /* In the enclosing team.  */
  struct league_member *league;
  struct seat *seats;
  struct controls controls;
  unsigned char binding;

  OWN_LINE volatile int has_tasks, singles, finishers;
  volatile bool has_loops, loop_is_cancelled, is_cancelled, was_cancelled, had_finished;
  void *volatile broadcast;

  OWN_LINE volatile unsigned releases;
  struct bell bell;

  struct shared_loop loops[LOOPS_IN_FLIGHT];
};

/* A thread's part in one team.  */
struct member {
  struct team *team;
  int id, size;
  bool on_network, sees_tasks;
  unsigned singles, loops, arrivals, releases, victim;
  struct task *outer_task;
  struct task task;
  struct loop loop;
  struct doacross *doacross;
};

struct thread {
  struct bell bell;
  struct team *volatile next_team;
  int next_id, place;
  struct thread *next_idle;
  struct block *free_blocks;

  OWN_LINE volatile int returns_lock;
  struct block *volatile returned_blocks;
};

static __thread struct {
  struct thread *thread;
  struct member *member;
  struct task *task;
  /* From the clauses of the construct that is about to start.  */
  int threads, binding, teams, thread_limit;
} here;

static void announce_tasks(struct member *self);
static void enqueue(struct seat *seat, struct task *task);

__attribute__((noreturn)) static void fail(const char *message) {
  fprintf(stderr, "OpenMP: %s\n", message);
  abort();
}

static void *allocate(size_t size) {
  void *memory = calloc(1, size);
  if (!memory && size) fail("out of memory");
  return memory;
}

static void *allocate_lines(size_t size) {
  void *memory = aligned_alloc(64, size);
  if (!memory) fail("out of memory");
  return memset(memory, 0, size);
}
