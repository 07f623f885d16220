// The Mandelbrot set in fixed point. Rows differ in cost, so they are handed out as threads become free.
#include <stdio.h>

enum { WIDTH = 256, HEIGHT = 512, LIMIT = 200, POINT = 12, ONE = 1 << POINT };

static int escape_time(int real, int imaginary) {
  int x = 0, y = 0, time = 0;
  for (; time < LIMIT && x * x + y * y <= 4 * ONE * ONE; time++) {
    int next = ((x * x - y * y) >> POINT) + real;
    y = (x * y >> (POINT - 1)) + imaginary;
    x = next;
  }
  return time;
}

int main(void) {
  unsigned total = 0;
#pragma omp parallel for schedule(dynamic) reduction(+ : total)
  for (int row = 0; row < HEIGHT; row++)
    for (int column = 0; column < WIDTH; column++)
      total += escape_time(column * 3 * ONE / WIDTH - 2 * ONE, row * 2 * ONE / HEIGHT - ONE);
  printf("%u iterations\n", total);
}
