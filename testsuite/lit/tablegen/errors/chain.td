// RUN: not tile-tblgen %s 2>&1 | FileCheck %s
// An error shows its line, then each class, loop and multiclass that led there, from the inside.

class Small<int n> { assert !lt(n, 4), n # " is too large"; }
class Register<int n> : Small<n>;
multiclass Bank<int first> {
  foreach i = 0...1 in
    def _#i : Register<!add(first, i)>;
}
defm high : Bank<3>;

// CHECK: chain.td:4:29: error: assertion failed: 4 is too large
// CHECK-NEXT: 4 | class Small<int n> { assert !lt(n, 4), n # " is too large"; }
// CHECK-NEXT: | ^^^^^^^^^
// CHECK: chain.td:5:25: note: in class 'Small', instantiated here
// CHECK: chain.td:8:15: note: in class 'Register', instantiated here
// CHECK: chain.td:8:9: note: in the def 'high_1'
// CHECK: chain.td:7:11: note: in the iteration where i = 1
// CHECK: chain.td:10:13: note: in multiclass 'Bank', instantiated here
