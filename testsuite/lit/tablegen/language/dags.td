// RUN: tile-tblgen %s | FileCheck %s
// Dags, whose arguments may lack a value or a name, and the operators on them.

class Node;
def op : Node;
def other : Node;
defvar tree = (op 1:$a, $b, (op 2));

// CHECK-LABEL: def Values {
def Values {
  dag plain = tree;
  // CHECK-NEXT: plain = (op 1:$a, ?:$b, (op 2));
  dag joined = !con((op 1), (? 2:$x));
  // CHECK-NEXT: joined = (op 1, 2:$x);
  dag built = !dag(op, [1, 2], ["a", ?]);
  // CHECK-NEXT: built = (op 1:$a, 2);
  dag mapped = !foreach(x, (op op:$a, (op other)), !subst(op, other, x));
  // CHECK-NEXT: mapped = (other other:$a, (other other));
  Node operator = !getdagop<Node>(!setdagop(tree, other));
  // CHECK-NEXT: operator = other;
  int argument = !getdagarg<int>(tree, "a");
  // CHECK-NEXT: argument = 1;
  string name = !getdagname(tree, 1);
  // CHECK-NEXT: name = "b";
  dag changed = !setdagname(!setdagarg(tree, "b", 5), 0, "z");
  // CHECK-NEXT: changed = (op 1:$z, 5:$b, (op 2));
  int size = !size(tree);
  // CHECK-NEXT: size = 3;
}
