/* Makes a thread known, seats it in a team, and gives it small blocks of memory without the C library's lock.

   A `struct thread` is never freed, so another thread may always ring its bell or give back its blocks.  */

/* See `struct task`.  */
enum { OWN_HOLD = 1 << 30 };

/* A team of one, for an initial thread or a region that is not active.  */
struct solo {
  struct team team;
  struct seat seat;
  struct member member;
  struct league_member league;
};

static struct thread *retired_threads;
static volatile int retired_lock;
static pthread_key_t initial_team;

static struct thread *new_thread(void) {
  lock(&retired_lock);
  struct thread *thread = retired_threads;
  if (thread) retired_threads = thread->next_idle;
  unlock(&retired_lock);
  if (!thread) thread = allocate_lines(sizeof *thread);
  thread->place = -1;
  fetch_add(&thread_count, 1);
  return thread;
}

static void retire(struct thread *thread) {
  fetch_add(&thread_count, -1);
  lock(&retired_lock);
  thread->next_idle = retired_threads;
  retired_threads = thread;
  unlock(&retired_lock);
}

INLINE void enter(struct member *self, struct team *team, int id, bool on_network) {
  self->team = team;
  self->id = self->victim = id;
  self->size = team->size;
  self->on_network = on_network;
  self->sees_tasks = false;
  self->singles = self->loops = self->arrivals = self->releases = 0;
  self->loop.shared = 0;
  self->doacross = 0;
  self->outer_task = here.task;
  self->task = (struct task){.controls = team->controls, .holds = OWN_HOLD};
  here.member = self;
  here.task = &self->task;
}

static void forget_initial_thread(void *solo) {
  retire(here.thread);
  free(solo);
  here.member = 0;
}

static void start_library(void) {
  read_settings();
  if (pthread_key_create(&initial_team, forget_initial_thread)) fail("there is no key left for thread-specific data");
}

/* A thread that the program started becomes an initial thread at its first call.  */
OUTLINE struct member *adopt(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, start_library);
  struct solo *solo = allocate_lines(sizeof *solo);
  solo->seat.thread = here.thread = new_thread();
  solo->league.teams = solo->team.size = 1;
  solo->team.league = &solo->league;
  solo->team.seats = &solo->seat;
  solo->team.controls = settings.controls;
  enter(&solo->member, &solo->team, 0, false);
  pthread_setspecific(initial_team, solo);
  return &solo->member;
}

INLINE struct member *member(void) { return RARELY(!here.member) ? adopt() : here.member; }

INLINE struct controls *controls(void) {
  member();
  return &here.task->controls;
}

static void start_thread(void *(*body)(void *), struct thread *thread) {
  pthread_attr_t attributes;
  pthread_t handle;
  pthread_attr_init(&attributes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  pthread_attr_setstacksize(&attributes, settings.stack_size);
  if (pthread_create(&handle, &attributes, body, thread))
    fail("cannot start a thread; lower OMP_NUM_THREADS or OMP_STACKSIZE");
}

enum { BLOCK_SIZE = 256, BLOCKS_AT_ONCE = 32 };

/* It comes before the memory that is handed out. A large block has no owner.  */
struct block {
  struct thread *owner;
  struct block *next;
};

OUTLINE struct block *more_blocks(struct thread *thread) {
  latch(&thread->returns_lock);
  struct block *blocks = thread->returned_blocks;
  thread->returned_blocks = 0;
  unlatch(&thread->returns_lock);
  if (blocks) return blocks;
  char *memory = aligned_alloc(64, BLOCKS_AT_ONCE * BLOCK_SIZE);
  if (!memory) fail("out of memory");
  for (int index = 0; index < BLOCKS_AT_ONCE; index++, memory += BLOCK_SIZE) {
    *(struct block *)memory = (struct block){thread, blocks};
    blocks = (struct block *)memory;
  }
  return blocks;
}

INLINE void *take_block(size_t size) {
  if (RARELY(size > BLOCK_SIZE - sizeof(struct block))) return (struct block *)allocate(sizeof(struct block) + size) + 1;
  struct thread *thread = here.thread;
  struct block *block = thread->free_blocks ?: more_blocks(thread);
  thread->free_blocks = block->next;
  return block + 1;
}

static void give_block(void *memory) {
  struct block *block = (struct block *)memory - 1;
  struct thread *owner = block->owner;
  if (!owner) {
    free(block);
  } else if (owner == here.thread) {
    block->next = owner->free_blocks;
    owner->free_blocks = block;
  } else {
    latch(&owner->returns_lock);
    block->next = owner->returned_blocks;
    owner->returned_blocks = block;
    unlatch(&owner->returns_lock);
  }
}
