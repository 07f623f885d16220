// Files and directories under --dir, and mappings that agree with them.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t.elf && rm -rf %t && mkdir %t && cd %t
// RUN: tile-sim --dir . %t.elf | FileCheck %s && grep -q 'hello MAPpWR' moved/b
#include "Inputs/system.h"

int main(void) {
  char text[32] = {0};
  unsigned words[26];
  call(MKDIR, HERE, "folder", 0755);
  int file = call(OPEN, HERE, "folder/b", 0102, 0640);
  call(CLOSE, call(OPEN, HERE, "folder/a", 0101, 0640));
  call(WRITE, file, "hello mapped", 12);
  call(SEEK, file, 0, 6, words, 0);
  say("%ld %s\n", call(READ, file, text, 31), text);
  // CHECK: 6 mapped
  call(STAT, file, words);
  say("mode %o size %u\n", words[4] & ~077, words[12]);
  // CHECK: mode 100600 size 12

  char *shared = (char *)call(MAP, 0, PAGE, 3, 1, file, 0), *private = (char *)call(MAP, 0, PAGE, 3, 2, file, 0);
  private[0] = 'j';
  memcpy(shared + 6, "MAP", 3);
  call(WRITE_AT, file, "WR", 2, 0, 10, 0);
  call(READ_AT, file, text, 12, 0, 0, 0);
  say("%s, %s, %s\n", text, shared, private);
  // CHECK: hello MAPpWR, hello MAPpWR, jello mapped

  // A directory that is open follows its new name.
  int folder = call(OPEN, HERE, "folder", 0200000);
  call(RENAME, HERE, "folder", HERE, "moved");
  char list[256];
  for (int at = 0, end = call(LIST, folder, list, sizeof list); at < end; at += list[at + 16]) say("%s ", list + at + 19);
  say("%ld %ld\n", call(UNLINK, folder, "a"), call(UNLINK, HERE, "moved", 0x200));
  // CHECK: . .. a b 0 -39

  // A lock keeps another process out of its bytes only.
  call(FCNTL, file, 13, ((int[8]){1, 0, 2, 0, 4, 0}));
  if (!fork()) {
    say("%ld ", call(FCNTL, file, 13, ((int[8]){0, 0, 5, 0, 1, 0})));
    say("%ld\n", call(FCNTL, file, 13, ((int[8]){1, 0, 6, 0, 1, 0})));
    return 0;
  }
  // CHECK: -11 0
  return status_of(-1);
}
