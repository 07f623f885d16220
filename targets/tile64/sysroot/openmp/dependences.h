/* Orders sibling tasks by their `depend` clauses. Only the parent uses its table, so that needs no lock.

   `mutexinoutset` and `inoutset` are treated as `inout`, which is one of the orders that they allow.  */

/* As clang lays it out.  */
struct dependence {
  uintptr_t address;
  size_t size;
  unsigned char kind;
};
enum { ONLY_READS = 1, ALL_MEMORY = 0x80 };

/* A task's place in the graph, which may outlive the task. That of a wait has no task.  */
struct node {
  struct task *task;
  struct edge *successors;
  volatile int lock, blockers, references, has_ended;
};

struct edge {
  struct node *node;
  struct edge *next;
};

struct variable {
  uintptr_t address;
  struct node *writer;
  struct edge *readers;
  struct variable *next;
};

struct dependences {
  struct variable **buckets;
  unsigned bits, count;
  struct node *writer_of_all;
};

static struct node *share(struct node *node) {
  fetch_add(&node->references, 1);
  return node;
}

static void drop(struct node *node) {
  if (node && fetch_add(&node->references, -1) == 1) give_block(node);
}

static struct edge *new_edge(struct node *node, struct edge *next) {
  struct edge *edge = take_block(sizeof *edge);
  *edge = (struct edge){node, next};
  return edge;
}

static void order(struct node *first, struct node *second) {
  if (!first || first == second) return;
  struct edge *edge = new_edge(second, 0);
  latch(&first->lock);
  bool must_wait = !first->has_ended;
  if (must_wait) {
    fetch_add(&second->blockers, 1);
    edge->next = first->successors;
    first->successors = edge;
  }
  unlatch(&first->lock);
  if (!must_wait) give_block(edge);
}

/* Forgets who used a variable, after putting them before `writer` if there is one.  */
static void overwrite(struct variable *variable, struct node *writer) {
  if (writer) order(variable->writer, writer);
  drop(variable->writer);
  variable->writer = 0;
  for (struct edge *reader; (reader = variable->readers); give_block(reader)) {
    if (writer) order(reader->node, writer);
    drop(reader->node);
    variable->readers = reader->next;
  }
}

static void overwrite_all(struct dependences *table, struct node *writer) {
  for (unsigned index = 0; index < 1u << table->bits; index++)
    for (struct variable *variable; (variable = table->buckets[index]); give_block(variable)) {
      overwrite(variable, writer);
      table->buckets[index] = variable->next;
    }
  table->count = 0;
  drop(table->writer_of_all);
  table->writer_of_all = writer ? share(writer) : 0;
}

static struct variable **bucket(struct dependences *table, uintptr_t address) {
  return &table->buckets[address * 0x9e3779b1u >> (32 - table->bits)];
}

static void resize(struct dependences *table, unsigned bits) {
  struct dependences old = *table;
  size_t size = sizeof *table->buckets << bits;
  table->buckets = memset(take_block(size), 0, size);
  table->bits = bits;
  if (!old.buckets) return;
  for (unsigned index = 0; index < 1u << old.bits; index++)
    for (struct variable *variable; (variable = old.buckets[index]);) {
      struct variable **place = bucket(table, variable->address);
      old.buckets[index] = variable->next;
      variable->next = *place;
      *place = variable;
    }
  give_block(old.buckets);
}

static struct variable *find_variable(struct dependences *table, uintptr_t address) {
  for (struct variable *variable = *bucket(table, address); variable; variable = variable->next)
    if (variable->address == address) return variable;
  if (table->count++ >> table->bits) resize(table, table->bits + 2);
  struct variable **place = bucket(table, address), *variable = take_block(sizeof *variable);
  *variable = (struct variable){.address = address, .next = *place};
  return *place = variable;
}

/* The node starts with one blocker too many, which the caller removes once it has added every dependence.  */
static struct node *new_node(struct task *parent, struct task *task) {
  if (!parent->dependences) {
    parent->dependences = memset(take_block(sizeof *parent->dependences), 0, sizeof *parent->dependences);
    resize(parent->dependences, 4);
  }
  struct node *node = take_block(sizeof *node);
  *node = (struct node){.task = task, .blockers = 1, .references = 1};
  order(parent->dependences->writer_of_all, node);
  return node;
}

static void add_dependences(struct dependences *table, struct node *node, const struct dependence *list, int count) {
  for (; count; count--, list++) {
    if (list->kind & ALL_MEMORY) {
      overwrite_all(table, node);
      continue;
    }
    struct variable *variable = find_variable(table, list->address);
    if (list->kind == ONLY_READS) {
      order(variable->writer, node);
      /* Readers that have ended would pile up on a variable that is never written.  */
      for (struct edge *reader; (reader = variable->readers) && reader->node->has_ended; give_block(reader)) {
        variable->readers = reader->next;
        drop(reader->node);
      }
      variable->readers = new_edge(share(node), variable->readers);
    } else {
      overwrite(variable, node);
      variable->writer = share(node);
    }
  }
}

/* Queues at `seat` the tasks that waited only for this one.  */
static void end_node(struct node *node, struct seat *seat) {
  latch(&node->lock);
  node->has_ended = true;
  unlatch(&node->lock);
  for (struct edge *edge; (edge = node->successors); give_block(edge)) {
    struct task *successor = edge->node->task;
    node->successors = edge->next;
    if (fetch_add(&edge->node->blockers, -1) == 1 && successor) enqueue(seat, successor);
  }
  drop(node);
}

OUTLINE void forget_dependences(struct task *parent) {
  overwrite_all(parent->dependences, 0);
  give_block(parent->dependences->buckets);
  give_block(parent->dependences);
  parent->dependences = 0;
}
