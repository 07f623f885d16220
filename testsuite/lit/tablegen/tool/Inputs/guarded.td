#ifndef GUARDED
#define GUARDED
include "guarded.td"
def guarded;
#endif
