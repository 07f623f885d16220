#include <stdio.h>

int step(int), outside(void), total;

static int own = 3;
int called_back(void) { return 7; }
__attribute__((weak)) int replaced(void) { return 0; }
__attribute__((constructor)) static void first(void) { total = replaced(); }

int main(int argc, char **argv) {
  for (int index = 0; index < 1000 * argc; index++) total += step(index);
  printf("%d %d %d\n", total, outside(), own);
}
