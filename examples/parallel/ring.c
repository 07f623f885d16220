// Passes a word around all the tiles on the user network. Each tile adds its number.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <tile/udn.h>

static int network;
static unsigned tiles;
static pthread_barrier_t all_joined;

static void join(unsigned tile) {
  if (tile_udn_join(network, tile)) perror("tile_udn_join"), exit(1);
  pthread_barrier_wait(&all_joined);
}

static void *relay(void *argument) {
  unsigned tile = (uintptr_t)argument;
  join(tile);
  tile_udn_send_word((tile + 1) % tiles, 0, tile_udn_receive(0) + tile);
  return 0;
}

int main(void) {
  tiles = __builtin_popcountll(tile_allowed());
  if ((network = tile_udn_open(tile_allowed())) < 0) return perror("tile_udn_open"), 1;
  pthread_barrier_init(&all_joined, 0, tiles);
  pthread_t thread;
  for (uintptr_t tile = 1; tile < tiles; tile++)
    if (pthread_create(&thread, 0, relay, (void *)tile)) return fputs("cannot start a thread\n", stderr), 1;
  join(0);
  tile_udn_send_word(1 % tiles, 0, 0);
  printf("%u tiles add up to %u\n", tiles, tile_udn_receive(0));
}
