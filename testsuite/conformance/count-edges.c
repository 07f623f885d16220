// Counts the edges of a program that branch_odds.py has instrumented, and prints the counts when it exits.
#include <stdio.h>
#include <stdlib.h>

enum { MOST_EDGES = 1 << 17 };

static unsigned counts[MOST_EDGES];

static void print_counts(void) {
  for (int edge = 0; edge < MOST_EDGES; edge++)
    if (counts[edge]) printf("\nedge %d %u", edge, counts[edge]);
}

void count_edge(unsigned edge) {
  static int has_started;
  if (!has_started) has_started = !atexit(print_counts);
  if (edge >= MOST_EDGES) abort();
  counts[edge]++;
}
