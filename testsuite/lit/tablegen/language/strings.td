// RUN: tile-tblgen %s | FileCheck %s
// The operators on strings, and pasting, which turns numbers and defs into text.

def a;
defvar global = 1;

// CHECK-LABEL: def Values {
def Values {
  string joined = !strconcat("a", "b", "c");
  // CHECK-NEXT: joined = "abc";
  string pasted = a # 1 # joined # global;
  // CHECK-NEXT: pasted = "a1abcglobal";
  string listed = !interleave([1, 2, 3], ", ");
  // CHECK-NEXT: listed = "1, 2, 3";
  string replaced = !subst("b", "--", "abcb");
  // CHECK-NEXT: replaced = "a--c--";
  list<string> parts = [!substr("abcdef", 2), !substr("abcdef", 2, 2)];
  // CHECK-NEXT: parts = ["cdef", "cd"];
  list<int> found = [!find("abab", "b"), !find("abab", "b", 2), !find("a", "b")];
  // CHECK-NEXT: found = [1, 3, -1];
  string cased = !toupper("a") # !tolower("B");
  // CHECK-NEXT: cased = "Ab";
  list<int> sizes = [!size("abc"), !empty("")];
  // CHECK-NEXT: sizes = [3, 1];
  string shown = !repr([1, 2]);
  // CHECK-NEXT: shown = "[1, 2]";
}
