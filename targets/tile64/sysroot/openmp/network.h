/* The outermost team's messages on the user network. Member n stays on the nth reserved tile.

   The members form a tree of two levels, by rows of eight. Arrivals go up it, and forks and releases go down. All
   messages use queue 0. A member that waits just reads the queue, which costs no memory traffic.  */

enum { ROW = TILE_MESH_WIDTH, MOST_CHILDREN = 2 * (ROW - 1) };

/* The low two bits of a message. An arrival is the address of the member's part of a reduction, or 0. The others
   carry the team's size and the region's number, and TASKS says that there are some to steal.  */
enum { ARRIVAL, FORK, RELEASE, TASKS, KIND = 3, SIZE_SHIFT = 2, SIZE_MASK = 127, REGION_SHIFT = 9 };

static struct {
  int descriptor, members;
  bool was_tried;
  unsigned regions;
  u32 headers[MOST_TILES];
} network = {.descriptor = -1};

/* A member's place in the tree, as headers of packets.  */
static __thread struct {
  u32 parent, tasks_word, early_tasks_word;
  int size, child_count;
  u32 children[MOST_CHILDREN];
} links;

static int tile_at(int place) {
  u64 tiles = settings.tiles;
  while (place--) tiles &= tiles - 1;
  return __builtin_ctzll(tiles);
}

INLINE void send(u32 header, u32 word) {
  __tile_udn_send(header);
  __tile_udn_send(1);
  __tile_udn_send(word);
}

INLINE void send_down(u32 word) {
  u32 *child = links.children;
  int left = links.child_count;
  /* A full row goes out at the link's own rate.  */
#pragma nounroll
  for (; left >= ROW - 1; left -= ROW - 1)
#pragma unroll
    for (int sent = 0; sent < ROW - 1; sent++) send(*child++, word);
#pragma nounroll
  for (; left; left--) send(*child++, word);
}

/* The farthest children come first, since their messages take longest.  */
OUTLINE void find_links(int id, int size) {
  links.size = size;
  links.parent = network.headers[id % ROW ? id - id % ROW : 0];
  links.child_count = 0;
  for (int stride = ROW; stride; stride /= ROW)
    for (int child = id + (ROW - 1) * stride; id % (ROW * stride) == 0 && child > id; child -= stride)
      if (child < size) links.children[links.child_count++] = network.headers[child];
}

/* Passes a fork on, and returns whether news of the region's tasks has overtaken it.  */
INLINE bool spread_fork(int id, u32 word) {
  int size = word >> SIZE_SHIFT & SIZE_MASK;
  if (RARELY(size != links.size)) find_links(id, size);
  send_down(word);
  links.tasks_word = word | TASKS;
  bool has_tasks = links.early_tasks_word == links.tasks_word;
  links.early_tasks_word = 0;
  return has_tasks;
}

/* The next message that is not about tasks. Meanwhile the member runs any that there are.  */
OUTLINE u32 receive_among_tasks(struct member *self, u32 news) {
  for (;;) {
    if (news && news == links.tasks_word) self->sees_tasks = true;
    else if (news) links.early_tasks_word = news;
    if (self->sees_tasks) HELP_UNTIL(self, 0, tile_udn_has_word(0));
    news = tile_udn_receive(0);
    if ((news & KIND) != TASKS) return news;
  }
}

INLINE u32 receive(struct member *self) {
  if (RARELY(self->sees_tasks)) return receive_among_tasks(self, 0);
  u32 word = tile_udn_receive(0);
  return RARELY((word & KIND) == TASKS) ? receive_among_tasks(self, word) : word;
}

/* A second word says which child a part is from, so that a floating-point sum is independent of who arrives first.  */
OUTLINE void reduce_on_network(struct member *self, void *contribution, combiner *combine) {
  void *parts[MOST_CHILDREN];
  int count = links.child_count, in_row = MIN(count, ROW - 1);
  for (int left = count; left; left--) {
    void *part = (void *)receive(self);
    __builtin_prefetch(part);
    unsigned child = tile_udn_receive(0);
    parts[child % ROW ? child % ROW - 1 : in_row + child / ROW - 1] = part;
  }
  for (int index = 0; index < count; index++) combine(contribution, parts[index]);
  if (!self->id) return;
  tile_fence();
  send(links.parent + 1, (u32)contribution);
  __tile_udn_send(self->id);
}

INLINE void gather_on_network(struct member *self, void *contribution, combiner *combine) {
  if (combine) return reduce_on_network(self, contribution, combine);
  /* The fence's wait overlaps that for the children.  */
  tile_fence();
  int left = links.child_count;
  if (!RARELY(self->sees_tasks))
    for (u32 news; left; left--)
      if (RARELY(news = tile_udn_receive(0))) {
        receive_among_tasks(self, news);
        left--;
        break;
      }
  for (; left; left--) receive(self);
  if (self->id) send(links.parent, ARRIVAL);
}

INLINE void release_on_network(struct member *self) {
  if (self->id) receive(self);
  send_down(RELEASE);
}

static void announce_tasks_on_network(struct member *self) {
  for (int id = 0; id < self->size; id++)
    if (id != self->id) send(network.headers[id], links.tasks_word);
}

/* Whether the calling thread can lead a team of this size on the network. Only the main thread ever does.  */
static bool can_use_network(int size) {
  static __thread enum { UNKNOWN, MAIN, OTHER } role;
  if (size > settings.tile_count || !settings.wants_network) return false;
  if (RARELY(role == UNKNOWN)) role = gettid() == getpid() ? MAIN : OTHER;
  if (role != MAIN) return false;
  if (RARELY(!network.was_tried)) {
    int error = errno;
    network.was_tried = true;
    network.descriptor = tile_udn_open(settings.tiles);
    if (network.descriptor >= 0 && tile_udn_join(network.descriptor, tile_at(0))) {
      close(network.descriptor);
      network.descriptor = -1;
      tile_confine(settings.tiles);
    }
    if (network.descriptor >= 0) {
      u32 *header = network.headers;
      for (u64 tiles = settings.tiles; tiles; tiles &= tiles - 1) *header++ = tile_udn_header(__builtin_ctzll(tiles), 1);
      network.members = 1;
      here.thread->place = 0;
    }
    errno = error;
  }
  return network.descriptor >= 0;
}
