#include <stdio.h>

struct Pair { int first, second; };
extern "C" Pair from_c(int first);

namespace inner {
// It points into itself, and holds a class that is trivial.
template <int Size> struct Text {
  struct Plain { int unused; };
  char *start, bytes[Size];
  Text() : start(bytes) {}
  Text(const Text &) = delete;
  bool is_whole() const { return start == bytes; }
};
}

struct Holder { inner::Text<4> text; };
struct Maker {
  __attribute__((noinline)) inner::Text<8> make(int, long long) { return {}; }
};

__attribute__((noinline)) Holder hold() { return {}; }
Holder (*volatile indirect)() = hold;

int main() {
  bool is_right = Maker().make(1, 2).is_whole() && indirect().text.is_whole() && from_c(4).second == 5;
  puts(is_right ? "in place" : "copied");
}
