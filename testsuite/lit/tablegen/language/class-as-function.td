// RUN: tile-tblgen %s | FileCheck %s
// A class with a result field is a function, which may recurse and may map over lists of defs.

class Factorial<int n> {
  int ret = !if(n, !mul(n, Factorial<!sub(n, 1)>.ret), 1);
}
class Argument<string name, int place> { string Name = name; int Place = place; }
class Shifted<list<Argument> arguments, int by> {
  list<Argument> ret = !foreach(a, arguments, Argument<a.Name, !add(a.Place, by)>);
}
class Chained<list<list<Argument>> lists> {
  list<Argument> ret = !foldl([]<Argument>, lists, all, next, all # Shifted<next, !size(all)>.ret);
}
def result {
  int factorial = Factorial<10>.ret;
  list<string> places = !foreach(a, Chained<[[Argument<"s", 0>, Argument<"t", 1>], [Argument<"lod", 0>]]>.ret,
                                 a.Name # a.Place);
}

// CHECK-LABEL: def result {
// CHECK-NEXT: int factorial = 3628800;
// CHECK-NEXT: list<string> places = ["s0", "t1", "lod2"];
