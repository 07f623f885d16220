// RUN: tile-tblgen %s -I %S/Inputs | FileCheck %s --implicit-check-not=loud
// RUN: tile-tblgen %s -I%S/Inputs -DLOUD | FileCheck %s --check-prefix=LOUD --implicit-check-not=quiet
// A guard lets a file be included twice, even by itself, and -D turns text on.

include "guarded.td"
include "guarded.td"
#ifdef LOUD // A comment may follow.
def loud;
#else
  #ifndef GUARDED
    "this is never read
  #endif
def quiet;
#endif

// CHECK: def guarded {
// CHECK: def quiet {
// LOUD: def loud {
