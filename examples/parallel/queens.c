// Counts the ways to place queens on a board. The tasks form a tree whose branches differ widely in size.
#include <stdio.h>

enum { SIDE = 13, ROWS_WITH_TASKS = 3, ALL = (1 << SIDE) - 1 };

// Each mask has a bit for the squares of this row that are attacked from one direction.
static unsigned count_alone(unsigned columns, unsigned left, unsigned right) {
  unsigned ways = columns == ALL;
  for (unsigned open = ALL & ~(columns | left | right); open; open &= open - 1) {
    unsigned queen = open & -open;
    ways += count_alone(columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return ways;
}

static unsigned count(int row, unsigned columns, unsigned left, unsigned right) {
  if (row == ROWS_WITH_TASKS) return count_alone(columns, left, right);
  unsigned ways[SIDE] = {0}, total = 0;
  for (int column = 0; column < SIDE; column++) {
    unsigned queen = 1 << column;
    if (queen & (columns | left | right)) continue;
#pragma omp task shared(ways)
    ways[column] = count(row + 1, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
#pragma omp taskwait
  for (int column = 0; column < SIDE; column++) total += ways[column];
  return total;
}

int main(void) {
#pragma omp parallel
#pragma omp single
  printf("%u ways\n", count(0, 0, 0, 0));
}
