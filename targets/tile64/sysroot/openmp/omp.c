/* The run-time library behind clang's -fopenmp. It is one unit, so that only the interface has external names.

   clang passes a source location and a thread number to most calls. Neither is needed, so they have no names.  */

#define _GNU_SOURCE
#include <ctype.h>
#include <limits.h>
#include <omp.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <tile/udn.h>
#include <time.h>

#include "state.h"

/* Each part uses only those above it.  */
#include "settings.h"
#include "waiting.h"
#include "threads.h"
#include "dependences.h"
#include "tasks.h"
#include "task_groups.h"
#include "network.h"
#include "barriers.h"
#include "places.h"
#include "teams.h"
#include "loops.h"
#include "doacross.h"
#include "exclusion.h"
#include "allocators.h"
#include "devices.h"
#include "queries.h"
