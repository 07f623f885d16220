// A little of everything that clang writes: exceptions, templates, atomics, labels, assembly and vectors.
namespace shapes {
enum class Side : long long { left = -1, right = 1LL << 40 };
struct Shape {
  unsigned bits : 3;
  static const int corners = 4;
  virtual int area() const { return bits; }
};
template <class T, int N> struct Row { T cells[N]; };
}
using shapes::Shape;
typedef short Pair __attribute__((vector_size(4)));

Shape shape;
shapes::Side side = shapes::Side::right;
shapes::Row<double, 2> row = {{1.5, -0.0}};
thread_local const char *name __attribute__((section(".tdata.name"))) = "name" + 1;
extern "C" int may_throw(int, ...);

static inline int twice(int x) { return x + x; }

int guarded(int x) {
  try {
    return may_throw(twice(x), 2.0);
  } catch (const Shape &caught) {
    return caught.area();
  }
}

int counted(int *count, int expected) {
  __atomic_compare_exchange_n(count, &expected, 1, true, __ATOMIC_RELEASE, __ATOMIC_RELAXED);
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
  return __atomic_fetch_nand(count, 2, __ATOMIC_ACQUIRE) + __atomic_load_n(count, __ATOMIC_SEQ_CST);
}

int dispatch(const unsigned char *code) {
  static void *const steps[] = {&&add, &&stop};
  int sum = 0;
  goto *steps[*code++];
add:
  asm volatile("" : "+r"(sum));
  sum += code[0];
  goto *steps[*code++];
stop:
  return sum;
}

Pair mixed(Pair a, float f, int which) {
  switch (which) {
  case -1: return __builtin_shufflevector(a, a, 1, 0);
  case 7: return a + Pair{1, 2};
  }
  a[which & 1] = f < 0 ? -f : f / 3;
  return a;
}
