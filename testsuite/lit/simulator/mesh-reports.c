// The profile by tile, the timeline and the heat map. A function's name stays text in each.
// REQUIRES: clang-19
// RUN: tile-cc -O1 %s -o %t
// RUN: tile-sim --tiles=4 --profile=none --timeline %t.json --heat-map %t.html %t 2>&1 | FileCheck %s
// RUN: FileCheck %s --check-prefix=TIMELINE < %t.json
// RUN: FileCheck %s --check-prefix=PAGE --implicit-check-not='<script' --implicit-check-not='<b>' --implicit-check-not=http < %t.html
// RUN: tile-sim --profile --profile-tile=1 %t 2>&1 | FileCheck %s --check-prefix=ONE --implicit-check-not=main
// RUN: printf 'break work\nrun\ncontinue\nthreads\n' | not tile-sim --debug %t | FileCheck %s --check-prefix=DEBUGGER
#include "Inputs/system.h"

__attribute__((noinline)) void toil(int rounds) __asm__("<b>toil");
void toil(int rounds) {
  while (rounds--) __asm__ volatile("nop");
}

__attribute__((noinline)) void work(int index) { toil(10000 * index); }

int main(void) { in_parallel(work, 3); }

// CHECK:      tile cycles hottest functions
// CHECK-NEXT: 0
// CHECK-NEXT: 1 {{[0-9]+}} 100% <b>toil
// CHECK-NEXT: 2 {{[0-9]+}} 100% <b>toil

// ONE: 1 <b>toil

// TIMELINE: "traceEvents"
// TIMELINE: "tile 00 (0, 0)"
// TIMELINE: "waiting for a futex"
// TIMELINE: "tile 02 (2, 0)"
// TIMELINE: "thread 102"
// TIMELINE: "<b>toil"

// PAGE:      on 3 of 4 tiles
// PAGE:      <h2>Busy</h2>
// PAGE:      title="tile 1: {{4[89]|50}}.{{.}}%"
// PAGE-NEXT: title="tile 2: {{9[89]}}.{{.}}%"
// PAGE:      <h2>Waiting</h2>
// PAGE-NEXT: title="tile 0: {{9[89]}}.{{.}}%"
// PAGE:      &lt;b&gt;toil

// DEBUGGER-COUNT-2: breakpoint 1, in thread 10{{[012]}}
// DEBUGGER:         thread 100 of process 100 on tile 0
// DEBUGGER-NEXT:    thread 101 of process 100 on tile 1
