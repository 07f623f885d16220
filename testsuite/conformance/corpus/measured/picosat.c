// PicoSAT: watched literals, learnt clauses and a heap of variables.
#define NGETRUSAGE
#define NALLSIGNALS
#define report picosat_report
#include "../picosat/picosat.c"
#undef report
#include "../../workloads/workload.h"

int main(void) {
  enum { VARIABLES = 70 };
  for (int round = 0; round < 4; round++) {
    PicoSAT *solver = picosat_init();
    for (int clause = 0; clause < VARIABLES * 43 / 10; clause++, picosat_add(solver, 0))
      for (int place = 0; place < 3; place++) {
        int variable = 1 + next_random() % VARIABLES;
        picosat_add(solver, next_random() & 1 ? variable : -variable);
      }
    note(picosat_sat(solver, -1));
    picosat_reset(solver);
  }
  return report();
}
