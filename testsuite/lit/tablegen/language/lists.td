// RUN: tile-tblgen %s | FileCheck %s
// The operators on lists, and slices by constant and computed indices.

defvar tens = [0, 10, 20, 30, 40];

// CHECK-LABEL: def Values {
def Values {
  int one = tens[!add(1, 1)];
  // CHECK-NEXT: one = 20;
  list<int> slice = tens[4...3, 0, [1, 2]];
  // CHECK-NEXT: slice = [40, 30, 0, 10, 20];
  list<int> single = tens[1,];
  // CHECK-NEXT: single = [10];
  int first = !head(!tail(tens));
  // CHECK-NEXT: first = 10;
  list<int> joined = !listconcat([1], [], [2]) # [3];
  // CHECK-NEXT: joined = [1, 2, 3];
  list<int> removed = !listremove(tens, [0, 30]);
  // CHECK-NEXT: removed = [10, 20, 40];
  list<string> repeated = !listsplat("x", 2);
  // CHECK-NEXT: repeated = ["x", "x"];
  list<list<int>> ranges = [!range(2), !range(5, 0, -2), !range(["a"])];
  // CHECK-NEXT{LITERAL}: ranges = [[0, 1], [5, 3, 1], [0]];
  list<int> mapped = !foreach(x, tens, !div(x, 10));
  // CHECK-NEXT: mapped = [0, 1, 2, 3, 4];
  list<int> kept = !filter(x, tens, !gt(x, 20));
  // CHECK-NEXT: kept = [30, 40];
  int total = !foldl(0, tens, sum, x, !add(sum, x));
  // CHECK-NEXT: total = 100;
}
