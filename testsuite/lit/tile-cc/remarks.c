// REQUIRES: clang-19
// -Rpass asks for the remarks of clang's passes and of tilec's.
// RUN: tile-cc -v -O2 -Rpass=inline -Rpass-missed=layout -c %s -o %t 2>&1 | FileCheck %s

static int twice(int x) { return 2 * x; }

int sum(const int *values, int count) {
  int total = 0;
  // CHECK: remarks.c:[[@LINE+2]]:{{.*}} 'twice' inlined
  // CHECK: tilec"{{.*}} "--pass-remarks=inline" "--pass-remarks-missed=layout"
  for (int index = 0; index < count; index++) total += twice(values[index]) * index;
  return total;
}
