enum color { RED, GREEN = 5 };
struct point { int x, y; };
struct shape { const char *name; struct point corners[2]; enum color color; signed tilt : 3; double area; };

struct shape square = {"square", {{1, 2}, {4, 6}}, GREEN, -2, 0.5};
int *volatile nowhere;

static inline __attribute__((always_inline)) int peek(int *place) {
  return *place;
}

__attribute__((noinline)) int width(struct shape *shape, int scale) {
  int left = shape->corners[0].x;
  int right = shape->corners[1].x;
  return (right - left) * scale;
}

int main(int count, char **arguments) {
  int total = 0;
  for (int scale = 1; scale <= 3; scale++)
    total += width(&square, scale);
  if (count > 1)
    total += peek(nowhere);
  return total;
}
