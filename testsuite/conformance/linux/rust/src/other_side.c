#include <stddef.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/time.h>

struct bytes { char a, b, c; };
struct pair { int narrow; double wide; };
struct large { int words[12]; };

// The pair must skip a register, and the large one goes on the stack with all that follows it.
struct pair mix(struct bytes bytes, struct pair pair, struct large large, signed char last) {
  return (struct pair){bytes.a + 10 * bytes.c + 100 * pair.narrow + 1000 * large.words[11], pair.wide * last};
}

struct large call_back(struct large (*function)(int, struct pair, struct bytes)) {
  return function(1, (struct pair){2, 3.0}, (struct bytes){4, 5, -6});
}

const size_t LAYOUT[] = {sizeof(struct stat), offsetof(struct stat, st_mtim), sizeof(struct timeval), MAP_NORESERVE};
