// Small blocks come from spans, and others from musl's allocator. A program must not be able to tell.
// RUN:
// RUN: --seed=1
#include <assert.h>
#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BLOCKS = 500, THREADS = 4, MANY = 40000 };

struct block {
  unsigned char *bytes;
  size_t size;
};

static int is_filled(struct block block, size_t size, unsigned char value) {
  while (size && block.bytes[size - 1] == value) size--;
  return !size;
}

// Each block is filled with the low byte of its size.
static void *churn(void *argument) {
  struct block *blocks = argument;
  unsigned seed = (uintptr_t)blocks;
  for (int round = 0; round < 4000; round++) {
    struct block *block = &blocks[rand_r(&seed) % BLOCKS], old = *block;
    size_t size = rand_r(&seed) % (round % 8 ? 270 : 5000);
    assert(is_filled(old, old.size, old.size));
    if (round % 3 == 0) {
      *block = (struct block){realloc(old.bytes, size), size};
      assert(is_filled(*block, size < old.size ? size : old.size, old.size));
    } else {
      free(old.bytes);
      *block = (struct block){round % 3 == 1 ? calloc(1, size) : round % 5 ? malloc(size) : aligned_alloc(64, size), size};
      assert(round % 3 != 1 || is_filled(*block, size, 0));
    }
    assert(block->bytes && (uintptr_t)block->bytes % 8 == 0 && malloc_usable_size(block->bytes) >= size);
    memset(block->bytes, size, size);
  }
  return 0;
}

static void threads_swap_their_blocks(void) {
  static struct block blocks[THREADS][BLOCKS];
  pthread_t threads[THREADS];
  churn(blocks[0]);
  for (int turn = 0; turn < 2; turn++) {
    for (int index = 0; index < THREADS; index++)
      assert(!pthread_create(&threads[index], 0, churn, blocks[(index + turn) % THREADS]));
    for (int index = 0; index < THREADS; index++) assert(!pthread_join(threads[index], 0));
  }
}

static void empty_spans_go_back(void) {
  static void *volatile blocks[MANY];
  for (int index = 0; index < MANY; index++) blocks[index] = malloc(24);
  char *middle = blocks[MANY / 2];
  int ends[2];
  assert(!pipe(ends) && write(ends[1], middle, 1) == 1);
  for (int index = 0; index < MANY; index++) free(blocks[index]);
  assert(write(ends[1], middle, 1) == -1 && errno == EFAULT);
}

static void every_size_has_room(void) {
  for (size_t size = 1; size < 4200; size++) {
    char *volatile first = malloc(size), *volatile second = malloc(size);
    assert((uintptr_t)first % 8 == 0 && (uintptr_t)second % 8 == 0 && labs(second - first) >= size);
    assert(malloc_usable_size(first) >= size && malloc_usable_size(first) < size + size / 8 + 8);
    free(first), free(second);
  }
}

static void freeing_twice_is_fatal(void) {
  int status;
  if (!fork()) {
    signal(SIGSEGV, _exit);
    void *volatile kept = malloc(40), *volatile block = malloc(40);
    free(block), free(block);
    _exit(!kept);
  }
  assert(wait(&status) > 0 && WEXITSTATUS(status) == SIGSEGV);
}

int main(void) {
  empty_spans_go_back();
  freeing_twice_is_fatal();
  every_size_has_room();
  threads_swap_their_blocks();
  void *volatile vast = calloc(SIZE_MAX / 2, 3);
  assert(!vast);
  puts("done");
}
