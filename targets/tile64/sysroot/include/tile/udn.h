/* The user dynamic network: words from one tile's registers to another's, in about a cycle a hop.

   A process reserves a rectangle of tiles with tile_udn_open. Each thread that takes part then calls tile_udn_join
   for a tile of its own. Tiles are numbered as Linux numbers CPUs, 8 * y + x.  */

#ifndef _TILE_UDN_H
#define _TILE_UDN_H

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" long syscall(long, ...);
#else
long syscall(long, ...);
#endif

#define TILE_MESH_WIDTH 8
#define TILE_UDN_QUEUES 4
/* The most words in a packet. A tile buffers only about 118, so the receiver of more must be reading.  */
#define TILE_UDN_MAX_WORDS 126

/* The tiles that this thread may run on: bit n stands for tile n.  */
static __inline__ uint64_t tile_allowed(void) {
  uint64_t tiles = 0;
  syscall(SYS_sched_getaffinity, 0, sizeof tiles, &tiles);
  return tiles;
}

/* Keeps this thread, and those that it starts later, on some tiles. Returns 0, or -1 and sets errno.  */
static __inline__ int tile_confine(uint64_t tiles) {
  return (int)syscall(SYS_sched_setaffinity, 0, sizeof tiles, &tiles);
}

/* Reserves tiles. Returns a descriptor, or -1 and sets errno: EINVAL if they are no rectangle, and EBUSY if one is
   taken. Closing the descriptor gives them back.  */
static __inline__ int tile_udn_open(uint64_t tiles) {
  int network = open("/dev/hardwall/udn", O_RDONLY | O_CLOEXEC);
  if (network >= 0 && ioctl(network, _IOR(0xa2, 1, uint64_t), &tiles) < 0) {
    int error = errno;
    close(network);
    errno = error;
    return -1;
  }
  return network;
}

/* Moves this thread to a reserved tile for good, and lets it use the network. Returns 0, or -1 and sets errno.
   Send to a tile only once its thread has joined.  */
static __inline__ int tile_udn_join(int network, unsigned tile) {
  if (tile >= 64) {
    errno = EINVAL;
    return -1;
  }
  return tile_confine((uint64_t)1 << tile) < 0 ? -1 : ioctl(network, _IO(0xa2, 2), 0);
}

static __inline__ int tile_udn_leave(int network) { return ioctl(network, _IO(0xa2, 3), 0); }

/* The first word of a packet with `count` words for a tile.  */
static __inline__ uint32_t tile_udn_header(unsigned tile, unsigned count) {
  return tile % TILE_MESH_WIDTH << 18 | tile / TILE_MESH_WIDTH << 7 | (count + 1);
}

/* Makes this thread's stores visible to all. Call it before a word that tells another tile to read them.  */
static __inline__ void tile_fence(void) { __asm__ __volatile__("mf" : : : "memory"); }

/* Sends words to one of a tile's queues, and waits only if the network is full. Packets between two tiles stay in
   order. More than TILE_UDN_MAX_WORDS take several packets, and another sender's may come between them.  */
static __inline__ void tile_udn_send(unsigned tile, unsigned queue, const uint32_t *words, unsigned count) {
  while (count) {
    unsigned part = count < TILE_UDN_MAX_WORDS ? count : TILE_UDN_MAX_WORDS;
    __tile_udn_send(tile_udn_header(tile, part));
    __tile_udn_send(1u << queue);
    for (count -= part; part; part--) __tile_udn_send(*words++);
  }
}

static __inline__ void tile_udn_send_word(unsigned tile, unsigned queue, uint32_t word) {
  tile_udn_send(tile, queue, &word, 1);
}

/* Waits for the next word of one of this tile's queues.  */
static __inline__ uint32_t tile_udn_receive(unsigned queue) {
  uint32_t word = queue == 0   ? __tile_udn0_receive()
                  : queue == 1 ? __tile_udn1_receive()
                  : queue == 2 ? __tile_udn2_receive()
                               : __tile_udn3_receive();
  __tile_network_barrier();
  return word;
}

/* Whether tile_udn_receive would return at once.  */
static __inline__ int tile_udn_has_word(unsigned queue) {
  uint32_t queues;
  __asm__ __volatile__("mfspr %0, 0x0d03" : "=r"(queues));
  return queues >> queue & 1;
}

/* This tile's count of cycles.  */
static __inline__ uint64_t tile_cycles(void) {
  uint32_t high, low, high_again;
  do {
    __asm__ __volatile__("mfspr %0, 0x4e06" : "=r"(high));
    __asm__ __volatile__("mfspr %0, 0x4e07" : "=r"(low));
    __asm__ __volatile__("mfspr %0, 0x4e06" : "=r"(high_again));
  } while (high != high_again);
  return (uint64_t)high << 32 | low;
}

#endif
