// Keeps TILES tiles busy with the same total of one KIND of work: busy_tiles KIND TILES
#include "../lit/simulator/Inputs/system.h"

enum { SIDE = 512 };
int grid[SIDE + 2][SIDE + 2], next[SIDE + 2][SIDE + 2], tiles;
static volatile int sink;

static void stencil(int index) {
  for (int step = 0; step < 30; step++)
    for (int y = 1 + index * SIDE / tiles; y <= (index + 1) * SIDE / tiles; y++)
      for (int x = 1; x <= SIDE; x++) next[y][x] = (grid[y - 1][x] + grid[y + 1][x] + grid[y][x - 1] + grid[y][x + 1]) / 4;
}

static void floats(int index) {
  double sum = 0;
  for (int term = 1 + index; term < 200000; term += tiles) sum += 1.0 / term;
  sink = sum;
}

// Every store has to pass through a buffer, so this is the worst case.
static void stores(int index) {
  volatile int words[64];
  for (int round = index; round < 400000; round += tiles)
    for (int word = 0; word < 64; word++) words[word] = round;
}

int main(int count, char **arguments) {
  tiles = atoi(arguments[2]);
  for (int y = 0; y < SIDE; y++) grid[y][y] = y;
  in_parallel(!strcmp(arguments[1], "stencil") ? stencil : !strcmp(arguments[1], "floats") ? floats : stores, tiles);
}
